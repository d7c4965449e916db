//! Makes one program ready to run.

use super::compile::{compile, Cause, CompileError, CompileResult, Launch};
use super::find::interpreter_line;
use super::language::{Family, Language, Settings};
use super::toolchain::{real_python, Words};
use super::{bundler, encoding, files, pragma, Checkout, Program, Source};
use crate::Result;
use puzzle_io::formats::Format;
use std::{env, path::PathBuf};

/// A program, to be given the input of one format.
#[derive(Clone)]
pub struct Job {
    pub program: Program,
    pub format: &'static Format,
}

impl Job {
    /// Formats of one shape differ only in their layout, and a bundle reads every layout.
    pub fn shares_build_with(&self, other: &Job) -> bool {
        self.program.path == other.program.path && self.format.shape == other.format.shape
    }

    pub fn build(&self, checkout: &Checkout, settings: Settings) -> Result<CompileResult> {
        let Some(language) = self.program.language else {
            return Ok(Ok(Launch::executable(run_itself(&self.program))));
        };
        let source = match self.source(checkout, language) {
            Ok(source) => source,
            Err(error) => return Ok(Err(CompileError::sure(Cause::Unfinished(error.to_string())))),
        };
        if let Some(error) = stopped_by_encoding(&source, settings)? {
            return Ok(Err(error));
        }
        let built = compile(&source, settings, "")?;
        let may_compile = matches!(built, Ok(_) | Err(CompileError { doubt: Some(_), .. }));
        if may_compile && settings.refuses_optimize_pragma {
            if let Some(request) = pragma::refused_in(&source, settings)? {
                return Ok(Err(CompileError::sure(Cause::Forbidden(request))));
            }
        }
        Ok(built)
    }

    fn source(&self, checkout: &Checkout, language: &'static Language) -> Result<Source> {
        if language.family == Family::Rust {
            let text = bundler::read(&self.program.path)?;
            return Ok(Source::new(language, &bundler::bundle(checkout, &text, self.format)?));
        }
        Ok(Source::from_saved(language, files::read_source(&self.program.path)?))
    }
}

/// Why a source that is not UTF-8 must not be run. `None` if it may be.
fn stopped_by_encoding(source: &Source, settings: Settings) -> Result<Option<CompileError>> {
    let Some(obstacle) = encoding::obstacle(source) else { return Ok(None) };
    // Only the compiler can tell that a quote is really unclosed.
    if obstacle.follows_unclosed_quote {
        if let Err(refusal) = compile(source, settings, "")? {
            return Ok(Some(refusal));
        }
    }
    let cause = Cause::Unfinished(format!("the source is not UTF-8, and {}", obstacle.seen));
    Ok(Some(CompileError { cause, doubt: Some(obstacle.remedy) }))
}

/// A script that asks `env` for Python gets the same Python, but not through a slow shim.
fn run_itself(program: &Program) -> Words {
    let line = interpreter_line(&program.path).unwrap_or_default();
    let name = line.strip_prefix("/usr/bin/env ").map(str::trim_start);
    let python = name.filter(|name| name.starts_with("python") || name.starts_with("pypy"));
    // Absolute, since it runs in another folder. A script finds its own files through `$0`.
    let path = env::current_dir().unwrap_or_default().join(&program.path);
    // Messages show it, so each `./` is dropped.
    let path: PathBuf = path.components().collect();
    match python.and_then(|name| real_python(&Words::of(name))) {
        Some(python) => python.and_one(path),
        None => Words::of(path),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::process::Scratch;
    use puzzle_io::formats::FORMATS;

    fn submitted(name: &str, bytes: &[u8]) -> Result<Vec<u8>> {
        let (folder, checkout) = (Scratch::new()?, Checkout::this());
        folder.write(name, bytes)?;
        let program = Program::find(&checkout, folder.path.join(name).as_os_str())?;
        let language = program.language.unwrap();
        Ok(Job { program, format: &FORMATS[0] }.source(&checkout, language)?.bytes)
    }

    #[test]
    fn a_source_in_utf_16_is_named() {
        for (name, bytes) in [("a.cpp", b"\xff\xfei\0"), ("a.rs", b"\xfe\xff\0f")] {
            assert!(submitted(name, bytes).unwrap_err().to_string().contains("is UTF-16"));
        }
    }
}
