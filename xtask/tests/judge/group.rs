//! Several programs at once, and which files of a folder are run.

#[cfg(unix)]
use crate::common::folder::{Folder, c};
use crate::common::learner::{Judgement, gridjudge, learner};
use crate::common::{Scratch, run};
use unicode_width::UnicodeWidthStr;

fn study_group() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("week/민수/main.rs", learner("boj14502/main.rs").source);
    scratch.write("week/a_b.rs", learner("boj14502/main.rs").with("c in b + 1", "c in b").source);
    scratch.write("week/[broken].rs", "fn main() {");
    scratch.write("week/notes.txt", "");
    scratch.write("week/.hidden.rs", "");
    scratch
}

#[test]
fn a_folder_gives_a_table_that_lines_up() {
    let scratch = study_group();
    // A sample is nearly as slow as an open lab, so noise would decide which is the worst case.
    let spin = "if empty.len() > 54 { for turn in 0..300_000_000 { std::hint::black_box(turn); } }";
    let right = learner("boj14502/main.rs").with("let mut best", &format!("{spin}\nlet mut best"));
    scratch.write("week/민수/main.rs", right.source);
    for (locale, accepted, tally) in [
        ("en", "Accepted", "1 of 3 accepted.\nFiles that are no source: 1."),
        ("ko", "맞았습니다!!", "3개 중 1개가 맞았습니다.\n소스가 아닌 파일 1개"),
    ] {
        let ran = run(&mut gridjudge(&["14502", "week", "--locale", locale], &scratch))
            .exits(1)
            .says(tally);
        let rows: Vec<&str> = ran.stdout.lines().filter(|line| line.starts_with('|')).collect();
        assert!(
            rows.len() == 5 && rows.iter().all(|row| row.width() == rows[0].width()),
            "{}",
            ran.stdout
        );
        assert!(rows[2].contains(r"\[broken\].rs") && rows[3].contains("fewer-than-three-walls"));
        assert!(
            rows[4].contains(accepted) && rows[4].contains(" 8x8") && rows[4].contains(" MB"),
            "{}",
            rows[4]
        );
    }
}

#[test]
fn json_has_a_line_for_each_and_goes_on_past_a_missing_file() {
    let scratch = study_group();
    let judge = |files: &[&str]| {
        run(gridjudge(&["14502", "--json", "--locale", "ko"], &scratch).args(files))
    };
    let lines = judge(&["gone.py", "week/a_b.rs", "week/민수/main.rs"]).exits(1).stdout;
    let all: Vec<Judgement> =
        lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let verdicts: Vec<_> =
        all.iter().map(|it| (it.source.as_deref().unwrap(), it.verdict.as_deref())).collect();
    assert_eq!(
        verdicts,
        [
            ("gone.py", None),
            ("week/a_b.rs", Some("wrong-answer")),
            ("week/민수/main.rs", Some("accepted"))
        ]
    );
    assert_eq!(all[1].mistake.as_deref(), Some("fewer-than-three-walls"));
    assert!(all[0].time_ms.is_none() && all[2].time_ms.is_some() && all[2].memory_mb > Some(0.0));
    judge(&["week/민수"]).exits(0);
}

#[test]
fn each_row_has_its_cause_and_its_whole_report() {
    let scratch = Scratch::new();
    let crashes = learner("boj16946/main.rs").with("nx >= m ||", "");
    scratch.write("week/a/main.rs", &crashes.source);
    scratch.write(
        "week/b/main.rs",
        learner("boj16946/main.rs").with("count % 10", "count % 100").source,
    );
    let table = run(&mut gridjudge(&["16946", "week"], &scratch))
        .exits(1)
        .says(&format!("| index out of bounds, line {} ", crashes.line("if ny >= n")))
        .says("| fails on the fixture ")
        .stdout;
    let folder = table.split_once("whole report is in ").unwrap().1.trim();
    for (name, verdict) in [("1-main.rs.txt", "Runtime error"), ("2-main.rs.txt", "Wrong answer")] {
        let report = std::fs::read_to_string(std::path::Path::new(folder).join(name)).unwrap();
        assert!(report.contains(verdict) && report.contains("Repeat with: "), "{report}");
    }
}

#[test]
#[cfg(unix)]
fn warnings_stand_below_the_table() {
    let scratch = Scratch::new();
    scratch.write("fixed/a.in", "1");
    scratch.write("fixed/a.out", "1");
    scratch.write("week/a.c", "#include <stdio.h>\nint main(void) { puts(\"1\"); }");
    let ran = run(&mut gridjudge(&["fixed", "week", "--quick"], &scratch)).exits(0);
    ran.says("|\n\n- fixed: this problem has fixed inputs and no generator");
}

#[test]
fn libraries_and_other_problems_are_not_run() {
    let scratch = Scratch::new();
    let passed_over = [
        "env/lib/six.rs",
        "node_modules/a/index.rs",
        "cmake-build-debug/CMakeFiles/probe.rs",
        "ignored/a.rs",
        "민수/7576.rs",
        "BOJ_2178/main.rs",
    ];
    let judged = ["1015/main.rs", "2026/0315/main.rs", "민수/14502_7576.rs"];
    for path in passed_over.iter().chain(&judged) {
        scratch.write(&format!("1260/{path}"), "fn main() {");
    }
    scratch.write("1260/env/pyvenv.cfg", "");
    scratch.write("1260/.gitignore", "ignored/");
    let ran = run(&mut gridjudge(&["14502", "1260", "1260/민수/7576.rs", "--json"], &scratch))
        .says("libraries, builds or what git ignores: 4.")
        .says("name another problem: 2, such as");
    let source = |line| serde_json::from_str::<Judgement>(line).unwrap().source.unwrap();
    let sources = Vec::from_iter(ran.stdout.lines().map(|it| source(it)[5..].replace('\\', "/")));
    assert_eq!(sources, [judged[0], judged[1], judged[2], "민수/7576.rs"]);
}

#[test]
#[cfg(unix)]
fn another_language_judges_nothing_again() {
    let folder = Folder::copy_of("rises");
    folder.scratch.write("week/a.c", c("printf(\"process %d.\", getpid());"));
    let report_in = |locale, verdict| {
        let arguments = ["rises", "week", "--quick", "--locale", locale];
        let table = run(&mut gridjudge(&arguments, &folder.scratch)).exits(1).says(verdict).stdout;
        let reports = table.split_whitespace().find(|word| word.contains("reports")).unwrap();
        std::fs::read_to_string(format!("{reports}/1-a.c.txt")).unwrap()
    };
    let english = report_in("en", "Wrong answer");
    let korean = report_in("ko", "틀렸습니다");
    let process = english.lines().find(|line| line.starts_with("process ")).unwrap();
    assert!(korean.contains(process) && korean.contains("--locale ko"), "{korean}");
    assert!(korean.contains("정답:") && !korean.contains("Wrong"), "{korean}");
}
