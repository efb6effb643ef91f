//! What a learner needs around a verdict: a problem's card, samples of their own, and pasted input.

use crate::common::folder::Folder;
use crate::common::learner::gridjudge;
use crate::common::{Ran, Scratch, copy, root, run};

const DOUBLES: &str =
    "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\\n\", 2 * n); }";

fn judge(arguments: &[&str], scratch: &Scratch) -> Ran {
    run(&mut gridjudge(arguments, scratch))
}

#[test]
fn a_sample_of_ones_own_is_enough_and_its_failure_repeats() {
    let scratch = Scratch::new();
    scratch.write("main.c", DOUBLES);
    scratch.write("sample.in", "3\n");
    scratch.write("sample.out", "9\n");
    let first = judge(&["main.c", "--input", "sample.in", "--quick"], &scratch).exits(1);
    let report = first.says("Wrong answer").stdout;
    assert!(!report.contains('^'), "{report}");
    let saved = report.split("--input ").nth(1).unwrap().split_whitespace().next().unwrap();
    judge(&["main.c", "--input", saved, "--quick"], &scratch).exits(1).says("Wrong answer");

    scratch.write("sample.out", "6\n");
    let passed = judge(&["main.c", "--input", "sample.in"], &scratch).exits(0);
    assert!(!passed.says("only fixed").stdout.contains("Accepted"));
}

#[test]
fn a_card_states_the_bounds_and_a_pasted_input_keeps_to_them() {
    let folder = Folder::copy_of("room");
    let scratch = Scratch::new();
    copy(&root().join("xtask/tests/programs/room"), &scratch.path("all/testcase/boj/7001"));
    let card = run(gridjudge(&["7001"], &scratch).env("GRIDJUDGE_PROBLEMS", scratch.path("all")));
    card.exits(0)
        .says("3 ≤ N ≤ 50")
        .says("0 ≤ cell ≤ 1")
        .says("N = 50, M = 50")
        .says("correct.cpp");

    folder.write(
        "own.txt",
        "예제 입력 1\n3 4\n1\t1\n1 1 1 1\n1 0\u{a0}0 1\n1 1 1 1\n예제 출력 1\n1\n",
    );
    folder.run("short-queue.cpp", &["--run", "room/own.txt"]).exits(0).says("Expected:\n1\n");
    folder.write("own.txt", "3 51\n");
    let refused = folder.run("short-queue.cpp", &["--run", "room/own.txt", "--locale", "ko"]);
    refused.exits(1).says("1번째 줄: 3 이상 50 이하의 수");
}

#[test]
#[ignore = "needs node"]
fn a_package_above_the_temporary_folder_changes_nothing() {
    let scratch = Scratch::new();
    scratch.write("tmp/package.json", r#"{"type": "module"}"#);
    scratch.write("main.js", "console.log(2 * require('fs').readFileSync(0, 'utf8'))");
    scratch.write("sample.in", "3\n");
    scratch.write("sample.out", "6\n");
    let mut command = gridjudge(&["main.js", "--run", "sample.in"], &scratch);
    run(command.env("TMPDIR", scratch.path("tmp"))).exits(0);
}
