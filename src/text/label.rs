//! A label, such as `Start:` or `goal_state =`, which says which board follows.

use super::names::{Name, Role};

#[derive(Clone, Copy)]
pub struct Label {
    pub role: Role,
    /// Its bytes, with the punctuation after it.
    pub length: usize,
    /// Whether a colon or an equals sign leaves no doubt that it is a label.
    pub is_marked: bool,
}

impl Label {
    /// The label that `line` begins with.
    pub fn read(line: &[u8]) -> Option<Self> {
        let start = past(line, 0, |byte| b" \t*".contains(&byte));
        line.get(start).filter(|byte| byte.is_ascii_alphabetic())?;
        let word = |from: usize| past(line, from, |byte| byte.is_ascii_alphabetic() || b"_-".contains(&byte));
        let first = word(start);
        [word(past(line, first, |byte| byte == b' ')), first].into_iter().find_map(|end| {
            let name = Name::read(&line[start..end]).filter(|name| name.role != Role::Moves)?;
            let punctuation = |from: usize| past(line, from, |byte| b" \t:=,;".contains(&byte));
            let mut length = punctuation(end);
            // Bold, in Markdown.
            if line[length..].starts_with(b"**") && line[..start].ends_with(b"**") {
                length = punctuation(length + 2);
            }
            let is_marked = line[end..length].iter().any(|byte| b":=".contains(byte));
            let is_whole = line[..length].last() == Some(&b' ') || length > end || end == line.len();
            is_whole.then_some(Self { role: name.role, length, is_marked })
        })
    }

    /// Where another label follows this one's board on its `line`.
    pub fn next_on(&self, line: &[u8]) -> Option<usize> {
        let first_tile = self.length + line[self.length..].iter().position(u8::is_ascii_digit)?;
        let starts_word = |at: usize| line[at].is_ascii_alphabetic() && b" \t,;".contains(&line[at - 1]);
        (first_tile..line.len())
            .find(|&at| starts_word(at) && Self::read(&line[at..]).is_some_and(|next| next.is_marked))
    }
}

fn past(line: &[u8], from: usize, is_skipped: impl Fn(u8) -> bool) -> usize {
    from + line[from..].iter().take_while(|&&byte| is_skipped(byte)).count()
}
