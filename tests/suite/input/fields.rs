//! Which field is which: by its name, or as the options say.

use super::run;

const CSV: &str = "batch --input-format csv";
const JSON: &str = "batch --input-format json";

#[test]
fn a_joined_name_counts_where_it_holds_a_board() {
    for (start, target) in
        [("initial_state", "Goal Board"), ("startState", "targetState"), ("board", "state_goal")]
    {
        run(CSV, &format!("{target},goal_distance,puzzle_id,{start}\n<B>,3,1,<A>\n")).gives("3");
        run(JSON, &format!(r#"{{"{target}": "<B>", "goal_distance": 3, "puzzle_id": 1, "{start}": "<A>"}}"#))
            .gives("3");
    }
    let query = |record: &str| run("query --input - --input-format json", record);
    query(r#"{"start": "1.2345678", "goal_state": ".12345678"}"#).gives("1");
    query(r#"{"start": "<B>", "goal_state": false}"#).notes("3", "it is standard");
    query(r#"{"start": "<B>", "goal_state": "1234S678."}"#).fails("", "in the target");
    query(r#"{"start_state": "<C>", "puzzle": "<B>", "goal_state": "<D>", "goal": "<A>"}"#).gives("3");
    run("query --input - --input-format csv", "start,goal_state\n<B>,False\n").notes("3", "it is standard");
    run(&format!("{CSV} --keep-going"), "start,goal_state\n<A>,\n<A>,<B>\n").fails("error 3", ":2: ");
    run(CSV, "start_state,end_state\n<A>,<B>\n").notes("3", "end_state");
}

#[test]
fn options_name_fields_paths_and_columns() {
    let singles = |options: &str, input: &str| run(&format!("batch --target standard {options}"), input);
    singles("--start-field 2-10", "2\n17  1 2 3 0 4 6 7 5 8\n# easy\n18  1 3 0 4 2 5 7 8 6\n").gives("3 4");
    singles("--start-field 1", "board length\n<B> 3\n<A> 0\n").notes("3 0", "board length");
    run("batch --start-field 3 --target-field 1", "<B> to <A>\n").gives("3");

    let cells = "7,1,2,3,,4,6,7,5,8,3\n8,1,3,0,4,2,5,7,8,6,4\n";
    for header in ["", "id,c1,c2,c3,c4,c5,c6,c7,c8,c9,length\n"] {
        singles("--input-format csv --start-field 2-10", &format!("{header}{cells}")).gives("3 4");
    }
    singles("--input-format csv --start-field 2", "1;1,2,3,0,4,6,7,5,8\n").gives("3");
    singles("--input-format csv --start-field 2 --keep-going", "1,nan\n2,<B>\n").fails("error 3", ":1: ");
    run(&format!("{CSV} --start-field input --target-field Output"), "output,input\n<B>,<A>\n").gives("3");

    for records in [r#"["<B>", 3] ["<A>", 0]"#, r#"[["<B>", 3], ["<A>", 0]]"#, r#"[["<B>"], ["<A>"]]"#] {
        singles("--input-format json --start-field 1", records).gives("3 0");
    }
    singles("--input-format json --start-field 1", "[[1,2,3,0,4,6,7,5,8], 3]\n").gives("3");
    singles("--input-format json --start-field 1-9", "[[1,2,3,0,4,6,7,5,8], [1,3,0,4,2,5,7,8,6]]")
        .gives("3 4");
    let nested = r#"{"start": 1, "meta": {"question": "<A>", "ends": [0, "<B>"]}}"#;
    run(&format!("{JSON} --start-field meta.question --target-field meta.ends.2"), nested).gives("3");
}

#[test]
fn the_moves_may_be_any_field() {
    let check = |options: &str, input: &str| run(&format!("check --input - {options}"), input).answers;
    let words = "--start-field 1 --target-field 2 --moves-field 3- --notation words";
    assert_eq!(check(words, "<A> <B> Left Up Left\n"), "optimal: 3 moves");
    assert_eq!(
        check("--input-format csv --moves-field reply", "start,goal,reply\n<A>,<B>,lul\n"),
        "optimal: 3 moves"
    );
}

#[test]
fn a_missing_field_is_named_with_its_option() {
    run("check --input - --input-format csv", "tiles,moves\n<B>,rdr\n").fails("", "there is no start");
    run("check --input - --input-format csv", "start,goal\n<A>,<B>\n").fails("", "--moves-field");
    run(&format!("{CSV} --target-field end"), "start,goal\n<A>,<B>\n").fails("", "no field \"end\"");
    run(&format!("{JSON} --start-field a.b"), r#"{"a": 1}"#).fails("", "no field \"a.b\"");
    run("batch --start-field board", "<A>\n").fails("", "text has no named fields");
    run("batch --start-field 0", "").fails("", "counted from 1");
    run("batch --start-field 2", "1 <A>\n").fails("", "--target-field or --target");
}
