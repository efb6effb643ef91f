//! Checks that the entrants agree on an input, and then times them in turns.

use std::env;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use super::entrant::{Entrant, Prints};
use super::table::{Measurement, Row, Table};
use crate::console;
use crate::files;
use crate::judge::text::{Text, Tidy};
use crate::process::{self, End, Limits, Runner};
use gridcore::study::Random;
use gridcore::study::{Problem, Recipe};

const TIME_LIMIT: Limits = Limits::only_time(60);
/// About how long each entrant is timed on each input.
const TIME_PER_ENTRANT: Duration = Duration::from_secs(2);
const MIN_RUNS: usize = 5;
const MAX_RUNS: usize = 51;
/// Each of these is itself a median.
const SELF_TIMED_RUNS: usize = 5;
/// An entrant slower than this keeps the time of its first run.
const TOO_SLOW_TO_REPEAT: Duration = Duration::from_secs(8);

pub struct Race {
    title: &'static str,
    inputs: Vec<Recipe>,
    /// The first is ours: the others are compared with it.
    entrants: Vec<Entrant>,
}

impl Race {
    pub fn new(title: &'static str, inputs: Vec<Recipe>, ours: &Entrant) -> Self {
        Self { title, inputs, entrants: vec![ours.clone()] }
    }

    /// Adds an entrant, unless it is a peer that was skipped.
    pub fn with<'a>(mut self, entrant: impl Into<Option<&'a Entrant>>) -> Self {
        self.entrants.extend(entrant.into().cloned());
        self
    }

    pub(super) fn run(self, problem: &dyn Problem, runner: &mut Runner) -> Result<Table> {
        let bar = console::progress_bar(self.inputs.len(), self.title);
        let mut rows = Vec::new();
        for recipe in &self.inputs {
            bar.set_message(recipe.to_string());
            let inputs = self.write_inputs(problem, recipe, &runner.scratch("inputs"))?;
            let mut results =
                self.first_runs(&inputs, runner).with_context(|| format!("on {recipe}"))?;
            self.time_in_turns(&inputs, &runner.scratch("output"), &mut results)?;
            rows.push(Row { input: recipe.clone(), results });
            bar.inc(1);
        }
        Ok(Table {
            title: self.title,
            names: self.entrants.into_iter().map(|entrant| entrant.name).collect(),
            rows,
        })
    }

    /// Returns each entrant's input file. Those with the same size share one.
    fn write_inputs(
        &self,
        problem: &dyn Problem,
        recipe: &Recipe,
        folder: &Path,
    ) -> Result<Vec<PathBuf>> {
        let mut inputs = Vec::new();
        for Entrant { input_size, .. } in &self.entrants {
            let path =
                folder.join(input_size.map_or("input".to_owned(), |size| format!("input-{size}")));
            if !inputs.contains(&path) {
                let mut recipe = recipe.clone();
                recipe.size = input_size.or(recipe.size);
                files::write(&path, problem.text(&problem.generate(&recipe)?))?;
            }
            inputs.push(path);
        }
        Ok(inputs)
    }

    /// Runs each entrant once under supervision, for its answer and its memory.
    fn first_runs(
        &self,
        inputs: &[PathBuf],
        runner: &mut Runner,
    ) -> Result<Vec<Option<Measurement>>> {
        let mut agreed = None;
        let mut results = Vec::new();
        for (Entrant { name, command, prints, .. }, input) in self.entrants.iter().zip(inputs) {
            let outcome = runner.run(command, Some(input), TIME_LIMIT)?;
            if outcome.end == End::OutOfTime && !results.is_empty() {
                results.push(None);
                continue;
            }
            ensure!(
                outcome.succeeded(),
                "{name} failed: {}\n{}",
                outcome.end,
                outcome.stderr.trim_end()
            );
            let mut measurement = Measurement {
                time: outcome.usage.wall_time,
                peak_bytes: Some(outcome.usage.peak_bytes),
            };
            match prints {
                Prints::Answer if *input == inputs[0] => {
                    let digest = Text::tidied(&outcome.stdout[..], Tidy::TrailingSpace)?.digest();
                    let first = &self.entrants[0].name;
                    ensure!(
                        *agreed.get_or_insert(digest) == digest,
                        "the answers of {name} and {first} differ"
                    );
                }
                Prints::Answer | Prints::Input => {}
                Prints::Time => measurement.peak_bytes = None,
            }
            results.push(Some(measurement));
        }
        Ok(results)
    }

    /// Replaces the first times by medians. Taking turns spreads the machine's noise evenly.
    fn time_in_turns(
        &self,
        inputs: &[PathBuf],
        output: &Path,
        results: &mut [Option<Measurement>],
    ) -> Result<()> {
        let runs = |entrant: &Entrant, first: Option<Measurement>| match first {
            Some(_) if entrant.prints == Prints::Time => SELF_TIMED_RUNS,
            Some(Measurement { time, .. }) if time < TOO_SLOW_TO_REPEAT => {
                (TIME_PER_ENTRANT.div_duration_f64(time) as usize).clamp(MIN_RUNS, MAX_RUNS)
            }
            _ => 0,
        };
        let mut times = vec![Vec::new(); results.len()];
        let mut order: Vec<usize> = (0..results.len()).collect();
        let mut random = Random::new(1);
        for round in 0..MAX_RUNS {
            // Whoever follows a heavy peer finds the caches cold, so none may do so every time.
            random.shuffle(&mut order);
            for &index in &order {
                let entrant = &self.entrants[index];
                let times = &mut times[index];
                // An entrant with few runs has them spread over all the rounds.
                if times.len() * MAX_RUNS < runs(entrant, results[index]) * (round + 1) {
                    times.push(time_once(entrant, &inputs[index], output)?);
                }
            }
        }
        for (result, mut times) in results.iter_mut().zip(times) {
            times.sort();
            if let (Some(result), Some(&median)) = (result, times.get(times.len() / 2)) {
                result.time = median;
            }
        }
        Ok(())
    }
}

fn time_once(entrant: &Entrant, input: &Path, output: &Path) -> Result<Duration> {
    let mut command = entrant.command.to_command();
    command.stdin(File::open(input)?).stdout(File::create(output)?).stderr(Stdio::null());
    restore_library_path(&mut command)?;
    let started = Instant::now();
    let status = command.status()?;
    let mut time = started.elapsed();
    process::check_interrupt()?;
    ensure!(status.success(), "{} failed on a later run: {status}", entrant.name);
    if entrant.prints == Prints::Time {
        let milliseconds = files::read_text(output)?.trim().parse::<f64>();
        let milliseconds =
            milliseconds.with_context(|| format!("{} printed no time", entrant.name))?;
        time = Duration::try_from_secs_f64(milliseconds / 1e3)?;
    }
    // Some file systems write a file out at once if it replaces an old one.
    drop(command);
    fs::remove_file(output)?;
    Ok(time)
}

/// `cargo run` puts its own folders on the loader's path, and every entrant would start by searching
/// them for the C library. This leaves the path as the user's shell has it.
fn restore_library_path(command: &mut Command) -> Result<()> {
    const VARIABLE: &str = "LD_LIBRARY_PATH";
    let (Some(path), Some(cargo)) = (env::var_os(VARIABLE), env::var_os("CARGO")) else {
        return Ok(());
    };
    let xtask = env::current_exe()?;
    let cargo = PathBuf::from(cargo);
    let toolchain = cargo.ancestors().nth(2).filter(|root| root.join("lib/rustlib").is_dir());
    let is_cargos = |folder: &Path| {
        xtask.parent().is_some_and(|target| folder.starts_with(target))
            || toolchain.is_some_and(|root| {
                folder == root.join("lib") || folder.starts_with(root.join("lib/rustlib"))
            })
    };
    let users = env::split_paths(&path).filter(|folder| !is_cargos(folder));
    command.env(VARIABLE, env::join_paths(users)?);
    Ok(())
}

#[cfg(test)]
mod tests {
    use gridcore::Size;

    use super::*;
    use crate::problems;
    use crate::process::CommandLine;

    #[test]
    fn only_an_entrant_at_another_size_gets_another_input() {
        let entrant = Entrant::new("ours", CommandLine::new("solver"));
        let problem = problems::parse("16946").unwrap();
        let folder = tempfile::tempdir().unwrap();
        let inputs = Race::new("Sizes", Vec::new(), &entrant)
            .with(&entrant.at_size(Size::new(1, 2)))
            .with(&entrant)
            .write_inputs(problem, &Recipe::new("wall", 2, 3), folder.path())
            .unwrap();
        assert_eq!(fs::read_to_string(&inputs[0]).unwrap(), "2 3\n111\n111\n");
        assert_eq!(fs::read_to_string(&inputs[1]).unwrap(), "1 2\n11\n");
        assert_eq!(inputs[2], inputs[0], "answers are compared only on the same file");
    }
}
