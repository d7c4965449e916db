//! Why a program failed. A note says what was seen, and never changes a verdict.
//! A wrong hint costs more time than none, so without evidence there is silence.

mod answers;
mod cause;
pub mod compiler_log;
mod evidence;
mod experiments;
mod inquiry;
mod patterns;
mod preprocessor;
pub mod refusal;
mod sanitizer;
mod subject;
mod symptoms;

pub use evidence::Evidence;
pub use inquiry::{cautions, explain};
pub use subject::Subject;
