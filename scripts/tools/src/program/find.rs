//! What a PROGRAM on the command line stands for.

use super::language::{Family, Language, RUST};
use super::{files, Checkout};
use crate::Result;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsStr;
use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct Program {
    /// Safe to show.
    pub name: String,
    pub path: PathBuf,
    /// `None` for an executable.
    pub language: Option<&'static Language>,
    pub is_solution: bool,
}

impl Program {
    pub fn solutions(checkout: &Checkout) -> Result<Vec<Program>> {
        let solution = |path: PathBuf| {
            let name = files::name(&path.with_extension(""));
            Program { name, path, language: Some(&RUST), is_solution: true }
        };
        Ok(checkout.solution_files()?.into_iter().map(solution).collect())
    }

    pub fn is_rust(&self) -> bool {
        self.language.is_some_and(|language| language.family == Family::Rust)
    }

    pub fn is_c_or_cpp(&self) -> bool {
        self.language.is_some_and(Language::is_c_or_cpp)
    }

    pub fn is_shell_script(&self) -> bool {
        let line = interpreter_line(&self.path).unwrap_or_default();
        line.split(' ').any(|word| word.ends_with("sh"))
    }

    pub fn solution_names(checkout: &Checkout) -> Result<String> {
        let names: Vec<_> = Program::solutions(checkout)?.into_iter().map(|s| s.name).collect();
        Ok(names.join(", "))
    }

    /// For a script that takes executables, to which a solution's name may be the user's own too.
    pub fn find_to_run(checkout: &Checkout, word: &OsStr) -> Result<Program> {
        let program = Program::find(checkout, word)?;
        let Program { name, path, is_solution, .. } = &program;
        let theirs = format!("./{name}{EXE_SUFFIX}");
        if *is_solution && Path::new(&theirs).is_file() && files::is_executable(theirs.as_ref()) {
            let ours = files::spelt_out(&path.to_string_lossy()).replace('\'', r"'\''");
            let ways = format!("Write {theirs} for yours, or for ours, '{ours}'");
            return Err(format!("'{name}' is both a solution and a file here.\n{ways}").into());
        }
        Ok(program)
    }

    pub fn find(checkout: &Checkout, word: &OsStr) -> Result<Program> {
        let solutions = Program::solutions(checkout)?;
        if let Some(solution) = solutions.iter().find(|solution| *solution.name == *word) {
            return Ok(solution.clone());
        }
        // The dot keeps a bare name from being looked up in PATH.
        let path = Path::new(".").join(word);
        let mut name = files::spelt_out(word.to_string_lossy().trim_start_matches("./"));
        if solutions.iter().any(|solution| solution.name == name) {
            name.insert_str(0, "./");
        }
        if Path::new(word).is_dir() {
            return Err(format!("{word:?} is a folder, not a program").into());
        }
        if !path.is_file() {
            let names = Program::solution_names(checkout)?;
            let why = format!("'{name}' is not a file or a solution; the solutions are {names}");
            return Err(why.into());
        }
        let language = Language::of(&path);
        if language.is_none() && !files::is_executable(&path) {
            let kinds = format!("a {} file, or an executable", Language::extensions());
            return Err(format!("'{name}' is not {kinds}; compile it, or chmod +x it").into());
        }
        Ok(Program { name, path, language, is_solution: false })
    }
}

/// What follows a script's `#!`. As for the system, a CR is part of its last word.
pub fn interpreter_line(path: &Path) -> Option<String> {
    let line = BufReader::new(File::open(path).ok()?.take(4096)).split(b'\n').next()?.ok()?;
    let line = String::from_utf8_lossy(line.strip_prefix(b"#!")?);
    Some(line.trim_matches(&[' ', '\t'][..]).into())
}
