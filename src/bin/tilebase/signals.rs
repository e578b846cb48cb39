//! Putting off the signals that end a program, until it has cleaned up.

use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};
use std::{fs, io, process};

use signal_hook::consts::{SIGINT, SIGTERM};

#[cfg(target_os = "linux")]
const SIGNALS: &[c_int] = &[SIGINT, SIGTERM, signal_hook::consts::SIGHUP];
/// Only Linux tells safe code which signals are ignored, and `nohup` must keep working.
#[cfg(not(target_os = "linux"))]
const SIGNALS: &[c_int] = &[SIGINT, SIGTERM];

/// Whether a signal ends the first process at once.
static IS_PROMPT: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(true.into()));

/// No signal kills the first process of a container, so there the program exits as if one had.
pub fn heed_as_first_process() -> io::Result<()> {
    if process::id() == 1 {
        for signal in heeded() {
            signal_hook::flag::register_conditional_shutdown(signal, 128 + signal, Arc::clone(&IS_PROMPT))?;
        }
    }
    Ok(())
}

/// The signal that has come, or 0.
pub struct Deferred(Arc<AtomicUsize>);

impl Deferred {
    pub fn begin() -> io::Result<Self> {
        let caught = Arc::default();
        for signal in heeded() {
            signal_hook::flag::register_usize(signal, Arc::clone(&caught), signal as usize)?;
        }
        IS_PROMPT.store(false, Relaxed);
        Ok(Self(caught))
    }

    pub fn has_come(&self) -> bool {
        self.0.load(Relaxed) != 0
    }

    /// Dies by the signal, if one has come. An exit status would let a shell script carry on.
    pub fn deliver(self) -> io::Result<()> {
        match self.0.load(Relaxed) {
            0 => Ok(()),
            signal if process::id() == 1 => process::exit(128 + signal as i32),
            signal => signal_hook::low_level::emulate_default_handler(signal as c_int),
        }
    }
}

/// Each signal, unless the parent has asked for it to be ignored.
fn heeded() -> impl Iterator<Item = c_int> {
    let ignored = ignored_mask().unwrap_or(0);
    SIGNALS.iter().copied().filter(move |&signal| ignored >> (signal - 1) & 1 == 0)
}

fn ignored_mask() -> Option<u128> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    u128::from_str_radix(status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?.trim(), 16).ok()
}
