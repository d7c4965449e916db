//! Why a program failed. A note says what was seen, hides no other, and never changes a verdict.
//! A wrong hint costs more time than none, so without evidence there is silence. For that reason
//! the notes do end at one finding: that the program never got its puzzle.

mod answers;
mod cause;
mod cautions;
pub mod compiler_log;
mod evidence;
mod experiments;
mod extra_text;
mod inquiry;
mod patterns;
pub mod refusal;
mod sanitizer;
mod sanitizer_log;
mod streams;
mod subject;
mod symptoms;

pub use answers::{Answer, Given};
pub use cautions::cautions;
pub use evidence::Evidence;
pub use inquiry::explain;
pub use patterns::note as note_on_pattern;
pub use subject::Subject;
