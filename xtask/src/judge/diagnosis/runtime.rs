//! Whether a quicker runtime of the same language passes, as PyPy may where CPython does not.

use anyhow::Result;

use crate::judge::budget::{Budget, Stage};
use crate::judge::finding::{Finding, Passes};
use crate::judge::inputs::Tier;
use crate::judge::languages::{Language, Purpose};
use crate::judge::verdict::Attempt;
use crate::judge::verdict::{TestRun, Trial};
use crate::process::NotFound;

/// Where the method has been named, it is what should change, and the rest is not worth a long wait.
pub fn try_quicker_runtime(
    attempt: &Attempt,
    failure: &Trial,
    is_named: bool,
    budget: &Budget,
) -> Result<Option<Finding>> {
    let Some(language) = attempt.language().quicker else { return Ok(None) };
    let mut passes = None;
    budget
        .spend(Stage::LongRuns, || try_other(attempt, language, failure, !is_named, &mut passes))?;
    let Language { name, title, .. } = *language;
    Ok(passes.map(|passes| Finding::OtherRuntime { name, title, passes }))
}

/// Notes in `passes` what is known so far, as the budget may end the rest.
fn try_other(
    attempt: &Attempt,
    language: &'static Language,
    failure: &Trial,
    is_whole_test_wanted: bool,
    passes: &mut Option<Passes>,
) -> Result<()> {
    let Some(source) = attempt.source else { return Ok(()) };
    let builder = attempt.session.builder(language);
    let program =
        match attempt.pool().alone(|runner| builder.build(source, Purpose::Verdict, runner)) {
            Ok(Ok(program)) => program,
            Err(error) if !error.is::<NotFound>() => return Err(error),
            _ => return Ok(()),
        };
    let other = Attempt::new(attempt.session, &program, Some(source));

    // The case that failed is the likeliest to fail again.
    let mut run = TestRun::default();
    run.run_cases(vec![failure.case.clone()], &other.tester)?;
    *passes = Some(if run.failure().is_none() { Passes::TheFailedCase } else { Passes::NotAll });
    if is_whole_test_wanted {
        run.run_tiers(&[&Tier::GIVEN[..], &Tier::SMALL, &Tier::LARGE].concat(), &other.tester)?;
        *passes = Some(if run.failure().is_none() { Passes::All } else { Passes::NotAll });
    }
    Ok(())
}
