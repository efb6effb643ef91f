//! `cargo xtask`: the tasks that need a clone, and the judge as it runs in one.

mod bench;
mod bundle;
mod generate;
mod scaffold;
mod summary;
mod verify;
mod workspace;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use crate::console::{self, Checks};
use crate::{gridjudge, process};
use workspace::Workspace;

/// Tasks for the grid problems of this workspace.
#[derive(Parser)]
#[command(version, bin_name = "cargo xtask")]
enum Task {
    /// Check every fixture against its snapshot, its published answer and the reference solver
    Verify(verify::Args),
    /// Find a small input that breaks a program, and the line that is wrong
    Judge(gridjudge::Args),
    /// Write a seeded input to standard output
    Gen(generate::Args),
    /// Race the release binaries against the peers
    Bench(bench::Args),
    /// Write one Rust file for the judge to standard output
    Bundle(bundle::Args),
    /// Make the crate and the fixtures folder of another problem
    New(scaffold::Args),
    /// Write the snapshot changes that await review as Markdown, for a CI job summary
    Summary,
    #[command(hide = true, name = verify::COMPARE_TASK)]
    CompareSnapshots,
}

/// The whole of `cargo xtask`.
pub fn main() -> ExitCode {
    process::supervise_if_asked();
    let passed = |()| Checks::Passed;
    console::exit_status(match Task::parse() {
        Task::Verify(args) => verify::run(&args),
        Task::Judge(args) => judge(&args),
        Task::Gen(args) => generate::run(&args).map(passed),
        Task::Bench(args) => bench::run(&args).map(passed),
        Task::Bundle(args) => bundle::run(&args).map(passed),
        Task::New(args) => scaffold::run(&args).map(passed),
        Task::Summary => summary::run().map(passed),
        Task::CompareSnapshots => verify::compare_snapshots().map(passed),
    })
}

fn judge(args: &gridjudge::Args) -> Result<Checks> {
    gridjudge::run(args, "cargo xtask judge", Workspace::find()?.target)
}
