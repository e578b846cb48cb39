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

    /// How many times, up to `most`, [`next`](Self::next) would neither wait nor fail.
    pub fn ready(&self, most: usize) -> usize {
        let mut cursor = self.source.cursor();
        (0..most).take_while(|_| cursor.next_line().is_ok()).count()
    }

    pub fn next(&mut self) -> Result<Option<String>> {
        let text = |line: &[u8]| String::from_utf8_lossy(line).into();
        loop {
            match self.source.take(|cursor| Ok(cursor.next_line()?.map(text))) {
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
