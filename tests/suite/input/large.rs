//! Boards larger than 4x4, and bare grids of any shape.

use super::run;

const SINGLES: &str = "batch --target standard";

/// The rows of a board that is so many `moves` from `standard`, with its blank on the way up the last column.
fn rows(rows: usize, cols: usize, moves: usize) -> Vec<Vec<String>> {
    let mut cells: Vec<usize> = (1..rows * cols).chain([0]).collect();
    (0..moves).for_each(|step| cells.swap((rows - step) * cols - 1, (rows - step - 1) * cols - 1));
    cells.chunks(cols).map(|row| row.iter().map(usize::to_string).collect()).collect()
}

fn spelled(board: &[Vec<String>], between_cells: &str, between_rows: &str) -> String {
    board.iter().map(|row| row.join(between_cells)).collect::<Vec<_>>().join(between_rows)
}

fn grid(height: usize, width: usize, moves: usize) -> String {
    spelled(&rows(height, width, moves), " ", "\n") + "\n"
}

#[test]
fn every_spelling_of_4x4_serves_larger_squares() {
    for side in [5, 6, 9, 10, 11, 16, 18, 25, 32, 100, 128] {
        let board = rows(side, side, 2);
        let with_blank = |blank: &str| {
            let mut board = board.clone();
            board[side - 3][side - 1] = blank.into();
            board
        };
        let lines = [
            spelled(&board, " ", " "),
            spelled(&board, ",", ","),
            spelled(&board, "\t", "\t"),
            spelled(&board, "-", "-"),
            spelled(&with_blank("x"), " ", "/"),
            spelled(&with_blank("-1"), ",", ";"),
            spelled(&with_blank(&(side * side).to_string()), " ", " "),
            format!("({})", spelled(&with_blank("None"), ", ", ", ")),
            format!("[[{}]]", spelled(&board, ", ", "], [")),
        ];
        run(SINGLES, &lines.join("\n")).gives(&vec!["2"; lines.len()].join(" "));
        let pairs = lines.each_ref().map(|line| format!("{line} {line}\n"));
        run("batch", &pairs.concat()).gives(&vec!["0"; lines.len()].join(" "));

        let drawn = format!("| {} |\n", spelled(&with_blank(" "), " | ", " |\n+---+---+\n| "));
        for block in [grid(side, side, 2), drawn, spelled(&with_blank("_"), ",", "\r\n") + "\r\n"] {
            run(SINGLES, &format!("{side}\n{block}{side} {side}\n{block}")).gives("2 2");
            run(&format!("{SINGLES} --size {side}x{side}"), &block.repeat(2)).gives("2 2");
            run(SINGLES, &format!("{block}\n{block}")).notes("2 2", &format!("{side}x{side}"));
        }
        run(SINGLES, &format!("[[{}]]", spelled(&board, " ", "]\n ["))).gives("2");
    }
}

#[test]
fn fields_hold_large_boards_and_one_file_may_mix_sizes() {
    let [five, wide] = [rows(5, 5, 2), rows(2, 9, 1)].map(|board| spelled(&board, " ", "/"));
    run(SINGLES, &format!("<B>\n{five}\n{wide}\n<B>\n3 7\n{}", grid(3, 7, 2))).gives("3 2 1 3 2");
    run("batch --input-format csv", &format!("start,goal\n{five},standard\n{wide},{wide}\n<A>,<B>\n"))
        .gives("2 0 3");
    let (nested, flat) = (spelled(&rows(6, 6, 3), ",", "],["), spelled(&rows(6, 6, 3), ",", ","));
    let records =
        format!("{{\"board\": [[{nested}]]}}\n{{\"board\": [{flat}]}}\n{{\"board\": \"{five}\"}}\n");
    run(&format!("{SINGLES} --input-format json"), &records).gives("3 3 2");
    run(&format!("{SINGLES} --input-format csv --start-field 2-37"), &format!("7,{flat},9\n")).gives("3");
    run(SINGLES, &format!("70 {} 90\n", flat.replace(',', " "))).fails("", "--start-field 2-37");
}

#[test]
fn lines_are_rows_only_if_together_they_hold_each_tile_once() {
    run(SINGLES, &format!("9\n{}", grid(9, 9, 2))).gives("2");
    run(SINGLES, &format!("9\n{}", "1 2 3 0 4 6 7 5 8\n".repeat(9))).gives(&["3"; 9].join(" "));
    run(SINGLES, &format!("16\n{}", format!("{}\n", spelled(&rows(4, 4, 1), " ", " ")).repeat(16)))
        .gives(&["1"; 16].join(" "));
    run(SINGLES, "12/03/54\n13/02/45\n12/34/50\n24/53/10\n41/25/30\n").gives("2 16 0 10 8");
    // Each of these begins with a line that is a sound board, and is read as one unless the size is sure.
    for side in [9, 16, 25] {
        let cells: Vec<String> = (0..side * side).map(|tile| tile.to_string()).collect();
        let block: String = cells.chunks(side).map(|row| row.join(" ") + "\n").collect();
        run("batch --target blank-first", &format!("{side} {side}\n{block}")).gives("0");
        run(&format!("batch --target blank-first --size {side}x{side}"), &block).gives("0");
        run("batch --target blank-first", &block).fails("0", ":2: ");
        run(SINGLES, &grid(side, side, 1)).notes("1", &format!("{side}x{side}"));
    }
}

#[test]
fn a_bare_grid_of_another_shape_gets_a_note_and_a_lost_row_an_error() {
    for (height, width) in [(2, 3), (3, 2), (2, 4), (4, 2), (3, 5), (5, 3), (4, 5), (5, 4), (2, 8), (7, 4)] {
        let block = grid(height, width, 1);
        run(SINGLES, &format!("{block}\n{block}")).notes("1 1", &format!("a {height}x{width} board"));
    }
    run("query --input - --estimate", &grid(3, 4, 2)).notes("2", "3x4");
    run("query --input - --estimate", &grid(4, 3, 2)).notes("2", "4x3");
    run(SINGLES, "1 2 3\n4 5 6\n").fails("", "<stdin>:1: ");
    run(SINGLES, "1 2 3\n4 5 6\n7 8 0\n\n1 2 3\n4 5 0\n").fails("0", "is a row lost?");
    run(SINGLES, "1 2 3\n0 4 6\n\n7 5 8\n").gives("3");
    let short: String = grid(5, 5, 1).lines().skip(1).map(|row| format!("{row}\n")).collect();
    run(SINGLES, &short).fails("", "5x5");
}

#[test]
fn a_bad_large_board_names_its_own_fault() {
    let (line, block) = (spelled(&rows(5, 5, 1), " ", " ") + "\n", grid(5, 5, 1));
    for good in [&line, &format!("5\n{block}"), &format!("{block}\n")] {
        for (wrong, cause) in
            [("18 ", "tile 18 appears twice and 17 is missing"), ("71 ", "there is no tile 71: a 5x5 board")]
        {
            let bad = good.replace("17 ", wrong);
            run(SINGLES, &bad).fails("", cause);
            run(&format!("{SINGLES} --keep-going"), &format!("{good}{bad}{good}")).fails("1 error 1", cause);
        }
    }
    run(SINGLES, &line.replace("17 ", "")).fails("", "a 5x5 board has 25 cells, but this has 24");
    let wide = spelled(&rows(5, 10, 1), " ", "/").replace("17 ", "18 ");
    run(SINGLES, &wide).fails("", "tile 18 appears twice and 17 is missing");
    for too_large in
        [grid(129, 129, 0), format!("129\n{}", grid(129, 129, 0)), spelled(&rows(2, 129, 0), " ", "/")]
    {
        run(SINGLES, &too_large).fails("", "128");
    }
    run("batch --size 2x129", "").fails("", "128");
}

#[test]
fn a_bad_board_is_not_taken_for_the_smaller_one_that_it_begins_with() {
    for (height, width) in [(5, 4), (4, 3), (3, 4), (4, 5)] {
        let last = height * width - 1;
        let bad = grid(height, width, 0).replace(&format!("{last} "), &format!("{} ", last - 1));
        run(SINGLES, &bad).fails("", &format!("tile {} appears twice and {last} is missing", last - 1));
    }
    let line = spelled(&rows(5, 5, 0), " ", " ").replace("24", "23");
    assert!(!run(SINGLES, &line).stderr.contains("--start-field"));
}

#[test]
fn a_square_grid_of_any_size_may_have_empty_lines_within_it() {
    for side in 3..=6 {
        let spaced = grid(side, side, 1).replace('\n', "\n\n");
        run(&format!("{SINGLES} --quiet"), &spaced.repeat(2)).gives("1 1");
    }
    run(SINGLES, "1 2 3\n4 5 0\n\n7 8 6\n").gives("1");
}

#[test]
fn a_ruler_ends_a_grid_whatever_parts_its_cells() {
    for (height, width) in [(2, 3), (3, 5), (5, 5)] {
        let grids = [1, 0].map(|moves| spelled(&rows(height, width, moves), ";", "\n")).join("\n---\n");
        run(&format!("{SINGLES} --quiet"), &grids).gives("1 0");
    }
}

#[test]
fn a_long_list_may_be_wrapped_as_numpy_prints_it() {
    let flat = spelled(&rows(5, 5, 2), " ", " ");
    run(SINGLES, &format!("[{}]", flat.replace("23 ", "23\n "))).gives("2");
    run(SINGLES, &format!("[[{}]]", spelled(&rows(2, 30, 1), " ", "]\n [").replace("24 ", "24\n  ")))
        .gives("1");
    run("batch", "[b'<A>' b'<B>']").fails("", "these brackets hold a list");
}
