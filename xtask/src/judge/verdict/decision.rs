//! From the test suite and the results to the verdict. Nothing else can say "accepted".

use std::collections::HashSet;
use std::mem::discriminant;

use itertools::Itertools;
use serde::Serialize;

use super::suite::{Excuse, Results, Suite};
use super::trial::{Status, Trial};
use crate::judge::finding::{Gap, Tested, Warning};
use crate::judge::inputs::Sizes;
use crate::judge::problem::Comparison;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
    CompileError,
}

#[derive(Clone, Default)]
pub struct Decision {
    /// There is none if the program has not failed, and no answer of its was checked.
    pub verdict: Option<Verdict>,
    pub tested: Tested,
    pub coverage: Vec<Coverage>,
    /// What a pass leaves in doubt.
    pub warnings: Vec<Warning>,
    /// The first gap of each kind.
    pub gaps: Vec<Gap>,
}

/// How far one size of the input has been tested.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Coverage {
    pub name: String,
    pub limit: Option<i64>,
    /// Its largest value among the cases whose answers were checked.
    pub reached: Option<i64>,
}

pub fn decide(suite: &Suite, results: &Results) -> Decision {
    let checked =
        results.trials.iter().map(|trial| &**trial).filter(|it| it.is_checked()).collect_vec();
    let verdict = match results.failure().map(|failure| failure.status) {
        Some(Status::WrongAnswer) => Some(Verdict::WrongAnswer),
        Some(Status::TimeLimit) => Some(Verdict::TimeLimit),
        Some(Status::MemoryLimit) => Some(Verdict::MemoryLimit),
        Some(Status::RuntimeError) => Some(Verdict::RuntimeError),
        _ if checked.is_empty() => None,
        _ => Some(Verdict::Accepted),
    };

    // A generated case that repeats a sample runs only once.
    let ids = HashSet::<_>::from_iter(checked.iter().map(|trial| trial.case.id()));
    let has_generated = suite.cases.iter().any(|case| !case.is_fixed() && ids.contains(&case.id()));
    let tested = match &suite.sizes {
        _ if !has_generated => Tested::Fixed,
        Some(sizes) if has_met_the_limits(sizes, &checked) => Tested::Largest,
        _ => Tested::Small,
    };
    Decision {
        verdict,
        tested,
        coverage: suite.sizes.as_ref().map(|sizes| coverage(sizes, &checked)).unwrap_or_default(),
        warnings: if results.failure().is_none() { doubts(results) } else { Vec::new() },
        gaps: suite.gaps.iter().unique_by(|&gap| discriminant(gap)).cloned().collect(),
    }
}

fn values_of<'a>(sizes: &'a Sizes, trials: &'a [&Trial]) -> impl Iterator<Item = &'a Vec<i64>> {
    trials.iter().filter_map(|trial| sizes.of_inputs.get(&trial.case.input.digest()))
}

fn coverage(sizes: &Sizes, checked: &[&Trial]) -> Vec<Coverage> {
    let mut coverage = Vec::new();
    for (at, size) in sizes.limits.iter().enumerate() {
        let reached = values_of(sizes, checked).map(|values| values[at]).max();
        coverage.push(Coverage { name: size.name.clone(), limit: size.limit, reached });
    }
    coverage
}

/// Each size must have reached its limit. That alone would let 1×1000 and 1000×1 stand for 1000×1000,
/// so some case must also be as large as the fullest input.
fn has_met_the_limits(sizes: &Sizes, checked: &[&Trial]) -> bool {
    let Some(fullest) = &sizes.fullest else { return false };
    let is_as_full = |values: &Vec<i64>| values.iter().zip(fullest).all(|(own, most)| own >= most);
    let mut pairs = sizes.limits.iter().zip(coverage(sizes, checked));
    let all_are_reached = pairs.all(|(size, coverage)| {
        size.limit.is_some() && coverage.reached >= size.attainable.or(size.limit)
    });
    all_are_reached && values_of(sizes, checked).any(is_as_full)
}

fn doubts(results: &Results) -> Vec<Warning> {
    let mut warnings = Vec::new();
    let comparisons = results.passed().filter_map(|trial| trial.comparison.as_ref()).collect_vec();
    if comparisons.contains(&&Comparison::OtherLayout) {
        warnings.push(Warning::OtherLayout);
    }
    let unchecked = comparisons.iter().filter(|comparison| !comparison.is_checked()).count();
    if unchecked > 0 {
        warnings.push(Warning::Unchecked { count: unchecked });
    }
    warnings.extend(comparisons.iter().find_map(|comparison| match comparison {
        Comparison::CheckerFailed(message) => {
            Some(Warning::CheckerFailed { message: message.clone() })
        }
        _ => None,
    }));

    let (unfair, unsure): (Vec<_>, Vec<_>) =
        results.excused.iter().partition(|(_, excuse)| *excuse == Excuse::UnfairInput);
    if let Some((trial, _)) = unsure.first() {
        let size = trial.case.size.as_ref().map(|size| size.label.clone()).unwrap_or_default();
        warnings.push(Warning::ManyCases { size });
    }
    if !unfair.is_empty() {
        warnings.push(Warning::Dropped { count: unfair.len() });
    }
    warnings
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::judge::fakes;
    use crate::judge::inputs::{Case, Origin, SizeLimit};

    /// Each case is its two sizes, of which both may be up to 100.
    fn suite(cases: &[Case], fullest: [i64; 2]) -> Suite {
        let limit =
            |name: &str| SizeLimit { name: name.into(), limit: Some(100), attainable: None };
        let values =
            |case: &Case| fakes::numbers(&case.input).iter().map(|&it| it as i64).collect();
        let sizes = Sizes {
            limits: vec![limit("N"), limit("M")],
            of_inputs: cases.iter().map(|case| (case.input.digest(), values(case))).collect(),
            fullest: Some(fullest.into()),
        };
        Suite { cases: cases.to_vec(), sizes: Some(sizes), gaps: Vec::new() }
    }

    fn all_pass(cases: &[Case]) -> Results {
        let trials = cases.iter().map(|case| Arc::new(fakes::trial(case, Status::Passed)));
        Results { trials: trials.collect(), excused: Vec::new() }
    }

    fn tested(sizes: &[[u64; 2]], fullest: [i64; 2]) -> Tested {
        let cases = sizes.iter().map(|sizes| fakes::case(sizes)).collect_vec();
        decide(&suite(&cases, fullest), &all_pass(&cases)).tested
    }

    #[test]
    fn largest_needs_every_size_at_its_limit_and_the_fullest_input() {
        assert_eq!(tested(&[[100, 100]], [100, 100]), Tested::Largest);
        assert_eq!(tested(&[[100, 10]], [100, 10]), Tested::Small);
        assert_eq!(tested(&[[100, 10], [10, 100]], [100, 10]), Tested::Largest);
        assert_eq!(tested(&[[100, 1], [1, 100]], [100, 100]), Tested::Small);
    }

    #[test]
    fn a_size_may_stop_at_what_the_other_limits_leave_it_but_not_for_want_of_a_limit() {
        let cases = [fakes::case(&[99, 100])];
        let with_first_limit = |limit, attainable| {
            let mut suite = suite(&cases, [99, 100]);
            suite.sizes.as_mut().unwrap().limits[0] =
                SizeLimit { name: "N".into(), limit, attainable };
            decide(&suite, &all_pass(&cases)).tested
        };
        assert_eq!(with_first_limit(Some(100), Some(99)), Tested::Largest);
        assert_eq!(with_first_limit(Some(100), None), Tested::Small);
        assert_eq!(with_first_limit(None, None), Tested::Small);
    }

    #[test]
    fn a_case_without_an_answer_covers_nothing() {
        let unanswered = Case { answer: None, ..fakes::case(&[100, 100]) };
        let cases = [fakes::case(&[3, 4]), unanswered];
        let decision = decide(&suite(&cases, [100, 100]), &all_pass(&cases));
        assert_eq!((decision.verdict, decision.tested), (Some(Verdict::Accepted), Tested::Small));
        assert_eq!(decision.coverage.iter().map(|it| it.reached).collect_vec(), [Some(3), Some(4)]);
        assert_eq!(decision.warnings, [Warning::Unchecked { count: 1 }]);

        let decision = decide(&suite(&cases[1..], [100, 100]), &all_pass(&cases[1..]));
        assert_eq!((decision.verdict, decision.tested), (None, Tested::Fixed));
    }

    #[test]
    fn a_crash_is_a_verdict_without_any_answer() {
        let case = Case { answer: None, ..fakes::case(&[1, 1]) };
        let trials = vec![Arc::new(fakes::trial(&case, Status::RuntimeError))];
        let decision = decide(&suite(&[case], [1, 1]), &Results { trials, excused: Vec::new() });
        assert_eq!(decision.verdict, Some(Verdict::RuntimeError));
    }

    #[test]
    fn a_large_input_of_unknown_size_is_not_the_largest() {
        let cases = [Case { origin: Origin::Single(String::new()), ..fakes::case(&[100, 100]) }];
        let suite = Suite { cases: cases.to_vec(), ..Suite::default() };
        assert_eq!(decide(&suite, &all_pass(&cases)).tested, Tested::Small);
    }

    #[test]
    fn a_generated_case_counts_though_it_ran_as_a_sample() {
        let generated = fakes::case(&[100, 100]);
        let sample = Case { origin: Origin::File(String::new()), ..generated.clone() };
        let results = all_pass(std::slice::from_ref(&sample));
        assert_eq!(
            decide(&suite(std::slice::from_ref(&sample), [100, 100]), &results).tested,
            Tested::Fixed
        );
        assert_eq!(
            decide(&suite(&[sample, generated], [100, 100]), &results).tested,
            Tested::Largest
        );
    }
}
