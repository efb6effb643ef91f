//! The judge's own benchmark: how soon it names a slow method, and how many faults it locates.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use gridcore::study::Recipe;
use serde::Deserialize;

use super::seeded_faults::SeededFault;
use super::{Figure, Target};
use crate::console::{self, time};
use crate::files;
use crate::judge::languages;
use crate::process::CommandLine;
use crate::tasks::workspace::Workspace;

/// A language, and the most seconds that its median report may take.
const LANGUAGES: [(&str, f64); 3] = [("cpp", 15.0), ("python", 20.0), ("java", 30.0)];
const LEAST_PERCENT_LOCATED: f64 = 90.0;

/// `against` is another build of the judge, whose reports on the slow programs are timed too.
pub fn run(workspace: &Workspace, against: Option<&CommandLine>) -> Result<()> {
    let flags = [&["--release", "--bin", "gridjudge"], super::STATIC_RUST].concat();
    let mut built = workspace.build(&["xtask"], &flags)?;
    let judge = &CommandLine::new(built.remove("gridjudge").context("cargo built no gridjudge")?);
    let scratch = files::temporary_folder()?;
    let saved = |fault: &SeededFault| {
        let path = scratch.path().join(files::file_name(&fault.program));
        files::write(&path, &fault.wrong).map(|()| path)
    };
    let figure = |value| Figure { input: Recipe::default(), value };

    console::write(
        "# gridjudge\n\n| Slow method | Verdict | Method | Whole report | Against |\n|---|---|---|---|---|\n",
    )?;
    let (mut delays, mut leads) = (Vec::new(), Vec::new());
    for slow in SeededFault::all(&workspace.root, "slow.toml")? {
        let (path, label) = (saved(&slow)?, format!("Slow method: {}", slow.name));
        let ours = report(judge, &slow.problem, &path, &[])?;
        let theirs = against.map(|it| report(it, &slow.problem, &path, &[])).transpose()?;
        let method = ours.lines.iter().find(|it| it.1 == label);
        let (verdict, method) = (ours.lines[0].0, method.with_context(|| format!("no {label}"))?.0);
        delays.push(figure((method - verdict).as_secs_f64()));
        leads.extend(theirs.as_ref().map(|it| figure(it.wait.div_duration_f64(ours.wait))));
        let times = [verdict, method, ours.wait].map(time).join(" | ");
        let theirs = theirs.map(|it| time(it.wait)).unwrap_or_default();
        let program = slow.program.display();
        console::write(format!("| {program}: {} | {times} | {theirs} |\n", slow.name))?;
    }
    let delay = Target::each_at_most("seconds from the verdict to the method", 5.0, delays);
    let lead = Target::mean_at_least("mean lead over the other judge", 2.0, &leads);
    let mut targets = vec![("slow methods", delay), ("slow methods", lead)];

    console::write(
        "\n| Fault | Verdict | Whole report | Result | Patch |\n|---|---|---|---|---|\n",
    )?;
    let faults = SeededFault::all(&workspace.root, "faults.toml")?;
    for (name, most_seconds) in LANGUAGES {
        let is_in_it = |fault: &&SeededFault| {
            languages::of_source(&fault.program).is_some_and(|it| it.name == name)
        };
        let results = faults.iter().filter(is_in_it).map(|it| try_fault(judge, it, &saved(it)?));
        let mut results: Vec<(Duration, Found)> = results.collect::<Result<_>>()?;
        results.sort_by_key(|(wait, _)| *wait);
        let count = |found| results.iter().filter(|it| it.1 == found).count() as f64;
        let located = vec![figure(100.0 * count(Found::Located) / results.len() as f64)];
        let median = figure(results[results.len() / 2].0.as_secs_f64());
        let of_language = [
            Target::each_at_least("faults located, in percent", LEAST_PERCENT_LOCATED, located),
            Target::each_at_most("false patches", 0.0, vec![figure(count(Found::FalsePatch))]),
            Target::each_at_most("seconds for the median report", most_seconds, vec![median]),
        ];
        targets.extend(of_language.map(|target| (name, target)));
    }
    console::write("\n## Targets\n\n")?;
    targets.iter().try_for_each(|(name, target)| console::write(format!("- {name}, {target}\n")))
}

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

#[derive(Deserialize)]
struct Judged {
    verdict: String,
    lines: Vec<usize>,
    mended: Option<PathBuf>,
    notes: Vec<String>,
}

fn try_fault(judge: &CommandLine, fault: &SeededFault, path: &Path) -> Result<(Duration, Found)> {
    let json = |path: &Path, flags: &[&str]| -> Result<(Judged, Duration)> {
        let report = report(judge, &fault.problem, path, flags)?;
        Ok((serde_json::from_str(&report.lines[0].1)?, report.wait))
    };
    let is_right = |copy: &Path| -> Result<bool> {
        Ok(files::read_text(copy)?.split_whitespace().eq(fault.right.split_whitespace())
            || json(copy, &["--json", "--quick", "--seed", "2"])?.0.verdict == "accepted")
    };
    let (judged, wait) = json(path, &["--json"])?;
    let found = match &judged.mended {
        Some(copy) if !is_right(copy)? => Found::FalsePatch,
        _ if judged.lines.first().is_some_and(|&line| fault.is_on(line)) => Found::Located,
        Some(_) => Found::PatchedElsewhere,
        None => Found::Missed,
    };
    let fixes =
        judged.notes.iter().flat_map(|it| it.lines()).filter_map(|it| it.strip_prefix("- "));
    let (program, fixes) = (fault.program.display(), Vec::from_iter(fixes).join("; "));
    let row = format!("{program}: {} | {} | {}", fault.name, judged.verdict, time(wait));
    console::write(format!("| {row} | {found:?} | {fixes} |\n")).map(|()| (wait, found))
}

struct Report {
    /// Each line, and when it came. There is at least one.
    lines: Vec<(Duration, String)>,
    wait: Duration,
}

fn report(judge: &CommandLine, problem: &str, source: &Path, flags: &[&str]) -> Result<Report> {
    let mut command = judge.clone().args([problem, "--locale", "en"]).args(flags).to_command();
    let (started, mut child) =
        (Instant::now(), command.arg(source).stdout(Stdio::piped()).spawn()?);
    let lines = BufReader::new(child.stdout.take().expect("it is piped")).lines();
    let lines: Vec<_> = lines.map(|line| Ok((started.elapsed(), line?))).collect::<Result<_>>()?;
    anyhow::ensure!(child.wait().is_ok() && !lines.is_empty(), "{} gave no report", judge.name());
    Ok(Report { lines, wait: started.elapsed() })
}
