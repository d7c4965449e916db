//! Runs a compiler on one source, alone in a scratch folder and under the compilers' limits.

use super::language::Family;
use super::toolchain::{self, Words};
use super::{adapt, environment, Source};
use crate::process::watcher::Watcher;
use crate::process::{Ending, Limits, Measurement, Overrun, Scratch, MB};
use crate::Result;
use std::{env, fs, io};

/// More than a Rust executable and the files that it is linked from.
const ROOM_TO_COMPILE: u64 = 16 * MB;

/// One run of a compiler.
pub struct Attempt {
    pub has_compiled: bool,
    /// The limit that it went over, in words.
    pub stopped: Option<String>,
    pub log: String,
    pub scratch: Scratch,
}

pub fn run_compiler(source: &Source, compiler: Words) -> Result<Attempt> {
    let scratch = Scratch::new()?;
    scratch.write(source.language.file, &source.bytes)?;
    scratch.write("stdin", b"")?;
    match source.language.family {
        Family::C => scratch.write("include/clang.h", include_bytes!("clang.h"))?,
        Family::Cpp => scratch.write("include/bits/stdc++.h", include_bytes!("stdc++.h"))?,
        _ => {}
    }
    let mut command = compiler.command();
    // A stopped compiler's leftovers go with the folder. Its messages are read as English.
    command.current_dir(&scratch.path).env("LANGUAGE", "en");
    command.env("TMPDIR", &scratch.path).env("TMP", &scratch.path);
    environment::set_for_source(&mut command);
    if let Some(path) = env::var_os("PATH").filter(|_| cfg!(windows)) {
        command.env("PATH", toolchain::with_own_folder_first(&compiler, &path).unwrap_or(path));
    }
    let measured = Watcher::start(&command, &scratch, Limits::COMPILER)?.run()?;
    if let Ending::NotStarted { os_error } = measured.ending {
        let (name, error) = (command.get_program(), io::Error::from_raw_os_error(os_error));
        return Err(format!("cannot find or start the compiler {name:?}: {error}").into());
    }

    let read = |name| fs::read(scratch.path.join(name));
    let log = String::from_utf8_lossy(&[read("stdout")?, read("stderr")?].concat()).into_owned();
    let limit = limit_passed(&measured, &log);
    let stopped = limit.map(|limit| format!("stopped at the compiler's limit of {limit}"));
    let has_compiled = measured.ending == Ending::Success && stopped.is_none();
    if !has_compiled && stopped.is_none() {
        scratch.require_room(ROOM_TO_COMPILE)?;
        if log.contains("No space left on device") {
            return Err(Scratch::cannot("compile", "no space is left").into());
        }
        if let Some(adapted) = adapt::second_try(&compiler, &log) {
            return run_compiler(source, adapted);
        }
    }
    Ok(Attempt { has_compiled, stopped, log, scratch })
}

fn limit_passed(measured: &Measurement, log: &str) -> Option<String> {
    let Limits { cpu, wall, memory_bytes, file_bytes, .. } = Limits::COMPILER;
    // A compiler may delete the file before it is seen, and report how its helper was killed.
    let reports_file = ["File size limit exceeded", "Filesize limit exceeded", "SIGXFSZ"];
    let reports_file =
        measured.ending != Ending::Success && reports_file.iter().any(|words| log.contains(words));
    Some(match measured.overrun(Limits::COMPILER).or(reports_file.then_some(Overrun::File))? {
        Overrun::File => format!("{} MB for a file", file_bytes / MB),
        Overrun::Memory => format!("{} GB of memory", memory_bytes / (1024 * MB)),
        Overrun::Cpu => format!("{} s of CPU time", cpu.as_secs()),
        Overrun::Sleep => format!("{} s of waiting", wall.as_secs()),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::process::Usage;
    use std::time::Duration;

    #[test]
    fn the_limit_that_stopped_a_compiler_is_named() {
        let named = |seconds, megabytes, file_megabytes, log| {
            let usage = Usage { cpu: Duration::from_secs(seconds), peak_bytes: megabytes * MB };
            let (ending, largest_file) = (Ending::Status(1), file_megabytes * MB);
            limit_passed(&Measurement { usage, largest_file, ending, ..Default::default() }, log)
        };
        assert_eq!(named(30, 2048, 255, "error: expected ';'"), None);
        assert_eq!(named(31, 1, 1, "").unwrap(), "30 s of CPU time");
        assert_eq!(named(1, 2049, 1, "").unwrap(), "2 GB of memory");
        assert_eq!(named(1, 1, 256, "").unwrap(), "256 MB for a file");
        let log =
            "g++: internal compiler error: File size limit exceeded signal terminated program as";
        assert_eq!(named(1, 1, 1, log).unwrap(), "256 MB for a file");
    }
}
