use std::io::Write;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use tilebase::internal::Oracle;
use tilebase::{Board, Error, Estimate, Move, Picture};

use crate::headings;
use crate::hint::explain_unsolvable;
use crate::input::PairArgs;
use crate::output::{MoveArgs, UNSOLVABLE, stdout, strip, unproved_note};
use crate::printable;
use crate::search::SearchArgs;
use crate::tables::TableArgs;
use crate::terminal::say;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  tilebase solve 12345678. 123.46758
  tilebase solve 867254301 --count
  tilebase solve 283104765 snail --show")]
#[command(mut_arg("estimate", |arg| arg.conflicts_with("instead")))]
pub struct Args {
    /// Print every shortest solution, in order, one a line
    #[arg(long, group = "instead")]
    all: bool,

    /// Print the number of shortest solutions
    #[arg(long, group = "instead")]
    count: bool,

    /// Print each best first move, one a line
    #[arg(long, group = "instead")]
    next: bool,

    /// Also draw the boards along the way
    #[arg(long, conflicts_with = "instead", help_heading = headings::OUTPUT)]
    show: bool,

    /// Also write the boards along the way as a picture, which replaces only an SVG
    #[arg(long, value_name = "FILE", conflicts_with = "instead", help_heading = headings::OUTPUT)]
    svg: Option<PathBuf>,

    #[command(flatten)]
    moves: MoveArgs,

    #[command(flatten)]
    pair: PairArgs,

    #[command(flatten)]
    table: TableArgs,

    #[command(flatten)]
    search: SearchArgs,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let (start, target) = self.pair.pair()?;
        let oracle = self.search.oracle(self.table.open()?);
        // A missing table is an error even for a pair that is unsolvable.
        oracle.table(start.shape())?;
        stdout::buffered(|out| {
            self.search
                .watch(self.pair.file.quiet)
                .search(&oracle, start.shape(), |oracle| self.answer(out, oracle, &start, &target))
        })?;
        if !start.reaches(&target) {
            explain_unsolvable(&start);
        }
        Ok(ExitCode::SUCCESS)
    }

    fn answer(&self, out: &mut impl Write, oracle: &Oracle<'_>, start: &Board, target: &Board) -> Result<()> {
        let MoveArgs { notation, order } = self.moves;
        if self.count {
            return Ok(writeln!(out, "{}", oracle.count_solutions(start, target)?)?);
        }
        if !start.reaches(target) {
            if let Some(path) = &self.svg {
                say(format!("tilebase: no solution to draw, so {} is not written", printable::path(path)));
            }
            return Ok(writeln!(out, "{UNSOLVABLE}")?);
        }
        let mut print = |moves: &[Move]| writeln!(out, "{}", notation.spell(start, moves));
        if self.all {
            let visit = |moves: &[Move]| print(moves).map_or_else(ControlFlow::Break, ControlFlow::Continue);
            oracle.solutions(start, target, order, visit)?.break_value().map_or(Ok(()), Err)?;
        } else if self.next {
            for slide in oracle.next_slides(start, target, order)?.unwrap_or_default() {
                print(&slide)?;
            }
        } else if let Some(solution) = oracle.solve(start, target, order)? {
            print(solution.moves())?;
            if let Some(note) = unproved_note((&solution).into()).filter(|_| !self.pair.file.quiet) {
                out.flush()?;
                say(format!("tilebase: {note}"));
            }
            if self.show || self.svg.is_some() {
                self.draw(out, oracle, start, &solution)?;
            }
        }
        Ok(())
    }

    fn draw(
        &self,
        out: &mut impl Write,
        oracle: &Oracle<'_>,
        start: &Board,
        solution: &Estimate,
    ) -> Result<()> {
        let picture = Picture::new(start, solution.moves(), self.moves.notation, oracle.metric())?;
        let picture = &picture.shortest(solution.least() == solution.most());
        if let Some(path) = &self.svg {
            picture.save(path).map_err(|error| match error {
                Error::Occupied { .. } => anyhow!("{error}: give --svg another name"),
                error => error.into(),
            })?;
            if path.extension().is_some_and(|extension| !extension.eq_ignore_ascii_case("svg")) {
                let name = printable::path(path);
                say(format!("tilebase: note: {name} holds an SVG picture, whatever its name says"));
            }
        }
        if self.show {
            strip::draw(out, picture)?;
        }
        Ok(())
    }
}
