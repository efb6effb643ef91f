//! The judge's command line, as `gridjudge` and as `cargo xtask judge`.

mod cases;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::Parser;
use gridcore::study::{Problem, Recipe};

use crate::console::{self, Checks};
use crate::judge::{self, Options};
use crate::{problems, process};

/// Finds a small input that breaks your program, and the line that is wrong.
#[derive(Parser)]
#[command(name = "gridjudge", version)]
struct Standalone {
    #[command(flatten)]
    args: Args,
}

/// The whole of `gridjudge`.
pub fn main() -> ExitCode {
    process::supervise_if_asked();
    let Standalone { args } = Standalone::parse();
    let cache = dirs::cache_dir().context("cannot find your cache folder");
    console::exit_status(cache.and_then(|cache| {
        run(&args, &Home { command: "gridjudge", folder: cache.join("gridjudge") })
    }))
}

/// How the judge was called, and where it may save.
pub(crate) struct Home {
    pub command: &'static str,
    pub folder: PathBuf,
}

#[derive(clap::Args)]
#[command(after_help = "The program runs with your own rights, in no sandbox.")]
pub(crate) struct Args {
    /// The problem, such as 16946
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
    #[arg(long, value_name = "N", default_value_t = Recipe::DEFAULT_SEED)]
    seed: u64,

    /// In place of the problem's time and the language's allowance
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    time_limit: Option<Duration>,

    /// In place of the problem's memory and the language's allowance
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..=1 << 20))]
    memory_limit: Option<u64>,
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds| seconds > 0.0 && seconds <= 3600.0);
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds, above 0 and at most 3600")
}

pub(crate) fn run(args: &Args, home: &Home) -> Result<Checks> {
    let problem = args.problem;
    let mut cases =
        args.input.as_ref().map_or(Ok(Vec::new()), |path| cases::of_user(problem, path))?;
    cases.extend(cases::of_fixtures(problem));
    judge::run(&Options {
        problem,
        source: args.source.clone(),
        command: args.command.clone(),
        cases,
        json: args.json,
        seed: args.seed,
        time_limit: args.time_limit,
        memory_limit: args.memory_limit,
        called_as: home.command,
        save_in: home.folder.join("counterexamples"),
    })
}
