//! Which questions a program is asked, by how its test went.

use anyhow::Result;

use super::examiner::{Diagnosis, Examiner};
use super::series::{self, Measured};
use super::{methods, profile, runtime, sanitizers, slowness};
use crate::judge::budget::{Budget, Stage};
use crate::judge::finding::{Finding, Hint, SlowMethod};
use crate::judge::inputs::Case;
use crate::judge::languages::{Monitor, Purpose};
use crate::judge::source::Source;
use crate::judge::verdict::{
    Attempt, Benchmark, Counterexample, NEAR_THE_LIMIT, Results, Status, sanitized,
};
use crate::process::Runner;

/// Undefined behaviour can pass here and fail on BOJ, and so can a program that is nearly too slow.
pub fn of_a_pass(attempt: &Attempt, results: &Results, budget: &Budget) -> Result<Vec<Finding>> {
    if attempt.session.settings.is_quick {
        return Ok(Vec::new());
    }
    let near = attempt.tester.limits.time.mul_f64(NEAR_THE_LIMIT);
    let slowest = results.passed().max_by_key(|trial| trial.cpu_time());
    let slowest = slowest.filter(|trial| trial.cpu_time() >= near);
    let mut purposes = vec![Purpose::Sanitizing];
    if slowest.is_some() || methods::are_known(attempt) {
        purposes.push(Purpose::Monitoring);
    }
    let examiner = Examiner::new(attempt, budget, &purposes)?;

    let first = results.trials.first().map(|trial| &**trial);
    let mut findings = Vec::from_iter(examiner.sanitize(first, sanitized::some_large(results))?);
    match (examiner.slow_method()?, slowest) {
        (None, Some(slowest)) => {
            let sample = || profile::of_a_pass(attempt, examiner.monitor.as_ref(), &slowest.case);
            findings.extend(budget.spend(Stage::Timing, sample)?.flatten());
        }
        (method, _) => findings.extend(method),
    }
    Ok(findings)
}

/// Builds the sanitized copy that [`of_a_failure`] will find in the cache. That reports any error.
pub fn get_ready(attempt: &Attempt, runner: &mut Runner) {
    let is_needed = attempt.language().sanitizer.is_some() && !attempt.session.settings.is_quick;
    if let Some(source) = attempt.source.filter(|_| is_needed) {
        let _ = attempt.program.builder.build(source, Purpose::Sanitizing, runner);
    }
}

pub fn of_a_failure(
    attempt: &Attempt,
    example: &Counterexample,
    budget: &Budget,
) -> Result<Diagnosis> {
    let failure = &*example.trial;
    let is_slow = failure.status == Status::TimeLimit;
    let is_quick = attempt.session.settings.is_quick;
    if example.cause == Some(Finding::Hint(Hint::Asleep)) || is_quick && !is_slow {
        return Ok(Diagnosis::default());
    }
    let purposes: &[Purpose] = match is_quick {
        false if failure.is_wrong() && !methods::are_known(attempt) => &[Purpose::Sanitizing],
        false => &[Purpose::Monitoring, Purpose::Sanitizing],
        true if methods::are_known(attempt) => &[Purpose::Monitoring],
        true => &[],
    };
    let examiner = Examiner::new(attempt, budget, purposes)?;
    let mut diagnosis = Diagnosis::default();
    if failure.is_wrong() {
        diagnosis.findings = of_wrong(&examiner, example)?;
    } else if is_quick {
        diagnosis.findings.extend(examiner.slow_method()?);
        let is_named = !diagnosis.findings.is_empty();
        diagnosis
            .findings
            .extend(runtime::try_quicker_runtime(attempt, failure, is_named, budget)?);
    } else if is_slow {
        diagnosis = slowness::examine(&examiner, failure)?;
    } else if let Some(method) = examiner.slow_method()? {
        diagnosis.findings.push(method);
    } else {
        let sample = || profile::of_memory(attempt, examiner.monitor.as_ref(), failure);
        diagnosis.findings.extend(budget.spend(Stage::Timing, sample)?.flatten());
        diagnosis.findings.extend(examiner.sanitize(None, Vec::new())?);
    }
    Ok(diagnosis)
}

/// For a wrong answer or a crash.
fn of_wrong(examiner: &Examiner, example: &Counterexample) -> Result<Vec<Finding>> {
    // A program that gets no input goes wrong in many places, and none of them is the fault.
    if matches!(example.cause, Some(Finding::Hint(Hint::ReadsFile { .. }))) {
        return Ok(Vec::new());
    }
    let attempt = examiner.attempt;
    let mut findings = Vec::from_iter(examiner.sanitize(Some(&example.trial), Vec::new())?);
    if !matches!(findings[..], [Finding::Crash(_)]) {
        findings.extend(example.crash.clone().map(Finding::Crash));
    }
    let has_less_stack = attempt.language().has_system_stack && !cfg!(target_os = "linux");
    if has_less_stack && findings.iter().any(Finding::is_too_deep) {
        findings.push(Finding::Hint(Hint::SmallStack));
    }
    findings.extend(sanitizers::compiler_warnings(attempt));
    findings.extend(examiner.slow_method()?);
    Ok(findings)
}

/// Why a patched copy is too slow: by the name of its method, or else by its timings.
#[derive(Default)]
pub struct CopysSlowness {
    pub method: Option<SlowMethod>,
    pub benchmark: Option<Benchmark>,
}

/// `users_line` turns a line of the copy into one of the user's own source.
pub fn of_a_slow_copy(
    attempt: &Attempt,
    copy: &Source,
    slow: &Case,
    users_line: &dyn Fn(usize) -> usize,
) -> Result<CopysSlowness> {
    let builder = &attempt.program.builder;
    let mut slowness = CopysSlowness::default();
    if methods::are_known(attempt) {
        let monitor = attempt.pool().alone(|runner| Monitor::build(builder, copy, runner))?;
        slowness.method =
            methods::name(attempt, monitor.map(Monitor::confined).as_ref(), users_line)?;
        return Ok(slowness);
    }
    let built = attempt.pool().alone(|runner| builder.build(copy, Purpose::Confirming, runner))?;
    let Ok(program) = built else { return Ok(slowness) };
    let attempt = Attempt::new(attempt.session, &program, Some(copy));
    if let Some(Measured::Series(series)) = series::measure_growth(&attempt, slow)? {
        slowness.benchmark = series.benchmark();
    }
    Ok(slowness)
}
