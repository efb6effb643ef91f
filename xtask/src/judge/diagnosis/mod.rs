//! After the verdict: evidence from the program itself, which works for any mistake.

mod costly;
pub mod ladder;
mod loops;
pub mod methods;
pub mod monitor;
mod patterns;
mod profile;
mod repeats;
mod runtime;
pub mod sanitizers;
mod slowness;
mod way;

use std::sync::Mutex;

use anyhow::Result;

use super::attempt::Attempt;
use super::budget::{Budget, Stage};
use super::finding::{Finding, Hint};
use super::judgement::Log;
use super::languages::{Program, Purpose};
use super::problem::Case;
use super::verdict::{NEAR_THE_LIMIT, Trial, Verdict};
use crate::console;
use crate::messages::say;
use crate::process::locked;
use ladder::Ladder;
use monitor::Monitor;
pub use patterns::find_pattern;

/// What the search for a patch can use of the diagnosis.
#[derive(Default)]
pub struct Diagnosis {
    pub monitor: Option<Monitor>,
    sanitized: Option<Program>,
    pub ladder: Option<Ladder>,
}

pub fn diagnose(
    attempt: &Attempt,
    failure: Option<&Trial>,
    budget: &Budget,
    log: &mut Log,
) -> Result<Diagnosis> {
    let is_slow = failure.is_some_and(|failure| failure.verdict == Verdict::TimeLimit);
    let is_asleep = log.has(|finding| *finding == Finding::Hint(Hint::Asleep));
    let is_quick = attempt.session.settings.is_quick;
    if is_asleep || is_quick && !is_slow {
        return Ok(Diagnosis::default());
    }
    let near_limit = slowest_near_the_limit(log);
    let has_methods = attempt.problem().as_grid().is_some();
    let needs_monitor = has_methods || !is_quick && (failure.is_some() || near_limit.is_some());
    let built =
        budget.spend(Stage::Sanitizing, || build_copies(attempt, needs_monitor, !is_quick))?;
    let mut doctor = Doctor { attempt, budget, log, diagnosis: built.unwrap_or_default() };

    match failure {
        None => doctor.of_accepted(near_limit)?,
        Some(failure) if failure.is_wrong() => doctor.of_wrong(failure)?,
        Some(failure) if is_quick => {
            doctor.name_method()?;
            doctor.try_quicker_runtime(failure)?;
        }
        Some(failure) if is_slow => doctor.of_slow(failure)?,
        Some(failure) => doctor.of_too_large(failure)?,
    }
    Ok(doctor.diagnosis)
}

fn slowest_near_the_limit(log: &Log) -> Option<Case> {
    let judgement = &log.judgement;
    let slowest = judgement.record.passed().max_by_key(|trial| trial.cpu_time())?;
    let is_near = slowest.cpu_time()? >= judgement.limits.time.mul_f64(NEAR_THE_LIMIT);
    if is_near { Some(slowest.case.clone()) } else { None }
}

/// The two are built side by side.
fn build_copies(attempt: &Attempt, is_monitored: bool, is_sanitized: bool) -> Result<Diagnosis> {
    let Some(source) = attempt.source else { return Ok(Diagnosis::default()) };
    let _bar = console::progress_bar(1, say!("stage-building"));
    let builder = &attempt.program.builder;
    let mut purposes = Vec::new();
    if is_monitored {
        purposes.push(Purpose::Monitoring);
    }
    if is_sanitized && builder.language.sanitizer.is_some() {
        purposes.push(Purpose::Sanitizing);
    }
    let diagnosis = Mutex::new(Diagnosis::default());
    attempt.pool().map(purposes, |runner, purpose| {
        if purpose == Purpose::Monitoring {
            let monitor = Monitor::build(builder, source, runner)?;
            locked(&diagnosis).monitor = monitor;
        } else {
            let sanitized = builder.build(source, purpose, runner)?.ok();
            locked(&diagnosis).sanitized = sanitized;
        }
        Ok(())
    })?;
    Ok(std::mem::take(&mut locked(&diagnosis)))
}

/// Examines one program, and logs what it finds.
struct Doctor<'a, 'b> {
    attempt: &'a Attempt<'a>,
    budget: &'a Budget<'a>,
    log: &'a mut Log<'b>,
    diagnosis: Diagnosis,
}

impl Doctor<'_, '_> {
    /// Undefined behaviour can pass here and fail on BOJ.
    fn of_accepted(&mut self, near_limit: Option<Case>) -> Result<()> {
        let record = self.log.judgement.record.clone();
        self.sanitize(
            record.trials.first().map(|trial| &**trial),
            sanitizers::some_large(&record),
        )?;
        let is_named = self.name_method()?;
        if let Some(case) = near_limit.filter(|_| !is_named) {
            let attempt = self.attempt;
            let monitor = self.diagnosis.monitor.as_ref();
            let lines =
                self.budget.spend(Stage::Timing, || profile::of_a_pass(attempt, monitor, &case))?;
            self.log.add(lines.flatten())?;
        }
        Ok(())
    }

    /// For a wrong answer or a crash.
    fn of_wrong(&mut self, failure: &Trial) -> Result<()> {
        // A program that gets no input goes wrong in many places, and none of them is the fault.
        if self.log.has(|finding| matches!(finding, Finding::Hint(Hint::ReadsFile { .. }))) {
            return Ok(());
        }
        self.sanitize(Some(failure), Vec::new())?;
        if !self.log.has(|finding| matches!(finding, Finding::Crash(_))) {
            let example = self.log.judgement.counterexample.as_ref();
            self.log.add(example.and_then(|example| example.crash.clone()).map(Finding::Crash))?;
        }
        let has_less_stack = self.attempt.language().has_system_stack && !cfg!(target_os = "linux");
        if has_less_stack && self.log.has(Finding::is_too_deep) {
            self.log.add([Finding::Hint(Hint::SmallStack)])?;
        }
        self.log.add(sanitizers::compiler_warnings(self.attempt))?;
        self.name_method().map(drop)
    }

    fn of_too_large(&mut self, failure: &Trial) -> Result<()> {
        if !self.name_method()? {
            let attempt = self.attempt;
            let monitor = self.diagnosis.monitor.as_ref();
            let cause = self
                .budget
                .spend(Stage::Timing, || profile::of_memory(attempt, monitor, failure))?;
            self.log.add(cause.flatten())?;
            self.sanitize(None, Vec::new())?;
        }
        Ok(())
    }

    /// Tells whether the problem knows the program's method as a slow one.
    fn name_method(&mut self) -> Result<bool> {
        let attempt = self.attempt;
        let monitor = self.diagnosis.monitor.as_ref();
        let method = self
            .budget
            .spend(Stage::Timing, || methods::name(attempt, monitor, &|line| line))?
            .flatten();
        let is_named = method.is_some();
        self.log.add(method.map(Finding::SlowMethod))?;
        Ok(is_named)
    }

    /// The case of `first` comes first, then small ones, and then `large`.
    fn sanitize(&mut self, first: Option<&Trial>, large: Vec<Case>) -> Result<()> {
        let attempt = self.attempt;
        let Some(program) = &self.diagnosis.sanitized else {
            if attempt.source.is_some() && attempt.language().sanitizer.is_some() {
                self.log.add(sanitizers::if_broken(attempt)?)?;
            }
            return Ok(());
        };
        let found = self
            .budget
            .spend(Stage::Sanitizing, || sanitizers::examine(attempt, program, first, large))?;
        self.log.add(found.flatten())
    }
}
