use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use tilebase::{Board, Move, Picture, Table};

use crate::headings;
use crate::hint::explain_unsolvable;
use crate::input::PairArgs;
use crate::output::{MoveArgs, UNSOLVABLE, stdout, strip};
use crate::printable;
use crate::tables::TableArgs;
use crate::terminal::say;
use crate::watch::SearchArgs;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  tilebase solve 12345678. 123.46758
  tilebase solve 867254301 --count
  tilebase solve 283104765 snail --show")]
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

    /// Also write the boards along the way as a picture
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
        let table = self.table.open()?.get(start.shape())?;
        stdout::buffered(|out| self.search.watch(table, |table| self.answer(out, table, &start, &target)))?;
        if !start.reaches(&target) {
            explain_unsolvable(&start);
        }
        Ok(ExitCode::SUCCESS)
    }

    fn answer(&self, out: &mut impl Write, table: &Table, start: &Board, target: &Board) -> Result<()> {
        let MoveArgs { notation, order } = self.moves;
        if self.count {
            return Ok(writeln!(out, "{}", table.count_solutions(start, target)?)?);
        }
        if !start.reaches(target) {
            if let Some(path) = &self.svg {
                say(format!("tilebase: no solution to draw, so {} is not written", printable::path(path)));
            }
            return Ok(writeln!(out, "{UNSOLVABLE}")?);
        }
        let mut print = |moves: &[Move]| writeln!(out, "{}", notation.spell(start, moves));
        if self.all {
            for solution in table.solutions(start, target, order)? {
                print(&solution?)?;
            }
        } else if self.next {
            for slide in table.next_slides(start, target, order)?.unwrap_or_default() {
                print(&slide)?;
            }
        } else {
            let solution = table.solve(start, target, order)?.unwrap_or_default();
            print(&solution)?;
            self.draw(out, &Picture::new(start, &solution, notation, table.metric()))?;
        }
        Ok(())
    }

    fn draw(&self, out: &mut impl Write, picture: &Picture) -> Result<()> {
        if let Some(path) = &self.svg {
            picture.save(path)?;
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
