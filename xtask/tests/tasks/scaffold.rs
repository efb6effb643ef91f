//! `new`, and then the other tasks on what it made, in a copy of the workspace.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use regex::Regex;

use crate::common::{Scratch, cargo, compile_bundle, copy, root, run};

/// Uses the new problem as `judge` and `gen` do.
const REGISTERED: &str = r#"
use gridcore::study::{Problem, Recipe};

fn main() {
    let problem: &dyn Problem = &boj999999::Study;
    let mut recipe = Recipe::default().with("density", 100);
    recipe.size = Some(gridcore::Size::new(1, 3));
    let cells = problem.generate(&recipe).unwrap();
    print!("{}\n{}{}", problem.name(), problem.text(&cells), problem.answer(&cells));
}
"#;

#[test]
fn a_new_problem_verifies_and_bundles() {
    let scratch = Scratch::new();
    for part in [
        "Cargo.lock",
        "crates",
        "xtask/Cargo.toml",
        "xtask/build.rs",
        "xtask/src",
        "xtask/messages",
        "xtask/tests/process.rs",
    ] {
        copy(&root().join(part), &scratch.path(part));
    }
    // Our own packages are not optimised, which would take most of this test's time. That also keeps
    // them apart from the real ones in the build folder, where the dependencies are ready.
    let manifest = fs::read_to_string(root().join("Cargo.toml")).unwrap();
    let ours = Regex::new(r"(\[profile\.dev(?:\.package\.xtask)?\]\s+opt-level =) \d").unwrap();
    scratch.write("Cargo.toml", &*ours.replace_all(&manifest, "$1 0"));
    let temporary = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let folders = [
        ("CARGO_TARGET_DIR", temporary.join("scaffold")),
        ("CARGO_BUILD_BUILD_DIR", temporary.parent().unwrap().to_owned()),
    ];
    let task = |arguments: &[&str]| run(scratch.xtask(arguments).envs(folders.clone()));

    task(&["new", "boj999999"]).exits(0).says("cargo xtask verify boj999999");
    task(&["new", "boj999999"]).exits(1).says("crates/boj999999 exists already");
    for name in ["maze", "boj", "boj01", "boj1/../x", "boj+1", "BOJ1"] {
        task(&["new", name]).exits(2);
    }

    scratch.write("fixtures/boj999999/sample-1.in", "2 3\n010\n001\n");
    scratch.write("fixtures/boj999999/sample-1.out", "4\n");
    task(&["verify", "999999"]).exits(1).says("there is no snapshot yet");
    scratch.accept("boj999999/sample-1");
    task(&["verify", "999999"]).exits(0).says("1 passed, 0 failed");

    for solver in ["fast", "reference"] {
        let source = task(&["bundle", "999999", "--solver", solver]).exits(0).stdout;
        let sample = File::open(scratch.path("fixtures/boj999999/sample-1.in")).unwrap();
        assert_eq!(
            run(Command::new(compile_bundle(&source, "2021", &scratch)).stdin(sample)).stdout,
            "4\n"
        );
    }

    // `judge` and `gen` know the problem once xtask is built again, as `cargo xtask` does. That takes
    // minutes, and Windows would not replace a running xtask, so the registration is only checked.
    assert!(
        scratch
            .read("xtask/src/problems.rs")
            .contains("    &boj999999::Study,\n    // `cargo xtask new`")
    );
    assert!(
        scratch.read("xtask/Cargo.toml").contains("\nboj999999 = { path = \"../crates/boj999999\"")
    );
    let example = "crates/boj999999/examples/registered.rs";
    scratch.write(example, REGISTERED);
    let mut registered = cargo(&[
        "run",
        "--quiet",
        "-p",
        "boj999999",
        "--features",
        "study",
        "--example",
        "registered",
    ]);
    let ran = run(registered.current_dir(scratch.path("")).envs(folders.clone())).exits(0);
    assert_eq!(ran.stdout, "boj999999\n1 3\n111\n0\n");
    fs::remove_file(scratch.path(example)).unwrap();

    scratch.write("crates/boj999999/src/fast.rs", "pub use anyhow::Ok as solve;\n");
    task(&["bundle", "999999"]).exits(1).says("the bundle does not build");
}
