//! `cargo xtask new`: the crate and the fixtures folder of another problem.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use gridcore::cli::Solver;

use crate::console;
use crate::files;
use crate::problems::ProblemName;
use crate::tasks::verify::REVIEW_COMMAND;
use crate::tasks::workspace::Workspace;

/// Each file's place in the crate, and its text.
const FILES: [(&str, &str); 7] = [
    ("Cargo.toml", include_str!("templates/Cargo.toml.txt")),
    ("README.md", include_str!("templates/README.md.txt")),
    ("src/lib.rs", include_str!("templates/lib.rs.txt")),
    ("src/main.rs", include_str!("templates/main.rs.txt")),
    ("src/reference.rs", include_str!("templates/reference.rs.txt")),
    ("src/fast.rs", include_str!("templates/fast.rs.txt")),
    ("src/study.rs", include_str!("templates/study.rs.txt")),
];
const SUBMISSION: &str = include_str!("templates/submission.rs.txt");

/// The two lines that make a problem known to `judge` and `gen`.
const REGISTRATIONS: [Registration; 2] = [
    Registration {
        file: "xtask/Cargo.toml",
        above: "gridcore = ",
        line: r#"{{name}} = { path = "../crates/{{name}}", features = ["study"] }"#,
    },
    Registration {
        file: "xtask/src/problems.rs",
        above: "    // `cargo xtask new` adds",
        line: "    &{{name}}::Study,",
    },
];

struct Registration {
    file: &'static str,
    /// The start of the line that the new one goes above.
    above: &'static str,
    line: &'static str,
}

impl Registration {
    /// The file's path, and its text with the line for `problem`.
    fn with(&self, problem: &ProblemName, workspace: &Workspace) -> Result<(PathBuf, String)> {
        let path = workspace.root.join(self.file);
        let mut text = files::read_text(&path)?;
        let line = format!("\n{}", self.line.replace("{{name}}", problem.as_str()));
        let place = text.find(&format!("\n{}", self.above));
        let place = place.with_context(|| format!("{} has no line {:?}", self.file, self.above))?;
        if !text.contains(&line) {
            text.insert_str(place, &line);
        }
        Ok((path, text))
    }
}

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

    // Both are prepared first, so that a failure leaves nothing half made.
    let registrations = REGISTRATIONS.map(|place| place.with(problem, &workspace));
    let registrations = registrations.into_iter().collect::<Result<Vec<_>>>()?;

    let fill = |template: &str| {
        template.replace("{{name}}", problem.as_str()).replace("{{number}}", problem.number())
    };
    for (path, template) in FILES {
        files::write(&folder.join(path), fill(template))?;
    }
    for solver in Solver::value_variants().iter().filter_map(Solver::to_possible_value) {
        let path = folder.join("examples").join(format!("{problem}-{}.rs", solver.get_name()));
        files::write(&path, fill(SUBMISSION).replace("{{solver}}", solver.get_name()))?;
    }
    registrations.iter().try_for_each(|(path, text)| files::write(path, text))?;
    // Git keeps no empty folder.
    files::write(&fixtures.join(".gitkeep"), "")?;

    console::write(format!(
        "Made crates/{problem} and fixtures/{problem}. For now it counts the cells that hold 0.\n\
         `judge` and `gen` know it already, with random cases from its format.\n\n\
         Next:\n\
         1. Describe the input in crates/{problem}/src/lib.rs, and solve it in src/reference.rs.\n\
         2. Save a sample as fixtures/{problem}/sample-1.in, and its answer as sample-1.out.\n\
         3. cargo run -p {problem} -- fixtures/{problem}/sample-1.in\n\
         4. cargo xtask verify {problem}, and then {REVIEW_COMMAND}\n\
         5. cargo xtask judge {problem} Main.java; for the statement's limits, see src/study.rs\n\
         6. cargo xtask bundle {problem} > Main.rs\n"
    ))
}
