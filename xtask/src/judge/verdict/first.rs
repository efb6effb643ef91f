//! Gets to the verdict as soon as can be, and announces it.

use std::ffi::OsString;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Result, bail, ensure};

use super::counterexample::Counterexample;
use super::earlier;
use super::test_set::{NEAR_THE_LIMIT, Record};
use super::trial::{Trial, Verdict};
use crate::files;
use crate::judge::attempt::Attempt;
use crate::judge::finding::{Finding, Warning};
use crate::judge::judgement::Log;
use crate::judge::languages;
use crate::judge::problem::{BrokenFolder, Tier};
use crate::messages::say;

/// Scripts in languages that the judge can run only as a command.
const OTHER_SCRIPTS: [&str; 8] = ["sh", "rb", "pl", "php", "lua", "go", "ts", "jar"];

/// Runs the test set, and gives the first failure.
pub fn test(attempt: &Attempt, log: &mut Log) -> Result<Option<Arc<Trial>>> {
    let record = run_test_set(attempt)?;
    let failure = record.failure().cloned();
    match &failure {
        Some(failure) if attempt.source.is_none() && record.trials.len() == 1 => {
            refuse_missing_script(attempt.program.command.arguments(), failure)?;
        }
        None if record.trials.is_empty() => refuse_an_empty_test(attempt)?,
        _ => {}
    }

    let mut warnings = attempt.program.warnings.clone();
    if failure.is_none() {
        warnings.splice(..0, near_limits(&record, attempt));
        warnings.extend(record.warnings());
    }
    log.judgement.tested = record.tested();
    log.judgement.record = record;
    log.judgement.counterexample = failure.clone().map(|trial| Counterexample::of(trial, attempt));
    log.announce_verdict()?;
    log.add(warnings.into_iter().map(Finding::Warning))?;
    Ok(failure)
}

/// What needs nothing of the problem's to be built comes first.
fn run_test_set(attempt: &Attempt) -> Result<Record> {
    let tester = &attempt.tester;
    let (small, large) = earlier::recall(attempt)?.into_iter().partition(|case| case.is_small());
    let mut record = Record::default();
    record.run_tiers(&[Tier::Own], tester)?;
    record.run_cases(small, tester)?;
    record.run_tiers(&[Tier::Stored], tester)?;
    record.run_cases(large, tester)?;
    record.run_tiers(&Tier::SMALL, tester)?;
    record.run_tiers(&Tier::LARGE, tester)?;
    Ok(record)
}

fn near_limits(record: &Record, attempt: &Attempt) -> Vec<Warning> {
    let limits = attempt.tester.limits;
    let percent_if_near =
        |share: f64| if share >= NEAR_THE_LIMIT { Some((share * 100.0) as usize) } else { None };
    let mut warnings = Vec::new();
    let time = record.worst_time().unwrap_or_default();
    if let Some(percent) = percent_if_near(time.div_duration_f64(limits.time)) {
        warnings.push(Warning::NearTimeLimit { percent });
    }
    // A process's size does not tell how full its heap is.
    let bytes = record.worst_bytes().filter(|_| attempt.language().megabytes_beyond_heap.is_none());
    if let Some(percent) = percent_if_near(bytes.unwrap_or(0) as f64 / limits.memory_bytes as f64) {
        warnings.push(Warning::NearMemoryLimit { percent });
    }
    warnings
}

/// A pass of no case at all would say nothing.
fn refuse_an_empty_test(attempt: &Attempt) -> Result<()> {
    let problem = attempt.problem().name();
    let install = attempt.problem().coverage().gaps.into_iter().find_map(|gap| match gap {
        Warning::NoCompiler { install, .. } => Some(install),
        _ => None,
    });
    bail!(BrokenFolder(match install {
        Some(install) => say!("nothing-without-compiler", problem, install),
        None => say!("folder-no-cases", folder = problem),
    }))
}

/// An interpreter that cannot find its script has run no program, so there is nothing to judge.
fn refuse_missing_script(arguments: &[OsString], failure: &Trial) -> Result<()> {
    if failure.verdict != Verdict::RuntimeError {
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
