//! `--steps`: what it refuses, and the page itself in a headless browser.

use std::process::Command;

use crate::common::{Scratch, binary, root, run, xtask};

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

#[test]
fn the_users_walls_are_set_against_the_problems_own_best() {
    let (scratch, sample) = (Scratch::new(), root().join("fixtures/boj14502/sample-2.in"));
    let walls = |lab, places: &[&str]| {
        let mut solver = Command::new(binary("boj14502"));
        solver.arg("--steps").arg(lab).args(places.iter().map(|it| format!("--place={it}")));
        let page = run(&mut solver).exits(0).stdout;
        let data = page.lines().find_map(|it| it.split_once("application/json\">")).unwrap().1;
        let data: serde_json::Value =
            serde_json::from_str(data.trim_end_matches("</script>")).unwrap();
        ["best", "own"].map(|key| data[key].as_array().unwrap().len())
    };
    assert_eq!(walls(sample, &["0,3"]), [3, 1]);
    let rows = vec!["0".repeat(30); 29].join("\n");
    scratch.write("wide.in", format!("30 30\n{rows}\n{}\n", "2".repeat(30)));
    let nine = ["0,0", "0,1", "0,2", "0,3", "0,4", "0,5", "0,6", "0,7", "0,8"];
    assert_eq!(walls(scratch.path("wide.in"), &nine), [3, 9]);
}

/// `browser/drive.cjs` holds each page to the solver's own answers.
#[test]
#[ignore = "needs node, Chromium, Firefox, and the packages of .ci/package.json"]
fn the_pages_play_in_a_browser() {
    let pages = [
        ("16946 --size 4x5 --seed 3", ""),
        ("16946 --size 1x60 --shape wall", ""),
        ("16946 --size 50x50 --density 25", ""),
        ("14502 --size 8x8", ""),
        ("14502 --size 9x1 --density 0", ""),
        ("14502 --size 30x30 --shape rooms --viruses 10", ""),
        ("14502 --size 5x5", "--walls=0"),
    ];
    let drive = |browser: &str| {
        let mut drive = Command::new("node");
        drive.arg(root().join("xtask/tests/browser/drive.cjs")).arg(browser);
        drive.env("NODE_PATH", root().join(".ci/node_modules"));
        drive
    };
    let mut chromium = drive("chromium");
    let mut firefox = drive("firefox-esr");
    let scratches = pages.map(|_| Scratch::new());
    for (index, (arguments, flags)) in pages.into_iter().enumerate() {
        let scratch = &scratches[index];
        let solver = binary(&format!("boj{}", &arguments[..5]));
        let grid = generated(arguments, scratch);
        let mut steps = Command::new(&solver);
        steps.args(["--steps", "--locale", ["en", "ko"][index % 2]]);
        steps.args(flags.split_whitespace()).arg(&grid);
        scratch.write("page.html", run(&mut steps).exits(0).stdout);

        let subject = [scratch.path("page.html"), solver, grid];
        chromium.args(&subject);
        // Firefox is slow to drive, so it gets the two pages that are of the problems' own sizes.
        if arguments.contains("4x5") || arguments.contains("8x8") {
            firefox.args(&subject);
        }
    }
    for (mut browser, count) in [(chromium, pages.len()), (firefox, 2)] {
        assert_eq!(run(&mut browser).exits(0).stdout.matches("played").count(), count);
    }
}
