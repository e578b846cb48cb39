//! One more way to write the blank, which the user names.

use std::borrow::Cow;
use std::str::FromStr;

use crate::BLANKS;

/// The default is none.
#[derive(Clone, Copy, Default)]
pub struct Blank(Option<char>);

impl FromStr for Blank {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.parse::<char>() {
            Err(_) => Err("give one character"),
            Ok('1'..='8') => Err("this is a tile"),
            Ok(c) if is_separator(c) => Err("this separates cells, so it cannot be one"),
            // These are read as the blank already, and may be a part of a word.
            Ok(c) => Ok(Self(Some(c).filter(|c| !c.is_ascii_alphanumeric() && !BLANKS.contains(c)))),
        }
    }
}

impl Blank {
    #[inline]
    pub fn is(self, c: char) -> bool {
        self.0 == Some(c)
    }

    /// The text of a board, with a usual blank in place of this one.
    #[inline]
    pub fn respell<'a>(self, text: impl Into<Cow<'a, [u8]>>) -> Cow<'a, [u8]> {
        let text = text.into();
        self.0
            .map(|blank| String::from_utf8_lossy(&text).replace(blank, "_").into_bytes())
            .map_or(text, Cow::Owned)
    }

    pub fn respell_str(self, text: &str) -> Cow<'_, str> {
        self.0.map_or(text.into(), |blank| text.replace(blank, "_").into())
    }
}

pub fn is_separator(c: char) -> bool {
    c.is_whitespace() || c.is_control() || ",;/|[](){}\"'`\\".contains(c)
}
