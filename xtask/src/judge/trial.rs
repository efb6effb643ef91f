//! One run of the program on one input, and its verdict.

use std::time::Duration;

use anyhow::Result;
use gridcore::Position;
use serde::Serialize;

use super::build::Program;
use crate::files;
use crate::process::{End, Limits, Runner, Usage};
use gridcore::study::Random;
use gridcore::study::{Cells, Problem};

/// A program whose quickest run takes longer than this gets fewer runs, and more time for them.
const SLOW_START: Duration = Duration::from_millis(12);

/// What the runtimes say when memory is refused.
const OUT_OF_MEMORY: [&str; 5] = [
    "OutOfMemoryError",
    "MemoryError",
    "std::bad_alloc",
    "memory allocation of",
    "heap out of memory",
];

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
    pub fn fails_like(&self, other: &Self) -> bool {
        (self.verdict, self.end) == (other.verdict, other.end)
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

/// How the program has done so far.
#[derive(Clone)]
pub struct Record {
    pub limits: Limits,
    pub cases: usize,
    pub worst_time: Duration,
    pub worst_bytes: Option<u64>,
    quickest: Duration,
}

/// Puts a program on trial, as often as it is asked to.
pub struct Court<'a> {
    pub problem: &'a dyn Problem,
    pub program: &'a Program,
    pub random: Random,
    pub record: Record,
    runner: Runner,
}

impl<'a> Court<'a> {
    pub fn new(problem: &'a dyn Problem, program: &'a Program, runner: Runner, seed: u64) -> Self {
        let record = Record {
            limits: program.limits,
            cases: 0,
            worst_time: Duration::ZERO,
            worst_bytes: None,
            quickest: Duration::MAX,
        };
        Self { problem, program, random: Random::new(seed), record, runner }
    }

    /// One of two budgets, by how long the program takes to start.
    pub fn by_pace<T>(&self, quick: T, slow: T) -> T {
        if self.record.quickest < SLOW_START { quick } else { slow }
    }

    /// Runs the program under the judge's limits.
    pub fn try_case(&mut self, cells: Cells) -> Result<Trial> {
        let limit = self.program.limits.wall_time;
        let mut trial = self.try_within(cells, limit)?;
        // On a busy machine a program can be kept waiting. Then its processor time decides.
        let was_starved = |cpu: Duration| cpu > limit / 5 && cpu < limit.mul_f64(0.9);
        if trial.end == End::OutOfTime && trial.usage.cpu_time.is_some_and(was_starved) {
            trial = self.try_within(trial.cells, limit * 3)?;
            if charged_time(trial.usage) > limit {
                trial.verdict = Verdict::TimeLimit;
            }
        }
        self.record.cases += 1;
        let time = if trial.usage.wall_time > limit {
            charged_time(trial.usage)
        } else {
            trial.usage.wall_time
        };
        self.record.worst_time = self.record.worst_time.max(time);
        self.record.worst_bytes = self.record.worst_bytes.max(trial.usage.peak_bytes);
        Ok(trial)
    }

    /// Runs the program to learn more about `failure`, and gives up once it takes far longer.
    pub fn try_near(&mut self, cells: Cells, failure: &Trial) -> Result<Trial> {
        let patience = failure.usage.wall_time * 4
            + self.by_pace(Duration::from_millis(250), Duration::from_secs(2));
        self.try_within(cells, patience.min(self.program.limits.wall_time))
    }

    fn try_within(&mut self, cells: Cells, wall_time: Duration) -> Result<Trial> {
        let input = self.runner.scratch("input");
        files::write(&input, self.problem.text(&cells))?;
        let outcome = self.runner.run(
            &self.program.command,
            Some(&input),
            Limits { wall_time, ..self.program.limits },
        )?;
        let (expected, actual) = (self.problem.answer(&cells), normalised(&outcome.stdout));
        let verdict = match outcome.end {
            End::Exited(0) if actual == expected => Verdict::Accepted,
            End::Exited(0) | End::TooMuchOutput => Verdict::WrongAnswer,
            End::OutOfTime => Verdict::TimeLimit,
            End::OutOfMemory => Verdict::MemoryLimit,
            _ if OUT_OF_MEMORY.iter().any(|sign| outcome.stderr.contains(sign)) => {
                Verdict::MemoryLimit
            }
            End::Exited(_) | End::Signalled(_) => Verdict::RuntimeError,
        };
        self.record.quickest = self.record.quickest.min(outcome.usage.wall_time);
        Ok(Trial {
            cells,
            verdict,
            end: outcome.end,
            usage: outcome.usage,
            expected,
            actual,
            stderr: outcome.stderr,
        })
    }
}

/// Several threads can use more processor time than passes, and are not charged for it.
fn charged_time(usage: Usage) -> Duration {
    usage.cpu_time.map_or(usage.wall_time, |cpu| cpu.min(usage.wall_time))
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
