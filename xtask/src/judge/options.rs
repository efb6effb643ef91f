//! What the judge is asked to do.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use gridcore::locale::Locale;
use gridcore::study::{Cells, Problem, Recipe};

pub struct Options {
    pub problem: &'static dyn Problem,
    /// Tried before the generated ones.
    pub cases: Vec<Case>,
    pub seed: u64,
    /// These two replace the problem's limits and the language's allowance.
    pub time_limit: Option<Duration>,
    pub megabytes: Option<u64>,
    /// Replaces the time that the language gives the search for a mend.
    pub search_time: Option<Duration>,
    pub locale: Locale,
    /// Where counterexamples and mended copies go.
    pub save_in: PathBuf,
}

/// A program to judge.
#[derive(Clone)]
pub enum Submission {
    Source(PathBuf),
    Command { program: OsString, arguments: Vec<OsString> },
}

#[derive(Clone)]
pub struct Case {
    pub origin: Origin,
    pub cells: Cells,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Origin {
    User {
        file: PathBuf,
        line: usize,
    },
    Fixture(String),
    Aimed,
    /// The generated small case with this index.
    Small(usize),
    Recipe(Recipe),
}
