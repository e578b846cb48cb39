use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use tilebase::{Board, Error, Move, Picture, Solver};

use crate::headings;
use crate::hint::explain_unsolvable;
use crate::input::{PairArgs, Tiles};
use crate::jobs::solve;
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
        let solver = self.search.solver(self.table.open()?);
        let mut watch = self.search.watch(self.pair.file.quiet);
        if self.count {
            watch.sequel = "the count of its solutions";
        }
        stdout::buffered(|out| {
            watch.search(&solver, [&start, &target].map(Tiles::Board), |solver| {
                self.answer(out, solver, [&start, &target])
            })
        })?;
        if !start.reaches(&target) {
            explain_unsolvable(&self.pair, [&start, &target]);
        }
        Ok(ExitCode::SUCCESS)
    }

    fn answer(&self, out: &mut impl Write, solver: &Solver, [start, target]: [&Board; 2]) -> Result<()> {
        let MoveArgs { notation, order } = self.moves;
        if self.count {
            return Ok(writeln!(out, "{}", solver.count_solutions(start, target)?)?);
        }
        // Even for an unsolvable pair, a job that needs a missing table is an error.
        if !start.reaches(target) && solver.distance(start, target)?.is_none() {
            if let Some(path) = &self.svg {
                say(format!("tilebase: no solution to draw, so {} is not written", printable::path(path)));
            }
            return Ok(writeln!(out, "{UNSOLVABLE}")?);
        }
        let mut print =
            |moves: &[Move]| Ok::<_, anyhow::Error>(writeln!(out, "{}", notation.spell(start, moves))?);
        if self.all {
            solver.solutions(start, target, order)?.try_for_each(|moves| print(&moves?))?;
        } else if self.next {
            solver.next_slides(start, target, order)?.iter().flatten().try_for_each(|slide| print(slide))?;
        } else if let Some((bounds, moves)) = solve(solver, [start, target], order, self.search.estimate)? {
            print(&moves)?;
            if let Some(note) = unproved_note(bounds).filter(|_| !self.pair.file.quiet) {
                out.flush()?;
                say(format!("tilebase: {note}"));
            }
            if self.show || self.svg.is_some() {
                let picture = Picture::new(start, &moves, notation, solver.tables().metric())?;
                self.draw(out, &picture.shortest(bounds.distance().is_some()))?;
            }
        }
        Ok(())
    }

    fn draw(&self, out: &mut impl Write, picture: &Picture) -> Result<()> {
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
