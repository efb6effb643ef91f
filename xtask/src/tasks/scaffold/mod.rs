//! `cargo xtask new`: the crate and the fixtures folder of another problem.

use anyhow::{Result, ensure};
use clap::ValueEnum;
use gridcore::cli::Solver;

use crate::console;
use crate::verify::REVIEW_COMMAND;
use crate::workspace::{self, ProblemName, Workspace};

/// Each file's place in the crate, and its text.
const FILES: [(&str, &str); 6] = [
    ("Cargo.toml", include_str!("templates/Cargo.toml.txt")),
    ("README.md", include_str!("templates/README.md.txt")),
    ("src/lib.rs", include_str!("templates/lib.rs.txt")),
    ("src/main.rs", include_str!("templates/main.rs.txt")),
    ("src/reference.rs", include_str!("templates/reference.rs.txt")),
    ("src/fast.rs", include_str!("templates/fast.rs.txt")),
];
const SUBMISSION: &str = include_str!("templates/submission.rs.txt");

#[derive(clap::Args)]
pub struct Args {
    /// The new problem, such as boj2178
    problem: ProblemName,
}

pub fn run(Args { problem }: &Args) -> Result<()> {
    let workspace = Workspace::find()?;
    let (folder, fixtures) =
        (workspace.crate_folder(problem.as_str()), workspace.fixtures().join(problem.as_str()));
    for path in [&folder, &fixtures] {
        ensure!(!path.exists(), "{} exists already", workspace.relative(path));
    }

    let fill = |template: &str| {
        template.replace("{{name}}", problem.as_str()).replace("{{number}}", problem.number())
    };
    for (path, template) in FILES {
        workspace::write(&folder.join(path), fill(template))?;
    }
    for solver in Solver::value_variants().iter().filter_map(Solver::to_possible_value) {
        let path = folder.join("examples").join(format!("{problem}-{}.rs", solver.get_name()));
        workspace::write(&path, fill(SUBMISSION).replace("{{solver}}", solver.get_name()))?;
    }
    // Git keeps no empty folder.
    workspace::write(&fixtures.join(".gitkeep"), "")?;

    console::write(format!(
        "Made crates/{problem} and fixtures/{problem}. For now it counts the cells that hold 0.\n\n\
         Next:\n\
         1. Describe the input in crates/{problem}/src/lib.rs, and solve it in src/reference.rs.\n\
         2. Save a sample as fixtures/{problem}/sample-1.in, and its answer as sample-1.out.\n\
         3. cargo run -p {problem} -- fixtures/{problem}/sample-1.in\n\
         4. cargo xtask verify {problem}, and then {REVIEW_COMMAND}\n\
         5. cargo xtask bundle {problem} > Main.rs\n"
    ))
}
