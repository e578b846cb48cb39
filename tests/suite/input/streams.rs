//! Files, pipes, encodings and limits.

use std::fs;
use std::io::{BufRead, BufReader, Write};

use super::{run, run_on_bytes, with_boards};
use crate::common::{Random, Running, compact, counts, plain_search, program, tilebase};

const MIB: usize = 1 << 20;

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{FEFF}{text}").encode_utf16().flat_map(to_bytes).collect()
}

/// `record` with `start` in it: compact at an `@`, and spaced at a `%`.
fn spell(record: &str, start: &str) -> String {
    let spaced = start.chars().map(String::from).collect::<Vec<_>>().join(" ");
    record.replace('@', start).replace('%', &spaced)
}

#[test]
fn a_spaced_run_ends_where_its_punctuation_changes() {
    const RUN: usize = 20_000;
    let (file, threes) = (tempfile::NamedTempFile::new().unwrap(), "3\n".repeat(RUN));
    for (odd, answer) in
        [("1,3,0,4,2,5,7,8,6", Some("4")), ("1 2 3?0 4 6 7 5 8", None), ("1 2 3 0 4 6 7 5 5", None)]
    {
        let run = "1 2 3 0 4 6 7 5 8\n".repeat(RUN);
        fs::write(&file, format!("{run}{odd}\n{run}")).unwrap();
        let mut batch = tilebase();
        batch.args(["batch", "--target", "standard"]).arg(file.path()).env("TILEBASE_FAST_PATHS", "count");
        let output = batch.output().unwrap();
        let [stdout, mut stderr] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        // The grammar reads the first record, and the stretch all the others above the odd one.
        assert_eq!(counts(&mut stderr)["stretch"], RUN - 1);
        match answer {
            Some(answer) => assert!(stdout == format!("{threes}{answer}\n{threes}") && stderr.is_empty()),
            None => assert!(stdout == threes && stderr.contains(&format!(":{}: ", RUN + 1)), "{stderr}"),
        }
    }
}

#[test]
fn the_extension_gives_the_format_and_each_file_stands_alone() {
    let folder = tempfile::tempdir().unwrap();
    let files = [
        ("a.TSV", "goal\tid\tstart\n<B>\t1\t<A>\n"),
        ("b.ndjson", r#"{"start": "<C>", "goal": "<D>"}"#),
        ("c", "1\n<A>\n<B>\n"),
        ("d.txt", "<C>\n"),
        ("e.txt", "<D>\n"),
    ];
    for (name, text) in files {
        fs::write(folder.path().join(name), with_boards(text)).unwrap();
    }
    let output =
        tilebase().current_dir(&folder).arg("batch").args(files.map(|(name, _)| name)).output().unwrap();
    assert_eq!((&output.stdout[..], output.status.code()), (&b"3\n22\n3\n"[..], Some(2)));
    assert!(String::from_utf8_lossy(&output.stderr).contains("d.txt:1: "));
}

/// Files of many reads, so that records straddle them and compact runs outrun the buffer.
#[test]
fn long_files_keep_their_answers_and_line_numbers() {
    const RECORDS: usize = 30_000;
    let distances = plain_search(3, 3, &[1, 2, 3, 4, 5, 6, 7, 8, 0]);
    let mut random = Random(4);
    let boards: Vec<_> = (0..RECORDS).map(|_| random.cells(9)).collect();
    let answer = |board| distances.get(board).map_or("-1\n".into(), |distance| format!("{distance}\n"));
    let expected: String = boards.iter().map(answer).collect();

    let folder = tempfile::tempdir().unwrap();
    let formats = [
        ("pairs.txt", "# cases", "@ <A>"),
        ("spaced.txt", "30001", "% 1 2 3 4 5 6 7 8 0"),
        ("pairs.csv", "start,n,goal", "@,\"é\",<A>"),
        ("pairs.jsonl", "", r#"{"start":"@","p":[-1.5e-1,-1.5e+1],"goal":"<A>"}"#),
    ];
    for (name, top, record) in formats {
        for line_end in ["\n", "\r\n", "\r"] {
            let record = with_boards(record) + line_end;
            let starts = boards.iter().map(|board| compact(board, '.')).chain(["1234567.7".into()]);
            let text = starts.fold(format!("{top}{line_end}"), |text, start| text + &spell(&record, &start));
            let marked = format!("\u{FEFF}{text}");
            for bytes in [utf16(&text, u16::to_le_bytes), marked.into_bytes(), text.into_bytes()] {
                fs::write(folder.path().join(name), bytes).unwrap();
                let output = tilebase().current_dir(&folder).args(["batch", name]).output().unwrap();
                let stderr = String::from_utf8_lossy(&output.stderr);
                assert!(stderr.contains(&format!("{name}:{}: ", RECORDS + 2)), "{line_end:?}: {stderr}");
                assert!(output.stdout == expected.as_bytes(), "{name} with {line_end:?}");
            }
        }
    }
}

#[test]
fn a_count_holds_over_a_long_compact_run() {
    let pairs = "<A>\n<B>\n".repeat(20_000);
    let answers = |count| vec!["3"; count].join(" ");
    run("batch", &format!("20000\n{pairs}")).gives(&answers(20_000));
    run("batch", &format!("19999\n{pairs}")).fails(&answers(19_999), ":40000: the count");
    run("batch", &format!("20001\n{pairs}")).fails(&answers(20_000), ":1: the count");
}

#[test]
fn utf16_is_read_in_either_byte_order() {
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        run_on_bytes("batch", &utf16("Cases\r\n12345678.\r\n123.46758\r\n", to_bytes))
            .notes("3", "\"Cases\"");
    }
}

#[test]
fn a_record_may_be_64_mebibytes_and_no_more() {
    const LIMIT: usize = 64 * MIB;
    let comment = |length: usize| format!("# {}\n<A> <B>\n", "a".repeat(length - 2));
    run("batch", &comment(LIMIT)).gives("3");
    run("batch", &comment(LIMIT + 1)).fails("", ":1: this line or record is over the limit");

    let csv = |lines| format!("start,goal,note\n<A>,<B>,\"{}\"\n", "a\n".repeat(lines));
    run("batch --input-format csv", &csv(LIMIT / 2 - 20)).gives("3");
    run("batch --input-format csv", &csv(LIMIT / 2)).fails("", ":2: ");

    let json = |length| format!(r#"[{{"start": "<A>", "goal": "<B>", "note": "{}"}}]"#, "a".repeat(length));
    run("batch --input-format json", &json(LIMIT - 100)).gives("3");
    run("batch --input-format json", &json(LIMIT)).fails("", "over the limit");
}

/// A reader that waited for more than the record would never answer.
#[test]
fn each_record_is_answered_before_the_next_arrives() {
    let conversations = [
        ("text", ["2\n<A>\n<B>\n", "<C>\n<D>\n"]),
        ("text", ["<A> <B>\r", "\n<C> <D>\r"]),
        ("text", ["3\n1 2 3\n4 5 6\n7 8 0\n<B>\n", "3\n135\n246\n780\n467\n581\n230\n"]),
        ("csv", ["start,goal\n<A>,<B>\n", "<C>,<D>\n"]),
        ("csv", ["<A>,<B>\n", "<C>,<D>\n"]),
        ("json", [r#"[{"start":"<A>","goal":"<B>"}"#, r#",{"start":"<C>","goal":"<D>"}]"#]),
    ];
    for (format, questions) in conversations {
        let mut child = Running::piped(program().args(["batch", "--pairs", "--input-format", format]));
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        for (question, answer) in questions.into_iter().zip(["3", "22"]) {
            child.stdin.as_mut().unwrap().write_all(with_boards(question).as_bytes()).unwrap();
            assert_eq!(answers.next().unwrap().unwrap(), answer, "{question:?}");
        }
        drop(child.stdin.take());
        assert!(child.finish().status.success());
    }
}
