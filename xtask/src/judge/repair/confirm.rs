//! The real runner of mutants: it screens with the language's screener, and confirms with the usual build.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::Result;

use super::mutant::{Edit, Mutant};
use super::operators::Priority;
use super::runner::{
    Confirmation, Confirmed, MutantRunner, MutantRuns, Ran, ScreenCase, Screening,
};
use super::screen::Screen;
use crate::judge::finding::{Achievement, Cause, Slowdown};
use crate::judge::inputs::{Case, Tier};
use crate::judge::languages::{Idioms, Program, Purpose};
use crate::judge::source::Source;
use crate::judge::syntax::Tree;
use crate::judge::verdict::{Attempt, Benchmark, sanitized};
use crate::judge::verdict::{Status, TestRun, Trial};
use crate::process::{OutOfBudget, Runner, locked};

/// An edit for speed must bring the time on the benchmark down to this share.
const QUICKER: f64 = 0.8;
/// After a mutant that was too slow on some case, another gets this share of the limit there.
const SECOND_CHANCE: f64 = 0.35;
/// A patch that takes so many times as long as the user's program is said to, if that can be measured.
const SLOWER: u32 = 8;
const MEASURABLE: Duration = Duration::from_millis(100);
/// So many small cases are run under the sanitizers.
const SANITIZED_CASES: usize = 32;

pub struct RealRunner<'a> {
    attempt: &'a Attempt<'a>,
    source: &'a Source,
    idioms: &'static Idioms,
    /// What is to be repaired.
    failure: Arc<Trial>,
    /// The cases that have refuted a mutant, the latest first; then what the user's program failed.
    refuting: Mutex<Vec<Case>>,
    /// Cases from outside the test set, which catch a mutant that only dodges the known ones.
    fresh: Vec<Case>,
    /// Where an earlier mutant has been right, and too slow.
    slow_case: Mutex<Option<Case>>,
    race: Option<Race>,
}

struct Race {
    benchmark: Benchmark,
    /// The least work of any mutant so far.
    best: Mutex<Duration>,
}

/// A mutant that has been built.
struct Copies {
    usual: Program,
    sanitized: Option<Program>,
}

impl<'a> RealRunner<'a> {
    /// `failed` are the other cases that the user's program has failed.
    pub fn new(
        attempt: &'a Attempt,
        failure: Arc<Trial>,
        failed: Vec<Case>,
        fresh: Vec<Case>,
    ) -> Self {
        Self {
            attempt,
            source: attempt.source.expect("only a source is searched"),
            idioms: attempt.language().idioms.expect("only such a language is searched"),
            failure,
            refuting: Mutex::new(failed),
            fresh,
            slow_case: Mutex::default(),
            race: None,
        }
    }

    pub fn racing_on(self, benchmark: Option<&Benchmark>) -> Self {
        let race = |benchmark: Benchmark| Race { best: Mutex::new(benchmark.work), benchmark };
        Self { race: benchmark.cloned().map(race), ..self }
    }

    /// The two are built side by side. An edited copy may write only in its own folder.
    fn build(&self, patched: &Source) -> Result<Option<Copies>> {
        let builder = &self.attempt.program.builder;
        let mut purposes = vec![Purpose::Confirming];
        purposes.extend(builder.language.sanitizer.as_ref().map(|_| Purpose::Sanitizing));
        let build = |runner: &mut Runner, purpose| {
            let program = builder.build(patched, purpose, runner)?.ok();
            Ok(program.map(|program| Program {
                command: program.command.clone().confined(true),
                ..program
            }))
        };
        let mut built = self.attempt.pool().map(purposes, build)?.into_iter();
        let usual = built.next().flatten();
        Ok(usual.map(|usual| Copies { usual, sanitized: built.next().flatten() }))
    }

    fn build_and_test(&self, mutant: &Mutant) -> Result<Confirmation> {
        let patched = self.source.with_text(mutant.applied_to(&self.source.text));
        let Some(copies) = self.build(&patched)? else { return Ok(Confirmation::Fails) };
        let attempt = Attempt::new(self.attempt.session, &copies.usual, Some(&patched));
        if let Some(refuting) = self.first_refutation(&attempt)? {
            return Ok(Confirmation::Refuted(refuting));
        }
        if let Some(confirmation) = self.by_its_speed(&attempt)? {
            return Ok(confirmation);
        }
        let mut small = attempt.tester.small_cases(SANITIZED_CASES)?;
        small.extend(locked(&self.refuting).iter().filter(|case| case.is_small()).cloned());
        if !is_clean(&attempt, &copies, &small)? {
            return Ok(Confirmation::Fails);
        }

        let mut run = TestRun::default();
        run.run_tiers(&[Tier::FirstSmall, Tier::Edge], &attempt.tester)?;
        // From here on, what it has passed is worth telling if the time runs out.
        match self.test_further(mutant, &attempt, &copies, &mut run) {
            Err(error)
                if error.is::<OutOfBudget>()
                    && self.failure.case.is_small()
                    && run.failure().is_none() =>
            {
                Ok(Confirmation::Holds(confirmed(mutant, &run, &attempt)?))
            }
            result => result,
        }
    }

    fn test_further(
        &self,
        mutant: &Mutant,
        patched: &Attempt,
        copies: &Copies,
        run: &mut TestRun,
    ) -> Result<Confirmation> {
        run.run_tiers(&[Tier::MoreSmall], &patched.tester)?;
        if run.failure().is_none() {
            self.on_many_more(patched, run)?;
        }
        if let Some(failure) = run.failure() {
            return Ok(Confirmation::Refuted(failure.clone()));
        }
        if !self.on_the_rest(patched, copies, run)? {
            return Ok(Confirmation::Fails);
        }
        let slowdown = self.slowdown(run)?;
        Ok(self.outcome(Confirmed { slowdown, ..confirmed(mutant, run, patched)? }))
    }

    /// One edit among hundreds can pass by chance. Where a process is slow to start, the screen picks
    /// out the first of these cases that is worth one.
    fn on_many_more(&self, patched: &Attempt, run: &mut TestRun) -> Result<()> {
        let tester = &patched.tester;
        let mut cases = tester.inputs.batch(Tier::ForPatches, tester.pace, tester.pool)?.cases;
        if self.idioms.screener.has_driver && !cases.is_empty() {
            let source = patched.source.expect("it is an edited source");
            let screening = Screening {
                source,
                tree: &Tree::parse(&self.idioms.grammar, &source.text),
                cases: &Vec::from_iter(cases.iter().cloned().map(ScreenCase::new)),
                // As for speed, the text is to keep every answer.
                priority: Priority::Speed,
            };
            let unchanged = [Edit { operator: "", rank: 0, changes: Vec::new() }];
            let results =
                tester.pool.alone(|runner| self.screen(&screening, &unchanged, runner))?;
            cases.drain(..results[1].0.iter().take_while(|&&ran| ran == Ran::Passed).count());
        }
        run.run_cases(cases, tester)
    }

    /// A wrong answer or a time-out on a case that has refuted before, or on a fresh one.
    fn first_refutation(&self, patched: &Attempt) -> Result<Option<Arc<Trial>>> {
        let mut cases = locked(&self.refuting).clone();
        cases.extend(self.fresh.iter().cloned());

        let mut run = TestRun::default();
        run.run_cases(cases, &patched.tester)?;
        // On a large case, a time-out is the method's, and the test set will find it.
        Ok(run.failure().filter(|trial| trial.is_wrong() || trial.case.is_small()).cloned())
    }

    /// Settles the matter if the mutant is too slow to be worth a run on the large cases.
    fn by_its_speed(&self, patched: &Attempt) -> Result<Option<Confirmation>> {
        let limit = patched.tester.limits.time;
        let slow_case = locked(&self.slow_case).clone();
        if let Some(case) = slow_case {
            if !patched.tester.run_alone(&case, limit.mul_f64(SECOND_CHANCE))?.has_ended() {
                return Ok(Some(Confirmation::Fails));
            }
        }
        let Some(Race { benchmark, best }) = &self.race else { return Ok(None) };
        let to_beat = locked(best).mul_f64(QUICKER);
        let trial = patched.tester.run_alone(&benchmark.case, benchmark.start_up + to_beat)?;
        if !trial.passed() {
            return Ok(Some(Confirmation::Fails));
        }
        let work = trial.cpu_time().saturating_sub(benchmark.start_up);
        *locked(best) = work.max(benchmark.work / 10);
        // A mutant whose time grows more slowly gains far more at the limit than here.
        let share = work.div_duration_f64(benchmark.work);
        let is_hopeless =
            share > 0.25 && benchmark.seconds_at_the_limit * share * share > limit.as_secs_f64();
        Ok(if is_hopeless { Some(Confirmation::Quicker) } else { None })
    }

    /// Runs the stored and the large cases. Tells whether the sanitizers have nothing against it.
    fn on_the_rest(&self, patched: &Attempt, copies: &Copies, run: &mut TestRun) -> Result<bool> {
        if !self.failure.has_ended() {
            run.run_cases(vec![self.failure.case.clone()], &patched.tester)?;
        }
        run.run_tiers(&Tier::GIVEN, &patched.tester)?;
        run.run_tiers(&Tier::LARGE, &patched.tester)?;
        if run.failure().is_some() {
            return Ok(true);
        }
        let mut large = sanitized::some_large(&run.results);
        large.truncate(2);
        large.push(self.failure.case.clone());
        is_clean(patched, copies, &large)
    }

    /// An edit can make up for a fault by doing all the work again, as a search from every vertex does.
    fn slowdown(&self, run: &TestRun) -> Result<Option<Slowdown>> {
        let tester = &self.attempt.tester;
        let slowest = run.results.passed().max_by_key(|trial| trial.cpu_time());
        let Some(slowest) = slowest.filter(|_| run.failure().is_none()) else { return Ok(None) };
        let work = slowest.cpu_time().saturating_sub(tester.start_up());
        if work < MEASURABLE {
            return Ok(None);
        }
        let time = tester.start_up() + work / SLOWER;
        let own = tester.pool.alone(|runner| {
            runner.off_the_clock(|runner| tester.run(&slowest.case, time, runner))
        })?;
        // A program that prints far too little has left out work that is needed.
        let whole_output = own.output().filter(|output| 2 * output.len() >= slowest.actual.len());
        Ok(whole_output.map(|_| Slowdown { own: own.cpu_time(), patched: slowest.cpu_time() }))
    }

    /// For a mutant that has passed all the small cases.
    fn outcome(&self, tested: Confirmed) -> Confirmation {
        let holds = |achieves| Confirmation::Holds(Confirmed { achieves, ..tested.clone() });
        let Some(trial) = &tested.failure else { return holds(Achievement::Accepted) };
        let is_the_users_failure = trial.case.input == self.failure.case.input;
        let has_repaired_a_fault =
            !is_the_users_failure && (self.failure.is_wrong() || self.failure.case.is_small());
        if trial.status == Status::TimeLimit && has_repaired_a_fault {
            *locked(&self.slow_case) = Some(trial.case.clone());
            holds(Achievement::TooSlow)
        } else if !trial.is_wrong() && self.race.is_some() {
            Confirmation::Quicker
        } else if !trial.is_wrong() {
            Confirmation::Fails
        } else if !trial.case.is_small() && self.failure.case.is_small() {
            holds(Achievement::FailsLater)
        } else {
            Confirmation::Refuted(trial.clone())
        }
    }

    /// Notes a case for later mutants to meet first, and tells whether it is new.
    fn note_refuting(&self, case: &Case) -> bool {
        let mut refuting = locked(&self.refuting);
        let is_new = refuting.iter().all(|known| known.input != case.input);
        if is_new {
            refuting.insert(0, case.clone());
        }
        is_new
    }
}

impl MutantRunner for RealRunner<'_> {
    fn screen(
        &self,
        screening: &Screening,
        edits: &[Edit],
        runner: &mut Runner,
    ) -> Result<Vec<MutantRuns>> {
        let builder = &self.attempt.program.builder;
        Screen { problem: self.attempt.problem(), builder, idioms: self.idioms, screening }
            .run(edits, runner)
    }

    fn confirm(&self, mutant: &Mutant) -> Result<Confirmation> {
        let confirmation = self.build_and_test(mutant)?;
        let refuting = match &confirmation {
            Confirmation::Refuted(trial) => Some(trial),
            Confirmation::Holds(confirmed) => {
                confirmed.failure.as_ref().filter(|trial| trial.is_wrong())
            }
            _ => None,
        };
        match refuting {
            Some(trial) if !self.note_refuting(&trial.case) => Ok(Confirmation::Fails),
            _ => Ok(confirmation),
        }
    }
}

/// What a mutant has been seen to pass, before it is known what that achieves.
fn confirmed(mutant: &Mutant, run: &TestRun, patched: &Attempt) -> Result<Confirmed> {
    Ok(Confirmed {
        mutant: mutant.clone(),
        achieves: Achievement::Unfinished,
        cases: run.results.passed().count(),
        tested: run.decide(&patched.tester)?.tested,
        slowdown: None,
        failure: run.failure().cloned(),
    })
}

/// A mutant that passes by reading outside an array is no patch. Sanitizers that are missing, or
/// that only fill the stack, have nothing against it.
fn is_clean(patched: &Attempt, copies: &Copies, cases: &[Case]) -> Result<bool> {
    let Some(program) = &copies.sanitized else { return Ok(true) };
    let Some(stopped) = sanitized::first_stop(patched, program, cases)? else { return Ok(true) };
    let has_a_fault = stopped.crash.is_some_and(|crash| crash.cause != Some(Cause::TooDeep));
    Ok(!has_a_fault || !patched.inputs().is_sound(&stopped.case, patched.pool())?)
}
