//! Help with the commonest confusion in the field: the wrong target.

use std::io::{self, IsTerminal};

use tilebase::{Board, Labels, Target};

use crate::terminal::say;

/// Says, on a terminal only, why a pair is unsolvable, and which named targets the start reaches.
pub fn explain_unsolvable(start: &Board, labels: &Labels) {
    // The numbers behind labels say nothing of a named target.
    if io::stderr().is_terminal() && labels.is_plain() {
        say(explanation(start));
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
