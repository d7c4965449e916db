//! From a source to a program that can be started, or to the verdict on its refusal.

use super::attempt::run_compiler;
use super::language::{Family, Language, Settings};
use super::toolchain::Words;
use super::{dialect, empty_braces, Source};
use crate::process::Scratch;
use crate::Result;
use std::sync::Arc;

/// A source that compiled. Its folder lasts as long as this does.
pub struct Compiled {
    pub source: Source,
    pub warnings: String,
    _scratch: Scratch,
}

/// How to start a program.
#[derive(Clone)]
pub struct Launch {
    pub words: Words,
    /// `None` for an executable.
    pub compiled: Option<Arc<Compiled>>,
    /// Names and values of further variables.
    pub environment: &'static [(&'static str, &'static str)],
}

impl Launch {
    pub fn executable(words: Words) -> Launch {
        Launch { words, compiled: None, environment: &[] }
    }

    pub fn language(&self) -> Option<&'static Language> {
        self.compiled.as_ref().map(|compiled| compiled.source.language)
    }
}

#[derive(Clone)]
pub struct CompileError {
    pub cause: Cause,
    /// If there is no verdict, the note on how to get one: by another compiler, or by mending the
    /// source's encoding.
    pub doubt: Option<&'static str>,
}

#[derive(Clone)]
pub enum Cause {
    Refused {
        source: Source,
        log: String,
    },
    /// It has this, which only Luogu refuses.
    Forbidden(&'static str),
    /// The file could not be read, its encoding is in the way, or the compiler went over a limit.
    Unfinished(String),
}

impl CompileError {
    pub fn sure(cause: Cause) -> CompileError {
        CompileError { cause, doubt: None }
    }

    pub fn verdict(&self) -> &'static str {
        if self.doubt.is_some() {
            "ERR"
        } else {
            "CE"
        }
    }
}

pub type CompileResult = std::result::Result<Launch, CompileError>;

pub fn compile(source: &Source, settings: Settings, more_flags: &str) -> Result<CompileResult> {
    let Language { family, run, .. } = *source.language;
    let compiler = (source.language.compile)(settings)?.and(more_flags);
    let attempt = run_compiler(source, compiler.clone())?;
    let raised = dialect::with_warnings_raised(family, &attempt.log);
    let mut constants_needed = String::new();
    if attempt.has_compiled && family == Family::C && attempt.log.contains(dialect::FOLDED) {
        let without_const = run_compiler(source, compiler.and(dialect::WITHOUT_CONST))?;
        constants_needed = dialect::constants_needed(&without_const.log);
    }
    let gcc_may_refuse = raised.is_some() || !constants_needed.is_empty();
    if attempt.has_compiled && !gcc_may_refuse {
        let launch = Launch::executable(run(&attempt.scratch.path)?);
        let compiled =
            Compiled { source: source.clone(), warnings: attempt.log, _scratch: attempt.scratch };
        return Ok(Ok(Launch { compiled: Some(Arc::new(compiled)), ..launch }));
    }
    let log = raised.unwrap_or(attempt.log) + &constants_needed;
    let doubt = match is_clang(source.language)? {
        true => Some(dialect::CLANG),
        false => empty_braces::doubt(source, settings, &log)?,
    };
    let refused = Cause::Refused { source: source.clone(), log };
    Ok(Err(CompileError { cause: attempt.stopped.map_or(refused, Cause::Unfinished), doubt }))
}

/// By its macros, since a Mac's `g++` is Clang.
pub fn is_clang(language: &'static Language) -> Result<bool> {
    if !language.is_c_or_cpp() {
        return Ok(false);
    }
    // Up to `-x LANGUAGE`, since `CXX` may hold flags that are for its language alone.
    let mut question = (language.compile)(Settings::default())?;
    question.0.truncate(question.0.iter().take_while(|&word| word != "-x").count() + 2);
    let question = question.and(dialect::ONLY_PREPROCESS).and("-dM -");
    let macros = run_compiler(&Source::new(language, ""), question)?.log;
    Ok(macros.contains("#define __clang__ "))
}
