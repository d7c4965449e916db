//! What a PROGRAM on the command line stands for.

use crate::system::is_executable;
use crate::workspace::{extension, Workspace};
use crate::Result;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    Rust,
    C,
    Cpp,
    Python,
    Java,
}

pub struct Program {
    pub name: String,
    pub path: PathBuf,
    /// `None` for an executable.
    pub language: Option<Language>,
    pub is_solution: bool,
}

impl Program {
    pub fn solutions(workspace: &Workspace) -> Result<Vec<Program>> {
        let solution = |name: String| {
            let path = workspace.root.join(format!("solutions/src/bin/{name}.rs"));
            Program { name, path, language: Some(Language::Rust), is_solution: true }
        };
        Ok(workspace.solution_names()?.into_iter().map(solution).collect())
    }

    pub fn find(workspace: &Workspace, word: &OsStr) -> Result<Program> {
        if let Some(solution) =
            Program::solutions(workspace)?.into_iter().find(|s| *s.name == *word)
        {
            return Ok(solution);
        }
        // The dot keeps a bare name from being looked up in PATH.
        let path = Path::new(".").join(word);
        let name = word.to_string_lossy().trim_start_matches("./").to_string();
        if !path.is_file() {
            let names = workspace.solution_names()?.join(", ");
            return Err(
                format!("'{name}' is not a file or a solution; the solutions are {names}").into()
            );
        }
        let language = match &*extension(&path) {
            "rs" => Some(Language::Rust),
            "c" => Some(Language::C),
            "cpp" | "cc" | "cxx" => Some(Language::Cpp),
            "py" => Some(Language::Python),
            "java" => Some(Language::Java),
            _ if is_executable(&path) => None,
            _ => {
                let kinds = "a .rs, .c, .cpp, .py or .java file, or an executable";
                return Err(format!("'{name}' is not {kinds}; compile it, or chmod +x it").into());
            }
        };
        // A script that can run itself does. In Rust, `#!` starts an attribute.
        let runs_itself = || is_executable(&path) && names_its_interpreter(&path);
        let language = language.filter(|&language| language == Language::Rust || !runs_itself());
        Ok(Program { name, path, language, is_solution: false })
    }
}

/// The system cannot run a `#!` line that ends in CRLF.
fn names_its_interpreter(path: &Path) -> bool {
    let bytes = std::fs::read(path).unwrap_or_default();
    let line = bytes.split(|&byte| byte == b'\n').next().unwrap_or_default();
    line.starts_with(b"#!") && !line.ends_with(b"\r")
}
