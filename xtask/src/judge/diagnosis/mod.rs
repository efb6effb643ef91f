//! After the verdict: evidence from the program itself, which works for any mistake and any problem.

mod crash;
mod growth;
mod mend;
mod patterns;
mod profile;

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use gridcore::Size;
use gridcore::study::Cells;

use super::finding::{Cause, Finding, Hint};
use super::judgement::Judgement;
use super::options::Origin;
use super::test_set::{Record, Run, TestSet};
use super::trial::{Trial, Verdict};
use super::verdict::{Hearing, Session};
use crate::process::NotFound;
use mend::{Patient, Search};

/// The share of the time limit from which an accepted program is profiled.
const WORTH_PROFILING: f64 = 0.5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    /// Only what bears on the verdict.
    Quick,
    Full,
}

/// Adds findings to the judgement, and shows each as soon as it is known.
pub fn diagnose(
    hearing: &mut Hearing,
    depth: Depth,
    show: &mut dyn FnMut(&Judgement, &Finding) -> Result<()>,
) -> Result<()> {
    let Some(session) = &mut hearing.session else {
        return Ok(());
    };
    let started = session.court.pool.clock();
    let mut inquiry = Inquiry { judgement: &mut hearing.judgement, session, show, started };
    let failure = inquiry.judgement.counterexample().map(|example| example.trial.clone());
    if failure.as_ref().is_some_and(|trial| trial.verdict == Verdict::TimeLimit) {
        inquiry.try_quicker_runtime()?;
    }
    match failure {
        _ if depth == Depth::Quick => Ok(()),
        None => inquiry.of_accepted(),
        Some(failure) if failure.is_wrong() => inquiry.of_wrong(&failure),
        Some(failure) => inquiry.of_exhausted(&failure),
    }
}

struct Inquiry<'a, 'b> {
    judgement: &'a mut Judgement,
    session: &'a mut Session<'b>,
    show: &'a mut dyn FnMut(&Judgement, &Finding) -> Result<()>,
    /// By the pool's clock.
    started: Duration,
}

impl Inquiry<'_, '_> {
    fn add(&mut self, findings: impl IntoIterator<Item = Finding>) -> Result<()> {
        for finding in findings {
            (self.show)(self.judgement, &finding)?;
            self.judgement.findings.push(finding);
        }
        Ok(())
    }

    fn has_hint(&self, is_it: impl Fn(&Hint) -> bool) -> bool {
        self.judgement.findings.iter().any(|it| matches!(it, Finding::Hint(hint) if is_it(hint)))
    }

    fn of_accepted(&mut self) -> Result<()> {
        self.sanitize(|all| [all.some_small(), all.some_extreme()].concat())?;
        let worth = self.judgement.limits.time.mul_f64(WORTH_PROFILING);
        match slowest(&self.judgement.record).filter(|run| run.time() >= worth) {
            Some(run) => self.time(&run),
            None => Ok(()),
        }
    }

    /// For a wrong answer or a crash.
    fn of_wrong(&mut self, failure: &Arc<Trial>) -> Result<()> {
        let (court, source) = (&self.session.court, self.judgement.source.as_ref());
        let mut findings =
            crash::of_failure(court, source, failure, &self.session.test_set.some_small())?;
        let is_too_deep =
            |it: &Finding| it.crash().is_some_and(|it| it.cause == Some(Cause::TooDeep));
        let has_less_stack = court.program.language.has_system_stack && !cfg!(target_os = "linux");
        if has_less_stack && findings.iter().any(is_too_deep) {
            findings.push(Finding::Hint(Hint::SmallStack));
        }
        findings.extend(crash::compiler_warnings(&court.program));
        self.add(findings)?;

        // No edit is confirmed by a program that passes by chance, and these causes say what to do.
        let lacks_a_return =
            |it: &Finding| it.crash().is_some_and(|it| it.cause == Some(Cause::MissingReturn));
        if self.judgement.findings.iter().any(lacks_a_return)
            || self.has_hint(|it| {
                matches!(it, Hint::Varies { sometimes_right: true } | Hint::LeftBehind(_))
            })
        {
            return Ok(());
        }
        self.mend(failure)?;
        let is_explained = self.judgement.mend().is_some() || self.judgement.mistake().is_some();
        if !is_explained && !self.has_hint(|_| true) {
            let patterns = patterns::find(&mut self.session.court, failure)?;
            self.add(patterns)?;
        }
        Ok(())
    }

    /// For a program that ran out of time or memory.
    fn of_exhausted(&mut self, failure: &Arc<Trial>) -> Result<()> {
        let run = self.judgement.record.failure().expect("it was rejected").clone();
        self.time(&run)?;
        self.sanitize(TestSet::some_small)?;
        // On a large input it is the method that is slow, and on a small one it may be a slip.
        let is_endless = self.judgement.findings.iter().any(|it| matches!(it, Finding::Endless(_)));
        let is_small =
            !matches!(run.origin, Origin::Recipe(_)) || failure.cells.size() != self.largest_size();
        if (is_endless || is_small) && !self.has_hint(|hint| *hint == Hint::Asleep) {
            self.mend(failure)?;
        }
        Ok(())
    }

    fn largest_size(&self) -> Size {
        let side = *self.session.court.options.problem.sides().end();
        Size::new(side, side)
    }

    fn mend(&mut self, failure: &Arc<Trial>) -> Result<()> {
        let (Some(editor), Some(source)) =
            (&self.judgement.language.editor, &self.judgement.source)
        else {
            return Ok(());
        };
        let Session { court, test_set } = &mut *self.session;
        let (passed, suspect_lines) =
            (self.judgement.record.runs.len() - 1, self.judgement.lines());
        let time = court.options.search_time.unwrap_or(editor.search_time);
        // Timing a program that hangs may have taken most of the time.
        let least = court.pool.clock() + time / 2;
        let search = Search { editor, test_set, deadline: least.max(self.started + time) };
        let finding = search.run(Patient { source, court, failure, passed, suspect_lines })?;
        self.add([finding])
    }

    fn time(&mut self, run: &Run) -> Result<()> {
        if let Some(source) = &self.judgement.source {
            let findings = profile::sample(&self.session.court, source, &run.trial)?;
            self.add(findings)?;
        }
        if run.trial.verdict != Verdict::MemoryLimit && !self.has_hint(|hint| *hint == Hint::Asleep)
        {
            let growth = growth::measure(&self.session.court, run)?;
            self.add(growth)?;
        }
        Ok(())
    }

    /// Undefined behaviour can pass here and fail on the judge, or be what makes a loop endless.
    fn sanitize(&mut self, inputs: fn(&TestSet) -> Vec<&Cells>) -> Result<()> {
        let Some(source) = &self.judgement.source else {
            return Ok(());
        };
        let Session { court, test_set } = &self.session;
        let finding = crash::sanitize(court, source, &inputs(test_set), None)?;
        self.add(finding)
    }

    fn try_quicker_runtime(&mut self) -> Result<()> {
        let Session { court, test_set } = &self.session;
        let (Some(language), Some(source)) =
            (self.judgement.language.quicker, &self.judgement.source)
        else {
            return Ok(());
        };
        let mut builder = court.builder();
        (builder.language, builder.limits) =
            (language, super::build::limits(language, court.options));
        let program = match builder.program(language.steps, source) {
            Ok(Some(program)) => program,
            Err(error) if !error.is::<NotFound>() => return Err(error),
            _ => return Ok(()),
        };
        let mut other = court.of(program);
        // The case that failed is the likeliest to fail again.
        let failed = &self.judgement.record.failure().expect("it was rejected").trial.cells;
        let first = Arc::new(other.try_alone(failed, builder.limits.time)?);
        other.keep(&first);
        let passes = first.passed() && test_set.run(&mut other)?.failure().is_none();
        self.add([Finding::OtherRuntime { name: language.name, title: language.title, passes }])
    }
}

/// Of the runs that are about as slow as the slowest, the first. Noise does not change that one.
fn slowest(record: &Record) -> Option<Run> {
    let about = record.worst_time()?.mul_f64(0.7);
    record.runs.iter().find(|run| run.time() >= about).cloned()
}
