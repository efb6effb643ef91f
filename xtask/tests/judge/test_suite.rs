//! The strength of the test suite, proved as problem setters do: wrong programs that must all be
//! rejected, even on the few cases that the slowest language gets.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Command;

use crate::common::learner::{Learner, gridjudge, learner};
use crate::common::{Scratch, run};

/// A wrong program's name, and the texts that it has in place of the right ones.
type Wrong<'a> = (&'a str, &'a [[&'a str; 2]]);

/// Runs `./a`, and keeps each input that it is given, with its output.
const RECORDER: &str = r#"case=$(mktemp cases/XXXXXX); tee "$case" | ./a | tee "$case.out""#;

/// The cases are recorded once, as judging each program would spend its time on shrinking.
fn assert_all_rejected(solution: &str, programs: &[Wrong]) {
    let scratch = Scratch::new();
    let compile = |source: &str| {
        scratch.write("a.cpp", source);
        let flags = ["-O1", "-std=c++17", "a.cpp", "-o", "a"];
        run(Command::new("g++").args(flags).current_dir(scratch.path(""))).exits(0);
    };
    let right = learner(solution);
    compile(&right.source);
    fs::create_dir(scratch.path("cases")).unwrap();
    let arguments = [&right.problem, "--quick", "--lang", "java", "--", "sh", "-c", RECORDER];
    run(&mut gridjudge(&arguments, &scratch)).exits(0);
    let files = fs::read_dir(scratch.path("cases")).unwrap().map(|entry| entry.unwrap().path());
    let inputs: Vec<PathBuf> = files.filter(|path| path.extension().is_none()).collect();

    let is_wrong_on = |input: &PathBuf| {
        let ran = run(Command::new(scratch.path("a")).stdin(File::open(input).unwrap()));
        ran.exits(0).stdout != fs::read_to_string(input.with_extension("out")).unwrap()
    };
    assert!(!inputs.iter().any(is_wrong_on));
    for (name, edits) in programs {
        let edit = |program: Learner, [right, wrong]: &[&str; 2]| program.with(right, wrong);
        compile(&edits.iter().fold(right.clone(), edit).source);
        assert!(inputs.iter().any(is_wrong_on), "no case rejects: {name}");
    }
}

#[test]
#[ignore = "needs g++ and sh"]
fn wrong_programs_for_14502_are_rejected() {
    // Each passes over the triples for which its condition holds.
    let skipped = [
        "count > 3 && A.second == B.second && B.second == C.second",
        "count > 3 && A.first == B.first && B.first == C.first",
        "count > 3 && A.first == n - 1",
        "count > 3 && C.first == 0",
        "count > 3 && A.second == m - 1 && B.second == m - 1 && C.second == m - 1",
        "count > 3 && A.second + B.second + C.second == 0",
        "count > 3 && A == make_pair(0, 0)",
        "count > 3 && C == make_pair(n - 1, m - 1)",
        "count > 3 && (A == make_pair(0, m - 1) || B == make_pair(0, m - 1) || C == make_pair(0, m - 1))",
        "count > 3 && (A == make_pair(n - 1, 0) || B == make_pair(n - 1, 0) || C == make_pair(n - 1, 0))",
        "c >= 60",
        "a >= 50",
        "count > 60 && a == 0",
        "count > 60 && A.second >= 6 && C.first <= 2",
        "count > 60 && A.first >= 5 && C.second <= 1",
        "++trials > 37000",
        "n == 8 && m == 8 && (A == make_pair(3, 5) || B == make_pair(3, 5) || C == make_pair(3, 5))",
    ];
    let guards = skipped.map(|condition| {
        format!("auto A = empties[a], B = empties[b], C = empties[c]; static int trials; if ({condition}) continue; memcpy(")
    });
    let edits = guards.each_ref().map(|guard| [["memcpy(", guard.as_str()]]);
    let mut programs: Vec<Wrong> =
        skipped.into_iter().zip(edits.iter().map(|edit| &edit[..])).collect();
    programs.extend::<[Wrong; 4]>([
        ("answers stop at 58", &[["cout << best", "cout << min(best, 58)"]]),
        ("room for nine viruses", &[["== 2) viruses", "== 2 && viruses.size() < 9) viruses"]]),
        ("never answers 0", &[["int best = 0", "int best = 1"]]),
        (
            "spreads for ten steps",
            &[[
                "while (!cells.empty())",
                "for (int i = 0; i < 10 + (int) viruses.size() && !cells.empty(); i++)",
            ]],
        ),
    ]);
    assert_all_rejected("boj14502/main.cpp", &programs);
}

#[test]
#[ignore = "needs g++ and sh"]
fn wrong_programs_for_16946_are_rejected() {
    let digits = ["total[y][x] += size;", "total[y][x] += size % 10;"];
    let reduced = |by: &'static str| ["total[y][x] % 10", by];
    assert_all_rejected(
        "boj16946/main.cpp",
        &[
            (
                "subtracts at most 20",
                &[digits, reduced("(total[y][x] >= 30 ? total[y][x] - 20 : total[y][x] % 10)")],
            ),
            (
                "a sum of exactly 30",
                &[digits, reduced("(total[y][x] == 30 ? 1 : total[y][x] % 10)")],
            ),
            ("a sum past 35", &[digits, reduced("min(total[y][x], 35) % 10")]),
            ("sums in a byte", &[["int total", "unsigned char total"]]),
            ("sums in 16 bits", &[["int total", "unsigned short total"]]),
            (
                "four large regions",
                &[[
                    "total[y][x] += size;",
                    "total[y][x] += size + (size > 100000 && total[y][x] > 3 * size - 9999);",
                ]],
            ),
            (
                "room for 499,000 regions",
                &[["int size = 0;", "static int regions; int size = ++regions > 499000;"]],
            ),
            (
                "room for 255 regions",
                &[["int size = 0;", "static int regions; int size = ++regions > 255;"]],
            ),
            ("room for 2,048 in the queue", &[["size++;", "size += cells.size() < 2048;"]]),
            ("room for 16,000 in the queue", &[["size++;", "size += cells.size() < 16000;"]]),
            ("room for 400,000 walls", &[["else walls", "else if (walls.size() < 400000) walls"]]),
            ("room for 999 rows", &[["ny >= n", "ny >= min(n, 999)"]]),
            ("room for 999 columns", &[["nx >= m", "nx >= min(m, 999)"]]),
            ("a lone wall", &[["total[y][x]++", "total[y][x] += n * m > 1"]]),
        ],
    );
}
