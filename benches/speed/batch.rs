//! `batch` on a file in the page cache, beside `wc -l` on the same file.

use std::fs::File;
use std::io::{self, BufWriter, Write};

use tempfile::NamedTempFile;
use tilebase::{Board, Shape, Style, Table};

use crate::measure::{Goal, command, race_commands, report, tilebase};
use crate::peers::random_pairs;

const SHAPE: Shape = Shape::EIGHT_PUZZLE;
const RECORDS: usize = 10_000_000;

/// A file of random records, and the answers to it by the plain lookup.
struct Sample {
    name: &'static str,
    file: NamedTempFile,
    answers: String,
}

type Spell = fn(&mut BufWriter<&File>, Board, Board) -> io::Result<()>;

impl Sample {
    fn new(name: &'static str, suffix: &str, heading: &str, target: Option<Board>, spell: Spell) -> Self {
        let (table, file) = (Table::embedded(SHAPE).unwrap(), NamedTempFile::with_suffix(suffix).unwrap());
        let (mut out, mut answers) = (BufWriter::with_capacity(1 << 20, file.as_file()), String::new());
        out.write_all(heading.as_bytes()).unwrap();
        for (start, own) in random_pairs(SHAPE).take(RECORDS) {
            spell(&mut out, start, own).unwrap();
            answers += &format!(
                "{}\n",
                table.distance(&start, &target.unwrap_or(own)).unwrap().map_or(-1, i16::from)
            );
        }
        // Or writing it back would compete with the runs.
        out.into_inner().unwrap().sync_all().unwrap();
        Self { name, file, answers }
    }

    fn measure(&self, setting: &str, flags: &[&str], rounds: usize, most: f64) {
        let path = self.file.path().to_str().unwrap();
        let ours = tilebase(&[&["batch", path], flags].concat());
        let times = race_commands(rounds, ours, &self.answers, command("wc", &["-l", path]));
        report(&format!("`batch`, {}, {setting}", self.name), "`wc -l`", times, Goal::AtMost(most));
    }
}

pub fn compact() {
    let layouts: [(&str, &str, Spell); 3] = [
        ("one-line pairs", "", |out, start, target| writeln!(out, "{start} {target}")),
        ("two-line pairs, CRLF, blank `X`", "", |out, start, target| {
            write!(
                out,
                "{}\r\n{}\r\n",
                start.display(Style::Compact, 'X'),
                target.display(Style::Compact, 'X')
            )
        }),
        ("below a comment and a count", "# pairs\n10000000\n", |out, start, target| {
            writeln!(out, "{start}\n{target}")
        }),
    ];
    for (name, heading, spell) in layouts {
        let sample = Sample::new(name, ".txt", heading, None, spell);
        sample.measure("2 threads", &["--threads", "2"], 21, 1.4);
        sample.measure("1 thread", &["--threads", "1"], 21, 2.5);
        sample.measure("1 thread, portable", &["--threads", "1", "--kernel", "portable"], 21, 5.0);
    }

    let pairs = Sample::new("", ".txt", "", None, layouts[0].2);
    let singles =
        Sample::new("", ".txt", "", Some(Board::snail(SHAPE)), |out, start, _| writeln!(out, "{start}"));
    let batch = |sample: &Sample, flags: &[&str]| {
        tilebase(&[&["batch", "--threads", "1", sample.file.path().to_str().unwrap()], flags].concat())
    };
    let times =
        race_commands(21, batch(&singles, &["--target", "snail"]), &singles.answers, batch(&pairs, &[]));
    report("`batch`, single boards, 1 thread", "as many pairs", times, Goal::AtMost(1.0));
}

pub fn formats() {
    let spaced: Spell = |out, start, target| {
        writeln!(out, "{} {}", start.display(Style::Spaced, '0'), target.display(Style::Spaced, '0'))
    };
    let csv: Spell = |out, start, target| {
        writeln!(out, "{},{}", start.display(Style::Slash, '.'), target.display(Style::Slash, '.'))
    };
    let json: Spell = |out, start, target| {
        let [start, target] = [start, target].map(|board| board.display(Style::Slash, '.'));
        writeln!(out, r#"{{"start":"{start}","target":"{target}"}}"#)
    };
    Sample::new("space-separated", ".txt", "", None, spaced).measure("1 thread", &[], 5, 20.0);
    Sample::new("CSV", ".csv", "start,target\n", None, csv).measure("1 thread", &[], 5, 60.0);
    Sample::new("JSON Lines", ".jsonl", "", None, json).measure("1 thread", &[], 5, 60.0);
}
