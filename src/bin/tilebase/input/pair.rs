//! One start and one target, from the command line or from a file that it names.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{anyhow, bail, ensure};
use tilebase::internal::text::with_flag;
use tilebase::{Board, BoardText, Shape, Target};

use super::args::FileArgs;
use super::batch::Batch;
use super::hyphens::NoOption;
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
    /// The board to start from, such as 123.46758, "1 2 3/4 5 0" or "[[4,1,2],[5,0,3]]" [default: standard input]
    #[arg(allow_hyphen_values = true, value_parser = NoOption)]
    start: Option<String>,

    /// The board to reach, or standard, blank-first or snail [default: standard]
    #[arg(value_name = "TARGET", allow_hyphen_values = true, value_parser = NoOption)]
    second: Option<String>,

    /// The other cells, where each is an argument. If these could begin with a hyphen, they would swallow the options.
    #[arg(hide = true, allow_negative_numbers = true)]
    more: Vec<String>,

    /// Another way to give TARGET
    #[arg(long, visible_alias = "goal", value_name = "TARGET", allow_hyphen_values = true, value_parser = NoOption)]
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
    pub fn pair(&self) -> anyhow::Result<(Board, Board)> {
        let (rules, [start, _]) = (self.rules()?, self.boards()?);
        let Some(text) = start.as_deref() else {
            let has_input = self.input.is_some() || !io::stdin().is_terminal();
            ensure!(has_input, "there is no board: give one, as in 123.46758, or --input FILE");
            return only_pair(self.input.as_deref().unwrap_or(Path::new("-")), rules);
        };
        let start = rules.board(text.as_bytes().into()).map_err(|error| match is_path(text) {
            true => anyhow!("in the start: this is a file's path, not a board; to read a file, give --input"),
            false => anyhow!("in the start: {}", with_flag(&error)),
        })?;
        let target = rules.target.unwrap_or_default().board_for(&start)?;
        Ok((start, target))
    }

    /// How to read the file.
    pub fn rules(&self) -> anyhow::Result<Rules> {
        self.file.rules(self.size, self.boards()?[1].as_deref())
    }

    /// Whether no argument gives a target.
    pub fn lacks_target(&self) -> bool {
        matches!(self.boards(), Ok([_, None]))
    }

    /// The text of the start and of the target, as far as the arguments give them.
    fn boards(&self) -> anyhow::Result<[Option<String>; 2]> {
        let words: Vec<String> = self.start.iter().chain(&self.second).chain(&self.more).cloned().collect();
        let mut boards = if self.more.is_empty() { words } else { self.joined(words) }.into_iter();
        // A file stands in place of START, so the first argument is then the target.
        let start = self.input.is_none().then(|| boards.next()).flatten();
        let mut targets = boards.chain(self.target.clone());
        match [targets.next(), targets.next()] {
            [target, None] => Ok([start, target]),
            _ => bail!(
                "there are too many boards: give one start or --input, and one target or --target; put quotes around a value that has spaces"
            ),
        }
    }

    /// The boards whose cells or rows are these `words`. The last may be a target's name.
    fn joined(&self, mut words: Vec<String>) -> Vec<String> {
        let name = words.pop_if(|word| Target::named(word).is_some());
        let text = words.join(" ");
        let pair = BoardText::new(text.as_bytes()).and_then(|text| text.pair(self.size));
        let boards = match pair {
            _ if words.iter().all(|word| Board::parse(word, self.size).is_ok()) => words,
            Ok((start, target)) if !self.file.labels => vec![start.to_string(), target.to_string()],
            // What follows a whole board is then no part of it.
            _ if !self.file.labels
                && Board::parse(&words[0], self.size).is_ok()
                && Board::parse(&text, self.size).is_err() =>
            {
                words
            }
            _ => vec![text],
        };
        boards.into_iter().chain(name).collect()
    }
}

/// Reads a target from the command line.
pub fn parse_target(text: &str, rules: &Rules) -> anyhow::Result<Target> {
    rules.target(text.as_bytes().into()).map_err(|error| match is_path(text) {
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

fn only_pair(path: &Path, mut rules: Rules) -> anyhow::Result<(Board, Board)> {
    (rules.assumes_target, rules.pairs) = (true, rules.target.is_none());
    let (mut reader, mut batch) = (Reader::open(path, rules)?, Batch::default());
    ensure!(reader.read_one(&mut batch)?, "{}: there is no board", reader.rules.name);
    if reader.read_one(&mut batch)? {
        let line = batch.heads[1].line;
        bail!("{}:{line}: here is a second case; `tilebase batch` answers many", reader.rules.name);
    }
    Ok(batch.case(0).map_err(|fault| anyhow!("{fault}"))?.boards().into())
}
