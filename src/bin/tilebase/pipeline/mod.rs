//! The record loop: records in, answers out, in order, on all cores.
//!
//! The way of a record:
//!
//! 1. One `Reader` owns the file, and gathers records into a `Batch`. Its grammar reads the first, and if the
//!    next fits no *stencil* yet, may teach it one. Records that fit a stencil join the batch without the
//!    grammar. That still gets all the others, and so settles every doubt and reports every error.
//! 2. [`file`] makes a task of each batch. In CSV and JSON Lines, with no file of answers beside it, it need only find
//!    where some whole records end, and hands those on unread, as an *excerpt*, with a copy of the grammar and stencils.
//! 3. A worker of [`ordered`] takes the task, and reads any excerpt into the batch. [`answer`] has the kernel look up
//!    each run of small boards. It writes bare distances itself, and else gives each record to the [`Job`].
//! 4. [`file`] prints each task's [`Output`] in the input's order, and stops at the first failure. A large
//!    board needs a search, so a batch with one among others waits for its turn, and is then shared out by records.
//!
//! Where the output is bare distances, reading the file is most of the work. So if a stencil has no holes, and
//! each record's offset can be reckoned, every thread reads a part of that [`stretch`] for itself. The reader
//! goes on from the first record that does not fit.
//!
//! [`fast_paths`](crate::fast_paths) turns off all but the grammar and the job, and the output must not change.

mod answer;
mod args;
mod file;
mod job;
mod lines;
mod ordered;
mod stretch;
mod suspicion;

use anyhow::Result;

pub use self::answer::Pipeline;
pub use self::args::PipelineArgs;
pub use self::job::{Job, Output};
use crate::output::stdout;
use crate::terminal::say;

/// For output that comes from a table and not from a file: prints what `write` makes of each of `parts`,
/// which have about so many `records`.
pub fn list<P: 'static>(
    parts: impl Iterator<Item = P> + Send + 'static,
    records: usize,
    threads: usize,
    write: impl Fn(P, &mut Output) -> Result<()> + Send + Sync + 'static,
) -> Result<()> {
    let work = move |part: P| Output::of(|output| write(part, output));
    let print = |output: Output| {
        stdout::write(&output.bytes)?;
        output.remarks.iter().for_each(|(_, remark)| say(format!("tilebase: {remark}")));
        output.failure.map_or(Ok(true), Err)
    };
    ordered::run(parts, records, threads, work, print)
}
