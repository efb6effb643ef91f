//! Puts a program on trial, as often as it is asked to, and keeps all that it has seen.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use gridcore::study::Cells;

use super::build::{Builder, Program};
use super::inputs::Phase;
use super::language::Pace;
use super::options::Options;
use super::trial::{Trial, Verdict};
use crate::process::Pool;

pub struct Court<'a> {
    pub options: &'a Options,
    pub pool: &'a Pool,
    pub program: Program,
    /// Every trial that ran to its end, in order. One that ran out of time shows nothing.
    evidence: Vec<Arc<Trial>>,
    known: HashMap<Cells, Arc<Trial>>,
}

impl<'a> Court<'a> {
    pub fn new(options: &'a Options, pool: &'a Pool, program: Program) -> Self {
        Self { options, pool, program, evidence: Vec::new(), known: HashMap::new() }
    }

    /// The same court, for another program.
    pub fn of(&self, program: Program) -> Self {
        Self::new(self.options, self.pool, program)
    }

    pub fn builder(&self) -> Builder<'a> {
        Builder { language: self.program.language, limits: self.program.limits, pool: self.pool }
    }

    pub fn pace(&self) -> Pace {
        self.program.language.pace
    }

    pub fn evidence(&self) -> &[Arc<Trial>] {
        &self.evidence
    }

    /// How long to wait for an input that is no harder than that of `failure`.
    pub fn patience(&self, failure: &Trial) -> Duration {
        let like_it = if failure.is_wrong() { failure.usage.cpu_time * 4 } else { Duration::ZERO };
        (like_it + self.pace().patience).min(self.program.limits.time)
    }

    /// Runs several inputs at once, none that is known already, and shows the trials in order.
    pub fn try_each(
        &mut self,
        inputs: impl IntoIterator<Item = Cells, IntoIter: Send>,
        time: Duration,
        mut take: impl FnMut(&Arc<Trial>) -> ControlFlow<()>,
    ) -> Result<()> {
        let mut trials = Vec::new();
        let (problem, program, known) = (self.options.problem, &self.program, &self.known);
        self.pool.each(
            inputs,
            |runner, cells| match known.get(&cells) {
                Some(trial) => Ok(trial.clone()),
                None => Trial::run(problem, program, cells, time, runner).map(Arc::new),
            },
            |trial| {
                trials.push(trial.clone());
                take(&trial)
            },
        )?;
        trials.iter().for_each(|trial| self.keep(trial));
        Ok(())
    }

    /// The trials of all these inputs, but for those that ran out of time.
    pub fn try_all(
        &mut self,
        inputs: impl IntoIterator<Item = Cells, IntoIter: Send>,
        time: Duration,
    ) -> Result<Vec<Arc<Trial>>> {
        let mut trials = Vec::new();
        self.try_each(inputs, time, |trial| {
            trials.extend((trial.verdict != Verdict::TimeLimit).then(|| trial.clone()));
            ControlFlow::Continue(())
        })?;
        Ok(trials)
    }

    /// Tries the first small cases of the test set, so that more is known than `failure`.
    pub fn probe(&mut self, count: usize, failure: &Trial) -> Result<Vec<Arc<Trial>>> {
        self.try_all(self.options.small_cases(Phase::TestSet).take(count), self.patience(failure))
    }

    /// Runs one input with nothing beside it, whether it is known or not.
    pub fn try_alone(&self, cells: &Cells, time: Duration) -> Result<Trial> {
        let problem = self.options.problem;
        self.pool.alone(|runner| Trial::run(problem, &self.program, cells.clone(), time, runner))
    }

    pub fn keep(&mut self, trial: &Arc<Trial>) {
        if trial.verdict != Verdict::TimeLimit && !self.known.contains_key(&trial.cells) {
            self.known.insert(trial.cells.clone(), trial.clone());
            self.evidence.push(trial.clone());
        }
    }
}
