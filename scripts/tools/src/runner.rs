//! Runs one program on case after case, through a watcher.

use crate::cases::Case;
use crate::compile::Launch;
use crate::interrupt::{self, Relay};
use crate::system;
use crate::verdict::Run;
use crate::watch::{self, fresh_file, Limits, Measurement};
use crate::workspace::Scratch;
use crate::Result;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::{env, fs, path::PathBuf};

pub struct Runner {
    watcher: Child,
    replies: BufReader<ChildStdout>,
    _relay: Relay,
    limits: Limits,
    /// Where a source is run. An executable runs in the user's folder.
    working_folder: Option<PathBuf>,
    scratch: Scratch,
}

impl Runner {
    pub fn new(launch: &Launch, limits: Limits) -> Result<Runner> {
        let scratch = Scratch::new()?;
        let working_folder = launch.build.is_some().then(|| scratch.path.join("work"));
        // `current_exe` names a deleted file once a second script's build has replaced this one.
        let mut command = Command::new(env::args_os().next().unwrap_or_default());
        command.arg(&scratch.path).arg(watch::TOOL);
        command.args([limits.cpu.as_nanos().to_string(), limits.memory_mb.to_string()]);
        command.arg(working_folder.as_deref().unwrap_or(".".as_ref())).args(&launch.command);
        command.env("ONLINE_JUDGE", "luogu").env("TMPDIR", &scratch.path);
        // Printing a backtrace takes 40 MB, enough to turn RE into MLE.
        command.env_remove("RUST_BACKTRACE");
        let mut watcher =
            system::spawn_group(command.stdin(Stdio::piped()).stdout(Stdio::piped()))?;
        let replies = BufReader::new(watcher.stdout.take().expect("piped"));
        let _relay = Relay::to(watcher.id(), None);
        Ok(Runner { _relay, watcher, replies, limits, working_folder, scratch })
    }

    pub fn judge(&mut self, case: &Case) -> Result<Run> {
        fresh_file(&self.scratch.path.join("stdin"))?.write_all(&case.input)?;
        self.judge_again(case)
    }

    /// `case` is the one last given to `judge`, whose input is still in place.
    pub fn judge_again(&mut self, case: &Case) -> Result<Run> {
        // As on a judge, no file is left from the case before.
        if let Some(folder) = &self.working_folder {
            if folder.read_dir().map_or(true, |mut files| files.next().is_some()) {
                let _ = fs::remove_dir_all(folder);
                fs::create_dir(folder)?;
            }
        }
        self.watcher.stdin.as_mut().expect("piped").write_all(b"\n")?;
        let mut reply = String::new();
        self.replies.read_line(&mut reply)?;
        let measured = Measurement::from_line(&reply).filter(|_| interrupt::signal().is_none());
        let measured = measured.ok_or("the process that watches the program was stopped")?;
        let read = |name| fs::read(self.scratch.path.join(name));
        Ok(Run::judged(measured, read("stdout")?, read("stderr")?, &case.answer, self.limits))
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        // Closes its stdin, at which it ends.
        let _ = self.watcher.wait();
    }
}
