//! `cargo xtask gen`: seeded inputs.

use std::collections::BTreeMap;

use anyhow::Result;
use clap::{Arg, ArgMatches, Command, FromArgMatches};
use gridcore::study::{Problem, Setting};

use crate::console::{self, wrong_usage};
use crate::problems;
use crate::recipe::RecipeArgs;

#[derive(clap::Args)]
#[command(after_help = shapes_help())]
pub struct Args {
    /// The problem, such as 16946
    #[arg(value_parser = problems::parse)]
    problem: &'static dyn Problem,

    #[command(flatten)]
    recipe: RecipeArgs,

    #[command(flatten)]
    settings: Settings,
}

pub fn run(Args { problem, recipe, settings }: &Args) -> Result<()> {
    let recipe =
        (settings.0.iter()).fold(recipe.recipe(), |all, (name, value)| all.with(name, value));
    let cells = problem.generate(&recipe).unwrap_or_else(|error| wrong_usage(error));
    console::write(problem.text(&cells))
}

fn shapes_help() -> String {
    let section = |problem: &&dyn Problem| {
        let shapes: Vec<String> = problem.shapes().iter().map(ToString::to_string).collect();
        format!("Shapes of {}:\n{}", problem.name(), shapes.join("\n"))
    };
    problems::ALL.iter().map(section).collect::<Vec<_>>().join("\n\n")
}

/// The values of the flags that the problems add.
struct Settings(BTreeMap<&'static str, String>);

impl Settings {
    fn known() -> BTreeMap<&'static str, Setting> {
        let settings = problems::ALL.iter().flat_map(|problem| problem.settings());
        settings.map(|&setting| (setting.name, setting)).collect()
    }
}

impl clap::Args for Settings {
    fn augment_args(command: Command) -> Command {
        command.args(Self::known().into_values().map(|Setting { name, value_name, about }| {
            Arg::new(name).long(name).value_name(value_name).help(about)
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for Settings {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = |name| Some((name, matches.get_one::<String>(name)?.clone()));
        Ok(Self(Self::known().into_keys().filter_map(given).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|given| self.0.extend(given.0))
    }
}
