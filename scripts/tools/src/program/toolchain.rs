//! Finds the user's compilers and interpreters.

use super::environment;
use crate::Result;
use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

/// A command line. No shell ever sees it.
#[derive(Clone, Debug, PartialEq)]
pub struct Words(pub Vec<OsString>);

impl Words {
    pub fn of(program: impl Into<OsString>) -> Words {
        Words(vec![program.into()])
    }

    /// Adds each word of `text`.
    pub fn and(mut self, text: &str) -> Words {
        self.0.extend(text.split_whitespace().map(OsString::from));
        self
    }

    /// Adds one word, which may have spaces.
    pub fn and_one(mut self, word: impl Into<OsString>) -> Words {
        self.0.push(word.into());
        self
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.0[0]);
        command.args(&self.0[1..]);
        command
    }
}

pub fn named_by(variable: &str, default: &str) -> Words {
    match env::var_os(variable) {
        Some(value) if !value.to_string_lossy().trim().is_empty() => split(&value),
        _ => Words::of(default),
    }
}

/// `value` is a path, which may have spaces, or else words such as `ccache g++`.
fn split(value: &OsString) -> Words {
    let text = value.to_string_lossy();
    let mut words = match is_program(value.as_ref()) && text.contains(path::is_separator) {
        true => Words::of(value),
        false => Words(Vec::new()).and(&text),
    };
    // The compiler is run in another folder.
    let program = PathBuf::from(&words.0[0]);
    if program.is_relative() && program.components().count() > 1 {
        words.0[0] = env::current_dir().unwrap_or_default().join(program).into();
    }
    words
}

/// The search `path`, so that on Windows a compiler's helpers load its own DLLs and not others.
pub fn with_own_folder_first(compiler: &Words, path: &OsStr) -> Option<OsString> {
    // Joined to a folder, a compiler's whole path stays as it is.
    let mut places = env::split_paths(path).map(|folder| folder.join(&compiler.0[0]));
    let own_folder = places.find(|place| is_program(place))?.parent()?.into();
    env::join_paths([own_folder].into_iter().chain(env::split_paths(path))).ok()
}

/// On Windows, a program may be named without its `.exe`.
fn is_program(path: &Path) -> bool {
    let with_suffix = format!("{}{}", path.display(), env::consts::EXE_SUFFIX);
    path.is_file() || Path::new(&with_suffix).is_file()
}

/// Whether Rust is linked by Microsoft's linker, and not by MinGW's.
pub fn rust_uses_msvc() -> bool {
    static USES_MSVC: OnceLock<bool> = OnceLock::new();
    *USES_MSVC.get_or_init(|| {
        let mut rustc = named_by("RUSTC", "rustc").and("--print cfg").command();
        let settings = rustc.current_dir(env::temp_dir()).output().map(|output| output.stdout);
        String::from_utf8_lossy(&settings.unwrap_or_default()).contains("target_env=\"msvc\"")
    })
}

/// Luogu's, where the compiler has it: edition 2024 needs Rust 1.85.
pub fn rust_edition() -> &'static str {
    static EDITION: OnceLock<&str> = OnceLock::new();
    let takes = |edition| {
        let mut rustc = named_by("RUSTC", "rustc").and("--edition").and(edition).command();
        let answer = rustc.args(["--print", "sysroot"]).current_dir(env::temp_dir()).output();
        answer.is_ok_and(|output| output.status.success())
    };
    // One that takes neither is broken, and must not be said to lack an edition.
    EDITION.get_or_init(|| if !takes("2024") && takes("2021") { "2021" } else { "2024" })
}

/// The first Python 3 that answers. On Windows, `python3` is absent or a stub that opens the Store.
pub fn python() -> Result<Words> {
    static FOUND: OnceLock<Option<Words>> = OnceLock::new();
    let candidates = ["python3", "python", "py"].map(|name| named_by("PYTHON", name));
    let found = FOUND.get_or_init(|| candidates.iter().find_map(real_python));
    let name = &candidates[0].0[0];
    Ok(found
        .clone()
        .ok_or(format!("cannot find or start Python 3 as {name:?}; set PYTHON to it"))?)
}

/// The interpreter's own path. A shim such as pyenv's would add its time to every run, and picks
/// a version by the current folder, so it is asked here, in the user's.
pub fn real_python(launcher: &Words) -> Option<Words> {
    let question = "import os, sys; sys.stdout.buffer.write(os.fsencode(sys.executable))";
    let mut command = launcher.command();
    environment::set_for_source(&mut command);
    let answer = command.args(["-c", question]).output().ok()?;
    let path = String::from_utf8_lossy(&answer.stdout).into_owned();
    let words = if Path::new(&path).is_file() { Words::of(path) } else { launcher.clone() };
    answer.status.success().then_some(words)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::process::Scratch;

    #[test]
    fn a_compilers_path_may_have_spaces_and_anything_else_is_words() {
        let scratch = Scratch::new().unwrap();
        let name = format!("Program Files (x86)/g++{}", env::consts::EXE_SUFFIX);
        scratch.write(&name, b"").unwrap();
        let folder = scratch.path.join("Program Files (x86)");
        for path in [scratch.path.join(name), folder.join("g++")] {
            assert_eq!(split(&path.clone().into()), Words::of(path));
        }
        assert_eq!(split(&" ccache  g++".into()), Words::of("ccache").and_one("g++"));
    }

    #[test]
    fn a_compilers_folder_goes_first_whether_it_is_named_by_a_path_or_not() {
        let scratch = Scratch::new().unwrap();
        scratch.write(&format!("mingw/g++{}", env::consts::EXE_SUFFIX), b"").unwrap();
        let [git, mingw] = ["git", "mingw"].map(|name| scratch.path.join(name));
        let path = |folders: &[&PathBuf]| env::join_paths(folders).unwrap();
        let first = |compiler, folders| with_own_folder_first(&compiler, &path(folders));
        let (both, only_git) = ([&git, &mingw], [&git]);
        assert_eq!(first(Words::of("g++"), &both), Some(path(&[&mingw, &git, &mingw])));
        assert_eq!(first(Words::of(mingw.join("g++")), &only_git), Some(path(&[&mingw, &git])));
        assert_eq!(first(Words::of("g++"), &only_git), None);
    }

    #[test]
    fn a_relative_path_is_taken_from_the_users_folder() {
        let here = env::current_dir().unwrap();
        assert_eq!(split(&"bin/cc -g".into()), Words::of(here.join("bin/cc")).and_one("-g"));
    }
}
