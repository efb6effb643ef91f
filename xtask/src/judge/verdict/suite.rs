//! The two values from which a verdict follows: what was to be tested, and how each case went.

use std::sync::Arc;
use std::time::Duration;

use super::trial::Trial;
use crate::judge::finding::Gap;
use crate::judge::inputs::{Case, Sizes};

/// The test suite, as far as it has been made.
#[derive(Clone, Default)]
pub struct Suite {
    pub cases: Vec<Case>,
    /// There are none unless the problem's limits are known.
    pub sizes: Option<Sizes>,
    /// What could not be made, with the cause.
    pub gaps: Vec<Gap>,
}

/// One result for each case that ran, up to the first failure that counts.
#[derive(Clone, Default)]
pub struct Results {
    pub trials: Vec<Arc<Trial>>,
    /// The results that do not count.
    pub excused: Vec<(Arc<Trial>, Excuse)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Excuse {
    /// The problem's own programs are not sound on that input.
    UnfairInput,
    /// It ran out of time or of memory, on more cases than the statement may promise.
    UnsureCount,
}

impl Results {
    pub fn failure(&self) -> Option<&Arc<Trial>> {
        self.trials.last().filter(|trial| !trial.passed())
    }

    pub fn passed(&self) -> impl Iterator<Item = &Arc<Trial>> {
        self.trials.iter().filter(|trial| trial.passed())
    }

    pub fn worst_time(&self) -> Option<Duration> {
        self.trials.iter().map(|trial| trial.cpu_time()).max()
    }

    pub fn worst_bytes(&self) -> Option<u64> {
        self.trials.iter().map(|trial| trial.usage.peak_bytes).max()
    }
}
