//! What both binaries do where a fixture cannot reach: standard input, pipes, files and usage.

use std::fs::File;
use std::io::Write;
use std::process::{Command, Stdio};

use crate::common::{Ran, Scratch, binary, root, run, xtask};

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
fn the_portable_back_end_can_be_chosen() {
    let help = |portable| {
        run(Command::new(binary("boj16946")).arg("--help").env("GRIDCORE_PORTABLE", portable))
    };
    help("1").says("Back end: portable");
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi2") {
        help("0").says("Back end: AVX2");
    }
}

#[test]
fn the_answer_is_the_same_in_every_locale() {
    for (problem, view) in PROBLEMS.into_iter().flat_map(|it| [(it, None), (it, Some("--json"))]) {
        let answer = |locale| {
            let mut solver = Command::new(binary(problem));
            run(solver.args(view).args(["--locale", locale]).arg(sample(problem, "in")))
                .exits(0)
                .stdout
        };
        assert_eq!(answer("en"), answer("ko"));
    }
}

#[test]
fn own_walls_take_the_place_of_the_best() {
    let place = |flags: &str| {
        run(Command::new(binary("boj14502")).args(flags.split(' ')).arg(sample("boj14502", "in")))
    };
    // These seal off the top left, which is (0, 0) to (0, 2), (1, 1) and (1, 2), and two cells below.
    let walls = "--place 3,2 --place 0,3 --place 1,3";
    assert_eq!(place(walls).exits(0).stdout, "7\n");
    place(&format!("{walls} --json")).says(r#""safe":7,"walls":[[0,3],[1,3],[3,2]]"#);
    place(&format!("{walls} --explain --locale en"))
        .says("New walls: (0, 3), (1, 3), (3, 2)\nSafe: 7 cells");
    assert_eq!(place("--place 3,1").stdout, "1\n");
    for (flags, cause) in [
        ("--place 1,0", "cell (1, 0) is a wall already"),
        ("--place 1,5", "cell (1, 5) holds a virus"),
        ("--place 4,0", "cell (4, 0) is outside the 4x6 lab"),
        ("--place 0,0 --place 0,0", "cell (0, 0) is given twice"),
    ] {
        assert_eq!(place(flags).exits(1).says(cause).stdout, "");
    }
    place("--place 0,0 --walls 3").exits(2);
}

#[test]
fn only_the_other_problems_digits_suggest_it() {
    let suggests = |problem, flags: &[&str], text| {
        feed(Command::new(binary(problem)).args(flags), text, 1).exits(1).stderr.contains("try boj")
    };
    assert!(suggests("boj16946", &[], "1 3\n020\n") && !suggests("boj16946", &[], "1 3\n027\n"));
    assert!(
        !suggests("boj14502", &[], "1 3\n0 3 0\n")
            && !suggests("boj14502", &["--strict"], "3 3\n020\n")
    );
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
fn a_map_for_several_threads_goes_through_pipes() {
    let map = run(&mut xtask(&["gen", "16946", "--size", "2100x2111"])).exits(0).stdout;
    let [fast, reference] = ["fast", "reference"].map(|solver| {
        feed(Command::new(binary("boj16946")).args(["--solver", solver]), &map, 1).exits(0).stdout
    });
    assert!(fast.len() == 2100 * 2112 && fast == reference);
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
