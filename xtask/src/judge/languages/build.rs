//! Turns a source into a program, as BOJ would, in a folder of its own.

use std::path::{MAIN_SEPARATOR, Path};
use std::sync::Arc;

use anyhow::{Result, bail};

use tempfile::TempDir;

use super::context::write_files;
use super::context::{BuildContext, File, Purpose};
use super::fingerprint::tools_key;
use super::language::{Language, names_a_file_elsewhere};
use super::steps::Steps;
use super::traceback::Traceback;
use crate::console::{self, MEGABYTE};
use crate::files;
use crate::judge::cache::Cache;
use crate::judge::finding::{Crash, Warning};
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

    /// What a runtime or the sanitizers say of a crash. Only a source has a line.
    pub fn crash_in(
        &self,
        stderr: &str,
        traceback: &Traceback,
        source: Option<&Source>,
    ) -> Option<Crash> {
        let file = self.home.as_ref().map(|home| &*home.file);
        traceback.read(stderr, file.zip(source))
    }

    /// A runtime's text, with the user's own file name in place of ours.
    pub fn in_users_terms(&self, text: &str) -> String {
        match &self.home {
            Some(home) => home.in_users_terms(text),
            None => text.to_owned(),
        }
    }
}

#[derive(Clone)]
pub struct CompileError {
    pub message: String,
    pub is_other_compiler: bool,
    /// See [`Steps::old_version`].
    pub old_version: Option<u32>,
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
    /// See [`BuildContext::library`].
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

    pub fn context<'a>(
        &'a self,
        folder: &'a Path,
        purpose: Purpose,
        runner: &'a mut Runner,
    ) -> BuildContext<'a> {
        let Self { language, limits, way, ref cache } = *self;
        let grammar = language.idioms.map(|idioms| &idioms.grammar);
        BuildContext {
            runner,
            cache,
            grammar,
            tools_key: tools_key(),
            folder,
            limits,
            purpose,
            way,
            library: &[],
        }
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
        let context = &mut BuildContext {
            library: &extras.library,
            ..self.context(folder.path(), purpose, runner)
        };
        let steps = (self.language.steps)(source, context)?.with(extras.neighbours.clone());
        write_files(&steps.files, context.folder)?;
        // A problem's own programs may use `testlib.h` and their neighbours, which are among the files.
        let is_of_the_problem =
            matches!(purpose, Purpose::Answering | Purpose::Helping | Purpose::Drawing);
        let may_be_reused = match is_of_the_problem {
            true => !steps.files.iter().any(|file| names_a_file_elsewhere(&file.text)),
            false => self.language.is_self_contained(&source.text),
        };
        let compiled = steps.compile_once(may_be_reused, context)?;

        let command = steps.run.in_folder(context.folder).confined(purpose == Purpose::Confirming);
        let home = Home { folder, file: steps.files[0].name.clone(), users_name: source.name() };
        let message = home.in_users_terms(&compiled.message);
        if !compiled.succeeded {
            let Steps { is_other_compiler, old_version, .. } = steps;
            let is_syntax_error = compiled.is_syntax_error;
            return Ok(Err(CompileError {
                message,
                is_other_compiler,
                old_version,
                is_syntax_error,
            }));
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
