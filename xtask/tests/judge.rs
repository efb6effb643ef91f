//! Judges learner-style programs. Each wrong one is a right one from `programs/` with a slip put in.
//! The tests that need more than Rust are ignored; `.ci/run` installs the compilers and runs them.

mod common;

use std::fs;

use common::{Scratch, root, run, xtask};
use serde::Deserialize;

#[derive(Debug, Deserialize)]
struct Judgement {
    verdict: String,
    input: Option<String>,
    mistake: Option<String>,
    notes: Vec<String>,
}

struct Learner {
    problem: &'static str,
    file: String,
    source: String,
    flags: Vec<&'static str>,
}

/// The program at `programs/<problem>/<file>`.
fn learner(path: &'static str) -> Learner {
    let (problem, file) = path.split_once('/').unwrap();
    let source = fs::read_to_string(root().join("xtask/tests/programs").join(path)).unwrap();
    Learner { problem, file: format!("내 풀이/my {file}"), source, flags: Vec::new() }
}

impl Learner {
    fn slip(mut self, right: &str, wrong: &str) -> Self {
        assert!(self.source.contains(right), "no {right:?} in {}", self.file);
        self.source = self.source.replace(right, wrong);
        self
    }

    fn seconds(mut self, limit: &'static str) -> Self {
        self.flags.extend(["--time-limit", limit]);
        self
    }

    fn judge(self) -> Judgement {
        let scratch = Scratch::new();
        // As an old Korean editor on Windows would save it.
        let source = self.source.replace('\n', "\r\n");
        let bytes = encoding_rs::EUC_KR.encode(&source).0;
        scratch.write(&self.file, &bytes);
        let ran = run(xtask(&["judge", self.problem, "--json"])
            .args(self.flags)
            .arg(scratch.path(&self.file)));
        assert_eq!(fs::read(scratch.path(&self.file)).unwrap(), *bytes);
        assert_eq!(fs::read_dir(scratch.path("내 풀이")).unwrap().count(), 1);
        let judgement: Judgement = serde_json::from_str(&ran.stdout).expect(&ran.stderr);
        ran.exits(if judgement.verdict == "accepted" { 0 } else { 1 });
        judgement
    }

    /// The time limit is generous, as the machine may be busy with other tests.
    #[track_caller]
    fn expect_accepted(self) {
        let judgement = self.seconds("60").judge();
        assert!(judgement.verdict == "accepted" && judgement.input.is_none(), "{judgement:?}");
    }

    #[track_caller]
    fn expect_named(self, mistake: &str, most_cells: usize) {
        let judgement = self.seconds("60").judge();
        assert_eq!(judgement.mistake.as_deref(), Some(mistake), "{judgement:?}");
        judgement.has_at_most(most_cells);
    }

    /// Asserts the verdict, that no mistake is named, and that a note holds `hint` if one is given.
    #[track_caller]
    fn expect_unnamed(self, verdict: &str, hint: &str) -> Judgement {
        let judgement = self.judge();
        assert!(judgement.verdict == verdict && judgement.mistake.is_none(), "{judgement:?}");
        assert!(judgement.notes.concat().contains(hint), "{judgement:?}");
        judgement
    }
}

impl Judgement {
    #[track_caller]
    fn has_at_most(&self, cells: usize) {
        let input = fs::read_to_string(self.input.as_ref().unwrap()).unwrap();
        let sides =
            input.lines().next().unwrap().split(' ').map(|side| side.parse::<usize>().unwrap());
        assert!(sides.product::<usize>() <= cells, "{input}");
    }
}

#[test]
fn rust_programs() {
    let program = || learner("boj16946/second_queue.rs");
    program().expect_accepted();
    program().slip("count % 10", "count").expect_named("no-modulo", 10);
    program()
        .slip("seen[ny][nx] = true;\n                    walls", "walls")
        .expect_named("region-counted-twice", 4);
    program()
        .slip("seen[ny][nx] = true; // on push", "")
        .slip("size += 1;", "size += 1; seen[y][x] = true;")
        .expect_named("visited-on-pop", 6);
    program()
        .slip("fn main", "fn mian")
        .expect_unnamed("compile-error", "`main` function not found");
}

#[test]
fn rust_programs_with_mistakes_that_have_no_name() {
    let program = || learner("boj16946/second_queue.rs").seconds("60");
    program().slip("count % 10", "count % 100").expect_unnamed("wrong-answer", "").has_at_most(10);
    program().slip("seen[y][x] = false;", "").expect_unnamed("wrong-answer", "").has_at_most(3);
    program().slip("nx >= m ||", "").expect_unnamed("runtime-error", "").has_at_most(1);
    program()
        .slip("collect::<String>()", "collect::<Vec<_>>().join(\" \")")
        .expect_unnamed("wrong-answer", "spaces between");
    program()
        .slip("for row in counts", "println!(\"n = {n}\"); for row in counts")
        .expect_unnamed("wrong-answer", "debug prints");
    program()
        .slip("std::io::read_to_string(std::io::stdin())", "std::fs::read_to_string(\"input.txt\")")
        .expect_unnamed("runtime-error", "input.txt");
    program()
        .slip("vec![vec![false; m]; n]", "vec![[false; 100]; n]")
        .expect_unnamed("runtime-error", "from 101 columns upward")
        .has_at_most(101);
}

#[test]
#[ignore = "needs gcc and g++"]
fn c_and_cpp_programs_for_16946() {
    let regions = || learner("boj16946/regions.cpp");
    regions().expect_accepted();
    regions().slip("set<int>", "multiset<int>").expect_named("region-counted-twice", 4);
    regions()
        .slip("int label[MAX][MAX]", "int label[MAX][100]")
        .seconds("60")
        .expect_unnamed("wrong-answer", "upward")
        .has_at_most(202);
    let per_wall = || learner("boj16946/per_wall.c");
    per_wall()
        .slip("putchar('0' + answer[y][x]);", "putchar(board[y][x] = '0' + answer[y][x]);")
        .expect_named("answer-overwrites-map", 11);
    per_wall().expect_unnamed("time-limit", "fresh search for every wall");
    regions()
        .slip("sum = 1;", "sum = 1 + (beside.size() == 4);")
        .expect_unnamed("wrong-answer", "")
        .has_at_most(9);
}

#[test]
#[ignore = "needs g++"]
fn cpp_programs_for_14502() {
    let program = || learner("boj14502/triples.cpp");
    program().expect_accepted();
    program().slip("c < count;", "c < count - 1;").expect_named("last-cell-skipped", 9);
    program()
        .slip("safe += trial[", "safe += lab[")
        .slip("int safe = 0", "int safe = -3")
        .expect_named("counts-before-spread", 9);
    program()
        .slip("b = a + 1", "b = a")
        .slip("c = b + 1", "c = b")
        .expect_named("fewer-than-three-walls", 9);
    program()
        .slip("memcpy(trial, lab, sizeof lab);", "if (c == 2) memcpy(trial, lab, sizeof lab);")
        .expect_named("map-not-reset", 9);
    program().slip("nx >= m", "nx >= n").expect_named("rows-for-columns", 12);

    program().slip("a = 0", "a = 1").expect_unnamed("wrong-answer", "").has_at_most(9);
    program()
        .slip("empty[b], empty[c]", "empty[b]")
        .expect_unnamed("wrong-answer", "")
        .has_at_most(9);
    program().slip("ny >= n", "ny >= m").expect_unnamed("wrong-answer", "").has_at_most(12);
    program().slip("d < 4", "d < 3").expect_unnamed("wrong-answer", "").has_at_most(9);
    program()
        .slip("== 0) empty", "== 0 && at + 1 < n * m) empty")
        .expect_unnamed("wrong-answer", "")
        .has_at_most(9);
}

#[test]
#[ignore = "needs python3"]
fn python_programs() {
    let recursive = || learner("boj16946/recursive.py");
    recursive()
        .slip("sys.setrecursionlimit(10**7)", "")
        .expect_unnamed("runtime-error", "recursion")
        .has_at_most(32 * 32);
    recursive()
        .slip("for _ in range(n + 1)]", "for _ in range(101)]")
        .expect_unnamed("runtime-error", "from 101 rows upward")
        .has_at_most(101);
    recursive()
        .slip("def fill(y, x):", "def fill(y, x)")
        .expect_unnamed("compile-error", "SyntaxError");

    let backtrack = || learner("boj14502/backtrack.py");
    backtrack().slip("[row[:] for row in lab]", "lab[:]").expect_named("map-not-reset", 9);
    backtrack()
        .slip("range(m)", "range(n)")
        .slip("n * m", "n * n")
        .slip("at, m", "at, n")
        .expect_named("rows-for-columns", 12);
    backtrack().slip("at + 1", "0").seconds("3").expect_unnamed("time-limit", "orders");
}

#[test]
#[ignore = "needs a JDK"]
fn java_programs() {
    let program = || learner("boj16946/Walls.java");
    program().expect_accepted();
    program().slip("sum % 10", "sum").expect_named("no-modulo", 10);
    let flags = program()
        .slip("Set<Integer> added = new HashSet<>();", "int[] added = new int[cells.size()];");
    flags
        .slip("added.add(label[y][x])", "added[label[y][x]]++ == 0")
        .expect_unnamed("time-limit", "an array for each");
}

#[test]
#[ignore = "needs node"]
fn javascript_programs() {
    let program = || learner("boj14502/rows.js");
    program().expect_accepted();
    program().slip("y === fromY ? fromX : 0", "fromX").expect_named("column-not-restarted", 9);
}
