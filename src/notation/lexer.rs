//! From bytes to *words*, the runs of tiles and blanks, and to what stands in the gaps between them.

use smallvec::SmallVec;

use super::error::{Flaw, ParseError, Stray};
use super::word::{BLANKS, Gap, PLACEHOLDER, Word, is_placeholder};

/// Enough for a pair of the largest boards, and to tell the size of a board that is well over the limit.
const MAX_WORDS: usize = u16::MAX as usize;
const MAX_SYMBOLS: usize = 6 * MAX_WORDS;
const MAX_DEPTH: usize = 8;

/// A bracket that is still open.
#[derive(Clone, Copy, Debug, Default)]
struct Bracket {
    closer: u8,
    /// As in `array(`: it says nothing about the board's form.
    is_wrapper: bool,
    words_before: u16,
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
/// assert!(text.board(None)?.cells().eq([4, 1, 2, 5, 0, 3]));
/// # Ok::<(), tilebase::ParseError>(())
/// ```
#[derive(Clone, Debug)]
pub struct BoardText {
    pub(super) symbols: SmallVec<[u8; 64]>,
    pub(super) words: SmallVec<[Word; 32]>,
    /// What stands after the last word.
    gap: Gap,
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
    pub fn new(text: &[u8]) -> Result<Self, ParseError> {
        let mut this = Self {
            symbols: SmallVec::new(),
            words: SmallVec::new(),
            gap: Gap::NONE,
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
        self.gap |= Gap::LINE;
        Ok(self.push(line)?)
    }

    /// Whether a bracket has yet to close.
    pub const fn is_open(&self) -> bool {
        self.depth > 0
    }

    fn push(&mut self, text: &[u8]) -> Result<(), Flaw> {
        let (mut rest, mut in_quotes) = (past_ruler(text), false);
        // The words that stood before the last bar of this line.
        let mut words_at_bar = None;
        while let Some(&byte) = rest.first() {
            let mut length = 1;
            match byte {
                b' ' | b'\t' | b'\'' | b'`' => {}
                b',' => self.separate(Gap::NONE)?,
                b';' => self.separate(Gap::ROW)?,
                b'/' => self.separate(Gap::ROW | Gap::SLASH)?,
                // Python prints bytes as `b'123'`. In `'b'` the quote closes, and no cell follows it.
                b'b' if matches!(rest, [_, b'\'', next, ..] if is_symbol(*next) || next.is_ascii_alphabetic()) =>
                    {}
                b'"' => in_quotes ^= true,
                b'[' => self.open(b']', false)?,
                b'{' => self.open(b'}', false)?,
                b'(' => self.open(b')', false)?,
                b']' | b'}' | b')' => self.close(byte)?,
                b'\n' | b'\r' => {
                    self.mark_padding();
                    (length, words_at_bar) = (rest.len() - past_ruler(&rest[1..]).len(), None);
                    self.gap |= Gap::LINE;
                }
                _ if is_symbol(byte) || byte.is_ascii_alphabetic() => length = self.push_word(rest)?,
                _ => {
                    let character = first_character(rest)?;
                    length = character.len_utf8();
                    if !is_bar(character) && !is_space(character) {
                        return Err(Flaw::Stray(Stray::Character(character)));
                    }
                    if is_bar(character) {
                        if words_at_bar == Some(self.words.len()) {
                            self.add_word(b"", Gap::FRAMED)?;
                        }
                        words_at_bar = Some(self.words.len());
                    }
                }
            }
            rest = &rest[length..];
        }
        self.mark_padding();
        if in_quotes { Err(Flaw::OpenQuote) } else { Ok(()) }
    }

    /// Takes the word that `text` starts with, and returns its length.
    fn push_word(&mut self, text: &[u8]) -> Result<usize, Flaw> {
        let length = text.iter().take_while(|&&byte| is_symbol(byte)).count();
        if text.get(length).is_some_and(u8::is_ascii_alphabetic) {
            return self.push_lettered_word(text);
        }
        if let [b'0'..=b'9', b'.', b'0', zeros @ ..] | [b'1'..=b'9', b'0'..=b'9', b'.', b'0', zeros @ ..] =
            &text[..length]
            && zeros.iter().all(|&byte| byte == b'0')
        {
            return Err(Flaw::Float);
        }
        self.add_word(&text[..length], Gap::NONE).map(|()| length)
    }

    /// Letters are a placeholder, symbols of their own, or what NumPy prints around numbers.
    fn push_lettered_word(&mut self, text: &[u8]) -> Result<usize, Flaw> {
        let is_within = |byte: &&u8| is_symbol(**byte) || byte.is_ascii_alphabetic();
        let (word, rest) = text.split_at(text.iter().take_while(is_within).count());
        let name = word.strip_prefix(b"np.");
        let is_wrapper = name.unwrap_or(word) == b"array"
            || name.is_some_and(|name| name.starts_with(b"int") || name.starts_with(b"uint"));
        match rest {
            [b'(', ..] if is_wrapper => return self.open(b')', true).map(|()| word.len() + 1),
            [b'=', kind @ ..] if word == b"dtype" && self.is_open() => {
                return Ok(word.len() + 1 + kind.iter().take_while(is_within).count());
            }
            _ if word.ends_with(b"e") && word.get(1) == Some(&b'.') && rest.starts_with(b"+") => {
                return Err(Flaw::Float);
            }
            _ => {}
        }
        let parts = word.split(|&byte| byte == b'-');
        let symbols = parts.map(|part| if is_placeholder(part) { &[PLACEHOLDER] } else { part });
        let symbols = symbols.collect::<Vec<_>>().join(&b'-');
        // `a` to `f` may be tiles, and one other letter the blank.
        let mut letters = symbols
            .iter()
            .filter(|&&byte| byte.is_ascii_alphabetic() && !byte.is_ascii_hexdigit() && !is_symbol(byte));
        if let (Some(&letter), Some(_)) = (letters.next(), letters.next()) {
            return Err(Flaw::Stray(Stray::Character(letter.into())));
        }
        self.add_word(&symbols, Gap::NONE).map(|()| word.len())
    }

    #[inline]
    fn add_word(&mut self, symbols: &[u8], kind: Gap) -> Result<(), Flaw> {
        let start = self.symbols.len();
        if start + symbols.len() > MAX_SYMBOLS || self.words.len() == MAX_WORDS {
            return Err(Flaw::TooManyCells);
        }
        // Most words are one symbol, which is not worth a call.
        match symbols {
            [symbol] => self.symbols.push(*symbol),
            _ => self.symbols.extend_from_slice(symbols),
        }
        self.words.push(Word { start: start as u32, length: symbols.len() as u32, gap: self.gap | kind });
        self.gap = if self.is_open() { Gap::ENCLOSED } else { Gap::NONE };
        Ok(())
    }

    /// Two separators in a row have an empty word between them.
    fn separate(&mut self, kind: Gap) -> Result<(), Flaw> {
        if self.gap.has(Gap::SEPARATOR) {
            self.add_word(b"", Gap::NONE)?;
        }
        self.gap |= Gap::SEPARATOR | kind;
        Ok(())
    }

    fn open(&mut self, closer: u8, is_wrapper: bool) -> Result<(), Flaw> {
        let bracket = Bracket { closer, is_wrapper, words_before: self.words.len() as u16 };
        *self.brackets.get_mut(self.depth).ok_or(Flaw::MisplacedBracket)? = bracket;
        self.depth += 1;
        if !is_wrapper {
            self.gap |= if self.gap.has(Gap::OPENING) { Gap::NESTED } else { Gap::OPENING };
        }
        Ok(())
    }

    fn close(&mut self, closer: u8) -> Result<(), Flaw> {
        let (bracket, outer) = self.brackets[..self.depth].split_last().ok_or(Flaw::UnmatchedBracket)?;
        if bracket.closer != closer {
            return Err(Flaw::UnmatchedBracket);
        }
        if usize::from(bracket.words_before) == self.words.len() {
            return Err(Flaw::MisplacedBracket);
        }
        self.depth -= 1;
        // A list may end in a comma.
        self.gap =
            self.gap.without(if outer.is_empty() { Gap::SEPARATOR | Gap::ENCLOSED } else { Gap::SEPARATOR });
        if !bracket.is_wrapper {
            self.gap |= if self.gap.has(Gap::CLOSING) { Gap::NESTED } else { Gap::CLOSING };
            self.gap |= if outer.iter().all(|bracket| bracket.is_wrapper) { Gap::LINE } else { Gap::ROW };
        }
        Ok(())
    }

    /// At the end of a row, which a spreadsheet fills with any number of empty fields.
    fn mark_padding(&mut self) {
        let words = self.words.iter_mut().rev();
        for word in words.take_while(|word| word.is_empty() && !word.gap.has(Gap::FRAMED)) {
            word.gap |= Gap::PADDING;
        }
    }
}

/// `text` from the end of its first line, if that is only a ruler or a code fence, and else all of it.
fn past_ruler(text: &[u8]) -> &[u8] {
    if text.iter().take(3).any(u8::is_ascii_digit) {
        return text;
    }
    let (line, rest) = text.split_at(text.iter().take_while(|byte| !b"\r\n".contains(byte)).count());
    if is_ruler(line) { rest } else { text }
}

/// Whether a line has three marks or more and nothing else, or no more than a frame.
fn is_ruler(line: &[u8]) -> bool {
    if let Some(language) = line.trim_ascii().strip_prefix(b"```") {
        return language.iter().all(|&byte| byte == b'`' || byte.is_ascii_alphabetic());
    }
    let Ok(line) = str::from_utf8(line) else { return false };
    let marks = || line.chars().filter(|&c| !is_space(c) && !",;\"".contains(c));
    // Question marks stand in for something, and brackets belong to a board.
    let is_mark = |c: char| !c.is_alphanumeric() && !c.is_control() && !"?[]{}()\u{FFFD}".contains(c);
    // The commas and quotes of a bare line may belong to the lines around it.
    let is_frame = || marks().all(is_bar) && !line.contains('"');
    marks().all(is_mark) && (marks().count() >= 3 || is_frame())
}

fn first_character(text: &[u8]) -> Result<char, Flaw> {
    let first = text[..text.len().min(4)].utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next());
    first.ok_or(Flaw::Stray(Stray::Byte(text[0])))
}

/// A byte-order mark is left at each joint when files are concatenated.
fn is_space(c: char) -> bool {
    c.is_whitespace() || c == '\u{FEFF}'
}

/// Whether a byte may stand in a word of any board.
fn is_symbol(byte: u8) -> bool {
    byte.is_ascii_digit() || BLANKS.contains(&byte.into())
}

fn is_bar(c: char) -> bool {
    "|│┃║┆┇┊┋╎╏¦".contains(c)
}
