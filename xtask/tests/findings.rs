//! The line that the judge points at: where a program crashes, where its time goes, and its mend.

mod common;

use std::fs;
use std::path::Path;

use common::learner::{Learner, gridjudge, learner};
use common::{Scratch, root, run};
use xtask::tasks::slips::Slip;

#[test]
fn a_panic_has_the_users_own_file_and_line() {
    let program = learner("boj16946/main.rs").slip("nx >= m ||", "");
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
fn without_a_mend_there_are_patterns() {
    let program = || learner("boj14502/main.rs");
    program().slip("{best}\"", "{}\", best + 1").gets("wrong-answer", &["always too high by 1"]);
    program()
        .slip("nx < m", "nx < m - usize::from(n > m)")
        .gets("wrong-answer", &["too high", "only when N > M"]);
    program()
        .slip(", (y + 1, x)]", "]")
        .gets("wrong-answer", &["too high", "passes on its mirror image"]);
    learner("boj16946/main.rs").slip("\"{}\"", "\"{}0\"").gets("wrong-answer", &["too long by 1"]);
}

#[test]
#[ignore = "needs g++"]
fn sanitizers_find_the_line() {
    let program = learner("boj14502/triples.cpp").slip("void spread", "int spread");
    let judgement = program.judge();
    assert!(
        judgement.says("ends without a return") && judgement.says("[-Wreturn-type]"),
        "{judgement:#?}"
    );
    assert_eq!((judgement.lines, judgement.mended), (vec![program.line("int spread")], None));

    let textbook = learner("boj14502/main.cpp");
    let overruns = textbook.clone().slip("ny >= n || nx >= m", "ny > n || nx > m").patient();
    let judgement = overruns.gets("wrong-answer", &["An index is outside", "A small edit"]);
    assert_eq!(
        (judgement.lines, judgement.mended_text),
        (vec![overruns.line("ny > n")], textbook.source.clone())
    );

    // It reads outside the lab before it checks the bounds, and gets away with it.
    let lucky = textbook
        .clone()
        .slip("if (ny < 0", "volatile int next = trial[ny][nx];\n            if (ny < 0");
    assert_eq!(lucky.gets("accepted", &["Undefined behaviour"]).lines, [lucky.line("volatile")]);
}

#[test]
#[cfg(unix)]
#[ignore = "needs g++"]
fn a_compiler_without_sanitizers_is_said_to_have_none() {
    let scratch = Scratch::new();
    scratch.write("cxx.sh", "case \"$*\" in *-fsanitize*) exit 1;; esac\nexec g++ \"$@\"");
    scratch.write("a.cpp", learner("boj14502/main.cpp").source);
    let compiler = format!("sh {}", scratch.path("cxx.sh").display());
    let report = run(gridjudge(&["14502", "a.cpp"], &scratch).env("CXX", compiler)).exits(0).stdout;
    assert_eq!(report.matches("has no sanitizers").count(), 1, "{report}");
}

#[test]
#[ignore = "needs g++"]
fn a_mend_that_only_dodges_the_cases_is_not_reported() {
    let textbook = learner("boj14502/main.cpp")
        .slip("count = empties.size();", "count = empties.size(), sources = viruses.size();");
    let guard = "if (count > 3 && empties[a].second == empties[b].second && empties[b].second == empties[c].second) continue;\n                ";
    let judgement = textbook.clone().slip("memcpy(", &format!("{guard}memcpy(")).patient().judge();
    assert_eq!(judgement.mended_text, textbook.source, "{judgement:#?}");
}

#[test]
#[ignore = "needs gcc"]
fn a_slow_method_is_measured() {
    let per_wall = learner("boj16946/per_wall.c");
    let judgement = per_wall.gets(
        "time-limit",
        &["Where the time went", "a quicker language or quicker printing will not do"],
    );
    let search = per_wall.line("while (head < tail)")..per_wall.line("return tail");
    assert!(judgement.lines.iter().all(|line| search.contains(line)), "{judgement:#?}");

    let judgement = per_wall.clone().slip(" % 10", "").patient().judge();
    assert!(
        judgement.says("but it is then too slow") && !judgement.says("makes it pass"),
        "{judgement:#?}"
    );
    assert!(
        judgement.lines.len() == 1 && judgement.mended_text.contains(" % 10"),
        "{judgement:#?}"
    );
}

#[test]
#[ignore = "needs python3 and pypy3"]
fn python_lines() {
    let right = learner("boj16946/groups.py");
    let splits = right.clone().slip("readline().strip()", "readline().split()").patient();
    let judgement =
        splits.gets("runtime-error", &["It crashes in my groups.py, line", "A small edit"]);
    assert!(
        judgement.lines.len() == 2 && judgement.lines[0] == splits.line("graph = "),
        "{judgement:#?}"
    );
    assert_eq!(judgement.mended_text, right.source);

    let textbook = learner("boj14502/main.py");
    let twice = textbook.clone().slip("0 <= n", "0 < n").patient();
    let judgement = twice.gets("wrong-answer", &["A small edit"]);
    assert_eq!(
        (judgement.lines, judgement.mended_text),
        (vec![twice.line("0 < ny")], textbook.source)
    );

    // The costly line has no call and no loop, so a sampler that waits for those blames the next.
    // It comes first, so that even a slow machine reaches it in time.
    let wasteful = right
        .slip(
            "graph = [",
            "for _ in range(N):\n    unused = [0] * (3 * N * M)\n    abs(0)\ngraph = [",
        )
        .flags(&["--time-limit", "2"]);
    let judgement = wasteful.judge();
    assert!(
        judgement.is("time-limit") && judgement.lines == [wasteful.line("unused")],
        "{judgement:#?}"
    );

    let deep = learner("boj16946/recursive.py")
        .flags(&["--lang", "pypy", "--memory-limit", "400"])
        .judge();
    assert!(deep.says("deep in a recursion") && !deep.says("queue"), "{deep:#?}");
}

#[test]
#[ignore = "needs python3"]
fn what_cannot_be_mended_gets_an_honest_report() {
    let textbook = learner("boj14502/main.py");
    let two_slips = textbook.clone().slip("(y, x + 1)", "(y, x - 1)").slip("empty, 3", "empty, 2");
    let unfinished =
        Learner::new("14502", "todo.py", "n, m = map(int, input().split())\nprint(n * m - 3)\n");
    for judgement in [two_slips.judge(), unfinished.judge()] {
        assert!(
            judgement.lines.is_empty() && judgement.mended.is_none() && judgement.mistake.is_none(),
            "{judgement:#?}"
        );
        assert!(judgement.says("None of th"), "{judgement:#?}");
    }
    let hurried = textbook.clone().slip("0 <= n", "0 < n").flags(&["--search-time", "0.001"]);
    let judgement = hurried.judge();
    assert!(judgement.says("ran out of time") && judgement.mended.is_none(), "{judgement:#?}");

    let logs = textbook
        .slip("[row[:] for row in lab]", "lab")
        .slip("best = 0", "best = 0\nlog = open('log', 'w')");
    let judgement = logs.judge();
    assert!(
        judgement.says(&format!("\"open\" on line {}", logs.line("open(")))
            && judgement.mended.is_none()
    );
}

#[test]
#[ignore = "needs a JDK"]
fn java_lines() {
    let boxed = learner("boj16946/Walls.java")
        .slip("Set<Integer> added = new HashSet<>();", "List<Integer> added = new ArrayList<>();")
        .slip(
            "if (added.add(label[y][x])) sum += cells.get(label[y][x]);",
            "Integer region = label[y][x];
                boolean isNew = true;
                for (Integer other : added) if (other == region) isNew = false;
                if (isNew && added.add(region)) sum += sizes[region];",
        )
        .slip("cells.add(count);", "cells.add(sizes[region] = count);")
        .slip(
            "    static int[] dy",
            "    static int[] sizes = new int[1000];\n    static int[] dy",
        );
    let judgement = boxed.clone().patient().judge();
    assert_eq!(
        judgement.lines,
        [boxed.line("other == region"), boxed.line("[1000]")],
        "{judgement:#?}"
    );
    assert!(
        !judgement.says("upward") && judgement.mended_text.contains("other.equals(region)"),
        "{judgement:#?}"
    );

    // Each step costs so much that it outweighs the rest on any machine, but the method is right.
    let costly = learner("boj16946/Main.java")
        .slip("out.append(count", "out.append(\" \".repeat(100_000).trim()).append(count")
        .flags(&["--time-limit", "3"]);
    let judgement = costly.judge();
    assert!(
        judgement.lines == [costly.line("% 10")] && !judgement.says("will not do"),
        "{judgement:#?}"
    );
}

#[test]
#[ignore = "needs node"]
fn javascript_lines() {
    let program = learner("boj14502/rows.js").slip("trial[ny] && ", "");
    let judgement = program.judge();
    assert!(
        judgement.says("null, None or undefined")
            && judgement.lines == [program.line("trial[ny][nx] === 0")],
        "{judgement:#?}"
    );

    let slow = learner("boj14502/rows.js").flags(&["--time-limit", "1.5"]);
    let slow = slow.slip("  const spread", "  new Array(300000).fill(1);\n  const spread");
    let judgement = slow.judge();
    assert!(
        judgement.is("time-limit") && judgement.lines == [slow.line("300000")],
        "{judgement:#?}"
    );
}

/// The benchmark tries every slip. These few are drawn by a seed, and the same on every run.
#[test]
#[ignore = "needs g++, python3 and a JDK"]
fn a_few_slips_are_located() {
    let mut slips = Slip::all(root()).unwrap();
    gridcore::study::Random::new(2).shuffle(&mut slips);
    for extension in ["cpp", "py", "java"] {
        let in_language: Vec<&Slip> =
            slips.iter().filter(|slip| slip.program.extension().unwrap() == extension).collect();
        assert!(in_language.len() >= 20);
        let slip = in_language[0];
        let file = slip.program.file_name().unwrap().to_str().unwrap();
        let judgement = Learner::new(&slip.problem, file, &slip.wrong).patient().judge();
        let is_located = judgement.lines.first().is_some_and(|&line| slip.is_on(line));
        assert!(
            is_located && judgement.mended.is_some(),
            "{} in {file}: {judgement:#?}",
            slip.name
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs python3"]
fn the_manual_shows_real_reports() {
    for (page, locale) in [("README.md", "en"), ("xtask/GUIDE.ko.md", "ko")] {
        let scratch = Scratch::new();
        scratch.write("main.py", learner("boj16946/main.py").slip("total % 10", "total").source);
        let report = run(gridjudge(&["16946", "main.py"], &scratch).env("GRIDCORE_LOCALE", locale))
            .exits(1)
            .stdout;
        let report = report.replace(scratch.path("cache").to_str().unwrap(), "~/.cache");
        let text = fs::read_to_string(root().join(Path::new(page))).unwrap();
        assert!(text.contains(&format!("```text\n{report}```")), "{page} should show:\n{report}");
    }
}
