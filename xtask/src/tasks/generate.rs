//! `cargo xtask gen`: seeded inputs.

use anyhow::Result;

use crate::console;
use crate::problems::{self, Problem, Recipe};
use crate::workspace::wrong_usage;

#[derive(clap::Args)]
#[command(after_help = shapes_help())]
pub struct Args {
    /// 16946 or 14502
    #[arg(value_parser = problems::parse)]
    problem: &'static dyn Problem,

    #[command(flatten)]
    recipe: Recipe,
}

pub fn run(args: &Args) -> Result<()> {
    let cells = args.problem.generate(&args.recipe).unwrap_or_else(|error| wrong_usage(error));
    console::write(args.problem.text(&cells))
}

fn shapes_help() -> String {
    let sections = problems::ALL
        .map(|problem| format!("Shapes of {}:\n{}", problem.name(), problem.shapes_help()));
    sections.join("\n\n")
}
