//! What the lexer makes of text.

use std::ops::{BitOr, BitOrAssign};

/// The characters that may stand for the blank.
pub const BLANKS: &[char] = &['.', '0', 'x', 'X', '_', '*', '-'];

/// What programs write where a value is missing.
const PLACEHOLDERS: [&str; 8] = ["blank", "gap", "na", "nan", "nil", "none", "null", "undefined"];
/// The one symbol that stands for any of them.
pub(super) const PLACEHOLDER: u8 = b'?';

pub(super) fn is_placeholder(word: &[u8]) -> bool {
    PLACEHOLDERS.iter().any(|placeholder| word.eq_ignore_ascii_case(placeholder.as_bytes()))
}

/// A run of symbols: a cell, a row or a board. It is empty between two commas or bars.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Word {
    pub start: u32,
    pub length: u32,
    /// What stands before it.
    pub gap: Gap,
}

impl Word {
    pub const fn len(self) -> usize {
        self.length as usize
    }

    pub const fn is_empty(self) -> bool {
        self.length == 0
    }

    pub const fn end(self) -> usize {
        self.start as usize + self.len()
    }
}

/// A set of the things that may stand between two words.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Gap(u16);

impl Gap {
    pub const NONE: Self = Self(0);
    /// A comma, semicolon or slash.
    pub const SEPARATOR: Self = Self(1);
    pub const SLASH: Self = Self(1 << 1);
    /// A mark that gives the board its shape: a slash, a semicolon or an inner bracket.
    pub const ROW: Self = Self(1 << 2);
    /// A break that must fit the shape but does not give it: a line end or an outer bracket.
    pub const LINE: Self = Self(1 << 3);
    pub const OPENING: Self = Self(1 << 4);
    pub const CLOSING: Self = Self(1 << 5);
    /// Two brackets that face the same way.
    pub const NESTED: Self = Self(1 << 6);
    /// The gap lies wholly within a pair of brackets.
    pub const ENCLOSED: Self = Self(1 << 7);
    /// The word is empty between two bars, and so is surely a cell.
    pub const FRAMED: Self = Self(1 << 8);
    /// The word is empty at the end of a line, and so is probably no cell.
    pub const PADDING: Self = Self(1 << 9);

    /// Whether this holds any of `kinds`.
    pub const fn has(self, kinds: Self) -> bool {
        self.0 & kinds.0 != 0
    }

    pub const fn without(self, kinds: Self) -> Self {
        Self(self.0 & !kinds.0)
    }
}

impl BitOr for Gap {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Gap {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}
