//! The work of `check.sh`, `bundle.sh` and `bench.sh`. The public modules also serve the tests.
//!
//! source -> bundle -> executable -> a run on each case -> verdict -> report

mod bench;
mod build;
mod bundle;
mod cases;
mod check;
mod compile;
mod interrupt;
mod lexer;
mod options;
pub mod oracle;
pub mod plan;
mod program;
pub mod random;
mod report;
mod runner;
mod stress;
mod system;
mod verdict;
mod watch;
mod workspace;

use std::ffi::OsString;
use std::process::ExitCode;
use workspace::Workspace;

/// An error is a message for the user, and ends the script with status 2.
type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// Takes the workspace's folder, a script's name and that script's arguments.
pub fn main() -> ExitCode {
    system::catch_signals(interrupt::note);
    let words: Vec<OsString> = std::env::args_os().skip(1).collect();
    let [folder, tool, arguments @ ..] = &words[..] else {
        eprintln!("Run scripts/check.sh, scripts/bundle.sh or scripts/bench.sh.");
        return ExitCode::from(2);
    };
    let (workspace, tool) = (Workspace { root: folder.into() }, tool.to_string_lossy());
    let success = match &*tool {
        "check" => check::main(&workspace, arguments),
        "bundle" => bundle::main(&workspace, arguments),
        "bench" => bench::main(&workspace, arguments),
        watch::TOOL => watch::serve(folder.as_ref(), arguments),
        _ => Err("no such tool".into()),
    };
    ExitCode::from(match (interrupt::signal(), success) {
        (Some(signal), _) => 128 + signal as u8,
        (None, Ok(success)) => u8::from(!success),
        (None, Err(error)) => {
            eprintln!("{tool}.sh: {error}");
            2
        }
    })
}
