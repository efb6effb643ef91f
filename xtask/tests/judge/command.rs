//! The judge's command line: commands, the user's cases, what is missing, and the way back.

use crate::common::learner::gridjudge;
use crate::common::{Ran, Scratch, binary, run, xtask};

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
        .says("Input:\n1 1\n1\n\nExpected:\n1\n\nActual:\n0\n\nWhy:")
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
    scratch.write("pasted.txt", " * 3 3\n * 000\n\n3 3\n000\n022\n111\n");
    judge("pasted.txt")
        .exits(1)
        .says("line 1 is commented out")
        .says("a whole case starts at line 4");
    scratch.write("dropped.txt", "3 3\n000\n022\n111\nCase 2: 3 3\n200\n000\n002\n");
    judge("dropped.txt").exits(1).says("lines 6 to 8 look like rows and were skipped");
    judge("illegal.txt")
        .exits(1)
        .says("illegal.txt:1:1: this case is not legal: the lab has 1 virus");
}

#[test]
fn what_is_missing_gets_named() {
    run(&mut xtask(&["judge", "16946", "--", "no-such-program"]))
        .exits(1)
        .says("cannot find the program no-such-program");
    run(&mut xtask(&["judge", "16946", "no-such.cpp"])).exits(1).says("cannot read no-such.cpp");
    run(&mut xtask(&["judge", "16946", "main.go"])).exits(2).says("after --");
    run(&mut xtask(&["judge", "16946", "--json"])).exits(2);
    run(&mut xtask(&["judge", "16946"])).exits(0).says("cargo xtask judge boj16946 main.py");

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
fn gridjudge_saves_in_the_cache_and_names_itself() {
    let (scratch, solver) = (Scratch::new(), binary("boj14502"));
    let judge = |mut command: std::process::Command| {
        run(command.arg("--").arg(&solver).args(["--walls", "2"])).exits(1).stdout
    };
    let alone = judge(gridjudge(&["14502"], &scratch));
    let in_clone = judge(xtask(&["judge", "14502"]));
    assert_eq!(alone.split("Saved as").next(), in_clone.split("Saved as").next());
    assert!(alone.contains("Repeat with: gridjudge boj14502 --input"), "{alone}");
    assert!(in_clone.contains("Repeat with: cargo xtask judge boj14502 --input"), "{in_clone}");
    if cfg!(target_os = "linux") {
        assert_eq!(
            std::fs::read_dir(scratch.path("cache/gridjudge/counterexamples")).unwrap().count(),
            1
        );
    }
}

#[test]
#[ignore = "needs python3, node and a JDK"]
fn a_command_whose_script_is_missing_gets_no_verdict() {
    let scratch = Scratch::new();
    for command in
        [["python3", "gone.py"], ["node", "gone.js"], ["java", "Gone"], ["sh", "gone.sh"]]
    {
        let ran = run(gridjudge(&["14502", "--"], &scratch).args(command)).exits(1);
        assert_eq!(ran.says(&format!("the command cannot find {}", command[1])).stdout, "");
    }
    scratch.write("here.py", "open('gone.txt')");
    run(&mut gridjudge(&["14502", "--", "python3", "here.py"], &scratch))
        .exits(1)
        .says("Runtime error");
}
