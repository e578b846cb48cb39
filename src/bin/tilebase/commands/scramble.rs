use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use tilebase::{BLANKS, Board, Difficulty, Style};

use crate::output::{self, Format, Stdout, Value};
use crate::tables::TableArgs;
use crate::target::TargetArgs;
use crate::watch;

const FIELDS: [&str; 3] = ["start", "target", "distance"];

const STYLES: [(&str, Style, &str); 4] = [
    ("compact", Style::Compact, "123.46758, or as slash where a tile has two digits"),
    ("spaced", Style::Spaced, "1 2 3 . 4 6 7 5 8"),
    ("slash", Style::Slash, "1 2 3/. 4 6/7 5 8"),
    ("grid", Style::Grid, "One row a line"),
];

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  tilebase scramble --count 5 --distance 20..25 --seed 1
  tilebase scramble --target snail --distance max --style grid --blank 0
  tilebase scramble --pairs --count 1000 | tilebase batch")]
pub struct Args {
    /// How many to draw
    #[arg(long, value_name = "K", default_value_t = 1)]
    count: u64,

    /// The fewest moves to the target: N, A..B (both included) or max
    #[arg(long, value_name = "N")]
    distance: Option<Difficulty>,

    /// Draw boards that cannot reach the target
    #[arg(long, conflicts_with = "distance")]
    unsolvable: bool,

    #[command(flatten)]
    target: TargetArgs,

    /// Draw a random target for each board, and print both
    #[arg(long, conflicts_with = "target")]
    pairs: bool,

    /// Draw the same boards on every run, platform and release
    #[arg(long, value_name = "S")]
    seed: Option<u64>,

    /// How to write boards as text
    #[arg(long, default_value = "compact", value_parser = style_parser())]
    style: Style,

    /// How to write the blank as text: . 0 x X _ * or -
    #[arg(long, default_value_t = '.', value_parser = parse_blank)]
    blank: char,

    /// How to write the records; CSV and JSON also give the target and the distance
    #[arg(long, default_value = "text")]
    format: Format,

    #[command(flatten)]
    table: TableArgs,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let target = self.target.board()?;
        let tables = self.table.open()?;
        let table = tables.get(target.shape())?;
        let difficulty =
            if self.unsolvable { Difficulty::Unsolvable } else { self.distance.clone().unwrap_or_default() };
        // The standard library keys each of these hashers from the system's randomness.
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
        let drawing = watch::drawing(table, self.count);
        let pairs = if self.pairs {
            drawing.scramble_pairs(target.shape(), &difficulty, self.count, seed)?
        } else {
            drawing.scramble(&target, &difficulty, self.count, seed)?
        };
        output::print(|out| {
            self.format.header(out, &FIELDS)?;
            for (index, (start, target)) in pairs.enumerate() {
                if self.format == Format::Text {
                    self.write_text(out, index, &start, &target)?;
                } else {
                    let distance = Value::Distance(table.distance(&start, &target)?);
                    self.format.record(
                        out,
                        &FIELDS,
                        &[Value::Board(&start), Value::Board(&target), distance],
                    )?;
                }
            }
            Ok(ExitCode::SUCCESS)
        })
    }

    fn write_text(&self, out: &mut Stdout, index: usize, start: &Board, target: &Board) -> io::Result<()> {
        if self.style == Style::Grid && index > 0 {
            writeln!(out)?;
        }
        write!(out, "{}", start.display(self.style, self.blank))?;
        if self.pairs {
            // Boards that hold spaces need more than a space between them.
            let between = match self.style {
                Style::Grid => "\n\n",
                Style::Compact if start.cells().iter().all(|&tile| tile < 10) => " ",
                _ => "\t",
            };
            write!(out, "{between}{}", target.display(self.style, self.blank))?;
        }
        writeln!(out)
    }
}

fn style_parser() -> impl TypedValueParser<Value = Style> {
    PossibleValuesParser::new(STYLES.map(|(name, _, help)| PossibleValue::new(name).help(help))).map(
        |chosen| STYLES.iter().find(|(name, ..)| *name == chosen).map_or(Style::Compact, |entry| entry.1),
    )
}

fn parse_blank(text: &str) -> Result<char, &'static str> {
    text.parse().ok().filter(|blank| BLANKS.contains(blank)).ok_or("the blank is one of . 0 x X _ * -")
}
