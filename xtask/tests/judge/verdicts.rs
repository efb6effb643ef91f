//! Verdicts, warnings, names and hints. Each test also asserts that nothing else is said.

use crate::common::learner::{Learner, learner};

#[test]
fn rust_programs() {
    let program = || learner("boj16946/main.rs");
    program().gets("accepted", &[]);
    learner("boj14502/main.rs").gets("accepted", &[]);
    program().with("count % 10", "count").gets_named("no-modulo", 10);
    program()
        .with("seen[ny][nx] = true;", "seen[ny][nx] = board[ny][nx] == b'0';")
        .gets_named("region-counted-twice", 4);
    program()
        .with("seen[ny][nx] = true;", "seen[ny][nx] = board[ny][nx] == b'1';")
        .with("size += 1;", "size += 1; seen[y][x] = true;")
        .gets_named("visited-on-pop", 6);
    program().with("fn main", "fn mian").gets("compile-error", &["`main` function not found"]);
}

#[test]
fn no_hint_is_better_than_a_guess() {
    let program = || learner("boj16946/main.rs").quick();
    program().with("count % 10", "count % 100").gets("wrong-answer", &[]).has_at_most(10);
    program().with("seen[y][x] = false;", "").gets("wrong-answer", &[]).has_at_most(3);
    program().with("nx >= m ||", "").gets("runtime-error", &[]).has_at_most(1);
    // It names the file, and never reads it.
    program()
        .with("nx >= m ||", "")
        .with("fn main() {", "fn main() { eprintln!(\"not input.txt\");")
        .gets("runtime-error", &[]);
    // It fails from a number of cells upward, however few the rows and the columns.
    program().with("size += 1;", "size += usize::from(size < 200);").gets("wrong-answer", &[]);
}

#[test]
fn hints_that_hold() {
    let program = || learner("boj16946/main.rs").quick();
    program()
        .with("collect::<String>()", "collect::<Vec<_>>().join(\" \")")
        .gets("wrong-answer", &["spaces between"]);
    program().with("println!", "print!").gets("wrong-answer", &["line ends are not"]);
    program().with("println!", "eprintln!").gets("wrong-answer", &["printed nothing"]);
    program()
        .with("for row in counts", "println!(\"n = {n}\"); for row in counts")
        .gets("wrong-answer", &["debug prints"]);
    program()
        .with("io::read_to_string(io::stdin())", "std::fs::read_to_string(\"input.txt\")")
        .gets("runtime-error", &["It reads input.txt"]);
    program()
        .with("io::read_to_string(io::stdin())", "std::fs::read_to_string(\"week-3/in/1.txt\")")
        .gets("runtime-error", &["It reads week-3/in/1.txt"]);
    program()
        .with("vec![vec![false; m]; n]", "vec![vec![false; 100]; n]")
        .gets("runtime-error", &["from 101 columns upward"])
        .has_at_most(101);
    Learner::new("14502", "nine.rs", "fn main() { println!(\"9\") }")
        .gets("wrong-answer", &["The output never changes"]);
    program()
        .with("use std::io;", "use std::io; mod grid;")
        .beside("grid.rs")
        .gets("compile-error", &["file not found for module", "It needs grid.rs"]);
    program()
        .with("use std::io;", "use std::io; mod grid;")
        .gets("compile-error", &["file not found"]);
}

#[test]
fn output_that_varies_is_said_to() {
    // It counts its runs on each input in a file, and is wrong on the first of them only.
    let flaky = learner("boj14502/main.rs").with(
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
    // C++17 has taken this name, and BOJ still offers C++14.
    let older = learner("rises/correct.c").with("numbers", "visit");
    let older = format!("#include <bits/stdc++.h>\nusing namespace std;\n{}", older.source);
    Learner::new(&learner("rises/correct.c").problem, "a.cpp", &older)
        .quick()
        .gets("accepted", &[]);
    // Recursion as deep as the map is large needs the judge's stack.
    learner("boj16946/regions.cpp").quick().gets("accepted", &[]);
    learner("boj16946/regions.cpp")
        .with("set<int>", "multiset<int>")
        .gets_named("region-counted-twice", 4);
    learner("boj16946/per_wall.c")
        .with("putchar('0' + answer[y][x]);", "putchar(board[y][x] = '0' + answer[y][x]);")
        .gets_named("answer-overwrites-map", 11);
    textbook()
        .with("total[y][x] += size;", "board[y][x] = '0' + (board[y][x] - '0' + size) % 10;")
        .with("if (board[y][x] == '1') total[y][x]++;", "if (board[y][x] != '0') continue;")
        .with("total[y][x] % 10", "board[y][x]")
        .gets_named("answer-overwrites-map", 14);

    let copied =
        textbook().with("    cin >> n", "\u{A0}   cin >> n").with("its size", "its\u{A0}size");
    let judgement = copied.gets("compile-error", &["my main.cpp:", "no-break space"]);
    assert_eq!(judgement.lines, [copied.line("cin >> n")]);
    // This one is in a comment, and not the cause.
    textbook()
        .with("its size", "its\u{A0}size")
        .with("size++;", "size++")
        .gets("compile-error", &["expected"]);
    textbook()
        .with("<string>", "\"grid.h\"")
        .beside("grid.h")
        .gets("compile-error", &["grid.h", "It needs grid.h"]);
}

#[test]
#[ignore = "needs g++"]
fn cpp_programs_for_14502() {
    let program = || learner("boj14502/main.cpp");
    program().with("c < count;", "c < count - 1;").gets_named("last-cell-skipped", 9);
    program()
        .with("b = a + 1", "b = a")
        .with("c = b + 1", "c = b")
        .gets_named("fewer-than-three-walls", 9);
    program().with("memcpy(", "if (c == 2) memcpy(").gets_named("map-not-reset", 9);
    program().with("nx >= m", "nx >= n").gets_named("rows-for-columns", 12);
    let queue_filled_once =
        program().with("cells.push(virus);", "cells.push(virus);\n    viruses.clear();");
    assert!(
        queue_filled_once
            .gets_named("counts-before-spread", 9)
            .says("queue or visited array is left over")
    );

    for [right, wrong] in
        [["a = 0", "a = 1"], [", empties[c]", ""], ["ny >= n", "ny >= m"], ["d < 4", "d < 3"]]
    {
        program().quick().with(right, wrong).gets("wrong-answer", &[]).has_at_most(12);
    }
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
        .with("for _ in range(n + 1)]", "for _ in range(101)]")
        .gets("runtime-error", &["from 101 rows upward"])
        .has_at_most(101);
    recursive().with("sys\n", "sys:\n").gets("compile-error", &["SyntaxError"]);
    recursive()
        .with("import sys", "import sys, grid")
        .beside("grid.py")
        .gets("runtime-error", &["It needs grid.py"]);

    let textbook = || learner("boj14502/main.py");
    textbook()
        .with("[row[:] for row in lab]", "lab[:]")
        .with("print(best)", "print(best)\nexit()")
        .gets_named("map-not-reset", 9);
    // It subtracts the infected cells from a list that a short column loop has made.
    textbook()
        .with("range(m) if lab[y][x] == 0", "range(n) if lab[y][x] == 0")
        .with(
            "sum(row.count(0) for row in trial)",
            "len(empty) - 3 + len(viruses) - sum(row.count(2) for row in trial)",
        )
        .gets_named("rows-for-columns", 12);

    // CPython needs several seconds for this loop, and PyPy a few hundredths.
    let dawdles = learner("rises/main.py").quick().flags(&["--time-limit", "1.5"]);
    let dawdles = dawdles.with(
        "    print(best)",
        "    for _ in range(200_000_000 * (numbers == [1, 3, 2, 4, 6])):\n        pass\n    print(best)",
    );
    dawdles.gets("time-limit", &["Under PyPy it passes every case"]);
    let endless = textbook()
        .quick()
        .flags(&["--time-limit", "0.5"])
        .with("best = 0", "while True:\n    pass");
    endless.gets("time-limit", &["Under PyPy it does not pass either"]);
}

#[test]
#[ignore = "needs a JDK past 11"]
fn java_programs() {
    learner("boj16946/Main.java").quick().gets("accepted", &[]);
    learner("boj16946/Main.java").with("] % 10", "]").gets_named("no-modulo", 10);
    let scratch_class =
        "class Test { public static void main(String[] a) { System.out.println(0); } }\nclass Main";
    learner("boj14502/Main.java")
        .quick()
        .with("public class Main", scratch_class)
        .gets("accepted", &[]);
    learner("rises/Main.java")
        .quick()
        .with("public class Main {", "public class 벽부수기 {\n    record Cell(int y, int x) {}")
        .with("import", "package study.week3;\nimport")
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
    program().with("y === fromY ? fromX : 0", "fromX").gets_named("column-not-restarted", 9);
}
