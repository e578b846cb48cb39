use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use tilebase::{BLANKS, Board, Difficulty, Error, Scrambles, Shape, Style, Table};

use crate::headings;
use crate::input::Case;
use crate::jobs::Answers;
use crate::output::{BoardWriter, ExtraArgs, Format, UNSOLVABLE, ensure_fields, stdout};
use crate::pipeline::{self, Job, Output};
use crate::tables::TableArgs;
use crate::target::TargetArgs;
use crate::terminal::say;
use crate::threads::ThreadArgs;
use crate::watch;

/// The boards that a thread takes at once, unless each needs a search.
const PART: usize = 1024;

const STYLES: [(&str, &str); 4] = [
    ("compact", "123.46758, or as slash where a tile has two digits"),
    ("spaced", "1 2 3 . 4 6 7 5 8"),
    ("slash", "1 2 3/. 4 6/7 5 8"),
    ("grid", "One row a line"),
];

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  tilebase scramble --count 5 --distance 20..25 --seed 1
  tilebase scramble --target snail --distance max --style grid --blank 0
  tilebase scramble --per-distance 100 --solve --details --format csv
  tilebase scramble --pairs --count 1000 | tilebase batch")]
pub struct Args {
    /// How many to draw
    #[arg(long, value_name = "K", default_value_t = 1)]
    count: u64,

    /// Draw up to K at each distance, nearest first
    #[arg(long, value_name = "K", conflicts_with_all = ["count", "unsolvable"])]
    per_distance: Option<u64>,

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

    /// How to write boards as text [default: compact]
    #[arg(long, value_parser = style_parser(), help_heading = headings::OUTPUT)]
    style: Option<Style>,

    /// How to write the blank as text: . 0 x X _ * or - [default: .]
    #[arg(long, value_parser = parse_blank, help_heading = headings::OUTPUT)]
    blank: Option<u8>,

    /// How to write the records; CSV and JSON also give the target and the distance
    #[arg(long, default_value = "text", help_heading = headings::OUTPUT)]
    format: Format,

    #[command(flatten)]
    extras: ExtraArgs,

    #[command(flatten)]
    table: TableArgs,

    #[command(flatten)]
    threads: ThreadArgs,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        ensure_fields(self.format, "--details", self.extras.details)?;
        if self.format != Format::Text && (self.style.is_some() || self.blank.is_some()) {
            say("tilebase: note: --style and --blank are for text; CSV and JSON Lines ignore them");
        }
        let target = self.target.board()?;
        let (table, is_searched) =
            (self.table.open()?.get(target.shape())?, target.shape() == Shape::FIFTEEN_PUZZLE);
        let needs_range = is_searched && self.per_distance.is_some() && self.distance.is_none();
        ensure!(!needs_range, "on 4x4, --per-distance needs a range, such as --distance 1..40");
        let pairs: Box<dyn Iterator<Item = (Board, Board)> + Send> = if is_searched && self.distance.is_some()
        {
            let count = self.per_distance.is_none().then_some(self.count);
            Box::new(self.draw(&watch::drawing(table, count), &target)?.collect::<Vec<_>>().into_iter())
        } else {
            Box::new(self.draw(table, &target)?)
        };

        let (job, threads) = (Answers::new(self.format, self.extras, true), self.threads.count().get());
        let part = if is_searched && (self.format != Format::Text || self.extras.solve) { 1 } else { PART };
        let mut pairs = pairs.enumerate();
        let parts = std::iter::from_fn(move || {
            Some(pairs.by_ref().take(part).collect::<Vec<_>>()).filter(|part| !part.is_empty())
        });
        let boards = BoardWriter::new(self.style.unwrap_or_default(), self.blank.unwrap_or(b'.'));
        stdout::header(job.sheet())?;
        let write = move |(index, (start, target)): (usize, (Board, Board)), output: &mut Output| match self
            .format
        {
            Format::Text => {
                let solution =
                    self.extras.solve.then(|| job.solve(table, &Case::new(&start, &target))).transpose()?;
                let moves = solution.as_ref().map(|(distance, moves)| distance.map_or(UNSOLVABLE, |_| moves));
                self.write_text(&mut output.bytes, &boards, index, &Case::new(&start, &target), moves)
            }
            _ => Ok(job.row(table, &Case::new(&start, &target), output)?),
        };
        pipeline::list(parts, part, threads, move |part, output| {
            part.into_iter().try_for_each(|pair| write(pair, output))
        })?;
        Ok(ExitCode::SUCCESS)
    }

    fn draw<'t>(&self, table: &'t Table, target: &Board) -> Result<Scrambles<'t>, Error> {
        let difficulty =
            if self.unsolvable { Difficulty::Unsolvable } else { self.distance.clone().unwrap_or_default() };
        // The standard library keys each of these hashers from the system's randomness.
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
        match (self.per_distance, self.pairs) {
            (Some(most), pairs) => table.scramble_per_distance(
                target.shape(),
                (!pairs).then_some(target),
                &difficulty,
                most,
                seed,
            ),
            (None, true) => table.scramble_pairs(target.shape(), &difficulty, self.count, seed),
            (None, false) => table.scramble(target, &difficulty, self.count, seed),
        }
    }

    fn write_text(
        &self,
        out: &mut Vec<u8>,
        boards: &BoardWriter,
        index: usize,
        &Case { start, target, .. }: &Case<'_>,
        moves: Option<&str>,
    ) -> Result<()> {
        let style = self.style.unwrap_or_default();
        if style == Style::Grid && index > 0 {
            writeln!(out)?;
        }
        boards.write(out, start);
        if self.pairs {
            // Boards that hold spaces need more than a space between them.
            let between = match style {
                Style::Grid => "\n\n",
                Style::Compact if start.1.iter().all(|&tile| tile < 10) => " ",
                _ => "\t",
            };
            out.extend_from_slice(between.as_bytes());
            boards.write(out, target);
        }
        if let Some(moves) = moves {
            write!(out, "{}{moves}", if style == Style::Grid { '\n' } else { '\t' })?;
        }
        Ok(writeln!(out)?)
    }
}

fn style_parser() -> impl TypedValueParser<Value = Style> {
    PossibleValuesParser::new(STYLES.map(|(name, help)| PossibleValue::new(name).help(help)))
        .try_map(|name| name.parse::<Style>())
}

fn parse_blank(text: &str) -> Result<u8, &'static str> {
    let blank = text.parse().ok().filter(|blank| BLANKS.contains(blank));
    blank.map(|blank| blank as u8).ok_or("the blank is one of . 0 x X _ * -")
}
