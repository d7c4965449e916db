//! The program that is being explained, and the means to try it again.

use crate::judge::{Case, Run};
use crate::process::Limits;
use crate::program::compile::{compile, Compiled, Launch};
use crate::program::language::Settings;
use crate::program::Job;
use crate::Result;

pub struct Subject<'a> {
    pub job: &'a Job,
    pub launch: &'a Launch,
    pub settings: Settings,
    pub limits: Limits,
    pub has_own_cases: bool,
    pub judge: fn(&Launch, Limits, &Case) -> Result<Run>,
    /// Is told what is about to be tried.
    pub progress: &'a dyn Fn(&str),
}

impl Subject<'_> {
    /// `None` unless it is C or C++.
    pub fn compiled_c(&self) -> Option<&Compiled> {
        self.launch.compiled.as_deref().filter(|_| self.job.program.is_c_or_cpp())
    }

    /// `None` unless it is C or C++, and compiles with these flags too.
    pub fn rebuilt_with(&self, flags: &str) -> Result<Option<Launch>> {
        let Some(compiled) = self.compiled_c() else { return Ok(None) };
        Ok(compile(&compiled.source, self.settings, flags)?.ok())
    }

    /// The text of a source or a script, or else the bytes of an executable.
    pub fn text(&self) -> Result<String> {
        Ok(String::from_utf8_lossy(&std::fs::read(&self.job.program.path)?).into_owned())
    }
}
