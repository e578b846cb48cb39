//! A list in JSON, as the cells that it holds.

use serde_json::value::RawValue;
use tilebase::Rows;
use tilebase::internal::MOST_CELLS;

/// `None` unless `text` is a list, or a list of lists, that could be a board.
pub fn rows(text: &[u8]) -> Option<Rows<'_>> {
    let items = |list| serde_json::from_slice::<Vec<&RawValue>>(list).ok();
    let cell = |item| match RawValue::get(item) {
        "null" => Some(None),
        string if string.starts_with('"') => Some(Some(serde_json::from_str::<String>(string).ok()?.into())),
        other => Some(Some(other.into())),
    };
    let outer = memchr::memchr_iter(b',', text).nth(MOST_CELLS).is_none().then(|| items(text))??;
    let rows: Option<Vec<_>> = outer.iter().map(|row| items(row.get().as_bytes())).collect();
    rows.unwrap_or(vec![outer]).into_iter().map(|row| row.into_iter().map(cell).collect()).collect()
}
