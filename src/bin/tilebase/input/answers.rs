//! A file with an answer a line, beside a file of cases.

use std::path::Path;

use anyhow::{Context, Result, bail};

use super::error::Halt;
use super::source::Source;

pub struct AnswerLines {
    source: Source,
    name: String,
}

impl AnswerLines {
    pub fn open(path: &Path) -> Result<Self> {
        let (source, name) = Source::open(path)?;
        Ok(Self { source, name })
    }

    /// Whether [`next`](Self::next) would not have to wait.
    pub fn is_ready(&self) -> bool {
        !matches!(self.source.cursor().next_line(), Err(Halt::Starved))
    }

    pub fn next(&mut self) -> Result<Option<String>> {
        loop {
            match self
                .source
                .take(|cursor| Ok(cursor.next_line()?.map(|line| String::from_utf8_lossy(line).into())))
            {
                Ok(line) => return Ok(line),
                Err(Halt::Starved) => {
                    self.source.read_more().with_context(|| format!("{}: cannot read", self.name))?
                }
                Err(Halt::Spoiled(problem) | Halt::Stop(problem)) => bail!("{}:{problem}", self.name),
            }
        }
    }

    /// After the last case: the place of a line that is not empty, if there is one.
    pub fn surplus(&mut self) -> Result<Option<String>> {
        while let (line, Some(answer)) = (self.source.cursor().place.line, self.next()?) {
            if !answer.trim().is_empty() {
                return Ok(Some(format!("{}:{line}", self.name)));
            }
        }
        Ok(None)
    }
}
