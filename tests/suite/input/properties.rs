//! What holds for any file: damage stays where it is, and the way that bytes arrive does not matter.

use std::io::Write;
use std::time::Duration;

use super::{Run, run_on_bytes};
use crate::common::{Random, Running, plain_search, program};

const RECORDS: usize = 5;

/// Options, the top of the file, and a record. `S` and `T` are the boards, in the spelling given
/// by what parts their cells and their rows.
const FORMATS: [(&str, &str, &str, [&str; 2]); 10] = [
    ("", "", "S T\n", ["", ""]),
    ("--pairs", "Cases\n", "S\nT\n", [" ", " "]),
    ("--pairs", "", "S\n\nT\n\n", [" ", "\n"]),
    ("", "", "Goal: T\nStart: S\n", [",", ","]),
    ("--target T", "", "[S]\r\n", [", ", ", "]),
    ("--target T --skip-headings", "", "Case\n|S|\n\n", ["|", "|\n|"]),
    ("--target T --start-field 2", "", "7 S 12\n", [",", ","]),
    ("--input-format csv", "start,target,note\n", "S,T,\"a, b\"\n", [" ", "/"]),
    ("--input-format csv", "", "S;T\n", ["", ""]),
    ("--input-format json", "", "{\"start\":[[S]],\"goal\":[[T]]}\n", [",", "],["]),
];

/// A good file, as its records, with the answers of a plain search.
struct Sample {
    args: String,
    top: &'static str,
    records: Vec<Vec<u8>>,
    answers: Vec<String>,
}

fn samples(random: &mut Random) -> Vec<Sample> {
    let mut samples = Vec::new();
    for (rows, cols) in [(2, 2), (2, 3), (4, 2), (3, 3)] {
        let target = random.cells(rows * cols);
        let distances = plain_search(rows, cols, &target);
        for (options, top, record, [after_cell, after_row]) in FORMATS {
            let spell = |cells: &[u8], after_cell: &str, after_row: &str| {
                let row = |row: &[u8]| row.iter().map(u8::to_string).collect::<Vec<_>>().join(after_cell);
                cells.chunks(cols).map(row).collect::<Vec<_>>().join(after_row)
            };
            let starts: Vec<_> = (0..RECORDS).map(|_| random.cells(rows * cols)).collect();
            let record = |start: &Vec<u8>| {
                let text =
                    record.replace('T', &spell(&target, after_cell, after_row)).replace("Start", "start");
                text.replace('S', &spell(start, after_cell, after_row)).into_bytes()
            };
            let options = options.replace('T', &spell(&target, "", ""));
            samples.push(Sample {
                args: format!("batch --keep-going --quiet --size {rows}x{cols} {options}"),
                top,
                records: starts.iter().map(record).collect(),
                answers: starts
                    .iter()
                    .map(|start| distances.get(start).map_or(-1, |&d| d.into()).to_string())
                    .collect(),
            });
        }
    }
    samples
}

impl Sample {
    fn text(&self) -> Vec<u8> {
        [self.top.as_bytes(), &self.records.concat()].concat()
    }

    /// The file with a byte of one record lost, changed or added, and that record's index.
    fn damaged(&self, random: &mut Random) -> (Vec<u8>, usize) {
        let (mut records, index) = (self.records.clone(), random.below(RECORDS));
        let record = &mut records[index];
        let marks = b"0159.x?a ,;\"[]{}|\xFF";
        let (place, byte) = (random.below(record.trim_ascii_end().len()), marks[random.below(marks.len())]);
        match random.below(3) {
            0 => _ = record.remove(place),
            1 => record[place] = byte,
            _ => record.insert(place, byte),
        }
        ([self.top.as_bytes(), &records.concat()].concat(), index)
    }
}

#[test]
fn damage_to_one_record_moves_no_other_answer() {
    let (mut random, mut read_on) = (Random(9), 0);
    for sample in samples(&mut random) {
        run_on_bytes(&sample.args, &sample.text()).gives(&sample.answers.join(" "));
        for _ in 0..15 {
            let (text, damaged) = sample.damaged(&mut random);
            let Run { answers, status, description, .. } = run_on_bytes(&sample.args, &text);
            let answers: Vec<&str> = answers.split_whitespace().collect();
            assert!(
                status == Some(2) && answers.len() <= RECORDS || answers.len() == RECORDS,
                "{description}"
            );
            for (index, (&answer, expected)) in answers.iter().zip(&sample.answers).enumerate() {
                assert!(
                    answer == expected || index == damaged && answer == "error",
                    "{index}: {description}"
                );
            }
            read_on += usize::from(answers.len() == RECORDS && answers[damaged] == "error");
        }
    }
    assert!(read_on > 200, "only {read_on} damaged records cost one answer");
}

#[test]
fn the_same_bytes_in_any_pieces_give_the_same_output() {
    let mut random = Random(10);
    for sample in samples(&mut random) {
        for text in [sample.text(), sample.damaged(&mut random).0, sample.damaged(&mut random).0] {
            let mut child = Running::piped(program().args(sample.args.split_whitespace()));
            let (mut input, mut rest) = (child.stdin.take().unwrap(), &text[..]);
            // The program may stop before the end.
            while let Some(piece) = rest.split_off(..rest.len().min(1 + random.below(16)))
                && !piece.is_empty()
                && input.write_all(piece).is_ok()
            {
                std::thread::sleep(Duration::from_micros(500));
            }
            drop(input);
            let (pieces, whole) = (child.finish(), run_on_bytes(&sample.args, &text));
            let answers = String::from_utf8(pieces.stdout).unwrap().lines().collect::<Vec<_>>().join(" ");
            let pieces = (answers, String::from_utf8(pieces.stderr).unwrap(), pieces.status.code());
            assert_eq!(pieces, (whole.answers, whole.stderr, whole.status), "{}", whole.description);
        }
    }
}
