//! What differs between systems, and the only `unsafe` code. Each system's file has the same four
//! public items, which `plain.rs` describes.

// `unix.rs` is only for the systems whose structures it knows. On 32-bit musl, for one, `Rlimit` is
// wider, and a call would write past ours.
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
#[cfg_attr(
    not(any(
        windows,
        all(target_pointer_width = "64", any(target_os = "linux", target_os = "macos")),
        all(
            target_os = "linux",
            target_env = "gnu",
            any(target_arch = "x86", target_arch = "arm")
        )
    )),
    path = "plain.rs"
)]
mod this_system;

/// So that it is tested on the other systems too.
#[cfg(test)]
#[allow(dead_code)]
mod plain;

pub use this_system::{catch_interrupts, enable_colour, run, SHORTFALLS};

use super::{Ending, Usage};

pub struct Exit {
    pub ending: Ending,
    pub usage: Usage,
}
