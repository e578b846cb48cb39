use std::io;
use std::path::{Path, PathBuf};

use crate::puzzle::{BoardError, Bounds, LabelError, Metric, Shape};

/// Why a table could not be had, or a question could not be answered.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The two boards have different shapes.
    #[error("the start is {start} but the target is {target}: give two boards of one size")]
    #[non_exhaustive]
    ShapeMismatch {
        /// The start's shape.
        start: Shape,
        /// The target's shape.
        target: Shape,
    },
    /// A search has spent its budget, and has proved no more than these bounds. They meet where it knows the
    /// distance, but has not found the very solutions that were asked for.
    #[error("{}", undecided(*least, *most))]
    #[non_exhaustive]
    Undecided {
        /// No solution is shorter.
        least: usize,
        /// Some solution is this long.
        most: usize,
    },
    /// A search has used up its [time](crate::Limits::time).
    #[error("the time is up{}", bounds.map(out_of_time).unwrap_or_default())]
    #[non_exhaustive]
    OutOfTime {
        /// What it has proved, if it was asked about one pair.
        bounds: Option<Bounds>,
    },
    /// No table can be made for the shape.
    #[error("{shape} is too large for a table: the limit is 25 cells")]
    #[non_exhaustive]
    TooLarge {
        /// The shape asked for.
        shape: Shape,
    },
    /// The table is for another shape.
    #[error(
        "the table is for {table} but the board is {board}: use a {board} table, or give the board's size"
    )]
    #[non_exhaustive]
    WrongTable {
        /// The table's shape.
        table: Shape,
        /// The board's shape.
        board: Shape,
    },
    /// The file holds a table of the other metric.
    #[error("{}: this table is for the {table} metric: ask for that, or use another table", shown(path))]
    #[non_exhaustive]
    WrongMetric {
        /// The file.
        path: PathBuf,
        /// The table's metric.
        table: Metric,
    },
    /// The shape has no table of the multi-tile metric.
    #[error("{shape} has no table in the multi-tile metric: those are for up to 12 cells, and for 4x4")]
    #[non_exhaustive]
    SingleOnly {
        /// The shape asked for.
        shape: Shape,
    },
    /// Some cells make no board.
    #[error(transparent)]
    Board(#[from] BoardError),
    /// The labels of a start and of its target disagree.
    #[error(transparent)]
    Labels(#[from] LabelError),
    /// A board has labels, and a table knows only numbered ones.
    #[error("a table holds only numbered boards: ask a solver about labelled ones")]
    Labelled,
    /// Raw bytes are not laid out as their [`Cells`](crate::Cells) says.
    #[error("the bytes hold no whole board here: check their length, stride and ending")]
    Misshapen,
    /// The job needs a table that has not been generated.
    #[error(
        "there is no {shape} table at {}: run `tilebase generate{}` once, \
         which takes {} MB of disk",
        shown(path),
        flags(Some(*shape), *metric),
        megabytes(*bytes)
    )]
    #[non_exhaustive]
    Missing {
        /// The shape asked for.
        shape: Shape,
        /// The metric asked for.
        metric: Metric,
        /// Where its table belongs.
        path: PathBuf,
        /// The size of that table.
        bytes: u64,
    },
    /// The system names no cache folder for this user.
    #[error("there is no folder for tables: set TILEBASE_DIR to one")]
    NoFolder,
    /// A file is not a sound table.
    #[error("{}: {fault}; make a new one with `tilebase generate{}{}`", shown(path), flags(*shape, *metric),
        if *fault == Fault::Foreign && shape.is_some() { " --force" } else { "" })]
    #[non_exhaustive]
    Unsound {
        /// The file.
        path: PathBuf,
        /// The shape that it was meant for, if its header says.
        shape: Option<Shape>,
        /// The metric that it was meant for.
        metric: Metric,
        /// What is wrong with it.
        fault: Fault,
    },
    /// Writing a table or a picture would destroy something else.
    #[error("{} exists and is not {what}, so it is left alone", shown(path))]
    #[non_exhaustive]
    Occupied {
        /// The place asked for.
        path: PathBuf,
        /// What may be replaced there, in words.
        what: &'static str,
    },
    /// A scramble asks for more different boards, or pairs, than exist.
    #[error("cannot draw {wanted} without repeats: there {} {available} of that kind{}", if *available == 1 { "is" } else { "are" },
        greatest.map(|greatest| format!("; the greatest distance is {greatest}")).unwrap_or_default())]
    #[non_exhaustive]
    TooFewBoards {
        /// The number asked for.
        wanted: u64,
        /// The number that exist.
        available: u64,
        /// The greatest distance of any board, if all that were asked for are beyond it.
        greatest: Option<u8>,
    },
    /// The job needs the distance of every board, which no table holds past 12 cells.
    #[error(
        "this needs the distance of every board, and {shape} has billions or more for each target, \
         so its boards are solved one at a time; use a size of up to 12 cells, or scramble at a given distance"
    )]
    #[non_exhaustive]
    Incomplete {
        /// The shape asked for.
        shape: Shape,
    },
    /// A request is past a stated limit.
    #[error("the limit is {most} {what}")]
    #[non_exhaustive]
    Limit {
        /// The most that is allowed.
        most: u64,
        /// Of what, in words.
        what: &'static str,
    },
    /// The system refuses the memory that a job needs.
    #[error("the system refuses the memory that this needs: ask for less, or raise the limit on memory")]
    NoMemory,
    /// The progress callback or the observer asked to stop.
    #[error("stopped before the end")]
    Cancelled,
    /// A table file could not be read.
    #[error("cannot read {}", shown(path))]
    #[non_exhaustive]
    Read {
        /// The file.
        path: PathBuf,
        /// The system's reason.
        source: io::Error,
    },
    /// A table file could not be written.
    #[error("cannot write {}", shown(path))]
    #[non_exhaustive]
    Write {
        /// The file.
        path: PathBuf,
        /// The system's reason.
        source: io::Error,
    },
}

fn proved(Bounds { least, most }: Bounds) -> String {
    if least == most {
        format!("the distance is {most}")
    } else {
        format!("the distance is from {least} to {most}")
    }
}

fn out_of_time(bounds: Bounds) -> String {
    let rest =
        bounds.distance().map_or("", |_| ", but the count or the search of its solutions is unfinished");
    format!(", and {}{rest}", proved(bounds))
}

fn undecided(least: usize, most: usize) -> String {
    let rest = match least == most {
        true => "but the count or the search of its solutions is past the budget",
        false => "and proving it is past the search's budget",
    };
    format!("{}, {rest}", proved(Bounds { least, most }))
}

/// To one decimal place. Printing a float would add 10 kB to the JavaScript package.
fn megabytes(bytes: u64) -> String {
    let tenths = (bytes + 50_000) / 100_000;
    format!("{}.{}", tenths / 10, tenths % 10)
}

/// Those that `generate` needs for such a table.
fn flags(shape: Option<Shape>, metric: Metric) -> String {
    let size = shape.map(|shape| format!(" --size {shape}")).unwrap_or_default();
    if metric == Metric::Single { size } else { format!("{size} --metric {metric}") }
}

/// With control characters escaped, so that a file's name cannot drive a terminal.
fn shown(path: &Path) -> String {
    let escaped = |c: char| if c.is_control() { c.escape_default().to_string() } else { c.to_string() };
    path.to_string_lossy().chars().map(escaped).collect()
}

/// What is wrong with a file that is not a sound table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// It does not start as a table does.
    #[error("this is not a table")]
    Foreign,
    /// It is in a format, or of a kind, that this release does not know.
    #[error("this table is in a newer format, which needs a newer tilebase")]
    Newer,
    /// Its header or its index of checksums is cut or damaged.
    #[error("the table's header is cut or damaged")]
    Header,
    /// It has been cut or lengthened.
    #[error("the table has {found} bytes where it should have {expected}")]
    Length {
        /// The length that the header implies.
        expected: u64,
        /// The file's length.
        found: u64,
    },
    /// The block with this number fails its checksum.
    #[error("block {0} of the table is damaged")]
    Checksum(usize),
    /// The distance in this slot contradicts its neighbours.
    #[error("the table has a wrong distance at or next to slot {0}")]
    Value(usize),
    /// A search met entries that contradict each other.
    #[error("the table's entries contradict each other")]
    Contradiction,
}

/// The first pair of a batch that has no answer. Every earlier pair has been answered.
#[derive(Debug, thiserror::Error)]
#[error("pair {index}: {error}")]
#[non_exhaustive]
pub struct BatchError {
    /// The pair's place in the batch, counted from 0.
    pub index: usize,
    /// Why it has no answer.
    pub error: Error,
}
