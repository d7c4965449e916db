//! Where things are in this project.

use super::files;
use crate::Result;
use puzzle_io::formats::Format;
use std::path::PathBuf;

#[derive(Clone)]
pub struct Checkout {
    pub root: PathBuf,
}

impl Checkout {
    pub fn solution_files(&self) -> Result<Vec<PathBuf>> {
        let mut paths = files::list(&self.root.join("solutions/src/bin"))?;
        paths.retain(|path| files::extension(path) == "rs");
        Ok(paths)
    }

    pub fn pasted_file(&self, name: &str) -> PathBuf {
        self.root.join(format!("io/src/pasted/{name}.rs"))
    }

    pub fn cases_folder(&self, format: &Format) -> PathBuf {
        self.root.join("testdata").join(format.folder)
    }

    #[cfg(test)]
    pub fn this() -> Checkout {
        Checkout { root: PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../..") }
    }
}
