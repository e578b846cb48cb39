//! Distances as lines of text, without a branch.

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
    // An index of one byte cannot leave this buffer, so the loop has no bounds check.
    let mut buffer = [0; 256 + 4];
    for group in answers.chunks(63) {
        let mut end = 0u8;
        for &answer in group {
            let line = &LINES[usize::from(answer as u8)];
            buffer[end.into()..][..4].copy_from_slice(&line[..4]);
            end += line[7];
        }
        text.extend_from_slice(&buffer[..end.into()]);
    }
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
