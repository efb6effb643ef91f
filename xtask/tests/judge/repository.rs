//! Problems by their number, and whole repositories by their paths.

#![cfg(unix)]

use crate::common::folder::c;
use crate::common::learner::{gridjudge, learner};
use crate::common::{Ran, Scratch, copy, root, run};

pub fn judge(arguments: &str, scratch: &Scratch) -> Ran {
    run(&mut gridjudge(&Vec::from_iter(arguments.split(' ')), scratch))
}

/// Puts `rises` there under each of these numbers.
pub fn add_problems(scratch: &Scratch, folder: &str, numbers: &[u32]) {
    for number in numbers {
        let problem = scratch.path(&format!("{folder}/testcase/boj/{number}"));
        copy(&root().join("xtask/tests/programs/rises"), &problem);
    }
}

#[test]
fn a_path_tells_its_problem_or_is_refused() {
    let scratch = Scratch::new();
    add_problems(&scratch, "problems", &[7001]);
    for name in ["b7001.c", "7001_7002.c", "week3.c"] {
        scratch.write(name, c("puts(\"0\");"));
    }
    judge("b7001.c --quick", &scratch).exits(1).says("Repeat with: gridjudge 7001 b7001.c --input");
    judge("7001_7002.c", &scratch).exits(2).says("in doubt (7001, 7002)");
    judge("week3.c", &scratch).exits(2).says("names no BOJ problem");
    judge("gone.c", &scratch).exits(2).says("there is no file or folder gone.c");
    judge("gone b7001.c", &scratch).exits(2).says("there is no file or folder gone");
}

#[test]
#[cfg(target_os = "linux")]
fn a_repository_gives_members_by_problems_and_is_judged_once() {
    let scratch = Scratch::new();
    add_problems(&scratch, "problems", &[7001, 7002]);
    // Each run of a program leaves a mark. A source that opens a file itself would not be cached.
    let mark = format!("fputc('.', fopen({:?}, \"a\"));", scratch.path("runs"));
    let header =
        format!("#include <stdio.h>\n__attribute__((constructor)) void mark() {{ {mark} }}");
    scratch.write("mark.h", header);
    let compiler = format!("cc -include {}", scratch.path("mark.h").display());
    let judge = |arguments: &str, scratch: &Scratch| {
        run(gridjudge(&Vec::from_iter(arguments.split(' ')), scratch).env("CC", &compiler))
    };
    let right = learner("rises/correct.c").source;
    for path in ["1015/jia/BOJ_7001.c", "1022/jia/7002_오르막.c", "1015/minsu/b7001.c"] {
        scratch.write(&format!("study/{path}"), &right);
    }
    for path in ["1022/minsu/b7002.c", "1022/minsu/b7003.c", "1022/minsu/P7001.c"] {
        scratch.write(&format!("study/{path}"), c("puts(\"0\");"));
    }
    let first = judge("study --quick --samples", &scratch).exits(1);
    let first =
        first.says("no folder for 7003").says("in doubt (7001): study/1022/minsu/P7001.c").stdout;
    let cells = |line: &str| Vec::from_iter(line.split('|').map(str::trim)).join("|");
    let rows = Vec::from_iter(first.lines().take(4).map(cells));
    assert_eq!(rows[0], "|Problem|jia|minsu|");
    assert_eq!(rows[2], "|7001|Passed fixed cases|Passed fixed cases|");
    assert_eq!(rows[3], "|7002|Passed fixed cases|Wrong answer: fails on the test sample.in|");

    scratch.write("runs", "");
    assert_eq!(judge("study --quick --samples", &scratch).stdout, first);
    assert_eq!(scratch.read("runs"), "");
    scratch.write("study/1022/minsu/b7002.c", &right);
    judge("study --quick --samples", &scratch).exits(0);
    assert_eq!(scratch.read("runs"), ".");
}
