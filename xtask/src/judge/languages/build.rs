//! Turns a source into a program, as BOJ would, in a folder of its own.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use anyhow::{Result, bail};
use tempfile::TempDir;

use super::language::Language;
use super::steps::{File, Purpose, Site, Steps};
use crate::judge::finding::Warning;
use crate::judge::source::Source;
use crate::messages::say;
use crate::process::{CommandLine, End, Limits, Outcome, Runner};
use crate::{console, files};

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
}

pub struct CompileError {
    pub message: String,
    pub is_other_compiler: bool,
}

/// The temporary folder that a source was built in.
pub struct Home {
    pub folder: TempDir,
    /// The source's name there.
    pub file: String,
    users_name: String,
}

impl Home {
    /// A compiler's or a runtime's text, with the user's own file name in place of ours.
    pub fn in_users_terms(&self, text: &str) -> String {
        let folder = format!("{}{MAIN_SEPARATOR}", self.folder.path().display());
        text.replace(&folder, "").replace(&self.file, &self.users_name)
    }
}

/// Builds sources of one language.
#[derive(Clone, Copy)]
pub struct Builder {
    pub language: &'static Language,
    pub limits: Limits,
    pub way: Option<usize>,
}

impl Builder {
    pub fn site<'a>(self, folder: &'a Path, purpose: Purpose, runner: &'a mut Runner) -> Site<'a> {
        Site { runner, folder, limits: self.limits, purpose, way: self.way }
    }

    pub fn build(
        self,
        source: &Source,
        purpose: Purpose,
        runner: &mut Runner,
    ) -> Result<Result<Program, CompileError>> {
        let folder = files::temporary_folder()?;
        let site = &mut self.site(folder.path(), purpose, runner);
        let mut steps = (self.language.steps)(source, site)?;
        let compiled = steps.compile_at(site)?;
        let builder = Self { way: site.way, ..self };
        let command = steps.run.in_folder(site.folder).confined(purpose == Purpose::Confirming);
        let home = Home { folder, file: steps.files[0].name.clone(), users_name: source.name() };
        let remarks = home.in_users_terms(&compiled.message());
        if !compiled.succeeded() {
            let is_other_compiler = steps.is_other_compiler;
            return Ok(Err(CompileError { message: remarks, is_other_compiler }));
        }
        for warning in &mut steps.warnings {
            if let Warning::TooNew { message } = warning {
                *message = home.in_users_terms(message);
            }
        }
        let (home, warnings) = (Some(home), steps.warnings);
        Ok(Ok(Program { builder, command, home, warnings, remarks }))
    }

    /// Fails if the tools cannot build any program, as a compile error is then not the learner's.
    pub fn check_tools(self, runner: &mut Runner) -> Result<()> {
        let Language { trivial_source, install, title, .. } = self.language;
        let source = Source::of_bytes(Path::new("Main"), trivial_source.as_bytes());
        let Err(error) = self.build(&source, Purpose::Verdict, runner)? else { return Ok(()) };
        let message = console::head(&error.message, 6, 200);
        bail!(say!("broken-tool", title, install, message = message.trim_end()))
    }

    /// Builds a source once for all later runs, in `folder`, with `headers` beside it.
    pub fn build_to_keep(
        self,
        source: &Source,
        headers: &[File],
        folder: PathBuf,
        runner: &mut Runner,
    ) -> Result<Result<CommandLine, String>> {
        if !folder.exists() {
            // It gets its name only when it is whole, as another judge may be at work too.
            let draft = tempfile::tempdir_in(folder.parent().expect("it is in the cache"))?;
            let site = &mut self.site(draft.path(), Purpose::Verdict, runner);
            let compiled =
                (self.language.steps)(source, site)?.with(headers.to_vec()).compile_at(site)?;
            if !compiled.succeeded() {
                return Ok(Err(compiled.message()));
            }
            let _ = std::fs::rename(draft.path(), &folder);
        }
        let steps =
            (self.language.steps)(source, &mut self.site(&folder, Purpose::Verdict, runner))?;
        Ok(Ok(steps.run.in_folder(&folder)))
    }
}

impl Steps {
    pub fn write_files(&self, folder: &Path) -> Result<()> {
        self.files.iter().try_for_each(|it| files::replace(&folder.join(&it.name), &it.text))
    }

    /// Writes the files and compiles them, and notes in `site` the way that worked.
    pub fn compile_at(&mut self, site: &mut Site) -> Result<Outcome> {
        self.write_files(site.folder)?;
        let mut run =
            |way: usize| site.runner.tool(&self.compile[way].clone().in_folder(site.folder));
        let mut way = site.way.unwrap_or(0);
        let mut outcome = run(way)?;
        if self.is_first_way_bojs && !outcome.succeeded() {
            // A refusal that names no line is about the flags: the compiler itself is older.
            let complaint = outcome.stderr.lines().find(|it| it.starts_with(&self.files[0].name));
            self.warnings.extend(complaint.map(|line| Warning::TooNew { message: line.into() }));
        }
        for later in (1..self.compile.len()).filter(|_| site.way.is_none()) {
            let End::Exited(1..) = outcome.end else { break };
            let again = run(later)?;
            if again.succeeded() || self.is_first_way_bojs {
                (way, outcome) = (later, again);
            }
        }
        site.way = Some(way);
        Ok(outcome)
    }
}
