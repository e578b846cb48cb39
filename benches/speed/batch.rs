//! `batch` on a file in the page cache, beside `wc -l` on the same file.

use std::fs::File;
use std::io::{self, BufWriter, Write};

use crate::common::bytes;
use tempfile::NamedTempFile;
use tilebase::{Board, Shape, Style, Table};

use crate::measure::{Goal, command, finish, race, race_commands, report, tilebase};
use crate::peers::random_pairs;

const SHAPE: Shape = Shape::EIGHT_PUZZLE;
const COMPACT_RECORDS: usize = 10_000_000;
const RECORDS: usize = 3_000_000;

/// A file of random records, and the answers to it by the plain lookup.
struct Sample {
    name: &'static str,
    file: NamedTempFile,
    answers: String,
}

type Spell = fn(&mut BufWriter<&File>, &Board, &Board) -> io::Result<()>;

impl Sample {
    fn new(
        name: &'static str,
        suffix: &str,
        records: usize,
        heading: &str,
        target: Option<Board>,
        spell: Spell,
    ) -> Self {
        let (table, file) = (Table::embedded(SHAPE).unwrap(), NamedTempFile::with_suffix(suffix).unwrap());
        let (mut out, mut answers) = (BufWriter::with_capacity(1 << 20, file.as_file()), String::new());
        out.write_all(heading.as_bytes()).unwrap();
        for (start, own) in random_pairs(SHAPE).take(records) {
            spell(&mut out, &start, &own).unwrap();
            answers += &format!(
                "{}\n",
                table.distance(&start, target.as_ref().unwrap_or(&own)).unwrap().map_or(-1, i16::from)
            );
        }
        // Or writing it back would compete with the runs.
        out.into_inner().unwrap().sync_all().unwrap();
        Self { name, file, answers }
    }

    fn measure(&self, setting: &str, flags: &[&str], rounds: usize, goal: Goal) {
        let path = self.file.path().to_str().unwrap();
        let mut ours = tilebase(&[&["batch", "--pairs", path], flags].concat());
        // In every format, a line's last number is its distance.
        let output = String::from_utf8(ours.output().unwrap().stdout).unwrap();
        let distances =
            output.lines().filter_map(|line| line.trim_end_matches('}').rsplit([',', ':']).next());
        assert!(
            distances.filter(|&last| last != "distance").eq(self.answers.lines()),
            "{ours:?} answers wrongly"
        );
        let times = race(rounds, || finish(&mut ours), || finish(&mut command("wc", &["-l", path])));
        report(&format!("`batch`, {}, {setting}", self.name), "`wc -l`", times, goal);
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
        let sample = Sample::new(name, ".txt", COMPACT_RECORDS, heading, None, spell);
        sample.measure("2 threads", &["--threads", "2"], 21, Goal::AtMost(1.2));
        sample.measure("1 thread", &["--threads", "1"], 11, Goal::AtMost(2.5));
        sample.measure(
            "1 thread, portable",
            &["--threads", "1", "--kernel", "portable"],
            11,
            Goal::AtMost(5.0),
        );
    }

    let pairs = Sample::new("", ".txt", COMPACT_RECORDS, "", None, layouts[0].2);
    let singles = Sample::new("", ".txt", COMPACT_RECORDS, "", Some(Board::snail(SHAPE)), |out, start, _| {
        writeln!(out, "{start}")
    });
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
    let lists: Spell = |out, start, target| {
        let [id, _] = noise(start, target);
        writeln!(out, r#"{{"id": {id}, "start": {:?}, "target": {:?}}}"#, bytes(start), bytes(target))
    };
    let tuples: Spell = |out, start, target| {
        let [start, target] =
            [start, target].map(|board| format!("{board:?}").replace('[', "(").replace(']', ")"));
        writeln!(out, r#""{start}","{target}""#)
    };
    let prompts: Spell = |out, start, target| {
        let prompt = "Slide the tiles, one at a time, until the board is the target.\\n".repeat(5);
        writeln!(out, r#"{{"prompt": "{prompt}", "start": "{start}", "target": "{target}"}}"#)
    };
    let slashed: Spell = |out, start, target| {
        writeln!(out, "{} {}", start.display(Style::Slash, '.'), target.display(Style::Slash, '.'))
    };
    let numbered: Spell = |out, start, target| {
        let [id, _] = noise(start, target);
        writeln!(out, "{id},{},{}", start.display(Style::Slash, '.'), target.display(Style::Slash, '.'))
    };
    let scored: Spell = |out, start, target| {
        let [id, score] = noise(start, target);
        let ([start, target], score) =
            ([start, target].map(|board| board.display(Style::Slash, '.')), f64::from(score) / 3e6);
        let is_hard = score > 0.5;
        writeln!(
            out,
            r#"{{"id": {id}, "start": "{start}", "target": "{target}", "score": {score}, "hard": {is_hard}}}"#
        )
    };
    let pandas: Spell = |out, start, target| {
        let [id, _] = noise(start, target);
        let [start, target] =
            [start, target].map(|board| board.display(Style::Slash, '.').to_string().replace('/', "\\/"));
        writeln!(out, r#"{{"id":{id},"start":"{start}","target":"{target}"}}"#)
    };
    // Polars quotes only what needs it.
    let wide: Spell = |out, start, target| {
        let [id, score] = noise(start, target);
        let note = ["easy", r#""hard, very""#, r#""say ""hi""""#, r#""""#, "José"][score as usize % 5];
        let [start, target] = [start, target].map(|board| board.display(Style::Slash, '.'));
        write!(out, "{id},{start},{target},{},{},{note}\r\n", f64::from(score) / -3e6, score % 2 == 0)
    };
    let sample = |name, suffix, heading, spell| Sample::new(name, suffix, RECORDS, heading, None, spell);
    sample("space-separated", ".txt", "", spaced).measure(
        "1 thread",
        &["--threads", "1"],
        7,
        Goal::AtMost(20.0),
    );
    for (name, suffix, heading, spell, most, kept) in [
        ("text with slashes", ".txt", "", slashed, Some(8.0), None),
        ("CSV", ".csv", "start,target\n", csv, Some(7.0), Some(("start", 14.0))),
        ("CSV with an id", ".csv", "id,start,target\n", numbered, Some(7.0), Some(("id", 12.0))),
        (
            "CSV with an id, a fraction, a boolean and a note",
            ".csv",
            "id,start,target,score,hard,note\r\n",
            wide,
            Some(7.0),
            None,
        ),
        ("CSV of quoted tuples", ".csv", "start,target\n", tuples, None, None),
        ("JSON Lines", ".jsonl", "", json, Some(11.0), Some(("start", 22.0))),
        ("JSON Lines of an id and two lists", ".jsonl", "", lists, Some(25.0), Some(("id", 50.0))),
        (
            "JSON Lines with an id, a fraction and a boolean",
            ".jsonl",
            "",
            scored,
            Some(7.0),
            Some(("id", 18.0)),
        ),
        ("JSON Lines as pandas writes them", ".jsonl", "", pandas, Some(7.0), None),
        ("JSON Lines with a long prompt", ".jsonl", "", prompts, None, None),
    ] {
        let sample = sample(name, suffix, heading, spell);
        sample.measure("2 threads", &["--threads", "2"], 7, most.map_or(Goal::None, Goal::AtMost));
        if let Some((kept, most)) = kept {
            let flags = ["--threads", "2", "--keep", kept, "--format", &suffix[1..]];
            sample.measure(&format!("written back with `--keep {kept}`"), &flags, 5, Goal::AtMost(most));
        }
    }
}

/// Two numbers under three million, for the other fields of a record.
fn noise(start: &Board, target: &Board) -> [u32; 2] {
    [start, target].map(|board| u32::from_le_bytes(bytes(board)[..4].try_into().unwrap()) % 3_000_000)
}
