//! The replay says what a program did, and nothing else. The values here are worked out by hand.

#![cfg(unix)]

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Command;

use itertools::Itertools;
use regex::regex;
use serde_json::Value;

use crate::common::folder::{Folder, c};
use crate::common::learner::{Learner, gridjudge, learner};
use crate::common::{Ran, Scratch, root, run};

/// A program's run on one input, with no problem.
struct Replayed {
    ran: Ran,
    scratch: Scratch,
}

impl Replayed {
    fn of(program: &Learner, input: &str, flags: &[&str]) -> Self {
        let scratch = Scratch::new();
        scratch.write(&program.file, &program.source);
        scratch.write("input", input);
        let mut judge = gridjudge(&[&program.file, "--run", "-", "--steps"], &scratch);
        let ran = run(judge.args(flags).stdin(File::open(scratch.path("input")).unwrap()));
        Self { ran, scratch }
    }

    /// The rows of the table, as their line and their text.
    fn rows(&self) -> Vec<(usize, &str)> {
        let rows = regex!(r"(?m)^ *(\d+)  +(.*)$").captures_iter(&self.ran.stdout);
        rows.map(|row| (row[1].parse().unwrap(), row.get(2).unwrap().as_str())).collect()
    }

    fn page(&self) -> PathBuf {
        let path = regex!(r"open (.*\.html)").captures(&self.ran.stdout).expect(&self.ran.stdout);
        self.scratch.path(&path[1])
    }

    fn steps(&self) -> Vec<Value> {
        let page = fs::read_to_string(self.page()).unwrap();
        let data = &regex!(r#"type="application/json">(.*)</script>"#).captures(&page).unwrap()[1];
        serde_json::from_str::<Value>(data).unwrap()["replay"]["steps"].as_array().unwrap().clone()
    }

    /// The line that wrote what the last read of this label got.
    fn origin_of(&self, label: &str) -> Option<usize> {
        let steps = self.steps();
        let mut reads = steps.iter().filter_map(|step| step["reads"].as_array()).flatten();
        let writer = reads.rfind(|read| read["label"] == label).expect(label)["writer"].as_u64()?;
        Some(steps[writer as usize]["line"].as_u64()? as usize)
    }
}

/// Each tour has a large table, a recursion and a branch that is not taken. `own` is what else its
/// lines must do, in order: a text of the line, and its row.
fn check_tour(file: &str, flags: &[&str], own: &[(&str, &str)]) {
    let program = learner(&format!("replay/{file}"));
    let replayed = Replayed::of(&program, "3\n", flags);
    let rows = replayed.rows();
    let first = [("board[1][n] = 7", "board[1][3] = 7"), ("+ 1", "board[500][900] = 8")];
    let last = [
        ("return 1", "returns 1"),
        ("k * fact", "returns 2"),
        ("k * fact", "returns 6"),
        ("fact(n)", "total = 6"),
    ];
    let mut rest = rows.iter();
    for (code, row) in first.iter().chain(own).chain(&last) {
        let wanted = (program.line(code), *row);
        assert!(rest.any(|row| *row == wanted), "no {wanted:?} in\n{}", replayed.ran.stdout);
    }
    let count = |start: &str| rows.iter().filter(|(_, text)| text.starts_with(start)).count();
    assert_eq!(["n = 3", "board[", "total = ", "fact("].map(count), [1, 2, 1, 3], "{rows:#?}");
    assert_eq!(replayed.origin_of("board[500][900]"), Some(program.line("+ 1")));
    assert_eq!(replayed.origin_of("fact(3)"), Some(program.line("k * fact")));
    replayed.ran.exits(0).says("prints \"14\\n\"");
}

#[test]
#[ignore = "needs g++"]
fn c_values() {
    let rows = [
        ("size += n", "box.size = 7"),
        ("void square", "row[1] = 1"),
        ("void square", "row[2] = 4"),
    ];
    check_tour("tour.c", &[], &rows);
}

#[test]
#[ignore = "needs g++"]
fn cpp_values() {
    let rows = [
        ("push({2", "queue = [(0, 1), (2, 3)]"),
        ("front()", "y = 0, x = 1"),
        ("pop()", "queue = [(2, 3)]"),
        ("heap.push", "heap = [2, 5]"),
        ("kim", "ages[\"kim\"] = 20"),
        ("seen", "seen = {3}"),
        ("size += n", "box.size = 7"),
        ("word +=", "word = \"abc\""),
        ("pile.push", "pile = [(1, 'z')]"),
        ("int row", "row = [?, ?, ?]"),
        ("i * i", "row[0] = 0"),
        ("i * i", "row[2] = 4"),
    ];
    check_tour("tour.cpp", &[], &rows);
}

#[test]
#[ignore = "needs python3 and pypy3"]
fn python_values() {
    let rows = [
        ("popleft", "y = 0, x = 1, queue = [(2, 3)]"),
        ("heappush", "heap = [2, 5]"),
        ("kim", "ages[\"kim\"] = 20"),
        ("seen", "seen = {3}"),
        ("self.size", "self.size = 4"),
        ("size += n", "box.size = 7"),
        ("word +=", "word = \"abc\""),
    ];
    check_tour("tour.py", &[], &rows);
    check_tour("tour.py", &["--lang", "pypy"], &rows);
}

#[test]
#[ignore = "needs a JDK"]
fn java_values() {
    let rows = [
        ("poll", "cell = [0, 1], queue = [[2, 3]]"),
        ("heap.add", "heap = [2, 5]"),
        ("kim", "ages[\"kim\"] = 20"),
        ("seen", "seen = {3}"),
        ("this.size", "this.size = 4"),
        ("size += n", "box.size = 7"),
        ("word +=", "word = \"abc\""),
    ];
    check_tour("Tour.java", &[], &rows);
}

#[test]
#[ignore = "needs node"]
fn javascript_values() {
    let rows = [
        ("shift", "y = 0, x = 1, queue = [[2, 3]]"),
        ("kim", "ages[\"kim\"] = 20"),
        ("new Set", "seen = {3}"),
        ("this.size", "this.size = 4"),
        ("size += n", "box.size = 7"),
        ("word +=", "word = \"abc\""),
    ];
    check_tour("tour.js", &[], &rows);
}

fn python(source: &str) -> Replayed {
    Replayed::of(&Learner::new("", "a.py", source), "", &[])
}

#[test]
#[ignore = "needs python3"]
fn a_value_keeps_its_writer_wherever_it_goes() {
    let aliased = python("rows = [[0] * 2] * 2\nrow = rows[0]\nrow[1] = 5\nprint(rows[1][1])");
    assert_eq!(aliased.origin_of("rows[1][1]"), Some(3));
    let moved = python("q = [1]\nq.append(2)\nq.append(3)\nq.pop(0)\nprint(q[0])");
    assert_eq!(moved.origin_of("q[0]"), Some(2));
    let rewritten = python("a = [0, 0]\na[1] = 0\nprint(a[0], a[1])");
    assert_eq!(["a[0]", "a[1]"].map(|label| rewritten.origin_of(label)), [Some(1), Some(2)]);
    let filled = python("a = [0] * 999\na[:] = [7] * 999\nprint(a[500])");
    assert_eq!(filled.origin_of("a[500]"), Some(2));
}

#[test]
#[ignore = "needs python3"]
fn what_did_not_happen_is_not_said() {
    let caught = python("x = 1\ntry:\n    x = int('a')\nexcept ValueError:\n    pass\nprint(x)");
    assert_eq!(caught.origin_of("x"), Some(1));
    let changed = python("n = 1\ndef f():\n    global n\n    n = 5\n    return 0\nm = f() + n");
    let last = changed.steps().pop().unwrap();
    assert_eq!(
        (&last["writes"][0]["preview"], last["reads"].as_array().unwrap().len()),
        (&"5".into(), 1)
    );
    // The far cell was written in a part that is not recorded, so no line can be named.
    let unseen = python("a = [0] * 5000\nfor i in range(5000):\n    a[i] = i\nprint(a[4000])");
    assert_eq!(unseen.origin_of("a[4000]"), None);

    let random = python("import os\nprint(os.urandom(8).hex())").ran.exits(0);
    assert!(!random.says("did not do what the plain run did").stdout.contains(".html"));
}

#[test]
#[ignore = "needs python3"]
fn a_long_run_keeps_its_start_and_its_end() {
    let replayed =
        python("total = 0\nfor i in range(200000):\n    total += i\nend = total % 7\nprint(end)");
    let rows = replayed.rows();
    assert_eq!([rows[0], rows[rows.len() - 2]], [(1, "total = 0"), (4, "end = 3")]);
    assert!(replayed.steps().len() < 3000);
    replayed.ran.says("steps were not recorded here");
}

#[test]
#[ignore = "needs python3, g++, a JDK and node"]
fn a_crash_ends_at_its_statement() {
    let java = "public class Main {\nstatic int f(int k) { return k; }\npublic static void main(String[] all) {";
    let programs = [
        ("a.py", "def f(k):\n    return k\nfor i in range(3000):\n    pass\nx = 5 // f(0)\nprint(x)".to_owned()),
        ("a.cpp", "#include <vector>\nint f(int k) { return k; }\nint main() { std::vector<int> v(2);\nfor (int i = 0; i < 3000; i++) {}\nint x = v.at(f(2));\nreturn x; }".to_owned()),
        ("A.java", format!("{java}\nfor (int i = 0; i < 3000; i++) {{}}\nint x = 5 / f(0);\n}} }}")),
        ("a.js", "function f(k) {\nreturn k;\n}\nfor (let i = 0; i < 3000; i++) {}\nconst x = f(null).y;\nconsole.log(x);".to_owned()),
    ];
    for (file, source) in programs {
        let replayed = Replayed::of(&Learner::new("", file, &source), "", &[]);
        let rows = replayed.rows();
        assert!(!rows.iter().any(|(_, text)| text.starts_with("x =")), "{file}");
        replayed.ran.exits(1).says("The program stopped at line 5.");
    }
}

#[test]
#[ignore = "needs python3 and g++"]
fn without_a_patch_the_report_ends_with_how_the_value_came_about() {
    let folder = Folder::copy_of("cables");
    let flags = ["--search-time", "0.001"];
    let report = folder.run("only-if-equal.py", &flags).exits(1).stdout;
    let ending = report.lines().tail(4).collect_vec();
    let story = [
        "- The first output that differs is 0, from line 16. It is the value of `ans`.",
        "- `ans` was set to 0 on line 4, and never changed.",
        "- Line 11 never ran.",
    ];
    assert_eq!(ending[..3], story, "{report}");

    let judgement = folder.judge("only-if-equal.py", &flags);
    let page = judgement.replay.unwrap();
    assert!(
        judgement.lines.is_empty() && page.is_file() && ending[3].ends_with(page.to_str().unwrap())
    );
    assert_eq!(folder.judge("only-if-equal.py", &["--quick"]).replay, None);

    folder.write("week/a.py", folder.read("only-if-equal.py"));
    folder.run("week", &flags).exits(1);
    let reports = ignore::Walk::new(folder.scratch.path("cache/gridjudge/reports"))
        .map(|it| it.unwrap().into_path());
    let saved = reports.filter_map(|path| fs::read_to_string(path).ok()).join("");
    assert!(saved.contains("gridjudge/replays/cables-"), "{saved}");
}

#[test]
fn one_input_runs_and_nothing_else() {
    let folder = Folder::copy_of("rises");
    folder.write("generator.c", "not even C");
    let noisy =
        learner("rises/correct.c").with("return 0;", "fputs(\"a note\", stderr);\nreturn 0;");
    folder.write("wrong.c", noisy.with("] > n", "] >= n").source);
    let run_on = |input: &str| {
        folder.scratch.write("mine.txt", input);
        folder.run("wrong.c", &["--run", "mine.txt"])
    };
    run_on("2\n1 2\n")
        .exits(0)
        .says("is right")
        .says("Expected:\n2\n\nActual:\n2\n")
        .says("a note");
    let wrong = run_on("2\n1 1\n").exits(1).says("Expected:\n1\n\nActual:\n2\n").says("a note");
    assert!(!wrong.stdout.contains("Saved as") && !wrong.stdout.contains("With this changed"));

    folder.remove("correct.c");
    run_on("2\n1 1\n").exits(0).says("is not known").says("Actual:\n2\n");
    folder.write("wrong.c", c("return 3;"));
    run_on("2\n1 1\n").exits(1).says("Runtime error");
    folder.run("", &["--run", "mine.txt"]).exits(2).says("takes one source");
}

/// `browser/replay.cjs` walks from each wrong output back to its cause.
#[test]
#[ignore = "needs python3, g++, node, Chromium, Firefox, and the packages of .ci/package.json"]
fn the_page_answers_why_in_a_browser() {
    let folder = Folder::copy_of("room");
    folder.scratch.write("open.in", "4 5\n1 1\n1 1 1 1 1\n1 0 0 0 1\n1 0 0 0 1\n1 1 1 1 1\n");
    folder.scratch.write("open.out", "3\n");
    let search =
        folder.judge("takes-the-newest.py", &["--run", "open.in", "--steps"]).replay.unwrap();
    let markup = "</script><img src=x onerror=alert(1)><!--";
    let tour = learner("replay/tour.py").with("\"ab\"", &format!("{markup:?}"));
    let tour =
        tour.with("heap = []", "heap = []\ncube = [[[0, 1] for _ in range(3)] for _ in range(3)]");
    let tour = Replayed::of(&tour, &format!("3\n{markup}\n"), &["--locale", "ko"]);
    let tour_page = regex!(r"/.*\.html").find(&tour.ran.stdout).unwrap().as_str();
    for browser in ["chromium", "firefox-esr"] {
        let mut drive = Command::new("node");
        drive
            .arg(root().join("xtask/tests/browser/replay.cjs"))
            .arg(browser)
            .arg(&search)
            .args([tour_page, markup]);
        run(drive.env("NODE_PATH", root().join(".ci/node_modules"))).exits(0).says("replayed");
    }
}
