use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, ensure};
use tilebase::{AnswerForm, Pattern, Rubric, Solver};

use crate::input::{AnswerFile, Case, PairArgs, ensure_not_output};
use crate::jobs::{Grades, Judge, VERDICTS};
use crate::output::{Format, KeepArgs, ensure_fields, form_parser, stdout};
use crate::pipeline::{Job, Output, Pipeline, PipelineArgs};
use crate::terminal::say;
use crate::{headings, printable};

#[derive(clap::Args)]
#[command(after_help = "\
`optimal` and `solved` pass, and exit 0; the other verdicts exit 1. With --input and no --moves,
each record of a CSV or JSON file is graded on its `moves` field, or each case of any file on a
line of --answers. Then all must pass.

Examples:
  tilebase check 12345678. 123.46758 --moves lul
  tilebase check 12345678. 123.46758 --moves 'Left Up Left' --optimal
  tilebase check --input answers.csv --keep student --details --format csv
  tilebase check --input replies.jsonl --moves-field reply --extract '.*<answer>(.*?)</answer>'
  tilebase check --input cases.txt --answers output.txt --optimal")]
#[command(mut_arg("keep", |arg| arg.requires("input").conflicts_with("moves")))]
#[command(mut_arg("estimate", |arg| arg.help("Add the fields least and most, and search 12 to 16 cells within a budget too")))]
pub struct Args {
    /// The moves to grade, or `unsolvable` or -1
    #[arg(long, allow_hyphen_values = true, required_unless_present = "input")]
    moves: Option<String>,

    /// Grade a line of this file against each case of --input; - is standard input
    #[arg(long, value_name = "FILE", requires = "input", conflicts_with_all = ["moves", "moves_field"])]
    answers: Option<PathBuf>,

    /// Take the groups of the last match in each reply as its answer; in --answers, of each match, and they must cover the file
    #[arg(long, value_name = "REGEX", allow_hyphen_values = true)]
    extract: Option<Pattern>,

    /// How the answers are written
    #[arg(long, default_value = "any", value_parser = form_parser())]
    notation: AnswerForm,

    /// Take only this, in any case, to mean that there is no solution; it may be repeated
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    claim: Option<Vec<String>>,

    /// Pass shortest solutions only
    #[arg(long)]
    optimal: bool,

    /// Fail a solution of more moves, and add the field passed
    #[arg(long, value_name = "N")]
    max_moves: Option<usize>,

    /// How to write the verdicts
    #[arg(long, default_value = "text", help_heading = headings::OUTPUT)]
    format: Format,

    /// Add the fields played, wasted, remaining, mistake and fault
    #[arg(long, help_heading = headings::OUTPUT)]
    details: bool,

    #[command(flatten)]
    keep: KeepArgs,

    #[command(flatten)]
    pair: PairArgs,

    #[command(flatten)]
    pipeline: PipelineArgs,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        ensure_fields(self.format, "--details", self.details)?;
        ensure!(
            self.max_moves.is_none() || self.notation != AnswerForm::Distance,
            "--max-moves limits a solution, but with --notation distance an answer has none"
        );
        let judge = Judge {
            rubric: Rubric {
                form: self.notation,
                claims: self.claim.clone().map(|claims| &*claims.leak()),
                most_moves: self.max_moves,
                needs_optimal: self.optimal,
                is_estimate: self.pipeline.search.estimate,
                ..Rubric::default()
            },
            pattern: self.extract.clone().filter(|_| self.answers.is_none()),
            blank: self.pair.rules()?.blank,
        };
        let job = Grades::new(self.format, judge, self.pipeline.shown(), self.details);
        let has_passed = match (&self.moves, &self.pair.input) {
            (None, Some(path)) => self.check_file(job, path)?,
            _ => self.check_one(&job)?,
        };
        Ok(if has_passed { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }

    fn check_one(&self, job: &Grades) -> Result<bool> {
        let ((start, target), mut output) = (self.pair.pair()?, Output::default());
        let case = Case { moves: self.moves.as_deref(), ..Case::new(&start, &target) };
        job.sheet().header(&mut output.bytes);
        let watch = self.pipeline.search.watch(self.pair.file.quiet);
        watch.search(&self.solver()?, [case.start, case.target], |solver| {
            job.answer(solver, &case, &mut output)
        })?;
        stdout::read_or_not(stdout::write(&output.bytes))?;
        Ok(output.tally.passed == 1)
    }

    fn check_file(&self, mut job: Grades, path: &Path) -> Result<bool> {
        let is_shared = path == Path::new("-") && self.answers.as_deref() == Some(path);
        ensure!(!is_shared, "--input and --answers cannot both be standard input");
        self.answers.as_deref().into_iter().chain([path]).try_for_each(ensure_not_output)?;
        let mut rules = self.pair.rules()?;
        (rules.wants_moves, rules.keep) = (self.answers.is_none(), self.keep.for_format(self.format)?);
        let mut answers =
            self.answers.as_deref().map(|path| AnswerFile::open(path, self.extract.as_ref())).transpose()?;
        job.sheet.keep(rules.keep.clone(), rules.quiet);
        let pipeline = Pipeline::new(job, self.pipeline.clone(), self.solver()?, &rules);
        pipeline.answer_file(path, &rules, &mut answers)?;
        pipeline.suspicion.note().inspect(|note| say(format!("tilebase: {note}")));
        let tally = pipeline.tally();
        let (passed, records) = (tally.passed, tally.classes.iter().sum::<u64>() + tally.bad);
        ensure!(records > 0, "{}: there is no record to grade", printable::path(path));

        let by_verdict =
            VERDICTS.iter().zip(tally.classes).map(|(verdict, count)| format!("{count} {verdict}"));
        let totals: Vec<String> =
            by_verdict.chain((tally.bad > 0).then(|| format!("{} error", tally.bad))).collect();
        say(format!("{passed} of {records} passed: {}", totals.join(", ")));
        let surplus = answers.map(|mut lines| lines.surplus()).transpose()?.flatten();
        if let Some(fault) = &surplus {
            say(format!("tilebase: {fault}"));
        }
        tally.ensure_none_bad().map(|()| passed == records && surplus.is_none())
    }

    fn solver(&self) -> Result<Solver> {
        Ok(self.pipeline.search.solver(self.pipeline.table.open()?))
    }
}
