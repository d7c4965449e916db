//! A program that never ran gets no verdict, unless it is too large to load.

use super::Run;
use crate::process::os_error::{BAD_DLL, BAD_FORMAT};
use crate::process::{Ending, Scratch};
use crate::program::{compile::Launch, files, interpreter_line};
use crate::Result;
use std::fmt;
use std::io::{Error, ErrorKind};
use std::path::{Path, PathBuf};

/// How glibc's loader gives up on a library that is missing, or too old.
const BAD_LIBRARY: [&str; 2] =
    ["error while loading shared libraries: ", "not found (required by "];
const NO_FUNCTION: &str = ": symbol lookup error: ";

const CRLF: &str = "its #! line ends in CRLF. Save it with LF line ends";
const NO_INTERPRETER: &str =
    "the interpreter on its #! line is missing. Install it, or write its full path there";
const ENV_WITH_OPTION: &str =
    "on a #! line, env needs -S to pass an option, as in `env -S python3 -u`.\n\
    If that is no cure, the interpreter is missing";
const BUILT_ELSEWHERE: &str =
    "it needs a library or a loader that this system lacks. Build it here, or give its source";
const NO_PROGRAM: &str = if cfg!(windows) {
    "it is for another system, or is damaged"
} else {
    "it is for another system, a source that you must compile, or a script that does not open with #!"
};
const NO_RIGHT_TO_RUN: &str =
    "its disk is mounted noexec, or you may not run it or its interpreter";

/// An error with a type of its own, since that of an executable need not end the script.
#[derive(Debug)]
pub struct FailedStart {
    program: PathBuf,
    /// In the system's words, and safe to show.
    pub error: String,
    pub usual_cause: Option<&'static str>,
}

impl fmt::Display for FailedStart {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let FailedStart { program, error, usual_cause } = self;
        write!(out, "cannot start {program:?}, so there is no verdict: {error}")?;
        usual_cause.map_or(Ok(()), |cause| write!(out, "\nUsual cause: {cause}"))
    }
}

impl std::error::Error for FailedStart {}

pub fn require_started(launch: &Launch, run: &Run) -> Result<()> {
    let (program, is_source) = (Path::new(&launch.words.0[0]), launch.compiled.is_some());
    let failed = match run.measured.ending {
        // Windows may say this of huge arrays. The control shows a compiler's fault.
        Ending::NotStarted { os_error } if is_source && BAD_FORMAT.contains(&os_error) => None,
        Ending::NotStarted { os_error } => {
            let error = Error::from_raw_os_error(os_error);
            if is_source && error.kind() == ErrorKind::PermissionDenied {
                return Err(Scratch::cannot("run programs", error).into());
            }
            refused_by_the_system(program, os_error)
        }
        Ending::Status(_) if !is_source => refused_on_the_way(program, run),
        _ => None,
    };
    failed.map_or(Ok(()), |failed| Err(failed.into()))
}

fn refused_by_the_system(program: &Path, os_error: i32) -> Option<FailedStart> {
    let error = Error::from_raw_os_error(os_error);
    // After an option, a CR is no part of the interpreter's name.
    let has_cr_in_its_name = |line: &str| line.ends_with('\r') && !line.contains([' ', '\t']);
    let usual_cause = match (error.kind(), interpreter_line(program)) {
        (ErrorKind::OutOfMemory, _) => return None,
        _ if !program.is_file() => None,
        (ErrorKind::NotFound, Some(line)) if has_cr_in_its_name(&line) => Some(CRLF),
        (ErrorKind::NotFound, Some(_)) => Some(NO_INTERPRETER),
        (ErrorKind::NotFound, None) => Some(BUILT_ELSEWHERE),
        (ErrorKind::PermissionDenied, _) => Some(NO_RIGHT_TO_RUN),
        _ if BAD_DLL.contains(&os_error) => Some(BUILT_ELSEWHERE),
        _ if BAD_FORMAT.contains(&os_error) => Some(NO_PROGRAM),
        _ => None,
    };
    Some(FailedStart { program: program.into(), error: error.to_string(), usual_cause })
}

/// The system started `env`, an interpreter or a loader, which then gave up.
fn refused_on_the_way(program: &Path, run: &Run) -> Option<FailedStart> {
    let stderr = String::from_utf8_lossy(&run.output.stderr);
    // Not `lines`, which would drop a CR.
    let (first, last) = (stderr.split('\n').next()?, stderr.lines().last()?);
    // A function may be looked up only at its first call, after the program has read and printed.
    let (said, cause) = if last.contains(NO_FUNCTION) {
        (last, BUILT_ELSEWHERE)
    } else if run.measured.has_read || !run.output.stdout.is_empty() {
        return None;
    } else {
        (first, cause_in(first, &interpreter_line(program).unwrap_or_default())?)
    };
    let error = files::spelt_out(&said.replace(&format!("{}: ", program.display()), ""));
    Some(FailedStart { program: program.into(), error, usual_cause: Some(cause) })
}

/// `None` if what was `said` may be the program's own error. `line` follows its `#!`.
fn cause_in(said: &str, line: &str) -> Option<&'static str> {
    // Perl, for one, forgives the CR.
    if line.ends_with('\r') && (said.contains('\r') || said.contains(r"\r")) {
        Some(CRLF)
    } else if env_misses_the_interpreter(said, line) {
        let has_an_option = line.split_whitespace().count() > 2 && !line.contains("env -");
        Some(if has_an_option { ENV_WITH_OPTION } else { NO_INTERPRETER })
    } else {
        BAD_LIBRARY.iter().any(|words| said.contains(words)).then_some(BUILT_ELSEWHERE)
    }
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
