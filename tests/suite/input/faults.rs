//! Files that could be misread with no error, or be refused for the wrong reason, or take for ever.

use super::{run, run_on_bytes, with_boards};
use crate::common::tilebase;

const JSON: &str = "batch --input-format json";
const RECORD: &str = "{\"start\": \"<A>\", \"target\": \"<B>\"}\n";

#[test]
fn half_a_row_below_a_header_of_pairs_is_an_error() {
    for rows in
        ["start,target\n<A>,\n<B>,\n", "start;goal;note\n<A>;;\n<B>;;\n", "start\ttarget\n<A>\t\n<B>\t\n"]
    {
        run("batch", rows).fails("", "--input-format");
        run("batch --keep-going", rows).fails("error error", "--input-format");
        run("batch --target standard --quiet", rows).gives("0 3");
    }
    run("batch", "start,target\n<A>,<B>\n<B>,\n").fails("3", "--input-format");
    run("batch --quiet", "start,target,\n<A>,<B>,\n").gives("3");
    run("batch --quiet", "start,target\n1,2,3,4,5,6,7,8,,\n1,2,3,,4,6,7,5,8\n").gives("3");
}

#[test]
fn a_kept_value_is_never_altered_to_fit_json() {
    let rows = [b"name,start\nJos\xe9,", &b"123.46758\nAnn,12345678.\n"[..]].concat();
    let keep = |options: &str| {
        run_on_bytes(&format!("batch --target standard --input-format csv --keep name {options}"), &rows)
    };
    keep("--format jsonl").fails("", "<stdin>:2: the field \"name\" is not UTF-8");
    let rows = keep("--format jsonl --keep-going").answers;
    assert!(rows.starts_with("{\"name\":null,") && rows.contains("csv\"} {\"name\":\"Ann\""), "{rows}");

    let record = b"{\"name\": \"Jos\xe9\", \"id\": \"\xc3\xa9\", \"start\": \"12345678.\"}\n".repeat(40);
    let keep =
        |name: &str| run_on_bytes(&format!("{JSON} --target standard --format jsonl --keep {name}"), &record);
    assert_eq!(keep("id").answers.matches("{\"id\":\"é\",").count(), 40);
    keep("name").fails("", "\"name\" is not UTF-8");
}

#[test]
fn fields_of_one_name_are_kept_in_their_order() {
    for name in ["n", ""] {
        let folder = tempfile::tempdir().unwrap();
        let files = [
            ("a.csv", "#,#,start,target\n1,2,<A>,<A>\n"),
            ("b.csv", "start,#,target,#\n<A>,3,<A>,4\n"),
            ("c.csv", "start,#,target\n<A>,5,<A>\n"),
        ];
        files.iter().for_each(|(file, rows)| {
            std::fs::write(folder.path().join(file), with_boards(rows).replace('#', name)).unwrap()
        });
        let output = tilebase()
            .current_dir(&folder)
            .args("batch --keep all --format csv a.csv b.csv c.csv".split(' '))
            .output();
        let rows = String::from_utf8(output.unwrap().stdout).unwrap();
        assert_eq!(Vec::from_iter(rows.lines().skip(1).map(|row| &row[..3])), ["1,2", "3,4", "5,,"]);
    }
    let folder = tempfile::tempdir().unwrap();
    for (file, rows) in [("a.csv", "N,n,1,id,start\n1,2,3,4,<A>\n"), ("b.csv", "n,ID,start\n5,6,<A>\n")] {
        std::fs::write(folder.path().join(file), with_boards(rows)).unwrap();
    }
    let options = "batch --target standard --keep all --format csv a.csv b.csv";
    let rows = tilebase().current_dir(&folder).args(options.split(' ')).output().unwrap().stdout;
    assert!(String::from_utf8(rows).unwrap().contains("\n,5,,6,"));
    let twice =
        run(&format!("{JSON} --keep all --format csv"), &RECORD.replace('{', "{\"n\": 1, \"n\": 2, "));
    assert!(
        twice.answers.starts_with(r#""n","input_n","#) && twice.answers.contains(" 1,2,"),
        "{}",
        twice.answers
    );
}

#[test]
fn the_widest_sheet_is_kept_whole() {
    let empty = ",".repeat(16_382);
    let rows = run(
        "batch --input-format csv --keep all --format csv",
        &format!("start,target{empty}\n<A>,<B>{empty}\n"),
    )
    .answers;
    let names: std::collections::HashSet<&str> = rows.split(' ').next().unwrap().split(',').collect();
    assert!(names.len() == 16_387 && rows.len() < 1 << 20);
}

#[test]
fn json_is_strict_within_a_record_and_lenient_around_them() {
    for key in ["a\nb", "a\r\\tb", "a\tb"] {
        run(JSON, &RECORD.replace('{', &format!("{{\"{key}\": 1, "))).fails("", "not valid JSON");
    }
    run(JSON, &format!("```jsonl\n{}```\n", RECORD.repeat(100))).gives(&["3"; 100].join(" "));
    run(JSON, &format!("```\r\n[{RECORD}]\r\n```")).gives("3");
    // At a quadratic cost, this would outlast any patience.
    let unfinished = run(&format!("{JSON} --keep-going"), &" {\"a\":\n".repeat(100_000));
    assert_eq!(unfinished.answers.split(' ').count(), 100_000);
}

#[test]
fn a_board_that_needs_a_table_is_one_bad_record() {
    let batch = |options: &str, board: &str| {
        run(&format!("batch --target standard --keep-going {options}"), &format!("<B>\n{board}\n<B>\n"))
    };
    batch("--metric multi --effort 0", "4 3 2 1/5 6 7 8/9 10 0 11").fails("3 error 3", "3x4 --metric multi");
    batch("--metric multi --effort 0", "fe169b4c0a73d852").fails("3 error 3", "4x4 --metric multi");
}

#[test]
fn a_full_width_formula_gets_an_apostrophe_too() {
    for sign in ["＝", "＋", "－", "＠"] {
        let rows = run(
            "batch --input-format csv --keep a --format csv",
            &format!("a,start,goal\n{sign}1,<A>,<B>\n"),
        )
        .answers;
        assert!(rows.contains(&format!(" '{sign}1,")), "{rows}");
    }
}

#[test]
fn tables_from_pandas_r_and_numpy_are_read_or_explained() {
    for table in [
        r#"{"id":{"0":1,"1":2},"start":{"0":"<A>","1":"<C>"},"target":{"0":"<B>","1":"<D>"}}"#,
        r#"{"columns":["start","target"],"index":[0],"data":[["<A>","<B>"]]}"#,
    ] {
        run(JSON, table).fails("", "orient=\"records\"");
    }
    let table = "\"start\" \"target\"\n\"1\" \"<A>\" \"<B>\"\n";
    run("batch", table).fails("", "row.names = FALSE");
    run("batch --input-format csv", &table.replace(' ', ",")).fails("", "row.names = FALSE");
    run("batch --target standard", "\"x\"\n\"1\" \"<B>\"\n").fails("", "row.names = FALSE");
    run("batch --quiet", &table.replace("\"1\" ", "")).gives("3");

    run("batch --pairs", "b'<A>'\nb'<B>'\nb'<C>'\nb'<D>'\n").gives("3 22");
    run("batch --input-format csv", "start,target\nb'<A>',b'<B>'\n").gives("3");
    run("batch --target standard", "['1','2','3','4','5','6','7','8','9','a','b','c','0','d','e','f']\n")
        .gives("3");
    run_on_bytes("batch", b"\x93NUMPY\x01\0v\0{'descr': '|S9', 'fortran_order': False}\n12345678.")
        .fails("", "numpy.savetxt");
}
