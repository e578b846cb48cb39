//! Putting off the signals that end a program, until it has cleaned up.

use std::ffi::c_int;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{fs, io};

use signal_hook::consts::{SIGINT, SIGTERM};

#[cfg(target_os = "linux")]
const SIGNALS: &[c_int] = &[SIGINT, SIGTERM, signal_hook::consts::SIGHUP];
/// Only Linux tells safe code which signals are ignored, and `nohup` must keep working.
#[cfg(not(target_os = "linux"))]
const SIGNALS: &[c_int] = &[SIGINT, SIGTERM];

/// The signal that has come, or 0.
pub struct Deferred(Arc<AtomicUsize>);

impl Deferred {
    /// Catches each signal, unless the parent has asked for it to be ignored.
    pub fn begin() -> io::Result<Self> {
        let (caught, ignored) = (Arc::default(), ignored_mask().unwrap_or(0));
        for &signal in SIGNALS.iter().filter(|&&signal| ignored >> (signal - 1) & 1 == 0) {
            signal_hook::flag::register_usize(signal, Arc::clone(&caught), signal as usize)?;
        }
        Ok(Self(caught))
    }

    pub fn has_come(&self) -> bool {
        self.0.load(Relaxed) != 0
    }

    /// Dies by the signal, if one has come. An exit status would let a shell script carry on.
    pub fn deliver(self) -> io::Result<()> {
        match self.0.load(Relaxed) {
            0 => Ok(()),
            signal => signal_hook::low_level::emulate_default_handler(signal as c_int),
        }
    }
}

fn ignored_mask() -> Option<u128> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    u128::from_str_radix(status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?.trim(), 16).ok()
}
