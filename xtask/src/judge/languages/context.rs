//! Where and why a source is built, and the files that go beside it.

use std::path::Path;

use anyhow::Result;
use serde::Serialize;

use crate::files;
use crate::judge::cache::{Cache, Key};
use crate::judge::syntax::Grammar;
use crate::process::{Limits, Runner};

/// Right recursive programs overflow the usual 8 MB.
pub const STACK_MEGABYTES: u64 = 512;

/// Where and why a source is built.
pub struct BuildContext<'a> {
    pub runner: &'a mut Runner,
    pub cache: &'a Cache,
    /// The language's, if we can parse it.
    pub grammar: Option<&'static Grammar>,
    /// It changes with the compilers.
    pub tools_key: Key,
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
    /// The same with our recorder.
    Recording,
    /// The files of many mutants are in the folder, and a screen is to run them.
    Screening,

    /// A problem's right solution, which is built as BOJ would.
    Answering,
    /// A problem's generator or checker. It does little, so the build should be quick.
    Helping,
    /// A validator that is to draw inputs, large ones too.
    Drawing,
}

pub fn write_files(files: &[File], folder: &Path) -> Result<()> {
    for file in files {
        files::replace(&folder.join(&file.name), &file.text)?;
    }
    Ok(())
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
        $crate::judge::languages::context::File::new($path, include_str!($path))
    };
}
pub(super) use helper;
