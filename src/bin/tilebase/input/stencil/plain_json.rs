//! The end of the commonest JSON values, found without the parser: strings of printable ASCII with only the
//! usual escapes, whole numbers, and lists of those.

/// Lists of rows are as deep as a board goes.
const MOST_DEPTH: usize = 2;

/// What follows the value that `text` begins with, if it is such a value and on one line.
#[inline]
pub fn past_plain_value(text: &[u8]) -> Option<&[u8]> {
    past_value(text, MOST_DEPTH)
}

#[inline(always)]
fn past_value(text: &[u8], depth: usize) -> Option<&[u8]> {
    match text {
        [b'"', rest @ ..] => past_string(rest),
        [b'0', rest @ ..] => Some(rest),
        [b'1'..=b'9', rest @ ..] => {
            Some(&rest[rest.iter().take_while(|byte| byte.is_ascii_digit()).count()..])
        }
        [b'[', rest @ ..] if depth > 0 => past_list(rest, depth - 1),
        _ => None,
    }
}

fn past_list(mut rest: &[u8], depth: usize) -> Option<&[u8]> {
    loop {
        rest = match rest {
            [b'0'..=b'9', b',', b' ', after @ ..] => after,
            _ => match past_value(rest, depth)? {
                [b',', after @ ..] => past_space(after),
                after => return after.strip_prefix(b"]"),
            },
        };
    }
}

/// Past the closing quote, found eight bytes at a time.
#[inline(always)]
fn past_string(mut rest: &[u8]) -> Option<&[u8]> {
    const ONES: u64 = u64::MAX / 0xFF;
    // The top bit of the first byte that is less than `limit` is set, and none before it.
    let below = |word: u64, limit: u8| word.wrapping_sub(ONES * u64::from(limit)) & !word;
    loop {
        let word = u64::from_le_bytes(*rest.first_chunk()?);
        let is = |byte: u8| below(word ^ (ONES * u64::from(byte)), 1);
        match (is(b'"') | is(b'\\') | below(word, b' ') | word) & ONES << 7 {
            0 => rest = &rest[8..],
            ends => match &rest[ends.trailing_zeros() as usize / 8..] {
                [b'\\', b'n' | b't' | b'"' | b'\\', after @ ..] => rest = after,
                end => return end.strip_prefix(b"\""),
            },
        }
    }
}

#[inline(always)]
fn past_space(text: &[u8]) -> &[u8] {
    text.strip_prefix(b" ").unwrap_or(text)
}
