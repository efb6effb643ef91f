//! From the first failure to a small one, and the mistake's name or a hint.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::messages::Translated;
use anyhow::Result;
use gridcore::locale::Locale;

use super::attempt::Attempt;
use super::naming::Naming;
use super::shrink::Shrinker;
use super::tester::Tester;
use super::trial::Trial;
use super::{earlier, grid_hints, hints};
use crate::judge::budget::{Budget, Stage};
use crate::judge::finding::{Crash, Finding, Hint};
use crate::judge::inputs::{Case, GridCases, Origin, Tier};
use crate::process::End;

#[derive(Clone)]
pub struct Counterexample {
    pub trial: Arc<Trial>,
    /// Its standard error, with the user's own file name.
    pub stderr: String,
    /// What the runtime itself says of a crash.
    pub crash: Option<Crash>,
    /// Whether shrinking was stopped by its budget.
    pub is_cut_short: bool,
    /// The mistake or the hint that goes with it.
    pub cause: Option<Finding>,
    pub saved: Option<PathBuf>,
}

impl Counterexample {
    pub fn of(trial: Arc<Trial>, attempt: &Attempt) -> Self {
        let stderr = attempt.program.in_users_terms(&trial.stderr);
        let crash = crash_of(&trial, attempt);
        Self { trial, stderr, crash, is_cut_short: false, cause: None, saved: None }
    }

    /// Saves the input for the user, and for the next run of the same source.
    pub fn saved(self, attempt: &Attempt) -> Self {
        let input = &self.trial.case.input;
        let name = format!("counterexamples/{}", Case::file_name(input, &attempt.problem().name()));
        earlier::remember(attempt, &self.trial.case);
        // Without a right solution, the answer to the user's own sample is known from nowhere else.
        let is_own = matches!(self.trial.case.origin, Origin::User { .. });
        let has_solver =
            attempt.problem().solution_name().is_some() || attempt.session.grid.is_some();
        if let Some(answer) = self.trial.case.answer.as_ref().filter(|_| is_own && !has_solver) {
            let beside = Path::new(&name).with_extension("out");
            attempt.session.cache.save_text(&beside.to_string_lossy(), answer);
        }
        Self { saved: attempt.session.cache.save_text(&name, input), ..self }
    }
}

/// A crash in a thread of the program's own may leave it to end well, with a wrong answer.
fn crash_of(trial: &Trial, attempt: &Attempt) -> Option<Crash> {
    let has_crashed = trial.is_wrong() && trial.end != End::Exited(0)
        || trial.stderr.contains("Exception in thread");
    let traceback = attempt.language().traceback.as_ref().filter(|_| has_crashed);
    let crash = traceback
        .and_then(|traceback| attempt.program.crash_in(&trial.stderr, traceback, attempt.source));
    crash.or_else(|| Crash::of_end(trial.end))
}

/// The smallest failure that is like the first, and its cause if that shows from outside.
pub fn find_counterexample(
    attempt: &Attempt,
    first: Arc<Trial>,
    budget: &Budget,
) -> Result<Counterexample> {
    let tester = &attempt.tester;
    let grid = attempt.session.grid.filter(|_| !attempt.session.settings.is_samples_only);
    let varies = budget.spend(Stage::Hints, || hints::varies(tester, &first))?.flatten();
    let example = match grid {
        _ if !first.is_wrong() || varies == Some(Hint::SometimesRight) => {
            Counterexample::of(first, attempt)
        }
        Some(grid) if varies.is_none() => named_and_shrunk(first, &grid, attempt, budget)?,
        _ => shrunk(first, attempt, budget)?,
    };
    if example.cause.is_some() {
        return Ok(example);
    }
    let find_hint = || {
        let hint = hints::of_failure(attempt, &example.trial)?;
        match grid {
            Some(grid) => grid_hints::refine(hint, &grid, tester, &example.trial),
            None => Ok(hint),
        }
    };
    let hint =
        if varies.is_some() { varies } else { budget.spend(Stage::Hints, find_hint)?.flatten() };
    Ok(Counterexample { cause: hint.map(Finding::Hint), ..example })
}

fn shrunk(first: Arc<Trial>, attempt: &Attempt, budget: &Budget) -> Result<Counterexample> {
    let tester = &attempt.tester;
    let mut shrinker = Shrinker::new(tester, first.clone());
    let is_done = budget.spend(Stage::Shrinking, || {
        shrinker.best = smallest_known(attempt, first.clone())?;
        shrinker.shrink()
    })?;
    if !attempt.inputs().is_sound(&shrinker.best.case, attempt.pool())? {
        return Ok(Counterexample::of(smallest_of_the_problems_own(tester, first), attempt));
    }
    Ok(Counterexample {
        is_cut_short: is_done != Some(true),
        ..Counterexample::of(shrinker.best, attempt)
    })
}

/// The test suite's smallest inputs are a better start than a sample, and all that some problems have.
fn smallest_known(attempt: &Attempt, failure: Arc<Trial>) -> Result<Arc<Trial>> {
    let tester = &attempt.tester;
    let mut tiers = vec![Tier::Stored, Tier::FirstSmall, Tier::Edge];
    if attempt.variations()?.is_none() {
        tiers.push(Tier::MoreSmall);
    }
    let mut smaller = Vec::new();
    for tier in tiers {
        smaller.extend(tester.inputs.batch(tier, tester.pace, tester.pool)?.cases);
    }
    smaller.retain(|case| case.input.len() < failure.case.input.len());
    smaller.sort_by_key(|case| case.input.len());
    let mut trials = tester
        .try_each(&smaller, tester.patience(&failure), |trial| !trial.fails_like(&failure))?;
    Ok(trials.pop().filter(|last| last.fails_like(&failure)).unwrap_or(failure))
}

fn smallest_of_the_problems_own(tester: &Tester, first: Arc<Trial>) -> Arc<Trial> {
    let mut failures = tester.evidence();
    failures.retain(|trial| trial.fails_like(&first) && !trial.case.is_ours());
    failures.push(first);
    failures
        .into_iter()
        .min_by_key(|trial| trial.case.input.len())
        .expect("the first is among them")
}

fn named_and_shrunk(
    first: Arc<Trial>,
    grid: &GridCases,
    attempt: &Attempt,
    budget: &Budget,
) -> Result<Counterexample> {
    let tester = &attempt.tester;
    let mut shrinker = Shrinker::new(tester, first);
    budget.spend(Stage::Shrinking, || shrinker.try_first_pass())?;

    let mistakes = grid.study.mistakes(Locale::current());
    let mut naming = Naming::new(grid, &mistakes, &shrinker.best);
    budget.spend(Stage::Naming, || naming.gather_evidence(tester, &shrinker.best))?;
    // A mistake's example is a smallest input that shows it, so nothing is left to shrink.
    let is_smallest = naming
        .name(tester)
        .is_some_and(|mistake| mistake.example == grid.cells(&shrinker.best.case));
    let is_done =
        is_smallest || budget.spend(Stage::Shrinking, || shrinker.shrink())? == Some(true);

    let mistake = naming.name(tester);
    Ok(Counterexample {
        is_cut_short: !is_done,
        cause: mistake.map(|mistake| Finding::Mistake {
            id: mistake.id,
            advice: Translated::new(|locale| advice_on(mistake.id, grid, locale)),
            remedies: grid.study.remedies(mistake.id),
        }),
        ..Counterexample::of(shrinker.best, attempt)
    })
}

fn advice_on(id: &str, grid: &GridCases, locale: Locale) -> String {
    let mut mistakes = grid.study.mistakes(locale).into_iter();
    mistakes.find(|mistake| mistake.id == id).expect("it has been named").advice
}
