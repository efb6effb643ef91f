//! What a language is asked for a source: how to save, compile and run it.

use anyhow::Result;

use super::context::{BuildContext, File};
use super::library::Library;
use crate::judge::finding::Warning;
use crate::judge::source::Source;
use crate::process::CommandLine;

pub type MakeSteps = fn(&Source, &mut BuildContext) -> Result<Steps>;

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
    /// Its major version, if it is too old for much of what BOJ takes.
    pub old_version: Option<u32>,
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
            old_version: None,
        }
    }

    pub fn with(mut self, files: impl IntoIterator<Item = File>) -> Self {
        self.files.extend(files);
        self
    }
}
