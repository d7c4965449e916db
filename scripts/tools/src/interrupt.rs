//! Ctrl-C and its like only leave a note, so that a script can stop its programs and clean up.

use crate::system;
use std::sync::atomic::{AtomicI32, Ordering};
use std::sync::mpsc::{channel, RecvTimeoutError::Timeout, Sender};
use std::{thread, time::Duration};

static SIGNAL: AtomicI32 = AtomicI32::new(0);

pub extern "C" fn note(signal: i32) {
    SIGNAL.store(signal, Ordering::Relaxed);
}

pub fn signal() -> Option<i32> {
    Some(SIGNAL.load(Ordering::Relaxed)).filter(|&signal| signal != 0)
}

/// Until it is dropped, passes an interruption on to a process group.
pub struct Relay {
    _alive: Sender<()>,
}

impl Relay {
    /// Sends the signal that came, or `instead`.
    pub fn to(group: u32, instead: Option<i32>) -> Relay {
        let (_alive, dropped) = channel();
        thread::spawn(move || {
            while dropped.recv_timeout(Duration::from_millis(20)) == Err(Timeout) {
                if let Some(signal) = signal() {
                    system::signal_group(group, instead.unwrap_or(signal));
                }
            }
        });
        Relay { _alive }
    }
}
