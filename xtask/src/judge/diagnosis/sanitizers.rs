//! What the sanitizers and the compiler have against a C or C++ program.

use anyhow::Result;
use itertools::Itertools;
use regex::Regex;

use crate::judge::finding::{Cause, Finding};
use crate::judge::inputs::{Case, tiniest};
use crate::judge::languages::{Program, Purpose};
use crate::judge::verdict::sanitized::{Stopped, TIME, first_stop};
use crate::judge::verdict::{Attempt, Status, Trial};
use crate::process::Limits;

const SMALL_CASES: usize = 48;
const MAX_WARNINGS: usize = 3;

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
    if real.is_some_and(|trial| trial.status == Status::RuntimeError) {
        return Ok(Some(Finding::Crash(crash)));
    }
    // Sanitized frames are larger, so a full stack says nothing of the real program.
    if crash.cause == Some(Cause::TooDeep) || !attempt.inputs().is_sound(&case, attempt.pool())? {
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
