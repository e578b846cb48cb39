//! The fast paths change nothing but the speed: on files in many layouts, whole and damaged, the program says
//! the same with them as without.

use std::collections::HashMap;
use std::fs;

use tempfile::TempDir;
use tilebase::{Generator, Shape};

use crate::common::{Random, counts, tilebase};

/// The format, its options, the top of the file, and the forms that its records take at random.
/// `S` and `T` are the boards, `#` an id, `?` any value, and `M` some moves.
type Layout = (&'static str, &'static str, &'static str, &'static [&'static str]);

const LAYOUTS: [Layout; 27] = [
    ("text", "", "", &["S T\n"]),
    ("text", "--pairs", "Cases\n", &["S\nT\n"]),
    ("text", "", "COUNT\n", &["S\tT\n\n"]),
    ("text", "", "", &["\"S\", \"T\"\n", " S\tT \n"]),
    ("text", "--target snail", "# boards\n", &["S\n"]),
    ("text", "--start-field 2 --target-field 3 --moves-field 5", "COUNT\n", &["# S T ? M\n"]),
    ("text", "--start-field 3 --target-field 1", "", &["T\t?  S #\n", " T ? S #\n"]),
    ("csv", "", "", &["\"S\"\t\"T\"\n"]),
    ("csv", "", "start,target\n", &["\"S\",\"T\"\n"]),
    ("csv", "", "goal\tstart\n", &["T\tS\n"]),
    ("csv", "", "id,start,note,goal,moves\n", &["#,\"S\",?,\"T\",M\n"]),
    ("csv", "", "Week 3;;\nnote;moves;init;target;id\n", &["?;M;\"S\";\"T\";#\n\n", "?;M; \"S\" ;\"T\"\n"]),
    ("csv", "", "id\tboard_state\tgoal\tnote\n", &["#\tS\tsnail\t?\n", "#\tS\tT\t?\t\t\n"]),
    ("csv", "--target blank-first --start-field start", "id,start,goal\n", &["#,\"S\",?\n"]),
    ("csv", "--target snail", "id,start,goal\n", &["#,\"S\",snail\n"]),
    ("csv", "--start-field 2- --target standard", "", &["#,S\n"]),
    ("csv", "--start-field q --target-field 1", "a,id,q\n", &["\"T\",#,\"S\"\n"]),
    ("json", "", "", &["{\"start\":S,\"goal\":T}\n"]),
    ("json", "", "", &["{\"id\": #, \"start\": S, \"note\": ?, \"goal\": T, \"moves\": M}\n"]),
    (
        "json",
        "",
        "",
        &[
            "{\"id\":#,\"goal\":T,\"moves\":M,\"init\":S}\n",
            "{\"state\":?,\"start\":S,\"goal\":\"snail\"}\n\n",
        ],
    ),
    ("json", "", "", &["{\"id\":#,\"start_state\":S,\"goal\":T,\"goal_state\":?,\"puzzle_state\":0}\n"]),
    (
        "json",
        "",
        "[\n{\"id\":0,\"start\":\"1 2/3 0\",\"goal\":\"snail\"}",
        &[",\n  {\"id\": #, \"start\": S,\n\"goal\": T}"],
    ),
    ("json", "--target snail --start-field start", "", &["{\"id\":#,\"start\":S,\"goal\":?} \n"]),
    ("json", "--start-field meta.q", "", &["{\"id\":#,\"meta\":{\"n\":?,\"q\":S},\"goal\":T,\"moves\":M}\n"]),
    ("json", "--start-field 2 --target-field 3 --moves-field 4", "", &["[#, S, T, M, ?]\n"]),
    ("json", "--start-field 2 --target standard", "", &["[?,S]\n"]),
    ("json", "", "", &["{\"id\":#,\"start\":S,\"goal\":T,\"meta\":{\"n\":?}}\n"]),
];

/// What stands before a board, between its cells, between its rows, and after it.
const SPELLINGS: [[&str; 4]; 8] = [
    ["", "", "", ""],
    ["", "", "/", ""],
    ["", ",", ",", ""],
    ["(", ",", ",", ")"],
    ["", " ", "/", ""],
    ["", " ", " ", ""],
    ["[", ", ", ", ", "]"],
    ["[[", ",", "],[", "]]"],
];

/// The ordinary values of each format, and then some that only the grammar may judge.
fn values(format: &str) -> [&'static [&'static str]; 2] {
    match format {
        "text" => [&["7", "-0.25", "True", "José", "a,b", "=1+1"], &["a#b", "a\u{A0}b", "two words", ""]],
        "csv" => [
            &[
                "",
                "-1.5e3",
                " True ",
                "5\" disk",
                "José",
                "=1+1",
                "\"\"",
                "\"a,;\tb\"",
                " \"say \"\"hi\"\"\"",
            ],
            &["\"two\nlines\"", "\"ends,\"", "\"a\"b", "\"", "a,b;c\td"],
        ],
        _ => [
            &[
                "0",
                "-1.5e-3",
                "2E+5",
                "true",
                "null",
                r#""José \u00e9\n\/""#,
                r#""=1""#,
                "[]",
                r#"[1, [{"a": "]","b":{}}]]"#,
            ],
            &[
                "01",
                "1.",
                "-",
                "1e",
                "1e+",
                ".5",
                "tru",
                "NaN",
                " 1",
                "[1,]",
                "[1 2]",
                "[1}",
                "[1,\n2]",
                "{1:2}",
                r#"{"a"}"#,
                r#"{"a":1,}"#,
                r#""\x""#,
                r#""\u12g4""#,
                "\"\t\"",
                r#""12345678.""#,
                "0.1234567890123456789012345678901234",
            ],
        ],
    }
}

const JOBS: [&str; 8] = [
    "batch FILE",
    "batch FILE --threads 1",
    "batch -",
    "batch FILE --solve",
    "batch FILE --format csv --keep all",
    "batch - --format jsonl --keep id,meta.n",
    "check --input FILE --format csv --details",
    "check --input FILE --answers answers",
];

type Counts = HashMap<String, usize>;

struct Trial {
    text: Vec<u8>,
    arguments: String,
    /// Of its records, if it is whole, how many a stencil should read.
    least: usize,
}

fn pick<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    choices[random.below(choices.len())]
}

impl Trial {
    fn new(random: &mut Random, (format, options, top, forms): Layout, is_damaged: bool) -> Self {
        let (rows, cols) = pick(random, &[(2, 2), (2, 3), (3, 2), (4, 2), (2, 5), (3, 3), (3, 3), (3, 3)]);
        let has_words = format == "text" && options.contains("field");
        let [before, after_cell, after_row, after] =
            pick(random, &SPELLINGS[..if has_words { 4 } else { 8 }]);
        let is_list = format == "json" && before.starts_with('[');
        let last = char::from_digit(rows * cols, 11).unwrap();
        let blanks = if is_list {
            "0".into()
        } else {
            pick(random, &[".", "0", "-", "x", "b", "N", ".0xX_*-"]).replace('N', &last.to_string())
        };
        let blanks: Vec<char> = blanks.chars().collect();
        let slash = if format == "json" { pick(random, &["/", "\\/"]) } else { "/" };
        let quote = if format == "json" && !is_list { "\"" } else { "" };
        let board = |random: &mut Random| {
            let blank = pick(random, &blanks);
            let symbol = |&tile: &u8| if tile == 0 { blank.to_string() } else { tile.to_string() };
            let cells = random.cells((rows * cols) as usize);
            let rows = cells
                .chunks(cols as usize)
                .map(|row| row.iter().map(symbol).collect::<Vec<_>>().join(after_cell));
            format!(
                "{quote}{before}{}{after}{quote}",
                rows.collect::<Vec<_>>().join(&after_row.replace('/', slash))
            )
        };
        let moves: &[&str] = if format == "json" {
            &["\"ul\"", "[\"u\", \"l\"]", "null", "-1"]
        } else {
            &["ul", "\"l\"", "-1"]
        };

        // A stretch needs a file of more than one read.
        let records = if forms.len() == 1 && !forms[0].contains(['#', '?']) && random.below(2) == 0 {
            30_000
        } else {
            2000
        };
        let mut text =
            top.replace("COUNT", &(records - usize::from(is_damaged) * random.below(2)).to_string());
        for id in 0..records {
            for mark in pick(random, forms).chars() {
                let is_odd = is_damaged && mark == '?' && random.below(100) == 0;
                match mark {
                    'S' | 'T' => text += &board(random),
                    '#' => text += &id.to_string(),
                    '?' => text += pick(random, values(format)[usize::from(is_odd)]),
                    'M' => text += pick(random, moves),
                    _ => text.push(mark),
                }
            }
        }
        text += if top.starts_with('[') { "]" } else { "" };
        let mut text = text.replace('\n', pick(random, &["\n", "\n", "\r\n", "\r", "\r\r\n"])).into_bytes();
        for _ in 0..usize::from(is_damaged) * pick(random, &[1, 3, 30]) {
            let (place, byte) = (random.below(text.len()), pick(random, b"0159.x- ,;\t\"\\[]{}#\r\n\xFF"));
            match random.below(3) {
                0 => _ = text.remove(place),
                1 => text[place] = byte,
                _ => text.insert(place, byte),
            }
        }
        let job = pick(random, &JOBS[..if records > 2000 { 3 } else { JOBS.len() }]);
        let options =
            if job.contains("--details") { options } else { options.split("--moves").next().unwrap() };
        let size = if top.starts_with('[') { String::new() } else { format!("--size {rows}x{cols}") };
        let going = pick(random, &["", "--keep-going", "--keep-going"]);
        // A second form or blank takes a while to be learnt.
        let least = if forms.len() == 1 && blanks.len() == 1 { records * 9 / 10 } else { records / 8 };
        Self { text, arguments: format!("{job} --input-format {format} {size} {options} {going}"), least }
    }

    /// Runs it both ways, and gives how many records took each fast path, as an error if it exits 2.
    fn run(&self, folder: &TempDir) -> Result<Counts, Counts> {
        fs::write(folder.path().join("FILE"), &self.text).unwrap();
        let [mut fast, plain] = ["count", "off"].map(|setting| {
            let mut command = tilebase();
            command
                .current_dir(folder)
                .env("TILEBASE_DIR", folder.path())
                .env("TILEBASE_FAST_PATHS", setting);
            if !self.arguments.contains("FILE") {
                command.write_stdin(&*self.text);
            }
            let output = command.args(self.arguments.split_whitespace()).output().unwrap();
            (output.status.code(), output.stdout, String::from_utf8(output.stderr).unwrap())
        });
        let counts = counts(&mut fast.2);
        let top = String::from_utf8_lossy(&self.text[..300]);
        assert_eq!((fast.0, &fast.2), (plain.0, &plain.2), "{} on {top:?}", self.arguments);
        assert!(fast.1 == plain.1, "{} on {top:?}", self.arguments);
        if plain.0 == Some(2) { Err(counts) } else { Ok(counts) }
    }
}

fn folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    Generator::new(Shape::new(2, 5).unwrap()).write(folder.path().join("2x5.tbl")).unwrap();
    fs::write(folder.path().join("answers"), "ul\n-1\nr\n\n".repeat(500)).unwrap();
    folder
}

#[test]
fn ordinary_files_take_the_fast_paths_to_the_same_output() {
    let (folder, mut random, mut totals) = (folder(), Random(19), Counts::new());
    for layout in LAYOUTS {
        let trials = (0..100).map(|_| Trial::new(&mut random, layout, false));
        // Some jobs and spellings do not suit a layout, and fail from the top.
        let whole = trials.filter_map(|trial| Some((trial.run(&folder).ok()?, trial))).take(6);
        let whole: Vec<_> = whole.collect();
        assert_eq!(whole.len(), 6, "{layout:?}");
        for (counts, Trial { text, arguments, least }) in whole {
            let top = String::from_utf8_lossy(&text[..300]);
            assert!(counts["stencil"] + counts["stretch"] > least, "{counts:?}: {arguments} on {top:?}");
            counts.into_iter().for_each(|(path, count)| *totals.entry(path).or_default() += count);
        }
    }
    assert!(totals.len() == 4 && totals.values().all(|&count| count > 100_000), "{totals:?}");
}

#[test]
fn damaged_files_give_the_same_output_and_the_same_errors() {
    let (folder, mut random, mut fitted) = (folder(), Random(20), 0);
    for layout in LAYOUTS.repeat(12) {
        let (Ok(counts) | Err(counts)) = Trial::new(&mut random, layout, true).run(&folder);
        fitted += usize::from(counts["stencil"] + counts["stretch"] > 100);
    }
    assert!(fitted > 150, "only {fitted} files took a fast path");
}

#[test]
fn one_column_may_be_both_boards() {
    let layout = ("csv", "--start-field q --target-field q", "id,q\n", &["#,\"S\"\n"][..]);
    let (folder, mut random) = (folder(), Random(21));
    assert!((0..8).filter(|_| Trial::new(&mut random, layout, false).run(&folder).is_ok()).count() > 2);
}

#[test]
fn any_byte_in_a_cell_is_judged_as_the_grammar_judges_it() {
    let folder = folder();
    for (format, record) in [
        ("json", r#"{"start":[1,2,3,4,5,6,7,0,8],"goal":"123456789"}"#),
        ("text", "1 2 3/4 5 6/7 0 8 12345678b"),
    ] {
        let sound = format!("{record}\n").into_bytes();
        let mut text = sound.repeat(100);
        for (mark, byte) in b"089b".iter().flat_map(|mark| (0..=u8::MAX).map(move |byte| (mark, byte))) {
            // These would stop the reading, and hide all that follow.
            if !b"\r\n[]{}()".contains(&byte) {
                text.extend(
                    sound.iter().map(|own| if own == mark { byte } else { *own }).chain(sound.clone()),
                );
            }
        }
        let trial =
            Trial { text, arguments: format!("batch FILE --keep-going --input-format {format}"), least: 500 };
        assert!(trial.run(&folder).unwrap_err()["stencil"] > trial.least, "{format}");
    }
}
