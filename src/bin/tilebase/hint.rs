//! Help with the commonest confusion in the field: the wrong target.

use std::io::{self, IsTerminal};

use tilebase::{Board, Target};

use crate::input::PairArgs;
use crate::terminal::say;

/// Says on a terminal why a pair is unsolvable, and which named targets the start reaches. Elsewhere it speaks only
/// where the default target may be the wrong one.
pub fn explain_unsolvable(args: &PairArgs, [start, target]: [&Board; 2]) {
    // The numbers behind labels say nothing of a named target.
    if start.is_labelled() || args.file.quiet {
        return;
    }
    let is_assumed = args.lacks_target() && *target == Board::standard(start.shape());
    if io::stderr().is_terminal() {
        say(explanation(start));
    } else if is_assumed && start.reaches(&Board::snail(start.shape())) {
        say("tilebase: note: this board cannot reach standard, the default target, but it does reach snail");
    }
}

fn explanation(start: &Board) -> String {
    let reaches = |name: &&Target| start.reaches(&name.board_or(start.shape()));
    let reached: Vec<String> = Target::NAMED.iter().filter(reaches).map(|name| format!("`{name}`")).collect();
    let reason = "The boards differ in parity, which no move changes";
    if reached.is_empty() {
        format!("{reason}; swap any two tiles to change it.")
    } else {
        format!("{reason}; this start does reach {}.", reached.join(" and "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_hint_names_the_targets_in_reach() {
        let hint = |start: &str| explanation(&start.parse().unwrap());
        assert!(hint("283104765").ends_with("does reach `snail`."));
        assert!(hint("123046758").ends_with("does reach `standard` and `blank-first`."));
    }
}
