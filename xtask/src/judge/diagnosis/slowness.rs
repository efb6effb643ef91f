//! Why a program has run out of time, and by how much.

use anyhow::Result;

use super::ladder::{self, Climbed, Ladder};
use super::{Doctor, costly, loops, profile, repeats, runtime};
use crate::judge::budget::Stage;
use crate::judge::finding::{Estimate, Finding, Growth, Law, Passes};
use crate::judge::verdict::Trial;

/// Within so many times the limit, a quicker machine could make up the difference.
const CLOSE: f64 = 3.0;
/// Beyond so many times the limit, no quicker runtime could.
const HOPELESS: f64 = 60.0;
/// An estimate below this share of the limit does not fit the time-out that was seen.
const LEAST_CREDIBLE: f64 = 0.4;

impl Doctor<'_, '_> {
    pub(super) fn of_slow(&mut self, failure: &Trial) -> Result<()> {
        let is_named = self.name_method()?;
        let attempt = self.attempt;
        match self.budget.spend(Stage::Timing, || ladder::climb(attempt, &failure.case))?.flatten()
        {
            Some(Climbed::Endless(timing)) => {
                self.log.add([Finding::Endless(timing)])?;
                return self.of_unmeasured(failure, is_named);
            }
            Some(Climbed::Ladder(mut ladder)) => {
                let settle = || ladder.settle(|case| ladder::time_again(attempt, case));
                self.budget.spend(Stage::Timing, settle)?;
                self.diagnosis.ladder = Some(ladder);
            }
            None => {}
        }
        let Some(mut estimate) = self.estimate() else {
            self.diagnosis.ladder = None;
            self.of_unmeasured(failure, is_named)?;
            return self.try_quicker_runtime(failure).map(drop);
        };

        let is_hopeless = estimate.seconds > HOPELESS * attempt.tester.limits.time.as_secs_f64();
        let passes_elsewhere =
            !is_hopeless && self.try_quicker_runtime(failure)? == Some(Passes::All);
        let is_method_at_fault = !estimate.is_close && !passes_elsewhere;
        if !is_named {
            let findings =
                self.budget.spend(Stage::Timing, || self.explain(&estimate, is_method_at_fault))?;
            self.add_with_growth(findings.unwrap_or_default())?;
        }
        if self.log.has(|finding| matches!(finding, Finding::SlowLoop(_))) {
            return Ok(());
        }
        if estimate.is_close && !self.diagnosis.ladder.as_ref().is_some_and(Ladder::is_exact) {
            return Ok(());
        }
        let growth = self.diagnosis.ladder.as_ref().and_then(Ladder::growth);
        if self.log.has(hides_a_loop) && estimate.is_close {
            // A quicker machine is not the answer, and a ladder that missed the loop was too low.
            estimate.is_close = false;
            if growth.is_none_or(|growth| growth == Growth::Linear) {
                return Ok(());
            }
        }
        self.log.judgement.growth = growth;
        self.log.add([Finding::Estimate(estimate)])
    }

    /// Without a ladder, samples of the slow case are all there is. Undefined behaviour can be what
    /// makes a loop endless.
    fn of_unmeasured(&mut self, failure: &Trial, is_named: bool) -> Result<()> {
        if is_named {
            return Ok(());
        }
        let attempt = self.attempt;
        let monitor = self.diagnosis.monitor.as_ref();
        let findings = self
            .budget
            .spend(Stage::Timing, || profile::of_a_time_out(attempt, monitor, failure))?;
        self.log.add(findings.unwrap_or_default())?;
        self.sanitize(None, Vec::new())
    }

    fn estimate(&self) -> Option<Estimate> {
        let ladder = self.diagnosis.ladder.as_ref()?;
        let limit = self.attempt.tester.limits.time.as_secs_f64();
        let seconds =
            ladder.seconds_at_the_limit().filter(|&seconds| seconds > LEAST_CREDIBLE * limit)?;
        // Native code that is slow and grows fast has the wrong method, on any machine.
        let is_native = self.attempt.language().seconds.times == 1;
        let grows_fast = ladder.growth().is_some_and(|growth| growth != Growth::Linear);
        let is_close = seconds <= limit || seconds <= CLOSE * limit && !(is_native && grows_fast);
        Some(Estimate {
            timings: ladder.timings(),
            largest: ladder.largest.clone(),
            seconds,
            is_close,
        })
    }

    /// The best that can be said: a statement that hides a loop, the loop that runs too often, or
    /// else the lines that take the time.
    fn explain(&self, estimate: &Estimate, is_method_at_fault: bool) -> Result<Vec<Finding>> {
        let attempt = self.attempt;
        let (Some(monitor), Some(ladder)) = (&self.diagnosis.monitor, &self.diagnosis.ladder)
        else {
            return Ok(Vec::new());
        };
        let counts = loops::count(attempt, monitor, ladder)?;
        let samples = monitor.sample_briefly(ladder.rung_to_sample(), attempt.pool())?;
        let costly = costly::find(monitor, &samples, counts.as_ref(), ladder, is_method_at_fault);
        if !costly.is_empty() {
            return Ok(costly.into_iter().map(Finding::CostlyLine).collect());
        }
        if let Some(counts) = counts.filter(|_| is_method_at_fault) {
            if let Some((statement, slow)) = counts.slow_loop(ladder, estimate.seconds) {
                let is_exponential = slow.law == Law::Exponential;
                let mut findings = vec![Finding::SlowLoop(slow)];
                if is_exponential {
                    findings
                        .extend(repeats::find(attempt, statement, &counts)?.map(Finding::Repeats));
                }
                return Ok(findings);
            }
        }
        Ok(profile::hot_lines(&samples))
    }

    fn add_with_growth(&mut self, findings: Vec<Finding>) -> Result<()> {
        for finding in &findings {
            if let Finding::SlowLoop(slow) = finding {
                self.log.judgement.growth = loops::growth(slow);
            }
        }
        self.log.add(findings)
    }

    pub(super) fn try_quicker_runtime(&mut self, failure: &Trial) -> Result<Option<Passes>> {
        let Some(language) = self.attempt.language().quicker else { return Ok(None) };
        // Where it is the method that should change, the rest is not worth a long wait.
        let is_whole_test_wanted = self.log.judgement.slow_method().is_none();
        let mut passes = None;
        self.budget.spend(Stage::OtherRuntime, || {
            runtime::try_other(self.attempt, language, failure, is_whole_test_wanted, &mut passes)
        })?;
        let finding =
            |passes| Finding::OtherRuntime { name: language.name, title: language.title, passes };
        self.log.add(passes.map(finding))?;
        Ok(passes)
    }
}

fn hides_a_loop(finding: &Finding) -> bool {
    matches!(finding, Finding::CostlyLine(costly) if !costly.kind.is_input_or_output())
}
