use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::builder::TypedValueParser;
use tilebase::{BLANKS, Board, Difficulty, Draw, Reading, Solver, Style};

use crate::headings;
use crate::input::Case;
use crate::jobs::Answers;
use crate::output::{
    BoardWriter, ExtraArgs, Format, Shown, UNSOLVABLE, described, ensure_fields, stdout, unproved_note,
};
use crate::pipeline::{self, Job, Output};
use crate::search::SearchArgs;
use crate::tables::TableArgs;
use crate::target::TargetArgs;
use crate::terminal::say;

/// The boards that a thread takes at once, unless each needs a search.
const PART: usize = 1024;
/// The most cells in such a part.
const PART_CELLS: usize = 16 * PART;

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
  tilebase scramble --labels --target AAB/ABB/CC. --distance 12
  tilebase scramble --size 6x6 --estimate --solve --format jsonl
  tilebase scramble --pairs --count 1000 | tilebase batch --pairs")]
#[command(mut_arg("details", |arg| arg.conflicts_with("estimate")))]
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

    /// Take any words as the target's tiles, which may repeat, and draw boards of those
    #[arg(long, requires = "target", conflicts_with = "pairs")]
    labels: bool,

    /// Draw a random target for each board, and print both
    #[arg(long, conflicts_with = "target")]
    pairs: bool,

    /// Draw the same boards on every run, platform and release
    #[arg(long, value_name = "S")]
    seed: Option<u64>,

    /// How to write boards as text [default: compact]
    #[arg(long, value_parser = style_parser(), help_heading = headings::OUTPUT)]
    style: Option<Style>,

    /// How to write the blank as text: . 0 x X _ * or -. With --labels, the blank's label [default: .]
    #[arg(long, allow_hyphen_values = true, help_heading = headings::OUTPUT)]
    blank: Option<String>,

    /// How to write the records; CSV and JSON also give the target and the distance
    #[arg(long, default_value = "text", help_heading = headings::OUTPUT)]
    format: Format,

    /// Write no notes on stderr
    #[arg(long, short, help_heading = headings::OUTPUT)]
    quiet: bool,

    #[command(flatten)]
    extras: ExtraArgs,

    #[command(flatten)]
    table: TableArgs,

    #[command(flatten)]
    search: SearchArgs,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        ensure_fields(self.format, "--details", self.extras.details)?;
        let blank = self.blank.as_deref().filter(|_| !self.labels).map(parse_blank).transpose()?;
        if self.format != Format::Text && (self.style.is_some() || blank.is_some()) && !self.quiet {
            say("tilebase: note: --style and --blank are for text; CSV and JSON Lines ignore them");
        }
        let draw = self.draw()?;
        let (solver, is_answered) = (self.solver(&draw)?, self.format != Format::Text || self.extras.solve);
        let count = self.per_distance.is_none().then_some(self.count);
        let watch = self.search.watch(self.quiet);
        // It lasts as long as the program, so that its threads need not be waited for.
        let drawing = &*Box::leak(Box::new(watch.drawing(&solver, draw.shape, count)));
        let model = &draw.target.clone().unwrap_or_else(|| Board::standard(draw.shape));
        let mut pairs = drawing
            .draw(&draw)
            .map_err(|error| watch.explain(error.into(), &solver, [model; 2]))?
            .enumerate();

        let part = match solver.searches_from(model) && is_answered {
            true => 1,
            false => PART.min(PART_CELLS / draw.shape.cells()),
        };
        let parts = std::iter::from_fn(move || {
            Some(pairs.by_ref().take(part).collect::<Vec<_>>()).filter(|part| !part.is_empty())
        });
        let mut job = Answers::new(
            self.format,
            self.extras,
            Shown { target: true, bounds: self.search.estimate, ..Shown::default() },
        );
        job.is_estimate &= self.distance.is_none();
        let (boards, threads) = (
            BoardWriter::new(self.style.unwrap_or_default(), blank.unwrap_or(b'.')),
            self.search.threads.count().get(),
        );
        stdout::header(job.sheet())?;
        let write = move |index: usize, case: Case<'_>, solver: &Solver, output: &mut Output| {
            if self.format != Format::Text {
                return Ok(job.row(solver, &case, output)?);
            }
            let solution = self.extras.solve.then(|| job.solve(solver, &case)).transpose()?;
            let moves = solution.as_ref().map(|(bounds, moves)| bounds.map_or(UNSOLVABLE, |_| moves));
            self.write_text(&mut output.bytes, &boards, index, &case, moves)?;
            solution
                .filter(|_| !self.quiet)
                .and_then(|(bounds, _)| unproved_note(bounds?))
                .into_iter()
                .for_each(|note| output.remark(note));
            Ok(())
        };
        // As many records may wait for their turn as fill the same memory.
        pipeline::list(parts, part * draw.shape.cells().div_ceil(16), threads, move |part, output| {
            part.iter().try_for_each(|(index, (start, target))| {
                let case = Case::new(start, target);
                let mut write = |solver: &Solver| write(*index, case, solver, output);
                if is_answered {
                    watch.search(&solver, [case.start, case.target], write)
                } else {
                    write(&solver)
                }
            })
        })?;
        Ok(ExitCode::SUCCESS)
    }

    fn draw(&self) -> Result<Draw> {
        let target =
            self.target.read(Reading { has_labels: self.labels, blank: self.blank.clone(), size: None })?;
        Ok(Draw {
            shape: target.shape(),
            target: (!self.pairs).then_some(target),
            difficulty: if self.unsolvable {
                Difficulty::Unsolvable
            } else {
                self.distance.clone().unwrap_or_default()
            },
            count: self.per_distance.unwrap_or(self.count),
            is_per_distance: self.per_distance.is_some(),
            // The standard library keys each of these hashers from the system's randomness.
            seed: self.seed.unwrap_or_else(|| RandomState::new().hash_one(())),
        })
    }

    /// One that can answer for every board of `draw`, or else why the options do not allow that.
    fn solver(&self, draw: &Draw) -> Result<Solver> {
        let (solver, shape) = (self.search.solver(self.table.open()?), draw.shape);
        // With labels, the size does not tell how hard a puzzle is.
        let is_large = !shape.has_complete_table() && !self.labels;
        let needs_range = is_large && draw.is_per_distance && self.distance.is_none();
        ensure!(!needs_range, "on {shape}, --per-distance needs a range, such as --distance 1..10");
        let is_answered = self.format != Format::Text || self.extras.solve;
        ensure!(
            !is_answered
                || !is_large
                || solver.always_proves(shape)
                || self.search.estimate
                || self.distance.is_some()
                || self.unsolvable,
            "a uniform {shape} board is too far for a proved distance: give --estimate for bounds, \
             or --distance, or write the boards alone as text"
        );
        // A board that is drawn at a distance has been proved once, so it can be again.
        Ok(if self.distance.is_some() {
            solver.with_limits(self.search.limits().effort(u32::MAX))
        } else {
            solver
        })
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
                Style::Compact if start.shape().cells() <= 10 => " ",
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
    described(STYLES).try_map(|name| name.parse::<Style>())
}

fn parse_blank(text: &str) -> Result<u8> {
    let blank = text.parse().ok().filter(|blank| BLANKS.contains(blank));
    blank.map(|blank| blank as u8).context("--blank: the blank is one of . 0 x X _ * -")
}
