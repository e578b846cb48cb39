//! Finding an answer within a reply.

use std::str::FromStr;

use regex_lite::{Captures, Regex, RegexBuilder};

/// A regular expression whose groups are the answer, or all of it if it has none.
#[derive(Clone)]
pub struct Pattern(Regex);

impl FromStr for Pattern {
    type Err = regex_lite::Error;

    fn from_str(text: &str) -> Result<Self, regex_lite::Error> {
        RegexBuilder::new(text).dot_matches_new_line(true).build().map(Self)
    }
}

impl Pattern {
    /// The answer in the last match.
    pub fn last(&self, reply: &str) -> Option<String> {
        let reply = with_line_feeds(reply);
        let last = self.0.find_iter(&reply).last()?;
        self.0.captures_at(&reply, last.start()).as_ref().map(answer)
    }

    /// The answer in each match, and the line that it begins on.
    pub(super) fn all(&self, text: &str) -> Vec<(u64, String)> {
        let (text, mut line, mut counted) = (with_line_feeds(text), 1, 0);
        let placed = |groups: Captures<'_>| {
            let start = groups.get(0).map_or(0, |whole| whole.start());
            line += text[std::mem::replace(&mut counted, start)..start].matches('\n').count() as u64;
            (line, answer(&groups))
        };
        self.0.captures_iter(&text).map(placed).collect()
    }
}

fn with_line_feeds(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

fn answer(groups: &Captures<'_>) -> String {
    let parts = groups.iter().skip(usize::from(groups.len() > 1)).flatten();
    parts.map(|part| part.as_str()).collect::<Vec<_>>().join(" ")
}
