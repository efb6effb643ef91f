//! Verdicts, warnings, names and hints. Each test also asserts that nothing else is said.
//! The tests that need more than Rust are ignored; `.ci/run` installs the compilers and runs them.

mod common;

use common::learner::{Learner, learner};

#[test]
fn rust_programs() {
    let program = || learner("boj16946/main.rs");
    program().gets("accepted", &[]);
    learner("boj14502/main.rs").gets("accepted", &[]);
    program().slip("count % 10", "count").gets_named("no-modulo", 10);
    program()
        .slip("seen[ny][nx] = true;", "seen[ny][nx] = board[ny][nx] == b'0';")
        .gets_named("region-counted-twice", 4);
    program()
        .slip("seen[ny][nx] = true;", "seen[ny][nx] = board[ny][nx] == b'1';")
        .slip("size += 1;", "size += 1; seen[y][x] = true;")
        .gets_named("visited-on-pop", 6);
    program().slip("fn main", "fn mian").gets("compile-error", &["`main` function not found"]);
}

#[test]
fn no_hint_is_better_than_a_guess() {
    let program = || learner("boj16946/main.rs").quick();
    program().slip("count % 10", "count % 100").gets("wrong-answer", &[]).has_at_most(10);
    program().slip("seen[y][x] = false;", "").gets("wrong-answer", &[]).has_at_most(3);
    program().slip("nx >= m ||", "").gets("runtime-error", &[]).has_at_most(1);
    // It names the file, and never reads it.
    program()
        .slip("nx >= m ||", "")
        .slip("fn main() {", "fn main() { eprintln!(\"not input.txt\");")
        .gets("runtime-error", &[]);
    // It fails from a number of cells upward, however few the rows and the columns.
    program().slip("size += 1;", "size += usize::from(size < 200);").gets("wrong-answer", &[]);
}

#[test]
fn hints_that_hold() {
    let program = || learner("boj16946/main.rs").quick();
    program()
        .slip("collect::<String>()", "collect::<Vec<_>>().join(\" \")")
        .gets("wrong-answer", &["spaces between"]);
    program().slip("println!", "print!").gets("wrong-answer", &["line ends are not"]);
    program().slip("println!", "eprintln!").gets("wrong-answer", &["printed nothing"]);
    program()
        .slip("for row in counts", "println!(\"n = {n}\"); for row in counts")
        .gets("wrong-answer", &["debug prints"]);
    program()
        .slip("io::read_to_string(io::stdin())", "std::fs::read_to_string(\"input.txt\")")
        .gets("runtime-error", &["It reads input.txt"]);
    program()
        .slip("vec![vec![false; m]; n]", "vec![vec![false; 100]; n]")
        .gets("runtime-error", &["from 101 columns upward"])
        .has_at_most(101);
    Learner::new("14502", "nine.rs", "fn main() { println!(\"9\") }")
        .gets("wrong-answer", &["The output never changes"]);
    program()
        .slip("use std::io;", "use std::io; mod grid;")
        .beside("grid.rs")
        .gets("compile-error", &["file not found for module", "It needs grid.rs"]);
    program()
        .slip("use std::io;", "use std::io; mod grid;")
        .gets("compile-error", &["file not found"]);
}

#[test]
fn output_that_varies_is_said_to() {
    // It counts its runs on each input in a file, and is wrong on the first of them only.
    let flaky = learner("boj14502/main.rs").slip(
        "println!(\"{best}\")",
        "let name: String = text.split_whitespace().collect();
         println!(\"{}\", best + usize::from(std::fs::File::create_new(name).is_ok()))",
    );
    flaky.gets(
        "wrong-answer",
        &["varies from run to run on this one input, and is sometimes right"],
    );
}

#[test]
#[ignore = "needs gcc and g++"]
fn c_and_cpp_programs_for_16946() {
    let textbook = || learner("boj16946/main.cpp");
    textbook().gets("accepted", &[]);
    // Recursion as deep as the map is large needs the judge's stack.
    learner("boj16946/regions.cpp").quick().gets("accepted", &[]);
    learner("boj16946/regions.cpp")
        .slip("set<int>", "multiset<int>")
        .gets_named("region-counted-twice", 4);
    learner("boj16946/per_wall.c")
        .slip("putchar('0' + answer[y][x]);", "putchar(board[y][x] = '0' + answer[y][x]);")
        .gets_named("answer-overwrites-map", 11);
    textbook()
        .slip("total[y][x] += size;", "board[y][x] = '0' + (board[y][x] - '0' + size) % 10;")
        .slip("if (board[y][x] == '1') total[y][x]++;", "if (board[y][x] != '0') continue;")
        .slip("total[y][x] % 10", "board[y][x]")
        .gets_named("answer-overwrites-map", 14);
    learner("boj16946/per_wall.c").quick().gets("time-limit", &[]);

    let copied =
        textbook().slip("    cin >> n", "\u{A0}   cin >> n").slip("its size", "its\u{A0}size");
    let judgement = copied.gets("compile-error", &["my main.cpp:", "no-break space"]);
    assert_eq!(judgement.lines, [copied.line("cin >> n")]);
    // This one is in a comment, and not the cause.
    textbook()
        .slip("its size", "its\u{A0}size")
        .slip("size++;", "size++")
        .gets("compile-error", &["expected"]);
    textbook()
        .slip("<string>", "\"grid.h\"")
        .beside("grid.h")
        .gets("compile-error", &["grid.h", "It needs grid.h"]);
}

#[test]
#[ignore = "needs g++"]
fn cpp_programs_for_14502() {
    let program = || learner("boj14502/main.cpp");
    program().gets("accepted", &[]);
    program().slip("c < count;", "c < count - 1;").gets_named("last-cell-skipped", 9);
    program()
        .slip("b = a + 1", "b = a")
        .slip("c = b + 1", "c = b")
        .gets_named("fewer-than-three-walls", 9);
    program().slip("memcpy(", "if (c == 2) memcpy(").gets_named("map-not-reset", 9);
    program().slip("nx >= m", "nx >= n").gets_named("rows-for-columns", 12);
    let queue_filled_once =
        program().slip("cells.push(virus);", "cells.push(virus);\n    viruses.clear();");
    assert!(
        queue_filled_once
            .gets_named("counts-before-spread", 9)
            .says("queue or visited array is left over")
    );

    for [right, wrong] in
        [["a = 0", "a = 1"], [", empties[c]", ""], ["ny >= n", "ny >= m"], ["d < 4", "d < 3"]]
    {
        program().quick().slip(right, wrong).gets("wrong-answer", &[]).has_at_most(12);
    }
}

#[test]
#[ignore = "needs clang++ with libc++, which like macOS has no bits/stdc++.h"]
fn another_compiler_can_be_named() {
    let program = learner("boj14502/recursion.cpp").quick();
    let program =
        program.slip("using namespace", "static_assert(_LIBCPP_VERSION);\nusing namespace");
    program.clone().env("CXX", "clang++ -stdlib=libc++").gets("accepted", &[]);
    program.gets("compile-error", &["_LIBCPP_VERSION"]);
}

#[test]
#[ignore = "needs python3 and pypy3"]
fn python_programs() {
    for problem in ["boj16946", "boj14502"] {
        let judgement = learner(&format!("{problem}/main.py")).quick().judge();
        assert!(judgement.is("accepted"), "{judgement:#?}");
        assert!(
            judgement.notes.iter().all(|note| note.contains("near the time limit")),
            "{judgement:#?}"
        );
    }
    let recursive = || learner("boj16946/recursive.py").quick();
    recursive()
        .slip("for _ in range(n + 1)]", "for _ in range(101)]")
        .gets("runtime-error", &["from 101 rows upward"])
        .has_at_most(101);
    recursive().slip("sys\n", "sys:\n").gets("compile-error", &["SyntaxError"]);
    recursive()
        .slip("import sys", "import sys, grid")
        .beside("grid.py")
        .gets("runtime-error", &["It needs grid.py"]);

    let textbook = || learner("boj14502/main.py");
    textbook()
        .slip("[row[:] for row in lab]", "lab[:]")
        .slip("print(best)", "print(best)\nexit()")
        .gets_named("map-not-reset", 9);
    // It subtracts the infected cells from a list that a short column loop has made.
    textbook()
        .slip("range(m) if lab[y][x] == 0", "range(n) if lab[y][x] == 0")
        .slip(
            "sum(row.count(0) for row in trial)",
            "len(empty) - 3 + len(viruses) - sum(row.count(2) for row in trial)",
        )
        .gets_named("rows-for-columns", 12);

    // CPython needs several seconds for this loop, and PyPy a few hundredths.
    let dawdles = textbook().quick().flags(&["--time-limit", "3"]);
    let dawdles = dawdles.slip(
        "best = 0",
        "best = 0\nif len(empty) == 62:\n    for _ in range(200_000_000):\n        pass",
    );
    dawdles.gets("time-limit", &["Under PyPy it passes every case"]);
    let endless = textbook()
        .quick()
        .flags(&["--time-limit", "0.5"])
        .slip("best = 0", "while True:\n    pass");
    endless.gets("time-limit", &["Under PyPy it does not pass either"]);
}

#[test]
#[cfg(unix)]
#[ignore = "needs python3"]
fn a_python_that_only_points_to_the_store_is_passed_over() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::{fs, process};

    let scratch = common::Scratch::new();
    scratch.write("a.py", "print(9)");
    for alias in ["bin/python3", "bin/python"] {
        scratch.write(alias, "#!/bin/sh\necho 'Python was not found' >&2\nexit 49");
        fs::set_permissions(scratch.path(alias), fs::Permissions::from_mode(0o755)).unwrap();
    }
    let mut judge = common::learner::gridjudge(&["14502", "a.py", "--quick"], &scratch);
    judge.env("PATH", scratch.path("bin"));
    assert_eq!(common::run(&mut judge).exits(1).says("cannot find the program python3").stdout, "");

    let real = common::run(
        process::Command::new("python3").args(["-c", "import sys; print(sys.executable)"]),
    );
    symlink(real.stdout.trim(), scratch.path("bin/py")).unwrap();
    common::run(&mut judge).exits(1).says("Wrong answer");
}

#[test]
#[ignore = "needs a JDK past 11"]
fn java_programs() {
    learner("boj16946/Main.java").gets("accepted", &[]);
    learner("boj16946/Main.java").slip("] % 10", "]").gets_named("no-modulo", 10);
    let scratch_class =
        "class Test { public static void main(String[] a) { System.out.println(0); } }\nclass Main";
    learner("boj14502/Main.java").slip("public class Main", scratch_class).gets("accepted", &[]);
    learner("boj16946/Walls.java")
        .slip("static int[] dy", "record Cell(int y, int x) {}\n    static int[] dy")
        .gets(
            "accepted",
            &[
                "only a class called Main, and yours is 벽부수기",
                "package study.week3;",
                "does not compile as Java 11",
            ],
        );
}

#[test]
#[ignore = "needs kotlinc"]
fn kotlin_programs() {
    let source = "fun main() {\n    val n = readLine()!!.split(\" \")[0].toInt()\n    println(IntArray(n)[n])\n}\n";
    let judgement =
        Learner::new("16946", "a.kt", source).gets("runtime-error", &["my a.kt, line 3. An index"]);
    assert_eq!(judgement.lines, [3]);
}

#[test]
#[ignore = "needs node"]
fn javascript_programs() {
    let program = || learner("boj14502/rows.js");
    let idiom = "readFileSync(process.platform === 'linux' ? '/dev/stdin' : './input.txt',";
    program().slip("readFileSync(0,", idiom).gets("accepted", &[]);
    program().slip("y === fromY ? fromX : 0", "fromX").gets_named("column-not-restarted", 9);
}
