//! What is known of a failure before the search starts.

use std::ops::Range;
use std::sync::Arc;

use anyhow::Result;

use crate::judge::diagnosis::monitor::Monitor;
use crate::judge::problem::{Case, tiniest};
use crate::judge::session::Session;
use crate::judge::verdict::{Tester, Trial};

/// The small cases that the program is run on, to find more that it fails and some that it passes.
const SCOUTED: usize = 24;
/// On so many of them its statements are counted.
const COUNTED: usize = 10;

/// The failure, and the program's trials on the smallest of some small cases.
pub fn scout(tester: &mut Tester, failure: &Arc<Trial>) -> Result<Vec<Arc<Trial>>> {
    let mut cases = tiniest(tester.small_cases(SCOUTED));
    cases.retain(|case| case.input != failure.case.input);
    let (time, mut unfinished) = (tester.pace().patience.min(tester.limits().time), 0);
    let trials = tester.try_each(cases, time, |it| {
        unfinished += usize::from(!it.has_ended());
        unfinished < 2
    })?;
    // Beside a wrong answer, a case that takes a slow program too long says nothing.
    let telling = trials.into_iter().filter(|it| {
        it.has_ended() || !failure.is_wrong() || it.case.input.len() < failure.case.input.len()
    });
    Ok([failure.clone()].into_iter().chain(telling).collect())
}

#[derive(Clone, Default)]
pub struct Clues {
    pub modulus: Option<usize>,
    /// The longest side of any grid.
    pub largest_side: Option<usize>,
    /// The smallest input that is known to fail.
    pub failing_input: Arc<str>,
    /// The lines that the findings point at.
    pub lines: Vec<usize>,
    /// For each statement, the outer ones first. It is empty if nothing was counted.
    pub coverage: Vec<Coverage>,
}

#[derive(Clone)]
pub struct Coverage {
    pub statement: Range<usize>,
    /// By Ochiai's formula: 0 if no failing case runs it, and 1 if all of those do and no other.
    pub suspicion: f64,
}

impl Clues {
    pub fn gather(
        session: &Session,
        monitor: Option<&Monitor>,
        trials: &[Arc<Trial>],
        lines: Vec<usize>,
    ) -> Result<Self> {
        let study = session.grid.as_ref().map(|grid| grid.study);
        let failing = trials.iter().filter(|it| !it.passed()).map(|it| &it.case.input);
        let counted = &trials[..trials.len().min(COUNTED)];
        let monitor = monitor.filter(|_| counted.iter().all(|it| it.has_ended()));
        Ok(Self {
            modulus: study.and_then(|it| it.modulus()),
            largest_side: study.map(|it| *it.sides().end()),
            failing_input: failing.min_by_key(|it| it.len()).cloned().unwrap_or_default(),
            lines,
            coverage: monitor.map_or(Ok(Vec::new()), |it| coverage(it, counted, session))?,
        })
    }

    /// Lines and counts do not carry over, as they are of another text.
    pub fn after_an_edit(&self, failing: &Case) -> Self {
        let failing_input = failing.input.clone();
        Self { failing_input, lines: Vec::new(), coverage: Vec::new(), ..*self }
    }
}

fn coverage(monitor: &Monitor, trials: &[Arc<Trial>], session: &Session) -> Result<Vec<Coverage>> {
    let cases = Vec::from_iter(trials.iter().map(|it| it.case.clone()));
    let Some(counts) = monitor.count(&cases, &session.pool)? else { return Ok(Vec::new()) };
    let failures = trials.iter().filter(|it| !it.passed()).count();
    let covered = monitor.statements().into_iter().enumerate().map(|(at, statement)| {
        let runs = trials.iter().zip(&counts).filter(|(_, counts)| counts[at] > 0);
        let failing = runs.clone().filter(|(trial, _)| !trial.passed()).count();
        let suspicion = failing as f64 / ((failures * runs.count()).max(1) as f64).sqrt();
        Coverage { statement: statement.range(), suspicion }
    });
    Ok(covered.collect())
}
