//! The lines that the judge points at without a patch: where a program crashes, and where its time goes.

use crate::common::Scratch;
use crate::common::learner::learner;

#[test]
fn a_panic_has_the_users_own_file_and_line() {
    let program = learner("boj16946/main.rs").with("nx >= m ||", "");
    let line = program.line("if ny >= n");
    let report = program.run(&[], &Scratch::new()).exits(1).stdout;
    assert!(
        report.contains(&format!("It crashes in my main.rs, line {line}. An index is outside")),
        "{report}"
    );
    assert!(
        report.contains(&format!("> {line} | "))
            && report.ends_with(&format!("Look at my main.rs, line {line}\n"))
    );
    for absent in ["Main.rs", "Expected:", "Why:"] {
        assert!(!report.contains(absent), "{absent} in\n{report}");
    }
}

#[test]
fn what_goes_wrong_for_want_of_input_is_not_blamed() {
    let program = learner("rises/correct.c")
        .with("int n,", "freopen(\"input.txt\", \"r\", stdin);\n    int n = 0,")
        .with("printf(\"%d\\n\", best);", "printf(\"%d\\n\", best + (numbers[n - 1] < 0));");
    let judgement = program.gets("wrong-answer", &["It reads input.txt", "read standard input"]);
    assert_eq!(judgement.lines, [program.line("freopen")]);
}

#[test]
fn a_grid_too_large_to_follow_is_not_shown() {
    let program = learner("boj16946/main.rs").with("size += 1;", "size += usize::from(y < 50);");
    let report = program.run(&[], &Scratch::new()).exits(1).says("too large to show").stdout;
    assert!(report.lines().count() < 40 && !report.contains("Why:"), "{report}");
}

#[test]
fn patterns_say_only_what_was_seen() {
    let program = || learner("boj14502/main.rs");
    program()
        .with("nx < m", "nx < m - usize::from(n > m)")
        .gets("wrong-answer", &["only when N ≠ M"]);
    program().with("{best}\"", "{}\", best + 1").gets("wrong-answer", &[]);
    program().with(", (y + 1, x)]", "]").gets("wrong-answer", &[]);
}

#[test]
#[ignore = "needs a C++ compiler with sanitizers"]
fn cpp_sanitizers_find_the_line() {
    let program = learner("boj14502/triples.cpp").with("void spread", "int spread");
    let judgement = program.judge();
    assert!(
        judgement.says("ends without a return") && judgement.says("[-Wreturn-type]"),
        "{judgement:#?}"
    );
    assert_eq!((judgement.lines, judgement.mended), (vec![program.line("int spread")], None));

    // It reads outside the lab before it checks the bounds, and gets away with it.
    let lucky = learner("boj14502/main.cpp")
        .with("if (ny < 0", "volatile int next = trial[ny][nx];\n            if (ny < 0");
    assert_eq!(lucky.gets("accepted", &["Undefined behaviour"]).lines, [lucky.line("volatile")]);
}

#[test]
#[ignore = "needs a C++ compiler with sanitizers"]
fn cpp_crashes_in_containers_have_a_line() {
    let program = learner("boj14502/recursion.cpp").flags(&["--search-time", "0.001"]);
    for wrong in ["tmp[N][0]", "tmp.at(N)[0]"] {
        let program = program.clone().with("int cnt = 0;", &format!("int cnt = {wrong};"));
        let judgement = program.judge();
        assert!(
            judgement.says("An index is outside") && judgement.lines == [program.line(wrong)],
            "{judgement:#?}"
        );
    }
}

#[test]
#[ignore = "needs python3 and pypy3"]
fn pythons_time_is_traced_to_its_line() {
    // The costly line has no call and no loop, so a sampler that waits for those blames the next.
    let wasteful = learner("rises/main.py")
        .with(
            "    best = length",
            "    while n:\n        unused = [0] * 3_000_000\n        abs(0)\n    best = length",
        )
        .with("\nsolve()", "\nimport threading\nthreading.Thread(target=solve).start()")
        .flags(&["--time-limit", "1", "--search-time", "0.001"]);
    let judgement = wasteful.judge();
    assert!(
        judgement.is("time-limit") && judgement.lines == [wasteful.line("unused")],
        "{judgement:#?}"
    );

    for language in [["--lang", "pypy"], ["--lang", "python"]] {
        let deep = learner("boj16946/recursive.py")
            .flags(&language)
            .flags(&["--memory-limit", "100"])
            .judge();
        assert!(deep.says("deep in a recursion") && deep.slow_method.is_none(), "{deep:#?}");
    }
}

#[test]
#[ignore = "needs a JDK"]
fn javas_time_is_traced_to_its_line() {
    // A learner's own mistake: each digit copies all the output so far.
    let joins = learner("boj16946/Main.java")
        .with("StringBuilder out = new StringBuilder()", "String out = \"\"")
        .with("out.append(count[y][x] % 10)", "out += count[y][x] % 10")
        .with("out.append('\\n')", "out += '\\n'")
        .flags(&["--time-limit", "2"]);
    let judgement = joins.judge();
    assert!(
        judgement.lines[0] == joins.line("% 10") && judgement.slow_method.is_none(),
        "{:#?}",
        judgement.notes
    );
    assert!(
        judgement.says("Use a StringBuilder") && !judgement.says("That is close"),
        "{:#?}",
        judgement.notes
    );
    assert!(judgement.mended_text.contains("new StringBuilder("));
}

#[test]
#[ignore = "needs node"]
fn javascripts_time_is_traced_to_its_line() {
    let slow =
        learner("boj14502/rows.js").flags(&["--time-limit", "1.5", "--search-time", "0.001"]);
    let slow = slow.with("  const spread", "  new Array(300000).fill(1);\n  const spread");
    let judgement = slow.judge();
    assert!(
        judgement.is("time-limit") && judgement.lines == [slow.line("300000")],
        "{judgement:#?}"
    );
}

#[test]
#[ignore = "needs pypy3"]
fn the_memory_that_an_interpreter_starts_with_is_blamed_on_no_line() {
    // PyPy alone fills most of this limit, and each of these lines adds a little.
    let lists = (0..20).map(|name| format!("unused_{name} = [0] * 500_000\n")).collect::<String>();
    let judgement = learner("rises/main.py")
        .with("\nsolve()", &format!("\n{lists}solve()"))
        .flags(&["--lang", "pypy", "--memory-limit", "80", "--search-time", "0.001"])
        .judge();
    assert!(judgement.is("memory-limit") && !judgement.says("of the memory"), "{judgement:#?}");
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs python3"]
fn one_statement_that_takes_all_the_memory_is_named() {
    let greedy = learner("rises/main.py")
        .with("    best = length", "    unused = list(range(10**8))\n    best = length")
        .flags(&["--memory-limit", "64", "--search-time", "0.001"]);
    let judgement = greedy.judge();
    assert!(
        judgement.is("memory-limit") && judgement.lines == [greedy.line("unused")],
        "{judgement:#?}"
    );
}
