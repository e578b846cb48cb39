//! `--labels`, on the real program.

use super::{answer, run};

#[test]
fn boards_as_people_label_them() {
    for (arguments, distance) in [
        (&["AB0CDEFGHIJKLMNOPQRSTUVWX", "0ABCDEFGHIJKLMNOPQRSTUVWX"][..], "2"),
        (&["--size", "3x5", "123456789ABC0DE"], "2"),
        (&["--blank", "8", "[0,1,2,3,4,5,6,8,7]"], "1"),
        (&["1 2 3/4 6 ./7 8 9", "1 2 3/4 . 6/7 8 9"], "1"),
        (&["211/212/33.", "111/222/33."], "8"),
        (&["A*./*B*", "B??/?A?"], "7"),
        (&["CBA/DEF/GH.", "ABC/???/???"], "18"),
        (&["--blank", "gap", "9 10/gap 100"], "1"),
        (&["BA/C."], "-1"),
        (&["a' a/. b", "a a'/b ."], "-1"),
        (&["[['a', \"b'\"], ['.', 'c']]", "a b'/c ."], "1"),
    ] {
        assert_eq!(
            answer(&[&["query", "--labels"], arguments].concat(), "").trim(),
            distance,
            "{arguments:?}"
        );
    }
}

#[test]
fn every_format_reads_them_and_writes_them_back_as_text() {
    let csv = "start,target,distance,\"moves\"\n'= \u{e9}/. B,'= \u{e9}/B ?,1,B\n";
    for (format, input) in [
        ("text", "=\u{e9}/.B =\u{e9}/B?\n"),
        ("text", "= \u{e9}/. B\t= \u{e9}/B ?\r\n"),
        ("text", "= \u{e9}/. B\n\n= \u{e9}/B ?\n"),
        ("csv", "start,goal\n=\u{e9}/.B,=\u{e9}/B?\n"),
        ("json", r#"{"start":[["=","\u00e9"],[".","B"]],"target":"=\u00e9/B?"}"#),
    ] {
        let options = ["--solve", "--notation", "numbers", "--format", "csv", "-q", "--input-format", format];
        assert_eq!(answer(&[&["batch", "--labels"], &options[..]].concat(), input), csv, "{input}");
    }
    let singles = "ABC\nDEF\nG.H\n\nAAB.BBCCC\n".repeat(200);
    assert_eq!(answer(&["batch", "--labels", "--target", "??????.??"], &singles), "1\n1\n".repeat(200));
    let doubtful = run(&["batch", "--labels"], &singles);
    assert!(doubtful.stdout.is_empty() && doubtful.stderr.contains("--pairs"));
}

#[test]
fn answers_name_tiles_by_their_labels() {
    let check = |moves: &str, notation: &str| {
        run(&["check", "--labels", "AB/B.", ".A/BB", "--moves", moves, "--notation", notation], "").stdout
    };
    assert_eq!(check("ul", "any"), "optimal: 2 moves\n");
    assert!(
        check("B A", "numbers")
            .starts_with("illegal: move 1: \"B\" names two tiles that could move in A B/B .")
    );
    assert!(check("A", "any").starts_with("illegal: move 1: tile A is not next to the blank"));
    assert!(check("1", "any").starts_with("illegal: move 1: \"1\" is no tile's label"));
    for wrapped in ["Answer: C", "C.", "1. C", "```\nC\n```", "['C']"] {
        assert_eq!(answer(&["check", "--labels", "AB/.C", "--moves", wrapped], ""), "optimal: 1 move\n");
    }
    assert!(answer(&["solve", "--labels", "AB/.C", "--show"], "").contains("[C] ."));
}

#[test]
fn errors_name_the_tile_or_the_option() {
    for (arguments, words) in [
        (&["--labels", "AB/B.", "AA/B."][..], "has 1 of the tile \"A\", but the target has 2"),
        (&["--labels", "AB/BA"], "must have one blank"),
        (&["--labels", "AB/\u{1b}."], "is no label"),
        (&["--labels", r#"[["New York","Rome"],["San Jose","."]]"#], "is no label"),
        (&["--labels", "[['a b','c'],['d e','.']]"], "is no label"),
        (&["--labels", "| a | b |/| . | c |"], "bars"),
        (&["ABCDEFGH."], "--labels"),
        (&["RATE/YOUR/MIND/PLA.", "RATE/YOUR/MIND/PAL."], "--labels"),
        (&["112345678"], "--labels"),
    ] {
        let outcome = run(&[&["query"], arguments].concat(), "");
        assert!(outcome.status == 2 && outcome.stderr.contains(words), "{}", outcome.stderr);
    }
}
