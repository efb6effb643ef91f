//! From the first failure to a small one, and the mistake's name or a hint.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use gridcore::locale::Locale;

use super::naming::Naming;
use super::shrink::Shrinker;
use super::tester::Tester;
use super::trial::Trial;
use super::{earlier, hints};
use crate::judge::attempt::Attempt;
use crate::judge::budget::{Budget, Stage};
use crate::judge::finding::{Crash, Finding, Hint};
use crate::judge::judgement::{Event, Log};
use crate::judge::problem::{GridProblem, Tier};
use crate::process::End;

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
}

/// A crash in a thread of the program's own may leave it to end well, with a wrong answer.
fn crash_of(trial: &Trial, attempt: &Attempt) -> Option<Crash> {
    let has_crashed = trial.is_wrong() && trial.end != End::Exited(0)
        || trial.stderr.contains("Exception in thread");
    let traceback = attempt.language().traceback.as_ref().filter(|_| has_crashed);
    let crash = traceback
        .and_then(|traceback| traceback.read(&trial.stderr, attempt.program, attempt.source));
    crash.or_else(|| Crash::of_end(trial.end))
}

/// Gives the smallest failure. Whatever has been reached is saved, after Ctrl-C too.
pub fn find_counterexample(
    attempt: &Attempt,
    first: Arc<Trial>,
    budget: &Budget,
    log: &mut Log,
) -> Result<Arc<Trial>> {
    let mut example = Counterexample::of(first, attempt);
    let result = improve(&mut example, attempt, budget);
    let failure = example.trial.clone();
    let cause = example.cause.clone();

    let input = &failure.case.input;
    let digest = input.digest()[..4].iter().map(|byte| format!("{byte:02x}")).collect::<String>();
    let name = format!("counterexamples/{}-{digest}.in", attempt.problem().name());
    example.saved = attempt.session.cache.save_text(&name, input);
    earlier::remember(attempt, &failure.case);

    log.judgement.counterexample = Some(example);
    log.announce(Event::Counterexample)?;
    log.add(cause)?;
    log.announce(Event::Saved)?;
    result.map(|()| failure)
}

fn improve(example: &mut Counterexample, attempt: &Attempt, budget: &Budget) -> Result<()> {
    let tester = &attempt.tester;
    let first = example.trial.clone();
    let varies = budget.spend(Stage::Hints, || hints::varies(tester, &first))?.flatten();
    if first.is_wrong() && varies != Some(Hint::SometimesRight) {
        *example = match attempt.problem().as_grid().filter(|grid| !grid.is_samples_only) {
            Some(grid) if varies.is_none() => named_and_shrunk(first, grid, attempt, budget)?,
            _ => shrunk(first, attempt, budget)?,
        };
    }
    if example.cause.is_none() {
        let hint = match varies {
            None => {
                budget.spend(Stage::Hints, || hints::of_failure(attempt, &example.trial))?.flatten()
            }
            varies => varies,
        };
        example.cause = hint.map(Finding::Hint);
    }
    Ok(())
}

fn shrunk(first: Arc<Trial>, attempt: &Attempt, budget: &Budget) -> Result<Counterexample> {
    let tester = &attempt.tester;
    let mut shrinker = Shrinker::new(tester, first.clone());
    let is_done = budget.spend(Stage::Shrinking, || {
        shrinker.best = smallest_known(tester, first.clone())?;
        shrinker.shrink()
    })?;
    if !attempt.problem().is_sound(&shrinker.best.case, attempt.pool())? {
        return Ok(Counterexample::of(smallest_of_the_problems_own(tester, first), attempt));
    }
    Ok(Counterexample {
        is_cut_short: is_done != Some(true),
        ..Counterexample::of(shrinker.best, attempt)
    })
}

/// The test set's smallest inputs are a better start than a sample, and all that some problems have.
fn smallest_known(tester: &Tester, failure: Arc<Trial>) -> Result<Arc<Trial>> {
    let mut smaller = Vec::new();
    for tier in [Tier::Stored, Tier::FirstSmall, Tier::Edge] {
        smaller.extend(tester.problem.cases(tier, tester.pace, tester.pool)?);
    }
    if tester.problem.smaller(&failure.case, 0, tester.pool)?.is_none() {
        smaller.extend(tester.problem.cases(Tier::MoreSmall, tester.pace, tester.pool)?);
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
    grid: &GridProblem,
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
        cause: mistake
            .map(|mistake| Finding::Mistake { id: mistake.id, advice: mistake.advice.clone() }),
        ..Counterexample::of(shrinker.best, attempt)
    })
}
