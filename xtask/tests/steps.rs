//! `--steps`: what it refuses, and the page itself in a headless browser.

mod common;

use std::process::Command;

use common::{Scratch, binary, root, run, xtask};

fn generated(arguments: &str, scratch: &Scratch) -> std::path::PathBuf {
    scratch.write("grid.in", run(xtask(&["gen"]).args(arguments.split(' '))).exits(0).stdout);
    scratch.path("grid.in")
}

#[test]
fn it_has_a_limit_and_goes_with_no_other_view() {
    let scratch = Scratch::new();
    for problem in ["boj16946", "boj14502"] {
        let steps = |size: &str| {
            let grid = generated(&format!("{problem} --size {size}"), &scratch);
            run(Command::new(binary(problem)).arg("--steps").arg(grid))
        };
        let page = steps("64x64").exits(0).stdout;
        assert!(
            page.starts_with("<!doctype html>")
                && !page.contains("http")
                && !page.contains(" src=")
        );
        assert_eq!(steps("64x65").exits(1).says("--steps takes at most 4,096 cells").stdout, "");
        for other in ["--all", "--json", "--svg", "--explain"] {
            run(Command::new(binary(problem)).args(["--steps", other])).exits(2);
        }
    }
}

/// `browser/drive.cjs` holds each page to the solver's own answers.
#[test]
#[ignore = "needs node, Chromium, and the packages of .ci/package.json"]
fn the_pages_play_in_a_browser() {
    let grids = [
        "16946 --size 4x5 --seed 3",
        "16946 --size 1x1 --shape wall",
        "16946 --size 50x50",
        "14502 --size 5x7",
        "14502 --size 9x1 --density 0",
        "14502 --size 50x50 --shape rooms --viruses 10",
    ];
    let scratch = Scratch::new();
    for (arguments, locale) in grids.into_iter().zip(["en", "ko"].into_iter().cycle()) {
        let (problem, grid) = (format!("boj{}", &arguments[..5]), generated(arguments, &scratch));
        let page =
            run(Command::new(binary(&problem)).args(["--steps", "--locale", locale]).arg(&grid));
        scratch.write("page.html", page.exits(0).stdout);
        let mut drive = Command::new("node");
        drive
            .arg(root().join("xtask/tests/browser/drive.cjs"))
            .env("NODE_PATH", root().join(".ci/node_modules"));
        run(drive.args([scratch.path("page.html"), binary(&problem), grid]))
            .exits(0)
            .says("played");
    }
}
