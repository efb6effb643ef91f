//! `new`, and then the other tasks on what it made, in a copy of the workspace.

mod common;

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use common::{Scratch, cargo, compile_bundle, root, run, write};

fn copy(from: &Path, to: &Path) {
    if from.is_dir() {
        for name in fs::read_dir(from).unwrap().map(|entry| entry.unwrap().file_name()) {
            copy(&from.join(&name), &to.join(&name));
        }
    } else {
        write(to, fs::read(from).unwrap());
    }
}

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
    // Optimising would take most of this test's time.
    let manifest = fs::read_to_string(root().join("Cargo.toml")).unwrap();
    let (unoptimised, _) = manifest.split_once("[profile.dev]").unwrap();
    scratch.write("Cargo.toml", format!("{unoptimised}[profile.dev]\ndebug = false\n"));
    // A build folder that lasts, so that the dependencies are not compiled on every run.
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("scaffold");
    let task = |arguments: &[&str]| run(scratch.xtask(arguments).env("CARGO_TARGET_DIR", &target));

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

    // `judge` and `gen` know the problem once xtask is built again, as `cargo xtask` does.
    let rebuilt = |arguments: &[&str]| {
        let mut command = cargo(&["run", "--quiet", "--package", "xtask", "--"]);
        run(command.args(arguments).current_dir(scratch.path("")).env("CARGO_TARGET_DIR", &target))
    };
    let input = rebuilt(&["gen", "999999", "--size", "1x3", "--density", "100"]).exits(0).stdout;
    assert_eq!(input, "1 3\n111\n");
    scratch.write("wrong.rs", "fn main() { println!(\"0\") }");
    rebuilt(&["judge", "999999", "wrong.rs"]).exits(1).says("Input:\n1 1\n0\n\nExpected:\n1");

    scratch.write("crates/boj999999/src/fast.rs", "pub use anyhow::Ok as solve;\n");
    task(&["bundle", "999999"]).exits(1).says("the bundle does not build");
}
