//! One run of a program on one input, and its verdict.

use std::time::Duration;

use anyhow::Result;
use gridcore::Position;
use serde::Serialize;

use crate::judge::languages::Program;
use crate::judge::problem::{Case, Problem, normalised};
use crate::process::{End, Limits, Runner, Usage};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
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
    pub usage: Usage,
    /// Without the whitespace that the comparison ignores.
    pub actual: String,
    pub stderr: String,
}

impl Trial {
    /// Runs `program` under its limits, but for the time.
    pub fn run(
        problem: &dyn Problem,
        program: &Program,
        case: Case,
        time: Duration,
        runner: &mut Runner,
    ) -> Result<Self> {
        let limits = Limits { time, ..program.builder.limits };
        let outcome = runner.feed(&program.command, &case.input, limits)?;
        let actual = normalised(&outcome.stdout);
        let says = |sign: &&str| outcome.stderr.contains(sign);
        let verdict = match outcome.end {
            End::Exited(0) if problem.accepts(&case, &actual, runner)? => Verdict::Accepted,
            End::Exited(0) | End::TooMuchOutput => Verdict::WrongAnswer,
            End::OutOfTime => Verdict::TimeLimit,
            End::OutOfMemory => Verdict::MemoryLimit,
            _ if program.builder.language.out_of_memory.iter().any(says) => Verdict::MemoryLimit,
            End::Exited(_) | End::Crashed(_) => Verdict::RuntimeError,
        };
        let (end, usage, stderr) = (outcome.end, outcome.usage, outcome.stderr);
        Ok(Self { case, verdict, end, usage, actual, stderr })
    }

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

    /// What it printed, if it ended well.
    pub fn output(&self) -> Option<&str> {
        (self.end == End::Exited(0)).then_some(&self.actual)
    }

    pub fn fails_like(&self, other: &Self) -> bool {
        (self.verdict, self.end) == (other.verdict, other.end)
    }

    pub fn behaves_like(&self, other: &Self) -> bool {
        self.fails_like(other) && self.output() == other.output()
    }

    /// The line and the character, from 0, at which the outputs part.
    pub fn first_difference(&self) -> Option<Position> {
        let (mut expected, mut actual) = (self.case.answer.chars(), self.actual.chars());
        let mut at = Position::new(0, 0);
        loop {
            at = match (expected.next(), actual.next()) {
                (None, None) => return None,
                (a, b) if a != b => return Some(at),
                (Some('\n'), _) => Position::new(at.row + 1, 0),
                _ => Position::new(at.row, at.col + 1),
            };
        }
    }
}
