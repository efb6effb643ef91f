//! One run of a program on one input, and its verdict.

use std::time::Duration;

use anyhow::Result;
use gridcore::Position;
use itertools::{EitherOrBoth, Itertools};
use serde::{Deserialize, Serialize};

use crate::judge::problem::{Case, Comparison};
use crate::judge::text::Text;
use crate::process::{End, Usage};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
    CompileError,
}

#[derive(Clone)]
pub struct Trial {
    pub case: Case,
    pub verdict: Verdict,
    pub end: End,
    /// There is none for a run that shared its process with others.
    pub usage: Option<Usage>,
    /// Without the whitespace that the comparison ignores.
    pub actual: Text,
    /// There is none unless the program has ended well.
    pub comparison: Option<Comparison>,
    pub stderr: String,
}

impl Trial {
    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// Whether it failed, and not for lack of time or memory.
    pub fn is_wrong(&self) -> bool {
        matches!(self.verdict, Verdict::WrongAnswer | Verdict::RuntimeError)
    }

    pub fn has_ended(&self) -> bool {
        self.passed() || self.is_wrong()
    }

    pub fn cpu_time(&self) -> Option<Duration> {
        self.usage.map(|usage| usage.cpu_time)
    }

    /// What it printed, if it ended well.
    pub fn output(&self) -> Option<&Text> {
        if self.end == End::Exited(0) { Some(&self.actual) } else { None }
    }

    pub fn fails_like(&self, other: &Self) -> bool {
        self.verdict == other.verdict && self.end == other.end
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
