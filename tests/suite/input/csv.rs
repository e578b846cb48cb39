use super::{run, run_on_bytes};

const CSV: &str = "batch --input-format csv";
const SINGLES: &str = "batch --input-format csv --target standard --keep-going";

#[test]
fn the_header_gives_the_delimiter_and_the_columns() {
    let files = [
        "start,target\n<A>,<B>\n<C>,<D>\n",
        "\u{FEFF}Goal;ID;Initial\r\n<B>;1;<A>\r\n;;\r\n<D>;2,5;<C>\r\n",
        "note\tboard\ttarget\n5\" tiles, red\t1,2,3,4,5,6,7,8,0\t<B>\n\t<C>\t<D>",
        "\"start\", \"target\"\n\"[1, 2, 3, 4, 5, 6, 7, 8, 0]\", \"1 2 3\n0 4 6\n7 5 8\"\n<C>, <D>\n",
        "puzzle,note,start,goal\n1,\"a \"\"b\"\",\nc\",<A>,<B>\n2,,<C>,<D>\n",
        "start,target\n<B>,standard,a note\n<C>,<D>\n",
    ];
    for file in files {
        run(CSV, file).gives("3 22");
    }
    run_on_bytes(CSV, b"r\xE9f,start,goal\n\xE9,12345678.,123.46758\n").gives("3");
}

#[test]
fn title_rows_stand_above_the_header() {
    for top in ["sep=;\n", "Puzzle;;\nExported 15.03.2024 10:37;;\n;;\n", "2024\n", "\"Cases,\nweek 3\";;\n"]
    {
        run(CSV, &format!("{top}id;start;target\n1;<A>;<B>\n")).notes("3", ":1: note: skipped");
    }
    run(CSV, "<C>,<D>\nstart,target\n<A>,<B>\n").fails("22", ":2:");
}

#[test]
fn a_code_fence_is_no_record() {
    run(CSV, "```csv\nstart,target\n<A>,<B>\n```\n").notes("3", ":1: note: skipped");
    run(CSV, "start,target\n<A>,<B>\n```,<B>\n").fails("3", ":3: in the start");
}

#[test]
fn the_target_comes_from_the_flag_or_the_field() {
    let singles = "batch --input-format csv --target standard";
    run(singles, "board\n1,2,3,0,4,6,7,5,8\n").gives("3");
    run(CSV, "start\n<A>\n<B>\n").fails("", ":1: there is no target");
}

#[test]
fn without_a_header_it_is_text() {
    run(CSV, "<A>,<B>\n<C>,<D>\n").gives("3 22");
    run(CSV, "from;to\n\"1,2,3,4,5,6,7,8,0\";<B>\n").notes("3", "from;to");
    run("batch --input-format csv --target standard", "1,3,0\n4,2,5\n7,8,6\n").gives("4");
    run(CSV, "1234S678.,<B>\n<C>,<D>\n").fails("", ":1:");
    run(CSV, "<A>\t\n<C>\t\n").fails("", ":1:");
    run(CSV, "").gives("");
}

#[test]
fn doubt_is_refused() {
    let keep_going = "batch --input-format csv --keep-going";
    run(CSV, "start,Start,target\n<A>,<C>,<B>\n").fails("", "two fields could be the start");
    run(CSV, "start,goal,target\n<A>,<D>,<B>\n").fails("", "two fields could be the target");
    run(keep_going, "start,goal,note\n<A>,<B>,\n<A>,<B>,\"oops\n<C>,<D>,\n").fails("3", ":3: a quote opens");
    run(keep_going, "start,goal,note\n<A>,<B>,\"oops\n<C>,<D>,\"fine\"\n<C>,<D>,\n").fails("", ":2:");
    run(keep_going, "note,start,goal\nwas,<C>,<A>,<B>\n,<C>,<D>\n")
        .fails("error 22", ":2: this row has more");
    run(keep_going, "start,goal\n<A>\n12345678,<B>\n<C>,<D>\n").fails("error error 22", "spreadsheet");
}

#[test]
fn a_later_quote_cannot_close_over_a_row() {
    run(CSV, "start,target,note\n<A>,<B>,\"oops\n<C>,<D>,5 in\"\n<A>,<A>,\n").fails("", "the row on line 3");
    let small = "start,target,note\n412503,123450,\"oops\n123405,123450,5 in\"\n123450,123450,\n";
    run(&format!("{CSV} --size 2x3"), small).fails("", "the row on line 3");
    run(SINGLES, "start\n\"<A>\n<B>\"\n<C>\n").fails("", "the row on line 3");
    run(CSV, "start,target,note\n<A>,<B>,\"see\n<C>\"\n<A>,<A>,\n").gives("3 0");
}

#[test]
fn a_header_in_other_words_neither_swaps_nor_puzzles() {
    for header in ["solved,scrambled", "output,input", "to,from"] {
        run(CSV, &format!("{header}\n<B>,<A>\n")).notes("3", header);
    }
    run("batch --input-format csv --target standard", "id,tiles\n1,<A>\n")
        .fails("", "no column is named start");
}

#[test]
fn a_loose_or_absent_answer_is_graded() {
    let graded =
        |format: &str, input: &str| run(&format!("check --input - --input-format {format}"), input).stderr;
    assert!(graded("csv", "start,goal,moves\n<A>,<B>,l,u,l\n").starts_with("1 of 1 passed"));
    let records = r#"{"start":"<A>","goal":"<B>","moves":"lul"} {"start":"<A>","goal":"<A>"}"#;
    assert!(graded("json", records).contains("1 optimal, 0 solved, 0 unsolved, 1 illegal"));
}

#[test]
fn a_bad_row_never_replaces_the_header() {
    for row in ["nan,start", "oops,Board", ",state"] {
        run(SINGLES, &format!("start,name\n{row}\n<B>,<A>\n")).fails("error 3", ":2: in the start");
    }
    run(SINGLES, "start\npuzzle\n<B>\n").fails("error 3", ":2: in the start");
    for top in ["Puzzle\nstart\n<B>", "Puzzle,week 3\nid,start\n1,<B>", "Board\nother,start\n<A>,<B>"] {
        run(SINGLES, top).notes("3", ":1: note: skipped");
    }
}

#[test]
fn no_row_is_lost() {
    let keep_going = "batch --input-format csv --keep-going";
    run(keep_going, "start,target,id\n<A>,<B>,a<C>,<D>,b\n<A>,<B>,c\n").fails("", ":2: this row holds two");
    run(keep_going, "id,start,target\n1,<A>,<B>2,<C>,<D>\n").fails("", ":2: this row holds two");
    run(SINGLES, "start,id\n<A>,1,<B>,2\n").fails("", ":2: this row holds two");
    run(SINGLES, "start\n<B>\n\"\"\n<A>\n").fails("3 error 0", ":3: in the start");
}

#[test]
fn a_first_row_of_numbers_is_doubted() {
    let row = "1,2,3,0,4,6,7,5,8\n";
    run(SINGLES, &format!("0,1,2,3,4,5,6,7,8\n{row}")).fails("", "--skip-lines 1");
    run(&format!("{SINGLES} --skip-lines 1"), &format!("0,1,2,3,4,5,6,7,8\n{row}")).gives("3");
    run(SINGLES, &format!("1,2,3,4,5,6,7,8,9\n{row}")).fails("", "--skip-lines 1");
    run(&format!("{SINGLES} --start-field 2-10"), "id,1,2,3,4,5,6,7,8,9\n").fails("", "--skip-lines 1");
    run(SINGLES, &format!("{row}1,2,3,4,5,6,7,8,9\n")).gives("3 0");
}

#[test]
fn a_first_row_that_begins_with_a_hash_is_not_lost() {
    let rows = "# 1 2/3 4 5,a\n1 2 3/4 . 5,b\n";
    run(&format!("{SINGLES} --start-field 1"), rows).fails("error 1", ":1: in the start");
    run("batch --input-format csv --target 012/345 --start-field 1 --blank #", "# 1 2/3 4 5,a\n").gives("0");
}

#[test]
fn a_board_and_an_empty_field_is_half_a_pair() {
    run(CSV, "<A>,\n<C>,\n").fails("", ":1: this row has a board and an empty field");
}

#[test]
fn a_row_that_names_its_roles_is_a_header() {
    let (named, numbered) = ("x0,x1,x2,x3,x4,x5,x6,x7,x8", "0,1,2,3,4,5,6,7,8");
    for cells in [named, numbered] {
        run("batch --input-format csv", &format!("start,target,{cells}\n<A>,<B>,1,2,3,4,5,6,7,8,0\n"))
            .gives("3");
    }
    run("batch --input-format csv --target standard", &format!("{named},board\n{numbered},<B>\n")).gives("3");
    run("batch --input-format csv", "start,1,2,3,4,5,6,7,8,0\ngoal,1,2,3,0,4,6,7,5,8\n").gives("3");
    run("batch", &format!("start,target,{named}\n")).fails("", "--input-format csv");
}

#[test]
fn final_is_a_target_only_where_it_holds_a_board() {
    run("batch --input-format csv", "initial,final\n<C>,<D>\n").gives("22");
    run("batch --input-format csv", "start,final,goal_state\n<A>,<C>,<B>\n").gives("3");
    run("batch --input-format csv --target standard", "board,final\n<B>,87\n").gives("3");
    run("batch --input-format json", r#"{"start": "<A>", "final": "<C>", "target": "<B>"}"#).gives("3");
}
