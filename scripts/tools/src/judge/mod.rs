//! Cases, and the verdict on a run.

mod case;
mod case_files;
mod doubt;
pub mod layout;
mod luck;
mod runner;
mod start;
mod suite;
mod summary;
mod verdict;

pub use case::Case;
pub use doubt::{Doubt, Doubter, LuckyCase, Ruling};
pub use luck::{keeps_failing, luck_in, Luck};
pub use runner::Runner;
pub use start::FailedStart;
pub use suite::{Suite, UnusableCase};
pub use summary::Summary;
pub use verdict::{first_wrong_line, FailedCase, Run, Verdict};
