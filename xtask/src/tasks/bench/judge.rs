//! The judge's own benchmark: the wait for a verdict, and how many faults it locates, how soon.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use gridcore::study::Recipe;
use serde::Deserialize;

use super::{Figure, Target};
use crate::judge::languages;
use crate::tasks::seeded_faults::SeededFault;
use crate::tasks::workspace::Workspace;
use crate::{console, files};

/// A language, and the most seconds that its findings may add to the wait.
const LANGUAGES: [(&str, f64); 3] = [("cpp", 30.0), ("python", 30.0), ("java", 60.0)];
const LEAST_PERCENT_LOCATED: f64 = 90.0;

#[derive(Deserialize)]
struct Judged {
    verdict: String,
    lines: Vec<usize>,
    mended: Option<PathBuf>,
}

struct Judge {
    binary: PathBuf,
    scratch: tempfile::TempDir,
}

pub fn run(workspace: &Workspace) -> Result<()> {
    let mut built = workspace.build(&["xtask"], &["--release", "--bin", "gridjudge"])?;
    let binary = built.remove("gridjudge").context("cargo built no gridjudge")?;
    let judge = Judge { binary, scratch: files::temporary_folder()? };

    console::write(
        "# gridjudge\n\n| Right program | Verdict | Wait with --quick |\n|---|---|---|\n",
    )?;
    for problem in &workspace.problems {
        for path in files::entries(&workspace.crate_folder(problem.as_str()).join("solutions"))? {
            let (judged, wait) = judge.judge(problem.as_str(), &path, &["--quick"])?;
            let (path, wait) = (workspace.relative(&path), console::time(wait));
            console::write(format!("| {path} | {} | {wait} |\n", judged.verdict))?;
        }
    }

    console::write(
        "\n| Fault | Verdict | Wait with --quick | Findings | Result |\n|---|---|---|---|---|\n",
    )?;
    let (faults, mut targets) = (SeededFault::all(&workspace.root)?, Vec::new());
    for (name, most_seconds) in LANGUAGES {
        let is_in_it = |fault: &&SeededFault| {
            languages::of_source(&fault.program).is_some_and(|it| it.name == name)
        };
        let results = faults.iter().filter(is_in_it).map(|fault| judge.try_fault(fault));
        let results: Vec<Tried> = results.collect::<Result<_>>()?;
        let count = |result| results.iter().filter(|tried| tried.result == result).count() as f64;
        let figure = |value| vec![Figure { input: Recipe::default(), value }];
        let extra = results.iter().map(|tried| tried.findings.as_secs_f64()).fold(0.0, f64::max);
        let located = 100.0 * count(Found::Located) / results.len() as f64;
        targets.extend([
            (
                name,
                Target::each_at_least(
                    "faults located, in percent",
                    LEAST_PERCENT_LOCATED,
                    figure(located),
                ),
            ),
            (name, Target::each_at_most("false patches", 0.0, figure(count(Found::FalsePatch)))),
            (
                name,
                Target::each_at_most("seconds that the findings add", most_seconds, figure(extra)),
            ),
        ]);
    }
    console::write("\n## Targets\n\n")?;
    targets.iter().try_for_each(|(name, target)| console::write(format!("- {name}, {target}\n")))
}

struct Tried {
    result: Found,
    findings: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Found {
    /// The mend, or without one the first line given, is on the fault.
    Located,
    /// A true patch, but of another line.
    PatchedElsewhere,
    Missed,
    /// The patched copy fails with other seeds.
    FalsePatch,
}

impl Judge {
    fn try_fault(&self, fault: &SeededFault) -> Result<Tried> {
        let path = self.scratch.path().join(files::file_name(&fault.program));
        files::write(&path, &fault.wrong)?;
        let (_, quick) = self.judge(&fault.problem, &path, &["--quick"])?;
        let (judged, whole) = self.judge(&fault.problem, &path, &[])?;
        let is_located = judged
            .lines
            .iter()
            .take(1 + usize::from(judged.mended.is_some()))
            .any(|&it| fault.is_on(it));
        let result = match &judged.mended {
            Some(copy) if !self.is_right(fault, copy)? => Found::FalsePatch,
            _ if is_located => Found::Located,
            Some(_) => Found::PatchedElsewhere,
            None => Found::Missed,
        };
        let findings = whole.saturating_sub(quick);
        let (program, [quick, extra]) =
            (fault.program.display(), [quick, findings].map(console::time));
        console::write(format!(
            "| {program}: {} | {} | {quick} | {extra} | {result:?} |\n",
            fault.name, judged.verdict
        ))?;
        Ok(Tried { result, findings })
    }

    fn is_right(&self, fault: &SeededFault, copy: &Path) -> Result<bool> {
        let is_restored =
            files::read_text(copy)?.split_whitespace().eq(fault.right.split_whitespace());
        Ok(is_restored
            || self.judge(&fault.problem, copy, &["--quick", "--seed", "2"])?.0.verdict
                == "accepted")
    }

    fn judge(&self, problem: &str, source: &Path, flags: &[&str]) -> Result<(Judged, Duration)> {
        let started = Instant::now();
        let output = Command::new(&self.binary)
            .args([problem, "--json"])
            .args(flags)
            .arg(source)
            .output()?;
        let judged = serde_json::from_slice(&output.stdout);
        Ok((
            judged.with_context(|| String::from_utf8_lossy(&output.stderr).into_owned())?,
            started.elapsed(),
        ))
    }
}
