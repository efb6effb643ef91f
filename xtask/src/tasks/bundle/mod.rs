//! `cargo xtask bundle`: one Rust file for the judge, made from the real sources.
//!
//! A problem's `examples/<crate>-<solver>.rs` is the `main`. `inline` puts the problem's library
//! and gridcore beside it, and `prune` takes out whatever rustc then finds unused.

mod edit;
mod inline;
mod prune;

use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};
use clap::ValueEnum;
use gridcore::cli::{Solver, note};

use crate::console;
use crate::files;
use crate::problems::ProblemName;
use crate::process::tool;
use crate::tasks::workspace::Workspace;

/// The judge's limit on a source file, taking a kilobyte at its smallest.
const MAX_BYTES: usize = 512_000;

#[derive(clap::Args)]
pub struct Args {
    /// The problem, such as 16946
    problem: ProblemName,

    /// The method to submit
    #[arg(long, value_enum, default_value_t)]
    solver: Solver,
}

pub fn run(args: &Args) -> Result<()> {
    let workspace = Workspace::find()?;
    workspace.require(&args.problem);
    let scratch = files::temporary_folder()?;
    let file = scratch.path().join("Main.rs");

    let assembled = assemble(args, &workspace)?;
    let source = formatted(&prune::prune(assembled, &file)?, &file)?;
    ensure!(
        source.len() <= MAX_BYTES,
        "the bundle has {} bytes, and the judge takes {MAX_BYTES}",
        source.len()
    );
    console::write(source)
}

fn assemble(args: &Args, workspace: &Workspace) -> Result<String> {
    let Args { problem, solver } = args;
    let solver = solver.to_possible_value().expect("no solver is hidden");
    let solver = solver.get_name();
    let folder = workspace.crate_folder(problem.as_str());
    let main = inline::module(&folder.join("examples").join(format!("{problem}-{solver}.rs")))?;
    let library = inline::module(&folder.join("src").join("lib.rs"))?;
    let gridcore = inline::module(&workspace.crate_folder("gridcore").join("src").join("lib.rs"))?;

    // The library is the root, so its own `crate::` paths stay true. `main` gets a module to itself,
    // so that its imports cannot clash.
    let main =
        inline::reroot(&main, &[(problem.as_str(), "crate"), ("gridcore", "crate::gridcore")])?;
    let library = inline::reroot(&library, &[("gridcore", "crate::gridcore")])?;
    let gridcore = inline::reroot(&gridcore, &[("crate", "crate::gridcore")])?;
    let number = problem.number();
    let main = main.replacen("fn main", "pub fn main", 1);
    Ok(format!(
        "// Problem {number}, {solver} solver. Written by `cargo xtask bundle`; edit the sources, not this.\n\n\
         {}\n\nuse submission::main;\n\nmod submission {{\n{main}}}\n\nmod gridcore {{\n{gridcore}}}\n",
        inline::as_root(&library)?.trim(),
    ))
}

fn formatted(source: &str, file: &Path) -> Result<String> {
    files::write(file, source)?;
    // An empty configuration beside the file keeps the user's own out of it.
    files::write(&file.with_file_name("rustfmt.toml"), "")?;
    let rustfmt =
        Command::new(tool("RUSTFMT", "rustfmt")).args(["--edition", "2021"]).arg(file).output();
    if !rustfmt.is_ok_and(|output| output.status.success()) {
        note(
            "rustfmt did not run, so nested modules are not indented; `rustup component add rustfmt` adds it",
        );
    }
    files::read_text(file)
}
