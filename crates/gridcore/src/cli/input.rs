//! Opens a file or standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, ensure};

use super::paste::Paste;

pub(super) struct Input {
    /// The name in messages.
    pub name: String,
    pub bytes_read: u64,
    source: Source,
}

enum Source {
    File(File),
    Pipe(io::StdinLock<'static>),
    Terminal(Paste),
}

impl Input {
    pub fn open(file: Option<&Path>) -> anyhow::Result<Self> {
        let file = file.filter(|&path| path != Path::new("-"));
        let name = file.map_or("<stdin>".to_owned(), |path| path.display().to_string());
        let source = match file {
            Some(path) => {
                ensure!(!path.is_dir(), "{name} is a folder: expected a file with a grid in it");
                Source::File(File::open(path).with_context(|| format!("cannot open {name}"))?)
            }
            None if io::stdin().is_terminal() => Source::Terminal(Paste::default()),
            None => Source::Pipe(io::stdin().lock()),
        };
        Ok(Self { name, bytes_read: 0, source })
    }

    pub fn is_terminal(&self) -> bool {
        matches!(self.source, Source::Terminal(_))
    }

    /// From now on, a terminal's input ends where the paste does.
    pub fn stop_waiting(&mut self) {
        if let Source::Terminal(paste) = &mut self.source {
            paste.stop_waiting();
        }
    }
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = match &mut self.source {
            Source::File(file) => file.read(buffer),
            Source::Pipe(pipe) => pipe.read(buffer),
            Source::Terminal(paste) => paste.read(buffer),
        }?;
        self.bytes_read += count as u64;
        Ok(count)
    }
}
