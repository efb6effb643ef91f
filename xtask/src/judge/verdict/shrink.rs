//! Makes a failing input smaller, for as long as it fails in the same way. The problem offers the
//! smaller versions, so this is the same for a grid and for any input that has a validator.

use std::sync::Arc;

use anyhow::Result;

use super::tester::Tester;
use super::trial::Trial;
use crate::console;
use crate::judge::inputs::Candidate;
use crate::messages::say;
use crate::process::{End, Runner};

/// A failure that needs a longer input than this has to do with size.
const SMALL_BYTES: usize = 120;

pub struct Shrinker<'a> {
    tester: &'a Tester<'a>,
    pub best: Arc<Trial>,
    runs_left: usize,
}

enum Pass {
    MadeProgress,
    MadeNone,
    /// The problem has no pass with that number.
    Missing,
}

impl<'a> Shrinker<'a> {
    pub fn new(tester: &'a Tester, best: Arc<Trial>) -> Self {
        Self { tester, best, runs_left: tester.pace.shrinking_runs }
    }

    /// Tells whether it has got to the end: no smaller version is left to try.
    pub fn shrink(&mut self) -> Result<bool> {
        let _bar = console::progress_bar(1, say!("stage-shrinking"));
        let mut number = 0;
        while self.runs_left > 0 {
            number = match self.run_pass(number)? {
                // The cheap passes may work again now.
                Pass::MadeProgress => 0,
                Pass::MadeNone => number + 1,
                Pass::Missing => return Ok(true),
            };
        }
        Ok(false)
    }

    /// Only the first pass, whose versions are the few likeliest.
    pub fn try_first_pass(&mut self) -> Result<()> {
        self.run_pass(0).map(drop)
    }

    /// After a success the versions are listed anew, and the pass goes on from where it was.
    fn run_pass(&mut self, number: usize) -> Result<Pass> {
        let Tester { inputs, pool, .. } = self.tester;
        let Some(variations) = inputs.variations(pool)? else { return Ok(Pass::Missing) };
        let mut pass = Pass::MadeNone;
        let mut from = 0;
        loop {
            let Some(candidates) = variations.smaller(&self.best.case, number, pool)? else {
                return Ok(Pass::Missing);
            };
            let Some(skipped) = self.take_first(candidates.get(from..).unwrap_or_default())? else {
                return Ok(pass);
            };
            from += skipped;
            pass = Pass::MadeProgress;
        }
    }

    /// Takes the first candidate that fails in the same way, and gives its place.
    fn take_first(&mut self, candidates: &[Candidate]) -> Result<Option<usize>> {
        let tester = self.tester;
        let best = self.best.clone();
        let time = tester.patience(&best);
        let try_candidate = |runner: &mut Runner, candidate: &Candidate| match candidate(runner)? {
            Some(case) => tester.try_case(&case, time, runner).map(Some),
            None => Ok(None),
        };
        let mut taken = None;
        let mut place = 0;
        tester.pool.map_while(candidates, try_candidate, |trial| {
            if let Some(trial) = trial {
                self.runs_left =
                    self.runs_left.saturating_sub(usize::from(tester.keep(trial, time)));
                if is_the_same_failure(trial, &best) {
                    self.best = trial.clone();
                    taken = Some(place);
                }
            }
            place += 1;
            taken.is_none() && self.runs_left > 0
        })?;
        Ok(taken.filter(|_| self.runs_left > 0))
    }
}

/// Writing past an array gives wrong answers at first and a crash only further out. Once the small
/// cases have passed, those are one failure, and the size where it starts is what the user needs.
fn is_the_same_failure(trial: &Trial, best: &Trial) -> bool {
    let is_overrun = |trial: &Trial| {
        matches!(trial.end, End::Crashed(_))
            || trial.output().is_some() && trial.is_wrong() && !trial.is_wrong_only_in_form()
    };
    trial.fails_like(best)
        || is_overrun(trial) && is_overrun(best) && trial.case.input.len() > SMALL_BYTES
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::fakes::{self, Fake, RUN_TIME, Sums};
    use crate::judge::verdict::Status;
    use crate::process::Pool;

    /// It is wrong once a number is over 9, and does not end on a lone 10.
    fn one_digit_each(numbers: &[u64]) -> Option<u64> {
        if numbers == [10] { None } else { Some(numbers.iter().map(|number| number % 10).sum()) }
    }

    /// The numbers that are left, and whether the shrinker got to its end within so many runs' time.
    fn shrunk(numbers: &[u64], runs: u32) -> (Vec<u64>, Option<bool>) {
        let pool = Pool::start().unwrap();
        let problem = Sums::default();
        let tester = fakes::tester(&problem, &pool, Fake(one_digit_each));
        let failure = tester.run_alone(&fakes::case(numbers), RUN_TIME).unwrap();
        let mut shrinker = Shrinker::new(&tester, Arc::new(failure));
        let is_done = pool.within(runs * RUN_TIME, || shrinker.shrink()).unwrap();
        assert_eq!(shrinker.best.status, Status::WrongAnswer);
        (fakes::numbers(&shrinker.best.case.input), is_done)
    }

    #[test]
    fn it_ends_at_an_input_that_no_version_makes_smaller() {
        assert_eq!(shrunk(&[3, 7, 96, 2], 1000), (vec![12], Some(true)));
    }

    #[test]
    fn a_version_that_fails_in_another_way_is_not_taken() {
        assert_eq!(shrunk(&[80], 1000), (vec![20], Some(true)));
    }

    #[test]
    fn it_keeps_its_best_when_the_budget_ends() {
        let (numbers, is_done) = shrunk(&[1 << 40], 10);
        assert!(is_done.is_none() && (100..1 << 40).contains(&numbers[0]), "{numbers:?}");
    }
}
