//! The table folder, where generated tables are found without being named.

use std::env;
use std::path::PathBuf;

use etcetera::BaseStrategy;

use super::{Header, Kind};
use crate::error::Error;

/// Where the table with this header belongs.
pub(crate) fn path_of(header: &Header) -> Result<PathBuf, Error> {
    let folder = match env::var_os("TILEBASE_DIR").filter(|folder| !folder.is_empty()) {
        Some(folder) => PathBuf::from(folder),
        None => {
            let native = etcetera::base_strategy::choose_native_strategy();
            native.map_err(|_| Error::NoFolder)?.cache_dir().join("tilebase")
        }
    };
    let suffix = if header.kind == Kind::MultiTile { "-multi" } else { "" };
    Ok(folder.join(format!("{}{suffix}.tbl", header.shape.wide())))
}
