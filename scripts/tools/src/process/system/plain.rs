//! Any other system, with std alone.

use super::Exit;
use crate::process::measurement::Sample;
use crate::process::{Ending, Limits, Usage};
use std::process::Command;
use std::time::{Duration, Instant};
use std::{io, thread};

/// What this system cannot do.
pub const SHORTFALLS: &[&str] = &[
    "measure or limit memory, set the stack, stop a program's children or clean up after Ctrl-C",
    "measure CPU time, so it shows wall time",
];

/// Makes Ctrl-C and its like call `interrupt::note`, where that can be done.
pub fn catch_interrupts() {}

/// Says whether the terminal on stdout now understands escape sequences.
pub fn enable_colour() -> bool {
    true
}

/// Runs `command` to its end, or until `must_stop` says so of a look at it.
pub fn run(
    command: &mut Command,
    _limits: Limits,
    mut must_stop: impl FnMut(Sample) -> bool,
) -> io::Result<Exit> {
    let (start, mut child) = (Instant::now(), command.spawn()?);
    let usage = || Usage { cpu: start.elapsed(), peak_bytes: 0 };
    while child.try_wait()?.is_none() {
        if must_stop(Sample { usage: usage(), is_awake: true }) {
            let _ = child.kill();
        }
        thread::sleep(Duration::from_millis(1));
    }
    let status = child.wait()?;
    let ending = match status.code() {
        Some(0) => Ending::Success,
        Some(code) => Ending::Status(code),
        None => Ending::Crash(status.to_string()),
    };
    Ok(Exit { ending, usage: usage() })
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn wall_time_stands_for_cpu_time_and_a_program_can_be_stopped() {
        let must_stop = |sample: Sample| sample.usage.cpu.as_millis() > 20;
        let exit = run(Command::new("sleep").arg("20"), Limits::COMPILER, must_stop).unwrap();
        assert!(matches!(exit.ending, Ending::Crash(_)) && exit.usage.cpu.as_millis() > 20);
        assert_eq!(
            run(&mut Command::new("true"), Limits::COMPILER, |_| false).unwrap().ending,
            Ending::Success
        );
    }
}
