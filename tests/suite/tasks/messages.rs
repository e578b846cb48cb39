//! Input that is right but unusual, and messages that must name the true cause.

use super::{answer, run, run_line};

#[test]
fn a_tile_may_come_with_its_direction_and_moves_within_an_object() {
    let grade = |moves: &str, notation: &str| {
        run(&["check", "123.46758", "--moves", moves, "--notation", notation], "").stdout
    };
    for moves in [
        "Move 4 Left\nMove 5 Up\nMove 8 Left",
        "1. Move tile 4 left.\n2. Slide the tile 5 up.\n3. Move tile 8 to the left.",
        "4 left, 5 up, 8 left",
        "move blank right, move blank down, move the blank right",
        "move tile left, move tile up, move tile left",
        "move tile 4, move tile 5, move tile 8",
        "{\"moves\": [4, 5, 8]}",
        "4 ←, 5 ↑, 8 ←",
        "4 → 5 → 8",
        "4 left → 5 up → 8 left",
        "Tile 4: left\nMove 5 - Up\n8 left",
        r#"[{"tile": 4, "direction": "left"}, {"tile": 5, "direction": "up"}, {"tile": 8, "direction": "left"}]"#,
        r#"[{"direction":"left","tile":4},{"step":2,"tile":5,"move":"up"},{"tile":8,"direction":"left"}]"#,
        "Slide the tile left to the gap, then up, then left",
        "Move the blank to the right tile, down, right",
        "Blank tile moves: RDR",
        "4 ⬅️ 5 ⬆️ 8 ⬅️",
        "move blank right, move tile up, move the blank tile right",
        "Tile moves: left, up, left",
        r#"{"why": "a tile", "blankMoves": "RDR"}"#,
    ] {
        assert_eq!(
            ["any", "any-tile"].map(|notation| grade(moves, notation)),
            ["optimal: 3 moves\n"; 2],
            "{moves}"
        );
    }
    for (moves, expected) in [
        (r#"{"moves": ["R", "D", "R"]}"#, "optimal"),
        (
            "```json\n{\"why\": \"see [1]: \\\"it's\\\"\", \"path\": [\"right\", \"down\", \"right\"], \"n\": 3}\n```",
            "optimal",
        ),
        ("{'plan': ['r', 'd', 'r']}", "optimal"),
        (r#"{"tried": ["U"], "moves": ["R", "D", "R"]}"#, "optimal"),
        (r#"{"mine": ["R", "D", "R"], "steps": 3}"#, "optimal"),
        (r#"{"moves": "RDR", "notes": []}"#, "optimal"),
        ("Sliding tile solution: RDR", "optimal"),
        ("## Tile Puzzle Moves\nright, down, right", "optimal"),
        (r#"{"moves": ["R", "D", "R"], "isUnsolvable": false, "not_solvable": false}"#, "optimal"),
        (r#"{"steps": ["Think.", "Move."], "final_answer": "RDR"}"#, "optimal"),
        (r#"{"move_list": ["R", "D", "R"], "result": "solved"}"#, "optimal"),
        (r#"{"answer": {"path": ["123.46758"], "moves": ["R", "D", "R"]}}"#, "optimal"),
        (r#"{"moves": "U", "tried_moves": ["R", "D", "R"]}"#, "unsolved: 4 moves left"),
        (r#"{"result": "unsolvable", "moves": ["R", "D", "R"]}"#, "unsolved: the pair can be solved"),
        (r#"{"result": "No solution.", "moves": []}"#, "unsolved: the pair can be solved"),
        (r#"{"moves": [], "steps": -1}"#, "unsolved: the pair can be solved"),
        (r#"{"shorter_solution": "impossible", "moves": "RDR"}"#, "optimal"),
        (r#"{"isSolvable": false, "moves": []}"#, "unsolved: the pair can be solved"),
        (r#"{"unsolvable": true}"#, "unsolved: the pair can be solved"),
        (r#"{"unsolvable": false}"#, "illegal"),
        (r#"{"steps": 4}"#, "illegal"),
        (r#"{"tile": 4, "direction": "left"}"#, "unsolved: 2 moves left after 1 played"),
        ("moves = ['R', 'D', 'R']", "optimal"),
        (r#"{"first": ["U"], "second": ["R", "D", "R"]}"#, "illegal"),
        (r#"{"moves": "U", "tried": ["R", "D", "R"]}"#, "unsolved: 4 moves left"),
        (r#"{"answer": "unsolvable", "moves": []}"#, "unsolved: the pair can be solved"),
        (r#"{"solvable": false, "moves": ["R", "D", "R"]}"#, "unsolved: the pair can be solved"),
        (r#"{"tile_moves": ["R", "D", "R"]}"#, "illegal: move 1: no tile can slide right"),
        ("move tile right, move blank down, move tile right", "illegal: move 1: no tile can slide right"),
        ("4 →, 5 →, 8 →", "illegal: move 1: tile 4 cannot slide right"),
        ("4 left; 5 up; 8 lfet", "illegal: move 3: \"lfet\" is not a direction"),
        ("4 left, 5 down", "illegal: move 2: tile 5 cannot slide down"),
        ("4 left", "unsolved: 2 moves left after 1 played"),
        ("1 right", "unsolved: 2 moves left after 1 played"),
        ("move the blank", "illegal"),
        ("rdxr", "illegal: move 3: \"x\""),
        ("rd0", "illegal: move 2: \"rd0\""),
        (
            "3",
            "illegal: move 1: tile 3 is not next to the blank in 123.46758; 3 is the distance, which --notation distance",
        ),
    ] {
        assert!(grade(moves, "any").starts_with(expected), "{moves}: {}", grade(moves, "any"));
    }
    assert!(!grade("2", "any").contains("distance"));
    // Tile 1 slides right, and that is one move of the blank to the left.
    let check = |moves| ["check", "1.2345678", "blank-first", "--moves", moves];
    for moves in ["1 right", "1 left", "1 l", "1 →"] {
        assert_eq!(answer(&check(moves), ""), "optimal: 1 move\n", "{moves}");
    }
    for moves in ["1 r", "1 ←", r#"{"tile": 1, "move": "left"}"#] {
        assert_eq!(run(&check(moves), "").status, 1, "{moves}");
    }
}

#[test]
fn a_claim_within_an_object_keeps_its_words() {
    let moves = r#"{"result": "no solution", "moves": []}"#;
    let status = |claim| run(&["check", "21345678.", "--moves", moves, "--claim", claim], "").status;
    assert_eq!(["no solution", "unsolvable"].map(status), [0, 1]);
}

#[test]
fn a_hyphen_needs_a_move_on_each_side() {
    for (notation, sound, broken) in [("blank", "r-r", "r--r"), ("numbers", "7-8", "8-")] {
        let grade = |moves| {
            run_line(&format!("check 123456.78 --metric multi --notation {notation} --moves {moves}"), "")
                .stdout
        };
        assert_eq!(grade(sound), "optimal: 1 move\n");
        assert!(grade(broken).starts_with("illegal"), "{broken}");
    }
}

#[test]
fn a_label_may_be_any_word_of_a_phrase() {
    for (label, moves) in
        [("B", "Move tile B left"), ("B", "Move B to the left"), ("to", "Move to to the left"), ("B", "B ←")]
    {
        let [start, target] = [format!("to be/. {label}"), format!("to be/{label} .")];
        assert_eq!(
            answer(&["check", "--labels", &start, &target, "--moves", moves], ""),
            "optimal: 1 move\n"
        );
    }
}

#[test]
fn an_arrow_after_a_label_must_be_its_way() {
    for label in ["B", "D", "❤️"] {
        let [start, target] = [format!("AC/.{label}"), format!("AC/{label}.")];
        let status = |arrow| {
            run(&["check", "--labels", &start, &target, "--moves", &format!("{label} {arrow}")], "").status
        };
        assert_eq!(["←", "⬅️", "→"].map(status), [0, 0, 1], "{label}");
    }
}

#[test]
fn a_push_is_read_as_the_field_next_writes_it() {
    for notation in ["words", "tile-words", "numbers"] {
        let options = format!("--target standard --metric multi --notation {notation}");
        let row = run_line(&format!("batch {options} --details --format jsonl"), "123456.78").stdout;
        let row: serde_json::Value = serde_json::from_str(&row).unwrap();
        let check = format!("check 123456.78 {options} --moves {}", row["next"].as_str().unwrap());
        assert_eq!(run_line(&check, "").stdout, "optimal: 1 move\n");
    }
    assert_eq!(run_line("check 123456.78 --metric multi --notation numbers --moves -8", "").status, 1);
}

#[test]
fn a_mistake_is_named() {
    for (line, input, cause) in [
        ("check 123.46758 --moves R D R", "", "quotes"),
        ("batch --target standard --time-limit 0.001", "0c9dfbae37254861", "--keep-going"),
        ("query --labels abc/def/g.h standrd", "", "\"standrd\" is no target"),
        ("batch --labels", "My boards\nabc/def/g.h abc/def/gh.\n", "no titles"),
        ("batch --labels", "abc/def/g.h,abc/def/gh.\n", "a tab parts"),
        ("scramble --labels --target aabb/ccdd/eeff/ggh. --metric multi --distance 30", "", "these labels"),
    ] {
        let stderr = run_line(line, input).stderr;
        assert!(stderr.contains(cause), "{stderr}");
    }
}

#[test]
fn a_number_that_is_too_great_is_not_taken_for_a_run_of_cells() {
    let flat = Vec::from_iter((0..199 * 199).map(|tile| tile.to_string())).join(" ");
    assert!(run(&["query"], &flat).stderr.contains("199x199 is too large"));
    assert!(run(&["query", "1 2 3 70000 5 6 7 8 0"], "").stderr.contains("there is no tile 70000"));
    assert!(run(&["query", "1 2 3 456 7 8 0"], "").stderr.contains("mixed with runs"));
}

#[test]
fn the_blank_may_have_the_name_that_the_page_gives_it() {
    assert_eq!(answer(&["query", "1 2 3 Gap 4 6 7 5 8"], ""), "3\n");
}

#[test]
fn a_size_may_stand_alone() {
    for command in ["scramble --seed 1 --style slash", "stats", "export"] {
        let [bare, named] =
            ["", " --size"].map(|option| run_line(&format!("{command}{option} 2x3"), "").stdout);
        assert!(bare == named && bare.contains('/'), "{command}");
    }
}

#[test]
fn a_board_may_begin_with_a_hyphen() {
    for line in [
        "query 1,2,3 4,5,6 -1,7,8 -q",
        "query -q -- --,1,2,3,4,5,6,7,8 1,2,0,3,4,5,6,7,8",
        "query 120345678 --target=--,1,2,3,4,5,6,7,8",
    ] {
        assert_eq!(run_line(line, "").stdout, "2\n", "{line}");
    }
    assert!(run_line("query --estimat", "").stderr.contains("unexpected argument"));
    assert!(answer(&["query", "--help"], "").contains("--goal"));
}

#[test]
fn half_a_surrogate_pair_is_replaced_in_a_kept_field() {
    let record = r#"{"board":"123.46758","a":"\ud83d \ud83d\ude00 \\ud83d \uDE00","b":[{"c":"x\ud83d"}]}"#;
    let output =
        run_line("batch --target standard --input-format json --keep a,b --format jsonl", record).stdout;
    let written: serde_json::Value = serde_json::from_str(&output).unwrap();
    assert_eq!([&written["a"], &written["b"][0]["c"]], ["\u{FFFD} 😀 \\ud83d \u{FFFD}", "x\u{FFFD}"]);
}
