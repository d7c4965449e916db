//! Ctrl-C and its like only leave a note, so that a script can stop its programs and clean up.

use crate::Result;
use std::sync::atomic::{AtomicI32, Ordering};

#[cfg(windows)]
pub const SIGINT: i32 = 2;
pub const SIGPIPE: i32 = 13;

static SIGNAL: AtomicI32 = AtomicI32::new(0);

pub extern "C" fn note(signal: i32) {
    SIGNAL.store(signal, Ordering::Relaxed);
}

pub fn signal() -> Option<i32> {
    Some(SIGNAL.load(Ordering::Relaxed)).filter(|&signal| signal != 0)
}

/// An error once a signal has come.
pub fn check() -> Result<()> {
    signal().map_or(Ok(()), |_| Err("interrupted".into()))
}
