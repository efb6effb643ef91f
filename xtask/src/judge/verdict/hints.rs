//! Likely causes that show from outside, whatever the problem. Each is tested before it is given.

use std::fs;
use std::sync::Arc;

use anyhow::Result;
use itertools::{Itertools, iproduct};
use regex::{Regex, regex};

use super::shrink::Axis;
use super::tester::Tester;
use super::trial::{Trial, Verdict};
use crate::console::MEGABYTE;
use crate::files;
use crate::judge::finding::Hint;
use crate::judge::languages::{Builder, Language, Purpose};
use crate::judge::problem::{GridProblem, Phase};
use crate::judge::source::Source;
use crate::process::{End, Runner};

/// Up to this many rows or columns, a failure is not put down to the size.
const ORDINARY_SIDE: usize = 5;
/// The small cases on which a hint about the output must hold.
const FORM_CASES: usize = 12;

/// For a source that does not compile.
pub fn of_compile_error(
    builder: Builder,
    source: &Source,
    message: &str,
    runner: &mut Runner,
) -> Result<Option<Hint>> {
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
    Ok(match builder.build(&source.with_text(plain), Purpose::Verdict, runner)? {
        Ok(_) => Some(Hint::OddSpace { line: index + 1 }),
        Err(_) => left_behind(builder.language, source, message),
    })
}

/// A file beside the source that has the name of what `message` misses.
fn left_behind(language: &Language, source: &Source, message: &str) -> Option<Hint> {
    let folder = std::path::absolute(&source.path).ok()?.parent()?.to_owned();
    let own_kind = source.path.extension().unwrap_or_default().to_string_lossy();
    let pattern = Regex::new(language.missing_part).expect("the pattern is valid");
    let missing = pattern.captures_iter(message).map(|found| found[1].to_owned());
    let mut names = missing.flat_map(|name| [format!("{name}.{own_kind}"), name]);
    let file = names.find(|name| *name != source.name() && folder.join(name).is_file())?;
    Some(Hint::LeftBehind { file })
}

/// Runs the failing input again, to see whether the program always does the same.
pub fn varies(tester: &Tester, failure: &Trial) -> Result<Option<Hint>> {
    let run =
        |runner: &mut Runner, _| tester.run(failure.case.clone(), tester.patience(failure), runner);
    let again = tester.session.pool.map(0..tester.pace().reruns, run)?;
    let differs =
        again.iter().any(|it| it.verdict != Verdict::TimeLimit && !it.behaves_like(failure));
    let hint = if again.iter().any(Trial::passed) { Hint::SometimesRight } else { Hint::Varies };
    Ok(differs.then_some(hint))
}

/// For a program that always does the same on one input.
pub fn of_failure(
    tester: &mut Tester,
    source: Option<&Source>,
    failure: &Trial,
) -> Result<Option<Hint>> {
    let language = tester.program.builder.language;
    if let Some(hint) = source.and_then(|it| left_behind(language, it, &failure.stderr)) {
        return Ok(Some(hint));
    }
    if !failure.is_wrong() {
        let is_asleep =
            failure.end == End::OutOfTime && failure.usage.asleep > failure.usage.cpu_time;
        return Ok(is_asleep.then_some(Hint::Asleep));
    }
    if failure.end == End::TooMuchOutput {
        return Ok(Some(Hint::Floods { megabytes: tester.limits().output_bytes / MEGABYTE }));
    }
    if let Some(hint) = source.map(|it| reads_a_file(tester, it, failure)).transpose()?.flatten() {
        return Ok(Some(hint));
    }
    if failure.output().is_some() {
        tester.try_all(tester.small_cases(FORM_CASES), tester.patience(failure))?;
        if let Some(hint) = output_form(tester).or(never_changes(tester)) {
            return Ok(Some(hint));
        }
    }
    tester.session.grid.as_ref().map_or(Ok(None), |grid| size_threshold(tester, grid, failure))
}

/// Holds if it behaves otherwise with a file that it names in its folder, and as before without.
fn reads_a_file(tester: &Tester, source: &Source, failure: &Trial) -> Result<Option<Hint>> {
    let pattern = regex!(r#"(?m)^[^#/\n]*?["'](?:\./)?(\w+\.(?:txt|in))["']"#);
    let (Some(home), Some(found)) = (&tester.program.home, pattern.captures(&source.text)) else {
        return Ok(None);
    };
    let (path, time) = (home.folder.path().join(&found[1]), tester.patience(failure));
    files::write(&path, &*failure.case.input)?;
    let with_file = tester.try_alone(&failure.case, time)?;
    let _ = fs::remove_file(path);
    let reads_it = with_file.verdict != Verdict::TimeLimit
        && !with_file.behaves_like(failure)
        && tester.try_alone(&failure.case, time)?.behaves_like(failure);
    let line = source.text[..found.get(1).map_or(0, |it| it.end())].lines().count();
    Ok(reads_it.then(|| Hint::ReadsFile { file: found[1].to_owned(), line }))
}

/// What is wrong with the form of every output, when the answer is right in all.
fn output_form(tester: &Tester) -> Option<Hint> {
    let always = |holds: fn(&str, &str) -> bool| {
        let mut trials = tester.evidence().iter();
        trials.all(|trial| trial.output().is_some_and(|actual| holds(actual, &trial.case.answer)))
    };
    if always(|actual, _| actual.is_empty()) {
        Some(Hint::PrintsNothing)
    } else if tester.session.grid.is_none() {
        // A folder's problem takes any spaces, and may take other answers.
        (!tester.session.problem.has_checker() && always(holds_the_answer))
            .then_some(Hint::ExtraText)
    } else if always(|actual, expected| actual.replace([' ', '\t'], "") == expected) {
        Some(Hint::Spaces)
    } else if always(|actual, expected| squeezed(actual) == squeezed(expected)) {
        Some(Hint::LineEnds)
    } else {
        always(holds_the_answer).then_some(Hint::ExtraText)
    }
}

fn squeezed(text: &str) -> String {
    text.split_whitespace().collect()
}

/// The answer must stand at one end. A program that prints every trial's count has it somewhere.
fn holds_the_answer(actual: &str, expected: &str) -> bool {
    let before = actual.strip_suffix(expected);
    actual.starts_with(expected) || before.is_some_and(|text| text.ends_with(['\n', ' ', ':', '=']))
}

fn never_changes(tester: &Tester) -> Option<Hint> {
    let trials = tester.evidence();
    let answers = trials.iter().map(|trial| &trial.case.answer).unique().count();
    let is_constant = trials.iter().map(|trial| trial.output()).all_equal();
    (is_constant && answers >= 3).then_some(Hint::NeverChanges { count: trials.len() })
}

/// Holds only if nothing fails below some size along one axis, and most inputs do from there up,
/// however narrow or wide they are across it.
fn size_threshold(
    tester: &mut Tester,
    grid: &GridProblem,
    failure: &Trial,
) -> Result<Option<Hint>> {
    let size = grid.cells(&failure.case).size();
    let axis = if size.rows >= size.cols { Axis::Rows } else { Axis::Cols };
    let side = axis.of(size);
    let is_below = |trial: &Trial| axis.of(grid.cells(&trial.case).size()) < side;
    let divides = |trial: &Arc<Trial>| {
        trial.passed() || trial.verdict != Verdict::TimeLimit && !is_below(trial)
    };
    if side <= ORDINARY_SIDE || !tester.evidence().iter().all(divides) {
        return Ok(None);
    }
    let (least, most) = grid.study.sides().into_inner();
    let across = [least, least + 2, 16, 64].map(|other| other.min(side - 1));
    let along = [side - 1, side, (side + side / 8 + 1).min(most)];
    let sizes = iproduct!(across, along).map(|(other, side)| axis.sized(side, other));
    let inputs =
        sizes.zip(grid.small(Phase::TestSet)).filter_map(|(size, it)| grid.tiled(&it, size));
    let tried = tester.try_each(inputs.map(|it| grid.made(it)), tester.limits().time, divides)?;
    let mostly_fail = |trials: &[Arc<Trial>]| {
        let above = trials.iter().filter(|trial| !is_below(trial));
        2 * above.clone().filter(|trial| trial.passed()).count() < above.count()
    };
    let holds = tried.iter().all(divides) && mostly_fail(&tried) && mostly_fail(tester.evidence());
    let count = tester.evidence().len();
    Ok(holds.then_some(match axis {
        Axis::Rows => Hint::ManyRows { side, count },
        Axis::Cols => Hint::ManyColumns { side, count },
    }))
}
