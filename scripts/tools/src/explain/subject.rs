//! The program that is being explained, and the means to try it again.

use crate::judge::{Case, Run};
use crate::process::Limits;
use crate::program::compile::{compile, Compiled, Launch};
use crate::program::language::Settings;
use crate::program::Job;

pub struct Subject<'a> {
    pub job: &'a Job,
    pub launch: &'a Launch,
    pub settings: Settings,
    pub limits: Limits,
    pub has_own_cases: bool,
    /// `None` if the run cannot be made. The verdicts stand, so that only means silence.
    pub judge: fn(&Launch, Limits, &Case) -> Option<Run>,
    /// Is told what is about to be tried.
    pub progress: &'a dyn Fn(&str),
}

impl Subject<'_> {
    /// `None` unless it is C or C++.
    pub fn compiled_c(&self) -> Option<&Compiled> {
        self.launch.compiled.as_deref().filter(|_| self.job.program.is_c_or_cpp())
    }

    /// `None` unless it is C or C++, and compiles with these flags too.
    pub fn rebuilt_with(&self, flags: &str) -> Option<Launch> {
        compile(&self.compiled_c()?.source, self.settings, flags).ok()?.ok()
    }

    /// The text of a source or a script, or else the bytes of an executable.
    pub fn text(&self) -> Option<String> {
        Some(String::from_utf8_lossy(&std::fs::read(&self.job.program.path).ok()?).into_owned())
    }
}
