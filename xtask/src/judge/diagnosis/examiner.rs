//! The copies of a program that a diagnosis runs, the questions that every diagnosis asks, and its result.

use anyhow::Result;

use super::{methods, sanitizers};
use crate::console;
use crate::judge::budget::{Budget, Stage};
use crate::judge::finding::{Finding, Growth};
use crate::judge::inputs::Case;
use crate::judge::languages::{Monitor, Program, Purpose};
use crate::judge::verdict::{Attempt, Benchmark, Trial};
use crate::messages::say;

#[derive(Default)]
pub struct Diagnosis {
    pub findings: Vec<Finding>,
    pub growth: Option<Growth>,
    /// It is for the search for a patch.
    pub benchmark: Option<Benchmark>,
    /// Whether the program is slow by no law that could be measured. Then it may never end.
    pub is_unmeasured: bool,
}

pub struct Examiner<'a> {
    pub attempt: &'a Attempt<'a>,
    pub budget: &'a Budget<'a>,
    pub monitor: Option<Monitor>,
    sanitized: Option<Program>,
}

impl<'a> Examiner<'a> {
    /// Builds the copies for these purposes side by side, as far as the language has them.
    pub fn new(attempt: &'a Attempt, budget: &'a Budget, purposes: &[Purpose]) -> Result<Self> {
        let mut examiner = Self { attempt, budget, monitor: None, sanitized: None };
        let Some(source) = attempt.source else { return Ok(examiner) };
        let _bar = console::progress_bar(1, say!("stage-building"));
        let builder = &attempt.program.builder;
        let built = budget.spend(Stage::Sanitizing, || {
            attempt.pool().map(purposes, |runner, &purpose| match purpose {
                Purpose::Monitoring => Ok((Monitor::build(builder, source, runner)?, None)),
                _ if builder.language.sanitizer.is_none() => Ok((None, None)),
                _ => Ok((None, builder.build(source, purpose, runner)?.ok())),
            })
        })?;
        for (monitor, sanitized) in built.into_iter().flatten() {
            examiner.monitor = examiner.monitor.or(monitor);
            examiner.sanitized = examiner.sanitized.or(sanitized);
        }
        Ok(examiner)
    }

    /// The program's method, if the problem knows it as a slow one.
    pub fn slow_method(&self) -> Result<Option<Finding>> {
        let name = || methods::name(self.attempt, self.monitor.as_ref(), &|line| line);
        Ok(self.budget.spend(Stage::Timing, name)?.flatten().map(Finding::SlowMethod))
    }

    /// The case of `first` comes first, then small ones, and then `large`.
    pub fn sanitize(&self, first: Option<&Trial>, large: Vec<Case>) -> Result<Option<Finding>> {
        let attempt = self.attempt;
        match &self.sanitized {
            Some(program) => {
                let examine = || sanitizers::examine(attempt, program, first, large);
                Ok(self.budget.spend(Stage::Sanitizing, examine)?.flatten())
            }
            None if attempt.source.is_none() || attempt.language().sanitizer.is_none() => Ok(None),
            None => sanitizers::if_broken(attempt),
        }
    }
}
