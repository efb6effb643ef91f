//! Gets answers from the right solution, and holds it to the stored ones.

use std::path::Path;
use std::sync::atomic::Ordering;

use anyhow::{Result, bail};

use super::layout::Part;
use super::programs::{self, BrokenFolder, LIMITS};
use super::{Folder, stored};
use crate::judge::languages::Purpose;
use crate::judge::problem::case::{Case, Origin};
use crate::judge::problem::compare::{Comparison, Difference};
use crate::judge::problem::offer::Problem;
use crate::judge::text::{Text, Tidy};
use crate::messages::say;
use crate::process::{End, Limits, Outcome, Runner};

/// After so many time-outs, a brute force is not tried on an input as long as the last.
const MOST_TIME_OUTS: usize = 2;

pub enum Solved {
    Answer(Text),
    /// There is no solution, or it is a brute force and too slow here.
    Unknown,
    Failed(BrokenFolder),
}

impl Folder {
    pub(super) fn solution(&self) -> Option<&Part> {
        self.layout.solutions.first()
    }

    /// Runs a right solution, within its own limit of time if `is_timed`.
    pub(super) fn run_solution(
        &self,
        (part, purpose): (&Part, Purpose),
        input: &Text,
        is_timed: bool,
        runner: &mut Runner,
    ) -> Result<Outcome<Text>> {
        let program = self.programs.get(part, purpose, runner)?;
        let time = if is_timed { part.language.limits(self.limits()).time } else { LIMITS.time };
        input.feed_to(&program.command, Limits { time, ..LIMITS }, Tidy::TrailingSpace, runner)
    }

    /// An input that we have made must be solved within the problem's limit.
    pub(super) fn solve(&self, input: &Text, is_ours: bool, runner: &mut Runner) -> Result<Solved> {
        let Some(solution) = self.solution() else { return Ok(Solved::Unknown) };
        let may_be_slow = self.options.correct.is_some();
        let is_hopeless = self.time_outs.load(Ordering::Relaxed) >= MOST_TIME_OUTS
            && input.len() >= self.last_time_out_bytes.load(Ordering::Relaxed);
        if is_hopeless {
            return Ok(Solved::Unknown);
        }
        let outcome = self.run_solution(
            (solution, Purpose::Answering),
            input,
            is_ours || may_be_slow,
            runner,
        )?;
        Ok(match outcome.end {
            End::Exited(0) => Solved::Answer(outcome.stdout),
            End::OutOfTime | End::OutOfMemory if may_be_slow => {
                self.time_outs.fetch_add(1, Ordering::Relaxed);
                self.last_time_out_bytes.store(input.len(), Ordering::Relaxed);
                Solved::Unknown
            }
            _ => Solved::Failed(programs::failure(solution, &outcome)),
        })
    }

    /// The case of an input that the folder or the user has given, which the solution must not fail.
    pub(super) fn answered(
        &self,
        origin: Origin,
        input: Text,
        runner: &mut Runner,
    ) -> Result<Case> {
        let answer = match self.solve(&input, false, runner)? {
            Solved::Answer(answer) => Some(answer),
            Solved::Unknown => None,
            Solved::Failed(error) => bail!(error),
        };
        Ok(Case { origin, input, answer })
    }

    /// The case of an input that we have made. It is dropped if the solution fails on it.
    pub(super) fn answered_if_sound(
        &self,
        origin: Origin,
        input: Text,
        runner: &mut Runner,
    ) -> Result<Option<Case>> {
        Ok(match self.solve(&input, true, runner)? {
            Solved::Answer(answer) => Some(Case { origin, input, answer: Some(answer) }),
            Solved::Unknown => Some(Case { origin, input, answer: None }),
            Solved::Failed(_) => None,
        })
    }

    /// Fails if the solution disagrees with the answer in `path`. Tells whether their spacing agrees too.
    pub(super) fn agrees_with(
        &self,
        solved: &Case,
        path: &Path,
        runner: &mut Runner,
    ) -> Result<bool> {
        let (Some(output), Some(solution)) = (&solved.answer, self.solution()) else {
            return Ok(true);
        };
        let answer = stored::read(path, Tidy::TrailingSpace)?;
        match self.compare_strictly(&solved.input, output, &answer, runner)? {
            Comparison::Differs(Difference::Spacing) => Ok(false),
            comparison if comparison.passes() => Ok(true),
            _ => {
                let solution = solution.name();
                bail!(BrokenFolder(say!("folder-disagrees", solution, path = path.display())))
            }
        }
    }

    /// Holds the solution to every stored answer, and tells whether it spaces them as they are. If it
    /// does not, the folder cannot say which spacing is right.
    pub(super) fn check_stored_answers(&self, runner: &mut Runner) -> Result<bool> {
        if self.options.is_samples_only {
            return Ok(true);
        }
        let key = self.key.clone().and("stored answers");
        let mut check = || {
            let mut has_their_spacing = true;
            for test in &self.layout.tests {
                let Some(path) = &test.answer else { continue };
                let input = stored::read(&test.input, Tidy::LineEnds)?;
                has_their_spacing &= runner.off_the_clock(|runner| {
                    let solved = self.answered(Origin::Made, input, runner)?;
                    self.agrees_with(&solved, path, runner)
                })?;
            }
            Ok(has_their_spacing)
        };
        self.cache.in_turn(&key, || self.cache.remember(&key, &mut check))
    }
}
