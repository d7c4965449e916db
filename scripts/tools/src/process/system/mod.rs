//! What differs between systems, and the only `unsafe` code. Each system's file has the same four
//! items, which `plain.rs` describes.

#[cfg(unix)]
mod proc_files;
#[cfg(unix)]
mod unix;
#[cfg(unix)]
pub use unix::*;

#[cfg(not(unix))]
mod plain;
#[cfg(not(unix))]
pub use plain::*;

use super::Usage;

pub struct Exit {
    /// How the process ended, in words, if not with status 0.
    pub failure: Option<String>,
    pub usage: Usage,
}
