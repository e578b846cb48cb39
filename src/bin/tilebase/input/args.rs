use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail};
use tilebase::{Board, Shape, Target};

use super::error::with_size_hint;
use super::reader::{InputFormat, ReadOptions, Reader};

// The arguments that give one start and one target. A doc comment here would become a command's help.
#[derive(clap::Args)]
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

    /// The format of FILE [default: by its extension, else text]
    #[arg(long, value_name = "FORMAT", requires = "input")]
    input_format: Option<InputFormat>,

    /// Rows by columns, for boards that do not mark their rows [default: 3x3]
    #[arg(long, value_name = "RxC")]
    size: Option<Shape>,
}

impl PairArgs {
    /// The start and the target, from the arguments or the file.
    pub fn pair(&self) -> anyhow::Result<(Board, Board)> {
        let options = self.options()?;
        if let Some(path) = &self.input {
            return only_pair(path, &options);
        }
        let start = Board::parse(self.start.as_deref().unwrap_or_default(), self.size)
            .map_err(|error| anyhow!("in the start: {}", with_size_hint(&error)))?;
        Ok((start, options.target.unwrap_or_default().board(start.shape())?))
    }

    /// How to read the file.
    pub fn options(&self) -> anyhow::Result<ReadOptions> {
        // A file stands in place of START, so the first argument is then the target.
        let first = self.input.as_ref().and(self.start.as_ref());
        let mut targets = [first, self.second.as_ref(), self.target.as_ref()].into_iter().flatten();
        let target = targets.next();
        if targets.next().is_some() {
            bail!("there are too many boards: give one start or --input, and one target or --target");
        }
        let target = target.map(|text| parse_target(text, self.size)).transpose()?;
        Ok(ReadOptions { format: self.input_format, size: self.size, target, moves: false })
    }
}

/// Reads a target from the command line.
pub fn parse_target(text: &str, size: Option<Shape>) -> anyhow::Result<Target> {
    Target::parse(text, size).map_err(|error| anyhow!("in the target: {}", with_size_hint(&error)))
}

fn only_pair(path: &Path, options: &ReadOptions) -> anyhow::Result<(Board, Board)> {
    let mut reader = Reader::open(path, options)?.with_default_target(Target::default());
    let record = reader.next(|| Ok(()))?.with_context(|| format!("{}: there is no board", reader.name()))?;
    if let Some(extra) = reader.next(|| Ok(()))? {
        bail!("{}:{}: here is a second case; `tilebase batch` answers many", reader.name(), extra.line);
    }
    Ok((record.start, record.target))
}

/// A board may start with one hyphen, its blank, but two are a mistyped option.
fn not_an_option(text: &str) -> Result<String, &'static str> {
    if text.starts_with("--") { Err("this is neither a board nor a known option") } else { Ok(text.into()) }
}
