//! A long search in one line: its bounds, how far its pass has come, and the time that is left.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use indicatif::HumanDuration;
use tilebase::{Progress, SearchProgress};

/// Any less of a pass tells nothing of its speed.
const FEWEST_TIMED: u64 = 1 << 20;
/// Past about a century, the figure no longer matters.
const MOST_SECONDS: f64 = 4e9;

/// It remembers when the pass under way was first seen, and how far that had come.
#[derive(Default)]
pub struct Outlook(Mutex<Option<(Instant, Progress)>>);

impl Outlook {
    pub fn line(&self, progress: SearchProgress) -> String {
        if progress.is_aside {
            return "Searching from each board along the way".into();
        }
        let first = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        first.take_if(|(_, first)| progress.pass.is_none_or(|pass| pass.total != first.total));
        let pass = progress.pass.and_then(|pass| {
            let (seen, first) = *first.get_or_insert((Instant::now(), pass));
            let timed = pass.done.checked_sub(first.done).filter(|&timed| timed >= FEWEST_TIMED)?;
            Some(([pass.done, pass.total, progress.later], seen.elapsed().as_secs_f64() / timed as f64))
        });
        describe(progress.bound, progress.most, pass)
    }
}

/// A `pass` has the boards that are done, all its boards and those of later passes, with the seconds for each.
fn describe(least: usize, most: Option<usize>, pass: Option<([u64; 3], f64)>) -> String {
    let bounds = match most {
        Some(most) if most == least => format!("{most} moves"),
        Some(most) => format!("{least} to {most} moves"),
        None => format!("At least {least} moves"),
    };
    let Some(([done, total, later], each)) = pass else { return format!("{bounds}; searching") };
    // The total is a forecast, so a pass is never shown as finished.
    let left = total.saturating_sub(done).max(done / 50);
    let time = |boards: u64| HumanDuration(Duration::from_secs_f64((boards as f64 * each).min(MOST_SECONDS)));
    let worst = if later > 0 {
        format!(", at worst {} in all", time(left.saturating_add(later)))
    } else {
        String::new()
    };
    let job = match most == Some(least) {
        true => "seeking the first in order, which --order any may spare".into(),
        false => format!("trying {least}"),
    };
    format!("{bounds}; {job}: {}%, {} left{worst}", 100 * done / (done + left), time(left))
}

#[cfg(test)]
mod tests {
    use super::describe;

    #[test]
    fn a_minute_is_told_from_a_day() {
        let pass = |done: u64, later: u64| Some(([done, 80, later], 1.0));
        assert_eq!(describe(95, None, None), "At least 95 moves; searching");
        assert_eq!(describe(95, Some(97), pass(50, 0)), "95 to 97 moves; trying 95: 62%, 30 seconds left");
        assert!(describe(95, Some(107), pass(50, 3 * 86_400)).ends_with("left, at worst 3 days in all"));
        assert!(describe(95, Some(95), pass(50, 0)).contains("--order any"));
        assert!(describe(95, Some(97), pass(500, 0)).contains(": 98%"));
    }
}
