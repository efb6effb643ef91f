//! Works through the queue: screens a task's edits, confirms the plausible, and follows up the rest.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::code::Code;

use super::listing;
use super::mutant::{Edit, Mutant};
use super::operators::{self, Priority};
use super::queue::{SearchQueue, Task};
use super::runner::{
    Confirmation, Confirmed, MutantRunner, MutantRuns, Ran, ScreenCase, Screening, WATCHED,
};

use crate::console;
use crate::judge::finding::{Achievement, NoPatch};
use crate::judge::languages::Idioms;
use crate::judge::source::Source;
use crate::judge::syntax::Tree;
use crate::judge::text::Digest;
use crate::messages::say;
use crate::process::{OutOfBudget, Pool, Runner};

/// After a patch that is too slow, so many more are confirmed, in case its own edit was the cause.
const CHANCES_AFTER_TOO_SLOW: usize = 2;

/// Until a search has taken so long, it follows more leads than it must.
const QUICK: Duration = Duration::from_secs(5);

pub struct Search<'a> {
    source: &'a Source,
    idioms: &'static Idioms,
    mutants: &'a dyn MutantRunner,
    pool: &'a Pool,
    /// What is left for screening. Confirming is paid for by the report's budget alone.
    screening_time: Duration,
    /// The texts that have been listed, so that none is screened twice.
    listed: HashSet<Digest>,
    chances: usize,
    /// Whether the user's program has answered a screened case, and whether any copy of it has.
    was_answered: bool,
    has_a_copy_answered: bool,
    pub best: Option<Confirmed>,
    /// Why some edits were left untried, if any were.
    pub shortfall: Option<NoPatch>,
}

/// What the search does after a confirmation.
#[derive(PartialEq, Eq)]
enum Next {
    GoOn,
    LeaveTheTask,
    End,
}

/// The edits of some batches that did better than the text that they were made from.
#[derive(Default)]
struct Screened {
    batches: usize,
    /// The rest of the last of them, if it has ended early.
    untried: Vec<Edit>,
    better: Vec<(Edit, MutantRuns)>,
    is_unfaithful: bool,
}

impl Screened {
    fn add_batch(&mut self, edits: &[Edit], edited: &[MutantRuns], unedited: &MutantRuns) {
        self.batches += 1;
        self.untried = edits[edited.len()..].to_vec();
        for (edit, results) in edits.iter().zip(edited) {
            if improves(edit, results, unedited) {
                self.better.push((edit.clone(), results.clone()));
            }
        }
    }

    fn has_a_plausible_edit(&self) -> bool {
        self.better.iter().any(|(_, results)| results.is_plausible())
    }
}

impl<'a> Search<'a> {
    pub fn new(
        source: &'a Source,
        idioms: &'static Idioms,
        mutants: &'a dyn MutantRunner,
        pool: &'a Pool,
        time: Duration,
    ) -> Self {
        let listed = HashSet::new();
        let chances = CHANCES_AFTER_TOO_SLOW;
        Self {
            source,
            idioms,
            mutants,
            pool,
            screening_time: time,
            listed,
            chances,
            was_answered: false,
            has_a_copy_answered: false,
            best: None,
            shortfall: None,
        }
    }

    /// Ends with a patch, with the queue, or with the time.
    pub fn run(&mut self, mut queue: SearchQueue) -> Result<()> {
        let started = self.pool.clock();
        while let Some(task) = queue.take_next(self.pool.clock() - started < QUICK) {
            match self.try_task(&task, &mut queue) {
                Ok(Next::End) => break,
                Ok(_) if self.has(Achievement::TooSlow) => break,
                Ok(_) => {}
                Err(error) if error.is::<OutOfBudget>() => {
                    self.shortfall = Some(NoPatch::OutOfTime);
                    break;
                }
                Err(error) => return Err(error),
            }
        }
        // Then it is the screen's build that does not run, and no edit has really been tried.
        if self.was_answered && !self.has_a_copy_answered {
            self.shortfall = Some(NoPatch::Unscreenable);
        }
        Ok(())
    }

    fn has(&self, achievement: Achievement) -> bool {
        self.best.as_ref().is_some_and(|best| best.achieves == achievement)
    }

    fn try_task(&mut self, task: &Task, queue: &mut SearchQueue) -> Result<Next> {
        let version = &task.version;
        let source = self.source.with_text(version.mutant.applied_to(&self.source.text));
        let tree = Tree::parse(&self.idioms.grammar, &source.text);
        let mut batches = self.list(task, &tree)?;
        let screening = Screening {
            source: &source,
            tree: &tree,
            cases: &version.cases,
            priority: task.priority,
        };

        let mut improved = Vec::new();
        while !batches.is_empty() && !self.has(Achievement::TooSlow) {
            let mut screened =
                self.screen(&screening, &batches, version.mutant.edits.is_empty())?;
            let untried = Some(screened.untried).filter(|edits| !edits.is_empty());
            batches.splice(..screened.batches, untried);
            if screened.is_unfaithful {
                // An edited version that cannot be screened is a dead end, and the others may still do.
                if !version.mutant.edits.is_empty() {
                    return Ok(Next::LeaveTheTask);
                }
                self.shortfall = Some(NoPatch::Unscreenable);
                return Ok(Next::End);
            }
            screened.better.sort_by_key(|(edit, _)| edit.rank);
            for (edit, results) in screened.better {
                let mutant = version.mutant.and(&edit).expect("it was listed as independent");
                if !results.is_plausible() {
                    improved.push((mutant, results));
                    continue;
                }
                let next = self.confirm(mutant, task, queue)?;
                if next != Next::GoOn {
                    return Ok(next);
                }
            }
        }
        queue.follow_improved(task, improved);
        Ok(Next::GoOn)
    }

    fn list(&mut self, task: &Task, tree: &Tree) -> Result<Vec<Vec<Edit>>> {
        let started = Instant::now();
        let code = Code::read(tree, self.idioms, &task.version.evidence);
        let listing = listing::list(
            &code,
            task.priority,
            &task.version.mutant,
            &task.version.cases[0].case,
            &mut self.listed,
        )?;
        if listing.is_cut_short {
            self.shortfall = Some(NoPatch::TooManyEdits);
        }
        self.screening_time = self.screening_time.saturating_sub(started.elapsed());
        self.pool.alone(|runner| runner.charge(started.elapsed()))?;
        Ok(listing.batches)
    }

    /// Screens batches until one has a plausible edit.
    fn screen(
        &mut self,
        screening: &Screening,
        batches: &[Vec<Edit>],
        is_users_own: bool,
    ) -> Result<Screened> {
        let bar = console::progress_bar(batches.len(), say!("stage-repairing"));
        let mutants = self.mutants;
        let screen_batch = |runner: &mut Runner, batch: &Vec<Edit>| {
            Ok((batch.clone(), mutants.screen(screening, batch, runner)?))
        };
        let mut screened = Screened::default();
        let take = |(batch, results): &(Vec<Edit>, Vec<MutantRuns>)| {
            bar.inc(1);
            self.was_answered |= screening.cases[0].was_answered;
            self.has_a_copy_answered |= results.iter().any(MutantRuns::has_an_answer);
            let (unedited, edited) = results.split_first().expect("the unedited text comes first");
            screened.is_unfaithful = !is_faithful(screening, unedited, is_users_own);
            screened.add_batch(batch, edited, unedited);
            !screened.is_unfaithful && !screened.has_a_plausible_edit()
        };
        let started = self.pool.clock();
        let ended = self
            .pool
            .within(self.screening_time, || self.pool.map_while(batches, screen_batch, take))?;
        self.screening_time = self.screening_time.saturating_sub(self.pool.clock() - started);
        ended.ok_or(OutOfBudget)?;
        Ok(screened)
    }

    fn confirm(&mut self, mutant: Mutant, task: &Task, queue: &mut SearchQueue) -> Result<Next> {
        if self.has(Achievement::TooSlow) {
            let Some(chances) = self.chances.checked_sub(1) else { return Ok(Next::End) };
            self.chances = chances;
        }
        let confirmed = match self.confirm_the_needed(&mutant, task)? {
            Confirmation::Holds(confirmed) => confirmed,
            Confirmation::Refuted(trial) => {
                queue.follow_refuted(task, mutant, ScreenCase::of_trial(&trial, Duration::ZERO));
                return Ok(Next::GoOn);
            }
            Confirmation::Quicker => {
                queue.follow_quicker(task, mutant);
                return Ok(Next::LeaveTheTask);
            }
            Confirmation::Fails => return Ok(Next::GoOn),
        };
        let next = match (confirmed.achieves, &confirmed.failure) {
            (Achievement::Accepted | Achievement::Unfinished, _) => Next::End,
            // An edit for speed is worth nothing unless it is accepted.
            _ if task.priority.is_about_speed() => return Ok(Next::GoOn),
            (Achievement::FailsLater, _) if may_be_luck(&confirmed.mutant) => {
                return Ok(Next::GoOn);
            }
            (Achievement::FailsLater, Some(trial)) => {
                queue.follow_only(
                    task,
                    confirmed.mutant.clone(),
                    ScreenCase::of_trial(trial, Duration::ZERO),
                );
                Next::LeaveTheTask
            }
            _ => Next::GoOn,
        };
        if self.best.as_ref().is_none_or(|best| confirmed.achieves < best.achieves) {
            self.best = Some(confirmed);
        }
        Ok(next)
    }

    /// Earlier edits that the mutant can do without are left out, as their lines would look guilty.
    fn confirm_the_needed(&self, mutant: &Mutant, task: &Task) -> Result<Confirmation> {
        // Each edit for speed has been seen to help.
        if task.priority.is_about_speed() {
            return self.mutants.confirm(mutant);
        }
        for smaller in mutant.with_fewer_earlier_edits() {
            match self.mutants.confirm(&smaller)? {
                Confirmation::Holds(fewer) if fewer.achieves != Achievement::FailsLater => {
                    return Ok(Confirmation::Holds(fewer));
                }
                _ => {}
            }
        }
        self.mutants.confirm(mutant)
    }
}

/// A screen in which the text does not behave as it really does can refute nothing. What it really
/// passes is known only if it is the user's own.
fn is_faithful(screening: &Screening, unedited: &MutantRuns, is_users_own: bool) -> bool {
    if screening.priority.is_about_speed() {
        return true;
    }
    let watched = screening.cases.iter().zip(&unedited.0).filter(|(_, ran)| **ran != Ran::NotTried);
    let should_pass = Vec::from_iter(
        watched.filter(|(case, _)| is_users_own && case.was_passed).map(|(_, ran)| *ran),
    );
    // A screen may catch an index that the real program gets away with.
    let agrees = should_pass.len() < 2
        || should_pass.iter().any(|ran| matches!(ran, Ran::Passed | Ran::Crashed));
    agrees && !matches!(unedited.0[0], Ran::Passed | Ran::DidNotBuild)
}

/// Several edits among thousands can put all the small cases right, and explain nothing.
fn may_be_luck(mutant: &Mutant) -> bool {
    let priorities = mutant.edits.iter().map(operators::priority_of);
    let unlikely = Vec::from_iter(priorities.filter(|&priority| priority != Priority::Likely));
    mutant.edits.len() > 1 && !matches!(unlikely[..], [] | [Priority::Usual])
}

fn improves(edit: &Edit, results: &MutantRuns, unedited: &MutantRuns) -> bool {
    // BOJ has no files, so that edit is needed even if another crash follows.
    let is_needed = edit.operator == "standard-input" && results.0[0] == Ran::Crashed;
    let has_ended = results.0.iter().take(WATCHED).all(|&ran| ran < Ran::OutOfTime);
    let is_closer = results.badness(WATCHED) < unedited.badness(WATCHED);
    results.is_plausible() || is_needed || has_ended && is_closer && !results.spoils(unedited)
}

#[cfg(test)]
mod tests;
