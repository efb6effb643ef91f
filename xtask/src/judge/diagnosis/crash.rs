//! Where a program crashes and why: from its runtime, from the sanitizers, and from the compiler.

use std::ops::ControlFlow;
use std::time::Duration;

use anyhow::Result;
use gridcore::study::Cells;
use regex::{Captures, Regex};

use crate::judge::build::Program;
use crate::judge::court::Court;
use crate::judge::finding::{Cause, Crash, Finding};
use crate::judge::language::Traceback;
use crate::judge::messages::Stage;
use crate::judge::source::Source;
use crate::judge::trial::{Trial, Verdict};
use crate::process::{End, Fault, Limits};

/// The sanitizers take several times the time and the memory.
const SANITIZED_TIME: Duration = Duration::from_secs(5);
/// For all runs together. An endless recursion takes a second on even the smallest input.
const SANITIZED_TIME_IN_ALL: Duration = Duration::from_secs(8);
const SANITIZED_MEMORY: u64 = 4;
const MAX_WARNINGS: usize = 3;

pub fn of_failure(
    court: &Court,
    source: Option<&Source>,
    failure: &Trial,
    others: &[&Cells],
) -> Result<Vec<Finding>> {
    let traceback = court.program.language.traceback.as_ref();
    let traceback = traceback.filter(|_| failure.verdict == Verdict::RuntimeError);
    let crash = traceback.and_then(|it| read(it, &court.program, source, &failure.stderr));
    let mut findings = Vec::from_iter(crash.map(Finding::Crash));
    if let Some(source) = source {
        let crashed = (failure.verdict == Verdict::RuntimeError).then_some(&failure.cells);
        findings.extend(sanitize(court, source, &[&[&failure.cells], others].concat(), crashed)?);
    }
    let is_explained = findings.iter().any(|finding| matches!(finding, Finding::Crash(_)));
    if failure.end == End::Crashed(Fault::StackOverflow) && !is_explained {
        let message = failure.end.to_string();
        findings.push(Finding::Crash(Crash { line: None, cause: Some(Cause::TooDeep), message }));
    }
    Ok(findings)
}

/// The first fault that the sanitizers see on these inputs, of which one may have `crashed` without.
pub fn sanitize(
    court: &Court,
    source: &Source,
    inputs: &[&Cells],
    crashed: Option<&Cells>,
) -> Result<Option<Finding>> {
    let Some(sanitizer) = &court.program.language.sanitizer else {
        return Ok(None);
    };
    let bar = Stage::Sanitizing.bar(inputs.len(), court.options.locale);
    let Some(program) = court.builder().program(sanitizer.steps, source)? else {
        return Ok(Some(Finding::NoSanitizers));
    };
    let memory_bytes = program.limits.memory_bytes * SANITIZED_MEMORY;
    let limits = Limits { time: SANITIZED_TIME, memory_bytes, ..program.limits };
    let (problem, mut found, mut spent) = (court.options.problem, None, Duration::ZERO);
    court.pool.each(
        inputs,
        |runner, &cells| Ok((cells, runner.feed(&program.command, &problem.text(cells), limits)?)),
        |(cells, outcome)| {
            bar.inc(1);
            let crash = read(&sanitizer.traceback, &program, Some(source), &outcome.stderr);
            // Without a line of the user's, the fault may be the sanitizer's own.
            found = match crash.filter(|crash| crash.line.is_some() && !outcome.succeeded()) {
                Some(crash) if crashed == Some(cells) => Some(Finding::Crash(crash)),
                // Sanitized frames are larger, so this says nothing of the real program.
                Some(Crash { cause: Some(Cause::TooDeep), .. }) | None => None,
                Some(crash) => Some(Finding::UndefinedBehaviour(crash)),
            };
            spent += outcome.usage.cpu_time;
            // A program that hangs on one input would use up the time on all the others too.
            if found.is_some() || outcome.end == End::OutOfTime || spent > SANITIZED_TIME_IN_ALL {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        },
    )?;
    Ok(found)
}

pub fn compiler_warnings(program: &Program) -> Vec<Finding> {
    let Some(pattern) = program.language.telling_warning.and_then(|it| about_source(it, program))
    else {
        return Vec::new();
    };
    let warning = |found: Captures| {
        Some(Finding::CompilerWarning { line: found[1].parse().ok()?, text: found[2].to_owned() })
    };
    let mut warnings: Vec<Finding> =
        pattern.captures_iter(&program.remarks).filter_map(warning).collect();
    warnings.dedup();
    warnings.truncate(MAX_WARNINGS);
    warnings
}

fn read(
    traceback: &Traceback,
    program: &Program,
    source: Option<&Source>,
    stderr: &str,
) -> Option<Crash> {
    let innermost = |pattern: &Regex, is_wanted: &dyn Fn(&str) -> bool| {
        let groups =
            pattern.captures_iter(stderr).filter_map(|all| all.iter().skip(1).flatten().next());
        let mut wanted = groups.map(|group| group.as_str()).filter(|text| is_wanted(text));
        if traceback.is_innermost_last { wanted.last() } else { wanted.next() }
    };
    let message = innermost(&valid(traceback.message), &|_| true)?;
    // Kotlin numbers the lines of inlined library code on from the end of the source.
    let is_in_source = |line: &str| line.parse().ok().and_then(|line| source?.line(line)).is_some();
    let line = about_source(traceback.frame, program).and_then(|it| innermost(&it, &is_in_source));
    let cause = traceback.causes.iter().find(|(sign, _)| message.contains(sign));
    Some(Crash {
        line: line.and_then(|line| line.parse().ok()),
        cause: cause.map(|&(_, cause)| cause),
        // An address differs from run to run, and tells a learner nothing.
        message: valid("0x[0-9a-f]{6,}").replace_all(message, "0x...").into_owned(),
    })
}

fn about_source(pattern: &str, program: &Program) -> Option<Regex> {
    Some(valid(&pattern.replace("FILE", &regex::escape(&program.home.as_ref()?.file))))
}

fn valid(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}
