//! Folders that lack something: a right solution, a compiler, a checker, or all but their samples.

#![cfg(unix)]

use std::os::unix::fs::symlink;
use std::process::Command;

use crate::common::folder::{Folder, c};
use crate::common::learner::{gridjudge, learner};
use crate::common::run;

fn without_a_solution() -> Folder {
    let folder = Folder::copy_of("rises");
    folder.remove("correct.c");
    folder.write("week/jia.c", learner("rises/correct.c").source);
    folder.write("week/minsu.c", learner("rises/correct.c").with("] > n", "] >= n").source);
    folder
}

#[test]
fn a_friends_solution_gives_the_answers() {
    let folder = without_a_solution();
    let alone = folder.judge("week/minsu.c", &["--quick"]);
    assert!(
        alone.is("accepted") && alone.tested == "fixed" && alone.says("--correct"),
        "{alone:#?}"
    );
    let itself = ["--correct", "rises/week/../week/minsu.c"];
    folder.run("week/minsu.c", &itself).exits(2).says("always agrees with itself");
    folder.write("week/crash.c", c("abort();"));
    let crashing = folder.run("week/minsu.c", &["--quick", "--correct", "rises/week/crash.c"]);
    assert!(!crashing.says("crash.c").stderr.contains("has no inputs"));

    let ran = folder.run("week/minsu.c", &["--quick", "--correct", "rises/week/jia.c"]).exits(1);
    ran.says("Wrong answer").says(".in --correct rises/week/jia.c");
}

#[test]
fn where_no_answer_is_checked_there_is_no_verdict() {
    let folder = without_a_solution();
    folder.remove("sample.in");
    folder.remove("sample.out");
    folder.write("hello.c", c("puts(\"hello\");"));
    assert_eq!(folder.judge("hello.c", &[]).verdict, None);
    let report = folder.run("hello.c", &[]).exits(1).says("--correct").says("--input").stdout;
    assert!(!report.contains("Accepted") && !report.contains("No failure"), "{report}");

    folder.scratch.write("mine.in", "2\n1 2\n");
    folder.scratch.write("mine.out", "1\n");
    let own = folder.judge("hello.c", &["--samples", "--quick", "--input", "mine.in"]);
    assert!(own.is("wrong-answer"), "{own:#?}");
}

#[test]
fn without_a_solution_a_crash_still_counts() {
    let folder = without_a_solution();
    folder.write("a.c", learner("rises/correct.c").with("return 0;", "return n > 6;").source);
    assert!(folder.judge("a.c", &["--quick"]).is("runtime-error"));
}

#[test]
fn members_who_differ_are_shown_and_neither_is_blamed() {
    let table =
        without_a_solution().run("week", &["--quick"]).exits(0).says("two programs differ").stdout;
    assert_eq!(table.matches("has no right solution").count(), 1, "{table}");
    assert!(!table.contains("Wrong answer"), "{table}");
}

#[test]
#[ignore = "needs python3"]
fn without_a_compiler_the_stored_answers_are_judged() {
    let folder = Folder::copy_of("rises");
    let python =
        run(Command::new("python3").args(["-c", "import sys; print(sys.executable)"])).stdout;
    symlink(python.trim(), folder.scratch.path("python3")).unwrap();
    let mut judge = gridjudge(&["rises", "rises/main.py"], &folder.scratch);
    let ran = run(judge.env("PATH", folder.scratch.path("")).env_remove("CC")).exits(0);
    ran.says("No failure on 1 case,").says("which is not installed").says("Install ");
}

#[test]
fn samples_alone_build_nothing_and_an_unused_test_is_noted() {
    let folder = without_a_solution();
    folder.write("correct.c", "not even C");
    folder.write("lonely.out", "3");
    let ran = folder.run("week/minsu.c", &["--samples"]).exits(0);
    ran.says("No failure on 1 case,").says("lonely.out looks like a test");
}

#[test]
#[ignore = "needs python3"]
fn other_tools_layouts_are_read() {
    for name in ["layout-cf-tool", "layout-oj", "layout-kattis"] {
        let judgement = Folder::copy_of(name).judge("no-abs.py", &[]);
        assert!(judgement.is("wrong-answer") && judgement.input_text == "3 8\n", "{judgement:#?}");
    }
}

#[test]
#[ignore = "needs python3"]
fn late_decimals_pass_only_with_a_tolerance() {
    let folder = Folder::copy_of("floats");
    folder.run("more-digits.py", &[]).exits(1).says("add --tolerance");
    folder.run("more-digits.py", &["--tolerance", "1e-6"]).exits(0);
    folder.run("more-digits.py", &["--tolerance", "1e-12"]).exits(1);
}

#[test]
fn letter_case_is_named_and_an_interactive_problem_is_refused() {
    let folder = Folder::empty("yes");
    folder.write("1.in", "1");
    folder.write("1.out", "YES");
    folder.write("a.c", c("puts(\"Yes\");"));
    folder.run("a.c", &[]).exits(1).says("Only the letter case differs");
    folder.write("metadata.yaml", "isInteractive: true");
    assert_eq!(folder.run("a.c", &[]).exits(1).says("is interactive").stdout, "");
}
