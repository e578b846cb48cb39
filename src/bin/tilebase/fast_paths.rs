//! The switch that lets tests hold the fast paths against the plain one.
//!
//! `TILEBASE_FAST_PATHS=off` sends every record through the grammar, the single lookup and the library's
//! formatting. `TILEBASE_FAST_PATHS=count` leaves them on, and ends stderr with how much each took.

use std::env;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::terminal::say;

static ARE_OFF: LazyLock<bool> = LazyLock::new(|| is_set_to("off"));
static ARE_COUNTED: LazyLock<bool> = LazyLock::new(|| is_set_to("count"));
static COUNTS: [AtomicU64; 4] = [const { AtomicU64::new(0) }; 4];

/// A record may take several.
#[derive(Clone, Copy)]
pub enum FastPath {
    /// Records that a stencil read.
    Stencil,
    /// Records that threads read by offset.
    Stretch,
    /// Records that were read in an excerpt.
    Excerpt,
    /// Records whose distance the kernel found.
    Kernel,
}

#[inline]
pub fn are_on() -> bool {
    !*ARE_OFF
}

#[inline]
pub fn count(path: FastPath, records: usize) {
    if *ARE_COUNTED {
        COUNTS[path as usize].fetch_add(records as u64, Relaxed);
    }
}

pub fn report() {
    if *ARE_COUNTED {
        let [stencil, stretch, excerpt, kernel] = COUNTS.each_ref().map(|count| count.load(Relaxed));
        say(format!("fast paths: stencil {stencil} stretch {stretch} excerpt {excerpt} kernel {kernel}"));
    }
}

fn is_set_to(setting: &str) -> bool {
    env::var_os("TILEBASE_FAST_PATHS").is_some_and(|value| value == setting)
}
