//! From a batch of records to its output.

use std::ops::Range;
use std::sync::Mutex;
use std::sync::atomic::AtomicBool;

use anyhow::{Result, ensure};
use tilebase::{Error, Solver};

use super::args::PipelineArgs;
use super::job::{Job, Output, Tally};
use super::lines;
use super::suspicion::Suspicion;
use crate::fast_paths::{self, FastPath};
use crate::input::{Batch, Case, Rules};
use crate::meter::Meter;
use crate::output::{Field, Format, Value};
use crate::watch::{GaveUp, Watch};

/// Fewer records do not repay a call of the kernel.
const SHORTEST_RUN: usize = 8;

/// A job under way. It lasts as long as the program, so that its threads need not be waited for.
pub struct Pipeline {
    pub(super) job: Box<dyn Job>,
    pub(super) args: PipelineArgs,
    pub(super) solver: Solver,
    watch: Watch,
    pub suspicion: Suspicion,
    pub(super) has_header: AtomicBool,
    pub(super) tally: Mutex<Tally>,
}

impl Pipeline {
    pub fn new(job: impl Job + 'static, args: PipelineArgs, solver: Solver, rules: &Rules) -> &'static Self {
        let (job, watch) = (Box::new(job), args.search.watch(rules.quiet));
        let suspicion = Suspicion::new(rules.target.is_some() && !rules.quiet);
        let pipeline =
            Self { job, args, solver, watch, suspicion, has_header: false.into(), tally: Mutex::default() };
        Box::leak(Box::new(pipeline))
    }

    /// Answers some `records` of a batch from the file of this `name`, up to one that ends the job.
    pub(super) fn answer(&self, name: &str, batch: &Batch, records: Range<usize>) -> Output {
        let (mut first, is_bare) = (records.start, self.job.is_bare());
        self.suspicion.weigh(records.clone().filter_map(|index| batch.case(index).ok()));
        Output::of(|output| {
            // Growing costs more than asking for too much.
            output.bytes.reserve(records.len() * if is_bare { 4 } else { 96 });
            batch.heads[records].chunk_by(|head, next| head.size == next.size).try_for_each(|alike| {
                let run = first..first + alike.len();
                let known = self.look_up(batch, run.clone()).unwrap_or_default();
                let bare = if is_bare { &known[..] } else { &[] };
                lines::append(bare, &mut output.bytes);
                first = run.end;
                run.enumerate().skip(bare.len()).try_for_each(|(place, index)| {
                    let known = known.get(place).map(|&distance| distance.try_into().ok());
                    self.answer_one(name, batch, index, known, output)
                })
            })
        })
    }

    /// As many distances of a `run` of one size as the kernel finds. The job will meet any error for itself.
    fn look_up(&self, batch: &Batch, run: Range<usize>) -> Option<Vec<i8>> {
        let is_worthwhile = run.len() >= SHORTEST_RUN && fast_paths::are_on() && !self.job.is_timed();
        let shape = batch.heads[run.start].size.filter(|_| is_worthwhile)?;
        let ([starts, targets], mut found) = (batch.cells(run.start), vec![0; run.len()]);
        if let Err(failure) = self.solver.lookup(shape)?.distances_raw(shape, starts, targets, &mut found) {
            found.truncate(failure.index);
        }
        fast_paths::count(FastPath::Kernel, found.len());
        Some(found)
    }

    fn answer_one(
        &self,
        name: &str,
        batch: &Batch,
        index: usize,
        known: Option<Option<u8>>,
        output: &mut Output,
    ) -> Result<()> {
        output.meter = self.job.is_timed().then(Meter::begin);
        let (fault, case, bounds) = match batch.case(index) {
            Err(fault) => (fault.to_owned(), None, None),
            Ok(case) => {
                let (case, meter) = (Case { known, ..case }, output.meter.clone());
                let answer = |solver: &Solver| self.job.answer(solver, &case, output);
                let outcome = match self.job.sheet().refusal(case.kept) {
                    Some(cause) => Err(Unwritable(cause).into()),
                    None => self.watch.metered(&self.solver, [case.start, case.target], meter, answer),
                };
                let Err(error) = outcome else { return Ok(()) };
                let error = error.context(format!("{name}:{}", batch.heads[index].line));
                ensure!(
                    self.args.keep_going || !error.is::<GaveUp>(),
                    "{error:#}; to go on to the next record, give --keep-going"
                );
                ensure!(self.args.keep_going && is_one_records(&error), error);
                (format!("{error:#}"), Some(case), error.downcast_ref().and_then(GaveUp::bounds))
            }
        };
        match self.job.sheet() {
            sheet if sheet.format() == Format::Text => output.bytes.extend_from_slice(b"error\n"),
            sheet => output.row(sheet, batch.kept(index), |field| match field {
                Field::Error | Field::Reason => Value::Text(&fault),
                Field::Verdict => Value::Text("error"),
                Field::Passed => Value::Flag(false),
                Field::Distance => Value::Missing,
                _ => case
                    .map_or(Value::Missing, |case| Value::of_pair(field, [case.start, case.target], bounds)),
            }),
        }
        output.remark(fault);
        output.tally.bad += 1;
        Ok(())
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct Unwritable(String);

/// Whether other records may still be answered. A damaged table, say, spoils them all.
fn is_one_records(error: &anyhow::Error) -> bool {
    let is_unserved = |error: &Error| {
        matches!(
            error,
            Error::Missing { .. } | Error::NoFolder | Error::WrongTable { .. } | Error::Limit { .. }
        )
    };
    error.is::<GaveUp>() || error.is::<Unwritable>() || error.downcast_ref().is_some_and(is_unserved)
}
