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
    run("query <A> --targte", "").fails("", "--targte");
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
