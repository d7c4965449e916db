//! Where things are: the checkout, and a temporary folder.

use crate::Result;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{env, fs, io, process, time::SystemTime};

pub struct Workspace {
    pub root: PathBuf,
}

impl Workspace {
    pub fn solution_names(&self) -> Result<Vec<String>> {
        let paths = files(&self.root.join("solutions/src/bin"))?;
        let sources = paths.iter().filter(|path| extension(path) == "rs");
        Ok(sources.filter_map(|path| Some(path.file_stem()?.to_str()?.to_string())).collect())
    }
}

/// Sorted, and without hidden files such as the `._1.in` that macOS puts in an archive.
pub fn files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut names =
        folder.read_dir()?.map(|e| Ok(e?.file_name())).collect::<io::Result<Vec<_>>>()?;
    names.retain(|name| !name.to_string_lossy().starts_with('.'));
    names.sort();
    Ok(names.iter().map(|name| folder.join(name)).collect())
}

/// In lower case.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// A new private folder, removed when dropped.
pub struct Scratch {
    pub path: PathBuf,
}

impl Scratch {
    pub fn new() -> Result<Scratch> {
        static MADE: AtomicUsize = AtomicUsize::new(0);
        let number = MADE.fetch_add(1, Ordering::Relaxed);
        let time = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().subsec_nanos();
        let name = format!("eight-puzzle.{}.{number}.{time}", process::id());
        let mut path = env::temp_dir().join(name);
        if path.is_relative() {
            path = env::current_dir()?.join(path);
        }
        crate::system::create_private_folder(&path)
            .map_err(|error| format!("cannot make the temporary folder {path:?}: {error}"))?;
        Ok(Scratch { path })
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.path);
    }
}
