//! A program that is slow on some large case may be too slow on one that is made for it.

use anyhow::Result;

use super::attempt::Attempt;
use super::test_run::{SLOW, TestRun};
use crate::judge::languages::Monitor;

/// The case is no part of the suite, which is the same on every machine. It counts only if it fails.
pub fn try_its_costliest_case(run: &mut TestRun, attempt: &Attempt) -> Result<()> {
    let tester = &attempt.tester;
    let work = run.results.worst_time().unwrap_or_default().saturating_sub(tester.start_up());
    if run.failure().is_some() || work < tester.limits.time.mul_f64(SLOW) {
        return Ok(());
    }
    let variations = attempt.variations()?.filter(|variations| variations.has_shapes());
    let (Some(source), Some(variations)) = (attempt.source, variations) else { return Ok(()) };
    let build = |runner: &mut _| Monitor::build(&attempt.program.builder, source, runner);
    let Some(monitor) = tester.pool.alone(build)? else { return Ok(()) };

    let mut own = TestRun::default();
    own.run_cases(variations.costliest(&monitor, tester.pace, tester.pool)?, tester)?;
    // The tester knows that trial by now, and does not run it again.
    run.run_cases(Vec::from_iter(own.failure().map(|trial| trial.case.clone())), tester)
}
