//! Runs a program on cases, as often as it is asked to, and keeps all that it has seen.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;

use super::trial::{Status, Trial};
use crate::judge::inputs::{Case, CaseId, InputMaker, Tier};
use crate::judge::languages::Pace;
use crate::judge::problem::{Comparison, Problem};
use crate::judge::text::Text;
use crate::process::{End, Limits, Outcome, Pool, Runner, locked};

const MAX_TIME_OUTS: usize = 4;
/// What is kept of each end of a trial's standard error.
const STDERR_BYTES: usize = 16 << 10;

/// A program, as far as the tester needs it. Tests put a fake here.
pub trait Subject: Sync {
    /// Runs it in a process of its own.
    fn run(&self, input: &Text, limits: Limits, runner: &mut Runner) -> Result<Outcome<Text>>;

    fn says_out_of_memory(&self, _stderr: &str) -> bool {
        false
    }
}

pub struct Tester<'a> {
    pub problem: &'a dyn Problem,
    pub inputs: &'a dyn InputMaker,
    pub pool: &'a Pool,
    pub pace: Pace,
    pub limits: Limits,
    subject: Box<dyn Subject + 'a>,
    history: Mutex<History>,
}

#[derive(Default)]
struct History {
    /// Every trial that ran to its end, in order. One that ran out of time shows nothing.
    evidence: Vec<Arc<Trial>>,
    /// With the time that each was given.
    known: HashMap<CaseId, (Arc<Trial>, Duration)>,
}

impl<'a> Tester<'a> {
    pub fn new(
        (problem, inputs): (&'a dyn Problem, &'a dyn InputMaker),
        pool: &'a Pool,
        subject: Box<dyn Subject + 'a>,
        pace: Pace,
        limits: Limits,
    ) -> Self {
        Self { problem, inputs, pool, pace, limits, subject, history: Mutex::default() }
    }

    pub fn evidence(&self) -> Vec<Arc<Trial>> {
        locked(&self.history).evidence.clone()
    }

    /// Whether this holds of the output and the answer in every run so far.
    pub fn has_always(&self, holds: impl Fn(&str, &str) -> bool) -> bool {
        let holds_for =
            |trial: &Trial| Some(holds(trial.output()?.as_str()?, trial.case.short_answer()?));
        self.evidence().iter().all(|trial| holds_for(trial) == Some(true))
    }

    /// The time of its quickest run.
    pub fn start_up(&self) -> Duration {
        self.evidence().iter().map(|trial| trial.cpu_time()).min().unwrap_or_default()
    }

    /// How long to wait for an input that is no harder than that of `failure`.
    pub fn patience(&self, failure: &Trial) -> Duration {
        let its_time = if failure.is_wrong() { failure.cpu_time() } else { Duration::ZERO };
        (4 * its_time + self.pace.patience).min(self.limits.time)
    }

    /// Up to `count` of the test set's cases that are quick to solve, from each of its small tiers in turn.
    pub fn small_cases(&self, count: usize) -> Result<Vec<Case>> {
        let mut cases = Vec::new();
        for tier in Tier::SMALL {
            if cases.len() < count {
                let batch = self.inputs.batch(tier, self.pace, self.pool)?;
                cases.extend(batch.cases.into_iter().filter(Case::is_small));
            }
        }
        Ok(cases.into_iter().unique_by(|case| case.input.digest()).take(count).collect())
    }

    /// Runs one case in a fresh process, whether it is known or not.
    pub fn run(&self, case: &Case, time: Duration, runner: &mut Runner) -> Result<Trial> {
        let answer_bytes = case.answer.as_ref().map_or(2 * case.input.len(), Text::len) as u64;
        let output_bytes = self.limits.output_bytes.max(2 * answer_bytes);
        let outcome =
            self.subject.run(&case.input, Limits { time, output_bytes, ..self.limits }, runner)?;
        let comparison = match outcome.end {
            End::Exited(0) => Some(case.compare(&outcome.stdout, self.problem, runner)?),
            _ => None,
        };
        let status = match outcome.end {
            _ if comparison.as_ref().is_some_and(Comparison::passes) => Status::Passed,
            End::Exited(0) | End::TooMuchOutput => Status::WrongAnswer,
            End::OutOfTime => Status::TimeLimit,
            End::OutOfMemory => Status::MemoryLimit,
            _ if self.subject.says_out_of_memory(&outcome.stderr) => Status::MemoryLimit,
            End::Exited(_) | End::Crashed(_) => Status::RuntimeError,
        };
        // The answer stands in for an output that is the same, whose file can then go.
        let same_answer = case.answer.clone().filter(|answer| *answer == outcome.stdout);
        Ok(Trial {
            case: case.clone(),
            status,
            end: outcome.end,
            usage: outcome.usage,
            actual: same_answer.unwrap_or(outcome.stdout),
            comparison,
            stderr: both_ends(outcome.stderr),
        })
    }

    /// The same with nothing beside it.
    pub fn run_alone(&self, case: &Case, time: Duration) -> Result<Trial> {
        self.pool.alone(|runner| self.run(case, time, runner))
    }

    /// Runs a case unless it is known what that would show. Nothing is kept until [`keep`](Self::keep).
    pub fn try_case(&self, case: &Case, time: Duration, runner: &mut Runner) -> Result<Arc<Trial>> {
        let known = locked(&self.history).known.get(&case.id()).cloned();
        match known {
            Some((trial, its_time)) if trial.status != Status::TimeLimit || its_time >= time => {
                Ok(Arc::new(Trial { case: case.clone(), ..Trial::clone(&trial) }))
            }
            _ => self.run(case, time, runner).map(Arc::new),
        }
    }

    /// Tells whether the trial is news.
    pub fn keep(&self, trial: &Arc<Trial>, time: Duration) -> bool {
        let mut history = locked(&self.history);
        let id = trial.case.id();
        if let Some((known, its_time)) = history.known.get(&id) {
            if known.status != Status::TimeLimit || *its_time >= time {
                return false;
            }
        }
        history.known.insert(id, (trial.clone(), time));
        if trial.status != Status::TimeLimit {
            history.evidence.push(trial.clone());
        }
        true
    }

    /// Tries several cases at once, and shows the trials in order until `take` says false.
    pub fn try_each(
        &self,
        cases: &[Case],
        time: Duration,
        mut take: impl FnMut(&Arc<Trial>) -> bool,
    ) -> Result<Vec<Arc<Trial>>> {
        let try_case = |runner: &mut Runner, case| self.try_case(case, time, runner);
        self.pool.map_while(cases, try_case, |trial| {
            self.keep(trial, time);
            take(trial)
        })
    }

    /// The trials of all these cases, but for those that ran out of time. After a few such, it stops.
    pub fn try_all(&self, cases: &[Case], time: Duration) -> Result<Vec<Arc<Trial>>> {
        let mut time_outs = 0;
        let mut trials = self.try_each(cases, time, |trial| {
            time_outs += usize::from(!trial.has_ended());
            time_outs < MAX_TIME_OUTS
        })?;
        trials.retain(|trial| trial.status != Status::TimeLimit);
        Ok(trials)
    }
}

fn both_ends(text: String) -> String {
    if text.len() <= 2 * STDERR_BYTES {
        return text;
    }
    let bytes = text.as_bytes();
    let [start, end] = [&bytes[..STDERR_BYTES], &bytes[bytes.len() - STDERR_BYTES..]];
    format!("{}\n...\n{}", String::from_utf8_lossy(start), String::from_utf8_lossy(end))
}
