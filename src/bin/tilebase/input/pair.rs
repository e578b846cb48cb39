//! One start and one target, from the command line or from a file that it names.

use std::path::{Path, PathBuf};

use anyhow::{anyhow, bail, ensure};
use tilebase::internal::text::{Blank, with_flag};
use tilebase::{Board, Labels, Shape, Target};

use super::args::FileArgs;
use super::batch::Batch;
use super::reader::Reader;
use super::rules::Rules;

#[derive(clap::Args)]
#[command(group(
    clap::ArgGroup::new("reading")
        .args(["input_format", "start_field", "target_field", "moves_field", "skip_lines", "skip_headings"])
        .multiple(true)
        .requires("input")
))]
pub struct PairArgs {
    /// The board to start from, such as 123.46758, "1 2 3/4 5 0" or "[[4,1,2],[5,0,3]]"
    #[arg(allow_hyphen_values = true, value_parser = not_an_option, required_unless_present = "input")]
    start: Option<String>,

    /// The board to reach, or standard, blank-first or snail [default: standard]
    #[arg(value_name = "TARGET", allow_hyphen_values = true, value_parser = not_an_option)]
    second: Option<String>,

    /// Another way to give TARGET
    #[arg(long, value_name = "TARGET", allow_hyphen_values = true, value_parser = not_an_option)]
    target: Option<String>,

    /// Read from FILE in place of START; - is standard input
    #[arg(long, value_name = "FILE")]
    pub input: Option<PathBuf>,

    /// Rows by columns, for boards that do not mark their rows [default: a square]
    #[arg(long, value_name = "RxC")]
    size: Option<Shape>,

    #[command(flatten)]
    pub file: FileArgs,
}

impl PairArgs {
    /// The start and the target, from the arguments or the file.
    pub fn pair(&self) -> anyhow::Result<(Board, Board, Labels)> {
        let rules = self.rules()?;
        if let Some(path) = &self.input {
            return only_pair(path, rules);
        }
        let text = self.start.as_deref().unwrap_or_default();
        if let Some(labels) = &rules.labels {
            let record =
                labels.record(text, None, self.size, 0).map_err(|error| anyhow!(with_flag(&error)))?;
            return Ok((record.start, record.target, record.labels));
        }
        let start =
            Board::parse(&*rules.blank.respell_str(text), self.size).map_err(|error| {
                match is_path(text) {
                    true => {
                        anyhow!(
                            "in the start: this is a file's path, not a board; to read a file, give --input"
                        )
                    }
                    false => anyhow!("in the start: {}", with_flag(&error)),
                }
            })?;
        let target = rules.target.unwrap_or_default().board(start.shape())?;
        Ok((start, target, Labels::PLAIN))
    }

    /// How to read the file.
    pub fn rules(&self) -> anyhow::Result<Rules> {
        // A file stands in place of START, so the first argument is then the target.
        let first = self.input.as_ref().and(self.start.as_ref());
        let mut targets = [first, self.second.as_ref(), self.target.as_ref()].into_iter().flatten();
        let target = targets.next();
        if targets.next().is_some() {
            bail!("there are too many boards: give one start or --input, and one target or --target");
        }
        self.file.rules(self.size, target.map(String::as_str))
    }
}

/// Reads a target from the command line.
pub fn parse_target(text: &str, size: Option<Shape>, blank: Blank) -> anyhow::Result<Target> {
    Target::parse(&*blank.respell_str(text), size).map_err(|error| match is_path(text) {
        true => anyhow!(
            "in the target: this is a file's path, but a target is a board or a name; \
             to give the board in a file, write \"$(cat FILE)\""
        ),
        false => anyhow!("in the target: {}", with_flag(&error)),
    })
}

/// Whether text that is no board names a file, or has a file's extension.
fn is_path(text: &str) -> bool {
    // The letters after the blank of a 4x4 board are tiles.
    let is_extension = |end: &str| {
        end.len() > 2 && end.chars().all(char::is_alphabetic) && !end.chars().all(|c| c.is_ascii_hexdigit())
    };
    Path::new(text).is_file() || text.rsplit_once('.').is_some_and(|(_, end)| is_extension(end))
}

fn only_pair(path: &Path, mut rules: Rules) -> anyhow::Result<(Board, Board, Labels)> {
    (rules.assumes_target, rules.pairs) = (true, rules.target.is_none());
    let (mut reader, mut batch) = (Reader::open(path, rules)?, Batch::default());
    ensure!(reader.read_one(&mut batch)?, "{}: there is no board", reader.rules.name);
    if reader.read_one(&mut batch)? {
        bail!(
            "{}:{}: here is a second case; `tilebase batch` answers many",
            reader.rules.name,
            batch.heads[1].line
        );
    }
    let case = batch.case(0).map_err(|fault| anyhow!("{fault}"))?;
    Ok((case.start.board(), case.target.board(), case.labels.clone()))
}

/// A board may start with one hyphen, its blank, but two are a mistyped option.
fn not_an_option(text: &str) -> Result<String, &'static str> {
    if text.starts_with("--") { Err("this is neither a board nor a known option") } else { Ok(text.into()) }
}
