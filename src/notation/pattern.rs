//! Finding an answer within a reply.

use std::str::FromStr;

use regex_lite::{Captures, Regex, RegexBuilder};

/// A regular expression whose groups are the answer, or the whole match where none takes part.
///
/// Its syntax is that of `regex-lite`. Line ends become LF first, and `.` matches them too.
///
/// ```
/// let pattern: tilebase::Pattern = "<a>(.*?)</a>".parse()?;
/// assert_eq!(pattern.last("<a>ul</a>? No: <a>lul</a>").as_deref(), Some("lul"));
/// # Ok::<(), tilebase::PatternError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Pattern(Regex);

/// Why some text is no [`Pattern`].
#[derive(Clone, Debug, thiserror::Error)]
#[error(transparent)]
pub struct PatternError(regex_lite::Error);

impl FromStr for Pattern {
    type Err = PatternError;

    fn from_str(text: &str) -> Result<Self, PatternError> {
        RegexBuilder::new(text).dot_matches_new_line(true).build().map(Self).map_err(PatternError)
    }
}

/// The answers in a whole file, up to any text that no match covers.
#[derive(Clone, Debug)]
pub struct Matches {
    /// Each with the line that it begins on.
    pub answers: std::vec::IntoIter<(u64, String)>,
    /// The line of such text.
    pub stray: Option<u64>,
}

impl Pattern {
    /// The answer in the last match. One that holds nothing is an accident of the pattern, and not an answer.
    pub fn last(&self, reply: &str) -> Option<String> {
        let reply = with_line_feeds(reply);
        let last = self.0.find_iter(&reply).filter(|found| !found.as_str().trim().is_empty()).last()?;
        self.0.captures_at(&reply, last.start()).as_ref().map(answer)
    }

    /// The answer in each match. They end at stray text, since past it, which case a match answers is in doubt.
    pub fn all(&self, text: &str) -> Matches {
        let (text, mut line, mut counted) = (with_line_feeds(text), 1, 0);
        let mut line_at = |place: usize| {
            line += text[std::mem::replace(&mut counted, place)..place].matches('\n').count() as u64;
            line
        };
        let (mut answers, mut covered) = (Vec::new(), 0);
        for groups in self.0.captures_iter(&text) {
            let Some(whole) = groups.get(0).filter(|whole| !whole.is_empty()) else { continue };
            if !text[covered..whole.start()].trim().is_empty() {
                break;
            }
            answers.push((line_at(whole.start()), answer(&groups)));
            covered = whole.end();
        }
        let stray = text[covered..].find(|c: char| !c.is_whitespace()).map(|place| line_at(covered + place));
        Matches { answers: answers.into_iter(), stray }
    }
}

fn with_line_feeds(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

fn answer(groups: &Captures<'_>) -> String {
    let parts: Vec<&str> = groups.iter().skip(1).flatten().map(|part| part.as_str()).collect();
    if parts.is_empty() { groups[0].into() } else { parts.join(" ") }
}
