//! `cargo xtask verify`: runs every fixture through the real binaries.

mod check;
mod snapshot;

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result};

pub use snapshot::{COMPARE_TASK, compare_snapshots, pending_diff, pending_in};

use crate::console::printable;
use crate::console::{self, Checks};
use crate::files;
use crate::fixture::Fixture;
use crate::problems::ProblemName;
use crate::process::{self, Runner};
use crate::tasks::workspace::Workspace;

pub const REVIEW_COMMAND: &str = "cargo insta review --workspace";

#[derive(clap::Args)]
pub struct Args {
    /// Only this problem, such as 16946 [default: all]
    problem: Option<ProblemName>,
}

pub fn run(args: &Args) -> Result<Checks> {
    let workspace = Workspace::find()?;
    let mut tally = Tally::default();
    let problems = match &args.problem {
        Some(problem) => {
            workspace.require(problem);
            vec![problem.clone()]
        }
        None => {
            check_folders_have_crates(&workspace, &mut tally)?;
            workspace.problems.clone()
        }
    };
    if problems.is_empty() {
        tally.record(
            "fixtures",
            &["there are no fixtures: the workspace has no problem crate".to_owned()],
        )?;
    } else {
        let binaries = workspace
            .build(&Vec::from_iter(problems.iter().map(ProblemName::as_str)), &["--bins"])?;
        let mut runner = Runner::start()?;
        for problem in &problems {
            let binary = binaries
                .get(problem.as_str())
                .with_context(|| format!("{problem} has no binary of its name"))?;
            verify_problem(problem, binary, &workspace, &mut runner, &mut tally)?;
        }
    }

    if !tally.failed.is_empty() {
        console::report(format!("\nFailed:\n  {}", tally.failed.join("\n  ")))?;
    }
    console::report(format!("\n{} passed, {} failed", tally.passed, tally.failed.len()))?;
    if tally.changed_snapshots > 0 {
        console::report(format!("Review the snapshot changes with: {REVIEW_COMMAND}"))?;
    }
    Ok(Checks::of(tally.failed.is_empty()))
}

fn verify_problem(
    problem: &ProblemName,
    binary: &Path,
    workspace: &Workspace,
    runner: &mut Runner,
    tally: &mut Tally,
) -> Result<()> {
    let fixtures = Fixture::all_of(problem, &workspace.fixtures())?;
    if fixtures.is_empty() {
        tally.record(
            problem.as_str(),
            &[format!("there are no fixtures: add fixtures/{problem}/NAME.in")],
        )?;
    }

    let bar = console::progress_bar(fixtures.len(), problem.to_string());
    let mut findings = Vec::new();
    for fixture in &fixtures {
        bar.set_message(fixture.name.clone());
        findings.push(check::fixture(fixture, binary, runner));
        process::check_interrupt()?;
        bar.inc(1);
    }
    drop(bar);

    let folder = workspace.snapshots().join(problem.as_str());
    let transcripts = fixtures
        .iter()
        .zip(&findings)
        .filter_map(|(fixture, found)| Some((fixture.snapshot_name(), found.transcript.clone()?)));
    let changed = snapshot::changed(&workspace.root, &folder, transcripts.collect())?;
    for (fixture, mut found) in fixtures.iter().zip(findings) {
        if changed.contains(&fixture.snapshot_name()) {
            tally.changed_snapshots += 1;
            found.faults.push(pending_diff(&folder.join(fixture.snapshot_name() + ".snap.new"))?);
        }
        tally.record(&format!("{problem}/{}", fixture.name), &found.faults)?;
    }

    report_unused_files(problem, workspace, tally)?;

    let expected: BTreeSet<String> =
        fixtures.iter().map(|fixture| fixture.snapshot_name() + ".snap").collect();
    for path in files::entries(&folder)? {
        let name = files::file_name(&path);
        if name.ends_with(".snap") && !expected.contains(&name) {
            let fault =
                "this snapshot has no fixture: delete it, or bring the fixture back".to_owned();
            tally.record(&workspace.relative(&path), &[fault])?;
        }
    }
    Ok(())
}

/// A wrong answer in a file that is never read would pass.
fn report_unused_files(
    problem: &ProblemName,
    workspace: &Workspace,
    tally: &mut Tally,
) -> Result<()> {
    for path in files::entries(&workspace.fixtures().join(problem.as_str()))? {
        let name = workspace.relative(&path);
        if Fixture::uses(&path) {
            continue;
        } else if Fixture::is_lookalike(&path)? {
            let fault = "this is not used: a fixture is NAME.in, NAME.out and NAME.toml, in lower case, directly in its problem's folder";
            tally.record(&name, &[fault.to_owned()])?;
        } else {
            console::report(printable(&format!("note  {name} is not used")))?;
        }
    }
    Ok(())
}

/// Fixtures and snapshots outside a problem's folder would be passed over in silence.
fn check_folders_have_crates(workspace: &Workspace, tally: &mut Tally) -> Result<()> {
    for path in
        [files::entries(&workspace.fixtures())?, files::entries(&workspace.snapshots())?].concat()
    {
        let name = files::file_name(&path);
        let is_checkable = path.is_dir() || name.ends_with(".in") || name.ends_with(".snap");
        if is_checkable && !workspace.problems.iter().any(|problem| problem.as_str() == name) {
            tally.record(
                &workspace.relative(&path),
                &["this belongs to no problem crate".to_owned()],
            )?;
        }
    }
    Ok(())
}

#[derive(Default)]
struct Tally {
    passed: usize,
    failed: Vec<String>,
    changed_snapshots: usize,
}

impl Tally {
    fn record(&mut self, name: &str, faults: &[String]) -> Result<()> {
        let name = &printable(name);
        if faults.is_empty() {
            self.passed += 1;
            return console::report(format!("ok    {name}"));
        }
        self.failed.push(name.to_owned());
        console::report(format!("FAIL  {name}"))?;
        faults
            .iter()
            .flat_map(|fault| fault.lines())
            .try_for_each(|line| console::report(format!("      {line}")))
    }
}
