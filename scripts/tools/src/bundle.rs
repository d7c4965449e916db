//! `bundle.sh`: a solution and the shared reader as one file.

use crate::options::{format_named, wants_help};
use crate::program::Program;
use crate::report::print;
use crate::workspace::Workspace;
use crate::Result;
use puzzle_io::formats::{Format, Shape, FORMATS};
use std::{ffi::OsString, fs, path::Path};

pub fn main(workspace: &Workspace, arguments: &[OsString]) -> Result<bool> {
    let usage = format!(
        "usage: bundle.sh SOLUTION [FORMAT] > main.rs\nsolutions: {}\nformats: {} (default p1379)",
        workspace.solution_names()?.join(", "),
        Format::names()
    );
    let (word, format) = match arguments {
        [word, ..] if wants_help(word) => return print(&(usage + "\n")).map(|()| true),
        [word] => (word, &FORMATS[0]),
        [word, format] => (word, format_named(format)?),
        _ => return Err(usage.into()),
    };
    let program = Program::find(workspace, word)?;
    if !program.is_solution {
        return Err(usage.into());
    }
    print(&bundle(workspace, &program.path, format)?)?;
    Ok(true)
}

pub fn bundle(workspace: &Workspace, path: &Path, format: &Format) -> Result<String> {
    let mut text = fs::read_to_string(path)?.replace("\r\n", "\n");
    if !path.starts_with(workspace.root.join("solutions")) {
        return Ok(text);
    }
    text += "\npub mod puzzle_io {\n";
    for module in ["board", "driver", "error", "format", "reader", "symbol"] {
        let source = fs::read_to_string(workspace.root.join(format!("io/src/{module}.rs")))?;
        let code: Vec<_> = source.lines().filter(|l| !l.trim_start().starts_with("//")).collect();
        text += &format!("pub mod {module} {{\n{}\n}}\n\n", code.join("\n"));
    }
    let format = match format.shape {
        Shape::Start { goal } => format!("Start {{ goal: Board {{ hex: {goal:#x} }} }}"),
        Shape::Pair => "Pair".into(),
        Shape::Cases => "CountedPairs".into(),
    };
    text += "pub use self::board::{neighbours, Board};\n\n";
    text += "pub fn run(solve: impl FnMut(Board, Board) -> Option<u8>) {\n";
    Ok(text
        + &format!("    self::driver::answer_all(self::format::Format::{format}, solve)\n}}\n}}\n"))
}
