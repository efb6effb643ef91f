//! What the judge does to give a verdict sooner. None of it may change the verdict.

#![cfg(unix)]

use crate::common::folder::{Folder, c};
use crate::common::learner::learner;

#[test]
fn a_failed_sample_needs_nothing_of_the_problem() {
    let folder = Folder::copy_of("rises");
    folder.write("generator.c", "not even C");
    folder.write("a.c", c("puts(\"0\");"));
    let report = folder.run("a.c", &["--quick"]).exits(1).stdout;
    assert!(report.starts_with("Wrong answer on case 1, the test sample.in"), "{report}");
}

#[test]
#[ignore = "needs g++"]
fn a_precompiled_header_changes_no_source() {
    let folder = Folder::empty("checked");
    folder.write("generator.c", c("printf(\"%d\\n\", abs(atoi(words[1]) % 9) + 1);"));
    let source = |before: &str, check: &str| {
        let main = format!("int main() {{ int k; std::cin >> k; {check} std::cout << k; }}");
        format!("{before}#include <bits/stdc++.h>\n{main}\n")
    };
    folder.write("correct.cpp", source("", ""));
    folder.write("off.cpp", source("#define NDEBUG\n", "assert(k < 0);"));
    folder.write("on.cpp", source("", "assert(k < 0);"));
    folder.write("unsorted.cpp", source("", "struct A {} all[2]; std::sort(all, all + 2);"));
    assert!(folder.judge("off.cpp", &["--quick"]).is("accepted"));
    assert!(folder.judge("on.cpp", &["--quick"]).is("runtime-error"));
    let judgement = folder.judge("unsorted.cpp", &["--quick"]);
    assert!(judgement.says("unsorted.cpp:2:") && !judgement.says("preamble"), "{judgement:#?}");
}

#[test]
fn the_last_counterexample_of_a_source_runs_first() {
    let folder = Folder::copy_of("rises");
    let wrong = learner("rises/correct.c").with("] > n", "] >= n").source;
    folder.write("a.c", &wrong);
    assert!(folder.judge("a.c", &["--quick"]).cases > 1);
    folder.write("a.c", wrong + "// An edit that does not mend it.\n");
    assert_eq!(folder.judge("a.c", &["--quick"]).cases, 1);
}

#[test]
fn a_large_counterexample_can_fail_again_and_again() {
    let folder = Folder::empty("echo");
    let echo = |most: usize| {
        c(&format!("for (int i = 0, c; i < {most} && (c = getchar()) > 0; i++) putchar(c);"))
    };
    folder.write("correct.c", echo(999_999));
    folder.write("generator.c", c("printf(\"%d\\n\", atoi(words[1]) % 5);"));
    folder.write("singlegen.c", c("for (int i = 0; i < 99999; i++) puts(\"12\");"));
    folder.write("a.c", echo(200_000));
    assert!(folder.judge("a.c", &["--quick"]).cases > 1);
    for flags in [&["--search-time", "0.001"][..], &["--quick"]] {
        let judgement = folder.judge("a.c", flags);
        assert_eq!((judgement.cases, judgement.input_text.len()), (1, 3 * 99_999));
    }
}
