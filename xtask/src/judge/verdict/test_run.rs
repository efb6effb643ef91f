//! Takes a program through the test suite, which is made a tier at a time as the program gets there.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::Result;

use super::decision::{Decision, decide};
use super::suite::{Excuse, Results, Suite};
use super::tester::Tester;
use super::trial::Trial;
use crate::console;
use crate::judge::inputs::{Case, Tier};
use crate::messages::say;
use crate::process::Runner;

/// The share of a limit from which a pass is a close one. After such a pass, every run is alone.
pub const NEAR_THE_LIMIT: f64 = 0.7;
/// Runs side by side are slower, so one that passes this share of the limit goes on alone.
const ALONE_AFTER: f64 = 0.3;
/// After a pass that took this share of the limit, a far larger case is the likeliest to fail.
pub const SLOW: f64 = 0.2;
const FAR_LARGER: usize = 20;
/// After so many unfair cases that were slow too, no further one of that tier is waited for.
const MOST_SLOW_EXCUSED: usize = 2;

#[derive(Default)]
pub struct TestRun {
    suite: Suite,
    pub results: Results,
}

impl TestRun {
    pub fn failure(&self) -> Option<&Arc<Trial>> {
        self.results.failure()
    }

    /// Measures the cases, as far as that can be done by now, and decides.
    pub fn decide(&self, tester: &Tester) -> Result<Decision> {
        let sizes = tester.inputs.measure(&self.suite.cases, tester.pool)?;
        Ok(decide(&Suite { sizes, ..self.suite.clone() }, &self.results))
    }

    /// Goes on through these tiers, unless the program has failed.
    pub fn run_tiers(&mut self, tiers: &[Tier], tester: &Tester) -> Result<()> {
        for &tier in tiers {
            if self.failure().is_some() {
                break;
            }
            let batch = tester.inputs.batch(tier, tester.pace, tester.pool)?;
            self.suite.gaps.extend(batch.gaps);
            self.run_cases(batch.cases, tester)?;
        }
        Ok(())
    }

    /// Goes on through those of these cases that are new, unless the program has failed.
    pub fn run_cases(&mut self, mut cases: Vec<Case>, tester: &Tester) -> Result<()> {
        let mut met: HashSet<_> = self.suite.cases.iter().map(Case::id).collect();
        self.suite.cases.extend(cases.iter().cloned());
        cases.retain(|case| met.insert(case.id()));

        let bar = console::progress_bar(cases.len(), say!("stage-testing"));
        let mut slow_excused = 0;
        while !cases.is_empty() && self.failure().is_none() && slow_excused < MOST_SLOW_EXCUSED {
            let done = self.run_until_notable(&cases, tester, || bar.inc(1))?;
            cases.drain(..done);
            let last = self.results.trials.last().expect("a case has run").clone();
            if last.passed() {
                if let Some(far) = position_of_far_larger(&last, &cases, tester) {
                    cases[..=far].rotate_right(1);
                }
            } else if let Some(excuse) = excuse_for(&last, tester)? {
                slow_excused += usize::from(!last.has_ended());
                self.results.trials.pop();
                self.results.excused.push((last, excuse));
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
        let is_near = |time: Duration| time > limit.mul_f64(NEAR_THE_LIMIT);
        let has_come_near = AtomicBool::new(self.results.worst_time().is_some_and(is_near));

        let run = |runner: &mut Runner, case: &Case| {
            let share = if has_come_near.load(Ordering::Relaxed) { 0.0 } else { ALONE_AFTER };
            runner.alone_after(limit.mul_f64(share), |runner| tester.try_case(case, limit, runner))
        };
        let mut done = 0;
        tester.pool.map_while(cases, run, |trial| {
            tester.keep(trial, limit);
            self.results.trials.push(trial.clone());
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
    if pass.cpu_time() < tester.limits.time.mul_f64(SLOW) || pass.case.is_small() {
        return None;
    }
    later.iter().position(|case| {
        case.input.len() > FAR_LARGER * pass.case.input.len() && !case.has_unsure_count()
    })
}

/// A wrong answer or a crash on a legal input always counts.
fn excuse_for(failure: &Trial, tester: &Tester) -> Result<Option<Excuse>> {
    if failure.case.has_unsure_count() && !failure.has_ended() {
        return Ok(Some(Excuse::UnsureCount));
    }
    let is_sound = tester.inputs.is_sound(&failure.case, tester.pool)?;
    Ok(if is_sound { None } else { Some(Excuse::UnfairInput) })
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicUsize;

    use super::*;
    use crate::judge::fakes::{self, Fake, Sums};
    use crate::judge::finding::Warning;
    use crate::judge::verdict::{Status, Subject};
    use crate::process::Pool;

    fn run_of(problem: &Sums, subject: impl Subject) -> TestRun {
        let pool = Pool::start().unwrap();
        let tester = fakes::tester(problem, &pool, subject);
        let mut run = TestRun::default();
        run.run_tiers(&[Tier::FirstSmall, Tier::Large], &tester).unwrap();
        run
    }

    fn at_most_9(numbers: &[u64]) -> Option<u64> {
        Some(numbers.iter().sum::<u64>().min(9))
    }

    #[test]
    fn a_failure_on_an_unfair_input_is_dropped_and_told() {
        let small = vec![vec![1], vec![13], vec![2]];
        let mut problem = Sums { small, unsound: Some(13), ..Sums::default() };
        let run = run_of(&problem, Fake(at_most_9));
        assert!(run.failure().is_none());
        assert_eq!(decide(&run.suite, &run.results).warnings, [Warning::Dropped { count: 1 }]);

        problem.large = vec![vec![14], vec![15]];
        let run = run_of(&problem, Fake(at_most_9));
        assert_eq!(fakes::numbers(&run.failure().unwrap().case.input), [14]);
    }

    #[test]
    fn an_input_that_ran_without_its_answer_runs_again_with_it() {
        let (problem, pool) = (Sums::default(), Pool::start().unwrap());
        let tester = fakes::tester(&problem, &pool, Fake(at_most_9));
        let case = fakes::case(&[10]);
        let mut run = TestRun::default();
        run.run_cases(vec![Case { answer: None, ..case.clone() }, case], &tester).unwrap();
        assert_eq!(run.failure().unwrap().status, Status::WrongAnswer);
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
            let mut run = TestRun::default();
            run.run_tiers(&[Tier::Large], &tester).unwrap();
            assert_eq!(run.failure().unwrap().status, Status::TimeLimit);
        }
        assert_eq!(runs.load(Ordering::Relaxed), 1);
    }
}
