//! Runs one program on case after case.

use super::start::require_started;
use super::verdict::Output;
use super::{Case, Run};
use crate::process::watcher::Watcher;
use crate::process::{unlock, Limits, Scratch};
use crate::program::{compile::Launch, environment, files};
use crate::Result;
use std::fs;

/// The program's working folder. In the user's, it could overwrite a case or spoil another run.
const WORK: &str = "work";
const TEMPORARY: &str = "tmp";
/// Those two, stdin, stdout and stderr.
const OWN_ENTRIES: usize = 5;
/// If a program's write failed for lack of room, so will one of this size.
const ROOM_TO_RUN: u64 = 64 << 10;

pub struct Runner<'a> {
    launch: &'a Launch,
    limits: Limits,
    // Dropped in this order, so the program has stopped before its folder is removed.
    watcher: Watcher,
    scratch: Scratch,
}

impl Runner<'_> {
    pub fn new(launch: &Launch, limits: Limits) -> Result<Runner<'_>> {
        let (scratch, mut command) = (Scratch::new()?, launch.words.command());
        match launch.compiled {
            Some(_) => environment::set_for_source(&mut command),
            None => environment::set_for_executable(&mut command),
        }
        command.envs(launch.environment.iter().copied());
        command.current_dir(scratch.path.join(WORK)).env("TMPDIR", scratch.path.join(TEMPORARY));
        Ok(Runner { launch, limits, watcher: Watcher::start(&command, &scratch, limits)?, scratch })
    }

    pub fn judge(&mut self, case: &Case) -> Result<Run> {
        self.scratch.write("stdin", &case.input)?;
        self.judge_again(case)
    }

    /// `case` is the one last given to `judge`, whose input is still in place.
    pub fn judge_again(&mut self, case: &Case) -> Result<Run> {
        // What cannot be cleared, such as a file that Windows still holds, is left behind.
        if self.clear_folders().is_err() {
            *self = Runner::new(self.launch, self.limits)?;
            self.clear_folders()?;
            self.scratch.write("stdin", &case.input)?;
        }
        let measured = self.watcher.run()?;
        unlock(&self.scratch.path);
        let read = |name| fs::read(self.scratch.path.join(name));
        let written = files::list(&self.scratch.path.join(WORK)).unwrap_or_default();
        let file = written.first().map(|file| files::name(file));
        let output = Output { stdout: read("stdout")?, stderr: read("stderr")?, file };
        let answer = case.answer_for(&output.stdout);
        let run = Run::judged(measured, output, answer, self.limits);
        if !run.passed() {
            self.scratch.require_room(ROOM_TO_RUN)?;
            require_started(self.launch, &run)?;
        }
        Ok(run)
    }

    /// As on a judge, no file is left from the case before.
    fn clear_folders(&self) -> Result<()> {
        if self.scratch.path.read_dir()?.count() > OWN_ENTRIES {
            return Err("a file was left above the working folder".into());
        }
        [WORK, TEMPORARY].iter().try_for_each(|name| self.scratch.empty_folder(name))
    }
}
