//! Why a program has run out of time, and by how much.

use anyhow::Result;

use super::examiner::{Diagnosis, Examiner};
use super::series::{self, Measured, TimingSeries};
use super::{costly, loops, profile, repeats, runtime};
use crate::judge::budget::Stage;
use crate::judge::finding::{Estimate, Finding, Growth, Law, Passes};
use crate::judge::verdict::Trial;

/// An estimate is too rough to be told unless it is beyond so many times the limit.
const FAR: f64 = 3.0;
/// Within so many times the limit, a quicker machine could make up the difference.
const CLOSE: u32 = 2;
/// Beyond so many times the limit, no quicker runtime could.
const HOPELESS: f64 = 60.0;
/// An estimate below this share of the limit does not fit the time-out that was seen.
const LEAST_CREDIBLE: f64 = 0.4;

pub fn examine(examiner: &Examiner, failure: &Trial) -> Result<Diagnosis> {
    let Examiner { attempt, budget, .. } = *examiner;
    let mut findings = Vec::from_iter(examiner.slow_method()?);
    let is_named = !findings.is_empty();
    let limit = attempt.tester.limits.time.as_secs_f64();

    let measured =
        budget.spend(Stage::Timing, || series::measure_growth(attempt, &failure.case))?;
    let series = match measured.flatten() {
        Some(Measured::Series(series)) => Some(*series),
        Some(Measured::Endless(timing)) => {
            findings.push(Finding::Endless(timing));
            findings.extend(of_unmeasured(examiner, failure, is_named)?);
            return Ok(Diagnosis { findings, ..Diagnosis::default() });
        }
        None => None,
    };
    let seconds = series.as_ref().and_then(TimingSeries::seconds_at_the_limit);
    let Some((series, seconds)) = series.zip(seconds.filter(|&it| it > LEAST_CREDIBLE * limit))
    else {
        findings.extend(of_unmeasured(examiner, failure, is_named)?);
        return Ok(Diagnosis { findings, is_unmeasured: true, ..Diagnosis::default() });
    };

    let is_far = seconds > FAR * limit;
    let at_worst = seconds.max(series.seconds_by_the_stopped_step().unwrap_or_default());
    let is_hopeless = at_worst > HOPELESS * limit;
    let close =
        if is_far || is_hopeless { None } else { time_if_close(examiner, failure, &series)? };
    if !is_hopeless && !examiner.attempt.session.settings.is_quick {
        findings.extend(runtime::try_quicker_runtime(attempt, failure, is_named, budget)?);
    }
    let passes_elsewhere =
        findings.iter().any(|it| matches!(it, Finding::OtherRuntime { passes: Passes::All, .. }));
    let is_method_at_fault = close.is_none() && !passes_elsewhere;
    if !is_named {
        let seconds = is_far.then_some(seconds);
        let explain = || explain(examiner, &series, seconds, is_method_at_fault);
        findings.extend(budget.spend(Stage::Timing, explain)?.unwrap_or_default());
    }

    let slow_loop = findings.iter().find_map(|finding| match finding {
        Finding::SlowLoop(slow) => Some(slow),
        _ => None,
    });
    let growth = match slow_loop {
        Some(slow) => loops::growth(slow),
        None => series.growth().filter(|&growth| is_far || growth != Growth::Linear),
    };
    if is_far && slow_loop.is_none() {
        let largest = series.largest.clone();
        findings.push(Finding::Estimate(Estimate { timings: series.timings(), largest, seconds }));
    } else if !findings.iter().any(hides_a_loop) {
        findings.extend(close);
    }
    Ok(Diagnosis { findings, growth, benchmark: series.benchmark(), is_unmeasured: false })
}

/// Without timings, samples of the slow case are all there is. Undefined behaviour can be what makes
/// a loop endless.
fn of_unmeasured(examiner: &Examiner, failure: &Trial, is_named: bool) -> Result<Vec<Finding>> {
    if is_named {
        return Ok(Vec::new());
    }
    let sample = || profile::of_a_time_out(examiner.attempt, examiner.monitor.as_ref(), failure);
    let mut findings = examiner.budget.spend(Stage::Timing, sample)?.unwrap_or_default();
    findings.extend(examiner.sanitize(None, Vec::new())?);
    Ok(findings)
}

/// Runs the slow case again with more time, as no estimate is sure enough to call a program close.
fn time_if_close(
    examiner: &Examiner,
    failure: &Trial,
    series: &TimingSeries,
) -> Result<Option<Finding>> {
    let attempt = examiner.attempt;
    // Native code that is slow and grows fast has the wrong method, on any machine.
    let is_native = attempt.language().seconds.times == 1;
    if is_native && series.growth().is_some_and(|growth| growth != Growth::Linear) {
        return Ok(None);
    }
    let run = || attempt.tester.run_alone(&failure.case, CLOSE * attempt.tester.limits.time);
    let trial = examiner.budget.spend(Stage::LongRuns, run)?;
    Ok(trial.filter(Trial::passed).map(|trial| Finding::Close(trial.cpu_time())))
}

/// The best that can be said: a statement that hides a loop, the loop that runs too often, or else
/// the lines that take the time.
fn explain(
    examiner: &Examiner,
    series: &TimingSeries,
    seconds: Option<f64>,
    is_method_at_fault: bool,
) -> Result<Vec<Finding>> {
    let attempt = examiner.attempt;
    let Some(monitor) = &examiner.monitor else { return Ok(Vec::new()) };
    let counts = loops::count(attempt, monitor, series)?;
    let input = &series.step_to_sample().input;
    let samples = profile::until_enough(|| monitor.sample_briefly(input, attempt.pool()))?;
    let costly = costly::find(monitor, &samples, counts.as_ref(), series, is_method_at_fault);
    if !costly.is_empty() {
        return Ok(costly.into_iter().map(Finding::CostlyLine).collect());
    }
    if let Some(counts) = counts.filter(|_| is_method_at_fault) {
        if let Some((statement, slow)) = counts.slow_loop(series, seconds) {
            let is_exponential = slow.law == Law::Exponential;
            let mut findings = vec![Finding::SlowLoop(slow)];
            if is_exponential {
                findings.extend(repeats::find(attempt, statement, &counts)?.map(Finding::Repeats));
            }
            return Ok(findings);
        }
    }
    Ok(profile::hot_lines(&samples))
}

fn hides_a_loop(finding: &Finding) -> bool {
    matches!(finding, Finding::CostlyLine(costly) if !costly.kind.is_input_or_output())
}
