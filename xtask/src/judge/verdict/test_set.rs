//! The cases that decide a verdict, each in a fresh process.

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
/// A run that reaches this share of the limit beside others is run again alone, so that a time-out is
/// known soon.
const FIRST_SHARE: f64 = 0.2;
const FAR_LARGER: usize = 50;

/// Runs that share the caches are slower, so a time-out counts only in a run that was alone.
#[derive(Clone, Copy)]
pub enum Timing {
    /// So does a time near the limit. After the first such, all run alone.
    Exact,
    /// Only the verdict is wanted.
    Rough,
}

/// How a program did on the test set, up to its first failure.
#[derive(Clone, Default)]
pub struct Record {
    pub trials: Vec<Arc<Trial>>,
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

pub fn run_test_set(tester: &mut Tester, timing: Timing) -> Result<Record> {
    let is_early = |case: &Case| case.is_tiny() || case.index().is_none();
    let (early, mut late): (Vec<Case>, _) = tester.first_cases.iter().cloned().partition(is_early);
    let mut record = Record::default();
    run_cases(tester, early, timing, &mut record)?;
    if record.failure().is_none() {
        late.extend_from_slice(tester.session.large_cases()?);
        run_cases(tester, late, timing, &mut record)?;
    }
    Ok(record)
}

fn run_cases(
    tester: &mut Tester,
    mut cases: Vec<Case>,
    timing: Timing,
    record: &mut Record,
) -> Result<()> {
    let bar = console::progress_bar(cases.len(), say!("stage-testing"));
    let (limit, has_company) = (tester.limits().time, tester.session.pool.width() > 1);
    let shares = match timing {
        Timing::Exact => [FIRST_SHARE, NEAR_THE_LIMIT],
        Timing::Rough => [FIRST_SHARE, 1.0],
    };
    let mut times = shares.iter().filter(|_| has_company).map(|&it| limit.mul_f64(it));
    while !cases.is_empty() && record.failure().is_none() {
        let worst = record.worst_time().unwrap_or_default();
        if let Some(time) = times.find(|&time| worst < time) {
            let mut slow = Vec::new();
            let trials = tester.try_each(cases.iter().cloned(), time, |trial| {
                bar.inc(u64::from(trial.passed()));
                slow.extend((trial.verdict == Verdict::TimeLimit).then(|| trial.case.clone()));
                trial.passed() || trial.verdict == Verdict::TimeLimit && slow.len() < 2
            })?;
            // Of two slow cases, the larger is the likelier to settle the verdict; or else the later.
            slow.sort_by_key(|case| case.input.len());
            slow.reverse();
            // A far larger one settles it sooner still, unless this may be a loop that never ends.
            let far = slow.first().filter(|it| !it.is_tiny()).map(|it| FAR_LARGER * it.input.len());
            cases.splice(..trials.len(), slow);
            if let Some(at) = far.and_then(|far| cases.iter().position(|it| it.input.len() > far)) {
                cases[..=at].rotate_right(1);
            }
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
