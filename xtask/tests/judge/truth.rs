//! What could make a verdict false on a problem's folder: spacing, checkers, the cache, stray files.

#![cfg(unix)]

#[cfg(target_os = "linux")]
use std::{fs, path::Path, path::PathBuf};

use crate::common::folder::{Folder, c};
use crate::common::learner::{gridjudge, learner};
use crate::common::{Scratch, run};

fn rises() -> Folder {
    let folder = Folder::copy_of("rises");
    folder.write("right.c", folder.read("correct.c") + "\n");
    folder.write("wrong.c", learner("rises/correct.c").with("] > n", "] >= n").source);
    folder
}

#[test]
fn spaces_count_and_a_line_break_may_stand_for_one() {
    let folder = Folder::empty("fixed");
    folder.write("a.in", "1");
    folder.write("a.out", " 1 2\n\n3\n");
    let printing = |text: &str| {
        folder.write("a.c", c(&format!("printf({text:?});")));
        folder.judge("a.c", &["--quick"])
    };
    let exact = printing(" 1 2 \r\n\n3");
    assert!(exact.is("accepted") && !exact.says("line break"), "{exact:#?}");
    for wrong in ["1 2\n\n3", " 1  2\n\n3", " 1 2\n3"] {
        let judgement = printing(wrong);
        assert!(
            judgement.is("wrong-answer") && judgement.says("Only the whitespace"),
            "{judgement:#?}"
        );
    }
    let broken = printing(" 1\n2\n\n3");
    assert!(broken.is("accepted") && broken.says("line break where"), "{broken:#?}");
    assert!(!printing("1 2\n\n4").says("whitespace"));
}

#[test]
#[ignore = "needs python3"]
fn a_triangle_must_lean_the_right_way() {
    let judgement = Folder::copy_of("stars").judge("flush-left.py", &["--quick"]);
    assert!(judgement.is("wrong-answer") && judgement.input_text == "2\n", "{judgement:#?}");
}

#[test]
#[ignore = "needs python3"]
fn a_broken_checker_gives_no_verdict() {
    for (name, message) in [("crashing-checker", "NameError"), ("kattis-checker", "exit status 42")]
    {
        let ran = Folder::copy_of(name).run("prints-a-float.py", &[]).exits(1);
        assert_eq!(ran.says("refuses the problem's own answer").says(message).stdout, "");
    }
}

#[test]
fn a_real_refusal_shows_the_checkers_message() {
    let folder = rises();
    let checker = r#"int given, right;
        fscanf(fopen(words[2], "r"), "%d", &given);
        fscanf(fopen(words[3], "r"), "%d", &right);
        if (given != right) return fputs("not the longest", stderr), 1;"#;
    folder.write("checker.c", c(checker));
    folder.run("wrong.c", &["--quick"]).exits(1).says("checker says:\nnot the longest");
}

#[test]
fn a_changed_header_changes_the_answers() {
    let folder = rises();
    folder.remove("sample.out");
    let solution = learner("rises/correct.c").with("\", best)", "\", best + EXTRA)").source;
    for header in ["testlib.h", "common.h"] {
        folder.write("correct.c", format!("#include \"{header}\"\n{solution}"));
        folder.write(header, "#define EXTRA 0");
        folder.run("right.c", &["--quick"]).exits(0);
        folder.write(header, "#define EXTRA 1");
        folder.run("right.c", &["--quick"]).exits(1).says("Wrong answer");
    }
}

#[cfg(target_os = "linux")]
fn files_below(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_below(&path) } else { vec![path] }).collect()
}

#[test]
#[cfg(target_os = "linux")]
fn a_damaged_cache_changes_no_verdict() {
    let folder = rises();
    fs::create_dir(folder.scratch.path("cache")).unwrap();
    let check_both = |seed: &str| {
        folder.run("right.c", &["--quick", "--seed", seed]).exits(0);
        folder.run("wrong.c", &["--quick", "--seed", seed]).exits(1).says("Wrong answer");
    };
    let kept = || {
        let mut files = files_below(&folder.scratch.path("cache/gridjudge/kept"));
        files.retain(|path| !path.ends_with(".digests"));
        files
    };
    check_both("1");
    kept().iter().for_each(|path| fs::write(path, "").unwrap());
    check_both("1");
    kept().iter().for_each(|path| fs::remove_file(path).unwrap());
    check_both("2");
}

#[test]
fn a_tiny_memory_limit_has_a_floor() {
    let folder = rises();
    folder.write("metadata.yaml", "memoryLimitMb: 1");
    folder.run("right.c", &["--quick"]).exits(0).says("of 64 MB");
}

#[test]
fn stray_files_have_no_role() {
    let folder = rises();
    for name in ["main.int.c", "generator.c~", "generator", "correct.c.bak"] {
        folder.write(name, "stray");
    }
    assert_eq!(folder.run("right.c", &["--quick"]).exits(0).stderr, "");
}

#[test]
#[ignore = "needs python3"]
fn a_solution_finds_its_helper() {
    let folder = rises();
    folder.remove("correct.c");
    folder.write("helper.py", folder.read("main.py"));
    folder.write("correct.py", "import helper");
    folder.run("wrong.c", &["--quick"]).exits(1).says("Wrong answer");
}

#[test]
#[ignore = "needs python3"]
fn a_generator_that_ignores_its_seed_is_a_weak_test() {
    let ran = Folder::copy_of("fixed-seed").run("no-abs.py", &[]).exits(0);
    let report = ran.says("generator.py ignores its seed").says("weak test").stdout;
    assert!(!report.contains("Accepted") && !report.contains("0.00 us"), "{report}");
}

#[test]
fn a_long_source_is_searched_where_its_failures_run() {
    let unused =
        (0..330).map(|at| format!("int unused{at}(int a, int b) {{ return a * {at} + b - 1; }}\n"));
    let program = learner("rises/correct.c").with("] > n", "] >= n");
    let program = program.with("int main", &(unused.collect::<String>() + "int main"));
    assert!(program.source.len() > 17_000);
    program.is_patched_at(&["] >= n"]);
}

#[test]
#[ignore = "needs python3 and g++"]
fn maths_is_harmless_and_void_main_is_named() {
    let folder = Folder::copy_of("bits");
    let judgement = folder.judge("uses-log2.cpp", &[]);
    assert!(judgement.lines == [7] && judgement.patch.is_some(), "{judgement:#?}");
    assert!(
        judgement.tested == "small" && judgement.says("overflow are untested"),
        "{judgement:#?}"
    );

    let judgement = folder.judge("void-main.c", &[]);
    assert!(judgement.lines == [3] && judgement.says("main returns void"), "{judgement:#?}");
}

#[test]
fn a_file_name_cannot_drive_the_terminal() {
    let scratch = Scratch::new();
    for name in ["\x1b[2Jgone.c", "\x1b[2J.txt"] {
        let ran = run(&mut gridjudge(&["14502", name], &scratch)).says(r"\u{1b}[2J");
        assert!(!ran.stderr.contains('\x1b'));
    }
}

#[test]
#[ignore = "needs python3 and java"]
fn every_case_has_a_process_of_its_own() {
    let folder = Folder::copy_of("doubles");
    folder.write("1.in", "5");
    folder.write("2.in", "74");
    for (program, verdict) in
        [("exits-with-a-text.py", "runtime-error"), ("Unflushed.java", "wrong-answer")]
    {
        let judgement = folder.judge(program, &["--quick"]);
        let number: u32 = judgement.input_text.trim().parse().unwrap();
        assert!(judgement.is(verdict) && number % 37 == 0, "{judgement:#?}");
    }
}

#[test]
#[ignore = "needs python3"]
fn a_number_may_have_any_length_in_python() {
    let judgement = Folder::copy_of("big-sum").judge("plain.py", &["--quick"]);
    assert!(judgement.is("accepted") && judgement.tested == "largest", "{judgement:#?}");
}

#[test]
#[ignore = "needs python3 and g++"]
fn an_own_input_is_tidied_only_where_that_makes_it_legal() {
    let folder = Folder::copy_of("words");
    let own = |text: &str| {
        folder.scratch.write("own.txt", text);
        folder.judge("counts-gaps.py", &["--quick", "--samples", "--input", "own.txt"])
    };
    let legal = own("ab c \n");
    assert!(legal.is("wrong-answer") && legal.input_text.ends_with(" \n"), "{legal:#?}");
    assert!(own("\u{feff}ab c\r\n\r\n").is("accepted"));
}

#[test]
#[ignore = "needs g++"]
fn repeat_with_keeps_an_empty_last_line() {
    let folder = Folder::empty("list");
    let calls = "int n = inf.readInt(0, 5, \"N\"); inf.readEoln(); inf.readInts(n, 1, 9, \"a\");";
    let main = format!("int main() {{ {calls} inf.readEoln(); inf.readEof(); }}");
    folder.write("validator.cpp", format!("#include \"testlib.h\"\n{main}"));
    folder.write("1.in", "2\n1 2\n");
    folder.write("correct.c", c("puts(\"1\");"));
    folder.write("a.c", c("puts(getchar() == '0' ? \"0\" : \"1\");"));
    let first = folder.judge("a.c", &["--quick"]);
    assert_eq!(first.input_text, "0\n\n");
    folder.run("a.c", &["--quick"]).says("may allow more than the statement").says("correct.c");
    let saved = first.input.unwrap();
    let again = folder.judge("a.c", &["--quick", "--input", saved.to_str().unwrap()]);
    assert_eq!((again.cases, &*again.input_text), (1, "0\n\n"));
}

#[test]
fn a_debug_print_does_not_take_over_the_shrinking() {
    let folder = Folder::copy_of("rises");
    let debugged = learner("rises/correct.c").with("return 0;", "puts(\"done\");\nreturn 0;");
    folder.write("a.c", debugged.source);
    let judgement = folder.judge("a.c", &["--quick"]);
    assert!(judgement.is("wrong-answer") && judgement.says("debug"), "{judgement:#?}");
}
