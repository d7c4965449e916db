//! Starting, measuring and stopping a process.

pub mod interrupt;
mod limits;
mod measurement;
pub mod os_error;
mod scratch;
pub mod system;
pub mod watcher;

pub use limits::{Limits, MB, OUTPUT_BYTES};
pub use measurement::{Ending, Measurement, Overrun, Usage};
pub use scratch::{unlock, Scratch};
