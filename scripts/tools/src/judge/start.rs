//! A program that never ran gets no verdict, unless it is too large to load.

use super::Run;
use crate::process::{Ending, Scratch};
use crate::program::{compile::Launch, files, interpreter_line};
use crate::Result;
use std::io::{Error, ErrorKind};
use std::path::Path;

/// Std has no `ErrorKind` for these.
const BAD_FORMAT: &[i32] = if cfg!(windows) { &[193, 216] } else { &[8] };
const BAD_DLL: &[i32] = if cfg!(windows) { &[126, 127] } else { &[] };
/// How glibc's loader gives up on a library that is missing, or too old.
const BAD_LIBRARY: [&str; 2] =
    ["error while loading shared libraries: ", "not found (required by "];

const CRLF: &str = "its #! line ends in CRLF. Save it with LF line ends";
const NO_INTERPRETER: &str =
    "the interpreter on its #! line is missing. Install it, or write its full path there";
const BUILT_ELSEWHERE: &str =
    "it needs a library or a loader that this system lacks. Build it here, or give its source";
const NO_PROGRAM: &str = if cfg!(windows) {
    "it is for another system, or is damaged"
} else {
    "it is for another system, a source that you must compile, or a script that does not open with #!"
};
const NO_RIGHT_TO_RUN: &str =
    "its disk is mounted noexec, or you may not run it or its interpreter";

struct FailedStart {
    error: String,
    usual_cause: Option<&'static str>,
}

pub fn require_started(launch: &Launch, run: &Run) -> Result<()> {
    let (program, is_source) = (Path::new(&launch.words.0[0]), launch.compiled.is_some());
    let failed = match run.measured.ending {
        // Windows may say this of huge arrays. The control shows a compiler's fault.
        Ending::NotStarted { os_error } if is_source && BAD_FORMAT.contains(&os_error) => None,
        Ending::NotStarted { os_error } => refused_by_the_system(program, os_error, is_source)?,
        Ending::Status(_) if !is_source => refused_on_the_way(program, run),
        _ => None,
    };
    let Some(FailedStart { error, usual_cause }) = failed else { return Ok(()) };
    let hint = usual_cause.map(|cause| format!("\nUsual cause: {cause}")).unwrap_or_default();
    Err(format!("cannot start {program:?}, so there is no verdict: {error}{hint}").into())
}

fn refused_by_the_system(
    program: &Path,
    os_error: i32,
    is_source: bool,
) -> Result<Option<FailedStart>> {
    let error = Error::from_raw_os_error(os_error);
    let usual_cause = match (error.kind(), interpreter_line(program)) {
        (ErrorKind::OutOfMemory, _) => return Ok(None),
        (ErrorKind::PermissionDenied, _) if is_source => {
            return Err(Scratch::cannot("run programs", error).into());
        }
        _ if !program.is_file() => None,
        (ErrorKind::NotFound, Some(line)) if line.ends_with('\r') => Some(CRLF),
        (ErrorKind::NotFound, Some(_)) => Some(NO_INTERPRETER),
        (ErrorKind::NotFound, None) => Some(BUILT_ELSEWHERE),
        (ErrorKind::PermissionDenied, _) => Some(NO_RIGHT_TO_RUN),
        _ if BAD_DLL.contains(&os_error) => Some(BUILT_ELSEWHERE),
        _ if BAD_FORMAT.contains(&os_error) => Some(NO_PROGRAM),
        _ => None,
    };
    Ok(Some(FailedStart { error: error.to_string(), usual_cause }))
}

/// The system started `env`, an interpreter or a loader, which gave up before the program began.
fn refused_on_the_way(program: &Path, run: &Run) -> Option<FailedStart> {
    if run.measured.has_read || !run.output.stdout.is_empty() {
        return None;
    }
    let stderr = String::from_utf8_lossy(&run.output.stderr);
    let (said, line) = (stderr.lines().next()?, interpreter_line(program).unwrap_or_default());
    let usual_cause = if line.ends_with('\r') {
        CRLF
    } else if env_misses_the_interpreter(said, &line) {
        NO_INTERPRETER
    } else if BAD_LIBRARY.iter().any(|words| said.contains(words)) {
        BUILT_ELSEWHERE
    } else {
        return None;
    };
    Some(FailedStart { error: files::spelt_out(said), usual_cause: Some(usual_cause) })
}

/// A script may run `env` itself, but then for a command that is not on its `#!` line.
fn env_misses_the_interpreter(said: &str, line: &str) -> bool {
    // How `env` quotes a name depends on the locale.
    let mut words = said.split(|c: char| !c.is_ascii_alphanumeric() && !"./_-".contains(c));
    let is_on_the_line = |word| line.split_whitespace().skip(1).any(|name| name == word);
    words.next().is_some_and(|speaker| speaker.ends_with("env")) && words.any(is_on_the_line)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::toolchain::Words;

    #[test]
    fn of_an_executable_that_the_system_refuses_only_one_too_large_gets_a_verdict() {
        let gets_a_verdict = |os_error| {
            let mut run = Run::printing("", b"4");
            run.measured.ending = Ending::NotStarted { os_error };
            require_started(&Launch::executable(Words::of("a.out")), &run).is_ok()
        };
        let out_of_memory: &[i32] = if cfg!(windows) { &[8, 14] } else { &[12] };
        assert_eq!(
            (1..256).filter(|&code| gets_a_verdict(code)).collect::<Vec<_>>(),
            out_of_memory
        );
    }
}
