//! The cases that decide a verdict. A failure counts only from a fresh process of the usual build.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::Result;

use super::tester::Tester;
use super::trial::Trial;
use crate::console;
use crate::judge::finding::{Tested, Warning};
use crate::judge::problem::{Case, Comparison, Origin, Stage, Tier};
use crate::messages::say;
use crate::process::Runner;

/// The share of a limit from which a pass is a close one. After such a pass, every run is alone.
pub const NEAR_THE_LIMIT: f64 = 0.7;
/// Runs side by side are slower, so one that passes this share of the limit goes on alone.
const ALONE_AFTER: f64 = 0.3;
/// After a pass that took this share of the limit, a far larger case is the likeliest to fail.
const SLOW: f64 = 0.2;
const FAR_LARGER: usize = 20;
/// After so many unfair cases that were slow too, no further one of that tier is waited for.
const MOST_SLOW_DROPPED: usize = 2;

/// How a program has done on the test set, up to its first failure.
#[derive(Clone, Default)]
pub struct Record {
    pub trials: Vec<Arc<Trial>>,
    /// Failures that do not count, as their inputs may not be fair.
    dropped: Vec<Arc<Trial>>,
    tested_by_repeats: Tested,
}

impl Record {
    pub fn failure(&self) -> Option<&Arc<Trial>> {
        self.trials.last().filter(|trial| !trial.passed())
    }

    pub fn passed(&self) -> impl Iterator<Item = &Arc<Trial>> {
        self.trials.iter().filter(|trial| trial.passed())
    }

    pub fn worst_time(&self) -> Option<Duration> {
        self.trials.iter().filter_map(|trial| trial.cpu_time()).max()
    }

    pub fn worst_bytes(&self) -> Option<u64> {
        self.trials.iter().filter_map(|trial| Some(trial.usage?.peak_bytes)).max()
    }

    /// The strongest kind of input that it has passed.
    pub fn tested(&self) -> Tested {
        self.passed().map(|trial| trial.case.tests()).fold(self.tested_by_repeats, Tested::max)
    }

    /// What the passes leave in doubt.
    pub fn warnings(&self) -> Vec<Warning> {
        let mut warnings = Vec::new();
        let comparisons = || self.passed().filter_map(|trial| trial.comparison.as_ref());
        let count = |wanted: &Comparison| comparisons().filter(|&found| found == wanted).count();
        if count(&Comparison::OtherLayout) > 0 {
            warnings.push(Warning::OtherLayout);
        }
        if self.tested() > Tested::Fixed && count(&Comparison::Unchecked) > 0 {
            warnings.push(Warning::Unchecked { count: count(&Comparison::Unchecked) });
        }
        let (doubtful, unfair): (Vec<_>, Vec<_>) =
            self.dropped.iter().partition(|trial| is_doubtful(&trial.case));
        if let Some(Origin::Drawn(drawn)) = doubtful.first().map(|trial| &trial.case.origin) {
            warnings.push(Warning::ManyCases { size: drawn.size.label.clone() });
        }
        if !unfair.is_empty() {
            warnings.push(Warning::Dropped { count: unfair.len() });
        }
        warnings
    }

    /// Goes on through these tiers, unless the program has failed.
    pub fn run_tiers(&mut self, tiers: &[Tier], tester: &Tester) -> Result<()> {
        for &tier in tiers {
            if self.failure().is_some() {
                break;
            }
            let cases = self.only_new(tester.problem.cases(tier, tester.pace, tester.pool)?);
            if Tier::SMALL.contains(&tier) || tier == Tier::ForPatches {
                tester.replay(&cases)?;
            }
            self.run_cases(cases, tester)?;
        }
        Ok(())
    }

    /// A largest input may have been met already, where even the largest is tiny.
    fn only_new(&mut self, mut cases: Vec<Case>) -> Vec<Case> {
        let passed: HashSet<_> = self.passed().map(|trial| trial.case.input.digest()).collect();
        let repeated = cases.iter().filter(|case| passed.contains(&case.input.digest()));
        self.tested_by_repeats =
            repeated.map(Case::tests).fold(self.tested_by_repeats, Tested::max);

        let earlier = self.trials.iter().chain(&self.dropped);
        let mut met: HashSet<_> = earlier.map(|trial| trial.case.input.digest()).collect();
        cases.retain(|case| met.insert(case.input.digest()));
        cases
    }

    /// Goes on through those of these cases that are new, unless the program has failed.
    pub fn run_cases(&mut self, cases: Vec<Case>, tester: &Tester) -> Result<()> {
        let mut cases = self.only_new(cases);
        let bar = console::progress_bar(cases.len(), say!("stage-testing"));
        let mut slow_dropped = 0;
        while !cases.is_empty() && self.failure().is_none() && slow_dropped < MOST_SLOW_DROPPED {
            let done = self.run_until_notable(&cases, tester, || bar.inc(1))?;
            cases.drain(..done);
            let last = self.trials.last().expect("a case has run").clone();
            if last.passed() {
                if let Some(far) = position_of_far_larger(&last, &cases, tester) {
                    cases[..=far].rotate_right(1);
                }
            } else if is_doubtful(&last.case)
                || !tester.problem.is_sound(&last.case, tester.pool)?
            {
                slow_dropped += usize::from(!last.has_ended());
                self.dropped.extend(self.trials.pop());
            }
        }
        Ok(())
    }

    /// Stops at a failure, or at a slow pass that calls for another order. Returns how many have run.
    fn run_until_notable(
        &mut self,
        cases: &[Case],
        tester: &Tester,
        advance: impl Fn(),
    ) -> Result<usize> {
        let limit = tester.limits.time;
        let is_near = |time: Option<Duration>| time > Some(limit.mul_f64(NEAR_THE_LIMIT));
        let has_come_near = AtomicBool::new(is_near(self.worst_time()));
        let time_for =
            |case: &Case| if is_doubtful(case) { limit.mul_f64(ALONE_AFTER) } else { limit };

        let run = |runner: &mut Runner, case: &Case| {
            let share = if has_come_near.load(Ordering::Relaxed) { 0.0 } else { ALONE_AFTER };
            runner.alone_after(limit.mul_f64(share), |runner| {
                tester.try_case(case, time_for(case), runner)
            })
        };
        let mut done = 0;
        tester.pool.map_while(cases, run, |trial| {
            tester.keep(trial, time_for(&trial.case));
            self.trials.push(trial.clone());
            done += 1;
            advance();
            has_come_near.fetch_or(is_near(trial.cpu_time()), Ordering::Relaxed);
            trial.passed()
                && position_of_far_larger(trial, &cases[done..], tester).is_none_or(|at| at == 0)
        })?;
        Ok(done)
    }
}

fn position_of_far_larger(pass: &Trial, later: &[Case], tester: &Tester) -> Option<usize> {
    if pass.cpu_time()? < tester.limits.time.mul_f64(SLOW) || pass.case.is_small() {
        return None;
    }
    later.iter().position(|case| {
        case.input.len() > FAR_LARGER * pass.case.input.len() && !is_doubtful(case)
    })
}

/// With more cases than the statement promises, a right program may run out of time or of room.
fn is_doubtful(case: &Case) -> bool {
    matches!(&case.origin, Origin::Drawn(drawn) if drawn.stage == Stage::DoubtfulCases)
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicUsize;

    use super::*;
    use crate::judge::fakes::{self, Fake, Sums};
    use crate::judge::text::Text;
    use crate::judge::verdict::{Subject, Verdict};
    use crate::process::{Limits, Outcome, Pool};

    fn record_of(problem: &Sums, subject: impl Subject) -> Record {
        let pool = Pool::start().unwrap();
        let mut record = Record::default();
        record
            .run_tiers(&[Tier::FirstSmall, Tier::Large], &fakes::tester(problem, &pool, subject))
            .unwrap();
        record
    }

    fn at_most_9(numbers: &[u64]) -> Option<u64> {
        Some(numbers.iter().sum::<u64>().min(9))
    }

    #[test]
    fn a_failure_on_an_unfair_input_is_dropped_and_told() {
        let small = vec![vec![1], vec![13], vec![2]];
        let mut problem = Sums { small, unsound: Some(13), ..Sums::default() };
        let record = record_of(&problem, Fake(at_most_9));
        assert!(record.failure().is_none());
        assert_eq!(record.warnings(), [Warning::Dropped { count: 1 }]);

        problem.large = vec![vec![14], vec![15]];
        let record = record_of(&problem, Fake(at_most_9));
        assert_eq!(fakes::numbers(&record.failure().unwrap().case.input), [14]);
    }

    #[test]
    fn a_largest_input_counts_though_it_was_met_as_a_small_one() {
        let problem = Sums { small: vec![vec![9]], ..Sums::default() };
        let pool = Pool::start().unwrap();
        let tester = fakes::tester(&problem, &pool, Fake(at_most_9));
        let mut record = record_of(&problem, Fake(at_most_9));
        let largest = Case { origin: Origin::Single(String::new()), ..fakes::case(&[9]) };
        record.run_cases(vec![largest], &tester).unwrap();
        assert_eq!((record.trials.len(), record.tested()), (1, Tested::Largest));
    }

    #[test]
    fn a_slow_case_runs_once() {
        let runs = AtomicUsize::new(0);
        let slow = |_: &[u64]| {
            runs.fetch_add(1, Ordering::Relaxed);
            None
        };
        let problem = Sums { large: vec![vec![1]], ..Sums::default() };
        let pool = Pool::start().unwrap();
        let tester = fakes::tester(&problem, &pool, Fake(slow));
        for _ in 0..2 {
            let mut record = Record::default();
            record.run_tiers(&[Tier::Large], &tester).unwrap();
            assert_eq!(record.failure().unwrap().verdict, Verdict::TimeLimit);
        }
        assert_eq!(runs.load(Ordering::Relaxed), 1);
    }

    /// It does one thing in a process of its own, and another where it shares one.
    struct TwoFaced(fn(&[u64]) -> Option<u64>, fn(&[u64]) -> Option<u64>);

    impl Subject for TwoFaced {
        fn run(&self, input: &Text, limits: Limits, runner: &mut Runner) -> Result<Outcome<Text>> {
            Fake(self.0).run(input, limits, runner)
        }

        fn replay(&self, inputs: &[&Text], _: &Pool) -> Result<Vec<Option<Text>>> {
            let output =
                |input: &&Text| Some(format!("{}\n", self.1(&fakes::numbers(input))?).into());
            Ok(inputs.iter().map(output).collect())
        }
    }

    #[test]
    fn only_a_fresh_process_decides() {
        let problem =
            Sums { small: (10..40).map(|number| vec![number]).collect(), ..Sums::default() };
        let right = |numbers: &[u64]| Some(numbers[0]);
        assert!(record_of(&problem, TwoFaced(right, at_most_9)).failure().is_none());
        assert!(record_of(&problem, TwoFaced(at_most_9, right)).failure().is_some());
        let fresh = record_of(&problem, TwoFaced(right, right)).trials;
        assert_eq!(fresh.iter().filter(|trial| trial.usage.is_some()).count(), 2);
    }
}
