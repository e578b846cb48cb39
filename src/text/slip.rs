//! What is wrong with a board that someone has copied by hand.
//!
//! A reader of files may take four bad rows for two boards, and blame those. One who is copying needs the row and the tile.

use crate::puzzle::tile_name;
use crate::{BLANKS, Shape};

/// With more tiles missing than one long row has, it is not a board with a slip.
const MOST_MISSING: usize = 10;
/// Nobody copies more by hand.
const MOST_BYTES: usize = 2000;

/// The slip, if `text` is spaced numbers that come near to one board. On a single line it may have the `likely` shape.
pub(super) fn slip(text: &str, likely: Option<Shape>) -> Option<String> {
    let lines =
        text.split(['\n', '\r', '/', ';', ']']).filter(|line| line.contains(|c: char| c.is_ascii_digit()));
    let rows: Vec<Vec<usize>> =
        (text.len() <= MOST_BYTES).then(|| lines.map(row).collect::<Option<_>>())??;
    let (tiles, lengths) = (rows.concat(), || rows.iter().map(Vec::len));
    let [height, width] = match (rows.len(), likely) {
        (1, Some(shape)) if shape.cells() == tiles.len() => [shape.rows(), shape.cols()],
        (1, _) => [(4 * tiles.len()).isqrt().div_ceil(2); 2],
        (height, _) => {
            let alike =
                |&length: &usize| (lengths().filter(|&other| other == length).count(), length == height);
            let width = lengths().max_by_key(alike)?;
            // Several tiles past the last show that a row has been left out.
            [height + usize::from(tiles.iter().filter(|&&tile| tile >= height * width).count() > 1), width]
        }
    };
    let shape = Shape::new(height, width).ok()?;
    let missing: Vec<usize> = (0..shape.cells()).filter(|tile| !tiles.contains(tile)).collect();
    let stray = tiles.iter().position(|&tile| tile >= shape.cells());
    let cause = match (lengths().position(|length| length != width), stray) {
        // Where half are missing, it is a pair.
        _ if missing.len() > MOST_MISSING.min(width) || 2 * missing.len() >= shape.cells() => return None,
        _ if rows.len() == 1 && tiles.len() != shape.cells() => {
            format!("a {shape} board has {} cells, but this has {}", shape.cells(), tiles.len())
        }
        (Some(odd), _) if rows.len() > 1 => {
            format!("row {} has {} cells, but a {shape} board has {width} in each", odd + 1, rows[odd].len())
        }
        _ if tiles.len() < shape.cells() => {
            format!("a {shape} board has {height} rows, but this has {}", rows.len())
        }
        (_, Some(cell)) => {
            format!("a {shape} board has no tile {}, which is in row {}", tiles[cell], cell / width + 1)
        }
        _ => {
            let again = (0..tiles.len()).find(|&cell| tiles[..cell].contains(&tiles[cell]))?;
            return Some(format!(
                "{} appears twice and {}",
                tile_name(tiles[again], "tile "),
                absence(&missing, "")
            ));
        }
    };
    Some(if missing.is_empty() { cause } else { format!("{cause}; {}", absence(&missing, "tile ")) })
}

/// Its tiles, with 0 for the blank.
fn row(line: &str) -> Option<Vec<usize>> {
    let words = line.split(|c: char| c.is_whitespace() || ",|[".contains(c)).filter(|word| !word.is_empty());
    let tile = |word: &str| word.parse().ok().or((word.strip_prefix(BLANKS) == Some("")).then_some(0));
    words.map(tile).collect::<Option<Vec<_>>>().filter(|tiles| tiles.len() > 1)
}

fn absence(tiles: &[usize], kind: &str) -> String {
    let names: Vec<String> = tiles.iter().map(|&tile| tile_name(tile, kind)).collect();
    format!("{} {} missing", names.join(", "), if tiles.len() == 1 { "is" } else { "are" })
}

#[cfg(test)]
mod tests {
    use crate::text::read_pasted;

    #[test]
    fn a_slip_is_told_by_its_row_or_its_missing_tile() {
        for (text, cause) in [
            (
                "5 1 7 3/9 2 0 4/13 6 11/10 14 15 12",
                "row 3 has 3 cells, but a 4x4 board has 4 in each; tile 8 is missing",
            ),
            ("5 1 7 3 3/9 2 0 4/13 6 8 11/10 14 15 12", "row 1 has 5 cells, but a 4x4 board has 4 in each"),
            (
                "5 1 7 3/9 2 0 4/13 6 8 11/10 14 51 12",
                "a 4x4 board has no tile 51, which is in row 4; tile 15 is missing",
            ),
            ("5 1 7 3/9 2 0 4/13 6 0 11/10 14 15 12", "the blank appears twice and 8 is missing"),
            ("5 1 12 3/9 2 0 4/13 6 8 11/10 14 15 12", "tile 12 appears twice and 7 is missing"),
            (
                "5 1 7 3/13 6 8 11/10 14 0 12",
                "a 4x4 board has 4 rows, but this has 3; tile 2, tile 4, tile 9, tile 15 are missing",
            ),
            (
                "5 1 7 3 9 2 0 4 13 6 11 10 14 15 12",
                "a 4x4 board has 16 cells, but this has 15; tile 8 is missing",
            ),
        ] {
            for (text, likely) in
                [(text.to_owned(), None), (text.replace('/', "\r\n"), Some(Default::default()))]
            {
                assert_eq!(read_pasted(&text, likely).unwrap_err(), cause);
            }
        }
        let pair = read_pasted("8 6 7 2 5 4 3 0 1\n1 2 3 4 5 6 7 7 0", None);
        assert_eq!(pair.unwrap_err(), "tile 7 appears twice and 8 is missing");
    }
}
