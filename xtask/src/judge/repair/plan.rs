//! Which searches a program gets: for its faults, for its speed, or for the one and then the other.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use itertools::interleave;

use super::confirm::RealRunner;
use super::evidence::{Evidence, FailingRun};
use super::mutant::Mutant;
use super::operators::Priority;
use super::patch;
use super::queue::{SearchQueue, Version};
use super::runner::{Confirmed, ScreenCase};
use super::search::Search;
use crate::judge::finding::{Achievement, Cause, Finding, Hint, NoPatch, SlowMethod};
use crate::judge::inputs::{Case, Origin, tiniest};
use crate::judge::languages::Idioms;
use crate::judge::source::Source;
use crate::judge::syntax::{Tree, line_at};
use crate::judge::verdict::{Attempt, Benchmark, Status, Trial};

/// No solution is this long.
const MAX_SOURCE_BYTES: usize = 20_000;
/// The small cases that the program is run on, to find more that it fails and some that it passes.
const SCOUTED: usize = 24;
/// Where the failures are rare, so many small cases are looked through for more.
const SCOUTED_FOR_FAILURES: usize = 96;
const ENOUGH_FAILURES: usize = 3;

const RUNAWAY: Duration = Duration::from_millis(500);

/// One program's searches.
pub struct Repair<'a> {
    attempt: &'a Attempt<'a>,
    source: &'a Source,
    idioms: &'static Idioms,
    failure: Arc<Trial>,
    /// Whether something is wrong with the program beside its method.
    has_a_fault: bool,
    /// The user's program on some small cases.
    trials: Vec<Arc<Trial>>,
    fresh: Vec<Case>,
    best: Option<Confirmed>,
    /// Why there is no patch. There is none where no search could be made.
    shortfall: Option<NoPatch>,
}

/// A patched copy whose answers are right, and the case on which it is too slow.
pub struct SlowCopy {
    pub source: Source,
    pub case: Case,
    /// Turns a line of the copy into one of the user's own source.
    pub users_line: Box<dyn Fn(usize) -> usize>,
}

/// No patch is confirmed by a program that passes by chance, and these causes leave nothing to seek.
fn says_what_to_do(finding: &Finding) -> bool {
    use Hint::{Asleep, LateDecimals, LeftBehind, SometimesRight, VoidMain};
    let lacks_a_return =
        finding.crash().is_some_and(|crash| crash.cause == Some(Cause::MissingReturn));
    lacks_a_return
        || matches!(
            finding,
            Finding::Hint(
                Asleep | LateDecimals | LeftBehind { .. } | SometimesRight | VoidMain { .. }
            )
        )
}

/// Why a source must not be searched.
fn refusal(source: &Source, idioms: &'static Idioms) -> Option<NoPatch> {
    if source.text.len() > MAX_SOURCE_BYTES {
        return Some(NoPatch::TooLong);
    }
    let at = (idioms.find_harm)(&Tree::parse(&idioms.grammar, &source.text))?;
    let mut words =
        source.text[at..].split(|letter: char| letter.is_whitespace() || "(;,".contains(letter));
    Some(NoPatch::Unsafe {
        word: words.next().unwrap_or_default().to_owned(),
        line: line_at(&source.text, at),
    })
}

impl<'a> Repair<'a> {
    /// Refuses a program that must not be searched, perhaps with a reason to tell.
    pub fn prepare(
        attempt: &'a Attempt,
        failure: &Arc<Trial>,
        findings: &[Finding],
    ) -> Result<Self, Option<NoPatch>> {
        let (Some(source), Some(idioms)) = (attempt.source, attempt.language().idioms) else {
            return Err(None);
        };
        if findings.iter().any(says_what_to_do) {
            return Err(None);
        }
        // A program that is slow on a large input needs another method, and is not told that no edit helps.
        let is_endless = findings.iter().any(|finding| matches!(finding, Finding::Endless(_)));
        let has_a_fault = failure.is_wrong()
            || is_endless
            || failure.case.is_small() && !findings.iter().any(Finding::is_about_time);
        if let Some(reason) = refusal(source, idioms) {
            return Err(has_a_fault.then_some(reason));
        }
        Ok(Self {
            attempt,
            source,
            idioms,
            failure: failure.clone(),
            has_a_fault,
            trials: Vec::new(),
            fresh: Vec::new(),
            best: None,
            shortfall: Some(NoPatch::OutOfTime),
        })
    }

    /// Searches for the program's faults, or if it has shown none, for a quicker version.
    pub fn search(
        &mut self,
        findings: &[Finding],
        run: FailingRun,
        benchmark: Option<&Benchmark>,
    ) -> Result<()> {
        let failure = self.failure.clone();
        self.fresh = self.fresh_cases()?;
        // On fixed tests alone, many edits would pass by chance.
        if self.fresh.iter().all(Case::is_fixed) && failure.case.origin != Origin::NoInput {
            self.shortfall = None;
            return Ok(());
        }
        self.scout(&failure)?;

        let scouted = self.trials.iter().find(|trial| trial.is_wrong()).cloned();
        if let Some(wrong) = if self.has_a_fault { Some(failure.clone()) } else { scouted } {
            let evidence = Evidence::gather(self.attempt, &wrong, run, findings)?;
            return self.of_faults(&wrong, evidence);
        }
        let method = findings.iter().find_map(|finding| match finding {
            Finding::SlowMethod(method) => Some(method),
            _ => None,
        });
        self.of_speed(&failure, Mutant::default(), method, benchmark)
    }

    /// The best patch so far, if all that is wrong with it is its speed.
    pub fn slow_copy(&self) -> Option<SlowCopy> {
        let best = self.best.as_ref().filter(|best| best.achieves == Achievement::TooSlow)?;
        let (mutant, text) = (best.mutant.clone(), self.source.text.clone());
        Some(SlowCopy {
            source: self.source.with_text(mutant.applied_to(&text)),
            case: best.failure.as_ref()?.case.clone(),
            users_line: Box::new(move |line| mutant.original_line(&text, line)),
        })
    }

    /// Searches on from that patch.
    pub fn speed_up(
        &mut self,
        method: Option<&SlowMethod>,
        benchmark: Option<&Benchmark>,
    ) -> Result<()> {
        match self.best.clone() {
            Some(Confirmed { mutant, failure: Some(slow), .. }) => {
                self.of_speed(&slow, mutant, method, benchmark)
            }
            _ => Ok(()),
        }
    }

    /// The patch, which is saved now, or why there is none.
    pub fn finding(self) -> Option<Finding> {
        match &self.best {
            Some(best) => {
                Some(Finding::Patch(patch::save(best, self.source, &self.attempt.session.cache)))
            }
            None => self.shortfall.filter(|_| self.has_a_fault).map(Finding::NoPatch),
        }
    }

    /// Cases that are like a slow one would be slow too.
    fn fresh_cases(&self) -> Result<Vec<Case>> {
        let (tester, failure) = (&self.attempt.tester, &self.failure);
        let quick = 2 * tester.start_up() + tester.pace.patience / 8;
        let is_quick = failure.has_ended() && failure.case.is_small() && failure.cpu_time() < quick;
        let like = is_quick.then_some(&failure.case);
        Ok(tiniest(tester.inputs.fresh_cases(like, tester.pool)?))
    }

    /// Runs the program on the smallest of some small cases.
    fn scout(&mut self, failure: &Trial) -> Result<()> {
        let tester = &self.attempt.tester;
        let time = tester.pace.patience.min(tester.limits.time);
        let mut cases = tiniest(tester.small_cases(SCOUTED)?);
        cases.retain(|case| case.input != failure.case.input);
        let mut unfinished = 0;
        self.trials = tester.try_each(&cases, time, |trial| {
            unfinished += usize::from(!trial.has_ended());
            unfinished < 2
        })?;
        if failure.is_wrong() && failure.case.is_small() && unfinished == 0 {
            self.scout_for_failures(time)?;
        }
        // Beside a wrong answer, a case that takes a slow program too long says nothing.
        let is_smaller = |trial: &Trial| trial.case.input.len() < failure.case.input.len();
        self.trials.retain(|trial| trial.has_ended() || !failure.is_wrong() || is_smaller(trial));

        Ok(())
    }

    /// With one failure alone, many edits would look right that only dodge it.
    fn scout_for_failures(&mut self, time: Duration) -> Result<()> {
        let tester = &self.attempt.tester;
        let mut failures = self.trials.iter().filter(|trial| trial.is_wrong()).count();
        if failures >= ENOUGH_FAILURES {
            return Ok(());
        }
        let mut cases = tiniest(tester.small_cases(SCOUTED_FOR_FAILURES)?);
        cases.retain(|case| self.trials.iter().all(|trial| trial.case.input != case.input));

        let trials = tester.try_each(&cases, time, |trial| {
            failures += usize::from(trial.is_wrong());
            failures < ENOUGH_FAILURES && trial.has_ended()
        })?;
        // An input of ours that the problem would not have may refute the right edit.
        for trial in trials.into_iter().filter(|trial| trial.is_wrong()) {
            if self.attempt.inputs().is_sound(&trial.case, self.attempt.pool())? {
                self.trials.push(trial);
            }
        }
        Ok(())
    }

    fn of_faults(&mut self, failure: &Arc<Trial>, evidence: Evidence) -> Result<()> {
        let mut trials = vec![failure.clone()];
        trials.extend(
            self.trials.iter().filter(|trial| trial.case.input != failure.case.input).cloned(),
        );
        let failed = trials
            .iter()
            .filter(|trial| !trial.passed() && (trial.has_ended() || trial.case.is_small()));
        let mutants = self.runner(failure, failed.map(|trial| trial.case.clone()).collect());
        let version =
            Version { mutant: Mutant::default(), cases: self.screen_cases(trials), evidence };
        self.work_through(&mutants, SearchQueue::of_faults(version))
    }

    /// Rewrites what is slow, on top of the edits of `mutant`.
    fn of_speed(
        &mut self,
        slow: &Arc<Trial>,
        mutant: Mutant,
        method: Option<&SlowMethod>,
        benchmark: Option<&Benchmark>,
    ) -> Result<()> {
        // Without a method or a benchmark, each edit would have to be waited for on the slow case.
        if method.is_none() && benchmark.is_none() && slow.status == Status::TimeLimit {
            return Ok(());
        }
        let priority = method.map_or(Priority::Speed, |method| Priority::Method(method.waste));
        let evidence = Evidence {
            lines: Vec::from_iter(method.map(|method| method.counted_line)),
            ..Evidence::default()
        };
        let ended = self.trials.iter().filter(|trial| trial.has_ended()).cloned().collect();
        let version = Version { mutant, cases: self.screen_cases(ended), evidence };
        if version.cases.is_empty() {
            return Ok(());
        }
        let mutants =
            self.runner(slow, Vec::new()).racing_on(benchmark.filter(|_| method.is_none()));
        self.work_through(&mutants, SearchQueue::of_priority(version, priority))
    }

    fn runner(&self, failure: &Arc<Trial>, failed: Vec<Case>) -> RealRunner<'a> {
        let fresh =
            self.fresh.iter().take(self.attempt.tester.pace.runs_per_question).cloned().collect();
        RealRunner::new(self.attempt, failure.clone(), failed, fresh)
    }

    fn work_through(&mut self, mutants: &RealRunner, queue: SearchQueue) -> Result<()> {
        let time = self.attempt.session.settings.search_time.unwrap_or(self.idioms.screener.time);
        let mut search = Search::new(self.source, self.idioms, mutants, self.attempt.pool(), time);
        search.run(queue)?;
        self.shortfall = search.shortfall.or(Some(NoPatch::NotFound));
        self.best = search
            .best
            .into_iter()
            .chain(self.best.take())
            .min_by_key(|confirmed| confirmed.achieves);
        Ok(())
    }

    /// The failing and the passing cases in turn, the shortest first; and then many more.
    fn screen_cases(&self, mut trials: Vec<Arc<Trial>>) -> Vec<ScreenCase> {
        trials.sort_by_key(|trial| trial.case.input.len());
        // A second case that did not end may be too much for a right mutant too.
        let first_unfinished = trials.iter().position(|trial| !trial.has_ended());
        let kept = trials
            .iter()
            .enumerate()
            .filter(|&(at, trial)| trial.has_ended() || Some(at) == first_unfinished);
        let (passing, failing): (Vec<_>, Vec<_>) =
            kept.map(|(_, trial)| trial).partition(|trial| trial.passed());

        let start_up = self.attempt.tester.start_up();
        let trials = interleave(failing, passing);
        let mut cases = Vec::from_iter(trials.map(|it| ScreenCase::of_trial(it, start_up)));
        // A run that fills the stack or the memory takes far longer than the right program would.
        let answered = cases.iter().filter(|it| it.was_answered).filter_map(|it| it.time).max();
        for crashed in cases.iter_mut().filter(|it| !it.was_answered && it.case.is_small()) {
            if crashed.time > Some(RUNAWAY) {
                crashed.time = crashed.time.min(Some(answered.unwrap_or_default()));
            }
        }
        cases.extend(self.fresh.iter().cloned().map(ScreenCase::new));
        // A tiny input may have an answer of megabytes, which is more than a screen takes.
        let mut later = cases.split_off(cases.len().min(1));
        later.retain(|it| it.case.answer.is_none() || it.case.short_answer().is_some());
        [cases, later].concat()
    }
}
