//! Runs a program on cases, as often as it is asked to, and keeps all that it has seen.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;

use super::trial::{Trial, Verdict};
use crate::judge::languages::Pace;
use crate::judge::problem::{Case, Comparison, Problem, Tier};
use crate::judge::text::{Digest, Text};
use crate::process::{End, Limits, Outcome, Pool, Runner, locked};

const MAX_TIME_OUTS: usize = 4;
/// What is kept of each end of a trial's standard error.
const STDERR_BYTES: usize = 16 << 10;
/// Of the small cases, one in so many gets a process of its own whatever a driver says.
const FRESH_ONE_IN: usize = 16;
/// For fewer, a driver is not worth starting.
const MIN_REPLAYED: usize = 8;

/// A program, as far as the tester needs it. Tests put a fake here.
pub trait Subject: Sync {
    /// Runs it in a process of its own.
    fn run(&self, input: &Text, limits: Limits, runner: &mut Runner) -> Result<Outcome<Text>>;

    fn says_out_of_memory(&self, _stderr: &str) -> bool {
        false
    }

    /// Runs it on many small inputs in one process, if it can, and gives the outputs that it got.
    fn replay(&self, _inputs: &[&Text], _pool: &Pool) -> Result<Vec<Option<Text>>> {
        Ok(Vec::new())
    }
}

pub struct Tester<'a> {
    pub problem: &'a dyn Problem,
    pub pool: &'a Pool,
    pub pace: Pace,
    pub limits: Limits,
    subject: Box<dyn Subject + 'a>,
    seen: Mutex<Seen>,
}

#[derive(Default)]
struct Seen {
    /// Every trial that ran to its end, in order. One that ran out of time shows nothing.
    evidence: Vec<Arc<Trial>>,
    /// By their inputs, with the time that each was given.
    known: HashMap<Digest, (Arc<Trial>, Duration)>,
}

impl<'a> Tester<'a> {
    pub fn new(
        problem: &'a dyn Problem,
        pool: &'a Pool,
        subject: Box<dyn Subject + 'a>,
        pace: Pace,
        limits: Limits,
    ) -> Self {
        Self { problem, pool, pace, limits, subject, seen: Mutex::default() }
    }

    pub fn evidence(&self) -> Vec<Arc<Trial>> {
        locked(&self.seen).evidence.clone()
    }

    /// The time of its quickest run.
    pub fn start_up(&self) -> Duration {
        self.evidence().iter().filter_map(|trial| trial.cpu_time()).min().unwrap_or_default()
    }

    /// How long to wait for an input that is no harder than that of `failure`.
    pub fn patience(&self, failure: &Trial) -> Duration {
        let its_time = failure.cpu_time().filter(|_| failure.is_wrong()).unwrap_or_default();
        (4 * its_time + self.pace.patience).min(self.limits.time)
    }

    /// Up to `count` of the test set's cases that are quick to solve, from each of its small tiers in turn.
    pub fn small_cases(&self, count: usize) -> Result<Vec<Case>> {
        let mut cases = Vec::new();
        for tier in Tier::SMALL {
            if cases.len() < count {
                cases.extend(
                    self.problem
                        .cases(tier, self.pace, self.pool)?
                        .into_iter()
                        .filter(Case::is_small),
                );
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
            End::Exited(0) => Some(self.problem.compare(case, &outcome.stdout, runner)?),
            _ => None,
        };
        let verdict = match outcome.end {
            _ if comparison.as_ref().is_some_and(Comparison::passes) => Verdict::Accepted,
            End::Exited(0) | End::TooMuchOutput => Verdict::WrongAnswer,
            End::OutOfTime => Verdict::TimeLimit,
            End::OutOfMemory => Verdict::MemoryLimit,
            _ if self.subject.says_out_of_memory(&outcome.stderr) => Verdict::MemoryLimit,
            End::Exited(_) | End::Crashed(_) => Verdict::RuntimeError,
        };
        // The answer stands in for an output that is the same, whose file can then go.
        let same_answer = case.answer.clone().filter(|answer| *answer == outcome.stdout);
        Ok(Trial {
            case: case.clone(),
            verdict,
            end: outcome.end,
            usage: Some(outcome.usage),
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
        let known = locked(&self.seen).known.get(&case.input.digest()).cloned();
        match known {
            Some((trial, its_time)) if trial.verdict != Verdict::TimeLimit || its_time >= time => {
                Ok(Arc::new(Trial { case: case.clone(), ..Trial::clone(&trial) }))
            }
            _ => self.run(case, time, runner).map(Arc::new),
        }
    }

    /// Tells whether the trial is news.
    pub fn keep(&self, trial: &Arc<Trial>, time: Duration) -> bool {
        let mut seen = locked(&self.seen);
        let digest = trial.case.input.digest();
        if let Some((known, its_time)) = seen.known.get(&digest) {
            if known.verdict != Verdict::TimeLimit || *its_time >= time {
                return false;
            }
        }
        seen.known.insert(digest, (trial.clone(), time));
        if trial.verdict != Verdict::TimeLimit {
            seen.evidence.push(trial.clone());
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
        trials.retain(|trial| trial.verdict != Verdict::TimeLimit);
        Ok(trials)
    }

    /// Runs most of the small ones among these cases in one process, and notes those that pass. A
    /// failure there counts for nothing, so that case gets a fresh process when it is tried.
    pub fn replay(&self, cases: &[Case]) -> Result<()> {
        let is_new = |case: &&Case| !locked(&self.seen).known.contains_key(&case.input.digest());
        let new = cases.iter().filter(|case| case.is_small()).filter(is_new).enumerate();
        let replayed =
            new.filter(|(index, _)| index % FRESH_ONE_IN != 0).map(|(_, case)| case).collect_vec();
        if replayed.len() < MIN_REPLAYED {
            return Ok(());
        }
        let inputs = replayed.iter().map(|case| &case.input).collect_vec();
        let outputs = self.subject.replay(&inputs, self.pool)?;
        for (case, output) in replayed.into_iter().zip(outputs) {
            let Some(actual) = output else { continue };
            let comparison =
                self.pool.alone(|runner| self.problem.compare(case, &actual, runner))?;
            if comparison.passes() {
                let trial = Trial {
                    case: case.clone(),
                    verdict: Verdict::Accepted,
                    end: End::Exited(0),
                    usage: None,
                    actual,
                    comparison: Some(comparison),
                    stderr: String::new(),
                };
                self.keep(&Arc::new(trial), self.limits.time);
            }
        }
        Ok(())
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
