//! The cases that decide a verdict: a function of the problem, the language and the seed.

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use gridcore::study::{Cells, orientations};

use super::court::Court;
use super::inputs::Phase;
use super::language::Pace;
use super::messages::Stage;
use super::options::{Case, Options, Origin};
use super::trial::{Trial, Verdict};

/// The share of a limit from which a pass is a close one.
pub const NEAR_THE_LIMIT: f64 = 0.7;

pub struct TestSet {
    pub cases: Vec<Case>,
}

/// How a program did on the test set, up to its first failure.
#[derive(Clone, Default)]
pub struct Record {
    pub runs: Vec<Run>,
}

#[derive(Clone)]
pub struct Run {
    pub origin: Origin,
    pub trial: Arc<Trial>,
}

impl Run {
    pub fn time(&self) -> Duration {
        self.trial.usage.cpu_time
    }

    /// Whether programs in every language get this case.
    pub fn is_common(&self) -> bool {
        !matches!(self.origin, Origin::Small(index) if index >= Pace::JVM.small_cases)
    }
}

impl Record {
    pub fn failure(&self) -> Option<&Run> {
        self.runs.last().filter(|run| !run.trial.passed())
    }

    pub fn worst_time(&self) -> Option<Duration> {
        self.runs.iter().map(Run::time).max()
    }

    pub fn worst_bytes(&self) -> Option<u64> {
        self.runs.iter().map(|run| run.trial.usage.peak_bytes).max()
    }
}

impl TestSet {
    /// The cases in the order in which they are tried: the quick and the likely to fail first.
    pub fn new(options: &Options, pace: Pace) -> Result<Self> {
        let problem = options.problem;
        let mut cases = options.cases.clone();
        let mut add = |origin, cells| cases.push(Case { origin, cells });
        for (index, cells) in options.small_cases(Phase::TestSet).take(pace.small_cases).enumerate()
        {
            add(Origin::Small(index), cells);
        }
        for cells in problem.aimed_cases().iter().flat_map(orientations) {
            add(Origin::Aimed, cells);
        }
        for mut recipe in problem.recipes() {
            recipe.seed.get_or_insert(options.seed);
            let cells = problem.generate(&recipe)?;
            add(Origin::Recipe(recipe), cells);
        }
        let mut seen = HashSet::new();
        cases.retain(|case| {
            problem.check_legal(&case.cells).is_ok() && seen.insert(case.cells.clone())
        });
        Ok(Self { cases })
    }

    /// A share of the cases that are quick to solve, for a build that is many times slower.
    pub fn some_small(&self) -> Vec<&Cells> {
        let is_small = |case: &&Case| matches!(case.origin, Origin::Small(_) | Origin::Aimed);
        self.cases.iter().filter(is_small).step_by(7).map(|case| &case.cells).collect()
    }

    /// The cases of middling size, and a few of the largest.
    pub fn some_extreme(&self) -> Vec<&Cells> {
        let generated = self.cases.iter().filter(|case| matches!(case.origin, Origin::Recipe(_)));
        let most = generated.clone().map(|case| case.cells.size().cells()).max();
        let (mut largest, middling): (Vec<&Cells>, _) =
            generated.map(|case| &case.cells).partition(|cells| Some(cells.size().cells()) == most);
        let last = largest.pop();
        middling.into_iter().chain(largest.into_iter().take(3)).chain(last).collect()
    }

    /// Tries the cases until one fails, each in a fresh process.
    pub fn run(&self, court: &mut Court) -> Result<Record> {
        let bar = Stage::Testing.bar(self.cases.len(), court.options.locale);
        let (limit, mut record) = (court.program.limits.time, Record::default());
        let note = |record: &mut Record, trial: Arc<Trial>| {
            bar.inc(1);
            record.runs.push(Run { origin: self.cases[record.runs.len()].origin.clone(), trial });
        };

        // Runs that share the caches are slower. So once one comes near the limit, it is run again
        // alone, and so are all after it.
        if court.pool.width() > 1 {
            let inputs = self.cases.iter().map(|case| case.cells.clone());
            court.try_each(inputs, limit.mul_f64(NEAR_THE_LIMIT), |trial| {
                if trial.verdict != Verdict::TimeLimit {
                    note(&mut record, trial.clone());
                }
                if trial.passed() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            })?;
        }
        while let (None, Some(case)) = (record.failure(), self.cases.get(record.runs.len())) {
            let trial = Arc::new(court.try_alone(&case.cells, limit)?);
            court.keep(&trial);
            note(&mut record, trial);
        }
        Ok(record)
    }
}
