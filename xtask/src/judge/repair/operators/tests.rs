//! Source in, mutants out. In a sample, `«a→b»` is `a` in the source and `b` in the mutant.

use gridcore::locale::Locale;
use regex::Regex;

use super::{MAX_MUTANTS, OPERATORS, Tier, list};
use crate::judge::languages::named;
use crate::judge::repair::clues::Clues;
use crate::judge::repair::code::Code;
use crate::judge::syntax::{Tree, changed};
use crate::messages::MESSAGES;

/// An operator, a language and a sample.
const SAMPLES: &[[&str; 3]] = &[
    ["standard-input", "c", "int main() {«\n  freopen(\"in.txt\", \"r\", stdin);→»\n  f();\n}"],
    ["standard-input", "py", "import sys«\nsys.stdin = open('input.txt')→»\nn = input()"],
    [
        "standard-input",
        "java",
        "class A { Scanner in = new Scanner(«new File(\"a\")→System.in»); }",
    ],
    ["standard-input", "js", "fs.readFileSync(«'input.txt'→\"/dev/stdin\"», 'utf8');"],
    ["synced-streams", "cpp", "int main() { ios::sync_with_stdio(«0→true»); }"],
    ["debug-prints", "py", "a = 1«\nprint(a)→»\nif a:\n  «print(2)→pass»\nprint(3)"],
    ["debug-prints", "js", "«console.log(1);→» f(); «console.log(2);→» console.log(3);"],
    ["reading", "py", "row = input().«split→strip»()"],
    ["reading", "c", "void f() { scanf(«\"%d\"→\"%1d\"», &a); }"],
    ["reading", "js", "const rows = text.toString()«→.trim()».split('\\n');"],
    ["recursion-limit", "py", "# A.\n«→import sys\nsys.setrecursionlimit(10**7)\n»f()"],
    ["larger-array", "cpp", "int a[«100→1002»][«100→1002»];"],
    ["larger-array", "java", "class A { int[] sizes = new int[«1000→1000002»]; }"],
    ["modulus", "py", "a = b = 1\nprint(«a + b→(a + b) % 10»)"],
    ["modulus", "c", "int a; void f() { «a += g() % 10→a = (a + g() % 10) % 10»; }"],
    ["copy", "py", "seen = «[[0] * m] * n→[[0] * m for _ in range(n)]»"],
    ["copy", "py", "a = f()\nb = «a→[row[:] for row in a]»\na[0][0] = 1"],
    ["copy", "js", "a = «Array(n).fill(Array(m))→Array.from({ length: n }, () => Array(m))»;"],
    ["set", "py", "for it in «near→set(near)»:\n  f(it)"],
    [
        "mark-on-push",
        "py",
        "seen = f()\nwhile q:\n  y, x = q.pop()\n  seen[y][x] = 1\n  a, b = y, x\n  «→seen[a][b] = 1\n  »q.append((a, b))",
    ],
    ["reused-name", "py", "for r in a:\n  while q:\n    «r→r2» = q.pop()\n    f(«r→r2»)\n  g(r)"],
    ["pop", "cpp", "void f() { while (a) { int b = q.front();«→ q.pop();» } }"],
    ["global", "py", "best = 0\ndef f():\n  «→global best\n  »best = 1"],
    [
        "flush",
        "java",
        "class A { void f() { Writer w = new PrintWriter(o); w.write(1);«→ w.flush();» } }",
    ],
    ["floor", "js", "const y = «at / m→Math.floor(at / m)»;"],
    ["equals", "java", "class A { boolean b = «one == other→one.equals(other)»; }"],
    ["operator", "c", "int f() { return a «<→<=» b; }"],
    ["operator", "py", "if a[1] «!= 2→== 0»: f()"],
    ["operator", "py", "row = at «%→/» m"],
    ["word", "js", "while (a) { «break→continue»; }"],
    ["number-or-text", "cpp", "int f() { return a == «0→'0'»; }"],
    ["number-or-text", "js", "const row = line.split(' ')«→.map(Number)»;"],
    ["number-or-text", "cpp", "int f() { return a[1]«→ - '0'» > 0; }"],
    ["constant", "cpp", "int best = «1→0»;"],
    ["constant", "py", "dx = [0, «-1→1»]"],
    ["name", "c", "int n, m; int f() { return «n→m»; }"],
    ["name", "py", "total = 0\n\n\nsize = 1\nprint(«total→size»)"],
    ["name", "cpp", "int y, x; void f() { a[y][x] = 1; q.push({«at.y, at.x→y, x»}); }"],
    ["name", "py", "y = x = i = j = 0\nif a[y][x]: b[«i→y»][«j→x»] = 1"],
    ["negation", "py", "if «→not »seen[0]: f()"],
    ["operand", "py", "range(n« - 1→»)"],
    ["swap", "js", "const a = b[«x→y»][«y→x»];"],
    ["call", "py", "def score(): pass\nprint(score«→()»)"],
    ["same-everywhere", "c", "int f() { return y «>→>=» n || x «>→>=» m; }"],
    ["delete", "py", "a()«\nb()→»\nc()"],
    ["move", "py", "for a in b:\n  f()«\n  g()→\ng()»\nh()"],
    ["move", "cpp", "void f() { «set<int> s;→» while (a) { «→set<int> s; »g(s); } }"],
    ["jump", "py", "def f():\n  if a:\n    g()«→\n    return»\n  h()"],
    ["jump", "c", "void f(int k) { if (k == 3) { g();«→ return;» } for (;;) f(k + 1); }"],
    ["step", "cpp", "void f() { int size = 0; while (a) { q.pop();«→ size += 1;» } g(size); }"],
    ["result", "py", "best = 0\nbest = «f()→max(best, f())»"],
    ["result", "c", "int best; void g() { best = «f()→max(best, f())»; }"],
    ["mark", "py", "a = g()\ndef f(y, x):\n  «→a[y][x] = 1\n  »h(a[y][x])"],
    [
        "mark-on-push",
        "py",
        "a = y = x = f()\nwhile q:\n  if a[y][x] == 0:\n    «→a[y][x] = 2\n    »q.append((y, x))",
    ],
    ["line-end", "py", "for r in a:\n  for c in r:\n    print(c, end='')«→\n  print()»"],
    ["element", "py", "used = set()\na = 1\nif a not in used:\n  «→used.add(a)\n  »f()"],
    ["mark", "c", "int a[3][3]; void f(int y) { a[y][y] = 1; g();«→ a[y][y] = 0;» }"],
    ["bound", "py", "m = x = 1\nrange(m)\nif «→x < m and »a[x]: f()"],
    ["guard", "py", "a = b = f()\nb[0][0] = 1\nif a[1][2] == 0«→ and b[1][2] == 0»: f()"],
    ["reset", "py", "count = 0\nfor a in b:\n  «→count = 0\n  »count += 1"],
    ["offset", "py", "def f(a):\n  return a«→ + 1»"],
    [
        "combinations",
        "py",
        "from itertools import «permutations→combinations»\n«permutations→combinations»(a, 3)",
    ],
    [
        "start-index",
        "c",
        "void f(int k«→, int first_cell») { for (int i = 0; i < 9; i++) { «→if (i < first_cell) continue; »f(k + 1«→, i + 1»); } }\nint main() { f(0«→, 0»); }",
    ],
    [
        "start-index",
        "c",
        "void f() { for (int a;;) { for (int b;;) { «→if (b <= a) continue; »g(); } } }",
    ],
    [
        "start-index",
        "c",
        "void f() { for (int y;;) for (int x; x < m;) for (int r;;) for (int c; c < m;) { «→if (r * m + c <= y * m + x) continue; »g(); } }",
    ],
    [
        "sparse-table",
        "py",
        "«→from collections import defaultdict\n»for a in b: used = «[0] * n→defaultdict(int)»; used[a] = 1",
    ],
];

/// Each mutant's operator and text.
fn mutants(language: &str, source: &str, tier: Tier) -> Vec<(&'static str, String)> {
    let idioms = named(language).unwrap().idioms.unwrap();
    let tree = Tree::parse(&idioms.grammar, source);
    let clues = Clues {
        modulus: Some(10),
        failing_input: "0\n".repeat(2000).into(),
        lines: vec![1],
        ..Clues::default()
    };
    let mutants = list(&Code::read(&tree, idioms, &clues), tier).unwrap();
    mutants.iter().map(|it| (it.operator, changed(source, &it.changes))).collect()
}

fn of_operator(name: &str, language: &str, source: &str) -> Vec<String> {
    let tiers = OPERATORS.iter().filter(|it| it.name == name).map(|it| it.tier);
    let all = tiers.flat_map(|tier| mutants(language, source, tier));
    all.filter(|(operator, _)| *operator == name).map(|(_, text)| text).collect()
}

#[test]
fn each_operator_makes_its_mutants() {
    let edit = Regex::new("(?s)«(.*?)→(.*?)»").unwrap();
    for [name, language, sample] in SAMPLES {
        let [source, wanted] = ["$1", "$2"].map(|side| edit.replace_all(sample, side).to_string());
        let made = of_operator(name, language, &source);
        assert!(made.contains(&wanted), "{name} should give\n{wanted}\nbut gives {made:#?}");
    }
}

#[test]
fn each_operator_has_a_sample_and_words() {
    for name in OPERATORS.iter().map(|it| it.name) {
        assert!(SAMPLES.iter().any(|it| it[0] == name), "{name} has no sample");
        assert!(MESSAGES.has(Locale::En, &format!("fix-{name}")), "{name} has no message");
    }
    let rewrites = crate::judge::languages::ALL.iter().flat_map(|it| it.idioms);
    for rewrite in rewrites.flat_map(|it| it.rewrites) {
        assert!(super::rank(rewrite.0).is_some(), "there is no operator {}", rewrite.0);
    }
}

#[test]
fn what_cannot_be_the_fault_is_left_alone() {
    let untouched = [
        ["standard-input", "c", "int main() {\n  // freopen(\"a\", \"r\", stdin);\n}"],
        ["constant", "c", "int main() {\n#ifndef ONLINE_JUDGE\n  f(1);\n#endif\n}"],
        ["debug-prints", "py", "print(1)"],
        ["larger-array", "c", "int f() { if (a < 100) return a % 10; }"],
        ["larger-array", "c", "int a[3000][3000];"],
        ["number-or-text", "cpp", "int f() { return a[1] == a[2]; }"],
        ["pop", "cpp", "void f() { while (a) { g(q.front()); q.pop(); } }"],
        ["name", "c", "void f() { int m; } int g() { int n; return n; }"],
        ["move", "c", "void f() { for (int i = 0;;) { g(i); } }"],
        ["move", "c", "void f() { int a = 0; return g(a); }"],
        ["reused-name", "py", "for r in a:\n  for c in b:\n    f(r, c)"],
    ];
    for [name, language, source] in untouched {
        assert_eq!(of_operator(name, language, source), [""; 0], "{name}");
    }
}

#[test]
fn listing_is_bounded() {
    let table = format!("a = [{}]", "1, ".repeat(3000));
    let sum = format!("a = b = 1\nc = {}a", "a + b + ".repeat(150));
    let long = "a = 1\nb = a + 1\n".repeat(300);
    for (source, most) in [(table, 10), (sum, 50), (long, 6 * MAX_MUTANTS)] {
        assert!(mutants("py", &source, Tier::Token).len() <= most);
    }
}
