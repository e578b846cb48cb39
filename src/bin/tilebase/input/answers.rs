//! A file of answers, beside a file of cases.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use tilebase::internal::text::Halt;
use tilebase::{Matches, Pattern};

use super::source::Source;

/// A match may be of any length, so a file is searched whole.
const MOST_BYTES_SEARCHED: usize = 256 << 20;

pub struct AnswerFile {
    source: Source,
    name: String,
    /// Without these, each line is an answer.
    matches: Option<Matches>,
}

impl AnswerFile {
    pub fn open(path: &Path, pattern: Option<&Pattern>) -> Result<Self> {
        let (source, name) = Source::open(path)?;
        let mut file = Self { source, name, matches: None };
        let Some(pattern) = pattern else { return Ok(file) };
        while !file.source.cursor().is_last {
            file.read_more()?;
            let is_within = file.source.cursor().rest.len() <= MOST_BYTES_SEARCHED;
            ensure!(
                is_within,
                "{}: --extract searches a file of up to 256 MiB; split it, or put each reply in a record",
                file.name
            );
        }
        file.matches = Some(pattern.all(&String::from_utf8_lossy(file.source.cursor().rest)));
        Ok(file)
    }

    /// How many times, up to `most`, [`next`](Self::next) would neither wait nor fail.
    pub fn ready(&self, most: usize) -> usize {
        let mut cursor = self.source.cursor();
        (0..most).take_while(|_| self.matches.is_some() || cursor.next_line().is_ok()).count()
    }

    pub fn next(&mut self) -> Result<Option<String>> {
        Ok(self.next_with_line()?.map(|(_, answer)| answer))
    }

    /// After the last case: what is wrong with the rest, if it holds anything.
    pub fn surplus(&mut self) -> Result<Option<String>> {
        while let Some((line, answer)) = self.next_with_line()? {
            if !answer.trim().is_empty() {
                return Ok(Some(format!("{}:{line}: there are more answers than cases", self.name)));
            }
        }
        let cause = "--extract does not match this text, so no later answer is read; it must match all but white space";
        let stray = self.matches.as_ref().and_then(|matches| matches.stray);
        Ok(stray.map(|line| format!("{}:{line}: {cause}", self.name)))
    }

    fn next_with_line(&mut self) -> Result<Option<(u64, String)>> {
        if let Some(matches) = &mut self.matches {
            return Ok(matches.answers.next());
        }
        let number = self.source.cursor().place.line;
        let placed = |line: &[u8]| (number, String::from_utf8_lossy(line).into());
        loop {
            match self.source.take(|cursor| Ok(cursor.next_line()?.map(placed))) {
                Ok(line) => return Ok(line),
                Err(Halt::Starved) => self.read_more()?,
                Err(Halt::Spoiled(problem) | Halt::Stop(problem)) => bail!("{}:{problem}", self.name),
            }
        }
    }

    fn read_more(&mut self) -> Result<()> {
        self.source.read_more().with_context(|| format!("{}: cannot read", self.name))
    }
}
