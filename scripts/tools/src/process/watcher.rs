//! The watcher: a small process that starts a command, measures it and stops it at its limits.
//!
//! A child's peak memory starts from its parent's, so the judge, which holds cases and
//! oracles, must not be the parent. Each line to the watcher asks for a run. It sends an empty
//! line at each look, and then the measurement. If nobody reads those, it stops the command.

use super::os_error::NOT_FOUND;
use super::scratch::fresh_file;
use super::{interrupt, system, Ending, Limits, Measurement, Scratch};
use crate::Result;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::{env, time::Instant};

/// The word that makes this executable a watcher.
pub const TOOL: &str = "watch";

pub struct Watcher {
    child: Child,
}

impl Watcher {
    /// The command's stdin, stdout and stderr will be the files of those names in `scratch`.
    /// It must have its working folder set.
    pub fn start(command: &Command, scratch: &Scratch, limits: Limits) -> Result<Watcher> {
        // `current_exe` names a deleted file once a second script's build has replaced this one.
        let mut watcher = Command::new(env::args_os().next().unwrap_or_default());
        watcher.arg(&scratch.path).arg(TOOL).arg(limits.encode());
        watcher.arg(command.get_current_dir().expect("a folder in scratch"));
        watcher.arg(command.get_program()).args(command.get_args());
        for (variable, value) in command.get_envs() {
            match value {
                Some(value) => watcher.env(variable, value),
                None => watcher.env_remove(variable),
            };
        }
        // Otherwise Ctrl-Z would stop the watcher, and leave its command running unwatched.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut watcher, 0);
        Ok(Watcher { child: watcher.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()? })
    }

    pub fn run(&mut self) -> Result<Measurement> {
        self.child.stdin.as_mut().expect("piped").write_all(b"\n")?;
        let mut replies = BufReader::new(self.child.stdout.as_mut().expect("piped"));
        let mut line = String::from("\n");
        while line == "\n" {
            line.clear();
            replies.read_line(&mut line)?;
            interrupt::check()?;
        }
        Ok(Measurement::decode(&line).ok_or("the process that watches the program was stopped")?)
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        // With both pipes closed, it stops its command and ends.
        self.child.stdout = None;
        let _ = self.child.wait();
    }
}

/// The other end of `Watcher`.
pub fn serve(scratch: &Path, arguments: &[OsString]) -> Result<bool> {
    let [limits, working_folder, program, arguments @ ..] = arguments else {
        return Err("too few arguments".into());
    };
    let limits = Limits::decode(&limits.to_string_lossy()).ok_or("bad limits")?;
    for _ in io::stdin().lines().map_while(io::Result::ok) {
        let mut command = Command::new(program);
        command.args(arguments).current_dir(working_folder);
        let output =
            |name| fresh_file(&scratch.join(name)).map_err(|e| Scratch::cannot("write", e));
        // The copy shares its offset with this one.
        let mut stdin = File::open(scratch.join("stdin"))?;
        command.stdin(stdin.try_clone()?);
        command.stdout(output("stdout")?).stderr(output("stderr")?);
        let mut measured = measure(&mut command, scratch, limits);
        measured.has_read = stdin.stream_position()? > 0;
        if interrupt::signal().is_some() || !reply(&measured.encode()) {
            break;
        }
    }
    Ok(true)
}

/// Whether the judge is still reading.
fn reply(line: &str) -> bool {
    io::stdout().write_all(line.as_bytes()).is_ok()
}

fn measure(command: &mut Command, scratch: &Path, limits: Limits) -> Measurement {
    let (start, mut measured) = (Instant::now(), Measurement::default());
    let exit = system::run(command, limits, |sample| {
        measured.add(sample, start.elapsed(), limits);
        measured.largest_file = measured.largest_file.max(largest_file(scratch));
        measured.overrun(limits).is_some() || interrupt::signal().is_some() || !reply("\n")
    });
    measured.wall = start.elapsed();
    measured.largest_file = measured.largest_file.max(largest_file(scratch));
    measured.ending = match exit {
        Ok(exit) => {
            measured.usage = measured.usage.max(exit.usage);
            exit.ending
        }
        Err(error) => Ending::NotStarted { os_error: error.raw_os_error().unwrap_or(NOT_FOUND) },
    };
    measured
}

/// Of those that the command has written in `folder`, at any depth.
fn largest_file(folder: &Path) -> u64 {
    // By path, since on Windows the folder's own record lags while a file is open.
    let size = |path: PathBuf| match path.symlink_metadata() {
        Ok(file) if file.is_dir() => largest_file(&path),
        file => file.map_or(0, |file| file.len()),
    };
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let written = entries.filter(|entry| entry.file_name() != "stdin");
    written.map(|entry| size(entry.path())).max().unwrap_or(0)
}
