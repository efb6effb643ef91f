//! Likely causes that show in how a program fails, whatever the problem.

use std::fs;

use anyhow::Result;
use gridcore::{Grid, Position, Size};

use super::trial::{Court, Trial, Verdict};
use crate::files;
use crate::process::End;
use gridcore::study::Cells;

const INPUT_FILE: &str = "input.txt";

/// What the runtimes say when the stack is used up.
const STACK_OVERFLOW: [&str; 4] =
    ["RecursionError", "StackOverflowError", "Maximum call stack size", "overflowed its stack"];

/// Up to this many rows or columns, a failure is not put down to the size.
const ORDINARY_SIDE: usize = 5;

pub fn find(court: &mut Court, failure: &Trial) -> Result<Option<String>> {
    Ok(match failure.verdict {
        Verdict::TimeLimit => slowness(court, failure),
        Verdict::MemoryLimit => Some("A queue that takes the same cell many times, a copy kept for every wall or trial, and recursion without end all eat memory.".to_owned()),
        _ if STACK_OVERFLOW.iter().any(|sign| failure.stderr.contains(sign)) => Some(
            "The recursion goes too deep: it can be as deep as a region is large. Search with a queue or a stack of your own, or in Python call sys.setrecursionlimit(10**7).".to_owned(),
        ),
        _ if reads_input_file(court, failure)? => Some(format!("It reads {INPUT_FILE}. The judge gives the input on standard input.")),
        _ => match output_form(failure) {
            Some(hint) => Some(hint.to_owned()),
            None => size_threshold(court, failure)?,
        },
    })
}

fn slowness(court: &Court, failure: &Trial) -> Option<String> {
    let is_idle = failure.usage.cpu_time.is_some_and(|cpu| cpu < failure.usage.wall_time / 10);
    let hint = if is_idle {
        "It was waiting, not computing: look for a sleep, a pause, or a read from somewhere other than standard input."
    } else if court.record.cases <= 1 && failure.cells.size().cells() < 50 {
        "It ran out of time on the very first, small input: look for a loop that never ends, such as a search that does not mark cells as visited, or for trials that are repeated in many orders."
    } else {
        court.problem.slowness_hint(&failure.cells)?
    };
    Some(hint.to_owned())
}

fn output_form(failure: &Trial) -> Option<&'static str> {
    let Trial { expected, actual, .. } = failure;
    let mut lines = actual.lines();
    let holds_the_answer = expected.lines().all(|wanted| lines.any(|line| line == wanted));
    let without_spaces = |text: &str| text.split_whitespace().collect::<String>();
    Some(match failure.end {
        End::TooMuchOutput => {
            "It prints without end: look for a print inside a loop that never stops."
        }
        End::Exited(0) if actual.is_empty() => {
            "It prints nothing. Is the output flushed, and the input read from standard input?"
        }
        End::Exited(0) if actual.replace([' ', '\t'], "") == *expected => {
            "The digits are right, but there are spaces between or before them. Print each row with none."
        }
        End::Exited(0) if without_spaces(actual) == without_spaces(expected) => {
            "The digits are right, but the line ends are not. Print one line for each row."
        }
        End::Exited(0) if holds_the_answer || actual.ends_with(&format!(" {expected}")) => {
            "The right answer is there, among other text. Remove the debug prints, or send them to standard error."
        }
        _ => return None,
    })
}

/// Where the program has a folder of its own, this is tested by putting the file there.
fn reads_input_file(court: &mut Court, failure: &Trial) -> Result<bool> {
    if failure.stderr.contains(INPUT_FILE) {
        return Ok(true);
    }
    let Some(path) = court.program.own_folder.as_ref().map(|folder| folder.join(INPUT_FILE)) else {
        return Ok(false);
    };
    files::write(&path, court.problem.text(&failure.cells))?;
    let with_file = court.try_near(failure.cells.clone(), failure)?;
    fs::remove_file(path)?;
    // A program that fails only now and then must not pass for one that needs the file.
    Ok(with_file.verdict == Verdict::Accepted
        && court.try_near(failure.cells.clone(), failure)?.fails_like(failure))
}

/// Says so if other inputs of the failure's size fail too, and none with a row or column fewer.
fn size_threshold(court: &mut Court, failure: &Trial) -> Result<Option<String>> {
    let Size { rows, cols } = failure.cells.size();
    let (side, noun, smaller) = if rows >= cols {
        (rows, "rows", Size::new(rows - 1, cols))
    } else {
        (cols, "columns", Size::new(rows, cols - 1))
    };
    if side <= ORDINARY_SIDE {
        return Ok(None);
    }
    let mut failures_at_size = 0;
    for index in 0..6 {
        let pattern = court.problem.small_case(index, &mut court.random);
        failures_at_size += usize::from(fails(court, &pattern, failure.cells.size(), failure)?);
        if fails(court, &pattern, smaller, failure)? {
            return Ok(None);
        }
    }
    // Writing past an array does not show on every input, so at a large side one failure is enough.
    let is_threshold = failures_at_size >= 4 || side > 50;
    Ok(is_threshold.then(|| format!("It fails from {side} {noun} upward, and passes smaller inputs like this one. Is an array, or a type, too small for the judge's limits?")))
}

/// Whether the program fails on `pattern`, repeated to fill `size`.
fn fails(court: &mut Court, pattern: &Cells, size: Size, failure: &Trial) -> Result<bool> {
    let Size { rows, cols } = pattern.size();
    let mut cells = Grid::from_fn(size, |at| pattern[Position::new(at.row % rows, at.col % cols)]);
    court.problem.repair(&mut cells, &mut court.random);
    let is_legal = court.problem.check_legal(&cells).is_ok();
    Ok(is_legal
        && matches!(
            court.try_near(cells, failure)?.verdict,
            Verdict::WrongAnswer | Verdict::RuntimeError
        ))
}
