//! What is known of a failure before the search starts.

use std::collections::BTreeSet;

use anyhow::Result;
use regex::regex;

use crate::judge::finding::{Cause, Finding};
use crate::judge::inputs::{Case, Facts};

use crate::judge::text::Text;
use crate::judge::verdict::{Attempt, Trial};

/// The square of a larger number does not fit into 32 bits.
const LARGEST_SAFE_FACTOR: u64 = 46_340;

/// A smaller divisor is for digits or for turns, and is not the statement's modulus.
pub const MIN_MODULUS: u64 = 1000;

#[derive(Clone, Default)]
pub struct Evidence {
    pub facts: Facts,
    /// How far the smallest failing input reaches: along one side, and in all.
    pub failing_side: u64,
    pub failing_reach: u64,
    pub suspects_overflow: bool,
    /// By how much the output is too large, if that could be the statement's modulus.
    pub excess: Option<u64>,
    /// Some letters of the output, and those that the answer has in their place.
    pub misprint: Option<[String; 2]>,
    /// The operators that usually repair the mistake that has been named.
    pub remedies: &'static [&'static str],
    /// The lines that the findings point at.
    pub lines: Vec<usize>,
    pub run: FailingRun,
}

/// What the replay shows of the lines. It is empty without one.
#[derive(Clone, Default)]
pub struct FailingRun {
    /// Those that the wrong value depends on.
    pub slice: BTreeSet<usize>,
    pub idle_lines: Vec<usize>,
}

impl Evidence {
    pub fn gather(
        attempt: &Attempt,
        failure: &Trial,
        run: FailingRun,
        findings: &[Finding],
    ) -> Result<Self> {
        let remedies = findings.iter().find_map(|finding| match finding {
            Finding::Mistake { remedies, .. } => Some(*remedies),
            _ => None,
        });
        let facts = attempt.variations()?.map(|variations| variations.facts(attempt.pool()));
        let causes = findings.iter().filter(|finding| !finding.is_about_time());
        let evidence = Self {
            facts: facts.transpose()?.unwrap_or_default(),
            remedies: remedies.unwrap_or_default(),
            excess: excess_of(failure),
            misprint: failure
                .actual
                .as_str()
                .zip(failure.case.short_answer())
                .and_then(misprint_in),
            lines: causes.clone().flat_map(|finding| finding.lines()).collect(),
            run,
            ..Self::default()
        };
        let mut evidence = evidence.failing(&failure.case);
        evidence.suspects_overflow |= causes
            .filter_map(|finding| finding.crash())
            .any(|crash| crash.cause == Some(Cause::Overflow));
        Ok(evidence)
    }

    /// Lines do not carry over to an edited text.
    pub fn without_places(&self) -> Self {
        Self { lines: Vec::new(), run: FailingRun::default(), ..self.clone() }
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

/// A smallest counterexample is the first on which a missing remainder shows, so it is off by the modulus.
fn excess_of(failure: &Trial) -> Option<u64> {
    let words = failure
        .case
        .short_answer()?
        .split_whitespace()
        .zip(failure.actual.as_str()?.split_whitespace());
    let (answer, output) = words.into_iter().find(|(answer, output)| answer != output)?;
    let answer: u64 = answer.parse().ok()?;
    let excess = output.parse::<u64>().ok()?.checked_sub(answer)?;
    (excess > answer && excess >= MIN_MODULUS).then_some(excess)
}

/// The first words between numbers that differ.
fn misprint_in((output, answer): (&str, &str)) -> Option<[String; 2]> {
    let between_numbers = |text| regex!(r"-?\d+|\n").split(text);
    let (printed, wanted) =
        between_numbers(output).zip(between_numbers(answer)).find(|(one, other)| one != other)?;
    (!printed.is_empty() && !wanted.contains(['\\', '"', '\'']))
        .then(|| [printed, wanted].map(str::to_owned))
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

#[cfg(test)]
mod tests {
    use super::misprint_in;

    #[test]
    fn a_misprint_is_in_the_words_and_not_in_the_numbers() {
        assert_eq!(
            misprint_in(("w(1, 2 = 7\n", "w(1, 2) = 8\n")),
            Some([" = ".into(), ") = ".into()])
        );
        assert_eq!(misprint_in(("Case 1: 7\n", "Case 1: -8\n")), None);
    }
}
