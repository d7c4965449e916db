//! Why a program failed. A note rests on something that was seen, and never changes a verdict.

mod answers;
mod cause;
pub mod compiler_log;
mod evidence;
mod experiments;
mod inquiry;
mod patterns;
mod pragma;
mod sanitizer;
mod symptoms;

pub use evidence::Evidence;
pub use experiments::Subject;
pub use inquiry::{cautions, explain};
