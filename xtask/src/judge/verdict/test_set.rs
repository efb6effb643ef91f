//! The cases that decide a verdict, each in a fresh process.

use std::cmp::Reverse;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;

use super::tester::Tester;
use super::trial::{Trial, Verdict};
use crate::console;
use crate::judge::problem::Case;
use crate::messages::say;

/// The share of a limit from which a pass is a close one.
pub const NEAR_THE_LIMIT: f64 = 0.7;
/// Runs that share the caches are slower, so one that reaches such a share of the limit is run again
/// alone. The first is low, so that a time-out is known soon. After the last, all run alone.
const SHARES_IN_COMPANY: [f64; 2] = [0.2, NEAR_THE_LIMIT];

/// How a program did on the test set, up to its first failure.
#[derive(Clone, Default)]
pub struct Record {
    pub trials: Vec<Arc<Trial>>,
    pub has_reached_large: bool,
}

impl Record {
    pub fn failure(&self) -> Option<&Arc<Trial>> {
        self.trials.last().filter(|trial| !trial.passed())
    }

    pub fn worst_time(&self) -> Option<Duration> {
        self.trials.iter().map(|trial| trial.usage.cpu_time).max()
    }

    pub fn worst_bytes(&self) -> Option<u64> {
        self.trials.iter().map(|trial| trial.usage.peak_bytes).max()
    }
}

pub fn run_test_set(tester: &mut Tester) -> Result<Record> {
    let mut record = Record::default();
    run_cases(tester, &tester.first_cases.clone(), &mut record)?;
    if record.failure().is_none() {
        record.has_reached_large = true;
        run_cases(tester, tester.session.large_cases()?, &mut record)?;
    }
    Ok(record)
}

fn run_cases(tester: &mut Tester, cases: &[Case], record: &mut Record) -> Result<()> {
    let (bar, limit) =
        (console::progress_bar(cases.len(), say!("stage-testing")), tester.limits().time);
    let (mut cases, has_company) = (cases.to_vec(), tester.session.pool.width() > 1);
    let mut times = SHARES_IN_COMPANY.iter().filter(|_| has_company).map(|&it| limit.mul_f64(it));
    while !cases.is_empty() && record.failure().is_none() {
        let worst = record.worst_time().unwrap_or_default();
        if let Some(time) = times.find(|&time| worst < time) {
            let mut slow = Vec::new();
            let trials = tester.try_each(cases.iter().cloned(), time, |trial| {
                bar.inc(u64::from(trial.passed()));
                slow.extend((trial.verdict == Verdict::TimeLimit).then(|| trial.case.clone()));
                trial.passed() || trial.verdict == Verdict::TimeLimit && slow.len() < 2
            })?;
            // Of two slow cases, the larger is the likelier to settle the verdict.
            slow.sort_by_key(|case| Reverse(case.input.len()));
            cases.splice(..trials.len(), slow);
            record.trials.extend(trials.into_iter().filter(|it| it.verdict != Verdict::TimeLimit));
        }
        if record.failure().is_none() && !cases.is_empty() {
            let trial = Arc::new(tester.try_alone(&cases.remove(0), limit)?);
            tester.keep(&trial);
            record.trials.push(trial);
            bar.inc(1);
        }
    }
    Ok(())
}
