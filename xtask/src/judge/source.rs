//! A user's source file, as text.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;
use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::files;

#[derive(Clone)]
pub struct Source {
    /// As it was given.
    pub path: PathBuf,
    pub text: String,
    /// The bytes of the user's file.
    pub original: Arc<[u8]>,
    encoding: &'static Encoding,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self> {
        Ok(Self::of_bytes(path, &files::read(path)?))
    }

    /// Without a byte order mark, what is not UTF-8 is taken for CP949, as Korean Windows saves it.
    pub fn of_bytes(path: &Path, bytes: &[u8]) -> Self {
        let usual = if std::str::from_utf8(bytes).is_ok() { UTF_8 } else { EUC_KR };
        let (text, encoding, _) = usual.decode(bytes);
        Self { path: path.to_owned(), text: text.into_owned(), original: bytes.into(), encoding }
    }

    /// The text, in the encoding of the user's file.
    pub fn bytes(&self) -> Vec<u8> {
        let mark = Encoding::for_bom(&self.original).map_or("", |_| "\u{FEFF}");
        let text = [mark, &self.text].concat();
        // The library decodes UTF-16, but does not encode it.
        match self.encoding {
            it if it == UTF_16LE => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            it if it == UTF_16BE => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            other => other.encode(&text).0.into_owned(),
        }
    }

    pub fn name(&self) -> String {
        files::file_name(&self.path)
    }

    /// The same file after an edit.
    pub fn with_text(&self, text: String) -> Self {
        Self { text, ..self.clone() }
    }

    /// The line with this number, from 1.
    pub fn line(&self, number: usize) -> Option<&str> {
        self.text.lines().nth(number.checked_sub(1)?)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_source_is_read_as_text_and_saved_as_it_came() {
        let files: [(&[u8], &str); 4] = [
            (b"// \xBF\xB9\xC1\xA6\r\n", "// 예제\r\n"),
            (b"\xEF\xBB\xBFclass", "class"),
            (b"\xFF\xFEa\0", "a"),
            ("예".as_bytes(), "예"),
        ];
        for (bytes, text) in files {
            let source = super::Source::of_bytes("a".as_ref(), bytes);
            assert_eq!((&*source.text, &*source.bytes()), (text, bytes));
        }
    }
}
