//! The figures for a paper, from one command.

use serde_json::{Value, json};

use super::{answer, run_line};

fn records(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn timing_adds_the_nodes_and_the_seconds_of_each_board() {
    let input = "123456789abcde0f\nfe169b4c0a73d852\n".to_owned() + &"123.46758\n".repeat(20);
    let batch =
        |options: &str| run_line(&format!("batch --target standard --format jsonl{options}"), &input).stdout;
    let mut timed = records(&batch(" --timing"));
    let mut take = |name: &str| {
        Vec::from_iter(
            timed
                .iter_mut()
                .map(|record| record.as_object_mut().unwrap().remove(name).unwrap().as_f64().unwrap()),
        )
    };
    let (nodes, seconds) = (take("nodes"), take("seconds"));
    assert!(nodes[0] < 10.0 && nodes[1] > 1000.0 && nodes[2..] == [0.0; 20] && seconds[1] > 0.0, "{nodes:?}");
    assert_eq!(timed, records(&batch("")));
    assert!(run_line("batch --timing", "").stderr.contains("--format csv"));
}

#[test]
fn a_board_that_is_given_up_keeps_its_boards_and_its_bounds() {
    let far = "16 24 10 8 12/7 3 14 15 17/6 4 21 9 19/20 13 11 2 1/5 23 18 . 22";
    let input = format!("start,moves\n{far},3\n123.46758,3\n1234,3\n");
    for job in [
        "batch --effort 0",
        "batch --timing --time-limit 0.01",
        "check --input - --notation distance --time-limit 0.01",
    ] {
        let line = format!("{job} --target standard --input-format csv --format jsonl --keep-going");
        let rows = records(&run_line(&line, &input.replacen(",3", ",109", 1)).stdout);
        let [least, most] = ["least", "most"].map(|name| rows[0][name].as_u64().unwrap());
        assert!(
            least < 109 && most > 109 && rows[0]["error"].as_str().unwrap().contains(&most.to_string()),
            "{job}"
        );
        assert_eq!([&rows[0]["start"], &rows[0]["distance"]], [&json!(far), &Value::Null]);
        assert!(rows[0]["target"].is_string() && rows[1]["least"] == 3 && rows[2]["least"].is_null());
    }
}

#[test]
fn a_labelled_board_that_is_given_up_keeps_its_labels() {
    let line = "batch --labels --effort 0 --keep-going --format jsonl";
    let row =
        &records(&run_line(line, "OBYGR/YGRGG/OBYWR/WYWO./WBORB ?????/?BWW?/?YYR?/?OYY?/?????").stdout)[0];
    assert!(row["start"].as_str().unwrap().starts_with("O B Y G R/") && row["distance"].is_null());
    assert!((row["least"].as_u64().unwrap()..row["most"].as_u64().unwrap()).contains(&27));
}

#[test]
fn many_boards_that_all_miss_their_target_get_a_note() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("boards");
    let note = |boards: &str| {
        std::fs::write(&path, boards).unwrap();
        super::run(&["batch", "--target", "standard", path.to_str().unwrap()], "").stderr
    };
    let korfs = answer(&["scramble", "4x4", "--target", "blank-first", "--count", "100"], "");
    assert!(note(&korfs).contains("none of the 100 boards reaches its target, but all reach blank-first"));
    // So long a file would be read in stretches.
    let snails = answer(&["scramble", "--target", "snail", "--count", "50000"], "");
    assert!(note(&snails).contains("none of the 50000 boards reaches its target, but all reach snail:"));
    assert_eq!([note(&snails[..50]), note(&(snails + "123.46758\n"))], ["", ""]);
}
