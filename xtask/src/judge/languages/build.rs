//! Turns a source into a program, as BOJ would, in a folder of its own.

use std::path::{MAIN_SEPARATOR, Path};
use std::sync::Arc;

use anyhow::{Result, bail};
use regex::regex;
use tempfile::TempDir;

use super::compile::{Compiled, write_files};
use super::language::Language;
use super::steps::{File, Purpose, Site, Steps};
use crate::console::{self, MEGABYTE};
use crate::files;
use crate::judge::cache::Cache;
use crate::judge::finding::Warning;
use crate::judge::source::Source;
use crate::messages::say;
use crate::process::{CommandLine, Limits, Runner};

pub struct Program {
    /// It builds edited copies in the same way.
    pub builder: Builder,
    pub command: CommandLine,
    /// A command has none: it runs in the user's folder.
    pub home: Option<Home>,
    pub warnings: Vec<Warning>,
    /// What the compiler said, though it succeeded.
    pub remarks: String,
}

impl Program {
    pub fn of_command(builder: Builder, command: CommandLine) -> Self {
        Self { builder, command, home: None, warnings: Vec::new(), remarks: String::new() }
    }

    /// A runtime's text, with the user's own file name in place of ours.
    pub fn in_users_terms(&self, text: &str) -> String {
        match &self.home {
            Some(home) => home.in_users_terms(text),
            None => text.to_owned(),
        }
    }
}

pub struct CompileError {
    pub message: String,
    pub is_other_compiler: bool,
    /// If it is not, the tools themselves may be broken.
    pub is_syntax_error: bool,
}

/// The temporary folder that a source was built in.
pub struct Home {
    pub folder: TempDir,
    /// The source's name there.
    pub file: String,
    users_name: String,
}

impl Home {
    fn in_users_terms(&self, text: &str) -> String {
        let folder = format!("{}{MAIN_SEPARATOR}", self.folder.path().display());
        text.replace(&folder, "").replace(&self.file, &self.users_name)
    }
}

/// What a problem's own program needs beside its source.
#[derive(Default)]
pub struct Extras {
    pub neighbours: Vec<File>,
    /// See [`Site::library`].
    pub library: Vec<File>,
}

/// Builds sources of one language.
#[derive(Clone)]
pub struct Builder {
    pub language: &'static Language,
    pub limits: Limits,
    cache: Arc<Cache>,
    way: Option<usize>,
}

pub type Built = Result<Program, CompileError>;

impl Builder {
    pub fn new(language: &'static Language, limits: Limits, cache: Arc<Cache>) -> Self {
        Self { language, limits, cache, way: None }
    }

    /// The limits of a whole process. A runtime that is told its heap's size needs more than that.
    pub fn process_limits(&self) -> Limits {
        let beyond_the_heap = self.language.megabytes_beyond_heap.unwrap_or(0) * MEGABYTE;
        Limits { memory_bytes: self.limits.memory_bytes + beyond_the_heap, ..self.limits }
    }

    pub fn site<'a>(
        &'a self,
        folder: &'a Path,
        purpose: Purpose,
        runner: &'a mut Runner,
    ) -> Site<'a> {
        let Self { language, limits, way, ref cache } = *self;
        Site { runner, cache, language, folder, limits, purpose, way, library: &[] }
    }

    pub fn build(&self, source: &Source, purpose: Purpose, runner: &mut Runner) -> Result<Built> {
        self.build_with(source, purpose, &Extras::default(), runner)
    }

    pub fn build_with(
        &self,
        source: &Source,
        purpose: Purpose,
        extras: &Extras,
        runner: &mut Runner,
    ) -> Result<Built> {
        let folder = files::temporary_folder()?;
        let site =
            &mut Site { library: &extras.library, ..self.site(folder.path(), purpose, runner) };
        let steps = (self.language.steps)(source, site)?.with(extras.neighbours.clone());
        write_files(&steps.files, site.folder)?;
        let compiled = compile_once(&steps, site)?;

        let command = steps.run.in_folder(site.folder).confined(purpose == Purpose::Confirming);
        let home = Home { folder, file: steps.files[0].name.clone(), users_name: source.name() };
        let message = home.in_users_terms(&compiled.message);
        if !compiled.succeeded {
            let is_other_compiler = steps.is_other_compiler;
            let is_syntax_error = compiled.is_syntax_error;
            return Ok(Err(CompileError { message, is_other_compiler, is_syntax_error }));
        }
        let mut warnings = steps.warnings;
        if let Some(complaint) = compiled.too_new {
            warnings.push(Warning::TooNew { message: home.in_users_terms(&complaint) });
        }
        let builder = Self { way: Some(compiled.way), ..self.clone() };
        Ok(Ok(Program { builder, command, home: Some(home), warnings, remarks: message }))
    }

    /// Fails if the tools cannot build any program, as the error is then not the source's.
    pub fn check_tools(&self, error: &CompileError, runner: &mut Runner) -> Result<()> {
        if error.is_syntax_error {
            return Ok(());
        }
        let Language { install, title, .. } = self.language;
        let source = self.language.trivial_source();
        let Err(error) = self.build(&source, Purpose::Verdict, runner)? else { return Ok(()) };
        let message = console::excerpt(&error.message);
        bail!(say!("broken-tool", title, install = install.for_this_system(), message))
    }
}

/// Compiles, unless the cache has what the same files and commands gave before.
fn compile_once(steps: &Steps, site: &mut Site) -> Result<Compiled> {
    let key = steps.library.key().and_value(&(&steps.files, &steps.compile, site.way));
    let is_whole = !steps.files.iter().any(|file| names_a_file_elsewhere(&file.text));
    if is_whole {
        if let Some(compiled) = site.cache.link_files(&key, site.folder) {
            return Ok(compiled);
        }
    }
    steps.library.lend(site, |site| {
        let before = files::all_below(site.folder)?;
        let compiled = steps.compile_at(site)?;
        if compiled.succeeded {
            let made = files::new_below(site.folder, &before)?;
            site.cache.keep_files(&key, &compiled, site.folder, &made);
        }
        Ok(compiled)
    })
}

/// Such a file may change, and the cache would not know.
fn names_a_file_elsewhere(text: &str) -> bool {
    regex!(r#"(?:include|path)[\w!\s(=]*["<](?:[/\\.]|\w:)"#).is_match(text)
}
