//! What is looked for after the verdict, and in which order.

use std::sync::Arc;

use anyhow::Result;
use itertools::{Itertools, chain};

use super::diagnosis::monitor::Monitor;
use super::diagnosis::{crash, estimate, methods, patterns, profile};
use super::finding::{Achievement, Cause, Finding, Hint, Passes, SlowMethod};
use super::judgement::Judgement;
use super::languages::{Program, Purpose};
use super::problem::{Case, tiniest};
use super::repair::{self, Clues, Repair, Search};
use super::source::Source;
use super::verdict::{Tester, Timing, Trial, Verdict, run_test_set};
use crate::console;
use crate::messages::say;
use crate::process::NotFound;

/// The share of the time limit from which an accepted program is profiled.
const WORTH_PROFILING: f64 = 0.5;
/// A quicker runtime is not tried on a program that needs so many times the limit.
const HOPELESS: f64 = 200.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    /// Only what bears on the verdict.
    Quick,
    Full,
}

type Show<'a> = &'a mut dyn FnMut(&Judgement, &Finding) -> Result<()>;

/// Adds findings to the judgement, and shows each as soon as it is known.
pub fn explain(judgement: &mut Judgement, tester: Tester, depth: Depth, show: Show) -> Result<()> {
    if depth == Depth::Quick && judgement.verdict() != Verdict::TimeLimit {
        return Ok(());
    }
    let failure = judgement.counterexample.as_ref().map(|it| it.trial.clone());
    let source = judgement.source.clone();
    let source = source.as_ref();
    let copies = source.map(|it| build_copies(&tester, it, depth)).transpose()?.unwrap_or_default();
    let mut it = Explainer { judgement, tester, show, source, copies };
    match failure {
        None => it.of_accepted(),
        Some(failure) if failure.is_wrong() => it.of_wrong(&failure),
        Some(failure) if depth == Depth::Full => it.of_exhausted(&failure),
        Some(failure) => it.name_method().and_then(|_| it.try_quicker_runtime(&failure)),
    }
}

#[derive(Default)]
struct Copies {
    monitor: Option<Monitor>,
    sanitized: Option<Program>,
}

/// The two are built side by side.
fn build_copies(tester: &Tester, source: &Source, depth: Depth) -> Result<Copies> {
    let _bar = console::progress_bar(1, say!("stage-building"));
    let builder = tester.program.builder;
    let is_sanitized = builder.language.sanitizer.is_some() && depth == Depth::Full;
    let build = |runner: &mut _, purpose| match purpose {
        Purpose::Monitoring => Ok((Monitor::build(builder, source, runner)?, None)),
        _ if is_sanitized => Ok((None, builder.build(source, purpose, runner)?.ok())),
        _ => Ok((None, None)),
    };
    let mut built = tester.session.pool.map([Purpose::Monitoring, Purpose::Sanitizing], build)?;
    Ok(Copies { monitor: built[0].0.take(), sanitized: built[1].1.take() })
}

struct Explainer<'a, 'b> {
    judgement: &'a mut Judgement,
    tester: Tester<'b>,
    show: Show<'a>,
    source: Option<&'a Source>,
    copies: Copies,
}

impl Explainer<'_, '_> {
    fn add(&mut self, findings: impl IntoIterator<Item = Finding>) -> Result<()> {
        for finding in findings {
            (self.show)(self.judgement, &finding)?;
            self.judgement.findings.push(finding);
        }
        Ok(())
    }

    fn has(&self, is_it: impl Fn(&Finding) -> bool) -> bool {
        self.judgement.findings.iter().any(is_it)
    }

    fn has_cause(&self, cause: Cause) -> bool {
        self.has(|it| it.crash().is_some_and(|it| it.cause == Some(cause)))
    }

    fn of_accepted(&mut self) -> Result<()> {
        let Judgement { record, limits, .. } = &*self.judgement;
        let worst = record.worst_time().unwrap_or_default();
        let worth = limits.time.mul_f64(WORTH_PROFILING).max(worst.mul_f64(0.7));
        let slow = record.trials.iter().find(|it| it.usage.cpu_time >= worth).cloned();
        // The sanitizers make a run many times slower.
        let large = self.tester.session.large_cases()?;
        let extreme = large.iter().take(large.len().div_ceil(2) + 3).chain(large.last());
        self.sanitize(record.trials.first().cloned().as_deref(), extreme.cloned().collect())?;
        match (self.name_method()?, slow) {
            (None, Some(slow)) => self.profile(&slow),
            _ => Ok(()),
        }
    }

    /// For a wrong answer or a crash.
    fn of_wrong(&mut self, failure: &Arc<Trial>) -> Result<()> {
        self.sanitize(Some(failure), Vec::new())?;
        if !self.has(|it| matches!(it, Finding::Crash(_))) {
            self.add(
                crash::of_runtime(&self.tester.program, self.source, failure).map(Finding::Crash),
            )?;
        }
        let has_less_stack = self.judgement.language.has_system_stack && !cfg!(target_os = "linux");
        if has_less_stack && self.has_cause(Cause::TooDeep) {
            self.add([Finding::Hint(Hint::SmallStack)])?;
        }
        let warnings = self.source.map(|it| crash::compiler_warnings(&self.tester.program, it));
        self.add(warnings.unwrap_or_default())?;

        // No patch is confirmed by a program that passes by chance, and these causes say what to do.
        let is_final =
            |it: &_| matches!(it, Finding::Hint(Hint::SometimesRight | Hint::LeftBehind { .. }));
        if self.has_cause(Cause::MissingReturn) || self.has(is_final) {
            return Ok(());
        }
        let method = self.repair(failure, None)?;
        let is_a_cause =
            |it: &_| matches!(it, Finding::Patch(_) | Finding::Mistake { .. } | Finding::Hint(_));
        if !self.has(is_a_cause) {
            let patterns = patterns::find(&mut self.tester, failure)?;
            self.add(patterns)?;
        }
        match method {
            Some(method) => self.add([Finding::SlowMethod(method)]),
            None => self.name_method().map(drop),
        }
    }

    /// For a program that ran out of time or memory.
    fn of_exhausted(&mut self, failure: &Arc<Trial>) -> Result<()> {
        if self.has(|it| *it == Finding::Hint(Hint::Asleep)) {
            return Ok(());
        }
        let (method, is_slow) = (self.name_method()?, failure.verdict == Verdict::TimeLimit);
        if method.is_none() {
            self.profile(failure)?;
            self.sanitize(None, Vec::new())?;
        }
        if let Some(grid) = self.tester.session.grid.as_ref().filter(|_| is_slow) {
            self.add(estimate::measure(&self.tester, grid, failure)?)?;
        }
        // On a large input it is the method that is slow, and on a small one it may be a small fault.
        let is_small = failure.case.is_small() || self.has(|it| matches!(it, Finding::Endless(_)));
        if method.is_some() || is_small {
            self.repair(failure, method)?;
        }
        let hopeless = HOPELESS * self.judgement.limits.time.as_secs_f64();
        let is_settled = |it: &Finding| match it {
            Finding::Estimate(estimate) => estimate.seconds > hopeless,
            other => matches!(other, Finding::Patch(_) | Finding::Endless(_)),
        };
        if is_slow && !self.has(is_settled) { self.try_quicker_runtime(failure) } else { Ok(()) }
    }

    fn name_method(&mut self) -> Result<Option<SlowMethod>> {
        let method =
            methods::name(self.copies.monitor.as_ref(), self.tester.session, &|line| line)?;
        self.add(method.clone().map(Finding::SlowMethod)).map(|()| method)
    }

    fn profile(&mut self, slow: &Trial) -> Result<()> {
        match self.source.and(self.judgement.language.idioms) {
            Some(_) => self.add(profile::find(self.copies.monitor.as_ref(), &self.tester, slow)?),
            None => Ok(()),
        }
    }

    /// Undefined behaviour can pass here and fail on BOJ, or be what makes a loop endless.
    fn sanitize(&mut self, first: Option<&Trial>, last: Vec<Case>) -> Result<()> {
        let Some((program, source)) = self.copies.sanitized.as_ref().zip(self.source) else {
            let is_missed = self.source.is_some() && self.judgement.language.sanitizer.is_some();
            return self.add(is_missed.then_some(Finding::NoSanitizers));
        };
        let small = self.tester.first_cases.iter().filter(|case| case.is_small()).step_by(7);
        let cases =
            chain!(first.map(|it| it.case.clone()), tiniest(small.cloned().collect()), last);
        let pool = &self.tester.session.pool;
        self.add(crash::sanitize(program, source, &cases.collect_vec(), first, pool)?)
    }

    /// Searches for a patch: of the slow method if one is given, and otherwise of the faults. It
    /// returns the slow method that the patched program has, if that is too slow.
    fn repair(
        &mut self,
        failure: &Arc<Trial>,
        method: Option<SlowMethod>,
    ) -> Result<Option<SlowMethod>> {
        let session = self.tester.session;
        let idioms = self.judgement.language.idioms.filter(|_| !session.problem.is_weak());
        let Some((source, idioms)) = self.source.zip(idioms) else { return Ok(None) };
        if let Some(reason) = repair::refusal(source, idioms) {
            self.add(method.is_none().then_some(Finding::NoPatch(reason)))?;
            return Ok(None);
        }
        let trials = repair::scout(&mut self.tester, failure)?;
        let mut search = Search::new(source, &self.tester, idioms, &trials)?;
        let lines = self.judgement.lines();
        let clues = || Clues::gather(session, self.copies.monitor.as_ref(), &trials, lines);
        let mut uncovered = None;
        let found = match method {
            Some(method) => search.of_method(&method, None)?.map(Ok),
            None => Some(match search.of_faults(clues()?)? {
                Ok(slow) if slow.achieves == Achievement::TooSlow => {
                    uncovered = self.method_after(&slow, source)?;
                    let quicker = uncovered.as_ref().map(|it| search.of_method(it, Some(&slow)));
                    Ok(quicker.transpose()?.flatten().unwrap_or(slow))
                }
                other => other,
            }),
        };
        let saved = |repair: Repair| Finding::Patch(repair.save(source, session));
        self.add(found.map(|it| it.map_or_else(Finding::NoPatch, saved))).map(|()| uncovered)
    }

    /// The slow method of a patched source, in the user's own lines.
    fn method_after(&self, repair: &Repair, source: &Source) -> Result<Option<SlowMethod>> {
        let (builder, patched) = (self.tester.program.builder, &repair.applied_to(source));
        let session = self.tester.session;
        let monitor = session.pool.alone(|runner| Monitor::build(builder, patched, runner))?;
        methods::name(monitor.as_ref(), session, &|line| repair.original_line(source, line))
    }

    fn try_quicker_runtime(&mut self, failure: &Trial) -> Result<()> {
        let Some((language, source)) = self.judgement.language.quicker.zip(self.source) else {
            return Ok(());
        };
        let builder = self.tester.session.builder(language);
        let mut other = match self.tester.of_build(builder, source, Purpose::Verdict) {
            Ok(Some(tester)) => tester,
            Err(error) if !error.is::<NotFound>() => return Err(error),
            _ => return Ok(()),
        };
        // The case that failed is the likeliest to fail again.
        let first = Arc::new(other.try_alone(&failure.case, other.limits().time)?);
        other.keep(&first);
        let passes = match first.passed() {
            // It is the method that should change, so this is not worth a long wait.
            true if self.judgement.slow_method().is_some() => Passes::TheFailedCase,
            true if run_test_set(&mut other, Timing::Rough)?.failure().is_none() => Passes::All,
            _ => Passes::NotAll,
        };
        self.add([Finding::OtherRuntime { name: language.name, title: language.title, passes }])
    }
}
