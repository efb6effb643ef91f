//! Inputs that are drawn from a validator's limits, and why a program is too slow on them.

#![cfg(unix)]

use std::fs;

use crate::common::folder::{Folder, c};
use crate::common::learner::{Judgement, Learner, gridjudge, learner};
use crate::common::{root, run};

const SHORT_SEARCH: [&str; 2] = ["--search-time", "0.001"];

/// `rises`, with the validator that the manual shows.
fn rises_with_validator() -> Folder {
    let manual = fs::read_to_string(root().join("xtask/JUDGE.md")).unwrap();
    let validator = manual.split("```cpp\n").nth(1).unwrap().split("```").next().unwrap();
    assert!(validator.lines().count() <= 10);
    let folder = Folder::copy_of("rises");
    folder.write("validator.cpp", validator);
    folder
}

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

/// `rises` for 400,000 numbers, with a `slow.c` that also runs `waste` for each of them.
fn long_rises_and_slow(waste: &str) -> (Folder, Learner) {
    let folder = rises_with_validator();
    folder.write("validator.cpp", folder.read("validator.cpp").replace("1000", "400000"));
    let right = learner("rises/correct.c").with("[1000]", "[400000]");
    folder.write("correct.c", &right.source);
    let slow = right
        .with("i < n; i++) {", &format!("i < n; i++) {{\n{waste}\n"))
        .with("int numbers", "volatile unsigned seen;\nint numbers");
    folder.write("slow.c", &slow.source);
    (folder, slow)
}

#[test]
#[ignore = "needs g++"]
fn a_program_that_is_slow_only_on_the_problems_own_shape_is_not_called_close() {
    let (folder, slow) = long_rises_and_slow(
        "for (int next = i; next < n && numbers[next] <= numbers[i]; next++)
            for (int side = 0; side < 4; side++)
                seen += side;",
    );
    let falling =
        r#"puts("400000"); for (int i = 400000; i > 0; i--) printf("%d%c", i, i > 1 ? 32 : 10);"#;
    folder.write("singlegen.c", c(falling));

    let judgement = folder.judge("slow.c", &["--time-limit", "0.5", "--search-time", "0.001"]);
    assert!(judgement.is("time-limit") && !judgement.says("That is close"), "{judgement:#?}");
    assert_eq!(judgement.growth.as_deref(), Some("quadratic"), "{judgement:#?}");
    assert_eq!(judgement.lines[0], slow.line("int next"), "{judgement:#?}");
}

#[test]
#[ignore = "needs g++"]
fn the_loop_at_fault_is_named_with_its_growth() {
    let (folder, slow) = long_rises_and_slow(
        "for (int before = 0; before < i; before++)\n    seen += numbers[before];",
    );
    let judgement = folder.judge("slow.c", &["--time-limit", "0.3", "--search-time", "0.001"]);
    let law = format!(
        "Line {} runs about N²/2 times: 80,000,000,000 at N = 400,000",
        slow.line("seen +=")
    );
    assert!(judgement.is("time-limit") && judgement.says(&law), "{judgement:#?}");
    assert_eq!(
        (judgement.lines[0], judgement.growth.as_deref()),
        (slow.line("int before"), Some("quadratic"))
    );
    assert_eq!(folder.judge("correct.c", &[]).notes, [""; 0]);
}

#[test]
#[ignore = "needs python3 and g++"]
fn range_sums() {
    let folder = Folder::copy_of("range-sums");
    let right = folder.judge("right.py", &[]);
    assert!(
        right.is("accepted") && right.tested == "largest" && right.notes.is_empty(),
        "{right:#?}"
    );

    let overflow = folder.judge("sums-in-int.cpp", &[]);
    assert!(
        overflow.is("wrong-answer") && overflow.says("line 11. A number is too large"),
        "{overflow:#?}"
    );
    assert!(
        overflow.mended_text.contains("long long sums[") && overflow.mended_text.contains("%lld")
    );

    let edge = folder.judge("needs-two-values.py", &SHORT_SEARCH);
    assert!(
        edge.is("runtime-error") && edge.lines == [5] && edge.says("only at n = 1"),
        "{edge:#?}"
    );
    assert_eq!(edge.input_text, "1 1\n1\n1 1\n");

    let cramped = folder.judge("room-for-five.py", &[]);
    assert!(cramped.mended_text.contains("[0] * (n + 1)"), "{cramped:#?}");

    let slow = folder.judge("sums-each-time.py", &["--time-limit", "1", "--search-time", "0.001"]);
    assert!(slow.is("time-limit") && slow.lines == [5] && !slow.says("That is close"), "{slow:#?}");
    assert_eq!(slow.growth.as_deref(), Some("quadratic"));
}

#[test]
#[ignore = "needs python3 and g++"]
fn a_search_in_a_list_is_named_and_patched_whatever_the_editor_sets() {
    let folder = Folder::copy_of("members");
    let arguments = ["members", "members/in-a-list.py", "--json", "--time-limit", "2"];
    let judgement =
        Judgement::of(run(gridjudge(&arguments, &folder.scratch).env("PYTHONUNBUFFERED", "1")));
    assert!(judgement.lines[0] == 5 && !judgement.lines.contains(&6), "{judgement:#?}");
    assert!(
        judgement.says("hides a loop") && judgement.mended_text.contains("set("),
        "{judgement:#?}"
    );
}

#[test]
fn a_failed_sample_needs_nothing_of_the_problem() {
    let folder = Folder::copy_of("rises");
    folder.write("generator.c", "not even C");
    folder.write("a.c", c("puts(\"0\");"));
    let report = folder.run("a.c", &["--quick"]).exits(1).stdout;
    assert!(report.starts_with("Wrong answer on case 1, the test sample.in"), "{report}");
}

#[test]
#[ignore = "needs g++"]
fn a_precompiled_header_changes_no_source() {
    let folder = Folder::empty("checked");
    folder.write("generator.c", c("printf(\"%d\\n\", abs(atoi(words[1]) % 9) + 1);"));
    let source = |before: &str, check: &str| {
        let main = format!("int main() {{ int k; std::cin >> k; {check} std::cout << k; }}");
        format!("{before}#include <bits/stdc++.h>\n{main}\n")
    };
    folder.write("correct.cpp", source("", ""));
    folder.write("off.cpp", source("#define NDEBUG\n", "assert(k < 0);"));
    folder.write("on.cpp", source("", "assert(k < 0);"));
    folder.write("unsorted.cpp", source("", "struct A {} all[2]; std::sort(all, all + 2);"));
    assert!(folder.judge("off.cpp", &["--quick"]).is("accepted"));
    assert!(folder.judge("on.cpp", &["--quick"]).is("runtime-error"));
    let judgement = folder.judge("unsorted.cpp", &["--quick"]);
    assert!(judgement.says("unsorted.cpp:2:") && !judgement.says("preamble"), "{judgement:#?}");
}

#[test]
fn the_last_counterexample_of_a_source_runs_first() {
    let folder = Folder::copy_of("rises");
    let wrong = learner("rises/correct.c").with("] > n", "] >= n").source;
    folder.write("a.c", &wrong);
    assert!(folder.judge("a.c", &["--quick"]).cases > 1);
    folder.write("a.c", wrong + "// An edit that does not mend it.\n");
    assert_eq!(folder.judge("a.c", &["--quick"]).cases, 1);
}

#[test]
fn a_large_counterexample_can_fail_again_and_again() {
    let folder = Folder::empty("echo");
    let echo = |most: usize| {
        c(&format!("for (int i = 0, c; i < {most} && (c = getchar()) > 0; i++) putchar(c);"))
    };
    folder.write("correct.c", echo(999_999));
    folder.write("generator.c", c("printf(\"%d\\n\", atoi(words[1]) % 5);"));
    folder.write("singlegen.c", c("for (int i = 0; i < 99999; i++) puts(\"12\");"));
    folder.write("a.c", echo(200_000));
    assert!(folder.judge("a.c", &["--quick"]).cases > 1);
    for flags in [&SHORT_SEARCH[..], &["--quick"]] {
        let judgement = folder.judge("a.c", flags);
        assert_eq!((judgement.cases, judgement.input_text.len()), (1, 3 * 99_999));
    }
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
