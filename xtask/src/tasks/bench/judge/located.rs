//! How many of the seeded faults the judge locates, and whether it names each slow method.

use std::path::Path;

use anyhow::{Result, ensure};
use itertools::Itertools;

use super::seeded_faults::SeededFault;
use super::timed::{Judge, median};
use crate::console::{self, time};
use crate::files;
use crate::judge::languages;
use crate::process::CommandLine;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Found {
    /// The first line given is on the fault.
    Located,
    /// A true patch, but of another line.
    PatchedElsewhere,
    Missed,
    /// The patched copy fails with another seed.
    FalsePatch,
}

struct Outcome {
    language: &'static str,
    found: Found,
    seconds: f64,
}

pub fn measure(judge: &CommandLine, root: &Path) -> Result<()> {
    let judge = Judge::new(judge)?;

    console::write("# gridjudge\n\n| Slow method | Verdict | Whole report |\n|---|---|---|\n")?;
    for slow in SeededFault::all(root, "slow.toml")? {
        let scratch = files::temporary_folder()?;
        let report = judge.report(&slow.problem, &slow.save_in(scratch.path())?, &[])?;
        ensure!(
            report.text.contains(&format!("Slow method: {}", slow.name)),
            "{} was not named",
            slow.name
        );
        let program = slow.program.display();
        console::write(format!(
            "| {program}: {} | {} | {} |\n",
            slow.name,
            time(report.verdict),
            time(report.whole)
        ))?;
    }

    console::write("\n| Fault | Verdict | Whole report | Result |\n|---|---|---|---|\n")?;
    let mut outcomes = Vec::new();
    for fault in SeededFault::all(root, "faults.toml")? {
        // At the path of an earlier fault, the judge would start from that one's counterexample.
        let scratch = files::temporary_folder()?;
        outcomes.push(try_fault(&judge, &fault, &fault.save_in(scratch.path())?)?);
    }
    summarise(&outcomes)
}

fn try_fault(judge: &Judge, fault: &SeededFault, path: &Path) -> Result<Outcome> {
    let report = judge.report(&fault.problem, path, &["--json"])?;
    let judged = report.judged()?;
    let found = match &judged.mended {
        Some(copy) if !is_right(judge, fault, copy)? => Found::FalsePatch,
        _ if judged.lines.first().is_some_and(|&line| fault.is_on(line)) => Found::Located,
        Some(_) => Found::PatchedElsewhere,
        None => Found::Missed,
    };
    let program = fault.program.display();
    console::write(format!(
        "| {program}: {} | {} | {} | {found:?} |\n",
        fault.name,
        judged.verdict,
        time(report.whole)
    ))?;
    let language = languages::of_source(path).map_or("", |language| language.title);
    Ok(Outcome { language, found, seconds: report.whole.as_secs_f64() })
}

fn is_right(judge: &Judge, fault: &SeededFault, copy: &Path) -> Result<bool> {
    if files::read_text(copy)?.split_whitespace().eq(fault.right.split_whitespace()) {
        return Ok(true);
    }
    let report = judge.report(&fault.problem, copy, &["--json", "--quick", "--seed", "2"])?;
    Ok(report.judged()?.is_accepted())
}

fn summarise(outcomes: &[Outcome]) -> Result<()> {
    console::write(
        "\n| Language | Faults | Located | False patches | Median report |\n|---|---|---|---|---|\n",
    )?;
    for language in outcomes.iter().map(|outcome| outcome.language).unique() {
        let own = outcomes.iter().filter(|outcome| outcome.language == language).collect_vec();
        let count = |found| own.iter().filter(|outcome| outcome.found == found).count();
        let seconds =
            median(own.iter().map(|outcome| outcome.seconds).collect()).unwrap_or_default();
        let located = count(Found::Located);
        let false_patches = count(Found::FalsePatch);
        console::write(format!(
            "| {language} | {} | {located} | {false_patches} | {seconds:.1} s |\n",
            own.len()
        ))?;
    }
    Ok(())
}
