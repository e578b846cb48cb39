//! From bytes to *symbols*, the digits and blanks, and to what stands in the gaps between them.

use super::error::{Fault, ParseError, Stray};

/// The characters that may stand for the blank.
pub const BLANKS: &[char] = &['.', '0', 'x', 'X', '_', '*', '-'];

/// One less than the bits in a mask, as there is a gap after the last symbol too.
const MAX_SYMBOLS: usize = 63;
const MAX_DEPTH: usize = 8;

/// The symbol of a blank that is no digit. Any other symbol is its digit's value, so that
/// `symbol % BLANK` is always the cell.
pub(super) const BLANK: u8 = 16;

#[derive(Clone, Copy)]
enum Class {
    Symbol(u8),
    Space,
    Comma,
    Other,
}

const CLASSES: [Class; 256] = {
    let mut classes = [Class::Other; 256];
    let mut i = 0;
    while i < BLANKS.len() {
        classes[BLANKS[i] as usize] = Class::Symbol(BLANK);
        i += 1;
    }
    let mut digit = 0;
    while digit < 10 {
        classes[(b'0' + digit) as usize] = Class::Symbol(digit);
        digit += 1;
    }
    classes[b' ' as usize] = Class::Space;
    classes[b'\t' as usize] = Class::Space;
    classes[b',' as usize] = Class::Comma;
    classes
};

/// What the gaps hold. Bit `i` of each mask is the gap before symbol `i`, so that in `12/3.`
/// bit 2 is set in `any`, `separator`, `slash` and `row`.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Gaps {
    /// Anything at all: the end of a word.
    pub any: u64,
    /// A comma, semicolon or slash.
    pub separator: u64,
    /// More than one of those.
    pub doubled: u64,
    pub slash: u64,
    /// A mark that gives the board its shape: a slash, a semicolon or an inner bracket.
    pub row: u64,
    /// A break that must fit the shape but does not give it: a line end or an outer bracket.
    pub line: u64,
    pub opening: u64,
    pub closing: u64,
    /// Two brackets that face the same way.
    pub nested: u64,
    /// Gaps that lie wholly within a pair of brackets.
    pub enclosed: u64,
}

/// A bracket that is still open.
#[derive(Clone, Copy, Debug, Default)]
struct Bracket {
    closer: u8,
    /// As in `array(`: it says nothing about the board's form.
    is_wrapper: bool,
    /// The gap that it stands in.
    gap: u8,
}

/// Text that should hold a board or a pair, taken apart but not yet judged.
///
/// [`Board::parse`](crate::Board::parse) is enough for one board in one string. This is for readers
/// of files, which have bytes, and must see what a line holds before they know what to ask of it.
///
/// ```
/// # use tilebase::BoardText;
/// let mut text = BoardText::new(b"[[4 1 2]")?;
/// assert!(text.is_open());
/// text.push_line(b" [5 0 3]]")?;
/// assert_eq!(text.board(None)?.cells(), [4, 1, 2, 5, 0, 3]);
/// # Ok::<(), tilebase::ParseError>(())
/// ```
#[derive(Clone, Debug)]
pub struct BoardText {
    pub(super) symbols: [u8; MAX_SYMBOLS + 1],
    pub(super) len: usize,
    /// A bit for each symbol that is a blank or the digit 0.
    pub(super) zeros: u64,
    pub(super) gaps: Gaps,
    brackets: [Bracket; MAX_DEPTH],
    depth: usize,
}

impl BoardText {
    /// Takes `text` apart. It may have several lines.
    ///
    /// # Errors
    ///
    /// A character has no place in a board, a bracket or quote has no partner, or the text has far
    /// more cells than any pair.
    #[inline]
    pub fn new(text: &[u8]) -> Result<Self, ParseError> {
        let mut this = Self {
            symbols: [0; _],
            len: 0,
            zeros: 0,
            gaps: Gaps::default(),
            brackets: [Bracket::default(); _],
            depth: 0,
        };
        this.push(text)?;
        Ok(this)
    }

    /// Adds a line below the text so far.
    ///
    /// # Errors
    ///
    /// As for [`new`](Self::new).
    pub fn push_line(&mut self, line: &[u8]) -> Result<(), ParseError> {
        self.end_line();
        self.push(line)
    }

    /// Whether a bracket has yet to close.
    pub const fn is_open(&self) -> bool {
        self.depth > 0
    }

    fn push(&mut self, mut text: &[u8]) -> Result<(), ParseError> {
        let mut in_quotes = false;
        loop {
            text = self.push_plain(text)?;
            match text.first() {
                Some(&byte) => in_quotes ^= byte == b'"',
                None if in_quotes => return Err(Fault::OpenQuote.into()),
                None => return Ok(()),
            }
            text = &text[self.push_punctuation(text)?..];
        }
    }

    /// Takes symbols, spaces and commas, which most input is made of, and returns the rest.
    #[inline]
    fn push_plain<'a>(&mut self, mut text: &'a [u8]) -> Result<&'a [u8], ParseError> {
        // Copies that can stay in registers.
        let (mut len, mut zeros, mut any) = (self.len, self.zeros, self.gaps.any);
        let mut here = self.here();
        while let [byte, rest @ ..] = text {
            match CLASSES[usize::from(*byte)] {
                Class::Symbol(_) if len >= MAX_SYMBOLS => return Err(Fault::TooManyCells.into()),
                Class::Symbol(symbol) => {
                    self.symbols[len] = symbol;
                    zeros |= if symbol % BLANK == 0 { here } else { 0 };
                    (len, here) = (len + 1, here << 1);
                }
                Class::Space => any |= here,
                Class::Comma => {
                    any |= here;
                    self.gaps.separate(here);
                }
                Class::Other => break,
            }
            text = rest;
        }
        (self.len, self.zeros, self.gaps.any) = (len, zeros, any);
        Ok(text)
    }

    /// Takes the one piece of punctuation that `text` starts with, and returns its length.
    fn push_punctuation(&mut self, text: &[u8]) -> Result<usize, Fault> {
        let here = self.here();
        self.gaps.any |= here;
        match text[0] {
            mark @ (b'/' | b';') => {
                self.gaps.separate(here);
                self.gaps.row |= here;
                self.gaps.slash |= if mark == b'/' { here } else { 0 };
            }
            b'\n' | b'\r' => self.end_line(),
            b'"' | b'\'' => {}
            b'[' => self.open(b']', false)?,
            b'{' => self.open(b'}', false)?,
            b'(' => self.open(b')', false)?,
            closer @ (b']' | b'}' | b')') => self.close(closer)?,
            _ => return self.push_filler(text),
        }
        Ok(1)
    }

    /// Takes a Unicode space, or one of the words that NumPy prints around numbers.
    fn push_filler(&mut self, text: &[u8]) -> Result<usize, Fault> {
        let name =
            |text: &[u8]| text.iter().take_while(|b| b.is_ascii_alphanumeric() || b".=".contains(b)).count();
        let (word, rest) = text.split_at(name(text));
        let is_wrapper = word == b"array" || word.starts_with(b"np.int") || word.starts_with(b"np.uint");
        if is_wrapper && rest.starts_with(b"(") {
            self.open(b')', true)?;
            return Ok(word.len() + 1);
        }
        if word.starts_with(b"dtype=") && self.is_open() {
            return Ok(word.len());
        }
        let head = &text[..text.len().min(4)];
        match head.utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next()) {
            // A byte-order mark is left at each joint when files are concatenated.
            Some(c) if c.is_whitespace() || c == '\u{FEFF}' => Ok(c.len_utf8()),
            Some(c) => Err(Fault::Stray(Stray::Character(c))),
            None => Err(Fault::Stray(Stray::Byte(text[0]))),
        }
    }

    fn open(&mut self, closer: u8, is_wrapper: bool) -> Result<(), Fault> {
        let bracket = Bracket { closer, is_wrapper, gap: self.len as u8 };
        *self.brackets.get_mut(self.depth).ok_or(Fault::MisplacedBracket)? = bracket;
        self.depth += 1;
        if !is_wrapper {
            self.gaps.nested |= self.gaps.opening & self.here();
            self.gaps.opening |= self.here();
        }
        Ok(())
    }

    fn close(&mut self, closer: u8) -> Result<(), Fault> {
        let here = self.here();
        let (bracket, outer) = self.brackets[..self.depth].split_last().ok_or(Fault::UnmatchedBracket)?;
        if bracket.closer != closer {
            return Err(Fault::UnmatchedBracket);
        }
        if usize::from(bracket.gap) == self.len {
            return Err(Fault::MisplacedBracket);
        }
        self.depth -= 1;
        // A list may end in a comma.
        self.gaps.separator &= !here;
        self.gaps.enclosed |= here - (2 << bracket.gap);
        if !bracket.is_wrapper {
            self.gaps.nested |= self.gaps.closing & here;
            self.gaps.closing |= here;
            if outer.iter().all(|bracket| bracket.is_wrapper) {
                self.gaps.line |= here;
            } else {
                self.gaps.row |= here;
            }
        }
        Ok(())
    }

    fn end_line(&mut self) {
        let here = self.here();
        self.gaps.any |= here;
        self.gaps.line |= here;
        // A row may end in any number of empty fields.
        self.gaps.doubled &= !here;
    }

    /// The bit of the gap after the last symbol so far.
    const fn here(&self) -> u64 {
        1 << self.len
    }
}

impl Gaps {
    fn separate(&mut self, here: u64) {
        self.doubled |= self.separator & here;
        self.separator |= here;
    }
}
