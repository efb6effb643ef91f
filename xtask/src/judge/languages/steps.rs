//! What a language is asked for a source: how to save, compile and run it.

use std::path::Path;

use anyhow::Result;
use serde::Serialize;

use super::language::Language;
use super::library::Library;
use crate::judge::cache::Cache;
use crate::judge::finding::Warning;
use crate::judge::source::Source;
use crate::process::{CommandLine, Limits, Runner};

/// Right recursive programs overflow the usual 8 MB.
pub const STACK_MEGABYTES: u64 = 512;

pub type MakeSteps = fn(&Source, &mut Site) -> Result<Steps>;

/// Where and why a source is built.
pub struct Site<'a> {
    pub runner: &'a mut Runner,
    pub cache: &'a Cache,
    pub language: &'static Language,
    pub folder: &'a Path,
    pub limits: Limits,
    pub purpose: Purpose,
    /// Which of the ways to compile takes the source, once that is known.
    pub way: Option<usize>,
    /// What a problem's own programs share: a header first, and then what that needs.
    pub library: &'a [File],
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Purpose {
    /// As BOJ would.
    Verdict,
    /// The same for an edited copy, which is confined to its folder.
    Confirming,
    Sanitizing,
    /// The source has been instrumented, and needs our monitor beside it.
    Monitoring,
    /// The files of many mutants are in the folder, and a screen is to run them.
    Screening,
    /// Only the driver is wanted, to run the usual build on many cases.
    Replaying,
    /// A problem's right solution, which is built as BOJ would.
    Answering,
    /// A problem's generator or checker. It does little, so the build should be quick.
    Helping,
    /// A validator that is to draw inputs, large ones too.
    Drawing,
}

/// How a source is saved, compiled or checked, and run.
pub struct Steps {
    /// The source first, and then the files that go beside it.
    pub files: Vec<File>,
    pub library: Library,
    /// The ways to compile it. A later one is tried if the first fails.
    pub compile: Vec<CommandLine>,
    /// Whether BOJ would refuse what the first way refuses.
    pub is_first_way_bojs: bool,
    pub run: CommandLine,
    pub warnings: Vec<Warning>,
    /// Whether the compiler is of another make than BOJ's.
    pub is_other_compiler: bool,
}

impl Steps {
    pub fn new(name: &str, text: &str, compile: Vec<CommandLine>, run: CommandLine) -> Self {
        Self {
            files: vec![File::new(name, text)],
            library: Library::default(),
            compile,
            is_first_way_bojs: false,
            run,
            warnings: Vec::new(),
            is_other_compiler: false,
        }
    }

    pub fn with(mut self, files: impl IntoIterator<Item = File>) -> Self {
        self.files.extend(files);
        self
    }
}

#[derive(Clone, Serialize)]
pub struct File {
    pub name: String,
    pub text: String,
}

impl File {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into() }
    }
}

/// A file beside the calling module, to be written under the same name.
macro_rules! helper {
    ($path:literal) => {
        $crate::judge::languages::File::new($path, include_str!($path))
    };
}
pub(super) use helper;
