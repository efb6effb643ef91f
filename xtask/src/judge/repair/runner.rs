//! Where the search has its mutants run. Tests put a fake here.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;

use super::mutant::{Edit, Mutant};
use super::operators::Priority;
use crate::judge::finding::{Achievement, Slowdown, Tested};
use crate::judge::inputs::Case;
use crate::judge::source::Source;
use crate::judge::syntax::Tree;
use crate::judge::verdict::Trial;
use crate::process::Runner;

/// The first cases, by which progress is measured. Only a mutant that passes them meets the rest.
pub const WATCHED: usize = 10;

pub trait MutantRunner: Sync {
    /// The results of the unedited text, and then those of each edit. They may end early, once one is
    /// plausible.
    fn screen(
        &self,
        screening: &Screening,
        edits: &[Edit],
        runner: &mut Runner,
    ) -> Result<Vec<MutantRuns>>;

    /// Builds a mutant of the user's source as usual, and judges it. Only this proves anything.
    fn confirm(&self, mutant: &Mutant) -> Result<Confirmation>;
}

/// A text whose edits are screened.
pub struct Screening<'a> {
    pub source: &'a Source,
    pub tree: &'a Tree,
    /// The likeliest to refute an edit comes first.
    pub cases: &'a [ScreenCase],
    /// The text fails the first case, unless the priority is about speed.
    pub priority: Priority,
}

#[derive(Clone)]
pub struct ScreenCase {
    pub case: Case,
    /// The time that the user's program took on it beyond its start-up, if that is known.
    pub time: Option<Duration>,
    pub was_passed: bool,
    /// Whether the user's program got to its end there, with the right answer or a wrong one.
    pub was_answered: bool,
}

impl ScreenCase {
    pub fn new(case: Case) -> Self {
        Self { case, time: None, was_passed: false, was_answered: false }
    }

    pub fn of_trial(trial: &Trial, start_up: Duration) -> Self {
        let time = trial.has_ended().then(|| trial.cpu_time().saturating_sub(start_up));
        let was_answered = trial.output().is_some();
        Self { case: trial.case.clone(), time, was_passed: trial.passed(), was_answered }
    }
}

/// What a mutant did on one case, the best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ran {
    Passed,
    /// So many characters of its output differ.
    Wrong(usize),
    Crashed,
    OutOfTime,
    DidNotBuild,
    NotTried,
}

/// A mutant's result on each case.
#[derive(Clone, PartialEq)]
pub struct MutantRuns(pub Vec<Ran>);

/// Less is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Badness {
    pub failures: usize,
    distance: usize,
}

impl MutantRuns {
    /// What a run with no answer at all is off by.
    const FAR: usize = 1 << 24;

    pub fn is_plausible(&self) -> bool {
        self.0.iter().all(|&ran| ran == Ran::Passed)
    }

    /// Whether it has failed a case that was passed `before`. A part of the true repair seldom does,
    /// and a lucky edit often.
    pub fn spoils(&self, before: &Self) -> bool {
        let mut pairs = before.0.iter().zip(&self.0);
        pairs.any(|(&before, now)| {
            before == Ran::Passed && !matches!(now, Ran::Passed | Ran::NotTried)
        })
    }

    pub fn has_an_answer(&self) -> bool {
        self.0.iter().any(|&ran| ran < Ran::Crashed)
    }

    /// The failures among the first cases, and how far off they are.
    pub fn badness(&self, cases: usize) -> Badness {
        let mut badness = Badness { failures: 0, distance: 0 };
        for &ran in self.0.iter().take(cases).filter(|&&ran| ran != Ran::Passed) {
            badness.failures += 1;
            badness.distance += if let Ran::Wrong(distance) = ran { distance } else { Self::FAR };
        }
        badness
    }
}

/// A mutant, and what it has been seen to achieve.
#[derive(Clone)]
pub struct Confirmed {
    pub mutant: Mutant,
    pub achieves: Achievement,
    /// How many cases it has passed, and the strongest kind among them.
    pub cases: usize,
    pub tested: Tested,
    pub slowdown: Option<Slowdown>,
    /// The large case that it has failed, if it has.
    pub failure: Option<Arc<Trial>>,
}

pub enum Confirmation {
    Holds(Confirmed),
    /// It fails a case that has refuted no mutant before.
    Refuted(Arc<Trial>),
    /// It is right, and quicker than the program that it was made from, but still too slow.
    Quicker,
    /// It does not build, is not clean, is as slow as the user's program, or fails as others did.
    Fails,
}
