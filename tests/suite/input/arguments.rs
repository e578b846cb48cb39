use super::run;

#[test]
fn the_target_is_an_argument_or_an_option() {
    run("query <B>", "").gives("3");
    run("query <A> --target <B>", "").gives("3");
    run("query -12345678 1-2345678", "").gives("1");
    run("query 1-2345678 --target -12345678", "").gives("1");
    run("query 412503 --size 2x3", "").gives("5");
    run("query <A> <B> --target <B>", "").fails("", "too many boards");
    run("query 412503", "").fails("", "--size");
    run("query 412/503 <A>", "").fails("", "the start is 2x3 but the target is 3x3");
    run("query <A> --goal <B> --size 3", "").gives("3");
    run("batch --goal <B>", "<A>").gives("3");
}

#[test]
fn an_unknown_option_is_named_wherever_it_stands() {
    for command in [
        "query <A> --targte <B>",
        "solve --targte <B> <A>",
        "query <A> <B> --targte 3",
        "check <A> --targte 3",
    ] {
        run(command, "").fails("", "unexpected argument '--targte'");
    }
    run("query <A> -t <B>", "").fails("", "unexpected argument '-t'");
}

#[test]
fn cells_and_rows_may_be_arguments_of_their_own() {
    run("query 1 2 3 4 0 6 7 5 8", "").gives("2");
    run("solve 1 2 3 4 -1 6 7 5 8 --notation numbers", "").gives("5 8");
    run("query 2 8 3 1 - 4 7 6 5 snail", "").gives("4");
    run("query 123 456 780 123 046 758", "").gives("3");
    run("query 4 1 2 5 0 3 --size 2x3", "").gives("5");
    run("query --labels to be or not . is up --size 2x3", "").fails("", "this has 7");
    run("query 1 2 3 4 0 6 7 5", "").fails("", "this has 8");
    run("query <A> <B> <C>", "").fails("", "too many boards");
}

#[test]
fn with_no_board_standard_input_is_read() {
    run("query", "<C>\n<D>\n").gives("22");
    run("solve --target <B>", "1 2 3\n4 5 6\n7 8 0\n").gives("lul");
    run("query", "").fails("", "no board");
}

#[test]
fn a_board_that_needs_snail_is_told_so() {
    run("query 283164705", "").notes("-1", "it does reach snail");
    run("solve", "283164705").notes("unsolvable", "it does reach snail");
    for command in ["query 283164705 standard", "query 283164705 --quiet", "query 213/450 --goal standard"] {
        run(command, "").gives("-1");
    }
    run("query", "283164705 <B>").gives("-1");
}

#[test]
fn a_file_holds_one_board_or_one_pair() {
    run("query --input -", "3\n1 3 0\n4 2 5\n7 8 6\n").gives("4");
    run("query --input -", "<C>\n<D>\n").gives("22");
    run("query --input - snail", "283104765\n").gives("4");
    run("query --input - --input-format json", r#"{"board": "<B>"}"#).notes("3", "it is standard");
    run("query --input - --input-format json --quiet", r#"{"board": "<B>"}"#).gives("3");
    run("query --input -", "<A> <B>\n<C> <D>\n").fails("", ":2: here is a second case");
    run("query --input -", "<B>\nrubbish\n").fails("", ":2:");
    run("query --input -", "4\n<B>\n").fails("", "the count is 4");
    run("query --input -", "").fails("", "no board");
}

#[test]
fn a_path_in_place_of_a_board_is_called_one() {
    run("query <A> --target goal1.txt", "").fails("", "a file's path");
    run("batch --target Cargo.lock", "").fails("", "a file's path");
    run("query data/examples/grid.txt", "").fails("", "--input");
    run("query 123456789abc.dff", "").fails("", "appears twice");
}
