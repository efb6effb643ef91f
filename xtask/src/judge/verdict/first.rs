//! The first run through the test suite, which gets to the verdict as soon as can be.

use std::ffi::OsString;
use std::path::Path;

use anyhow::{Result, ensure};

use super::attempt::Attempt;
use super::costliest;
use super::earlier;
use super::shared_overflow;
use super::suite::Results;
use super::test_run::{NEAR_THE_LIMIT, TestRun};
use super::trial::{Status, Trial};
use crate::files;
use crate::judge::finding::Warning;
use crate::judge::inputs::Tier;
use crate::judge::languages;
use crate::messages::say;

/// Scripts in languages that the judge can run only as a command.
const OTHER_SCRIPTS: [&str; 8] = ["sh", "rb", "pl", "php", "lua", "go", "ts", "jar"];

/// What needs nothing of the problem's to be built comes first.
pub fn run_test_suite(
    attempt: &Attempt,
    on_earlier_passing: impl FnOnce() -> Result<()>,
) -> Result<TestRun> {
    let tester = &attempt.tester;
    let earlier = earlier::recall(attempt)?;
    let has_earlier = earlier.is_some();
    let (small, large) = earlier.into_iter().partition(|case| case.is_small());
    let mut run = TestRun::default();
    run.run_tiers(&[Tier::Own], tester)?;
    run.run_cases(small, tester)?;
    run.run_tiers(&[Tier::Stored], tester)?;
    run.run_cases(large, tester)?;
    if has_earlier && run.failure().is_none() && run.results.excused.is_empty() {
        on_earlier_passing()?;
    }
    run.run_tiers(&Tier::SMALL, tester)?;
    run.run_tiers(&Tier::LARGE, tester)?;
    costliest::try_its_costliest_case(&mut run, attempt)?;
    if run.failure().is_none() {
        shared_overflow::drop_passes(&mut run.results, tester)?;
    }
    if let ([failure], None) = (&run.results.trials[..], attempt.source) {
        refuse_missing_script(attempt.program.command.arguments(), failure)?;
    }
    Ok(run)
}

pub fn run_own_input(attempt: &Attempt) -> Result<TestRun> {
    let mut run = TestRun::default();
    run.run_tiers(&[Tier::Own], &attempt.tester)?;
    Ok(run)
}

/// For a pass that came near a limit.
pub fn usage_warnings(results: &Results, attempt: &Attempt) -> Vec<Warning> {
    let limits = attempt.tester.limits;
    let percent_if_near =
        |share: f64| if share >= NEAR_THE_LIMIT { Some((share * 100.0) as usize) } else { None };
    let mut warnings = Vec::new();
    let time = results.worst_time().unwrap_or_default();
    if let Some(percent) = percent_if_near(time.div_duration_f64(limits.time)) {
        warnings.push(Warning::NearTimeLimit { percent });
    }
    // A process's size does not tell how full its heap is.
    let bytes =
        results.worst_bytes().filter(|_| attempt.language().megabytes_beyond_heap.is_none());
    if let Some(percent) = percent_if_near(bytes.unwrap_or(0) as f64 / limits.memory_bytes as f64) {
        warnings.push(Warning::NearMemoryLimit { percent });
    }
    warnings
}

/// An interpreter that cannot find its script has run no program, so there is nothing to judge.
fn refuse_missing_script(arguments: &[OsString], failure: &Trial) -> Result<()> {
    if failure.status != Status::RuntimeError {
        return Ok(());
    }
    for path in arguments.iter().map(Path::new).filter(|path| !path.exists()) {
        ensure!(!is_missed(path, &failure.stderr), say!("missing-script", path = path.display()));
    }
    Ok(())
}

fn is_missed(path: &Path, stderr: &str) -> bool {
    let name = files::file_name(path);
    let is_script = languages::of_source(path).is_some()
        || OTHER_SCRIPTS.iter().any(|&kind| path.extension() == Some(kind.as_ref()));
    if is_script && !name.starts_with('-') && stderr.contains(&name) {
        return true;
    }
    let complaints = ["ClassNotFoundException:", "No module named"];
    complaints.iter().any(|complaint| stderr.contains(&format!("{complaint} {}\n", path.display())))
}
