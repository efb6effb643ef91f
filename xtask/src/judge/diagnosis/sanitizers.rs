//! What the sanitizers and the compiler have against a C or C++ program.

use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;
use regex::Regex;

use crate::console;
use crate::judge::attempt::Attempt;
use crate::judge::finding::{Cause, Crash, Finding};
use crate::judge::languages::{Program, Purpose};
use crate::judge::problem::{Case, tiniest};
use crate::judge::text::Tidy;
use crate::judge::verdict::{Record, Trial, Verdict};
use crate::messages::say;
use crate::process::{End, Limits, Runner};

/// The sanitizers take several times the time and the memory.
const TIME: Duration = Duration::from_secs(3);
const MEMORY_FACTOR: u64 = 4;
const SMALL_CASES: usize = 48;
const LARGE_CASES: usize = 4;
const MAX_WARNINGS: usize = 3;

/// A sanitized run that did not end well.
pub struct Stopped {
    pub case: Case,
    /// There is none if it gave no line of the source.
    pub crash: Option<Crash>,
}

/// A few of the large cases that a program has passed, from the first to the last.
pub fn some_large(record: &Record) -> Vec<Case> {
    let large =
        record.passed().map(|trial| &trial.case).filter(|case| !case.is_small()).collect_vec();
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
        let crash = traceback.read(&outcome.stderr, program, attempt.source);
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

/// The first fault that the sanitizers see: on the case of `first`, on small ones, or on `large`.
pub fn examine(
    attempt: &Attempt,
    program: &Program,
    first: Option<&Trial>,
    large: Vec<Case>,
) -> Result<Option<Finding>> {
    let mut cases = Vec::from_iter(first.map(|trial| trial.case.clone()));
    cases.extend(tiniest(attempt.tester.small_cases(SMALL_CASES)?));
    cases.extend(large);
    let Some(Stopped { case, crash }) = first_stop(attempt, program, &cases)? else {
        return Ok(None);
    };
    let real = first.filter(|trial| trial.case.input == case.input);
    let Some(crash) = crash else {
        return if_broken(attempt);
    };
    if real.is_some_and(|trial| trial.verdict == Verdict::RuntimeError) {
        return Ok(Some(Finding::Crash(crash)));
    }
    // Sanitized frames are larger, so a full stack says nothing of the real program.
    if crash.cause == Some(Cause::TooDeep) || !attempt.problem().is_sound(&case, attempt.pool())? {
        return Ok(None);
    }
    Ok(Some(Finding::UndefinedBehaviour(crash)))
}

/// A sanitized copy may fail to build or to end by the source's own doing, so a trivial program
/// decides whether the sanitizers are to blame.
pub fn if_broken(attempt: &Attempt) -> Result<Option<Finding>> {
    let builder = &attempt.program.builder;
    let trivial = builder.language.trivial_source();
    let works = attempt.pool().alone(|runner| {
        runner.off_the_clock(|runner| {
            let Ok(program) = builder.build(&trivial, Purpose::Sanitizing, runner)? else {
                return Ok(false);
            };
            let limits = Limits { time: TIME, ..Limits::TOOL };
            Ok(runner.run(&program.command, None, limits)?.succeeded())
        })
    })?;
    Ok(if works { None } else { Some(Finding::NoSanitizers) })
}

pub fn compiler_warnings(attempt: &Attempt) -> Vec<Finding> {
    let (Some(pattern), Some(source)) = (attempt.language().telling_warning, attempt.source) else {
        return Vec::new();
    };
    let pattern = pattern.replace("FILE", &regex::escape(&source.name()));
    let pattern = Regex::new(&pattern).expect("the pattern is valid");
    let mut warnings = Vec::new();
    for found in pattern.captures_iter(&attempt.program.remarks) {
        if let Ok(line) = found[1].parse() {
            warnings.push(Finding::CompilerWarning { line, text: found[2].to_owned() });
        }
    }
    warnings.into_iter().dedup().take(MAX_WARNINGS).collect()
}
