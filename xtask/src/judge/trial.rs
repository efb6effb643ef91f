//! One run of a program on one input, and its verdict.

use std::time::Duration;

use anyhow::Result;
use gridcore::Position;
use gridcore::study::{Cells, Problem};
use serde::Serialize;

use super::build::Program;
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

pub struct Trial {
    pub cells: Cells,
    pub verdict: Verdict,
    pub end: End,
    pub usage: Usage,
    pub expected: String,
    /// Without the whitespace that the comparison ignores.
    pub actual: String,
    pub stderr: String,
}

impl Trial {
    /// Runs `program` under its limits, but for the time.
    pub fn run(
        problem: &dyn Problem,
        program: &Program,
        cells: Cells,
        time: Duration,
        runner: &mut Runner,
    ) -> Result<Self> {
        let limits = Limits { time, ..program.limits };
        let outcome = runner.feed(&program.command, &problem.text(&cells), limits)?;
        let expected = normalised(problem.answer(&cells).as_bytes());
        let actual = normalised(&outcome.stdout);
        let says = |sign: &&str| outcome.stderr.contains(sign);
        let verdict = match outcome.end {
            End::Exited(0) if actual == expected => Verdict::Accepted,
            End::Exited(0) | End::TooMuchOutput => Verdict::WrongAnswer,
            End::OutOfTime => Verdict::TimeLimit,
            End::OutOfMemory => Verdict::MemoryLimit,
            _ if program.language.out_of_memory.iter().any(says) => Verdict::MemoryLimit,
            End::Exited(_) | End::Crashed(_) => Verdict::RuntimeError,
        };
        let (end, usage, stderr) = (outcome.end, outcome.usage, outcome.stderr);
        Ok(Self { cells, verdict, end, usage, expected, actual, stderr })
    }

    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// Whether it failed, and not for lack of time or memory.
    pub fn is_wrong(&self) -> bool {
        matches!(self.verdict, Verdict::WrongAnswer | Verdict::RuntimeError)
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
        let (mut expected, mut actual) = (self.expected.chars(), self.actual.chars());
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

/// The output without whitespace at the ends of its lines, or blank lines at its end.
pub fn normalised(output: &[u8]) -> String {
    let text = String::from_utf8_lossy(output);
    text.trim_ascii_end().lines().flat_map(|line| [line.trim_ascii_end(), "\n"]).collect()
}

#[cfg(test)]
mod tests {
    use super::normalised;

    #[test]
    fn only_trailing_whitespace_is_ignored() {
        assert_eq!(normalised(b"10 \r\n01\t\r\n\r\n \n"), "10\n01\n");
        assert_eq!(normalised(b"10\n01"), "10\n01\n");
        assert_eq!(normalised(b"\n 1 0\n\n01\n"), "\n 1 0\n\n01\n");
        assert_eq!(normalised(b" \n"), "");
    }
}
