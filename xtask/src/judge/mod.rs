//! `cargo xtask judge`: build a program, search for an input that breaks it, shrink that input, and
//! name the mistake. Nothing here knows a problem: see [`Problem`].

mod build;
mod hints;
mod java;
mod language;
mod naming;
mod report;
mod search;
mod shrink;
mod trial;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use gridcore::cli::note;

pub use build::python;
pub use trial::normalised;

use crate::problems::{self, DEFAULT_SEED, Problem};
use crate::process::{self, Runner};
use crate::workspace::{self, Workspace};
use crate::{Checks, console};
use build::{Built, Program};
use report::{Counterexample, Judgement};
use trial::Court;

#[derive(clap::Args)]
#[command(
    override_usage = "cargo xtask judge [OPTIONS] <PROBLEM> <SOURCE>\n       cargo xtask judge [OPTIONS] <PROBLEM> -- <COMMAND>...",
    after_help = "The program runs with your own rights, in no sandbox."
)]
pub struct Args {
    /// 16946 or 14502
    #[arg(value_parser = problems::parse)]
    problem: &'static dyn Problem,

    /// A source file in C, C++, Rust, Java, Python or JavaScript
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,

    /// Or a command that is ready to run
    #[arg(last = true)]
    command: Vec<OsString>,

    /// Try the cases in this file first
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,

    /// Print the verdict as one JSON object
    #[arg(long)]
    json: bool,

    /// The seed of the generated cases
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SEED)]
    seed: u64,

    /// In place of the judge's 2 s and the language's allowance
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    time_limit: Option<Duration>,

    /// In place of the judge's 512 MB and the language's allowance
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..=1 << 20))]
    memory_limit: Option<u64>,
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds| seconds > 0.0 && seconds <= 3600.0);
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds, above 0 and at most 3600")
}

pub fn run(args: &Args) -> Result<Checks> {
    let workspace = Workspace::find()?;
    let plan = search::Plan::new(args, &workspace)?;
    if let Some(shortcomings) = process::SHORTCOMINGS {
        note(shortcomings);
    }
    let mut runner = Runner::start()?;
    let judgement = match build::build(args, &mut runner)? {
        Built::Program(program) => judge(args, plan, &program, runner, &workspace)?,
        Built::CompileError(message) => Judgement::CompileError(message),
    };
    console::report(if args.json { judgement.json()? } else { judgement.text(args) })?;
    Ok(if matches!(judgement, Judgement::Accepted(_)) { Checks::Passed } else { Checks::Failed })
}

fn judge(
    args: &Args,
    plan: search::Plan,
    program: &Program,
    runner: Runner,
    workspace: &Workspace,
) -> Result<Judgement> {
    let mut court = Court::new(args.problem, program, runner, args.seed);
    let Some(found) = plan.search(&mut court)? else {
        return Ok(Judgement::Accepted(court.record));
    };
    let record = court.record.clone();
    let shrunk = shrink::shrink(&mut court, found.trial.clone())?;
    let mistake = naming::name(&mut court, &shrunk.trial)?;
    let hint = if mistake.is_some() { None } else { hints::find(&mut court, &shrunk.trial)? };

    let input = args.problem.text(&shrunk.trial.cells);
    let name = format!("{}-{}.in", args.problem.name(), &console::sha256(input.as_bytes())[..8]);
    let saved = workspace.target.join("counterexamples").join(name);
    workspace::write(&saved, input)?;
    Ok(Judgement::Rejected(Box::new(Counterexample {
        found,
        shrunk,
        mistake,
        hint,
        saved,
        record,
    })))
}
