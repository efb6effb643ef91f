//! Where a program crashes and why: from its runtime, from the sanitizers, and from the compiler.

use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;
use regex::{Captures, Regex, regex};

use crate::console;
use crate::judge::finding::{Cause, Crash, Finding};
use crate::judge::languages::{Program, Traceback};
use crate::judge::problem::Case;
use crate::judge::source::Source;
use crate::judge::verdict::{Trial, Verdict};
use crate::messages::say;
use crate::process::{End, Fault, Limits, Pool, Runner};

/// The sanitizers take several times the time and the memory.
const SANITIZED_TIME: Duration = Duration::from_secs(5);
/// For all runs together. An endless recursion takes a second on even the smallest input.
const SANITIZED_TIME_IN_ALL: Duration = Duration::from_secs(8);
const SANITIZED_MEMORY: u64 = 4;
const MAX_WARNINGS: usize = 3;

/// A crash in a thread of the program's own may leave it to end well, with a wrong answer.
pub fn of_runtime(program: &Program, source: Option<&Source>, failure: &Trial) -> Option<Crash> {
    let traceback = program.builder.language.traceback.as_ref();
    let crash = traceback.and_then(|it| read(it, program, source, &failure.stderr));
    let is_in_a_thread = failure.stderr.contains("Exception in thread");
    crash.filter(|_| failure.verdict == Verdict::RuntimeError || is_in_a_thread).or_else(|| {
        let overflow =
            Crash { line: None, cause: Some(Cause::TooDeep), message: failure.end.to_string() };
        (failure.end == End::Crashed(Fault::StackOverflow)).then_some(overflow)
    })
}

/// The first fault that the sanitizers see on these cases. If the program has ended on the first of
/// them without, `first` is how.
pub fn sanitize(
    program: &Program,
    source: &Source,
    cases: &[Case],
    first: Option<&Trial>,
    pool: &Pool,
) -> Result<Option<Finding>> {
    let traceback = program.builder.language.sanitizer.as_ref().expect("it was built with them");
    let bar = console::progress_bar(cases.len(), say!("stage-sanitizing"));
    let memory_bytes = program.builder.limits.memory_bytes * SANITIZED_MEMORY;
    let limits = Limits { time: SANITIZED_TIME, memory_bytes, ..program.builder.limits };
    let run = |runner: &mut Runner, case: &Case| {
        let outcome = runner.feed(&program.command, &case.input, limits)?;
        let real = first.filter(|it| it.case.input == case.input);
        let found = match outcome.succeeded() {
            true => None,
            false => meaning(read(traceback, program, Some(source), &outcome.stderr), real),
        };
        Ok((found, outcome.end, outcome.usage.cpu_time))
    };
    let mut spent = Duration::ZERO;
    let mut runs = pool.map_while(cases, run, |(found, end, time)| {
        bar.inc(1);
        spent += *time;
        // A program that hangs on one input would use up the time on all the others too.
        found.is_none() && *end != End::OutOfTime && spent < SANITIZED_TIME_IN_ALL
    })?;
    Ok(runs.pop().and_then(|(found, ..)| found))
}

/// What a sanitized run that failed says of the real program, which may have run that case too.
fn meaning(crash: Option<Crash>, real: Option<&Trial>) -> Option<Finding> {
    let is_quick = |it: &Trial| it.case.is_small() && it.usage.cpu_time < SANITIZED_TIME / 200;
    match crash.filter(|it| it.line.is_some()) {
        // A sanitizer that hangs or dies by itself has checked nothing.
        None => real.filter(|it| is_quick(it))?.output().map(|_| Finding::NoSanitizers),
        Some(crash) if real.is_some_and(|it| it.verdict == Verdict::RuntimeError) => {
            Some(Finding::Crash(crash))
        }
        // Sanitized frames are larger, so this says nothing of the real program.
        Some(Crash { cause: Some(Cause::TooDeep), .. }) => None,
        Some(crash) => Some(Finding::UndefinedBehaviour(crash)),
    }
}

pub fn compiler_warnings(program: &Program, source: &Source) -> Vec<Finding> {
    let Some(pattern) = program.builder.language.telling_warning else {
        return Vec::new();
    };
    let pattern = valid(&pattern.replace("FILE", &regex::escape(&source.name())));
    let warning = |found: Captures| {
        Some(Finding::CompilerWarning { line: found[1].parse().ok()?, text: found[2].to_owned() })
    };
    pattern.captures_iter(&program.remarks).filter_map(warning).dedup().take(MAX_WARNINGS).collect()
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
    let frame =
        program.home.as_ref().map(|it| traceback.frame.replace("FILE", &regex::escape(&it.file)));
    let line = frame.and_then(|frame| innermost(&valid(&frame), &is_in_source));
    let cause = traceback.causes.iter().find(|(sign, _)| message.contains(sign));
    Some(Crash {
        line: line.and_then(|line| line.parse().ok()),
        cause: cause.map(|&(_, cause)| cause),
        // An address differs from run to run, and tells a learner nothing.
        message: regex!("0x[0-9a-f]{6,}").replace_all(message, "0x...").into_owned(),
    })
}

fn valid(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}
