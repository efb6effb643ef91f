//! What all the failures have in common, for a program that no cause was found for. It is a next step
//! that is true: the feature has been tested on inputs with it and without it.

use anyhow::Result;

use crate::judge::budget::{Budget, Stage};
use crate::judge::finding::{Feature, Finding, Pattern};
use crate::judge::verdict::Attempt;

use crate::judge::verdict::Trial;

/// With fewer failures, or fewer passes to set against them, a pattern would be chance.
const MIN_FAILURES: usize = 3;
const MIN_PASSES: usize = 8;
/// How likely it may be that all the failures have the feature by luck.
const MOST_CHANCE: f64 = 0.02;
/// For each run that a language can afford for a question, so many are tried.
const CASES_PER_RUN: usize = 2;

/// One small input, and whether the program has failed it.
struct Tried {
    features: Vec<Feature>,
    has_failed: bool,
}

pub fn find_pattern(
    attempt: &Attempt,
    failure: &Trial,
    findings: &[Finding],
    budget: &Budget,
) -> Result<Option<Finding>> {
    let is_a_cause = |finding: &Finding| {
        matches!(finding, Finding::Patch(_) | Finding::Mistake { .. } | Finding::Hint(_))
    };
    if !failure.is_wrong() || !failure.case.is_small() || findings.iter().any(is_a_cause) {
        return Ok(None);
    }
    let pattern = budget.spend(Stage::Patterns, || test_features(attempt, failure))?;
    Ok(pattern.flatten().map(Finding::Pattern))
}

fn test_features(attempt: &Attempt, failure: &Trial) -> Result<Option<Pattern>> {
    let tester = &attempt.tester;
    let Some(variations) = attempt.variations()? else { return Ok(None) };
    let Some(own) = attempt.pool().alone(|runner| variations.features(&failure.case, runner))?
    else {
        return Ok(None);
    };
    // The inputs met in shrinking are all alike, and would make patterns of their own.
    let cases = tester.small_cases(CASES_PER_RUN * tester.pace.runs_per_question)?;

    let trials = tester.try_all(&cases, tester.patience(failure))?;
    let tried = attempt.pool().map(&trials, |runner, trial| {
        let features = variations.features(&trial.case, runner)?;
        Ok(features.map(|features| Tried { features, has_failed: !trial.passed() }))
    })?;
    Ok(best_pattern(own, &Vec::from_iter(tried.into_iter().flatten())))
}

/// Of the features that every failure has, the one that the fewest passes share. At least a fifth of
/// the inputs with it must fail, or it may only go with a larger size.
fn best_pattern(features: Vec<Feature>, tried: &[Tried]) -> Option<Pattern> {
    let failed = tried.iter().filter(|input| input.has_failed).count();
    let mut patterns = Vec::new();
    for feature in features {
        let (with, without): (Vec<_>, Vec<_>) =
            tried.iter().partition(|input| input.features.contains(&feature));
        let divides = without.iter().all(|input| !input.has_failed);
        let chance = (with.len() as f64 / tried.len() as f64).powi(failed as i32);
        let is_no_chance =
            failed >= MIN_FAILURES && without.len() >= MIN_PASSES && chance < MOST_CHANCE;
        if divides && is_no_chance && 5 * failed >= with.len() {
            patterns.push(Pattern { feature, with: with.len(), failed, without: without.len() });
        }
    }
    patterns.into_iter().min_by_key(|pattern| pattern.with)
}

#[cfg(test)]
mod tests {
    use super::Feature::{Negative, SeveralCases, Zero};
    use super::*;

    fn of(groups: &[(&[Feature], bool, usize)]) -> Option<Feature> {
        let mut tried = Vec::new();
        for &(features, has_failed, count) in groups {
            tried.extend((0..count).map(|_| Tried { features: features.to_vec(), has_failed }));
        }
        best_pattern(vec![Negative, Zero, SeveralCases], &tried).map(|pattern| pattern.feature)
    }

    #[test]
    fn a_pattern_holds_for_every_failure_and_has_passes_against_it() {
        assert_eq!(
            of(&[(&[Zero, SeveralCases], true, 4), (&[Zero], false, 2), (&[], false, 9)]),
            Some(SeveralCases)
        );
        assert_eq!(of(&[(&[Zero], true, 4), (&[Negative], true, 1), (&[], false, 9)]), None);
        assert_eq!(of(&[(&[Zero], true, 4), (&[], false, 3)]), None);
        assert_eq!(of(&[(&[Zero], true, 2), (&[], false, 9)]), None);
        assert_eq!(of(&[(&[Zero], true, 4), (&[Zero], false, 20), (&[], false, 9)]), None);
    }
}
