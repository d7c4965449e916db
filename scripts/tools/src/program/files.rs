//! Files and their names, as users of every system have them.

use crate::Result;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// Sorted with "2" before "10", and without hidden files such as the `._1.in` of a Mac's archive.
pub fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = folder.read_dir()?.map(|e| Ok(e?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| !name(path).starts_with('.'));
    paths.sort_by_cached_key(|path| (numbers_padded(&name(path)), path.clone()));
    Ok(paths)
}

/// A compiler's own words for UTF-16 are a page of stray bytes.
pub fn read_source(path: &Path) -> Result<Vec<u8>> {
    match fs::read(path).map_err(|error| format!("cannot read {path:?}: {error}"))? {
        bytes if is_utf_16(&bytes) => {
            Err(format!("{path:?} is UTF-16, as PowerShell saves it; save it as UTF-8").into())
        }
        bytes => Ok(bytes),
    }
}

pub fn is_utf_16(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\xff\xfe") || bytes.starts_with(b"\xfe\xff")
}

/// Safe to show.
pub fn name(path: &Path) -> String {
    spelt_out(&path.file_name().unwrap_or_default().to_string_lossy())
}

/// With its control characters as escapes, since a terminal would obey them.
pub fn spelt_out(text: &str) -> String {
    let spell = |c: char| if c.is_control() { c.escape_debug().to_string() } else { c.into() };
    text.chars().map(spell).collect()
}

/// In lower case.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

#[cfg(unix)]
pub fn is_executable(path: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;
    path.metadata().is_ok_and(|file| file.permissions().mode() & 0o111 != 0)
}

#[cfg(not(unix))]
pub fn is_executable(path: &Path) -> bool {
    extension(path) == std::env::consts::EXE_EXTENSION
}

fn numbers_padded(name: &str) -> String {
    let pad = |piece: &str| {
        let rest = piece.trim_start_matches(|c: char| c.is_ascii_digit());
        let number = &piece[..piece.len() - rest.len()];
        format!("{number:0>width$}{rest}", width = if number.is_empty() { 0 } else { 20 })
    };
    name.split_inclusive(|c: char| !c.is_ascii_digit()).map(pad).collect()
}
