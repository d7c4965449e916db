//! A toolchain proves itself on a tiny right program before a source is blamed for a failure.
//! Toolchains break in more ways than can be listed, so none of their messages is read.

use super::{excerpt, report};
use crate::judge::{Case, Run, Runner, Verdict};
use crate::process::Limits;
use crate::program::compile::{compile, Cause, Launch};
use crate::program::language::{Language, Settings};
use crate::program::Source;
use crate::Result;
use std::{cell::RefCell, collections::BTreeSet, env};

/// Remembers which toolchains have passed. One that fails ends the script.
pub struct Control {
    settings: Settings,
    passed: RefCell<BTreeSet<&'static str>>,
}

impl Control {
    pub fn new(settings: Settings) -> Control {
        Control { settings, passed: RefCell::default() }
    }

    /// An error unless the language's toolchain works. An executable has none.
    pub fn require(&self, language: Option<&'static Language>) -> Result<()> {
        let Some(language) = language else { return Ok(()) };
        if !self.passed.borrow().contains(language.name) {
            self.build_and_run(language)?;
            self.passed.borrow_mut().insert(language.name);
        }
        Ok(())
    }

    pub fn require_after_runtime_error(&self, launch: &Launch, run: &Run) -> Result<()> {
        match run.verdict {
            Verdict::RuntimeError => self.require(launch.language()),
            _ => Ok(()),
        }
    }

    fn build_and_run(&self, language: &'static Language) -> Result<()> {
        let built = compile(&Source::control(language), self.settings, "")?;
        let launch = built.map_err(|error| broken(language, &compilers_words(error.cause)))?;
        // The user's time and memory limits may be too tight for any program.
        let limits = Limits { stack_bytes: Some(self.settings.stack_bytes), ..Limits::COMPILER };
        let case = Case { input: "4\n".into(), answer: "4\n".into(), ..Case::default() };
        let run = Runner::new(&launch, limits)?.judge(&case)?;
        if run.passed() {
            return Ok(());
        }
        // Java complains on either stream.
        let stdout = excerpt::head("stdout", &run.output.stdout, 1, report::EXCERPT_LINES);
        let stderr = excerpt::end_of_stderr(&run.output.stderr);
        Err(broken(language, &format!("     {}\n{stdout}{stderr}", run.reason)).into())
    }
}

fn compilers_words(cause: Cause) -> String {
    report::compiler_log(match &cause {
        Cause::Refused { log: words, .. } | Cause::Unfinished(words) => words,
        Cause::Forbidden(what) => what,
    })
}

/// The message on a toolchain that failed. `words` are the tool's own, as an excerpt.
pub fn broken(language: &Language, words: &str) -> String {
    let setting = |variable: &&str| match env::var_os(variable) {
        Some(value) => format!("{variable}={value:?}, "),
        None => format!("{variable} (not set), "),
    };
    let variables: String = language.variables.iter().map(setting).collect();
    format!(
        "the {} toolchain cannot build or run a trivial program, so yours gets no verdict.\n\
        Variables in play: {variables}PATH. On the trivial program:\n{}",
        language.name,
        words.trim_end()
    )
}
