use super::{run, run_on_bytes};

const JSON: &str = "batch --input-format json";
const FIRST: &str = r#"{"start": "<A>", "target": "<B>"}"#;
const SECOND: &str = r#"{"start": "<C>", "target": "<D>"}"#;

#[test]
fn objects_come_in_a_run_or_an_array() {
    for (open, between, close) in
        [("", "\n", "\n"), ("", "", ""), ("[", ",", "]"), ("\u{FEFF}[\r\n ", ",\r\n ", "\r\n]\r\n")]
    {
        run(JSON, &format!("{open}{FIRST}{between}{SECOND}{close}")).gives("3 22");
    }
    run(JSON, "[]").gives("");
    run(JSON, "").gives("");
}

#[test]
fn a_board_is_a_string_a_list_or_a_list_of_rows() {
    let boards = [
        r#""1 2 3\/0 4 6\/7 5 8""#,
        r#""123\n046\n758""#,
        "[1,2,3,0,4,6,7,5,8]",
        r#"["1","2","3","x","4","6","7","5","8"]"#,
        "[\n [1, 2, 3],\n [0, 4, 6],\n [7, 5, 8]\n]",
    ];
    for board in boards {
        run(
            JSON,
            &format!(r#"{{"Goal": "standard", "puzzle": 7, "meta": {{"start": 1}}, "STATE": {board}}}"#),
        )
        .gives("3");
    }
    run_on_bytes(JSON, b"{\"\xE9\":\"\xE9\",\"start\":\"12345678.\",\"goal\":\"123.46758\"}").gives("3");
}

#[test]
fn a_bad_record_costs_one_answer() {
    let cases = [
        (r#"{"start": "<A>"}"#, "there is no target"),
        (r#"{"id": 1}"#, "there is no start"),
        (r#"{"start": null, "target": "<B>"}"#, "the start is neither"),
        (r#"{"start": "<A>", "start": "<C>", "target": "<B>"}"#, "two fields"),
        (r#"{"start": [[1,2],[3,0]], "target": "<B>"}"#, "the start is 2x2"),
        (r#"{"start": "<A>", "target": }"#, "this is not valid JSON"),
        (r#"{"start": "<A>", "tar"#, "this is not valid JSON"),
        ("null", "expected an object"),
    ];
    for (bad, cause) in cases {
        run("batch --input-format json --keep-going", &format!("{FIRST}\r\n{bad}\r\n{SECOND}\r\n"))
            .fails("3 error 22", &format!(":2: {cause}"));
    }
}

#[test]
fn broken_structure_stops_the_reading() {
    let keep_going = "batch --input-format json --keep-going";
    run(keep_going, &format!("[{FIRST}")).fails("3", "the array's end");
    run(keep_going, &format!("{FIRST}[\n{SECOND}")).fails("3", "expected an object");
    run(keep_going, &format!("[{FIRST},]")).fails("3", "expected an object");
    run(keep_going, &format!("[{FIRST}] {SECOND}")).fails("3", "nothing after the array");
    run(keep_going, &format!("[{{\"a\": }},\n{SECOND}]")).fails("", "not valid JSON");
    run(keep_going, &format!("{{\"a\": }} {FIRST}\n{SECOND}")).fails("", "not valid JSON");
    run(keep_going, &format!("{{\n \"a\": ,\n \"b\": 1\n}}\n{SECOND}")).fails("", "not valid JSON");
}

#[test]
fn moves_may_be_any_value() {
    let record = |moves| format!("{{\"start\": \"<A>\", \"goal\": \"<B>\", \"moves\": {moves}}}\n");
    let file = [r#""lul""#, r#"["l", "u", "l"]"#, "-1", "null"].map(record).concat();
    let graded = run("check --input - --input-format json", &file);
    let verdicts = ["optimal", "unsolved", "illegal"].map(|verdict| graded.answers.matches(verdict).count());
    assert_eq!((verdicts, graded.status), ([2, 1, 1], Some(1)), "{}", graded.answers);
    run("check --input - --input-format json", FIRST).fails("", "no field named moves");
}

#[test]
fn messages_name_the_real_cause() {
    run(JSON, r#"{"start": "<A>", "target": "<B>", "score": NaN}"#).fails("", "no NaN");
    run(JSON, r#"{"start": [1.0, 2.0, 3.0], "target": "<B>"}"#).fails("", "floats");
    run(JSON, &format!(r#"{{"a": {FIRST}, "b": {SECOND}}}"#)).fails("", "keyed by id");
    run(JSON, r#"{"1": "<A>", "2": "<B>"}"#).fails("", "keyed by id");
    run(JSON, r#"["<A>", 3]"#).fails("", "--start-field");
}

/// Each line opens a value that takes in all the later ones. Parsing them all for each would not end.
#[test]
fn unfinished_lines_cost_one_answer_each() {
    let lines = "{\"start\": \"<A>\", \"target\": \"<B>\", \"meta\":\n".repeat(100_000);
    run("batch --input-format json --keep-going", &format!("{lines}{FIRST}\n{SECOND}\n"))
        .fails(&format!("{}3 22", "error ".repeat(100_000)), ":100000: this is not valid JSON");
}
