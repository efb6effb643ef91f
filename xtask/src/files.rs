//! Reading and writing files, with errors that name them.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use anyhow::{Context, Result};
use tempfile::{NamedTempFile, TempDir};

use crate::messages::say;

const TEMPORARY_PREFIX: &str = "gridjudge-";

/// What a folder holds, in order and without dotfiles. A missing folder holds nothing.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let listing = match fs::read_dir(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        listing => listing.with_context(|| cannot_read(folder))?,
    };
    let mut paths = Vec::new();
    for entry in listing {
        let path = entry.with_context(|| cannot_read(folder))?.path();
        if !file_name(&path).starts_with('.') {
            paths.push(path);
        }
    }
    paths.sort();
    Ok(paths)
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// Where a file leads that is a symbolic link in its repository. On Windows, git checks one out as a
/// text that holds only its target.
pub fn through_link(path: &Path) -> PathBuf {
    const MOST_BYTES: u64 = 100;
    let is_short = fs::metadata(path).is_ok_and(|file| (1..MOST_BYTES).contains(&file.len()));
    let target = is_short.then(|| fs::read_to_string(path).ok()).flatten();
    let target =
        target.filter(|text| text.starts_with("../")).map(|text| path.with_file_name(text));
    target.filter(|target| target.exists()).unwrap_or_else(|| path.to_owned())
}

pub fn open(path: &Path) -> Result<fs::File> {
    fs::File::open(path).with_context(|| cannot_read(path))
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| cannot_read(path))
}

pub fn read_text(path: &Path) -> Result<String> {
    Ok(String::from_utf8_lossy(&read(path)?).replace("\r\n", "\n"))
}

/// Makes a new file, and its folder if need be. An old one is removed first, as some file systems
/// flush a file that is overwritten.
pub fn create(path: &Path) -> Result<fs::File> {
    make_folder_of(path)?;
    let _ = fs::remove_file(path);
    fs::File::create(path).with_context(|| cannot_write(path))
}

/// Writes a file, and makes its folder if need be.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    make_folder_of(path)?;
    fs::write(path, contents).with_context(|| cannot_write(path))
}

/// Writes a new file in place of an old one.
pub fn replace(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    io::Write::write_all(&mut create(path)?, contents.as_ref()).with_context(|| cannot_write(path))
}

pub fn copy(from: &Path, to: &Path) -> Result<()> {
    make_folder_of(to)?;
    fs::copy(from, to).map(drop).with_context(|| cannot_write(to))
}

/// Gives a file a second name, or where that cannot be, as on another disk, makes a copy.
pub fn link(from: &Path, to: &Path) -> Result<()> {
    make_folder_of(to)?;
    let _ = fs::remove_file(to);
    fs::hard_link(from, to).or_else(|_| copy(from, to))
}

/// The files in a folder and below it that are not among `old`.
pub fn new_below(folder: &Path, old: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut names = all_below(folder)?;
    names.retain(|name| !old.contains(name));
    Ok(names)
}

/// The files in a folder and below it, by their paths from there.
pub fn all_below(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for path in entries(folder)? {
        let name = PathBuf::from(path.file_name().unwrap_or_default());
        if path.is_dir() {
            found.extend(all_below(&path)?.into_iter().map(|inner| name.join(inner)));
        } else {
            found.push(name);
        }
    }
    Ok(found)
}

pub fn temporary_folder() -> Result<TempDir> {
    let made = TempDir::with_prefix_in(TEMPORARY_PREFIX, temporary_root());
    made.with_context(|| say!("no-temporary-folder"))
}

pub fn temporary_file() -> Result<NamedTempFile> {
    let made = NamedTempFile::with_prefix_in(TEMPORARY_PREFIX, temporary_root());
    made.with_context(|| say!("no-temporary-folder"))
}

/// A place whose path programs give back as it is.
fn temporary_root() -> PathBuf {
    let usual = env::temp_dir();
    if cfg!(windows) {
        return without_korean(usual, env::var_os("PUBLIC").map(PathBuf::from));
    }
    // On macOS it is behind a link, and tracebacks give the real path.
    usual.canonicalize().unwrap_or(usual)
}

/// MinGW fails on a path with a Korean user name in it, and Windows makes any path to temporary
/// files absolute. The folder that all users share has a plain name in every language.
fn without_korean(usual: PathBuf, shared: Option<PathBuf>) -> PathBuf {
    match shared {
        Some(shared) if !usual.as_os_str().is_ascii() && shared.is_dir() => shared,
        _ => usual,
    }
}

fn make_folder_of(path: &Path) -> Result<()> {
    let Some(folder) = path.parent() else { return Ok(()) };
    fs::create_dir_all(folder).with_context(|| cannot_write(path))
}

fn cannot_read(path: &Path) -> String {
    say!("cannot-read", path = path.display())
}

pub fn cannot_write(path: &Path) -> String {
    say!("cannot-write", path = path.display())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_temporary_folder_with_korean_in_its_path_is_avoided() {
        let shared = env::temp_dir();
        let korean = PathBuf::from(r"C:\Users\민수\Temp");
        let plain = PathBuf::from(r"C:\Users\minsu\Temp");
        assert_eq!(without_korean(korean.clone(), Some(shared.clone())), shared);
        assert_eq!(without_korean(plain.clone(), Some(shared)), plain);
        assert_eq!(without_korean(korean.clone(), None), korean);
    }
}
