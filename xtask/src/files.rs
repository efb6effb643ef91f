//! Reading and writing files, with errors that name them.

use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result};
use tempfile::TempDir;

use crate::messages::say;

/// What a folder holds, in order and without dotfiles. A missing folder holds nothing.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let listing = match fs::read_dir(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        listing => listing.and_then(|listing| listing.map(|entry| Ok(entry?.path())).collect()),
    };
    let mut paths: Vec<PathBuf> =
        listing.with_context(|| say!("cannot-read", path = folder.display()))?;
    paths.retain(|path| !file_name(path).starts_with('.'));
    paths.sort();
    Ok(paths)
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| say!("cannot-read", path = path.display()))
}

pub fn read_text(path: &Path) -> Result<String> {
    Ok(String::from_utf8_lossy(&read(path)?).replace("\r\n", "\n"))
}

/// Writes a file, and makes its folder if need be.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
    folder
        .and_then(|()| fs::write(path, contents))
        .with_context(|| say!("cannot-write", path = path.display()))
}

/// Writes a new file in place of an old one. Some file systems flush a file that is overwritten.
pub fn replace(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let _ = fs::remove_file(path);
    write(path, contents)
}

pub fn temporary_folder() -> Result<TempDir> {
    TempDir::with_prefix("gridjudge-").with_context(|| say!("no-temporary-folder"))
}
