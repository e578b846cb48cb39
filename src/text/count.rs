//! The number at the top of a file, held against the cases below it.

use super::error::{Cause, Placed, Read};

#[derive(Clone, Copy)]
struct Declared {
    count: u64,
    line: u64,
    /// A number that served as a size is a count too only if a case follows with no size of its own.
    is_binding: bool,
}

#[derive(Clone, Default)]
pub struct Count {
    declared: Option<Declared>,
    cases: u64,
}

impl Count {
    /// Whether neither a number nor a case has been read.
    pub fn is_at_top(&self) -> bool {
        self.declared.is_none() && self.cases == 0
    }

    pub fn declare(&mut self, count: u64, line: u64, is_size: bool) {
        self.declared = Some(Declared { count, line, is_binding: !is_size });
    }

    /// Whether the cases must come to a count.
    pub fn is_binding(&self) -> bool {
        self.declared.is_some_and(|declared| declared.is_binding)
    }

    /// How many more cases with no size line may follow.
    pub fn remaining(&self) -> u64 {
        self.declared.map_or(u64::MAX, |declared| declared.count.saturating_sub(self.cases))
    }

    pub fn add(&mut self, cases: u64, have_size_lines: bool) {
        self.cases += cases;
        if let Some(declared) = &mut self.declared {
            declared.is_binding |= cases > 0 && !have_size_lines;
        }
    }

    /// Fails if the case on `line` is one too many.
    pub fn check_case(&self, line: u64) -> Read<()> {
        match self.declared {
            Some(Declared { count, line: above, is_binding: true }) if self.cases > count => {
                Err(Cause::TooManyCases { count, line: above }.stop(line).with_hint(Some(no_count(above))))
            }
            _ => Ok(()),
        }
    }

    /// Fails if the input has ended too soon.
    pub fn check_end(&self, are_pairs: bool) -> Read<()> {
        match self.declared {
            Some(Declared { count, line, is_binding: true }) if self.cases < count => {
                let cases = if are_pairs { "pairs" } else { "boards" };
                let hint = match self.cases {
                    0 if count >= 100 => "if this is a board, give its --size".into(),
                    found if are_pairs && 2 * found == count => "for single boards, give --target".into(),
                    _ => no_count(line),
                };
                Err(Cause::TooFewCases { count, found: self.cases, cases }.stop(line).with_hint(Some(hint)))
            }
            _ => Ok(()),
        }
    }
}

fn no_count(line: u64) -> String {
    format!("if that is no count, give --skip-lines {line}")
}
