//! The judge leaves the machine as it was. Every run of a `Learner` also checks that the source is
//! untouched, and that the temporary folder is empty.

#![cfg(unix)]

use std::fs;
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::common::learner::{Judgement, gridjudge, learner};
use crate::common::{Ran, Scratch, run};

#[test]
fn a_source_that_writes_files_is_not_edited() {
    let scratch = Scratch::new();
    scratch.write("log.h", "#define LOG fclose(fopen(\"log\", \"a\"))");
    let include = format!("#include \"{}\"\n\nint numbers", scratch.path("log.h").display());
    let program = learner("rises/correct.c").with("] > n", "] >= n").with("int numbers", &include);
    let judgement = program.judge();
    let refusal = format!("on line {} is not known to be harmless", program.line("log.h"));
    assert!(judgement.says(&refusal) && judgement.mended.is_none(), "{judgement:#?}");
}

/// The compiler's flags hide the call behind another name, which the check cannot see through.
#[test]
#[cfg(target_os = "linux")]
fn edited_copies_cannot_write_outside_their_folder() {
    let scratch = Scratch::new();
    scratch.write("mine/input", "precious");
    // Only an edited copy gets to the call: the one that repairs the fault.
    let harm = format!(
        "if (best == 1 && n > 1 && numbers[1] == numbers[0]) hypot(\"{}\", 0);\n    printf(",
        scratch.path("mine/input").display()
    );
    let program = learner("rises/correct.c")
        .with("] > n", "] >= n")
        .env("CC", "cc -Dhypot=truncate")
        .with("printf(", &harm);
    program.is_patched_at(&["] >= n"]);
    let rules = landlock::Ruleset::default();
    let has_landlock = landlock::RulesetAttr::handle_access(
        landlock::Compatible::set_compatibility(rules, landlock::CompatLevel::HardRequirement),
        landlock::AccessFs::Truncate,
    );
    assert_eq!(scratch.read("mine/input") == "precious", has_landlock.is_ok());
}

#[test]
#[cfg(target_os = "linux")]
fn a_compiler_cannot_fill_the_disk() {
    let program =
        learner("rises/correct.c").with("int numbers[1000];", "int numbers[400000000] = {-1};");
    assert!(program.quick().judge().is("compile-error"));
}

#[test]
fn an_interrupted_search_leaves_nothing() {
    let scratch = Scratch::new();
    scratch.write(
        "a.c",
        learner("boj14502/flood.c").with("\"%d\\n\", best", "\"%d\\n\", best * best + n").source,
    );
    let mut judge = gridjudge(&["14502", "a.c", "--search-time", "600"], &scratch);
    let mut judge = judge.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let folders = || fs::read_dir(scratch.path("tmp")).unwrap().flatten();
    while !folders().any(|it| it.path().join("schema").exists()) {
        assert_eq!(judge.try_wait().unwrap(), None, "it ended without a search");
        std::thread::sleep(Duration::from_millis(2));
    }
    run(Command::new("sh").args(["-c", &format!("kill -INT {}", judge.id())])).exits(0);
    Ran::from(judge.wait_with_output().unwrap())
        .exits(1)
        .says("Verdict: Wrong answer")
        .says("interrupted");
    assert_eq!(folders().count(), 0);
}

#[test]
#[cfg(target_os = "linux")]
fn a_cache_that_cannot_be_written_costs_only_the_saved_files() {
    let scratch = Scratch::new();
    scratch.write("cache", "a file where the folder should be");
    let ran = learner("rises/correct.c")
        .with("] > n", "] >= n")
        .run(&["--json"], &scratch)
        .exits(1)
        .says("cannot write");
    let judgement: Judgement = serde_json::from_str(&ran.stdout).unwrap();
    assert!(judgement.is("wrong-answer") && judgement.patch.is_some(), "{judgement:#?}");
    assert_eq!((judgement.input, judgement.mended), (None, None));
}

#[test]
#[ignore = "needs python3, git and patch"]
fn a_patch_works_as_it_is_saved() {
    let right = learner("rises/main.py");
    let wrong = right.clone().with("] > n", "] >= n");
    let in_cp949 = |text: &str| {
        encoding_rs::EUC_KR
            .encode(&format!("# coding: cp949\n# 풀이\n{text}").replace('\n', "\r\n"))
            .0
            .into_owned()
    };
    // The fault is near enough to the mark for that to be in the diff.
    let with_mark = |text: &str| {
        [
            "\u{FEFF}",
            &text[text.find("import").unwrap()..]
                .replace("\n\n\n", "\n")
                .replace("\n    numbers =", "; numbers =")
                .replace("\n    best = length", "; best = length")
                .replace("import sys\n", "")
                .replace("sys.stdin.readline", "input"),
        ]
        .concat()
        .into_bytes()
    };
    for saved in [&in_cp949 as &dyn Fn(&str) -> Vec<u8>, &with_mark] {
        let scratch = Scratch::new();
        scratch.write("my main.py", saved(&wrong.source));
        let json = run(&mut gridjudge(&[&wrong.problem, "my main.py", "--json"], &scratch)).stdout;
        let copy = serde_json::from_str::<Judgement>(&json).unwrap().mended.unwrap();
        assert_eq!(fs::read(&copy).unwrap(), saved(&right.source));
        for tool in [&["git", "apply", "-p0"][..], &["patch", "--binary", "-p0", "-i"]] {
            scratch.write("my main.py", saved(&wrong.source));
            let mut apply = Command::new(tool[0]);
            run(apply
                .args(&tool[1..])
                .arg(copy.with_extension("py.diff"))
                .current_dir(scratch.path("")))
            .exits(0);
            assert_eq!(fs::read(scratch.path("my main.py")).unwrap(), saved(&right.source));
        }
    }
}
