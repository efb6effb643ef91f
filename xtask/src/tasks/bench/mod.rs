//! `cargo xtask bench`: races the release binaries against the peers.

mod boj14502;
mod boj16946;
mod entrant;
mod judge;
mod race;
mod table;
mod target;

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use gridcore::cli::note;

pub use entrant::Entrant;
pub use race::Race;
pub use table::{Figure, Table};
pub use target::Target;

use crate::console::{self, wrong_usage};
use crate::judge::languages;
use crate::problems;
use crate::process::tool;
use crate::process::{CommandLine, Limits, NotFound, Runner};
use crate::tasks::workspace::Workspace;
use gridcore::study::Problem;

/// Our solver and its peers are all linked as the release is. Naming a target keeps the flag from
/// the procedural macros, which cannot be static.
const STATIC_RUST: &[&str] =
    &["--target", env!("TARGET"), "--config", "build.rustflags=['-Ctarget-feature=+crt-static']"];
/// macOS has no static C library.
const STATIC_CPP: &[&str] = if cfg!(target_os = "macos") { &[] } else { &["-static"] };

type Races = fn(&mut Bench) -> Result<()>;

const RACES: [(&dyn Problem, Races); 2] =
    [(&::boj16946::Study, boj16946::run), (&::boj14502::Study, boj14502::run)];

#[derive(clap::Args)]
pub struct Args {
    /// 16946 or 14502 [default: both]
    #[arg(value_parser = problems::parse, group = "subject")]
    problem: Option<&'static dyn Problem>,

    /// Also race this command on inputs of BOJ's size, or this other judge; no shell runs it, but quotes group words
    #[arg(long, value_name = "COMMAND", value_parser = entrant::parse_command, requires = "subject")]
    against: Option<CommandLine>,

    /// Measure the judge in place of the solvers: its waits, and the seeded faults that it locates
    #[arg(long, group = "subject")]
    judge: bool,

    /// Compare the two judges on the problems' folders in here, each with programs in `right` and `wrong`
    #[arg(long, value_name = "FOLDER", requires = "judge", requires = "against")]
    programs: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<()> {
    let workspace = Workspace::find()?;
    if args.judge {
        return judge::run(&workspace, args.against.as_ref(), args.programs.as_deref());
    }
    let mut chosen = RACES.to_vec();
    chosen.retain(|(problem, _)| args.problem.is_none_or(|only| only.name() == problem.name()));
    if chosen.is_empty() {
        wrong_usage("this problem has no benchmark; those are in xtask/src/tasks/bench");
    }
    for (problem, races) in chosen {
        let name = problem.name();
        let timer = format!("{name}-timer");
        let flags = [&["--release", "--bins", "--example", &timer], STATIC_RUST].concat();
        let mut built = workspace.build(&[name], &flags)?;
        console::write(format!("# {}\n", problem.name()))?;
        races(&mut Bench {
            problem,
            binary: built.remove(problem.name()).context("cargo built no binary")?,
            timer: built.remove(&timer).context("cargo built no timer")?,
            peers: workspace.root.join("xtask").join("peers"),
            against: args.against.clone(),
            runner: Runner::start()?,
        })?;
    }
    Ok(())
}

/// What a problem's races are run with.
pub struct Bench {
    problem: &'static dyn Problem,
    binary: PathBuf,
    timer: PathBuf,
    peers: PathBuf,
    against: Option<CommandLine>,
    runner: Runner,
}

impl Bench {
    pub fn solver(&self) -> Entrant {
        Entrant::new(self.problem.name(), CommandLine::new(&self.binary))
    }

    /// The fast solver without start-up, reading or writing.
    pub fn in_process(&self) -> Entrant {
        Entrant::new("solver", CommandLine::new(&self.timer)).timing_itself(&[])
    }

    pub fn against(&self) -> Option<Entrant> {
        self.against.clone().map(|command| Entrant::new("against", command))
    }

    pub fn file_copy(&mut self) -> Result<Option<Entrant>> {
        let cat = CommandLine::new("cat");
        Ok(self.prepare("the file copy", &cat)?.then(|| Entrant::floor("copy", cat)))
    }

    pub fn cpp_peer(&mut self, name: &str, file: &str) -> Result<Option<Entrant>> {
        let binary = self.runner.scratch(&format!("{name}{}", std::env::consts::EXE_SUFFIX));
        let compile = CommandLine::new(tool("CXX", "g++"))
            .args(STATIC_CPP)
            .args(["-O2", "-std=c++17", "-o"])
            .arg(&binary)
            .arg(self.peers.join(file));
        Ok(self.prepare(file, &compile)?.then(|| Entrant::new(name, CommandLine::new(binary))))
    }

    pub fn python_peer(&mut self, name: &str, file: &str, needs: &str) -> Result<Option<Entrant>> {
        let python =
            languages::cpython(&mut self.runner).unwrap_or_else(|_| CommandLine::new("python3"));
        let is_ready =
            self.prepare(file, &python.clone().args(["-c", &format!("import {needs}")]))?;
        Ok(is_ready.then(|| Entrant::new(name, python.arg(self.peers.join(file)))))
    }

    /// Runs what a peer needs first. If that fails, says that the peer is skipped.
    fn prepare(&mut self, peer: &str, command: &CommandLine) -> Result<bool> {
        let cause = match self.runner.run(command, None, Limits::only_time(120)) {
            Ok(outcome) if outcome.succeeded() => return Ok(true),
            Ok(outcome) => outcome.stderr.lines().last().unwrap_or("it failed").to_owned(),
            Err(error) if error.is::<NotFound>() => error.to_string(),
            Err(error) => bail!(error),
        };
        note(format!("skipping {peer}: {cause}"));
        Ok(false)
    }

    /// Runs a race and prints its table.
    pub fn race(&mut self, race: Race) -> Result<Table> {
        let table = race.run(self.problem, &mut self.runner)?;
        console::write(format!("\n{table}"))?;
        Ok(table)
    }

    pub fn report_targets(&self, targets: &[Target]) -> Result<()> {
        console::write("\n## Targets\n\n")?;
        targets.iter().try_for_each(|target| console::write(format!("- {target}\n")))?;
        console::write("\n")
    }
}
