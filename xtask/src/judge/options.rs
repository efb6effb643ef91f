//! What the judge is asked to do.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use gridcore::study::{Cells, Problem};

pub struct Options {
    pub problem: &'static dyn Problem,
    pub source: Option<PathBuf>,
    pub command: Vec<OsString>,
    /// Tried before the generated ones.
    pub cases: Vec<Case>,
    pub json: bool,
    pub seed: u64,
    pub time_limit: Option<Duration>,
    pub memory_limit: Option<u64>,
    pub called_as: &'static str,
    pub save_in: PathBuf,
}

#[derive(Clone)]
pub struct Case {
    pub origin: Origin,
    pub cells: Cells,
}

#[derive(Clone)]
pub enum Origin {
    User { file: PathBuf, line: usize },
    Fixture(String),
}
