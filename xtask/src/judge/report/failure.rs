//! One failed run, as the report shows it: the input, both outputs, and why the answer is right.

use anyhow::Result;
use gridcore::Position;
use gridcore::picture::Screen;

use super::{excerpt, words};
use crate::console::{self, printable};
use crate::judge::finding::{Finding, Hint};
use crate::judge::inputs::{Case, GridCases, Origin};
use crate::judge::problem::{Comparison, Problem};
use crate::judge::text::Text;
use crate::judge::verdict::{Counterexample, Status, Trial};
use crate::messages::{self, say};

/// A larger input cannot be followed by hand, and is not shown.
const MAX_SHOWN_LINES: usize = 16;
const MAX_SHOWN_COLUMNS: usize = 60;
/// `--run` is for reading a program's own prints, so it shows more.
const MAX_RUN_LINES: usize = 200;
const MAX_RUN_COLUMNS: usize = 200;
/// Two words of at most this length need no mark where they differ.
const MAX_PLAIN_BYTES: usize = 20;
const MAX_DRAWN_CELLS: usize = 100;

pub fn sections(example: &Counterexample, problem: &dyn Problem) -> Result<Vec<String>> {
    let trial = &example.trial;
    let input = short_input(&trial.case);
    let mut sections = vec![match input {
        Some(input) => section("heading-input", &printable(input)),
        None => say!("input-too-large", size = description(&trial.case)?),
    }];
    if trial.status == Status::WrongAnswer {
        let lines = if input.is_some() { MAX_SHOWN_LINES } else { 1 };
        sections.extend(outputs(trial, lines)?);
    }
    if !example.stderr.trim().is_empty() {
        sections.push(section("heading-stderr", &excerpt::both_ends(&example.stderr)));
    }
    // A validator can be weaker than its statement, and a folder's solution can be wrong.
    if let Some(solution) = problem.solution_name().filter(|_| trial.case.is_ours()) {
        sections.push(printable(&say!("made-by-the-judge", solution)));
    }
    Ok(sections)
}

/// The run of `--run`, whose input the user has just given.
pub fn one_run(example: &Counterexample, headline: String) -> Result<Vec<String>> {
    let trial = &example.trial;
    let whole = |heading, text| {
        Ok::<_, anyhow::Error>(section(
            heading,
            &excerpt::of_output(text, MAX_RUN_LINES, Position::new(0, 0), None)?,
        ))
    };
    let mut sections = vec![headline];
    match &trial.case.answer {
        Some(_) if trial.status == Status::WrongAnswer => {
            sections.extend(outputs(trial, MAX_RUN_LINES)?)
        }
        Some(answer) => sections
            .extend([whole("heading-expected", answer)?, whole("heading-actual", &trial.actual)?]),
        None => sections.push(whole("heading-actual", &trial.actual)?),
    }
    if !example.stderr.trim().is_empty() {
        let stderr = console::head(&printable(&example.stderr), MAX_RUN_LINES, MAX_RUN_COLUMNS);
        sections.push(section("heading-stderr", &stderr));
    }
    Ok(sections)
}

pub fn short_input(case: &Case) -> Option<&str> {
    case.input.as_str().filter(|input| fits_a_screen(input))
}

pub fn fits_a_screen(text: &str) -> bool {
    text.lines().all(|line| line.len() <= MAX_SHOWN_COLUMNS)
        && text.lines().count() <= MAX_SHOWN_LINES
}

pub fn size(case: &Case) -> String {
    match &case.size {
        Some(size) => printable(&size.label),
        None => say!("bytes", count = console::with_commas(case.input.len() as u64)),
    }
}

/// An input that is too large to show, by its first numbers and its shape.
fn description(case: &Case) -> Result<String> {
    let size = size(case);
    if let Origin::Drawn(drawn) = &case.origin {
        return Ok(format!("{size} ({})", words::shape(drawn.plan.shape)));
    }
    if case.size.is_some() {
        return Ok(size);
    }
    let first_line = case.input.lines()?.next().unwrap_or_default();
    Ok(say!("starts-with", size, line = excerpt::one_line(&first_line, MAX_SHOWN_COLUMNS)))
}

/// So many lines of the right output, and of the program's.
fn outputs(trial: &Trial, lines: usize) -> Result<Vec<String>> {
    let Some(answer) = &trial.case.answer else { return Ok(Vec::new()) };
    let start = Position::new(0, 0);
    if let Some(Comparison::Refused(message)) = &trial.comparison {
        let mut sections = vec![
            section("heading-one-answer", &excerpt::of_output(answer, lines, start, None)?),
            section("heading-actual", &excerpt::of_output(&trial.actual, lines, start, None)?),
        ];
        if !message.trim().is_empty() {
            sections.push(section("heading-checker", &excerpt::both_ends(message)));
        }
        return Ok(sections);
    }
    let at = trial.first_difference()?.unwrap_or(start);
    let is_one_word = |text: &Text| {
        text.as_str().is_some_and(|text| !text.trim_end().contains(char::is_whitespace))
    };
    let is_plain_to_see = [answer, &trial.actual]
        .into_iter()
        .all(|text| is_one_word(text) && (1..=MAX_PLAIN_BYTES).contains(&text.len()));
    let mark = (!is_plain_to_see)
        .then(|| say!("first-difference", line = at.row + 1, column = at.col + 1));
    Ok(vec![
        section("heading-expected", &excerpt::of_output(answer, lines, at, None)?),
        section("heading-actual", &excerpt::of_output(&trial.actual, lines, at, mark)?),
    ])
}

/// Why the answer is right, unless the failure is not about the answer.
pub fn picture(
    example: &Counterexample,
    grid: &GridCases,
    screen: Screen,
) -> Result<Option<String>> {
    let trial = &example.trial;
    let is_about_the_answer = match &example.cause {
        Some(Finding::Hint(hint)) => {
            matches!(hint, Hint::Varies | Hint::SometimesRight | Hint::NeverChanges { .. })
        }
        _ => true,
    };
    let is_wanted =
        is_about_the_answer && trial.status == Status::WrongAnswer && trial.stderr.is_empty();

    let cells = grid.cells(&trial.case);
    if !is_wanted || short_input(&trial.case).is_none() || cells.size().cells() > MAX_DRAWN_CELLS {
        return Ok(None);
    }
    let picture = grid.study.explain(&cells, trial.first_difference()?, screen, messages::locale());
    Ok(picture.map(|picture| section("heading-why", &picture)))
}

pub fn section(heading: &str, body: &str) -> String {
    format!("{}\n{body}", say!(heading))
}
