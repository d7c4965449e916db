//! What differs between systems, and the only `unsafe` code. Each system's file has the same four
//! public items, which `plain.rs` describes.

// A system with a file of its own gets that in place of `plain.rs`. `unix.rs` is only for those
// whose structures it knows: on 32-bit musl `Rlimit` is wider, and a call would write past ours.
#[cfg_attr(
    any(
        all(target_pointer_width = "64", any(target_os = "linux", target_os = "macos")),
        all(
            target_os = "linux",
            target_env = "gnu",
            any(target_arch = "x86", target_arch = "arm")
        )
    ),
    path = "unix.rs"
)]
#[cfg_attr(windows, path = "windows.rs")]
mod plain;

#[cfg(test)]
#[allow(dead_code)]
#[path = "plain.rs"]
mod plain_on_any_system;

pub use plain::{catch_interrupts, enable_colour, run, SHORTFALLS};

use super::{Ending, Usage};

pub struct Exit {
    pub ending: Ending,
    pub usage: Usage,
}
