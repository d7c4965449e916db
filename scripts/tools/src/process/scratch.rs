//! A private temporary folder. What goes wrong with it is no fault of the judged program.

use crate::Result;
use std::fs::{self, DirBuilder, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{env, process, time::SystemTime};

/// Removed when dropped.
pub struct Scratch {
    pub path: PathBuf,
}

impl Scratch {
    pub fn new() -> Result<Scratch> {
        static MADE: AtomicUsize = AtomicUsize::new(0);
        let number = MADE.fetch_add(1, Ordering::Relaxed);
        let time = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().subsec_nanos();
        let mut path =
            env::temp_dir().join(format!("eight-puzzle.{}.{number}.{time}", process::id()));
        if path.is_relative() {
            path = env::current_dir()?.join(path);
        }
        let builder = &mut DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(builder, 0o700);
        builder.create(&path).map_err(|error| Scratch::cannot("write", error))?;
        Ok(Scratch { path })
    }

    /// `name` may have folders in it, which are made.
    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<()> {
        let path = self.path.join(name);
        let made = fs::create_dir_all(path.parent().unwrap_or(&self.path));
        let written = made.and_then(|()| fresh_file(&path)?.write_all(bytes));
        Ok(written.map_err(|error| Scratch::cannot("write", error))?)
    }

    /// Makes the folder `name`, or empties it.
    pub fn empty_folder(&self, name: &str) -> Result<()> {
        let folder = self.path.join(name);
        if folder.is_symlink() || folder.read_dir().map_or(true, |mut all| all.next().is_some()) {
            let _ = fs::remove_dir_all(&folder);
            fs::create_dir(&folder).map_err(|error| Scratch::cannot("write", error))?;
        }
        Ok(())
    }

    /// A full disk makes a right program fail, so a failure counts only if there is room.
    pub fn require_room(&self, bytes: u64) -> Result<()> {
        self.write("room", &vec![0; bytes as usize])?;
        Ok(fs::remove_file(self.path.join("room"))?)
    }

    pub fn cannot(what: &str, error: impl std::fmt::Display) -> String {
        let variable = if cfg!(windows) { "TMP" } else { "TMPDIR" };
        let place = format!("in the temporary folder {}", env::temp_dir().display());
        format!("cannot {what} {place}: {error}; set {variable} to another")
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        unlock(&self.path);
        let _ = fs::remove_dir_all(&self.path);
    }
}

/// Gives back the rights that a program took from the folders in and at `path`. Follows no link.
pub fn unlock(path: &Path) {
    if path.symlink_metadata().is_ok_and(|file| file.is_dir()) {
        #[cfg(unix)]
        let _ = fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o700));
        path.read_dir().into_iter().flatten().flatten().for_each(|entry| unlock(&entry.path()));
    }
}

/// Truncating the old file would make ext4 flush it to disk, on every run. But Windows puts off a
/// removal while anything has the file open, and then the name cannot be used.
pub fn fresh_file(path: &Path) -> io::Result<File> {
    if !cfg!(windows) {
        let _ = fs::remove_file(path);
    }
    File::create(path)
}
