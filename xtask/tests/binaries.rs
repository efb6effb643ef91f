//! What both binaries do where a fixture cannot reach: standard input, pipes, files and usage.

mod common;

use std::fs::File;
use std::io::Write;
use std::process::{Command, Stdio};

use common::{Ran, Scratch, binary, root, run, xtask};

const PROBLEMS: [&str; 2] = ["boj16946", "boj14502"];

fn sample(problem: &str, extension: &str) -> std::path::PathBuf {
    root().join(format!("fixtures/{problem}/sample-2.{extension}"))
}

/// Runs `command` on `text`, repeated until it stops reading or `times` is reached.
fn feed(command: &mut Command, text: &str, times: usize) -> Ran {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let _ = (0..times).try_for_each(|_| stdin.write_all(text.as_bytes()));
    drop(stdin);
    child.wait_with_output().unwrap().into()
}

#[test]
fn standard_input_gives_the_answer_and_nothing_else() {
    for problem in PROBLEMS {
        let binary = binary(problem);
        for (flags, portable) in
            [(&[][..], "0"), (&[], "1"), (&["-"], "0"), (&["--solver", "reference"], "0")]
        {
            let input = File::open(sample(problem, "in")).unwrap();
            let ran = run(Command::new(&binary)
                .args(flags)
                .env("GRIDCORE_PORTABLE", portable)
                .stdin(input))
            .exits(0);
            assert_eq!(ran.stdout, std::fs::read_to_string(sample(problem, "out")).unwrap());
            assert_eq!(ran.stderr, "");
        }
    }
}

#[test]
fn unreadable_input_gets_named() {
    for problem in PROBLEMS {
        let solver = || Command::new(binary(problem));
        run(solver().arg("no-such.in")).exits(1).says("cannot open no-such.in");
        run(solver().arg(root())).exits(1).says("is a folder");
        feed(&mut solver(), "1 2\n0x\n", 1).exits(1).says("<stdin>:2:2: ");
    }
}

#[test]
fn all_prints_nothing_if_a_case_is_bad_or_the_cases_never_end() {
    for problem in PROBLEMS {
        let all = || Command::new(binary(problem));
        assert_eq!(
            feed(all().arg("--all"), "1 3\n000\n1 3\n00\n", 1).exits(1).says(":4:3: ").stdout,
            ""
        );
        assert_eq!(
            feed(all().arg("--all"), "1 3\n000\n", usize::MAX)
                .exits(1)
                .says("at most 100,000 cases")
                .stdout,
            ""
        );
    }
}

#[test]
fn wrong_usage_has_status_2() {
    let both: [&[&str]; 4] =
        [&["--all", "--svg"], &["--json", "--explain"], &["--solver", "slow"], &["a", "b"]];
    for problem in PROBLEMS {
        let binary = binary(problem);
        let own: [&[&str]; 3] =
            [&["--cell", "1"], &["--cell", "1,1", "--json"], &["--walls", "many"]];
        for flags in both.into_iter().chain(own) {
            run(Command::new(&binary).args(flags)).exits(2);
        }
        run(Command::new(&binary).arg("--help")).exits(0).says("Example");
        run(Command::new(&binary).arg("--version"))
            .exits(0)
            .says(&format!("{problem} {}", env!("CARGO_PKG_VERSION")));
    }
}

#[test]
fn colour_is_only_for_those_who_want_it() {
    for problem in PROBLEMS {
        let has_colour = |variables: &[&str]| {
            let mut command = Command::new(binary(problem));
            command
                .arg("--explain")
                .arg(sample(problem, "in"))
                .env_remove("NO_COLOR")
                .env_remove("CLICOLOR_FORCE");
            run(command.envs(variables.iter().map(|name| (name, "1"))))
                .exits(0)
                .stdout
                .contains('\x1b')
        };
        assert!(!has_colour(&[]) && !has_colour(&["NO_COLOR", "CLICOLOR_FORCE"]));
        assert!(cfg!(windows) || has_colour(&["CLICOLOR_FORCE"]));
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let scratch = Scratch::new();
    scratch.write("large.in", run(&mut xtask(&["gen", "16946"])).exits(0).stdout);
    let mut solver = Command::new(binary("boj16946"));
    let mut child = solver
        .arg(scratch.path("large.in"))
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    assert_eq!(Ran::from(child.wait_with_output().unwrap()).exits(0).stderr, "");
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    for problem in PROBLEMS {
        let full = File::create("/dev/full").unwrap();
        run(Command::new(binary(problem)).arg(sample(problem, "in")).stdout(full))
            .exits(1)
            .says("cannot write to standard output");
    }
}
