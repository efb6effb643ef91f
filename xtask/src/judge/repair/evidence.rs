//! What is known of a failure before the search starts.

use std::ops::Range;
use std::sync::Arc;

use anyhow::Result;
use regex::regex;

use crate::judge::finding::{Cause, Finding};
use crate::judge::inputs::{Case, Facts};
use crate::judge::languages::Monitor;
use crate::judge::text::Text;
use crate::judge::verdict::Attempt;
use crate::judge::verdict::Trial;
use crate::process::Pool;

/// On so many cases the statements are counted.
const COUNTED: usize = 10;
/// The square of a larger number does not fit into 32 bits.
const LARGEST_SAFE_FACTOR: u64 = 46_340;

#[derive(Clone, Default)]
pub struct Evidence {
    pub facts: Facts,
    /// How far the smallest failing input reaches: along one side, and in all.
    pub failing_side: u64,
    pub failing_reach: u64,
    pub suspects_overflow: bool,
    /// The operators that usually repair the mistake that has been named.
    pub remedies: &'static [&'static str],
    /// The lines that the findings point at.
    pub lines: Vec<usize>,
    /// For each statement, the outer ones first. It is empty if nothing was counted.
    pub spectrum: Vec<Suspect>,
}

#[derive(Clone)]
pub struct Suspect {
    pub statement: Range<usize>,
    /// From 0, if no failing case runs it, to 1, if its count tells failing and passing cases apart.
    pub suspicion: f64,
}

impl Evidence {
    pub fn gather(
        attempt: &Attempt,
        monitor: Option<&Monitor>,
        failure: &Arc<Trial>,
        others: &[Arc<Trial>],
        findings: &[Finding],
    ) -> Result<Self> {
        let mut counted = vec![failure.clone()];
        counted.extend(others.iter().take(COUNTED - 1).cloned());
        let spectrum = match monitor {
            Some(monitor) if counted.iter().all(|trial| trial.has_ended()) => {
                spectrum(monitor, &counted, attempt.pool())?
            }
            _ => Vec::new(),
        };
        let remedies = findings.iter().find_map(|finding| match finding {
            Finding::Mistake { remedies, .. } => Some(*remedies),
            _ => None,
        });
        let facts = attempt.variations()?.map(|variations| variations.facts(attempt.pool()));
        let causes = findings.iter().filter(|finding| !finding.is_about_time());
        let evidence = Self {
            facts: facts.transpose()?.unwrap_or_default(),
            remedies: remedies.unwrap_or_default(),
            lines: causes.clone().flat_map(|finding| finding.lines()).collect(),
            spectrum,
            ..Self::default()
        };
        let mut evidence = evidence.failing(&failure.case);
        evidence.suspects_overflow |= causes
            .filter_map(|finding| finding.crash())
            .any(|crash| crash.cause == Some(Cause::Overflow));
        Ok(evidence)
    }

    /// Lines and counts do not carry over to an edited text.
    pub fn without_places(&self) -> Self {
        Self { lines: Vec::new(), spectrum: Vec::new(), ..self.clone() }
    }

    /// The same for another failing case.
    pub fn failing(self, case: &Case) -> Self {
        let Some(input) = case.input.as_str() else {
            return Self {
                failing_side: u64::MAX,
                failing_reach: u64::MAX,
                suspects_overflow: true,
                ..self
            };
        };
        let longest_line = input.lines().map(str::len).max().unwrap_or(0);
        let largest = largest_number(&case.input);
        let largest_answer = case.answer.as_ref().map_or(0, largest_number);
        Self {
            failing_side: largest.max(longest_line.max(input.lines().count()) as u64),
            failing_reach: largest.max(input.len() as u64),
            suspects_overflow: largest > LARGEST_SAFE_FACTOR || largest_answer > i32::MAX as u64,
            ..self
        }
    }
}

/// A run of digits that starts with 0, or that no type holds, is a row of a map.
fn largest_number(text: &Text) -> u64 {
    let numbers = regex!(r"\b[1-9]\d{0,18}\b").find_iter(text.as_str().unwrap_or_default());
    let is_of_a_map = |digits: &&str| {
        digits.len() > 1 && digits.bytes().all(|digit| digit <= b'1') && !digits.ends_with("000")
    };
    numbers
        .map(|found| found.as_str())
        .filter(|digits| !is_of_a_map(digits))
        .filter_map(|digits| digits.parse().ok())
        .max()
        .unwrap_or(0)
}

fn spectrum(monitor: &Monitor, trials: &[Arc<Trial>], pool: &Pool) -> Result<Vec<Suspect>> {
    let Some(counts) = monitor.count(trials.iter().map(|trial| &trial.case.input), pool)? else {
        return Ok(Vec::new());
    };
    let mut spectrum = Vec::new();
    for (at, statement) in monitor.statements().into_iter().enumerate() {
        let runs = trials.iter().zip(&counts).map(|(trial, counts)| StatementCount {
            count: counts[at],
            has_failed: !trial.passed(),
        });
        spectrum.push(Suspect {
            statement: statement.range(),
            suspicion: suspicion(&Vec::from_iter(runs)),
        });
    }
    Ok(spectrum)
}

/// How often one statement has run on one case.
struct StatementCount {
    count: u64,
    has_failed: bool,
}

/// Half of it is for being run at all, and half for being run more often than some count, such as a
/// second turn of a loop.
fn suspicion(runs: &[StatementCount]) -> f64 {
    let beyond_any_count =
        runs.iter().map(|run| ochiai(runs, run.count)).fold(ochiai(runs, 0), f64::max);
    (ochiai(runs, 0) + beyond_any_count) / 2.0
}

/// Ochiai's formula: 1 if all the failing cases run it more than `count` times, and no other does.
fn ochiai(runs: &[StatementCount], count: u64) -> f64 {
    let failures = runs.iter().filter(|run| run.has_failed).count();
    let beyond = Vec::from_iter(runs.iter().filter(|run| run.count > count));
    let failures_beyond = beyond.iter().filter(|run| run.has_failed).count();
    failures_beyond as f64 / ((failures * beyond.len()).max(1) as f64).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_statement_that_only_failing_cases_run_twice_is_more_suspicious() {
        let of = |failing: u64, passing: u64| {
            suspicion(&[
                StatementCount { count: failing, has_failed: true },
                StatementCount { count: passing, has_failed: false },
            ])
        };
        assert_eq!((of(0, 5), of(1, 0)), (0.0, 1.0));
        assert!(of(1, 0) > of(2, 1) && of(2, 1) > of(1, 1));
    }
}
