//! Runs cases on a build with the sanitizers.

use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;

use super::attempt::Attempt;
use super::suite::Results;
use crate::console;
use crate::judge::finding::Crash;
use crate::judge::inputs::Case;
use crate::judge::languages::Program;
use crate::judge::text::Tidy;
use crate::messages::say;
use crate::process::{End, Limits, Runner};

/// The sanitizers take several times the time and the memory.
pub const TIME: Duration = Duration::from_secs(3);
const MEMORY_FACTOR: u64 = 4;
const LARGE_CASES: usize = 4;

/// A sanitized run that did not end well.
pub struct Stopped {
    pub case: Case,
    /// There is none if it gave no line of the source.
    pub crash: Option<Crash>,
}

/// A few of the large cases that a program has passed, from the first to the last.
pub fn some_large(results: &Results) -> Vec<Case> {
    let large =
        results.passed().map(|trial| &trial.case).filter(|case| !case.is_small()).collect_vec();
    let step = large.len().div_ceil(LARGE_CASES).max(1);
    large.into_iter().rev().step_by(step).rev().cloned().collect()
}

/// The first of these cases on which the sanitized `program` is stopped.
pub fn first_stop(attempt: &Attempt, program: &Program, cases: &[Case]) -> Result<Option<Stopped>> {
    let traceback = attempt.language().sanitizer.as_ref().expect("it was built with them");
    let bar = console::progress_bar(cases.len(), say!("stage-sanitizing"));
    let memory_bytes = (program.builder.limits.memory_bytes * MEMORY_FACTOR).max(1 << 30);
    let limits = Limits { time: TIME, memory_bytes, ..program.builder.limits };
    let run = |runner: &mut Runner, case: &Case| {
        let outcome = case.input.feed_to(&program.command, limits, Tidy::LineEnds, runner)?;
        if outcome.succeeded() {
            return Ok(None);
        }
        let crash = program.crash_in(&outcome.stderr, traceback, attempt.source);
        let crash = crash.filter(|crash| crash.line.is_some());
        // `void main` leaves any status, and is no business of the sanitizers.
        let is_only_a_status = matches!(outcome.end, End::Exited(_))
            && outcome.stderr.is_empty()
            && !outcome.stdout.is_empty();
        Ok(if is_only_a_status { None } else { Some(Stopped { case: case.clone(), crash }) })
    };
    let mut stops = attempt.pool().map_while(cases, run, |stopped| {
        bar.inc(1);
        stopped.is_none()
    })?;
    Ok(stops.pop().flatten())
}
