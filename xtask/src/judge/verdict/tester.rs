//! Runs a program on cases, as often as it is asked to, and keeps all that it has seen.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;

use super::trial::{Trial, Verdict};
use crate::judge::languages::{Builder, Pace, Program, Purpose};
use crate::judge::problem::Case;
use crate::judge::session::Session;
use crate::judge::source::Source;
use crate::process::{Limits, Runner};

const MAX_TIME_OUTS: usize = 4;

pub struct Tester<'a> {
    pub session: &'a Session,
    pub program: Program,
    /// The test set, but for its large cases.
    pub first_cases: Arc<[Case]>,
    /// Every trial that ran to its end, in order. One that ran out of time shows nothing.
    evidence: Vec<Arc<Trial>>,
    known: HashMap<Arc<str>, Arc<Trial>>,
}

impl<'a> Tester<'a> {
    pub fn new(session: &'a Session, program: Program, first_cases: Arc<[Case]>) -> Self {
        Self { session, program, first_cases, evidence: Vec::new(), known: HashMap::new() }
    }

    pub fn first_cases(session: &Session, pace: Pace) -> Result<Arc<[Case]>> {
        let cases = session.problem.first_cases(pace.small_cases, &session.pool)?;
        Ok(cases.into_iter().unique_by(|case| case.input.clone()).collect())
    }

    /// A tester with the same cases for another build, if that compiles.
    pub fn of_build(
        &self,
        builder: Builder,
        source: &Source,
        purpose: Purpose,
    ) -> Result<Option<Self>> {
        let built = self.session.pool.alone(|runner| builder.build(source, purpose, runner))?;
        Ok(built.ok().map(|program| Self::new(self.session, program, self.first_cases.clone())))
    }

    pub fn pace(&self) -> Pace {
        self.program.builder.language.pace
    }

    pub fn limits(&self) -> Limits {
        self.program.builder.limits
    }

    pub fn evidence(&self) -> &[Arc<Trial>] {
        &self.evidence
    }

    /// The time of its quickest run.
    pub fn start_up(&self) -> Duration {
        self.evidence.iter().map(|trial| trial.usage.cpu_time).min().unwrap_or_default()
    }

    /// How long to wait for an input that is no harder than that of `failure`.
    pub fn patience(&self, failure: &Trial) -> Duration {
        let like_it = if failure.is_wrong() { failure.usage.cpu_time * 4 } else { Duration::ZERO };
        (like_it + self.pace().patience).min(self.limits().time)
    }

    /// The first of the generated cases that are quick to solve.
    pub fn small_cases(&self, count: usize) -> Vec<Case> {
        let generated = self.first_cases.iter().filter(|it| it.is_small() && it.index().is_some());
        generated.cloned().sorted_by_key(Case::index).take(count).collect()
    }

    /// Runs several cases at once, none that is known already, and shows the trials in order until
    /// `take` says false.
    pub fn try_each(
        &mut self,
        cases: impl IntoIterator<Item = Case, IntoIter: Send>,
        time: Duration,
        take: impl FnMut(&Arc<Trial>) -> bool,
    ) -> Result<Vec<Arc<Trial>>> {
        let run = |runner: &mut _, case: Case| match self.known.get(&case.input) {
            Some(trial) => Ok(Arc::new(Trial { case, ..Trial::clone(trial) })),
            None => self.run(case, time, runner).map(Arc::new),
        };
        let trials = self.session.pool.map_while(cases, run, take)?;
        trials.iter().for_each(|trial| self.keep(trial));
        Ok(trials)
    }

    /// The trials of all these cases, but for those that ran out of time. After a few such, it stops.
    pub fn try_all(&mut self, cases: Vec<Case>, time: Duration) -> Result<Vec<Arc<Trial>>> {
        let mut time_outs = 0;
        let trials = self.try_each(cases, time, |trial| {
            time_outs += usize::from(!trial.has_ended());
            time_outs < MAX_TIME_OUTS
        })?;
        Ok(trials.into_iter().filter(|trial| trial.verdict != Verdict::TimeLimit).collect())
    }

    /// Runs one case with nothing beside it, whether it is known or not.
    pub fn try_alone(&self, case: &Case, time: Duration) -> Result<Trial> {
        self.session.pool.alone(|runner| self.run(case.clone(), time, runner))
    }

    pub fn run(&self, case: Case, time: Duration, runner: &mut Runner) -> Result<Trial> {
        Trial::run(&*self.session.problem, &self.program, case, time, runner)
    }

    pub fn keep(&mut self, trial: &Arc<Trial>) {
        if trial.verdict != Verdict::TimeLimit && !self.known.contains_key(&trial.case.input) {
            self.known.insert(trial.case.input.clone(), trial.clone());
            self.evidence.push(trial.clone());
        }
    }
}
