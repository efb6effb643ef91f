//! Likely causes that show from outside, whatever the problem. Each is tested before it is given.

use std::collections::HashSet;
use std::fs;
use std::ops::ControlFlow;
use std::sync::Arc;

use anyhow::Result;
use regex::Regex;

use super::build::{Builder, Built};
use super::court::Court;
use super::finding::{Axis, Hint};
use super::inputs::Phase;
use super::language::Language;
use super::source::Source;
use super::trial::{Trial, Verdict};
use crate::files;
use crate::process::End;

const INPUT_FILE: &str = "input.txt";
/// Up to this many rows or columns, a failure is not put down to the size.
const ORDINARY_SIDE: usize = 5;
/// The small cases on which a hint about the output must hold.
const PROBES: usize = 12;

/// For a source that does not compile.
pub fn of_compile_error(builder: Builder, source: &Source, message: &str) -> Result<Option<Hint>> {
    let is_odd = |c: char| !c.is_ascii() && c.is_whitespace() || c == '\u{200B}';
    let Some(index) = source.text.lines().position(|line| line.contains(is_odd)) else {
        return Ok(left_behind(builder.language, source, message));
    };
    // One in a comment does no harm, so the first that the compiler speaks of is the one to name.
    let is_named = |&(index, line): &(usize, &str)| {
        let places = [format!("{}:{}:", source.name(), index + 1), format!("line {}\n", index + 1)];
        line.contains(is_odd) && places.iter().any(|place| message.contains(place))
    };
    let index = source.text.lines().enumerate().find(is_named).map_or(index, |(index, _)| index);
    let plain = source.text.replace('\u{200B}', "").replace(is_odd, " ");
    Ok(match builder.build(&source.with_text(plain))? {
        Built::Program(_) => Some(Hint::OddSpace { line: index + 1 }),
        Built::CompileError(_) => left_behind(builder.language, source, message),
    })
}

/// A file beside the source that has the name of what `message` misses.
pub fn left_behind(language: &Language, source: &Source, message: &str) -> Option<Hint> {
    let folder = std::path::absolute(&source.path).ok()?.parent()?.to_owned();
    let own_kind = source.path.extension().unwrap_or_default().to_string_lossy();
    let pattern = Regex::new(language.missing_part).expect("the pattern is valid");
    let missing = pattern.captures_iter(message).map(|found| found[1].to_owned());
    let mut names = missing.flat_map(|name| [format!("{name}.{own_kind}"), name]);
    names.find(|name| *name != source.name() && folder.join(name).is_file()).map(Hint::LeftBehind)
}

/// Runs the failing input again, to see whether the program always does the same.
pub fn varies(court: &Court, failure: &Trial) -> Result<Option<Hint>> {
    let (problem, program, time) = (court.options.problem, &court.program, court.patience(failure));
    let (mut differs, mut sometimes_right) = (false, false);
    court.pool.each(
        0..court.pace().reruns,
        |runner, _| Trial::run(problem, program, failure.cells.clone(), time, runner),
        |again| {
            differs |= again.verdict != Verdict::TimeLimit && !again.behaves_like(failure);
            sometimes_right |= again.passed();
            ControlFlow::Continue(())
        },
    )?;
    Ok(differs.then_some(Hint::Varies { sometimes_right }))
}

/// For a program that always does the same on one input.
pub fn of_failure(court: &mut Court, failure: &Trial) -> Result<Option<Hint>> {
    if !failure.is_wrong() {
        let is_asleep =
            failure.end == End::OutOfTime && failure.usage.asleep > failure.usage.cpu_time;
        return Ok(is_asleep.then_some(Hint::Asleep));
    }
    if failure.end == End::TooMuchOutput {
        return Ok(Some(Hint::Floods));
    }
    if reads_input_file(court, failure)? {
        return Ok(Some(Hint::ReadsFile(INPUT_FILE)));
    }
    if failure.output().is_some() {
        court.probe(PROBES, failure)?;
        if let Some(hint) = output_form(court).or(never_changes(court)) {
            return Ok(Some(hint));
        }
    }
    size_threshold(court, failure)
}

/// Whether it behaves otherwise with that file in its folder, and as before without.
fn reads_input_file(court: &Court, failure: &Trial) -> Result<bool> {
    let Some(home) = &court.program.home else {
        return Ok(false);
    };
    if !files::read_text(&home.folder().join(&home.file))?.contains(INPUT_FILE) {
        return Ok(false);
    }
    let (path, time) = (home.folder().join(INPUT_FILE), court.patience(failure));
    files::write(&path, court.options.problem.text(&failure.cells))?;
    let with_file = court.try_alone(&failure.cells, time)?;
    fs::remove_file(path)?;
    Ok(with_file.verdict != Verdict::TimeLimit
        && !with_file.behaves_like(failure)
        && court.try_alone(&failure.cells, time)?.behaves_like(failure))
}

/// What is wrong with the form of every output, when the answer is right in all.
fn output_form(court: &Court) -> Option<Hint> {
    let always = |holds: fn(&str, &str) -> bool| {
        let mut trials = court.evidence().iter();
        trials.all(|trial| trial.output().is_some_and(|actual| holds(actual, &trial.expected)))
    };
    if always(|actual, _| actual.is_empty()) {
        Some(Hint::PrintsNothing)
    } else if always(|actual, expected| actual.replace([' ', '\t'], "") == expected) {
        Some(Hint::Spaces)
    } else if always(|actual, expected| without_whitespace(actual) == without_whitespace(expected))
    {
        Some(Hint::LineEnds)
    } else {
        always(holds_the_answer).then_some(Hint::ExtraText)
    }
}

fn without_whitespace(text: &str) -> String {
    text.split_whitespace().collect()
}

/// The answer must stand at one end. A program that prints every trial's count has it somewhere.
fn holds_the_answer(actual: &str, expected: &str) -> bool {
    let before = actual.strip_suffix(expected);
    actual.starts_with(expected) || before.is_some_and(|text| text.ends_with(['\n', ' ', ':', '=']))
}

fn never_changes(court: &Court) -> Option<Hint> {
    let trials = court.evidence();
    let answers: HashSet<&str> = trials.iter().map(|trial| &*trial.expected).collect();
    let is_constant = trials.iter().all(|trial| trial.output() == trials[0].output());
    (is_constant && answers.len() >= 3).then_some(Hint::NeverChanges { cases: trials.len() })
}

/// Holds only if nothing fails below some size along one axis, and most inputs do from there up,
/// however narrow or wide they are across it.
fn size_threshold(court: &mut Court, failure: &Trial) -> Result<Option<Hint>> {
    let (options, size) = (court.options, failure.cells.size());
    let axis = if size.rows >= size.cols { Axis::Rows } else { Axis::Cols };
    let side = axis.of(size);
    let is_below = |trial: &Trial| axis.of(trial.cells.size()) < side;
    let divides = |trial: &Trial| trial.passed() || !is_below(trial);
    if side <= ORDINARY_SIDE || !court.evidence().iter().all(|trial| divides(trial)) {
        return Ok(None);
    }
    let (least, most) = options.problem.sides().into_inner();
    let across = [least, least + 2, 16, 64].map(|other| other.min(side - 1));
    let along = [side - 1, side, (side + side / 8 + 1).min(most)];
    let sizes = across.into_iter().flat_map(|other| along.map(|side| axis.size(side, other)));
    let patterns = options.small_cases(Phase::TestSet);
    let inputs = sizes.zip(patterns).filter_map(|(size, pattern)| options.tiled(&pattern, size));
    let (mut holds, mut probed) = (true, Vec::new());
    court.try_each(inputs, court.program.limits.time, |trial| {
        probed.push(trial.clone());
        holds = trial.verdict != Verdict::TimeLimit && divides(trial);
        if holds { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    let mostly_fail = |trials: &[Arc<Trial>]| {
        let above = trials.iter().filter(|trial| !is_below(trial));
        2 * above.clone().filter(|trial| trial.passed()).count() < above.count()
    };
    holds &= mostly_fail(&probed) && mostly_fail(court.evidence());
    Ok(holds.then_some(Hint::Threshold { axis, side, cases: court.evidence().len() }))
}
