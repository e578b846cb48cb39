//! Distances as lines of text.

/// The answers whose lines are checked for equal length at once.
const GROUP: usize = 16;

/// For each answer as a byte: its line, padded, and in the last place the line's length.
static LINES: [[u8; 8]; 256] = {
    let mut lines = [*b"-1\n\0\0\0\0\x03"; 256];
    let mut distance = 0;
    while distance <= i8::MAX as u8 {
        let (tens, ones) = (b'0' + distance / 10 % 10, b'0' + distance % 10);
        lines[distance as usize] = match distance {
            0..10 => [ones, b'\n', 0, 0, 0, 0, 0, 2],
            10..100 => [tens, ones, b'\n', 0, 0, 0, 0, 3],
            _ => [b'1', tens, ones, b'\n', 0, 0, 0, 4],
        };
        distance += 1;
    }
    lines
};

/// Appends a line for each answer.
pub fn append(answers: &[i8], text: &mut Vec<u8>) {
    let mut end = text.len();
    text.resize(end + 4 * answers.len(), 0);
    let (groups, rest) = answers.as_chunks::<GROUP>();
    for group in groups {
        // Nearly every line has three bytes, and then no write waits for the length of the last.
        if group.iter().fold(true, |all, answer| all & matches!(answer, -1 | 10..100)) {
            let room = &mut text[end..][..3 * GROUP + 1];
            for (index, &answer) in group.iter().enumerate() {
                write_line(answer, &mut room[3 * index..]);
            }
            end += 3 * GROUP;
        } else {
            group.iter().for_each(|&answer| end += write_line(answer, &mut text[end..]));
        }
    }
    rest.iter().for_each(|&answer| end += write_line(answer, &mut text[end..]));
    text.truncate(end);
}

/// Writes four bytes, and returns how many of them are the line.
#[inline]
fn write_line(answer: i8, room: &mut [u8]) -> usize {
    let line = &LINES[usize::from(answer as u8)];
    room[..4].copy_from_slice(&line[..4]);
    line[7].into()
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_answer_is_written_as_format_writes_it() {
        let answers: Vec<i8> = (-1..=i8::MAX).chain([i8::MAX; 200]).collect();
        let mut text = Vec::new();
        super::append(&answers, &mut text);
        assert_eq!(text, answers.iter().map(|answer| format!("{answer}\n")).collect::<String>().as_bytes());
    }
}
