//! Each way in which `verify` must fail, in a workspace with one toy problem.

use std::fs;

use crate::common::{Ran, Scratch, run};

/// Prints its file. It refuses "bad", and its reference solver differs on "tie", panics on "crash"
/// and declines "huge".
const ECHO: &str = r#"
fn main() {
    let args: Vec<String> = std::env::args().collect();
    let text = std::fs::read_to_string(args.iter().find(|arg| arg.ends_with(".in") && !arg.starts_with('-')).unwrap()).unwrap();
    match (text.trim(), args.contains(&"reference".to_owned())) {
        ("bad", _) => { eprintln!("error: bad"); std::process::exit(1) }
        ("huge", true) => { eprintln!("too large"); std::process::exit(1) }
        ("crash", true) => panic!(),
        ("tie", true) => println!("other"),
        _ => print!("{text}"),
    }
}"#;

const SNAPSHOT: &str = "xtask/snapshots/boj1/a.snap";

fn without_fixtures() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("Cargo.toml", "[workspace]\nmembers = ['crates/*']\nresolver = '3'\n");
    scratch.write("crates/boj1/Cargo.toml", "[package]\nname = 'boj1'\nedition = '2024'\n");
    scratch.write("crates/boj1/src/main.rs", ECHO);
    scratch
}

/// A workspace whose one fixture holds `input`, with its snapshot accepted.
fn with_fixture(input: &str) -> Scratch {
    let scratch = without_fixtures();
    scratch.write("fixtures/boj1/a.in", input);
    verify(&scratch).exits(1).says("there is no snapshot yet").says("cargo insta review");
    scratch.accept("boj1/a");
    scratch
}

fn verify(scratch: &Scratch) -> Ran {
    run(&mut scratch.xtask(&["verify"]))
}

#[test]
fn a_mismatch_fails_whatever_the_environment_says() {
    let scratch = with_fixture("old\n");
    verify(&scratch).exits(0).says("1 passed, 0 failed");
    let accepted = scratch.read(SNAPSHOT);

    scratch.write("fixtures/boj1/a.in", "new\n");
    scratch.write(".config/insta.yaml", "behavior:\n  force_pass: true\n  update: always\n");
    for (name, value) in [
        ("INSTA_UPDATE", "always"),
        ("INSTA_UPDATE", "no"),
        ("INSTA_FORCE_PASS", "1"),
        ("INSTA_FORCE_UPDATE", "1"),
        ("CI", "true"),
    ] {
        run(scratch.xtask(&["verify"]).env(name, value))
            .exits(1)
            .says("-old")
            .says("+new")
            .says("0 passed, 1 failed");
        assert_eq!(scratch.read(SNAPSHOT), accepted);
        assert!(scratch.read(&format!("{SNAPSHOT}.new")).contains("new\n"));
    }
    run(&mut scratch.xtask(&["summary"]))
        .exits(0)
        .says("## 1 snapshot to review")
        .says("\n-old\n+new\n");

    scratch.write("fixtures/boj1/a.in", "old\n");
    verify(&scratch).exits(0);
    assert!(!scratch.path(&format!("{SNAPSHOT}.new")).exists());
}

#[test]
fn line_ends_count() {
    let scratch = with_fixture("1\n");
    for other in ["1\r\n", "1"] {
        scratch.write("fixtures/boj1/a.in", "1\n");
        scratch.write("fixtures/boj1/a.out", other);
        verify(&scratch).exits(1).says("the output is not a.out");
        scratch.write("fixtures/boj1/a.in", other);
        verify(&scratch).exits(1).says("differs from its snapshot");
    }
}

#[test]
fn the_reference_solver_must_agree_or_decline() {
    verify(&with_fixture("tie\n")).exits(1).says("the reference solver disagrees");
    verify(&with_fixture("crash\n")).exits(1).says("the reference solver failed");
    verify(&with_fixture("huge\n")).exits(0);
}

#[test]
fn a_refusal_must_be_expected_and_happen() {
    let scratch = with_fixture("bad\n");
    verify(&scratch).exits(1).says("expected an answer, but got exit status 1");
    scratch.write("fixtures/boj1/a.toml", "refused = true");
    verify(&scratch).exits(0);
    scratch.write("fixtures/boj1/a.in", "good\n");
    verify(&scratch).exits(1).says("expected a refusal");
}

#[test]
fn it_goes_on_past_strays_and_counts_them_all() {
    let scratch = with_fixture("1\n");
    fs::copy(scratch.path(SNAPSHOT), scratch.path("xtask/snapshots/boj1/gone.snap")).unwrap();
    scratch.write("fixtures/boj1/0-typo.in", "1\n");
    scratch.write("fixtures/boj1/0-typo.toml", "flag = []");
    scratch.write("fixtures/boj1/lonely.out", "1\n");
    scratch.write("fixtures/boj2/a.in", "1\n");
    verify(&scratch)
        .exits(1)
        .says("this snapshot has no fixture")
        .says("unknown field `flag`")
        .says("it has no input")
        .says("fixtures/boj2\n      this belongs to no problem crate")
        .says("1 passed, 4 failed");
}

#[test]
fn unused_files_are_reported_and_the_failures_listed_last() {
    let scratch = with_fixture("1\n");
    scratch.write("fixtures/boj1/notes.md", "");
    scratch.write("fixtures/boj1/.hidden.in", "");
    let passed = verify(&scratch).exits(0).says("fixtures/boj1/notes.md is not used").stdout;
    assert!(!passed.contains("hidden") && !passed.contains("Failed:"), "{passed}");

    for file in ["b.OUT", "c.in.txt", "more/d.in"] {
        scratch.write(&format!("fixtures/boj1/{file}"), "2\n");
    }
    let report = verify(&scratch).exits(1).stdout;
    let list = "Failed:\n  fixtures/boj1/b.OUT\n  fixtures/boj1/c.in.txt\n  fixtures/boj1/more\n\n1 passed, 3 failed\n";
    assert!(report.ends_with(list), "{report}");
}

#[test]
#[cfg(unix)]
fn odd_names_are_names() {
    let scratch = without_fixtures();
    scratch.write("fixtures/boj1/-dash.in", "1\n");
    scratch.write("fixtures/boj1/x\\y.in", "2\n");
    verify(&scratch).exits(1).says("0 passed, 2 failed");
    scratch.accept("boj1/-dash");
    scratch.accept("boj1/x%5Cy");
    verify(&scratch).exits(0).says("2 passed, 0 failed");
}

#[test]
fn no_fixtures_is_a_failure_and_an_unknown_problem_is_wrong_usage() {
    let scratch = without_fixtures();
    verify(&scratch).exits(1).says("there are no fixtures").says("0 passed, 1 failed");
    run(&mut scratch.xtask(&["verify", "2"])).exits(2).says("there is no crate boj2");
}
