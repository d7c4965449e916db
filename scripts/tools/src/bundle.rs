//! `bundle.sh`: a solution and the shared reader as one file.

use crate::compile::rust_errors;
use crate::lexer::{code_only, words, IN_STRING};
use crate::options::{format_named, wants_help};
use crate::program::{Language, Program};
use crate::report::print;
use crate::workspace::Workspace;
use crate::Result;
use puzzle_io::formats::{Format, Shape, FORMATS};
use std::collections::HashSet;
use std::{ffi::OsString, fs, path::Path};

pub fn main(workspace: &Workspace, arguments: &[OsString]) -> Result<bool> {
    let usage = format!(
        "usage: bundle.sh SOLUTION|FILE.rs [FORMAT] > main.rs\nsolutions: {}\nformats: {} (default p1379)",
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
    if program.language != Some(Language::Rust) {
        return Err(format!("'{}' is not a .rs file\n{usage}", program.name).into());
    }
    let text = bundle(workspace, &program.path, format)?;
    // Only the compiler can tell that no part is missing.
    if let Some(errors) = rust_errors(&text)? {
        return Err(format!("the bundle does not compile as one file:\n{errors}").into());
    }
    print(&text).map(|()| true)
}

/// The file, followed by the `puzzle_io` module if it uses one that it does not have.
pub fn bundle(workspace: &Workspace, path: &Path, format: &Format) -> Result<String> {
    let source = read(path)?;
    let code = code_only(&source);
    let words = words(&code);
    if !words.contains(&"puzzle_io") || words.windows(2).any(|two| two == ["mod", "puzzle_io"]) {
        return Ok(source);
    }
    let mut module = Module {
        folder: &workspace.root.join("io/src"),
        pasted: HashSet::new(),
        text: String::new(),
    };
    match format.shape {
        Shape::Pair => module.paste("submit/pair")?,
        Shape::Cases => module.paste("submit/cases")?,
        Shape::Start { goal } => {
            module.paste("submit/start")?;
            module.text += "\n    pub fn run(solve: impl FnMut(Board, Board) -> Option<u8>) {\n";
            module.text += &format!("        run_to(Board({goal:#011x}), solve)\n    }}\n");
        }
    }
    let gap = if source.ends_with('\n') { "\n" } else { "\n\n" };
    // Public, so that what this solution leaves unused is no warning.
    Ok(format!("{}{gap}pub mod puzzle_io {{\n{}}}\n", source.replace("\r\n", "\n"), module.text))
}

fn read(path: &Path) -> Result<String> {
    Ok(fs::read_to_string(path).map_err(|error| format!("cannot read {path:?}: {error}"))?)
}

/// Files of `io`, one after another: nested modules would only add lines.
struct Module<'a> {
    folder: &'a Path,
    pasted: HashSet<String>,
    text: String,
}

impl Module<'_> {
    /// Puts the files that its `use crate::` lines name in their place, each once.
    fn paste(&mut self, name: &str) -> Result<()> {
        if !self.pasted.insert(name.into()) {
            return Ok(());
        }
        let source = read(&self.folder.join(format!("{name}.rs")))?.replace("\r\n", "\n");
        let (mut body, mut in_string) = (String::new(), false);
        for (line, code) in source.lines().zip(code_only(&source).split('\n')) {
            let import =
                code.trim_end().strip_prefix("use crate::").and_then(|path| path.strip_suffix(';'));
            match import.filter(|path| !path.contains(';')).and_then(|path| path.split_once("::")) {
                Some((file, _)) => self.paste(file)?,
                // Indenting the inside of a string would change it.
                None if in_string || line.is_empty() => body += &format!("{line}\n"),
                None => body += &format!("    {line}\n"),
            }
            in_string = code.ends_with(IN_STRING);
        }
        self.text += if self.text.is_empty() { "" } else { "\n" };
        self.text += body.trim_start_matches('\n');
        Ok(())
    }
}
