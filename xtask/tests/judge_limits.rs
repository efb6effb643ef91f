//! The judge's report, and how it deals with programs that do not behave.

mod common;

use common::{Ran, Scratch, binary, run, xtask};

fn judge_rust(body: &str, flags: &[&str]) -> Ran {
    let scratch = Scratch::new();
    scratch.write("a.rs", format!("fn main() {{ {body} }}"));
    run(xtask(&["judge", "16946"]).args(flags).arg(scratch.path("a.rs"))).exits(1)
}

#[test]
fn the_solvers_themselves_are_accepted() {
    for problem in ["boj16946", "boj14502"] {
        run(xtask(&["judge", problem, "--time-limit", "60", "--"])
            .arg(binary(problem))
            .arg("--strict"))
        .exits(0)
        .says("Accepted: ")
        .says("Worst time: ");
    }
}

#[test]
fn the_report_shows_the_input_the_difference_and_the_way_back() {
    judge_rust(r#"println!("0")"#, &["--seed", "7"])
        .says(
            "Input:\n1 1\n1\n\nExpected:\n1\n\nActual:\n0\n^ first difference, at line 1, column 1",
        )
        .says("Breaking the wall at (0, 0)")
        .says(".in --seed 7");
}

#[test]
fn the_users_cases_come_first_and_must_be_legal() {
    let scratch = Scratch::new();
    scratch.write("forum.txt", "try this\r\n3 3\r\n000\r\n022\r\n111\r\n");
    scratch.write("illegal.txt", "3 3\n000\n020\n111\n");
    let judge = |file: &str| {
        run(xtask(&["judge", "14502", "--input"])
            .arg(scratch.path(file))
            .arg("--")
            .arg(binary("boj14502"))
            .args(["--strict", "--walls", "0"]))
    };
    judge("forum.txt").exits(1).says("Wrong answer on case 1, your case at").says("forum.txt:2");
    judge("illegal.txt")
        .exits(1)
        .says("illegal.txt:1:1: this case is not legal: the lab has 1 virus");
}

#[test]
fn what_is_missing_is_named() {
    run(&mut xtask(&["judge", "16946", "--", "no-such-program"]))
        .exits(1)
        .says("cannot find the program no-such-program");
    run(&mut xtask(&["judge", "16946", "no-such.cpp"])).exits(1).says("cannot read no-such.cpp");
    run(&mut xtask(&["judge", "16946", "main.go"])).exits(2).says("after --");
    run(&mut xtask(&["judge", "16946"])).exits(2);

    let scratch = Scratch::new();
    scratch.write("A.java", "class A {}");
    let mut without_compilers = xtask(&["judge", "16946"]);
    without_compilers
        .arg(scratch.path("A.java"))
        .env("PATH", scratch.path(""))
        .env("CARGO", env!("CARGO"));
    run(&mut without_compilers).exits(1).says("cannot find the program javac");
}

#[test]
fn loops_sleeps_and_floods_are_stopped() {
    judge_rust("loop { std::hint::spin_loop() }", &["--time-limit", "0.5"])
        .says("Time limit exceeded");
    judge_rust("std::thread::sleep(std::time::Duration::MAX)", &["--time-limit", "0.5"])
        .says("Time limit exceeded");
    judge_rust(
        r#"let line = "1".repeat(9999); loop { println!("{line}") }"#,
        &["--time-limit", "60"],
    )
    .says("prints without end");
}

#[cfg(target_os = "linux")]
mod linux {
    use std::process::{Command, Stdio};
    use std::time::Duration;
    use std::{fs, thread};

    use super::*;

    /// A shell script that leaves a child in a session of its own, and notes its id in `pids`.
    fn with_stray_child(scratch: &Scratch, then: &str) -> Command {
        let script = format!(
            "setsid sleep 600 & echo $! $$ >> '{}'; {then}",
            scratch.path("pids").display()
        );
        let mut command =
            xtask(&["judge", "14502", "--time-limit", "600", "--", "sh", "-c", &script]);
        fs::create_dir(scratch.path("tmp")).unwrap();
        command.env("TMPDIR", scratch.path("tmp"));
        command
    }

    fn assert_nothing_is_left(scratch: &Scratch) {
        for pid in scratch.read("pids").split_whitespace() {
            assert!(!fs::exists(format!("/proc/{pid}")).unwrap(), "process {pid} is still there");
        }
        assert_eq!(fs::read_dir(scratch.path("tmp")).unwrap().count(), 0);
    }

    #[test]
    fn a_memory_eater_is_stopped() {
        let eater = "let mut hoard = vec![]; loop { hoard.push(std::hint::black_box(vec![1_u8; 1 << 20])); }";
        judge_rust(eater, &["--memory-limit", "64", "--time-limit", "60"])
            .says("Memory limit exceeded (64 MB)");
    }

    #[test]
    fn children_are_cleaned_up() {
        let scratch = Scratch::new();
        run(&mut with_stray_child(&scratch, "echo 0")).exits(1).says("Wrong answer");
        assert_nothing_is_left(&scratch);
    }

    #[test]
    fn ctrl_c_cleans_up() {
        let scratch = Scratch::new();
        let judge = with_stray_child(&scratch, "sleep 600").stderr(Stdio::piped()).spawn().unwrap();
        let has_started = |_: &u32| {
            thread::sleep(Duration::from_millis(50));
            fs::read(scratch.path("pids")).is_ok_and(|pids| !pids.is_empty())
        };
        assert!((0..1200).find(has_started).is_some());
        run(Command::new("sh").args(["-c", &format!("kill -INT {}", judge.id())])).exits(0);
        Ran::from(judge.wait_with_output().unwrap()).exits(1).says("interrupted");
        assert_nothing_is_left(&scratch);
    }
}
