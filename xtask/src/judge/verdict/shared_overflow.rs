//! A program and the right solution can overflow alike, and then agree on a wrong answer.

use std::sync::Arc;

use anyhow::Result;
use itertools::Itertools;

use super::suite::{Excuse, Results};
use super::tester::Tester;
use super::trial::Trial;
use crate::process::Runner;

/// A number that has wrapped around is seldom nearer to 0.
const LEAST_WRAPPED: u64 = 1 << 24;
/// If the answers to so many of the largest inputs are clean, the others are trusted.
const FIRST_CHECKED: usize = 2;

/// Takes out the passes whose answer came from a run with undefined behaviour.
pub fn drop_passes(results: &mut Results, tester: &Tester) -> Result<()> {
    let suspects = results.trials.iter().filter(|trial| may_have_wrapped(trial));
    let suspects = suspects
        .sorted_by_key(|trial| (trial.case.input.len(), trial.case.input.as_str()))
        .rev()
        .cloned()
        .collect_vec();
    let check = |runner: &mut Runner, trial: &Arc<Trial>| {
        tester.inputs.has_a_clean_answer(&trial.case, runner)
    };
    let largest = &suspects[..FIRST_CHECKED.min(suspects.len())];
    if !tester.pool.map(largest, check)?.contains(&false) {
        return Ok(());
    }
    for (trial, is_clean) in suspects.iter().zip(tester.pool.map(&suspects, check)?) {
        if !is_clean {
            results.trials.retain(|other| !Arc::ptr_eq(other, trial));
            results.excused.push((trial.clone(), Excuse::UnfairInput));
        }
    }
    Ok(())
}

fn may_have_wrapped(trial: &Trial) -> bool {
    let words = trial.case.short_answer().unwrap_or_default().split_whitespace();
    let mut numbers = words.filter_map(|word| word.parse::<i64>().ok());
    trial.case.is_ours() && numbers.any(|number| number.unsigned_abs() >= LEAST_WRAPPED)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::fakes::{self, Fake, Sums};
    use crate::judge::verdict::Status;
    use crate::process::Pool;

    #[test]
    fn only_a_large_answer_from_an_unclean_run_is_dropped() {
        let problem = Sums { unsound: Some(13), ..Sums::default() };
        let pool = Pool::start().unwrap();
        let tester = fakes::tester(&problem, &pool, Fake(|_: &[u64]| None));
        let inputs = [[13, 1], [13, 1 << 30], [14, 1 << 30]];
        let trials = inputs.map(|it| Arc::new(fakes::trial(&fakes::case(&it), Status::Passed)));
        let mut results = Results { trials: trials.into(), ..Results::default() };
        drop_passes(&mut results, &tester).unwrap();
        let left = results.trials.iter().map(|trial| fakes::numbers(&trial.case.input));
        assert_eq!(left.collect_vec(), [inputs[0], inputs[2]]);
        assert_eq!(results.excused.len(), 1);
    }
}
