//! Builds the copy that records, and runs it once.

use std::collections::BTreeSet;
use std::time::Duration;

use anyhow::Result;
use regex::regex;
use serde::Serialize;

use super::events::{LIMITS, RecordEvent};
use super::marks::{Mark, MarkKind};
use super::model::{NamedVariable, Replay};
use super::outline::Outline;
use super::timeline::Timeline;
use super::touched::touched_parts;
use crate::files;
use crate::judge::languages::{Program, Purpose};
use crate::judge::syntax::Tree;
use crate::judge::text::{Text, Tidy};
use crate::judge::verdict::{Attempt, Trial};
use crate::process::{End, Limits, Outcome, Runner};

/// A longer input cannot be followed by eye.
const MOST_INPUT_BYTES: usize = 4096;
const MOST_OUTPUT_BYTES: usize = 64 << 10;
const TIME: Duration = Duration::from_secs(8);
const LEAST_MEMORY_BYTES: u64 = 1 << 30;

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum NoReplay {
    /// It is a command, or in a language that we cannot parse.
    NoRecorder,
    TooLarge,
    NotBuilt,
    TooLong,
    /// The recorded run did something else than the plain one.
    Differs,
}

/// `plain` is a run of the usual build.
pub fn record(
    attempt: &Attempt,
    plain: &Trial,
    runner: &mut Runner,
) -> Result<Result<Replay, NoReplay>> {
    let (Some(source), Some(idioms)) = (attempt.source, attempt.language().idioms) else {
        return Ok(Err(NoReplay::NoRecorder));
    };
    if !plain.has_ended() || plain.end == End::TooMuchOutput {
        return Ok(Err(NoReplay::TooLong));
    }
    let is_small =
        plain.case.input.len() <= MOST_INPUT_BYTES && plain.actual.len() <= MOST_OUTPUT_BYTES;
    let Some(input) = plain.case.input.as_str().filter(|_| is_small) else {
        return Ok(Err(NoReplay::TooLarge));
    };
    let tree = Tree::parse(&idioms.grammar, &source.text);
    let outline = Outline::of(&tree, idioms);
    let copy = source.with_text(outline.instrumented());
    let built = attempt.program.builder.build(&copy, Purpose::Recording, runner)?;
    let Ok(program) = built else { return Ok(Err(NoReplay::NotBuilt)) };

    let (outcome, record) = run(&program, input, runner)?;
    if outcome.end.is_at_a_limit() {
        return Ok(Err(NoReplay::TooLong));
    }
    if !is_like(&outcome, plain, attempt)? {
        return Ok(Err(NoReplay::Differs));
    }
    let has_crashed = plain.end != End::Exited(0);
    Ok(replay_of(&outline, &record, &outcome.stdout, has_crashed).ok_or(NoReplay::Differs))
}

fn run(program: &Program, input: &str, runner: &mut Runner) -> Result<(Outcome, String)> {
    let path = runner.scratch("record");
    files::replace(&path, "")?;
    let command = program.command.clone().env("GRIDJUDGE_RECORD", path.display());
    let command = command.env("GRIDJUDGE_LIMITS", serde_json::to_string(&LIMITS)?);
    let limits = program.builder.process_limits();
    let limits =
        Limits { time: TIME, memory_bytes: limits.memory_bytes.max(LEAST_MEMORY_BYTES), ..limits };
    let outcome = runner.feed(&command, input, limits)?;
    Ok((outcome, String::from_utf8_lossy(&files::read(&path)?).into_owned()))
}

/// A crash loses what the plain run had not flushed, so there the recorded one may have printed more.
fn is_like(recorded: &Outcome, plain: &Trial, attempt: &Attempt) -> Result<bool> {
    let output = Text::tidied(&recorded.stdout[..], Tidy::TrailingSpace)?;
    let cause = |stderr: &str| {
        let traceback = attempt.language().traceback.as_ref()?;
        attempt.program.crash_in(stderr, traceback, None)?.cause
    };
    let is_same_output = match plain.end {
        End::Exited(_) => output == plain.actual,
        _ => output.whole()?.starts_with(plain.actual.whole()?.trim_end()),
    };
    Ok(is_same_output
        && recorded.end == plain.end
        && cause(&recorded.stderr) == cause(&plain.stderr))
}

/// Gives none if the record is not whole.
fn replay_of(outline: &Outline, record: &str, output: &[u8], has_crashed: bool) -> Option<Replay> {
    let mut timeline = Timeline::new(outline, output);
    for line in record.lines() {
        let event = serde_json::from_str(line).ok()?;
        let is_the_end = matches!(event, RecordEvent::End { .. });
        timeline.take(event)?;
        if is_the_end {
            return Some(finished(timeline, outline, has_crashed)).filter(|it| it.steps.len() > 1);
        }
    }
    None
}

fn finished(timeline: Timeline, outline: &Outline, has_crashed: bool) -> Replay {
    let Timeline { steps, state, reached_marks, .. } = timeline;
    let (mut idle_lines, mut run_lines) = (BTreeSet::new(), BTreeSet::new());
    for (index, mark) in
        outline.marks.iter().enumerate().filter(|(_, it)| it.kind != MarkKind::Leave)
    {
        let lines = if reached_marks.contains(&index) { &mut run_lines } else { &mut idle_lines };
        lines.extend(mark.lines.clone());
    }
    let mut variables =
        Vec::from_iter(outline.variables.all.iter().map(|variable| NamedVariable {
            name: variable.name.to_owned(),
            line: variable.node.line(),
            assigned_on: Vec::new(),
        }));
    for path in outline.marks.iter().flat_map(|mark| &mark.paths).filter(|path| path.is_written) {
        variables[path.variable].assigned_on.push(path.node.line());
    }
    let idle_lines = idle_lines.difference(&run_lines).copied().collect();
    let picks = |mark: &&Mark| regex!(r"\b(?:max|min)(?:_element)?\(").is_match(mark.node.head());
    let picking_lines = outline.marks.iter().filter(picks).map(|mark| mark.node.line()).collect();
    let (touched, calls) = (touched_parts(&steps), state.calls.all);
    Replay { touched, steps, calls, variables, idle_lines, has_crashed, picking_lines }
}
