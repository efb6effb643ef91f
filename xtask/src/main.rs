//! The workspace's tasks. Run them as `cargo xtask TASK`.

mod bench;
mod bundle;
mod console;
mod fixture;
mod generate;
mod judge;
mod problems;
mod process;
mod random;
mod scaffold;
mod summary;
mod verify;
mod workspace;

use std::process::ExitCode;

use clap::Parser;

/// Tasks for the grid problems of this workspace.
#[derive(Parser)]
#[command(version, bin_name = "cargo xtask")]
enum Task {
    /// Check every fixture against its snapshot, its published answer and the reference solver
    Verify(verify::Args),
    /// Find a small input that breaks a program, and name the mistake
    Judge(judge::Args),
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
    #[command(hide = true, name = process::SUPERVISE_TASK)]
    Supervise,
}

/// Whether a task's checks held. A task that fails has already said why.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Checks {
    Passed,
    Failed,
}

fn main() -> ExitCode {
    let passed = |()| Checks::Passed;
    let result = match Task::parse() {
        Task::Verify(args) => verify::run(&args),
        Task::Judge(args) => judge::run(&args),
        Task::Gen(args) => generate::run(&args).map(passed),
        Task::Bench(args) => bench::run(&args).map(passed),
        Task::Bundle(args) => bundle::run(&args).map(passed),
        Task::New(args) => scaffold::run(&args).map(passed),
        Task::Summary => summary::run().map(passed),
        Task::CompareSnapshots => verify::compare_snapshots().map(passed),
        Task::Supervise => process::supervise().map(passed),
    };
    match result {
        Ok(Checks::Failed) => ExitCode::FAILURE,
        other => gridcore::cli::exit_status(other.map(drop)),
    }
}
