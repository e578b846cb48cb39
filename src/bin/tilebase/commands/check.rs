use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::Result;
use tilebase::{Notation, Verdict};

use crate::input::{PairArgs, Record};
use crate::jobs::{Grades, VERDICTS};
use crate::output::{Format, notation_parser, say, stdout};
use crate::pipeline::{Job, Output, Pipeline, Tally};
use crate::progress::ThreadArgs;
use crate::tables::TableArgs;
use crate::watch::SearchArgs;

#[derive(clap::Args)]
#[command(after_help = "\
`optimal` and `solved` pass, and exit 0; the other verdicts exit 1. With --input and no --moves,
each record of a CSV or JSON file is graded on its `moves` field, and all must pass.

Examples:
  tilebase check 12345678. 123.46758 --moves lul
  tilebase check 12345678. 123.46758 --moves 'Left Up Left' --notation words --optimal
  tilebase check --input answers.csv --format csv")]
pub struct Args {
    #[command(flatten)]
    pair: PairArgs,

    /// The moves to grade, or `unsolvable` or -1
    #[arg(long, allow_hyphen_values = true, required_unless_present = "input")]
    moves: Option<String>,

    /// How the moves are written
    #[arg(long, default_value = "blank", value_parser = notation_parser())]
    notation: Notation,

    /// Pass shortest solutions only
    #[arg(long)]
    optimal: bool,

    /// How to write the verdicts
    #[arg(long, default_value = "text")]
    format: Format,

    #[command(flatten)]
    search: SearchArgs,

    #[command(flatten)]
    table: TableArgs,

    #[command(flatten)]
    threads: ThreadArgs,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let job = Grades { format: self.format, notation: self.notation };
        let tally = match (&self.moves, &self.pair.input) {
            (None, Some(path)) => self.check_file(job, path)?,
            _ => self.check_one(&job)?,
        };
        Ok(if self.passed(&tally) == tally.classes.iter().sum::<u64>() {
            ExitCode::SUCCESS
        } else {
            ExitCode::FAILURE
        })
    }

    fn check_one(&self, job: &Grades) -> Result<Tally> {
        let (start, target) = self.pair.pair()?;
        let (record, mut output) =
            (Record { start, target, moves: self.moves.clone(), line: 1 }, Output::default());
        job.header(&mut output.bytes);
        self.search.watch(self.table.open()?.get(start.shape())?, |table| {
            Ok(job.answer(table, &record, &mut output)?)
        })?;
        stdout::write(&output.bytes)?;
        Ok(output.tally)
    }

    fn check_file(&self, job: Grades, path: &Path) -> Result<Tally> {
        let mut options = self.pair.options()?;
        options.rules.wants_moves = true;
        let (tables, threads) = (self.table.open()?, self.threads.count().get());
        let pipeline =
            Pipeline { job: Arc::new(job), tables, search: self.search, keep_going: false, threads };
        let tally = pipeline.answer_files(&[path], &options)?;
        let by_verdict: Vec<String> =
            VERDICTS.iter().zip(tally.classes).map(|(verdict, count)| format!("{count} {verdict}")).collect();
        say(format!(
            "{} of {} passed: {}",
            self.passed(&tally),
            tally.classes.iter().sum::<u64>(),
            by_verdict.join(", ")
        ));
        Ok(tally)
    }

    fn passed(&self, tally: &Tally) -> u64 {
        let passes =
            |verdict: Verdict| verdict == Verdict::Optimal || (verdict == Verdict::Solved && !self.optimal);
        VERDICTS
            .into_iter()
            .zip(tally.classes)
            .filter(|&(verdict, _)| passes(verdict))
            .map(|(_, count)| count)
            .sum()
    }
}
