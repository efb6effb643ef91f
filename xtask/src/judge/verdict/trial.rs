//! One run of a program on one input, and how it went.

use std::time::Duration;

use anyhow::Result;
use gridcore::Position;
use itertools::{EitherOrBoth, Itertools};

use crate::judge::inputs::Case;
use crate::judge::problem::Comparison;
use crate::judge::text::Text;
use crate::process::{End, Usage};

/// How one case went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Passed,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
}

#[derive(Clone)]
pub struct Trial {
    pub case: Case,
    pub status: Status,
    pub end: End,
    pub usage: Usage,
    /// Without the whitespace that the comparison ignores.
    pub actual: Text,
    /// There is none unless the program has ended well.
    pub comparison: Option<Comparison>,
    pub stderr: String,
}

impl Trial {
    pub fn passed(&self) -> bool {
        self.status == Status::Passed
    }

    /// Whether it failed, and not for lack of time or memory.
    pub fn is_wrong(&self) -> bool {
        matches!(self.status, Status::WrongAnswer | Status::RuntimeError)
    }

    /// Whether its output has been held to an answer.
    pub fn is_checked(&self) -> bool {
        self.comparison.as_ref().is_some_and(Comparison::is_checked)
    }

    pub fn has_ended(&self) -> bool {
        self.passed() || self.is_wrong()
    }

    pub fn cpu_time(&self) -> Duration {
        self.usage.cpu_time
    }

    /// What it printed, if it ended well.
    pub fn output(&self) -> Option<&Text> {
        if self.end == End::Exited(0) { Some(&self.actual) } else { None }
    }

    /// An answer that is right in the wrong form, as after a debug print, is another failure than a
    /// wrong one.
    pub fn fails_like(&self, other: &Self) -> bool {
        self.status == other.status
            && self.end == other.end
            && self.is_wrong_only_in_form() == other.is_wrong_only_in_form()
    }

    pub fn is_wrong_only_in_form(&self) -> bool {
        self.comparison.as_ref().is_some_and(Comparison::is_only_form)
    }

    pub fn behaves_like(&self, other: &Self) -> bool {
        self.fails_like(other) && self.output() == other.output()
    }

    /// The line and the character, from 0, at which the output parts from the answer.
    pub fn first_difference(&self) -> Result<Option<Position>> {
        let Some(answer) = &self.case.answer else { return Ok(None) };
        for (row, lines) in answer.lines()?.zip_longest(self.actual.lines()?).enumerate() {
            match lines {
                EitherOrBoth::Both(wanted, given) if wanted == given => {}
                EitherOrBoth::Both(wanted, given) => {
                    let same =
                        wanted.chars().zip(given.chars()).take_while(|(one, other)| one == other);
                    return Ok(Some(Position::new(row, same.count())));
                }
                _ => return Ok(Some(Position::new(row, 0))),
            }
        }
        Ok(None)
    }
}

/// A middling input on which a slow program has been timed. Its edited copies are timed there too, as
/// each time-out on a large one costs the whole limit.
#[derive(Clone)]
pub struct Benchmark {
    pub case: Case,
    pub start_up: Duration,
    /// The time beyond the start-up.
    pub work: Duration,
    pub seconds_at_the_limit: f64,
}
