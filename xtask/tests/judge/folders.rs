//! Problems that are a folder. `tests/programs/rises` is one.

#![cfg(unix)]

use std::fs;

use crate::common::folder::c;
use crate::common::learner::{Judgement, gridjudge, learner};
use crate::common::{Ran, Scratch, root, run};

/// A copy of that folder as `rises`, with `a.c` beside it.
fn folder_and(source: &str) -> Scratch {
    let scratch = Scratch::new();
    for name in ["correct.c", "generator.c", "sample.in", "sample.out"] {
        let original = root().join("xtask/tests/programs/rises").join(name);
        scratch.write(&format!("rises/{name}"), fs::read(original).unwrap());
    }
    scratch.write("a.c", source);
    scratch
}

fn judge(scratch: &Scratch, flags: &[&str]) -> Ran {
    run(gridjudge(&["rises", "a.c"], scratch).args(flags))
}

#[test]
fn a_fault_gets_the_smallest_failing_input_and_its_patch() {
    let right = learner("rises/correct.c");
    right.gets("accepted", &[]);
    let judgement = right.clone().with("] > n", "] >= n").is_patched_at(&["] >= n"]);
    let numbers = Vec::from_iter(judgement.input_text.split_whitespace());
    assert!(matches!(numbers[..], ["2", first, second] if first == second), "{numbers:?}");
    assert_eq!(judgement.mended_text, right.source);
}

#[test]
fn a_patch_meets_far_more_cases_than_a_verdict() {
    let wrong = learner("rises/correct.c").with("] > n", "] >= n");
    let report = judge(&folder_and(&wrong.source), &[]).exits(1).stdout;
    let count = report.split("passes all ").nth(1).and_then(|rest| rest.split(' ').next());
    assert!(count.unwrap().parse::<usize>().unwrap() > 500, "{report}");
}

#[test]
fn large_cases_come_last_and_limits_come_from_the_folder() {
    let scratch = folder_and(
        &learner("rises/correct.c").with("i < n; i++) {", "i < n && i < 500; i++) {").source,
    );
    judge(&scratch, &["--quick"]).exits(0).says("of 2.00 s").says("of 512 MB");
    scratch.write("rises/metadata.yaml", "title: 오르막\ntimeLimitMs: 1500\nmemoryLimitMb: 128\n");
    judge(&scratch, &["--quick"]).exits(0).says("of 1.50 s").says("of 128 MB");
    judge(&scratch, &["--quick", "--time-limit", "3"]).exits(0).says("of 3.00 s");
    scratch.write(
        "rises/singlegen_long.c",
        c(r#"puts("1000"); for (int i = 0; i < 1000; i++) printf("%d ", i);"#),
    );
    judge(&scratch, &["--quick"])
        .exits(1)
        .says("one of the problem's large cases")
        .says("too large to show");
}

#[test]
#[cfg(target_os = "linux")]
fn only_the_first_run_builds_the_folder_until_it_changes() {
    let scratch = folder_and(&(learner("rises/correct.c").source + "\n"));
    scratch.write(
        "cc.sh",
        "case \"$*\" in *Main.c*) echo >> \"$(dirname \"$0\")/builds\";; esac\nexec cc \"$@\"",
    );
    let builds = || {
        scratch.write("builds", "");
        let compiler = format!("sh {}", scratch.path("cc.sh").display());
        run(gridjudge(&["rises", "a.c", "--quick"], &scratch).env("CC", compiler)).exits(0);
        scratch.read("builds").len()
    };
    assert_eq!([builds(), builds()], [3, 0]);
    scratch.write("rises/generator.c", scratch.read("rises/generator.c").replace("% 12", "% 9"));
    assert_eq!(builds(), 1);
}

#[test]
fn the_checker_and_the_validator_are_asked() {
    let scratch = folder_and(&learner("rises/correct.c").with("%d\\n", "+%d\\n").source);
    judge(&scratch, &["--quick"]).exits(1).says("Wrong answer");
    let checker = r#"int given, right; fscanf(fopen(words[2], "r"), "%d", &given); fscanf(fopen(words[3], "r"), "%d", &right); return given != right;"#;
    scratch.write("rises/checker.c", c(checker));
    judge(&scratch, &["--quick"]).exits(0);

    scratch.write(
        "rises/validator.c",
        c(r#"int n; scanf("%d", &n); if (n < 1) return puts("N is too small"), 1;"#),
    );
    scratch.write("own.txt", "0\r\n");
    judge(&scratch, &["--input", "own.txt"])
        .exits(1)
        .says("validator refuses own.txt: N is too small");
    scratch.write("own.txt", "\u{FEFF}2\r\n7 8");
    scratch.write("a.c", c("puts(\"1\");"));
    judge(&scratch, &["--quick", "--input", "own.txt"])
        .exits(1)
        .says("case 1, your case at own.txt")
        .says("One right answer:");
}

#[test]
fn fixed_inputs_alone_are_a_weak_test_and_give_no_patch() {
    let scratch = folder_and(&learner("rises/correct.c").with("length + 1", "length + 2").source);
    fs::remove_file(scratch.path("rises/generator.c")).unwrap();
    let judgement: Judgement = serde_json::from_str(&judge(&scratch, &["--json"]).stdout).unwrap();
    assert!(judgement.is("wrong-answer") && judgement.says("weak test"), "{judgement:#?}");
    assert_eq!((judgement.cases, judgement.patch), (1, None));
}

#[test]
fn a_broken_folder_gets_an_error_and_no_verdict() {
    let faults = [
        ("correct.c", "int main(".to_owned(), "correct.c does not build"),
        ("sample.out", "4".to_owned(), "correct.c does not give the answer in rises/sample.out"),
        ("generator.c", c("abort();"), "generator.c has failed (aborted)"),
        ("generator.c", c("for (;;) printf(\"%9999d\", 1);"), "stopped for writing without end"),
        (
            "generator.c",
            "#include \"testlib.h\"".to_owned(),
            "needs testlib.h: put that file in rises",
        ),
        ("checker.rb", String::new(), "checker.rb is in no language"),
        ("metadata.yaml", "timeLimitMs: soon".to_owned(), "metadata.yaml: timeLimitMs"),
        ("metadata.yaml", "isSpecialJudge: true".to_owned(), "has no checker"),
    ];
    for (name, contents, error) in faults {
        // It fails no stored test, whichever answer that has.
        let scratch =
            folder_and(&c(if name == "sample.out" { "puts(\"4\");" } else { "puts(\"3\");" }));
        scratch.write(&format!("rises/{name}"), contents);
        assert_eq!(judge(&scratch, &[]).exits(1).says(error).stdout, "");
    }
}

#[test]
fn a_generator_that_hangs_is_stopped() {
    let scratch = folder_and(&learner("rises/correct.c").source);
    scratch.write("rises/generator.c", "#include <unistd.h>\nint main(void) { pause(); }");
    assert_eq!(
        judge(&scratch, &[]).exits(1).says("generator.c has failed (out of time)").stdout,
        ""
    );
}

#[test]
fn a_built_in_name_comes_before_a_folder() {
    let scratch = folder_and(&learner("rises/correct.c").source);
    fs::rename(scratch.path("rises"), scratch.path("16946")).unwrap();
    run(&mut gridjudge(&["./16946", "a.c", "--quick"], &scratch)).exits(0);
    run(&mut gridjudge(&["16946", "a.c", "--quick"], &scratch))
        .exits(1)
        .says("the fixture sample-1");
}
