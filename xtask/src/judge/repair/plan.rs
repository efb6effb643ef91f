//! Which searches a program gets: for its faults, for its speed, or for the one and then the other.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use itertools::interleave;

use super::agenda::{Agenda, Version};
use super::clues::Clues;
use super::confirm::RealLab;
use super::lab::{Confirmed, ScreenCase};
use super::mutant::Mutant;
use super::operators::Tier;
use super::patch;
use super::search::Search;
use crate::judge::attempt::Attempt;
use crate::judge::budget::{Budget, Stage};
use crate::judge::diagnosis::ladder::{self, Climbed, Ladder};
use crate::judge::diagnosis::monitor::Monitor;
use crate::judge::diagnosis::{Diagnosis, methods};
use crate::judge::finding::{Achievement, Cause, Finding, Hint, NoPatch, SlowMethod, Tested};
use crate::judge::judgement::Log;
use crate::judge::languages::{Idioms, Purpose};
use crate::judge::problem::{Case, tiniest};
use crate::judge::source::Source;
use crate::judge::syntax::{Tree, line_at};
use crate::judge::verdict::{Trial, Verdict};

/// No solution is this long.
const MAX_SOURCE_BYTES: usize = 20_000;
/// The small cases that the program is run on, to find more that it fails and some that it passes.
const SCOUTED: usize = 24;
/// Where the failures are rare, so many small cases are looked through for more.
const SCOUTED_FOR_FAILURES: usize = 96;
const ENOUGH_FAILURES: usize = 3;

/// One program's searches.
struct Repair<'a> {
    attempt: &'a Attempt<'a>,
    source: &'a Source,
    idioms: &'static Idioms,
    /// Whether the user's program has been seen to fill its stack.
    is_too_deep: bool,
    /// The user's program on some small cases.
    trials: Vec<Arc<Trial>>,
    fresh: Vec<Case>,
    best: Option<Confirmed>,
    shortfall: NoPatch,
    /// The slow method that a patched copy has shown.
    uncovered: Option<SlowMethod>,
}

pub fn repair(
    attempt: &Attempt,
    failure: &Arc<Trial>,
    diagnosis: &Diagnosis,
    budget: &Budget,
    log: &mut Log,
) -> Result<()> {
    let (Some(source), Some(idioms)) = (attempt.source, attempt.language().idioms) else {
        return Ok(());
    };
    if log.has(says_what_to_do) || attempt.problem().coverage().tested == Tested::Fixed {
        return Ok(());
    }
    // A program that is slow on a large input needs another method, and is not told that no edit helps.
    let is_endless = log.has(|finding| matches!(finding, Finding::Endless(_)));
    let has_a_fault = failure.is_wrong()
        || is_endless
        || failure.case.is_small() && !log.has(Finding::is_about_time);
    if let Some(reason) = refusal(source, idioms) {
        return log.add(Some(Finding::NoPatch(reason)).filter(|_| has_a_fault));
    }

    let mut repair = Repair::new(attempt, source, idioms, log.has(Finding::is_too_deep));
    let mut wrong = None;
    budget.spend(Stage::Search, || {
        repair.scout(failure)?;
        wrong = if has_a_fault {
            Some(failure.clone())
        } else {
            repair.trials.iter().find(|trial| trial.is_wrong()).cloned()
        };
        match &wrong {
            Some(wrong) => repair.of_faults(
                wrong,
                Clues::gather(attempt, diagnosis, wrong, &repair.trials, &log.judgement)?,
            ),
            None => repair.of_speed(
                failure,
                Mutant::default(),
                log.judgement.slow_method(),
                diagnosis.ladder.as_ref(),
            ),
        }
    })?;

    match &repair.best {
        Some(best) => {
            log.add([Finding::Patch(patch::save(best, source, &attempt.session.cache))])?
        }
        None if has_a_fault => log.add([Finding::NoPatch(repair.shortfall)])?,
        None => {}
    }
    let is_news = log.judgement.slow_method().is_none();
    log.add(repair.uncovered.filter(|_| is_news).map(Finding::SlowMethod))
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
    fn new(
        attempt: &'a Attempt,
        source: &'a Source,
        idioms: &'static Idioms,
        is_too_deep: bool,
    ) -> Self {
        let shortfall = NoPatch::OutOfTime;
        Self {
            attempt,
            source,
            idioms,
            is_too_deep,
            trials: Vec::new(),
            fresh: Vec::new(),
            best: None,
            shortfall,
            uncovered: None,
        }
    }

    /// Runs the program on the smallest of some small cases, and takes fresh ones for the mutants.
    fn scout(&mut self, failure: &Trial) -> Result<()> {
        let tester = &self.attempt.tester;
        let time = tester.pace.patience.min(tester.limits.time);
        let mut cases = tiniest(tester.small_cases(SCOUTED)?);
        cases.retain(|case| case.input != failure.case.input);
        let mut unfinished = 0;
        self.trials = tester.try_each(&cases, time, |trial| {
            unfinished += usize::from(!trial.has_ended() || self.has_run_away(trial));
            unfinished < 2
        })?;
        if failure.is_wrong() && failure.case.is_small() && unfinished == 0 {
            self.scout_for_failures(time)?;
        }
        // Beside a wrong answer, a case that takes a slow program too long says nothing.
        let is_smaller = |trial: &Trial| trial.case.input.len() < failure.case.input.len();
        self.trials.retain(|trial| trial.has_ended() || !failure.is_wrong() || is_smaller(trial));

        // The kin of a slow case would be slow too.
        let quick = 2 * tester.start_up() + tester.pace.patience / 8;
        let is_quick =
            failure.has_ended() && failure.case.is_small() && failure.cpu_time() < Some(quick);
        let like = if is_quick { Some(&failure.case) } else { None };
        self.fresh = tiniest(self.attempt.problem().fresh_cases(like, self.attempt.pool())?);
        Ok(())
    }

    /// An endless recursion is like an endless loop: it is slow to fill the stack, and its time says
    /// nothing of what a right mutant needs.
    fn has_run_away(&self, trial: &Trial) -> bool {
        self.is_too_deep && trial.verdict == Verdict::RuntimeError && trial.case.is_small()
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
        tester.replay(&cases)?;
        let trials = tester.try_each(&cases, time, |trial| {
            failures += usize::from(trial.is_wrong());
            failures < ENOUGH_FAILURES && trial.has_ended()
        })?;
        // An input of ours that the problem would not have may refute the right edit.
        for trial in trials.into_iter().filter(|trial| trial.is_wrong()) {
            if self.attempt.problem().is_sound(&trial.case, self.attempt.pool())? {
                self.trials.push(trial);
            }
        }
        Ok(())
    }

    fn of_faults(&mut self, failure: &Arc<Trial>, clues: Clues) -> Result<()> {
        let mut trials = vec![failure.clone()];
        trials.extend(
            self.trials.iter().filter(|trial| trial.case.input != failure.case.input).cloned(),
        );
        let failed = trials
            .iter()
            .filter(|trial| !trial.passed() && (trial.has_ended() || trial.case.is_small()));
        let lab = self.lab(failure, failed.map(|trial| trial.case.clone()).collect());
        let version =
            Version { mutant: Mutant::default(), cases: self.screen_cases(trials), clues };
        self.search(&lab, Agenda::of_faults(version))?;

        match self.best.clone() {
            Some(Confirmed {
                achieves: Achievement::TooSlow, mutant, failure: Some(slow), ..
            }) => self.speed_up_the_patched(mutant, &slow),
            _ => Ok(()),
        }
    }

    /// Finds out why a patched copy is too slow, and searches on from there.
    fn speed_up_the_patched(&mut self, mutant: Mutant, slow: &Arc<Trial>) -> Result<()> {
        let Attempt { session, program, .. } = self.attempt;
        let patched = self.source.with_text(mutant.applied_to(&self.source.text));
        if session.problem.as_grid().is_some() {
            let monitor =
                session.pool.alone(|runner| Monitor::build(&program.builder, &patched, runner))?;
            let users_line = |line| mutant.original_line(&self.source.text, line);
            self.uncovered =
                methods::name(self.attempt, monitor.map(Monitor::confined).as_ref(), &users_line)?;
            let method = self.uncovered.clone();
            return if method.is_some() {
                self.of_speed(slow, mutant, method.as_ref(), None)
            } else {
                Ok(())
            };
        }
        let built = session
            .pool
            .alone(|runner| program.builder.build(&patched, Purpose::Confirming, runner))?;
        let Ok(copy) = built else { return Ok(()) };
        match ladder::climb(&Attempt::new(session, &copy, Some(&patched)), &slow.case)? {
            Some(Climbed::Ladder(ladder)) => self.of_speed(slow, mutant, None, Some(&ladder)),
            _ => Ok(()),
        }
    }

    /// Rewrites what is slow, on top of the edits of `mutant`.
    fn of_speed(
        &mut self,
        slow: &Arc<Trial>,
        mutant: Mutant,
        method: Option<&SlowMethod>,
        ladder: Option<&Ladder>,
    ) -> Result<()> {
        // Without a method or a ladder, each edit would have to be waited for on the slow case.
        if method.is_none() && ladder.is_none() && slow.verdict == Verdict::TimeLimit {
            return Ok(());
        }
        let tier = method.map_or(Tier::Speed, |method| Tier::Method(method.waste));
        let clues = Clues {
            lines: Vec::from_iter(method.map(|method| method.counted_line)),
            ..Clues::default()
        };
        let ended = self.trials.iter().filter(|trial| trial.has_ended()).cloned().collect();
        let version = Version { mutant, cases: self.screen_cases(ended), clues };
        if version.cases.is_empty() {
            return Ok(());
        }
        let lab = self.lab(slow, Vec::new()).racing_on(ladder.filter(|_| method.is_none()));
        self.search(&lab, Agenda::of_tier(version, tier))
    }

    fn lab(&self, failure: &Arc<Trial>, failed: Vec<Case>) -> RealLab<'a> {
        let fresh =
            self.fresh.iter().take(self.attempt.tester.pace.runs_per_question).cloned().collect();
        RealLab::new(self.attempt, failure.clone(), failed, fresh)
    }

    fn search(&mut self, lab: &RealLab, agenda: Agenda) -> Result<()> {
        let time = self.attempt.session.settings.search_time.unwrap_or(self.idioms.screener.time);
        let mut search = Search::new(self.source, self.idioms, lab, self.attempt.pool(), time);
        search.run(agenda)?;
        self.shortfall = search.shortfall.unwrap_or(NoPatch::NotFound);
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
        let mut cases = Vec::new();
        for trial in interleave(failing, passing) {
            if self.has_run_away(trial) {
                cases.push(ScreenCase::new(trial.case.clone()));
            } else {
                cases.push(ScreenCase::of_trial(trial, start_up));
            }
        }
        cases.extend(self.fresh.iter().cloned().map(ScreenCase::new));
        cases
    }
}
