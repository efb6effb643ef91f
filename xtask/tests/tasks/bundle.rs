//! Compiles each bundle with bare `rustc`, or with `BUNDLE_RUSTC`, and runs the legal fixtures.

use std::fs::{self, File};
use std::process::Command;

use crate::common::{Scratch, binary, compile_bundle, root, run, xtask};

fn check(problem: &str, solver: &str, holds: &str, lacks: &str) {
    let source = run(&mut xtask(&["bundle", problem, "--solver", solver])).exits(0).stdout;
    assert!(source.len() < 512_000);
    assert!(source.contains(holds), "no {holds}");
    for unwanted in
        [lacks, "#[test]", "cfg(test)", "cfg(feature", "clap::", "mod picture", "mod regions"]
    {
        assert!(!source.contains(unwanted), "it holds {unwanted}");
    }

    let scratch = Scratch::new();
    compile_bundle(&source, "2024", &scratch);
    let bundle = compile_bundle(&source, "2021", &scratch);
    scratch.write("largest.in", run(&mut xtask(&["gen", problem])).exits(0).stdout);
    let fixtures = fs::read_dir(root().join("fixtures").join(problem))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let (solver, mut legal) = (binary(problem), 0);
    for input in fixtures.chain([scratch.path("largest.in")]) {
        let expected = run(Command::new(&solver).arg("--strict").arg(&input));
        if expected.status == Some(0) {
            let actual = run(Command::new(&bundle).stdin(File::open(&input).unwrap())).exits(0);
            assert!(actual.stdout == expected.stdout, "it is wrong on {}", input.display());
            legal += 1;
        }
    }
    assert!(legal >= 15, "only {legal} fixtures are legal");
    run(&mut Command::new(&bundle)).exits(1).says("error: 1:1: expected N M");
}

#[test]
fn fast_16946() {
    check("boj16946", "fast", "_mm256_shuffle_epi8", "mod reference");
}

#[test]
fn reference_16946() {
    check("boj16946", "reference", "// Another region may touch this wall too.", "mod fast");
}

#[test]
fn fast_14502() {
    check("boj14502", "fast", "mod flow", "mod reference");
}

#[test]
fn reference_14502() {
    check("boj14502", "reference", "fn best_placement", "mod fast");
}
