//! What the commands print: records in each format, and pictures.

mod boards;
pub mod chart;
mod field;
mod options;
mod sheet;
pub mod stdout;
pub mod strip;

use std::io;
use tilebase::Bounds;

pub use boards::BoardWriter;
pub use field::{Field, Shown, Value};
pub use options::{ExtraArgs, KeepArgs, MoveArgs, described, ensure_fields, form_parser};
pub use sheet::{Format, Sheet, write_distance};

pub const IN_MEMORY: &str = "writing to memory does not fail";

/// What stands in the place of the moves of a pair that has no solution. `check` reads it back.
pub const UNSOLVABLE: &str = "unsolvable";

/// What is said of a solution that stands alone, unless it is proved shortest.
pub fn unproved_note(bounds @ Bounds { least, most }: Bounds) -> Option<String> {
    bounds
        .distance()
        .is_none()
        .then(|| format!("note: {bounds}: this solution has {most} moves, and none has fewer than {least}"))
}

/// The terminal's width, or 80 where the output goes elsewhere, so that files do not depend on a window.
fn width() -> usize {
    terminal_size::terminal_size_of(io::stdout()).map_or(80, |(width, _)| width.0.into())
}
