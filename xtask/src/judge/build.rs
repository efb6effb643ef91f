//! Turns a source into a program, as a judge would, in a folder of its own.

use std::path::{MAIN_SEPARATOR, Path};

use anyhow::Result;
use tempfile::TempDir;

use super::finding::Warning;
use super::language::{Language, MakeSteps, STACK_MEGABYTES, Site};
use super::options::Options;
use super::source::Source;
use crate::console::MEGABYTE;
use crate::files;
use crate::process::{CommandLine, Limits, Pool};

/// Several times the longest output that a mistake gives.
pub const OUTPUT_MEGABYTES: u64 = 32;

pub enum Built {
    Program(Box<Program>),
    /// What the compiler said.
    CompileError(String),
}

pub struct Program {
    pub language: &'static Language,
    pub command: CommandLine,
    pub limits: Limits,
    /// A command has none: it runs in the user's folder.
    pub home: Option<Home>,
    pub warnings: Vec<Warning>,
    /// What the compiler said, though it succeeded.
    pub remarks: String,
}

/// The temporary folder that a source was built in.
pub struct Home {
    folder: TempDir,
    /// The source's name there.
    pub file: String,
    users_name: String,
}

impl Home {
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// A compiler's or a runtime's text, with the user's own file name in place of ours.
    pub fn in_users_terms(&self, text: &str) -> String {
        let folder = format!("{}{MAIN_SEPARATOR}", self.folder().display());
        text.replace(&folder, "").replace(&self.file, &self.users_name)
    }
}

pub fn limits(language: &Language, options: &Options) -> Limits {
    let stated = options.problem.limits();
    let megabytes = options.megabytes.unwrap_or(language.megabytes.megabytes(stated.megabytes));
    Limits {
        time: options.time_limit.unwrap_or(language.seconds.time(stated.time)),
        memory_bytes: megabytes * MEGABYTE,
        output_bytes: OUTPUT_MEGABYTES * MEGABYTE,
        stack_bytes: Some(STACK_MEGABYTES * MEGABYTE),
    }
}

/// Builds sources of one language.
#[derive(Clone, Copy)]
pub struct Builder<'a> {
    pub language: &'static Language,
    pub limits: Limits,
    pub pool: &'a Pool,
}

impl Builder<'_> {
    pub fn build(self, source: &Source) -> Result<Built> {
        self.build_by(self.language.steps, source)
    }

    /// The program that these steps give, if it compiles.
    pub fn program(self, steps: MakeSteps, source: &Source) -> Result<Option<Program>> {
        Ok(match self.build_by(steps, source)? {
            Built::Program(program) => Some(*program),
            Built::CompileError(_) => None,
        })
    }

    fn build_by(self, steps: MakeSteps, source: &Source) -> Result<Built> {
        let Self { language, limits, pool } = self;
        let folder = files::temporary_folder()?;
        let mut steps = steps(source, &Site { pool, folder: folder.path(), limits })?;
        let home = Home { folder, file: steps.file, users_name: source.name() };
        let folder = home.folder();
        files::write(&folder.join(&home.file), steps.text)?;
        for helper in steps.helpers {
            files::write(&folder.join(helper.path), helper.text)?;
        }

        let mut compiled = pool.tool(&steps.compile.in_folder(folder))?;
        if let Some(fallback) = steps.fallback.filter(|_| !compiled.succeeded()) {
            let refusal = home.in_users_terms(&compiled.message());
            let second = pool.tool(&fallback.compile.in_folder(folder))?;
            // A refusal that names no line is about the flags: the compiler itself is older.
            let complaint = refusal.lines().find(|line| line.starts_with(&home.users_name));
            let complaint = complaint.filter(|_| fallback.is_too_new);
            steps.warnings.extend(complaint.map(|line| Warning::TooNew(line.to_owned())));
            if second.succeeded() || fallback.is_too_new {
                compiled = second;
            }
        }
        if !compiled.succeeded() {
            return Ok(Built::CompileError(home.in_users_terms(&compiled.message())));
        }
        Ok(Built::Program(Box::new(Program {
            language,
            command: steps.run.in_folder(folder),
            limits,
            home: Some(home),
            warnings: steps.warnings,
            remarks: compiled.stderr,
        })))
    }
}
