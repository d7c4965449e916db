//! Compiles one source, alone in a scratch folder, with Luogu's commands.

use crate::interrupt::{self, Relay};
use crate::program::Language;
use crate::workspace::Scratch;
use crate::{system, Result};
use std::env;
use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Arc, OnceLock};

/// The text that would be submitted.
#[derive(PartialEq)]
pub struct Source {
    pub language: Language,
    pub text: String,
}

/// How to start a program.
#[derive(Clone)]
pub struct Launch {
    pub command: Vec<OsString>,
    /// The folder of a built source, which lasts as long as this does.
    pub build: Option<Arc<Scratch>>,
}

#[derive(Clone)]
pub struct CompileError {
    pub log: Vec<u8>,
    pub advice: Option<&'static str>,
}

pub type Built = std::result::Result<Launch, CompileError>;

pub fn compile(source: &Source, optimise: bool) -> Result<Built> {
    let scratch = Arc::new(Scratch::new()?);
    let inside = |name: &str| scratch.path.join(name).into_os_string();
    let native = |variable, compiler, file: &str, flags: &str, own_flags| -> Result<Command> {
        let mut command = named_by(variable, compiler)?;
        command
            .args(flags.split(' '))
            .args("-DONLINE_JUDGE -Wall -fno-asm -march=native".split(' '));
        command.args(optimise.then_some("-O2")).args([file, "-o", "main", "-lm"]);
        command.args(env::var(own_flags).unwrap_or_default().split_whitespace());
        Ok(command)
    };
    let (file, mut compiler, command) = match source.language {
        Language::Rust => {
            let mut rustc = named_by("RUSTC", "rustc")?;
            let level = if optimise { "opt-level=2" } else { "opt-level=0" };
            rustc.args(["--edition", edition(), "-W", "warnings", "-C", level, "main.rs"]);
            ("main.rs", rustc, vec![inside("main")])
        }
        Language::C => {
            let gcc = native("CC", "gcc", "main.c", "-x c -std=c99", "CFLAGS")?;
            ("main.c", gcc, vec![inside("main")])
        }
        Language::Cpp => {
            let gxx = native("CXX", "g++", "main.cpp", "-x c++ -std=c++14 -fPIC", "CXXFLAGS")?;
            ("main.cpp", gxx, vec![inside("main")])
        }
        Language::Python => {
            let mut python = Command::new("python3");
            python.args(["-m", "py_compile", "main.py"]);
            ("main.py", python, vec!["python3".into(), inside("main.py")])
        }
        Language::Java => {
            let mut javac = Command::new("javac");
            javac.args(["-encoding", "UTF-8", "-cp", ".", "Main.java"]);
            // Left alone, Java sizes its heap by this machine's memory, and fills it with garbage.
            let java = ["java", "-DONLINE_JUDGE", "-XX:+UseSerialGC", "-Xms32m", "-cp"];
            let java = java.map(OsString::from);
            ("Main.java", javac, [&java[..], &[inside("."), "Main".into()]].concat())
        }
    };
    fs::write(inside(file), &source.text)?;
    Ok(match run_compiler(&mut compiler, &scratch.path)? {
        Some(log) => Err(CompileError { advice: advice(source.language, &log), log }),
        None => Ok(Launch { command, build: Some(scratch) }),
    })
}

/// The compiler's errors, unless `text` type-checks alone on our edition or on Luogu's.
pub fn rust_errors(text: &str) -> Result<Option<String>> {
    let (scratch, mut first_log) = (Scratch::new()?, None);
    fs::write(scratch.path.join("main.rs"), text)?;
    for edition in ["2021", "2024"] {
        let mut rustc = named_by("RUSTC", "rustc")?;
        rustc.args(["--edition", edition, "--emit=metadata", "-A", "warnings", "main.rs"]);
        let Some(log) = run_compiler(&mut rustc, &scratch.path)? else { return Ok(None) };
        first_log.get_or_insert(log);
    }
    Ok(first_log.map(|log| {
        let note =
            advice(Language::Rust, &log).map_or(String::new(), |note| format!("\nnote: {note}"));
        String::from_utf8_lossy(&log).trim_end().to_string() + &note
    }))
}

/// What the compiler said, if it failed.
fn run_compiler(compiler: &mut Command, folder: &Path) -> Result<Option<Vec<u8>>> {
    let log = File::create(folder.join("log"))?;
    // An interrupted compiler's leftovers go with the folder.
    compiler.current_dir(folder).env("TMPDIR", folder);
    compiler.stdin(Stdio::null()).stdout(log.try_clone()?).stderr(log);
    let mut child = system::spawn_group(compiler).map_err(|error| {
        format!("cannot find or start the compiler {:?}: {error}", compiler.get_program())
    })?;
    let _relay = Relay::to(child.id(), Some(system::SIGKILL));
    let status = child.wait()?;
    if interrupt::signal().is_some() {
        return Err("interrupted".into());
    }
    Ok(if status.success() { None } else { Some(fs::read(folder.join("log"))?) })
}

fn advice(language: Language, log: &[u8]) -> Option<&'static str> {
    let is_unresolved = |line: &str| line.starts_with("error[E043") && line.contains("`puzzle_io`");
    match language {
        Language::Rust if String::from_utf8_lossy(log).lines().any(is_unresolved) => Some(
            "in one file, an inner module cannot name puzzle_io. Keep `use puzzle_io::Board;` at \
            the top of the file, and write `use super::Board;` in the module",
        ),
        Language::Cpp => {
            Some("C++14 is the default, as on Luogu. For another standard, set CXXFLAGS=-std=c++20")
        }
        Language::Java => {
            Some("the file is saved as Main.java, as on Luogu, so its class must be Main")
        }
        _ => None,
    }
}

/// The variable holds a path, which may have spaces, or else words such as `ccache g++`.
pub fn named_by(variable: &str, default: &str) -> Result<Command> {
    let value = env::var_os(variable).filter(|value| !value.is_empty()).unwrap_or(default.into());
    let text = value.to_string_lossy();
    let mut words = text.split_whitespace().map(PathBuf::from);
    let is_path = text.contains('/') && Path::new(&value).is_file();
    let mut program =
        if is_path { PathBuf::from(&value) } else { words.next().unwrap_or_default() };
    if program.is_relative() && program.components().count() > 1 {
        program = env::current_dir()?.join(program);
    }
    let mut command = Command::new(program);
    command.args(words.filter(|_| !is_path));
    Ok(command)
}

/// Luogu's, where the compiler has it: edition 2024 needs Rust 1.85.
fn edition() -> &'static str {
    static EDITION: OnceLock<&str> = OnceLock::new();
    EDITION.get_or_init(|| {
        let Ok(mut rustc) = named_by("RUSTC", "rustc") else { return "2024" };
        rustc.args(["--edition", "2024", "--print", "sysroot"]).current_dir(env::temp_dir());
        if rustc.output().map_or(true, |output| output.status.success()) {
            return "2024";
        }
        let name = rustc.get_program().to_string_lossy();
        eprintln!("note: {name} lacks Luogu's edition 2024; compiling as edition 2021");
        "2021"
    })
}
