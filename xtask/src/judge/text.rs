//! An input or an output. A long one stays in a file, so that the judge's own memory stays small.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use sha2::{Digest as _, Sha256};
use tempfile::{NamedTempFile, TempPath};

use crate::files;
use crate::process::{CommandLine, End, Limits, Outcome, Runner};

pub const MAX_BYTES_IN_MEMORY: usize = 128 << 10;
const CHUNK_BYTES: usize = 64 << 10;
/// What is kept of the output of a run that did not end by itself.
const HEAD_BYTES: u64 = 4096;

/// It tells texts apart.
pub type Digest = [u8; 32];

#[derive(Clone)]
pub struct Text {
    digest: Digest,
    len: usize,
    body: Arc<Body>,
}

enum Body {
    Memory(String),
    /// The file is removed with the last copy of the text.
    Temporary(TempPath),
    /// The file is the cache's.
    Kept(PathBuf),
}

/// What is taken out of a text as it is read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tidy {
    /// The carriage return of each line end. That is for inputs.
    LineEnds,
    /// Whitespace at the ends of lines, and blank lines at the end. That is for outputs and answers.
    TrailingSpace,
}

impl PartialEq for Text {
    fn eq(&self, other: &Self) -> bool {
        self.digest == other.digest
    }
}

impl<T: Into<String>> From<T> for Text {
    fn from(text: T) -> Self {
        let text = text.into();
        let digest = Sha256::digest(&text).into();
        Self { digest, len: text.len(), body: Arc::new(Body::Memory(text)) }
    }
}

impl Text {
    pub fn tidied(mut source: impl Read, tidy: Tidy) -> Result<Self> {
        let mut spool = Spool::default();
        let mut chunk = vec![0; CHUNK_BYTES];
        // Whitespace that stays only if something else follows it.
        let mut held = Vec::new();
        loop {
            let count = source.read(&mut chunk)?;
            if count == 0 {
                break;
            }
            spool.write(&tidy.apply(&chunk[..count], &mut held))?;
        }
        if tidy == Tidy::TrailingSpace && spool.len > 0 {
            spool.write(b"\n")?;
        }
        spool.finish()
    }

    /// A text that the cache holds in a file, and has checked.
    pub fn kept(path: PathBuf, digest: Digest, len: usize) -> Self {
        Self { digest, len, body: Arc::new(Body::Kept(path)) }
    }

    /// The same text, which stays when the cache's file goes.
    pub fn detached(self) -> Result<Self> {
        if !matches!(*self.body, Body::Kept(_)) {
            return Ok(self);
        }
        let mut file = files::temporary_file()?;
        io::copy(&mut self.reader()?, &mut file)?;
        Ok(Self { body: Arc::new(Body::Temporary(file.into_temp_path())), ..self })
    }

    pub fn digest(&self) -> Digest {
        self.digest
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The text, if it is in memory. A short one always is.
    pub fn as_str(&self) -> Option<&str> {
        match &*self.body {
            Body::Memory(text) => Some(text),
            _ => None,
        }
    }

    fn path(&self) -> Option<&Path> {
        match &*self.body {
            Body::Memory(_) => None,
            Body::Temporary(path) => Some(path),
            Body::Kept(path) => Some(path),
        }
    }

    /// All of it, however long.
    pub fn whole(&self) -> Result<Cow<'_, str>> {
        match self.path() {
            Some(path) => Ok(files::read_text(path)?.into()),
            None => Ok(self.as_str().unwrap_or_default().into()),
        }
    }

    pub fn reader(&self) -> Result<Box<dyn BufRead + '_>> {
        match self.path() {
            Some(path) => Ok(Box::new(BufReader::new(files::open(path)?))),
            None => Ok(Box::new(self.as_str().unwrap_or_default().as_bytes())),
        }
    }

    pub fn bytes(&self) -> Result<impl Iterator<Item = u8>> {
        Ok(self.reader()?.bytes().map_while(io::Result::ok))
    }

    pub fn lines(&self) -> Result<impl Iterator<Item = String>> {
        let lines = self.reader()?.split(b'\n').map_while(io::Result::ok);
        Ok(lines.map(|line| String::from_utf8_lossy(&line).into_owned()))
    }

    pub fn save(&self, path: &Path) -> Result<()> {
        let copied = io::copy(&mut self.reader()?, &mut files::create(path)?);
        copied.map(drop).with_context(|| files::cannot_write(path))
    }

    pub fn save_without_last_line_end(&self, path: &Path) -> Result<()> {
        self.save(path)?;
        let mut file = File::options().read(true).write(true).open(path)?;
        let mut last = [0];
        if file.seek(SeekFrom::End(-1)).is_ok() && file.read(&mut last)? == 1 && last == *b"\n" {
            file.set_len(self.len as u64 - 1)?;
        }
        Ok(())
    }

    /// Runs `command` with this text on its standard input.
    pub fn feed_to(
        &self,
        command: &CommandLine,
        limits: Limits,
        tidy: Tidy,
        runner: &mut Runner,
    ) -> Result<Outcome<Self>> {
        let scratch = runner.scratch("input");
        if self.path().is_none() {
            self.save(&scratch)?;
        }
        let read_output = |end, path: &Path| {
            let most = if matches!(end, End::Exited(_)) { u64::MAX } else { HEAD_BYTES };
            Self::tidied(files::open(path)?.take(most), tidy)
        };
        runner.run_and_read(command, Some(self.path().unwrap_or(&scratch)), limits, read_output)
    }
}

impl Tidy {
    /// What stays of the next part of a text.
    fn apply(self, chunk: &[u8], held: &mut Vec<u8>) -> Vec<u8> {
        let mut kept = Vec::with_capacity(chunk.len());
        for piece in chunk.split_inclusive(|&byte| byte == b'\n') {
            let ends_line = piece.ends_with(b"\n");
            let line = piece.strip_suffix(b"\n").unwrap_or(piece);
            let solid = match self {
                Self::LineEnds => line.strip_suffix(b"\r").unwrap_or(line),
                Self::TrailingSpace => line.trim_ascii_end(),
            };
            if !solid.is_empty() {
                kept.append(held);
                kept.extend_from_slice(solid);
            }
            held.extend_from_slice(&line[solid.len()..]);
            if ends_line {
                while held.last().is_some_and(|&byte| byte != b'\n') {
                    held.pop();
                }
                if self == Self::LineEnds { kept.push(b'\n') } else { held.push(b'\n') }
            }
        }
        kept
    }
}

/// Collects a text in memory, and moves it to a file once it is long.
#[derive(Default)]
struct Spool {
    hasher: Sha256,
    len: usize,
    memory: Vec<u8>,
    file: Option<BufWriter<NamedTempFile<File>>>,
}

impl Spool {
    fn write(&mut self, bytes: &[u8]) -> Result<()> {
        self.hasher.update(bytes);
        self.len += bytes.len();
        self.memory.extend_from_slice(bytes);
        if self.len > MAX_BYTES_IN_MEMORY && self.file.is_none() {
            self.file = Some(BufWriter::new(files::temporary_file()?));
        }
        if let Some(file) = &mut self.file {
            file.write_all(&self.memory)?;
            self.memory.clear();
        }
        Ok(())
    }

    fn finish(self) -> Result<Text> {
        let Some(file) = self.file else {
            return Ok(Text::from(String::from_utf8_lossy(&self.memory)));
        };
        let path = file.into_inner()?.into_temp_path();
        let digest = self.hasher.finalize().into();
        Ok(Text { digest, len: self.len, body: Arc::new(Body::Temporary(path)) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tidied(text: &str, tidy: Tidy) -> String {
        let whole = Text::tidied(text.as_bytes(), tidy).unwrap();
        for split in 0..text.len().min(30) {
            let (start, end) = text.as_bytes().split_at(split);
            assert!(Text::tidied(start.chain(end), tidy).unwrap() == whole, "split at {split}");
        }
        whole.whole().unwrap().into_owned()
    }

    #[test]
    fn only_trailing_whitespace_is_taken_from_an_output() {
        let output = |text| tidied(text, Tidy::TrailingSpace);
        assert_eq!(output("10 \r\n01\t\r\n\r\n \n"), "10\n01\n");
        assert_eq!(output("10\n01"), "10\n01\n");
        assert_eq!(output("\n 1  0\n \n01\n"), "\n 1  0\n\n01\n");
        assert_eq!(output(" \n"), "");
    }

    #[test]
    fn an_input_loses_only_its_carriage_returns() {
        assert_eq!(tidied("a \r\n\r\nb\n\n", Tidy::LineEnds), "a \n\nb\n\n");
    }

    #[test]
    fn a_long_text_is_in_a_file_that_goes_with_it() {
        let long = "12345\n".repeat(MAX_BYTES_IN_MEMORY);
        let text = Text::tidied(long.as_bytes(), Tidy::TrailingSpace).unwrap();
        let path = text.path().unwrap().to_owned();
        assert!(text == Text::from(long) && path.exists());
        drop(text);
        assert!(!path.exists());
    }
}
