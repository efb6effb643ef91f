//! Which tier of which version is screened next, and which mutants are confirmed.

use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::batches;
use super::code::{Clues, Code};
use super::mutant::{Fixes, Mutant};
use super::operators::{self, Tier};
use super::patch::{self, Confirmation, Repair};
use super::screen::{Ran, Results, Screen, ScreenCase, WATCHED};
use crate::console;
use crate::judge::finding::{Achievement, NoPatch, SlowMethod};
use crate::judge::languages::Idioms;
use crate::judge::problem::{Case, tiniest};
use crate::judge::source::Source;
use crate::judge::syntax::Tree;
use crate::judge::verdict::{Tester, Trial};
use crate::messages::say;

const MAX_FAULTS: usize = 3;
/// How many mutants of a tier are searched on from, if they do better than their source.
const MAX_BRANCHES: usize = 2;
/// No solution is this long.
const MAX_SOURCE_BYTES: usize = 20_000;
/// Each tier, and how long it waits: a better mutant's first tiers come before its source's last.
const TIERS: [(Tier, usize); 4] =
    [(Tier::Likely, 0), (Tier::Token, 1), (Tier::Statement, 2), (Tier::Rare, 4)];

pub struct Search<'a> {
    source: &'a Source,
    tester: &'a Tester<'a>,
    idioms: &'static Idioms,
    /// By the pool's clock.
    deadline: Duration,
    /// The user's program on some small cases, and on the one that it fails.
    trials: &'a [Arc<Trial>],
    /// Cases outside the test set, which catch a patch that only dodges the known ones.
    fresh: Vec<Case>,
    /// The cases that have refuted a plausible patch are tried first on the next.
    refuting: Vec<Case>,
    queue: Vec<Task>,
    shortfall: NoPatch,
    /// The best so far of those that uncover another fault, which shows only on a large case.
    partial: Option<Repair>,
}

/// The source with some fixes, which still fails.
struct Version {
    fixes: Fixes,
    cases: Vec<ScreenCase>,
    clues: Clues,
}

struct Task {
    version: Rc<Version>,
    tier: Tier,
    rank: usize,
}

impl<'a> Search<'a> {
    /// The first of `trials` is the failure.
    pub fn new(
        source: &'a Source,
        tester: &'a Tester,
        idioms: &'static Idioms,
        trials: &'a [Arc<Trial>],
    ) -> Result<Result<Self, NoPatch>> {
        if source.text.len() > MAX_SOURCE_BYTES {
            return Ok(Err(NoPatch::TooLong));
        }
        if let Some(at) = (idioms.find_harm)(&Tree::parse(&idioms.grammar, &source.text)) {
            let word =
                source.text[at..].split(|c: char| c.is_whitespace() || "(;,".contains(c)).next();
            let (word, line) =
                (word.unwrap_or_default().to_owned(), patch::line_at(&source.text, at));
            return Ok(Err(NoPatch::Unsafe { word, line }));
        }
        let session = tester.session;
        // The kin of a slow case would be slow too.
        let is_quick = trials[0].has_ended()
            && trials[0].case.is_small()
            && trials[0].usage.cpu_time < 2 * tester.start_up() + tester.pace().patience / 8;
        let fresh = tiniest(
            session.problem.fresh_cases(is_quick.then_some(&trials[0].case), &session.pool)?,
        );
        let (refuting, queue, shortfall) = (Vec::new(), Vec::new(), NoPatch::NotFound);
        Ok(Ok(Self {
            source,
            tester,
            idioms,
            deadline: Duration::ZERO,
            trials,
            fresh,
            refuting,
            queue,
            shortfall,
            partial: None,
        }))
    }

    /// Looks for a patch of a program that fails a small case, or gives a wrong answer.
    pub fn of_faults(&mut self, clues: Clues) -> Result<Result<Repair, NoPatch>> {
        self.branch(Version { fixes: Fixes::default(), cases: self.cases(true), clues }, 0);
        Ok(self.run()?.or_else(|shortfall| self.partial.take().ok_or(shortfall)))
    }

    /// Rewrites a slow method, on top of an earlier repair if there is one.
    pub fn of_method(
        &mut self,
        method: &SlowMethod,
        earlier: Option<&Repair>,
    ) -> Result<Option<Repair>> {
        let fixes = earlier.map(|it| it.fixes.clone()).unwrap_or_default();
        let version = Version {
            fixes,
            cases: self.cases(false),
            clues: Clues { lines: vec![method.counted_line], ..Clues::default() },
        };
        self.queue =
            vec![Task { version: Rc::new(version), tier: Tier::Method(method.waste), rank: 0 }];
        Ok(self.run()?.ok())
    }

    /// The failing and the passing cases in turn, the quickest first; and then many more.
    fn cases(&self, with_unfinished: bool) -> Vec<ScreenCase> {
        let mut trials = Vec::from_iter(
            self.trials.iter().filter(|it| with_unfinished || it.has_ended() && it.case.is_small()),
        );
        trials.sort_by_key(|trial| trial.case.input.len());
        let (passing, failing): (Vec<&Arc<Trial>>, _) =
            trials.into_iter().partition(|it| it.passed());
        let in_turn =
            (0..self.trials.len()).flat_map(|at| [failing.get(at), passing.get(at)]).flatten();
        let time = |it: &Trial| {
            if it.has_ended() {
                it.usage.cpu_time.saturating_sub(self.tester.start_up())
            } else {
                Duration::ZERO
            }
        };
        let known = in_turn.map(|it| ScreenCase { case: it.case.clone(), time: time(it) });
        known
            .chain(
                self.fresh
                    .iter()
                    .map(|case| ScreenCase { case: case.clone(), time: Duration::ZERO }),
            )
            .collect()
    }

    fn branch(&mut self, version: Version, rank: usize) {
        let version = Rc::new(version);
        let tasks =
            TIERS.map(|(tier, wait)| Task { version: version.clone(), tier, rank: rank + wait });
        self.queue.extend(tasks.into_iter().filter(|_| version.fixes.0.len() < MAX_FAULTS));
    }

    fn time_left(&self) -> Duration {
        self.deadline.saturating_sub(self.tester.session.pool.clock())
    }

    fn run(&mut self) -> Result<Result<Repair, NoPatch>> {
        let session = self.tester.session;
        self.deadline =
            session.pool.clock() + session.search_time.unwrap_or(self.idioms.screener.search_time);
        // Of two tasks with one rank, the later version's goes first.
        while let Some(next) = (0..self.queue.len()).rev().min_by_key(|&at| self.queue[at].rank) {
            if self.time_left().is_zero() {
                return Ok(Err(NoPatch::OutOfTime));
            }
            let task = self.queue.remove(next);
            if let Some(repair) = self.try_tier(&task)? {
                return Ok(Ok(repair));
            }
        }
        Ok(Err(self.shortfall.clone()))
    }

    fn try_tier(&mut self, task: &Task) -> Result<Option<Repair>> {
        let (version, is_method) = (&task.version, matches!(task.tier, Tier::Method(_)));
        let source = self.source.with_text(version.fixes.applied_to(&self.source.text));
        let tree = Tree::parse(&self.idioms.grammar, &source.text);
        let (problem, builder) = (&*self.tester.session.problem, self.tester.program.builder);
        let screen = Screen {
            problem,
            builder,
            idioms: self.idioms,
            source: &source,
            tree: &tree,
            cases: &version.cases,
            must_improve: !is_method,
        };
        let started = Instant::now();
        let mut batches = batches::list(
            &Code::read(&tree, self.idioms, &version.clues),
            task.tier,
            &version.fixes,
        )?;
        self.tester.session.pool.charge(started.elapsed());
        let mut better = Vec::new();
        while !batches.is_empty() {
            for (mutant, results) in self.screen_until_plausible(&screen, &mut batches, version)? {
                let fixes = version.fixes.and(&mutant).expect("it was listed as independent");
                if !results.is_plausible() {
                    better.push((fixes, results));
                    continue;
                }
                match patch::confirm(
                    self.source,
                    &fixes,
                    self.tester,
                    self.trials,
                    &self.refuting,
                    &self.fresh,
                )? {
                    Confirmation::Holds(repair)
                        if !is_method || repair.achieves == Achievement::Accepted =>
                    {
                        return Ok(Some(repair));
                    }
                    // It may have uncovered another fault, which shows only on a larger case.
                    Confirmation::Refuted(trial, partial)
                        if !is_method
                            && self.refuting.iter().all(|it| it.input != trial.case.input) =>
                    {
                        self.refuting.insert(0, trial.case.clone());
                        let cases = [
                            &[ScreenCase { case: trial.case.clone(), time: trial.usage.cpu_time }],
                            &version.cases[..],
                        ]
                        .concat();
                        self.branch(version.next(fixes, cases), task.rank + 1);
                        if partial.is_some() {
                            // Every run is slow from here on, and what fails only there is mostly a size.
                            self.queue.retain(|it| {
                                it.tier == Tier::Likely
                                    && it.version.cases[0].case.input == trial.case.input
                                    || trial.case.is_small()
                            });
                            self.partial = partial;
                            return Ok(None);
                        }
                    }
                    _ => {}
                }
                if self.time_left().is_zero() {
                    self.shortfall = NoPatch::OutOfTime;
                    return Ok(None);
                }
            }
        }
        better.sort_by_key(|(_, results)| results.badness(WATCHED));
        better.dedup_by(|a, b| a.1 == b.1);
        for (place, (fixes, results)) in
            better.into_iter().take(MAX_BRANCHES).enumerate().filter(|_| !is_method)
        {
            let mut cases = version.cases.clone();
            let failing = (0..cases.len())
                .find(|&at| results.0[at] != Ran::Passed)
                .expect("it is not plausible");
            cases[..=failing].rotate_right(1);
            // What a likely operator improves is seldom chance, so that is followed up at once.
            let wait = usize::from(task.tier != Tier::Likely) + 2 * place;
            self.branch(version.next(fixes, cases), task.rank + wait);
        }
        Ok(None)
    }

    /// Takes batches until one has a plausible mutant. Gives all that did better than their source.
    fn screen_until_plausible(
        &mut self,
        screen: &Screen,
        batches: &mut Vec<Vec<Mutant>>,
        version: &Version,
    ) -> Result<Vec<(Mutant, Results)>> {
        let (pool, mut better, mut done) = (&self.tester.session.pool, Vec::new(), 0);
        let (bar, deadline) =
            (console::progress_bar(batches.len(), say!("stage-repairing")), self.deadline);
        let mut shortfall = None;
        pool.each(
            batches.iter(),
            |runner, batch| {
                Ok((batch, screen.run(batch, deadline.saturating_sub(pool.clock()), runner)?))
            },
            |(batch, results)| {
                bar.inc(1);
                done += 1;
                let unedited = &results[0];
                if results.iter().any(|it| it.0[0] == Ran::NotTried) {
                    shortfall = Some(NoPatch::OutOfTime);
                } else if screen.must_improve && !self.is_faithful(unedited, version) {
                    shortfall = Some(NoPatch::Unscreenable);
                    return false;
                }
                // BOJ has no files, so that fix is needed even if another crash follows.
                let improves = |(mutant, it): &(Mutant, Results)| {
                    it.is_plausible()
                        || mutant.operator == "standard-input" && it.0[0] == Ran::Crashed
                        || it.badness(WATCHED) < unedited.badness(WATCHED)
                            && !it.0.iter().take(WATCHED).any(|it| *it >= Ran::OutOfTime)
                };
                better.extend(
                    batch.iter().cloned().zip(results[1..].iter().cloned()).filter(improves),
                );
                shortfall.is_none() && !better.iter().any(|it| it.1.is_plausible())
            },
        )?;
        batches.drain(..if shortfall.is_some() { batches.len() } else { done });
        if let Some(shortfall) =
            shortfall.filter(|it| *it == NoPatch::OutOfTime || version.fixes.0.is_empty())
        {
            self.queue.clear();
            self.shortfall = shortfall;
        }
        better.sort_by_key(|(mutant, _)| operators::rank(mutant.operator));
        Ok(better)
    }

    /// A screen in which the unedited source does not behave as it really does can refute nothing.
    fn is_faithful(&self, unedited: &Results, version: &Version) -> bool {
        let really_passes = |it: &ScreenCase| {
            self.trials.iter().any(|trial| trial.passed() && trial.case.input == it.case.input)
        };
        let should_pass = version
            .cases
            .iter()
            .zip(&unedited.0)
            .take(WATCHED)
            .filter(|it| version.fixes.0.is_empty() && really_passes(it.0));
        let agrees =
            should_pass.clone().count() < 2 || should_pass.clone().any(|it| *it.1 == Ran::Passed);
        agrees && !matches!(unedited.0[0], Ran::Passed | Ran::DidNotBuild)
    }
}

impl Version {
    /// Lines and counts do not carry over, as they are of another text.
    fn next(&self, fixes: Fixes, cases: Vec<ScreenCase>) -> Self {
        let failing_input = cases[0].case.input.clone();
        Self {
            fixes,
            cases,
            clues: Clues { failing_input, lines: Vec::new(), coverage: Vec::new(), ..self.clues },
        }
    }
}
