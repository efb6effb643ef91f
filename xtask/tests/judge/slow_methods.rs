//! Naming a slow method by its counts.

#![cfg(unix)]

use crate::common::Scratch;
use crate::common::learner::{Learner, learner};

/// Asserts the method, and the lines that hold these texts. No program is within this time limit, so
/// the counting starts at once.
#[track_caller]
fn names(program: Learner, method: Option<&str>, texts: &[&str]) {
    let judgement = program.clone().quick().flags(&["--time-limit", "0.000001"]).judge();
    let lines = Vec::from_iter(texts.iter().map(|it| program.line(it)));
    assert!(
        judgement.is("time-limit")
            && judgement.slow_method.as_deref() == method
            && judgement.lines == lines,
        "{method:?} at {lines:?} in {judgement:#?}"
    );
}

const PER_WALL: Option<&str> = Some("search-per-wall");
const ARRAY_PER_WALL: Option<&str> = Some("array-per-wall");
const ARRAY_PER_REGION: Option<&str> = Some("array-per-region");
const EVERY_ORDER: Option<&str> = Some("every-order");
const ON_POP: Option<&str> = Some("visited-on-pop");

#[test]
fn the_method_follows_the_verdict_in_the_programs_own_numbers() {
    // One region touches every wall, so no machine is quick enough.
    let (program, scratch) = (learner("boj16946/per_wall.c"), Scratch::new());
    let rows = format!("{}\n{}\n", "00".repeat(500), "01".repeat(500));
    scratch.write("comb.in", format!("1000 1000\n{}", rows.repeat(500)));
    let report = program.run(&["--input", "comb.in"], &scratch).exits(1).stdout;
    let advice = format!(
        "Slow method: search-per-wall\nLine {} starts a new search for each wall. On a 5x5 map with 13 walls",
        program.line("= reach(")
    );
    let at = |text: &str| report.find(text).unwrap_or_else(|| panic!("no {text} in\n{report}"));
    assert!(at("Time limit exceeded") < at(&advice) && at(&advice) < at("would take"));
    assert!(!report.contains("patch") && !report.contains("Where the time went"), "{report}");
}

#[test]
fn a_wrong_answer_is_not_blamed_on_the_slow_methods_line() {
    let program = learner("boj16946/per_wall.c").with(" % 10", " % 10 % 3 * 2");
    let report = program.run(&["--search-time", "0.001"], &Scratch::new()).exits(1).stdout;
    assert!(report.contains(&format!("Line {} starts", program.line("= reach("))), "{report}");
    let closing = "Verdict: Wrong answer\nSlow method: search-per-wall\n\nWhat your program did";
    assert!(report.contains(closing) && !report.contains("Look at"), "{report}");
}

#[test]
fn an_accepted_program_hears_of_its_waste_and_no_other_does() {
    let right = learner("boj14502/flood.c");
    let wasteful = right.clone().with("at = start", "at = 0").flags(&["--time-limit", "60"]);
    let judgement = wasteful.judge();
    assert!(
        judgement.is("accepted")
            && judgement.says("ran 504 times on a 4x4 lab, but there are only 84 ways"),
        "{judgement:#?}"
    );
    assert_eq!(
        judgement.lines,
        [wasteful.line("int safe = 0"), wasteful.line("for (int at = 0; at < n * m; at++) {")]
    );
    names(right, None, &[]);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn cpp_methods() {
    let (textbook, recursive) = (learner("boj16946/main.cpp"), learner("boj16946/regions.cpp"));
    let per_wall =
        recursive.clone().with("set<int> beside;", "set<int> beside;\nregions++;\nfill(y, x);");
    let per_wall = per_wall
        .with("!label[ny][nx]) fill", "label[ny][nx] != regions) fill")
        .with("if (board[y][x] == '0' && !label[y][x]) regions++, fill(y, x);", ";");
    names(per_wall, PER_WALL, &["fill(y, x);"]);
    let clears = recursive
        .clone()
        .with("<set>", "<set>\n#include <vector>")
        .with("set<int> beside;", "vector<int> used(regions + 1);\nset<int> beside;");
    names(clears, ARRAY_PER_WALL, &["used("]);
    let clears = textbook
        .clone()
        .with("<queue>", "<queue>\n#include <cstring>")
        .with("bool seen", "bool mine[MAX][MAX];\nbool seen");
    names(
        clears.with("int size = 0;", "int size = 0;\nmemset(mine, 0, sizeof mine);"),
        ARRAY_PER_REGION,
        &["memset"],
    );
    let late = textbook
        .clone()
        .with("seen[ny][nx] = true;", "seen[ny][nx] = board[ny][nx] == '1';")
        .with("size++;", "size += !seen[y][x];\nseen[y][x] = 1;");
    names(late, ON_POP, &["seen[y][x] = 1"]);
    let loops = learner("boj14502/main.cpp").with("b = a + 1", "b = 0").with("c = b + 1", "c = 0");
    let loops = loops.with("// Work on", "if (a == b || b == c || a == c) continue;\n// Work on");
    names(loops, EVERY_ORDER, &["best = max", "int c = 0"]);
    names(textbook, None, &[]);
    names(recursive, None, &[]);
}

#[test]
#[ignore = "needs python3"]
fn python_methods() {
    let groups = learner("boj16946/groups.py");
    let per_wall = groups
        .clone()
        .with("group[nx][ny] == 0:", "group[nx][ny] != number:")
        .with("== 0 and group[i][j] == 0", "== 1");
    names(per_wall, PER_WALL, &["= bfs("]);
    names(
        groups.clone().with("near = set()", "used = [False] * idx\n            near = set()"),
        ARRAY_PER_WALL,
        &["used ="],
    );
    let per_region =
        groups.clone().with("    cnt = 1", "    mine = [[0] * M for _ in range(N)]\n    cnt = 1");
    names(per_region, ARRAY_PER_REGION, &["mine ="]);
    let textbook = learner("boj14502/main.py");
    let late = textbook
        .clone()
        .with("                trial[ny][nx] = 2\n", "")
        .with("popleft()", "popleft()\n        trial[y][x] = 2");
    names(late, ON_POP, &["trial[y][x] = 2"]);
    names(
        textbook.clone().with("combinations", "permutations"),
        EVERY_ORDER,
        &["    spread(trial)", "for walls in"],
    );
    names(
        learner("boj14502/backtrack.py").with("range(start, ", "range("),
        EVERY_ORDER,
        &["return safe_cells()", "for at in"],
    );
    // Four marks for each wall are no waste.
    let small = groups.clone().with("near = set()", "used = [False] * 4\n            near = set()");
    for right in [groups, small, textbook, learner("boj16946/recursive.py")] {
        names(right, None, &[]);
    }
}

#[test]
#[ignore = "needs a JDK"]
fn java_methods() {
    let (textbook, backtrack) = (learner("boj16946/Main.java"), learner("boj14502/Backtrack.java"));
    let per_wall = textbook
        .clone()
        .with("else if (!seen[y][x]) search(y, x);", "if (board[y][x] == '1') search(y, x);");
    let per_wall = per_wall.with(
        "seen[startY][startX] = true;",
        "seen = new boolean[n][m];\nseen[startY][startX] = true;",
    );
    names(per_wall, PER_WALL, &["search(y, x)"]);
    let per_region = textbook
        .clone()
        .with("int size = 0;", "int size = 0;\nboolean[][] mine = new boolean[n][m];");
    names(per_region, ARRAY_PER_REGION, &["mine ="]);
    let array = learner("boj16946/Walls.java").with(
        "Set<Integer> added = new HashSet<>();",
        "boolean[] added = new boolean[cells.size()];",
    );
    let array = array.with(
        "if (added.add(label[y][x])) sum += cells.get(label[y][x]);",
        "if (!added[label[y][x]]) sum += cells.get(label[y][x]);\nadded[label[y][x]] = true;",
    );
    names(array, ARRAY_PER_WALL, &["added = new"]);
    names(
        backtrack.clone().with("i = start", "i = 0"),
        EVERY_ORDER,
        &["answer = Math", "i < N * M"],
    );
    let late = backtrack
        .with("visited[nr][nc] = true;", "")
        .with("q.poll();", "q.poll();\nvisited[now.r][now.c] = true;");
    names(late, ON_POP, &["visited[now.r]"]);
    names(textbook, None, &[]);
}

#[test]
#[ignore = "needs node"]
fn javascript_methods() {
    let (labels, rows) = (learner("boj16946/labels.js"), learner("boj14502/rows.js"));
    names(
        labels.clone().with("=== \"0\" && label[y][x] === 0) cells", "=== \"1\")\ncells"),
        PER_WALL,
        &["cells.push("],
    );
    names(
        labels
            .clone()
            .with("let sum = 1;", "let sum = 1;\nconst used = new Array(cells.length).fill(0);"),
        ARRAY_PER_WALL,
        &["const used"],
    );
    names(
        labels.clone().with("const queue", "const mine = new Array(n * m).fill(0);\nconst queue"),
        ARRAY_PER_REGION,
        &["const mine"],
    );
    let late = labels
        .clone()
        .with("      label[ny][nx] = region;\n", "")
        .with("queue[head] % m;", "queue[head] % m;\nlabel[y][x] = region;");
    names(late, ON_POP, &["label[y][x] = region"]);
    let every_order = rows.clone().with("y = fromY", "y = 0").with("y === fromY ? fromX : 0", "0");
    names(every_order, EVERY_ORDER, &["walls === 3", "let y = 0"]);
    names(labels, None, &[]);
    names(rows, None, &[]);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn cpp_methods_are_patched_where_an_operator_is_made_for_them() {
    let program = learner("boj16946/regions.cpp")
        .with("#include <set>", "#include <vector>")
        .with("set<int> beside;", "vector<int> used(regions + 1);\n                sum = 1;")
        .with(
            "nx < m) beside.insert(label[ny][nx]);",
            "nx < m && !used[label[ny][nx]]++) sum += cells[label[ny][nx]];",
        )
        .with("sum = 1;\n                for (int region : beside) sum += cells[region];", "");
    assert_eq!(program.is_patched_at(&["used("]).slow_method.as_deref(), ARRAY_PER_WALL);
}
