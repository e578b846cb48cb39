use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result};
use tilebase::{Board, Grade, Notation, Tables, Verdict};

use crate::input::{PairArgs, Reader};
use crate::output::{self, Format, Stdout, Value, notation_parser};
use crate::tables::TableArgs;

const FIELDS: [&str; 5] = ["start", "target", "distance", "verdict", "reason"];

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
    table: TableArgs,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let tables = self.table.open()?;
        let passed = match (&self.moves, &self.pair.input) {
            (None, Some(path)) => self.check_file(&tables, path)?,
            (moves, _) => self.check_one(&tables, moves.as_deref().unwrap_or_default())?,
        };
        Ok(if passed { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }

    fn check_one(&self, tables: &Tables, moves: &str) -> Result<bool> {
        let (start, target) = self.pair.pair()?;
        let grade = tables.get(start.shape())?.check(&start, &target, moves, self.notation)?;
        output::print(|out| {
            self.format.header(out, &FIELDS)?;
            Ok(self.write(out, &start, &target, &grade)?)
        })?;
        Ok(self.passes(grade.verdict()))
    }

    fn check_file(&self, tables: &Tables, path: &Path) -> Result<bool> {
        let mut options = self.pair.options()?;
        options.rules.wants_moves = true;
        let mut totals = BTreeMap::from(
            [Verdict::Optimal, Verdict::Solved, Verdict::Unsolved, Verdict::Illegal]
                .map(|verdict| (verdict, 0u64)),
        );
        output::print(|out| {
            let mut reader = Reader::open(path, &options)?;
            let name = reader.name().to_owned();
            self.format.header(out, &FIELDS)?;
            while let Some(record) = reader.next(|| Ok(out.flush()?))? {
                let table =
                    tables.get(record.start.shape()).with_context(|| format!("{name}:{}", record.line))?;
                let moves = record.moves.unwrap_or("null".into());
                let grade = table.check(&record.start, &record.target, &moves, self.notation)?;
                self.write(out, &record.start, &record.target, &grade)?;
                *totals.entry(grade.verdict()).or_default() += 1;
            }
            Ok(())
        })?;
        let passed: u64 =
            totals.iter().filter(|&(&verdict, _)| self.passes(verdict)).map(|(_, count)| count).sum();
        let graded: u64 = totals.values().sum();
        let by_verdict: Vec<String> =
            totals.iter().map(|(verdict, count)| format!("{count} {verdict}")).collect();
        writeln!(io::stderr(), "{passed} of {graded} passed: {}", by_verdict.join(", "))?;
        Ok(passed == graded)
    }

    fn passes(&self, verdict: Verdict) -> bool {
        verdict == Verdict::Optimal || (verdict == Verdict::Solved && !self.optimal)
    }

    fn write(&self, out: &mut Stdout, start: &Board, target: &Board, grade: &Grade) -> io::Result<()> {
        if self.format == Format::Text {
            return writeln!(out, "{grade}");
        }
        let (verdict, reason) = (grade.verdict().to_string(), grade.reason());
        let values = [
            Value::Board(start),
            Value::Board(target),
            Value::Distance(grade.distance()),
            Value::Text(&verdict),
            Value::Text(&reason),
        ];
        self.format.record(out, &FIELDS, &values)
    }
}
