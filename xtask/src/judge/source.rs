//! A user's source file, as text.

use std::path::{Path, PathBuf};

use anyhow::Result;
use encoding_rs::{EUC_KR, Encoding};

use crate::files;

#[derive(Clone)]
pub struct Source {
    /// As it was given.
    pub path: PathBuf,
    pub text: String,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self> {
        Ok(Self { path: path.to_owned(), text: decode(&files::read(path)?) })
    }

    pub fn name(&self) -> String {
        files::file_name(&self.path)
    }

    /// The same file after an edit.
    pub fn with_text(&self, text: String) -> Self {
        Self { path: self.path.clone(), text }
    }

    /// The line with this number, from 1.
    pub fn line(&self, number: usize) -> Option<&str> {
        self.text.lines().nth(number.checked_sub(1)?)
    }
}

/// Without a byte order mark, what is not UTF-8 is taken for CP949, as Korean Windows saves it.
fn decode(bytes: &[u8]) -> String {
    match (Encoding::for_bom(bytes), std::str::from_utf8(bytes)) {
        (None, Ok(text)) => text.to_owned(),
        // A byte order mark overrides the encoding that is asked for.
        _ => EUC_KR.decode(bytes).0.into_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::decode;

    #[test]
    fn sources_become_utf8() {
        assert_eq!(decode(b"// \xBF\xB9\xC1\xA6\r\n"), "// 예제\r\n");
        assert_eq!(decode(b"\xEF\xBB\xBFclass"), "class");
        assert_eq!(decode(b"\xFF\xFEa\0"), "a");
    }
}
