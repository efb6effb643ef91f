//! Inputs that are drawn from a validator's limits, and what a pass may claim of them.

#![cfg(unix)]

use crate::common::folder::{Folder, c, rises_with_validator};
use crate::common::learner::learner;

/// Judges the folder's own solution. Gives `tested`, and the most that `size` was on any input.
/// The judge must have reported just that.
fn tested_up_to(folder: &Folder, size: fn(&str) -> usize) -> (String, usize) {
    let (judgement, inputs) = folder.spy_on(&folder.read("correct.c"), &[]);
    let most = inputs.iter().map(|input| size(input)).max().unwrap();
    assert!(
        judgement.is("accepted") && judgement.coverage[0].reached == Some(most as i64),
        "{most} {judgement:#?}"
    );
    (judgement.tested, most)
}

/// How many numbers follow the first line.
fn list_length(input: &str) -> usize {
    input.split_whitespace().count() - 1
}

#[test]
fn small_inputs_alone_do_not_read_as_accepted() {
    let folder = Folder::copy_of("rises");
    for (locale, gap, pass) in
        [("en", "speed and overflow are untested", "Accepted"), ("ko", "오버플로", "맞았습니다")]
    {
        let report =
            folder.run("correct.c", &["--quick", "--locale", locale]).exits(0).says(gap).stdout;
        assert!(!report.contains(pass), "{report}");
    }
    let judgement = folder.judge("correct.c", &["--quick"]);
    assert_eq!(
        (&*judgement.problem, &*judgement.tested, judgement.growth),
        ("rises", "small", None)
    );
}

#[test]
#[ignore = "needs g++"]
fn the_manuals_validator_gives_the_largest_inputs_and_only_fair_ones() {
    let folder = rises_with_validator();
    let right = learner("rises/correct.c");
    assert_eq!(tested_up_to(&folder, list_length), ("largest".into(), 1000));
    folder.run("correct.c", &["--quick"]).exits(0).says("N up to 1,000 of 1,000");

    folder.write("short.c", right.clone().with("i < n; i++) {", "i < n && i < 999; i++) {").source);
    let ran = folder.run("short.c", &["--quick"]).exits(1);
    ran.says("made from the problem's limits")
        .says("starting with \"1000\"")
        .says("too large to show");

    folder.write("equal.c", right.clone().with("] > n", "] >= n").source);
    assert_eq!(folder.judge("equal.c", &["--quick"]).input_text, "2\n1 1\n");

    // Past its array, the folder's own solution cannot be trusted.
    folder.write("roomy.c", right.with("[1000]", "[1100]").source);
    folder.write("validator.cpp", folder.read("validator.cpp").replace("1000", "1001"));
    let judgement = folder.judge("roomy.c", &["--quick"]);
    assert!(judgement.is("accepted"), "{judgement:#?}");
}

#[test]
#[ignore = "needs g++"]
fn a_validator_with_a_call_that_we_lack_is_no_error() {
    let folder = rises_with_validator();
    folder.write("validator.cpp", folder.read("validator.cpp").replace("readEof", "readTheEnd"));
    let judgement = folder.judge("correct.c", &["--quick"]);
    assert!(judgement.is("accepted") && judgement.tested == "small", "{judgement:#?}");
    assert!(judgement.says("validator.cpp") && !judgement.says("error"), "{judgement:#?}");
}

#[test]
#[ignore = "needs g++"]
fn an_empty_text_counts_only_if_the_solution_can_read_it() {
    let folder = Folder::empty("length");
    let validator =
        "inf.readLine(\"[a-z]{0,9}\", \"S\"); inf.readInt(1, 9, \"K\"); inf.readEoln();";
    let validator = format!("#include \"testlib.h\"\nint main() {{ {validator} inf.readEof(); }}");
    folder.write("validator.cpp", validator);
    folder.write("generator.c", c("puts(atoi(words[1]) % 2 ? \"\\n1\" : \"ab\\n2\");"));
    let length = |read: &str| {
        let count = "int end = 0; while (text[end] > ' ') end++; printf(\"%d\\n\", end);";
        c(&format!("char text[20]; {read}; {count}"))
    };
    folder.write("by-words.c", length("scanf(\"%s\", text)"));
    folder.write("by-lines.c", length("fgets(text, 20, stdin)"));

    folder.write("correct.c", folder.read("by-words.c"));
    let judgement = folder.judge("by-lines.c", &["--quick"]);
    assert!(judgement.is("accepted") && judgement.says("do not count"), "{judgement:#?}");
    folder.write("correct.c", folder.read("by-lines.c"));
    assert!(folder.judge("by-words.c", &["--quick"]).is("wrong-answer"));
}

#[test]
#[ignore = "needs g++"]
fn a_blank_line_that_parts_the_input_excuses_no_failure() {
    let folder = Folder::empty("parted");
    folder.write("generator.c", c("printf(\"\\n%d\\n\", abs(atoi(words[1]) % 9) + 1);"));
    folder.write("correct.c", c("int k; scanf(\"%d\", &k); printf(\"%d\\n\", k);"));
    folder.write("wrong.c", c("puts(\"0\");"));
    for blank in ["inf.readLine(\"\", \"gap\");", "ensure(inf.readLine().empty());"] {
        let rest = "inf.readInt(1, 9, \"K\"); inf.readEoln(); inf.readEof();";
        folder.write(
            "validator.cpp",
            format!("#include \"testlib.h\"\nint main() {{\n{blank}\n{rest} }}"),
        );
        assert!(folder.judge("wrong.c", &["--quick"]).is("wrong-answer"), "{blank}");
    }
}

#[test]
#[ignore = "needs g++"]
fn a_text_with_a_grammar_is_largest_only_if_it_can_be_made_long() {
    let folder = Folder::empty("brackets");
    let length = "char text[2000]; int end; scanf(\"%s%n\", text, &end); printf(\"%d\\n\", end);";
    folder.write("correct.c", c(length));
    folder.write("generator.c", c("puts(atoi(words[1]) % 2 ? \"()\" : \"(()())\");"));
    // With the second rule, only the very last bracket may close the first.
    for (rule, tested) in
        [("depth >= 0", "largest"), ("depth > 0 || at + 1 == text.size()", "small")]
    {
        let validator = format!(
            "#include \"testlib.h\"
             int main() {{
                 std::string text = inf.readLine(\"[()]{{1,1000}}\", \"S\");
                 int depth = 0;
                 for (size_t at = 0; at < text.size(); at++) {{
                     depth += text[at] == '(' ? 1 : -1;
                     ensure({rule});
                 }}
                 ensure(depth == 0);
                 inf.readEof();
             }}"
        );
        folder.write("validator.cpp", validator);
        let (said, longest) = tested_up_to(&folder, |input| input.trim().len());
        assert_eq!((&*said, longest == 1000), (tested, tested == "largest"), "{rule}");
    }
}

#[test]
#[ignore = "needs g++"]
fn the_rules_of_a_validator_are_kept_at_the_largest_size() {
    let folder = rises_with_validator();
    folder.remove("generator.c");
    folder.remove("sample.out");
    let list = "auto all = inf.readInts(n, 1, 1000000, \"value\");";
    let rules = [
        // Keeping N at 1 would leave nothing to refuse.
        ("1 2 3 4 5", format!("{list} ensure(n % 2 == 1);")),
        ("1 3 2 4 6", format!("{list} ensure((int) std::set<int>(all.begin(), all.end()).size() == n);")),
        ("1 2 3 4 6", format!("{list} for (int i = 1; i < n; i++) ensure(all[i - 1] < all[i]);")),
        (
            "2 1 4 3 5",
            "auto all = inf.readInts(n, 1, n, \"value\"); std::set<int> seen; for (int value : all) ensure(seen.insert(value).second);"
                .to_owned(),
        ),
        (
            "1 0 9 4 6",
            "int nines = 0; for (int i = 0; i < n; i++) { if (i) inf.readSpace(); int cell = inf.readInt(0, 9, \"cell\");
             ensure(cell < 7 || cell == 9); nines += cell == 9; } ensure(nines == 1);".to_owned(),
        ),
    ];
    let plain = folder.read("validator.cpp");
    for (sample, rule) in rules {
        folder.write("sample.in", format!("5\n{sample}\n"));
        let validator = plain.replace("inf.readInts(n, 1, 1000000, \"value\");", &rule);
        folder.write("validator.cpp", format!("#include <set>\n{validator}"));
        let most = if rule.contains("n % 2") { 999 } else { 1000 };
        assert_eq!(tested_up_to(&folder, list_length), ("largest".into(), most), "{rule}");
    }
}

#[test]
#[ignore = "needs g++"]
fn values_that_must_be_new_or_known_are_drawn_at_the_largest_size() {
    let folder = Folder::empty("names");
    folder.write("correct.c", c("int n; scanf(\"%d\", &n); printf(\"%d\\n\", n);"));
    // Two lists have no number in common; and each name that was given is asked for once.
    let word = "inf.readToken(\"[a-z]{1,9}\", \"name\")";
    let number = "std::to_string(inf.readInt(1, 3000, \"value\"))";
    let lists = [
        [
            format!("ensure(seen.insert({number}).second)"),
            format!("ensure(seen.insert({number}).second)"),
        ],
        [format!("ensure(seen.insert({word}).second)"), format!("ensure(seen.erase({word}))")],
    ];
    for checks in lists {
        let lines = checks.map(|check| format!("for (int i = 0; i < n; i++) {{ if (i) inf.readSpace(); {check}; }} inf.readEoln();\n"));
        let first =
            "std::set<std::string> seen; int n = inf.readInt(1, 1000, \"N\"); inf.readEoln();";
        let validator = format!("int main() {{ {first}\n{} inf.readEof(); }}", lines.concat());
        folder.write("validator.cpp", format!("#include \"testlib.h\"\n{validator}"));
        assert_eq!(tested_up_to(&folder, |input| list_length(input) / 2), ("largest".into(), 1000));
    }
}

#[test]
#[ignore = "needs g++"]
fn a_size_counts_only_where_the_answer_was_checked() {
    let folder = rises_with_validator();
    let right = learner("rises/correct.c");
    // It stands for a brute force that does not end on a large input.
    let brute_force = right.clone().with("return 0;", "while (n > 50) putchar(' ');\nreturn 0;");
    folder.write("correct.c", brute_force.source);
    let (judgement, _) = folder.spy_on(&right.source, &[]);
    assert!(judgement.is("accepted") && judgement.tested == "small", "{judgement:#?}");
    assert!(
        judgement.coverage[0].reached <= Some(50) && judgement.says("correct.c"),
        "{judgement:#?}"
    );
}

#[test]
#[ignore = "needs g++"]
fn a_large_file_of_the_folder_is_not_the_largest_input() {
    let folder = Folder::copy_of("rises");
    folder.write(
        "singlegen.c",
        c(r#"puts("900"); for (int i = 0; i < 900; i++) printf("123456 ");"#),
    );
    assert_eq!(folder.judge("correct.c", &["--quick"]).tested, "small");
}

#[test]
#[ignore = "needs g++"]
fn an_edge_on_which_the_only_solution_prints_nothing_rejects_no_one() {
    let folder = rises_with_validator();
    let right = learner("rises/correct.c");
    folder.write("right.c", &right.source);
    folder.write("correct.c", right.with("printf(", "if (n != 1000) printf(").source);
    let judgement = folder.judge("right.c", &["--quick"]);
    assert!(judgement.is("accepted") && judgement.tested == "small", "{judgement:#?}");
}

#[test]
#[ignore = "needs python3 and g++"]
fn an_input_that_is_hard_and_not_only_large_is_found() {
    let programs = [
        ("fares", "small-infinity.py", "wrong-answer"),
        ("room", "short-queue.cpp", "runtime-error"),
        ("words", "counts-gaps.py", "wrong-answer"),
        ("many-cases", "clears-each-time.cpp", "time-limit"),
    ];
    for (name, program, verdict) in programs {
        let judgement = Folder::copy_of(name).judge(program, &["--quick"]);
        assert!(judgement.is(verdict), "{judgement:#?}");
    }
}

#[test]
#[ignore = "needs g++"]
fn a_slow_program_gets_the_input_that_gives_it_the_most_work() {
    let folder = Folder::empty("spans");
    let validator = "int n = inf.readInt(1, 500, \"N\"); inf.readEoln();
        while (n--) {
            inf.readInt(1, 1000, \"A\"); inf.readSpace();
            inf.readInt(2, 900, \"B\"); inf.readEoln();
        }
        inf.readEof();";
    folder.write("validator.cpp", format!("#include \"testlib.h\"\nint main() {{ {validator} }}"));
    folder.write("correct.c", c("int n; scanf(\"%d\", &n); printf(\"%d\", n);"));
    // It is wrong only where every A is highest and every B lowest, which the solution does not mind.
    let spans = c("int n, a, b, steps = 0; scanf(\"%d\", &n);
        for (int i = 0; i < n; i++) { scanf(\"%d %d\", &a, &b); while (b++ < a) { steps++; } }
        while (n == 500 && clock() < CLOCKS_PER_SEC / 4) {}
        printf(\"%d\", steps == 998 * 500 ? 0 : n);");
    folder.write("spans.c", format!("#include <time.h>\n{spans}"));
    let judgement = folder.judge("spans.c", &["--quick", "--time-limit", "1"]);
    assert!(judgement.is("wrong-answer"), "{judgement:#?}");
    assert_eq!(judgement.input_text, format!("500\n{}", "1000 2\n".repeat(500)));
}

#[test]
#[ignore = "needs g++"]
fn an_overflow_that_the_solution_shares_is_no_pass() {
    let folder = Folder::empty("powers");
    let validator = "inf.readInt(1, 39, \"N\"); inf.readEoln(); inf.readEof();";
    folder.write("validator.cpp", format!("#include \"testlib.h\"\nint main() {{ {validator} }}"));
    let power_in = |integer: &str| {
        let print = "printf(\"%lld\", (long long) power);";
        c(&format!(
            "int n; scanf(\"%d\", &n); {integer} power = 1; while (n--) power *= 3; {print}"
        ))
    };
    folder.write("narrow.c", power_in("int"));
    folder.write("wide.c", power_in("long long"));

    folder.write("correct.c", power_in("int"));
    let judgement = folder.judge("narrow.c", &["--quick"]);
    assert!(judgement.tested == "small" && judgement.says("do not count"), "{judgement:#?}");
    folder.write("correct.c", power_in("long long"));
    let judgement = folder.judge("wide.c", &["--quick"]);
    assert!(judgement.tested == "largest" && !judgement.says("do not count"), "{judgement:#?}");
}

#[test]
#[ignore = "needs g++"]
fn an_input_on_which_the_solution_needs_too_much_memory_rejects_no_one() {
    let folder = rises_with_validator();
    folder.write("metadata.yaml", "memoryLimitMb: 64\n");
    let right = learner("rises/correct.c");
    let waste =
        "if (n == 1000) for (int at = 0; at < 100 << 20; at += 4096) room[at] = 1;\nreturn 0;";
    let greedy = right.with("return 0;", waste);
    let greedy = greedy.with("int numbers", "volatile char room[100 << 20];\nint numbers").source;
    folder.write("greedy.c", &greedy);
    assert!(folder.judge("greedy.c", &["--quick"]).is("memory-limit"));

    folder.write("correct.c", greedy);
    let judgement = folder.judge("greedy.c", &["--quick"]);
    assert!(judgement.is("accepted") && judgement.tested == "small", "{judgement:#?}");
    assert!(judgement.says("do not count"), "{judgement:#?}");
}

#[test]
#[ignore = "needs g++"]
fn cases_whose_numbers_share_a_bound_are_tried_at_their_most() {
    let folder = Folder::empty("areas");
    let case = "int n = inf.readInt(2, 5000, \"N\"); inf.readSpace();
        int m = inf.readInt(2, 5000, \"M\"); inf.readEoln();
        ensure((area += n * m) <= 10000);";
    let count = "int t = inf.readInt(1, 2000, \"T\"); inf.readEoln(); long long area = 0;";
    let main = format!("int main() {{ {count}\nwhile (t--) {{ {case} }} inf.readEof(); }}");
    folder.write("validator.cpp", format!("#include \"testlib.h\"\n{main}"));
    let areas = "while (scanf(\"%d %d\", &n, &m) == 2) printf(\"%d\\n\", n * m);";
    folder.write("correct.c", c(&format!("int n, m; scanf(\"%*d\"); {areas}")));
    assert_eq!(tested_up_to(&folder, |input| list_length(input) / 2).1, 2000);
}
