//! A Korean run of each command has no English in it.

use std::fs;
use std::process::Command;

use regex::Regex;

use crate::common::learner::gridjudge;
#[cfg(unix)]
use crate::common::learner::learner;
use crate::common::{Ran, Scratch, binary, root, run};

/// Names that stay as they are.
const NAMES: &str =
    "gridjudge git boj Rust Java Kotlin Python Script pypy fast reference stdin html json svg";

/// Asserts that no English word is left, once the user's own text, flags, paths and ids are taken out.
#[track_caller]
fn assert_korean(ran: Ran, users_text: &str) {
    let all = ran.stdout + &ran.stderr;
    let kept = Regex::new(
        r"(?m)^(?:[> ] *\d* \|.*)|--[\w-]+|\S*[/\\]\S*|[\w-]*\.[a-z]+|[a-z]+(?:-[a-z0-9]+)+",
    )
    .unwrap();
    let (word, text) = (Regex::new("[A-Za-z][a-z]{2,}").unwrap(), kept.replace_all(&all, ""));
    let is_english =
        |word: &&str| !NAMES.split(' ').any(|it| it == *word) && !users_text.contains(word);
    let english = Vec::from_iter(word.find_iter(&text).map(|it| it.as_str()).filter(is_english));
    assert!(english.is_empty() && !all.is_empty(), "{english:?} in\n{all}");
}

fn solver(problem: &str) -> Command {
    let mut command = Command::new(binary(problem));
    command.env("GRIDCORE_LOCALE", "ko").current_dir(root().join("fixtures").join(problem));
    command
}

#[test]
fn help_and_wrong_usage() {
    let scratch = Scratch::new();
    for flags in [
        &["--help"][..],
        &["-h"],
        &["--뭐"],
        &["--json", "--json"],
        &["--locale", "일본어"],
        &["--locale"],
    ] {
        assert_korean(run(gridjudge(flags, &scratch).env("GRIDCORE_LOCALE", "ko")), "");
        assert_korean(run(solver("boj16946").args(flags)), "");
        assert_korean(run(solver("boj14502").args(flags)), "");
    }
}

#[test]
fn the_solvers_on_every_fixture_that_gets_an_error_or_a_note() {
    for problem in ["boj16946", "boj14502"] {
        for path in fs::read_dir(root().join("fixtures").join(problem))
            .unwrap()
            .flatten()
            .map(|it| it.path())
        {
            let text = String::from_utf8_lossy(&fs::read(&path).unwrap()).into_owned();
            for flags in [&["--strict"][..], &["--all"], &[]]
                .into_iter()
                .filter(|_| path.extension() == Some("in".as_ref()))
            {
                let ran = run(solver(problem).args(flags).arg(path.file_name().unwrap()));
                if !ran.stderr.is_empty() {
                    assert_korean(ran, &text);
                }
            }
        }
        for flags in [
            &["없음.in"][..],
            &["."],
            &["sample-2.in", "--explain"],
            &["sample-2.in", "--svg", "--steps"],
        ] {
            assert_korean(run(solver(problem).args(flags)), "");
        }
    }
    for cell in ["0,2", "9,9", "가"] {
        assert_korean(run(solver("boj16946").args(["sample-2.in", "--cell", cell])), "");
    }
    for flags in [["--place", "1,0"], ["--place", "9,9"], ["--walls", "99"], ["--walls", "가"]] {
        assert_korean(run(solver("boj14502").arg("sample-2.in").args(flags)), "");
    }
}

#[test]
#[cfg(unix)]
fn the_judges_reports_and_errors() {
    let (scratch, right) = (Scratch::new(), learner("boj14502/flood.c"));
    scratch.write("모임/가.c", &right.source);
    scratch.write("모임/나.c", right.clone().with("x >= m", "x >= n").source);
    scratch.write("모임/다.c", "int main(void) { return 3; }");
    scratch.write("느림.c", learner("boj16946/per_wall.c").source);
    scratch.write("입력.txt", "3 3\n000\n020\n111\n");
    let runs = [
        "14502 모임 --quick",
        "14502 모임/나.c",
        "14502 모임/다.c --quick",
        "16946 느림.c --time-limit 0.2",
        "14502 모임/가.c --input 입력.txt",
        "14502 없음.c",
        "14502 입력.txt",
        "14502 -- 없는명령",
        "모임 모임/가.c",
        "1 느림.c",
    ];
    for arguments in runs {
        let mut judge = gridjudge(&Vec::from_iter(arguments.split(' ')), &scratch);
        assert_korean(run(judge.env("GRIDCORE_LOCALE", "ko")), "correct");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_systems_locale_is_followed() {
    let scratch = Scratch::new();
    scratch.write("a.c", learner("boj14502/flood.c").with("best = 0", "best = 1").source);
    let mut judge = gridjudge(&["14502", "a.c", "--quick"], &scratch);
    judge.env_remove("GRIDCORE_LOCALE").env_remove("LANGUAGE").env("LC_ALL", "ko_KR.UTF-8");
    run(&mut judge).exits(1).says("틀렸습니다").says("새 벽");
    run(judge.args(["--locale", "en"])).exits(1).says("Wrong answer");
}
