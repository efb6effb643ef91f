//! What all the programs of one run are judged with.

use std::path::PathBuf;
use std::sync::OnceLock;
use std::time::Duration;

use anyhow::Result;

use super::languages::{Builder, Language, STACK_MEGABYTES};
use super::problem::{Case, GridProblem, Problem};
use crate::console::MEGABYTE;
use crate::files;
use crate::messages::say;
use crate::process::{Limits, Pool};

/// Several times the longest output that a mistake gives.
const OUTPUT_MEGABYTES: u64 = 32;

pub struct Session {
    pub problem: Box<dyn Problem>,
    /// The same problem, if its inputs can be shrunk and drawn, and its mistakes named.
    pub grid: Option<GridProblem>,
    pub pool: Pool,
    /// These two replace the problem's limits and the language's allowance.
    pub time_limit: Option<Duration>,
    pub megabytes: Option<u64>,
    /// Replaces the time that the language gives the search for a patch.
    pub search_time: Option<Duration>,
    /// Where counterexamples, patches and reports go.
    pub cache: PathBuf,
    /// They are made when a program first gets that far.
    pub large_cases: OnceLock<Vec<Case>>,
}

impl Session {
    pub fn builder(&self, language: &'static Language) -> Builder {
        let stated = self.problem.limits();
        let megabytes = self.megabytes.unwrap_or(language.megabytes.megabytes(stated.megabytes));
        let limits = Limits {
            time: self.time_limit.unwrap_or(language.seconds.time(stated.time)),
            memory_bytes: megabytes * MEGABYTE,
            output_bytes: OUTPUT_MEGABYTES * MEGABYTE,
            stack_bytes: Some(STACK_MEGABYTES * MEGABYTE),
        };
        Builder { language, limits, way: None }
    }

    pub fn large_cases(&self) -> Result<&[Case]> {
        if let Some(cases) = self.large_cases.get() {
            return Ok(cases);
        }
        let cases = self.problem.large_cases(&self.pool)?;
        Ok(self.large_cases.get_or_init(|| cases))
    }

    /// A cache that cannot be written costs the file, and not the verdict.
    pub fn save(&self, name: &str, contents: impl AsRef<[u8]>) -> Option<PathBuf> {
        let path = name.split('/').fold(self.cache.clone(), |path, part| path.join(part));
        let unsaved = |_: &_| gridcore::cli::note(say!("cannot-write", path = path.display()));
        files::write(&path, contents).inspect_err(unsaved).ok().map(|()| path.clone())
    }
}
