//! The three scripts: arguments in, text out.

mod arguments;
mod bench;
mod bundle;
mod check;
mod control;
mod excerpt;
mod report;
mod terminal;

use crate::process::{interrupt, system, watcher};
use crate::program::Checkout;
use std::ffi::OsString;
use std::process::ExitCode;

/// Takes the checkout's folder, a script's name and that script's arguments.
pub fn main() -> ExitCode {
    system::catch_interrupts();
    let words: Vec<OsString> = std::env::args_os().skip(1).collect();
    let [folder, tool, arguments @ ..] = &words[..] else {
        eprintln!("Run scripts/check.sh, scripts/bundle.sh or scripts/bench.sh.");
        return ExitCode::from(2);
    };
    let (checkout, tool) = (Checkout { root: folder.into() }, tool.to_string_lossy());
    let success = match &*tool {
        "check" => check::main(&checkout, arguments),
        "bundle" => bundle::main(&checkout, arguments),
        "bench" => bench::main(&checkout, arguments),
        watcher::TOOL => watcher::serve(folder.as_ref(), arguments),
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
