//! The search for a patch, from the source to the lines that it reports.

#![cfg(unix)]

use crate::common::folder::{Folder, c};
use crate::common::learner::{Learner, learner};

#[test]
fn a_wrong_first_value_of_a_global_is_patched() {
    let right = learner("boj14502/flood.c");
    let judgement = right.clone().with("best = 0", "best = 1").is_patched_at(&["best = 1"]);
    assert_eq!(judgement.mended_text, right.source);
}

#[test]
fn three_faults_are_each_given_their_line() {
    learner("boj14502/flood.c")
        .with(
            "    scanf(\"%d %d\"",
            "    freopen(\"input.txt\", \"r\", stdin);\n    scanf(\"%d %d\"",
        )
        .with("    build(0, 0);", "    printf(\"read\\n\");\n    build(0, 0);")
        .with("x >= m", "x >= n")
        .is_patched_at(&["freopen", "\"read", "x >= n"]);
}

#[test]
fn a_faulty_test_is_removed_and_not_switched_off() {
    let right = learner("rises/correct.c");
    let test = "        if (numbers[i] == numbers[i / 3]) continue;\n";
    let program =
        right.clone().with("        length = numbers", &format!("{test}        length = numbers"));
    let judgement = program.is_patched_at(&["continue"]);
    assert!(judgement.says("remove a statement") && !judgement.says("text"), "{judgement:#?}");
    assert_eq!(judgement.mended_text, right.source);
}

#[test]
fn a_patch_that_is_right_but_slow_says_so() {
    let per_wall = learner("boj16946/per_wall.c").with(" % 10", "");
    let judgement = per_wall.judge();
    assert!(
        judgement.says("it is then too slow") && !judgement.says("passes all"),
        "{judgement:#?}"
    );
    assert_eq!(judgement.patch.as_deref(), Some("too-slow"));
    assert_eq!(judgement.slow_method.as_deref(), Some("search-per-wall"));
    assert_eq!(judgement.lines, [per_wall.line("+ answer"), per_wall.line("= reach(")]);
}

#[test]
fn a_patch_counts_though_a_sample_is_then_too_slow() {
    let spin = "if (empty > 50) for (volatile int turn = 0;; turn = 1);";
    let count = "int empty = 0; for (int at = 0; at < n * m; at++) empty += !lab[at / m][at % m];";
    let slow =
        learner("boj14502/flood.c").with("    build(0", &format!("{count}\n{spin}\nbuild(0"));
    let program = slow.clone().with("printf(\"%d\\n\"", "puts(\"done\");\nprintf(\"%d\\n\"");
    let judgement = program.clone().flags(&["--time-limit", "1", "--search-time", "20"]).judge();
    assert!(
        judgement.says("it is then too slow") && !judgement.says("passes all"),
        "{judgement:#?}"
    );
    assert_eq!(judgement.lines, [program.line("puts(")]);
    assert_eq!(judgement.patch.as_deref(), Some("too-slow"));
}

#[test]
fn what_cannot_be_patched_gets_an_honest_report() {
    let unfinished = "#include <stdio.h>\nint n, m;\nint main(void) { scanf(\"%d %d\", &n, &m); printf(\"%d\", n * m - 3); }";
    let judgement = Learner::new("14502", "todo.c", unfinished)
        .gets("wrong-answer", &["No small patch was found"]);
    assert!(judgement.lines.is_empty() && judgement.patch.is_none() && judgement.mended.is_none());

    let hurried =
        learner("rises/correct.c").with("] > n", "] >= n").flags(&["--search-time", "0.001"]);
    assert!(hurried.gets("wrong-answer", &["before the search ran out of time"]).patch.is_none());
}

#[test]
#[ignore = "needs a C++ compiler"]
fn cpp_patches() {
    let textbook = learner("boj14502/main.cpp");
    let overruns = textbook.clone().with("ny >= n || nx >= m", "ny > n || nx > m");
    assert_eq!(overruns.is_patched_at(&["ny > n"]).mended_text, textbook.source);

    // Another edit would only dodge the cases that are known.
    let guard = "if (count > 3 && empties[a].second == empties[b].second && empties[b].second == empties[c].second) continue;\n                ";
    let judgement =
        textbook.clone().with("memcpy(", &format!("{guard}memcpy(")).is_patched_at(&["count > 3"]);
    assert!(!judgement.mended_text.contains("continue;\n                memcpy"), "{judgement:#?}");

    let judgement = learner("boj16946/main.cpp").with("        size++;\n", "").judge();
    assert!(judgement.mended_text.contains("size += 1;"), "{judgement:#?}");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_named_capacity_is_raised_and_no_array_is_touched() {
    let program = learner("boj16946/main.cpp").with("MAX = 1000", "MAX = 100");
    let judgement = program.is_patched_at(&["MAX = 100"]);
    assert!(judgement.mended_text.contains("MAX = 1001;"), "{judgement:#?}");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn cpp_templates_and_later_standards_are_searched() {
    let template = "#pragma GCC optimize(\"O3\")\n#define rep(i, n) for (int i = 0; i < (n); i++)\ntemplate <class T> concept Any = true;\n#define X";
    learner("boj14502/recursion.cpp")
        .with("#define X", template)
        .with("for (int dir = 0; dir < 4; dir++)", "rep(dir, 4)")
        .with("ny >= M", "ny >= N")
        .is_patched_at(&["ny >= N"]);
}

#[test]
#[ignore = "needs python3"]
fn python_patches() {
    let right = learner("rises/main.py");
    let in_a_thread = right
        .clone()
        .with("\nsolve()", "\nimport threading\nthreading.stack_size(1 << 26)\nthreading.Thread(target=solve).start()")
        .with("range(1, n)", "range(1, n + 1)");
    let crash = format!("It crashes in my main.py, line {}", in_a_thread.line("numbers[i]"));
    assert!(in_a_thread.is_patched_at(&["n + 1"]).says(&crash));

    let prints = right.clone().with("    best = length", "    print(numbers)\n    best = length");
    let prints = prints.with("        best = max", "        print(i)\n        best = max");
    assert_eq!(prints.is_patched_at(&["print(numbers)", "print(i)"]).mended_text, right.source);

    let deep = right.with(
        "    print(best)",
        "    down = lambda depth: depth and down(depth - 1)\n    print(best + down(2000))",
    );
    let judgement = deep.judge();
    assert!(
        judgement.says("sys.setrecursionlimit")
            && judgement.says("before line 5: raise the recursion limit"),
        "{judgement:#?}"
    );
}

#[test]
#[ignore = "needs python3"]
fn python_patches_get_time_where_the_program_does_not_end() {
    let right = learner("boj14502/shared_answer.py");
    let program = right.clone().with("score())\n        return\n", "score())\n");
    let judgement = program.is_patched_at(&["max(result"]);
    assert!(judgement.is("time-limit") && judgement.mended_text == right.source, "{judgement:#?}");
    assert!(!judgement.says("PyPy"), "{judgement:#?}");
}

#[test]
#[ignore = "needs a JDK"]
fn java_patches() {
    let in_a_thread = learner("rises/Main.java")
        .with("        solve();", "        if (System.getProperty(\"ONLINE_JUDGE\") == null) return;\n        new Thread(null, Main::solve, \"\", 1 << 26).start();")
        .with("at < numbers", "at <= numbers");
    let crash = format!("It crashes in my Main.java, line {}", in_a_thread.line("numbers[at]"));
    assert!(in_a_thread.is_patched_at(&["at <= numbers"]).says(&crash));
}

#[test]
#[ignore = "needs a JDK"]
fn java_mutants_that_do_not_compile_leave_the_others_in_their_schema() {
    // Some mutants here lose a `return` or a first value, and some put a `long` for an `int`.
    let helper = "static int longer(int one, int other) {\nlong wide = other;\nint result;\nif (one < wide) result = one;\nelse result = other;\nreturn result;\n}\n";
    let program = learner("rises/Main.java")
        .with("Math.max(", "longer(")
        .with("public static void main", &format!("{helper}public static void main"));
    program.is_patched_at(&["one < wide"]);
}

#[test]
#[ignore = "needs node"]
fn javascript_patches() {
    let program = learner("boj14502/rows.js").with("lab.map((row) => [...row])", "[...lab]");
    program.is_patched_at(&["[...lab]"]);
}

#[test]
fn a_part_of_the_repair_is_said_to_be_one() {
    // The second fault shows only on the largest labs, where few operators are tried.
    let program = learner("boj14502/flood.c")
        .with("x >= m", "x >= n")
        .with("\", best)", "\", best + (best > 4 * 4 * 3) * n * m)");
    let judgement = program.judge();
    assert!(
        judgement.says("still fails the next") && !judgement.says("passes all"),
        "{judgement:#?}"
    );
    assert_eq!(
        (judgement.lines, judgement.patch, judgement.mended),
        (vec![program.line("x >= n")], None, None)
    );
}

#[test]
#[ignore = "needs python3 and g++"]
fn a_patch_keeps_the_programs_work_in_use() {
    // `print(hi)` passes too, and leaves `ans` unread.
    learner("cables/only-if-equal.py").is_patched_at(&["count == k"]);
}

#[test]
fn a_patch_that_does_far_more_work_says_so() {
    let folder = Folder::copy_of("rises");
    let spin = "for (volatile int turn = 0; n > 900 && turn < 400000000; turn++);";
    let work = format!("if (n == 0) {{ {spin} sum = n; }}");
    folder.remove("sample.out");
    folder.write("correct.c", c("int n; scanf(\"%d\", &n); printf(\"%d\", n);"));
    folder.write("singlegen.c", c("puts(\"999\");"));
    folder.write(
        "a.c",
        c(&format!("int n, sum = 0; scanf(\"%d\", &n); {work} printf(\"%d\", sum);")),
    );
    let judgement = folder.judge("a.c", &["--time-limit", "20"]);
    assert!(judgement.says("passes all") && judgement.says("far more work"), "{judgement:#?}");
}

#[test]
#[ignore = "needs python3"]
fn an_answer_of_megabytes_to_a_tiny_input_hides_no_patch() {
    let folder = Folder::empty("squares");
    let square = "int n; scanf(\"%d\", &n);
        for (int i = 0; i < n; i++) { for (int j = 0; j < n; j++) { putchar('*'); } puts(\"\"); }";
    folder.write("correct.c", c(square));
    folder.write("generator.py", "import sys\nprint([1, 2, 3, 4, 2500][int(sys.argv[1]) % 5])");
    folder.write("a.py", "n = int(input())\nfor _ in range(1, n):\n    print('*' * n)\n");
    let judgement = folder.judge("a.py", &[]);
    assert!(judgement.says("passes all") && judgement.lines == [2], "{judgement:#?}");
}

#[test]
fn a_missing_remainder_is_found_from_the_counterexample() {
    let folder = Folder::empty("ways");
    let ways = |next| {
        c(&format!(
            "long long n, ways = 1; scanf(\"%lld\", &n);\nwhile (n--) ways = {next};\nprintf(\"%lld\", ways);"
        ))
    };
    folder.write("generator.c", c("printf(\"%d\\n\", abs(atoi(words[1]) % 16));"));
    folder.write("singlegen.c", c("puts(\"999\");"));
    folder.write("correct.c", ways("(ways * 2) % 20011"));
    folder.write("a.c", ways("ways * 2"));
    assert_eq!(folder.judge("a.c", &[]).mended_text, folder.read("correct.c"));
}
