//! Builds and runs a folder's own programs. Whatever goes wrong here is the folder's fault.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::{Result, bail};

use super::layout::Part;
use super::needs::{self, TESTLIB};
use crate::console::{self, MEGABYTE};
use crate::judge::cache::Cache;
use crate::judge::languages::{
    Builder, CompileError, Extras, File, Program, Purpose, STACK_MEGABYTES,
};

use crate::judge::source::Source;
use crate::judge::text::{Text, Tidy};
use crate::messages::say;
use crate::process::{Limits, Outcome, Pool, Runner, locked};

/// Far more than any program of a sound folder needs.
pub const LIMITS: Limits = Limits {
    stack_bytes: Some(STACK_MEGABYTES * MEGABYTE),
    time: Duration::from_secs(20),
    ..Limits::TOOL
};

/// An error that is the folder's own, and stays until the folder changes.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct BrokenFolder(pub String);

type BuiltPart = Result<Arc<Program>, CompileError>;
/// It is locked while its program is built, so that no two runners build the same one.
type Slot = Arc<Mutex<Option<BuiltPart>>>;

pub struct Programs {
    cache: Arc<Cache>,
    folder: PathBuf,
    pub testlib: Option<PathBuf>,
    slots: Mutex<HashMap<(PathBuf, Purpose), Slot>>,
}

impl Programs {
    pub fn new(folder: PathBuf, cache: Arc<Cache>) -> Self {
        let testlib = needs::find_testlib(&folder);
        Self { cache, folder, testlib, slots: Mutex::default() }
    }

    /// Builds several side by side.
    pub fn build_all(&self, parts: Vec<(&Part, Purpose)>, pool: &Pool) -> Result<()> {
        let _bar = console::progress_bar(1, say!("stage-building"));
        pool.map(parts, |runner, (part, purpose)| self.try_to_build(part, purpose, runner))?;
        Ok(())
    }

    pub fn get(&self, part: &Part, purpose: Purpose, runner: &mut Runner) -> Result<Arc<Program>> {
        self.try_to_build(part, purpose, runner)?.or_else(|error| {
            let (path, message) = (part.path.display(), console::excerpt(&error.message));
            let install = part.language.install.for_this_system();
            bail!(BrokenFolder(match error.old_version {
                Some(version) => say!("old-compiler", path, version, install, message),
                None => say!("folder-unbuilt", path, message),
            }))
        })
    }

    pub fn try_to_build(
        &self,
        part: &Part,
        purpose: Purpose,
        runner: &mut Runner,
    ) -> Result<BuiltPart> {
        self.try_to_build_against(None, (part, purpose), runner)
    }

    /// The same, with a `library` in the place of `testlib.h`.
    pub fn try_to_build_against(
        &self,
        library: Option<Vec<File>>,
        (part, purpose): (&Part, Purpose),
        runner: &mut Runner,
    ) -> Result<BuiltPart> {
        let slot = locked(&self.slots).entry((part.path.clone(), purpose)).or_default().clone();
        let mut slot = locked(&slot);
        if let Some(built) = &*slot {
            return Ok(built.clone());
        }
        let built = runner.off_the_clock(|runner| self.build(library, (part, purpose), runner))?;
        Ok(slot.insert(built).clone())
    }

    fn build(
        &self,
        library: Option<Vec<File>>,
        (part, purpose): (&Part, Purpose),
        runner: &mut Runner,
    ) -> Result<BuiltPart> {
        let source = Source::read(&part.path)?;
        let library = match library {
            Some(library) => library,
            None => self.testlib_for(&source)?,
        };
        let extras = Extras { neighbours: needs::neighbours(&source)?, library };
        let builder = Builder::new(part.language, LIMITS, self.cache.clone());
        match builder.build_with(&source, purpose, &extras, runner)? {
            Ok(program) => Ok(Ok(Arc::new(program))),
            Err(error) => {
                builder.check_tools(&error, runner)?;
                Ok(Err(error))
            }
        }
    }

    fn testlib_for(&self, source: &Source) -> Result<Vec<File>> {
        if !needs::includes_testlib(source) {
            return Ok(Vec::new());
        }
        let Some(testlib) = &self.testlib else {
            let path = source.path.display();
            bail!(BrokenFolder(say!("folder-no-testlib", path, folder = self.folder.display())));
        };
        Ok(vec![File::new(TESTLIB, Source::read(testlib)?.text)])
    }

    /// Runs a generator, a checker or a validator.
    pub fn run_helper(
        &self,
        part: &Part,
        arguments: &[OsString],
        input: &Text,
        runner: &mut Runner,
    ) -> Result<Outcome<Text>> {
        let program = self.get(part, Purpose::Helping, runner)?;
        input.feed_to(&program.command.clone().args(arguments), LIMITS, Tidy::LineEnds, runner)
    }

    /// What a generator prints, if it ends well.
    pub fn generate(
        &self,
        part: &Part,
        arguments: &[OsString],
        runner: &mut Runner,
    ) -> Result<Text> {
        let outcome = self.run_helper(part, arguments, &Text::from(""), runner)?;
        if !outcome.succeeded() {
            bail!(failure(part, &outcome));
        }
        Ok(outcome.stdout)
    }
}

/// What a program has said, on either stream.
pub fn message(outcome: &Outcome<Text>) -> String {
    console::excerpt(&[outcome.stdout.as_str().unwrap_or_default(), &outcome.stderr].concat())
}

pub fn failure(part: &Part, outcome: &Outcome<Text>) -> BrokenFolder {
    let message = console::excerpt(&outcome.stderr);
    let text = say!("folder-failed", path = part.path.display(), end = outcome.end, message);
    BrokenFolder(text.trim_end().to_owned())
}
