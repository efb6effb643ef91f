//! Builds a plausible patch as usual, and judges it. Only this proves anything.

use std::sync::Arc;

use anyhow::Result;

use super::mutant::Fixes;
use super::patch::Repair;
use crate::judge::finding::Achievement;
use crate::judge::languages::Purpose;
use crate::judge::problem::Case;
use crate::judge::source::Source;
use crate::judge::verdict::{Tester, Timing, Trial, Verdict, run_test_set};

pub enum Confirmation {
    Holds(Repair),
    /// It fails a case that has refuted no patch before.
    Refuted(Arc<Trial>),
    /// The same for a large case, where the user's program failed a small one.
    Partial(Arc<Trial>, Repair),
    /// It is right on every small case that it ends, and too slow on one. The patch may be to blame.
    Slow(Repair),
    /// It does not build, is slow where the user's program was too, or fails as others did.
    Fails,
}

pub struct Confirmer<'a> {
    source: &'a Source,
    tester: &'a Tester<'a>,
    failure: &'a Trial,
    /// The cases that have refuted a patch, the latest first.
    refuting: Vec<Case>,
    /// After those: what the user's program failed, and cases from outside the test set.
    telling: Vec<Case>,
}

impl<'a> Confirmer<'a> {
    pub fn new(
        source: &'a Source,
        tester: &'a Tester,
        trials: &'a [Arc<Trial>],
        fresh: &[Case],
    ) -> Self {
        let failed =
            trials.iter().filter(|it| !it.passed() && (it.has_ended() || it.case.is_small()));
        let fresh = fresh.iter().take(tester.pace().runs_per_question);
        let telling = failed.map(|it| &it.case).chain(fresh).cloned().collect();
        Self { source, tester, failure: &trials[0], refuting: Vec::new(), telling }
    }

    /// An earlier fix that it can do without is left out, as its line would look guilty.
    pub fn confirm(&mut self, fixes: &Fixes) -> Result<Confirmation> {
        for needless in 0..fixes.0.len() - 1 {
            let mut fewer = fixes.clone();
            fewer.0.remove(needless);
            if let holds @ Confirmation::Holds(_) = self.judge(fewer)? {
                return Ok(holds);
            }
        }
        let confirmation = self.judge(fixes.clone())?;
        if let Confirmation::Refuted(trial) | Confirmation::Partial(trial, _) = &confirmation {
            if self.refuting.iter().any(|it| it.input == trial.case.input) {
                return Ok(Confirmation::Fails);
            }
            self.refuting.insert(0, trial.case.clone());
        }
        Ok(confirmation)
    }

    fn judge(&self, fixes: Fixes) -> Result<Confirmation> {
        let patched = self.source.with_text(fixes.applied_to(&self.source.text));
        let builder = self.tester.program.builder;
        let Some(mut tester) = self.tester.of_build(builder, &patched, Purpose::Confirming)? else {
            return Ok(Confirmation::Fails);
        };
        let first = self.refuting.iter().chain(&self.telling).cloned();
        let goes_on = |it: &Arc<Trial>| it.passed() || !it.is_wrong() && !it.case.is_small();
        let last = tester.try_each(first, builder.limits.time, goes_on)?.pop();
        if let Some(trial) = last.filter(|it| it.is_wrong()) {
            return Ok(Confirmation::Refuted(trial));
        }
        let record = run_test_set(&mut tester, Timing::Rough)?;
        let cases = record.trials.iter().filter(|it| it.passed()).count();
        let repair = |achieves| Repair { fixes, achieves, cases };
        let Some(trial) = record.failure().cloned() else {
            return Ok(Confirmation::Holds(repair(Achievement::Accepted)));
        };
        let is_later = !trial.case.is_small() && trial.case.input != self.failure.case.input;
        let is_larger = trial.case.input.len() > self.failure.case.input.len();
        Ok(match trial.verdict {
            Verdict::TimeLimit if is_later => Confirmation::Holds(repair(Achievement::TooSlow)),
            Verdict::TimeLimit if is_larger && self.failure.is_wrong() => {
                // It has met few cases so far, as a problem's samples come first and may be its hardest.
                let small =
                    tester.try_all(tester.small_cases(usize::MAX), tester.patience(&trial))?;
                let cases = tester.evidence().iter().filter(|it| it.passed()).count();
                let slow = Confirmation::Slow(Repair { cases, ..repair(Achievement::TooSlow) });
                small.into_iter().find(|it| !it.passed()).map_or(slow, Confirmation::Refuted)
            }
            _ if !trial.is_wrong() => Confirmation::Fails,
            _ if is_later && self.failure.case.is_small() => {
                Confirmation::Partial(trial, repair(Achievement::FailsLater))
            }
            _ => Confirmation::Refuted(trial),
        })
    }
}
