//! Works through the agenda: screens a task's mutants, confirms the plausible, and follows up the rest.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use itertools::interleave;

use super::agenda::{Agenda, Task, Version};
use super::batches;
use super::candidates::Candidates;
use super::clues::Clues;
use super::code::Code;
use super::confirm::{Confirmation, Confirmer};
use super::mutant::Fixes;
use super::operators::Tier;
use super::patch::{Repair, line_at};
use super::screen::{Screen, ScreenCase};
use crate::judge::finding::{Achievement, NoPatch, SlowMethod};
use crate::judge::languages::Idioms;
use crate::judge::problem::{Case, tiniest};
use crate::judge::source::Source;
use crate::judge::syntax::Tree;
use crate::judge::verdict::{Tester, Trial};

/// No solution is this long.
const MAX_SOURCE_BYTES: usize = 20_000;

/// How a search ends.
type Found = Result<Repair, NoPatch>;

/// Why a source must not be searched.
pub fn refusal(source: &Source, idioms: &'static Idioms) -> Option<NoPatch> {
    if source.text.len() > MAX_SOURCE_BYTES {
        return Some(NoPatch::TooLong);
    }
    let at = (idioms.find_harm)(&Tree::parse(&idioms.grammar, &source.text))?;
    let word = source.text[at..].split(|c: char| c.is_whitespace() || "(;,".contains(c)).next();
    Some(NoPatch::Unsafe { word: word.unwrap_or("").into(), line: line_at(&source.text, at) })
}

pub struct Search<'a> {
    source: &'a Source,
    tester: &'a Tester<'a>,
    idioms: &'static Idioms,
    /// The user's program on the case that it fails, and then on some small ones.
    trials: &'a [Arc<Trial>],
    /// Cases outside the test set, which catch a patch that only dodges the known ones.
    fresh: Vec<Case>,
    confirmer: Confirmer<'a>,
    /// A patch that has uncovered a later failure. It is given if no better one is found.
    partial: Option<Repair>,
}

impl<'a> Search<'a> {
    /// For a source that has no [`refusal`].
    pub fn new(
        source: &'a Source,
        tester: &'a Tester,
        idioms: &'static Idioms,
        trials: &'a [Arc<Trial>],
    ) -> Result<Self> {
        let (session, failure) = (tester.session, &trials[0]);
        // The kin of a slow case would be slow too.
        let quick = 2 * tester.start_up() + tester.pace().patience / 8;
        let is_quick =
            failure.has_ended() && failure.case.is_small() && failure.usage.cpu_time < quick;
        let like = is_quick.then_some(&failure.case);
        let fresh = tiniest(session.problem.fresh_cases(like, &session.pool)?);
        let confirmer = Confirmer::new(source, tester, trials, &fresh);
        Ok(Self { source, tester, idioms, trials, fresh, confirmer, partial: None })
    }

    /// Looks for a patch of a program that fails a small case, or gives a wrong answer.
    pub fn of_faults(&mut self, clues: Clues) -> Result<Found> {
        let version = Version { fixes: Fixes::default(), cases: self.cases(|_| true), clues };
        let found = self.run(Agenda::of_faults(version))?;
        Ok(found.or_else(|shortfall| self.partial.take().ok_or(shortfall)))
    }

    /// Rewrites a slow method, on top of an earlier repair if there is one.
    pub fn of_method(
        &mut self,
        method: &SlowMethod,
        earlier: Option<&Repair>,
    ) -> Result<Option<Repair>> {
        let version = Version {
            fixes: earlier.map(|it| it.fixes.clone()).unwrap_or_default(),
            cases: self.cases(|it| it.has_ended() && it.case.is_small()),
            clues: Clues { lines: vec![method.counted_line], ..Clues::default() },
        };
        Ok(self.run(Agenda::of_tier(version, Tier::Method(method.waste)))?.ok())
    }

    /// The failing and the passing cases in turn, the shortest first; and then many more.
    fn cases(&self, is_wanted: fn(&Trial) -> bool) -> Vec<ScreenCase> {
        let mut trials = Vec::from_iter(self.trials.iter().filter(|it| is_wanted(it)));
        trials.sort_by_key(|trial| trial.case.input.len());
        // A second case that did not end may be too much for a right mutant too.
        let unfinished = trials.iter().copied().find(|it| !it.has_ended());
        trials
            .retain(|it| it.has_ended() || unfinished.is_some_and(|first| Arc::ptr_eq(first, it)));
        let (passing, failing): (Vec<&Arc<Trial>>, _) = trials.iter().partition(|it| it.passed());
        let start_up = self.tester.start_up();
        let known = interleave(failing, passing).map(|it| ScreenCase::of_trial(it, start_up));
        known.chain(self.fresh.iter().cloned().map(ScreenCase::new)).collect()
    }

    fn run(&mut self, mut agenda: Agenda) -> Result<Found> {
        let session = self.tester.session;
        let time = session.search_time.unwrap_or(self.idioms.screener.search_time);
        let deadline = session.pool.clock() + time;
        while let Some(task) = agenda.take_next() {
            if session.pool.clock() >= deadline {
                return Ok(Err(NoPatch::OutOfTime));
            }
            if let Some(found) = self.try_task(&task, &mut agenda, deadline)? {
                return Ok(found);
            }
        }
        Ok(Err(NoPatch::NotFound))
    }

    /// Gives nothing if the search goes on.
    fn try_task(
        &mut self,
        task: &Task,
        agenda: &mut Agenda,
        deadline: Duration,
    ) -> Result<Option<Found>> {
        let pool = &self.tester.session.pool;
        let source = self.source.with_text(task.version.fixes.applied_to(&self.source.text));
        let tree = Tree::parse(&self.idioms.grammar, &source.text);
        let mut candidates = self.candidates(task, &source, &tree)?;
        while let Some(fixes) = candidates.next(pool, deadline)? {
            let case = |trial: &Trial| ScreenCase::of_trial(trial, Duration::ZERO);
            match self.confirmer.confirm(&fixes)? {
                Confirmation::Holds(it) if it.achieves == Achievement::Accepted => {
                    return Ok(Some(Ok(it)));
                }
                // A rewrite of a slow method is worth nothing unless it is accepted.
                _ if task.tier.is_method() => {}
                Confirmation::Holds(too_slow) => return Ok(Some(Ok(too_slow))),
                Confirmation::Refuted(trial) => agenda.follow_refuted(task, fixes, case(&trial)),
                Confirmation::Partial(trial, repair) => {
                    agenda.follow_only(task, fixes, case(&trial));
                    self.partial = Some(repair);
                    return Ok(None);
                }
                Confirmation::Slow(repair) => drop(self.partial.get_or_insert(repair)),
                Confirmation::Fails => {}
            }
            if pool.clock() >= deadline {
                return Ok(Some(Err(NoPatch::OutOfTime)));
            }
        }
        agenda.follow_improved(task, candidates.improved);
        // An edited version that cannot be screened is a dead end, and the others may still do.
        let ends_it = |it: &NoPatch| *it == NoPatch::OutOfTime || task.version.fixes.0.is_empty();
        Ok(candidates.shortfall.filter(ends_it).map(Err))
    }

    fn candidates<'b>(
        &self,
        task: &'b Task,
        source: &'b Source,
        tree: &'b Tree,
    ) -> Result<Candidates<'b>>
    where
        'a: 'b,
    {
        let Version { fixes, cases, clues } = &*task.version;
        let Self { tester, idioms, .. } = *self;
        let started = Instant::now();
        let batches = batches::list(&Code::read(tree, idioms, clues), task.tier, fixes)?;
        tester.session.pool.charge(started.elapsed());
        let (problem, builder) = (&*tester.session.problem, tester.program.builder);
        let screen = Screen { problem, builder, idioms, source, tree, cases, tier: task.tier };
        Ok(Candidates::new(screen, fixes, batches))
    }
}
