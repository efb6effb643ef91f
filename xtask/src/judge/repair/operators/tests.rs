//! Source in, mutants out. In a sample, `«a→b»` is `a` in the source and `b` in the mutant.

use gridcore::locale::Locale;
use regex::Regex;

use super::{MAX_EDITS, OPERATORS, Priority, are_apart, edits_of, list};
use crate::judge::inputs::Facts;
use crate::judge::languages::named;
use crate::judge::repair::code::Code;
use crate::judge::repair::evidence::Evidence;
use crate::judge::syntax::{Tree, changed};
use crate::messages::MESSAGES;

/// An operator, a language and a sample.
const SAMPLES: &[[&str; 3]] = &[
    ["standard-input", "c", "int main() { FILE *in = «freopen(\"a\", \"r\", stdin)→stdin»; }"],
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
    ["larger-array", "cpp", "int a[«100→1001»][«100→1001»];"],
    ["larger-array", "java", "class A { int[] sizes = new int[«1000→1000001»]; }"],
    ["larger-array", "py", "n = f()\nsums = [0] * «5→(n + 1)»"],
    ["larger-array", "py", "n = f()\nways = [0] * «(n + 1)→(n + 3)»"],
    ["larger-array", "java", "class A { void f(int n) { int[] ways = new int[«n→n + 2»]; } }"],
    [
        "wider-integer",
        "c",
        "«int→long long» sums[9]; int main() { int v; sums[1] = sums[0] + v; printf(\"«%d→%lld» %d\", sums[1], v); }",
    ],
    [
        "wider-integer",
        "cpp",
        "int f() { int n«, →; long long »sum = 0; sum += «→1LL * »n * n; cout << max«→<long long>»(sum, 0); }",
    ],
    [
        "wider-integer",
        "java",
        "class A { «int→long» f(int n) { «int→long»[] all = new «int→long»[n]; all[n] += «Integer→Long».«parseInt→parseLong»(s); return all[n]; } }",
    ],
    ["wider-integer", "java", "class A { long f(int a, int b) { return «→(long) »a * b; } }"],
    ["sort-numbers", "js", "values.sort(«→(a, b) => a - b»);"],
    ["sort", "py", "values = input().split()«→\nvalues.sort()»\nprint(values[0])"],
    [
        "sort",
        "cpp",
        "int a[9], n; void f() { for (int i = 0; i < n; i++) cin >> a[i];«→ std::sort(a, a + n);» g(a[0]); }",
    ],
    [
        "start-value",
        "py",
        "values = f()\nbest = «0→values[0]»\nfor v in values:\n  best = max(best, v)",
    ],
    ["start-value", "c", "void f(int v) { int best = «0→-2147483647»; if (v > best) best = v; }"],
    [
        "start-value",
        "py",
        "a = f()\nlo, hi = 1, «a[0]→max(a)»\nwhile lo <= hi:\n  lo = 1\n  hi = 2",
    ],
    ["start-value", "cpp", "#define INF «1000000→2147483647»\nint a = INF;"],
    ["start-value", "py", "far = [«999→float('inf')»] * n\nif far[0] == «999→float('inf')»: f()"],
    ["start-value", "c", "void f(int i) { while (i < «1000 * 10→1000000») g(); }"],
    ["start-value", "py", "def f(lo, hi): pass\nf(1, «10_000→1000000»)"],
    ["expression", "c", "void f(int i) { for (int j = «i→0»; j < 9; j++) g(); }"],
    ["expression", "py", "up = i = 0\ndef find(a): pass\nprint(«up[i]→find(i)»)"],
    ["offset", "py", "def f(a):\n  g(3)\n  return a«→ - 3»"],
    ["same-everywhere", "py", "a = i = j = 0\nif a[i«→ - 1»] < a[j«→ - 1»]: f()"],
    ["same-everywhere", "py", "k = f()\ny = «k→(k - 1)» // 3\nx = «k→(k - 1)» % 3"],
    ["operator", "c", "void f() { while (sum «!=→<» goal) g(); }"],
    ["expression", "py", "a = f()\nb = «0→a[0]»\nprint(a[0])"],
    ["quick-lookup", "py", "seen = «list→set»(f())\nif a in seen: g()"],
    ["quick-lookup", "py", "seen = «[]→set()»\nif a not in seen: seen.«append→add»(a)"],
    ["quick-lookup", "js", "const seen = «f()→new Set(f())»;\ng(seen.«includes→has»(a));"],
    ["deque", "py", "«→from collections import deque\n»q = «[1]→deque([1])»\nq.«pop(0)→popleft()»"],
    [
        "array-list",
        "java",
        "class A { List<B> l = new «LinkedList→java.util.ArrayList»<>(); B b = l.get(1); }",
    ],
    [
        "string-builder",
        "java",
        "class A { void f() { «String s = \"\"→StringBuilder s = new StringBuilder(\"\")»; s« += 1 + a→.append(1 + a)»; } }",
    ],
    ["by-reference", "cpp", "int f(vector<int>«→&» a, string«→&» s) {}"],
    [
        "memo",
        "py",
        "«→from functools import lru_cache\n@lru_cache(maxsize=None)\n»def f(n): return f(n - 1)",
    ],
    ["fast-input", "py", "«→import sys\ninput = sys.stdin.readline\n»n = input()"],
    [
        "fast-input",
        "cpp",
        "int main() { «→std::ios::sync_with_stdio(false); std::cin.tie(nullptr); »cin >> a; }",
    ],
    ["buffered-output", "cpp", "int main() { cout << «endl→'\\n'»; }"],
    [
        "mark-on-push",
        "py",
        "seen = [False]\nv = w = 0\nwhile q:\n  seen[v] = True\n  «→seen[w] = True\n  »q.append(w)",
    ],
    ["reset", "py", "best = -1\nfor a in b:\n  «→best = -1\n  »best = max(best, a)"],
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
    [
        "loop-name",
        "py",
        "a, b = f()\nfor i in s:\n  for j in s:\n    if t[«a→i»][«b→j»]:\n      t[«b→j»][«a→i»] = 0",
    ],
    ["name", "py", "n = f(); g(«N→n»)"],
    ["same-everywhere", "py", "k = f()\n\n\nd = f()\n\n\nt[1][«k→d»] = t[«k→d»][1]\ng(k)"],
    [
        "same-everywhere",
        "c",
        "int f(int n) {\nwhile (n % «5→2»)\n\nn /= «5→2»;\n}\nint g(int n) { return n * 5 + 2; }",
    ],
    ["same-everywhere", "py", "f(«a→b», «b→a»)\n\ng(«a→b», «b→a»)"],
    ["expression", "c", "int f(int d, int root) { return d == «0→root»; }"],
    ["offset", "py", "n = rest = f()\nprint(«→n - »rest)"],
    ["step", "py", "left = 9\nleft = f()\nwhile left:\n  g()«→\n  left -= 1»"],
    ["loop-order", "py", "for «i→k» in a:\n  for j in a:\n    for «k→i» in a: f()"],
    ["loop-order", "js", "for («i of a→c of b») { for («c of b→i of a») f(); }"],
    ["same-everywhere", "py", "«v, d→d, v» = f()\n\n\ng(q, («w, d + 1→d + 1, w»))"],
    ["name", "py", "a = b = f()\ng(len(«a→b»), a[0], b[0][0])"],
    ["operator", "c", "int f(int a) { return 1 «>>→<<» a; }"],
    ["operator", "py", "row = at «-→//» m"],
    [
        "constant",
        "py",
        "shapes = [[(0, 0), (0, 1), (0, 2), (0, 3)], [(0, 0), (1, 0), (2, 0), (3, 0)], \
        [(0, 0), (0, 1), (1, 0), (1, 1)], [(0, 0), (1, 0), (2, 0), (2, 1)], \
        [(0, 0), (1, 0), (1, 1), («1, 2→2, 1»)], [(0, 0), (0, 1), (0, 2), (1, 1)], \
        [(0, 0), (0, 1), (1, 1), (1, 2)], [(0, 0), (1, 0), (1, 1), (2, 0)], \
        [(0, 0), (0, 1), (0, 2), (1, 0)], [(0, 0), (0, 1), (0, 2), (1, 2)]]",
    ],
    ["mark", "py", "a = y = x = f()\nb = a[y][x]«→\na[y][x] = 0»"],
    ["mark", "py", "a = v = d = f()\nif d < a[v]:\n  g(v)«→\n  a[v] = d»"],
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
    ["constant", "java", "class A { Long best = «0L→1L»; }"],
    ["constant", "js", "let best = «-1n→0n»;"],
    ["constant", "py", "dx = [0, «-1→1»]"],
    ["name", "c", "int n, m; int f() { return «n→m»; }"],
    ["name", "c", "#define INF INT_MAX\n\n\nint f(int n) { return «n→INF»; }"],
    ["name", "py", "total = 0\n\n\nsize = 1\nprint(«total→size»)"],
    ["name", "cpp", "int y, x; void f() { a[y][x] = 1; q.push({«at.y, at.x→y, x»}); }"],
    ["name", "py", "y = x = i = j = 0\nif a[y][x]: b[«i→y»][«j→x»] = 1"],
    ["negation", "py", "if «→not »seen[0]: f()"],
    ["operand", "c", "void f(int a) { for (;;) «return →»f(a); }"],
    ["operand", "py", "range(n« - 1→»)"],
    ["operand", "c", "void f() { if («a < 1 && →»b < 2) g(); }"],
    ["operand", "py", "for z in range(«min(y, w + 1)→w + 1»): f()"],
    ["brackets", "py", "mid = «lo + hi→(lo + hi)» // 2"],
    ["brackets", "c", "int f() { return a && «b || c→(b || c)»; }"],
    ["branch", "py", "if a:\n  f()\n«if→elif» b:\n  g()"],
    ["branch", "py", "if a:\n  f()\n«elif→if» b:\n  g()"],
    ["branch", "c", "void f() { if (a) g(); «→else »if (b) h(); }"],
    ["branch", "java", "class A { void f() { if (a) g(); «else →»if (b) h(); } }"],
    ["direction", "py", "for w in «range(k)→reversed(range(k))»: f()"],
    ["direction", "c", "void f() { for (int w = «c; w <= k; w++→k; w >= c; w--») g(); }"],
    ["direction", "js", "for (let i = «n - 1; i >= 0; i--→0; i <= n - 1; i++») g();"],
    ["direction", "c", "void f() { for (i = «0; i < n; i++→n - 1; i >= 0; i--») g(); }"],
    ["first-entry", "py", "ways = f()\n«→ways[0] = 1\n»for i in a:\n  ways[i] += ways[i - 2]"],
    ["repeat", "py", "g = a = b = f()\ng[a].append(b)«→\ng[b].append(a)»"],
    [
        "repeat",
        "py",
        "best = n = 0\nfor a in b:\n  best = max(best, n)\n«→best = max(best, n)\n»print(best)",
    ],
    ["swap", "java", "class A { int f() { return «b.at→a.at» - «a.at→b.at»; } }"],
    ["constant", "py", "print('«Yse→Yes»')"],
    ["constant", "py", "most = «400000→4000000»"],
    ["constant", "c", "void f(int a) { printf(\"%d«→\\n»\", a); }"],
    ["call", "c", "void f() { g(sum «+=→+» a); }"],
    ["expression", "c", "int f(int i, int j) { return «i→1» << j; }"],
    ["expression", "py", "m = f()\ng(m + 1)\nseen = [0] * («1 + 1→m + 1»)"],
    ["modulus", "c", "int f(int a, int c) { a = a % c; return «a * a→(a * a) % c»; }"],
    ["wider-integer", "java", "class A { long f(int a) { return «→(long) »1 << a; } }"],
    ["swap", "js", "const a = b[«x→y»][«y→x»];"],
    ["call", "py", "def score(): pass\nprint(score«→()»)"],
    ["same-everywhere", "c", "int f() { return y «>→>=» n || x «>→>=» m; }"],
    ["delete", "py", "a()«\nb()→»\nc()"],
    ["delete", "py", "a()«\nif b:\n  exit()→»\nc()"],
    ["move", "py", "for a in b:\n  f()«\n  g()→\ng()»\nh()"],
    ["move", "py", "for a in b:\n  f()«\ng()\nh()→\n  g()\n  h()»"],
    ["result", "py", "a = i = f()\na[i] = «a[0] + 1→min(a[i], a[0] + 1)»"],
    ["move", "cpp", "void f() { «set<int> s;→» while (a) { «→set<int> s; »g(s); } }"],
    ["jump", "py", "def f():\n  if a:\n    g()«→\n    return»\n  h()"],
    ["jump", "c", "void f(int k) { if (k == 3) { g();«→ return;» } for (;;) f(k + 1); }"],
    ["step", "cpp", "void f() { int size = 0; while (a) { q.pop();«→ size += 1;» } g(size); }"],
    ["result", "py", "best = 0\nbest = «f()→max(best, f())»"],
    ["result", "c", "int best; void g() { best = «f()→f() > best ? f() : best»; }"],
    ["mark", "py", "a = g()\ndef f(y, x):\n  «→a[y][x] = 1\n  »h(a[y][x])"],
    [
        "mark-on-push",
        "py",
        "a = y = x = f()\nwhile q:\n  if a[y][x] != 2:\n    «→a[y][x] = 2\n    »q.append((y, x))",
    ],
    ["line-end", "py", "for r in a:\n  for c in r:\n    print(c, end='')«→\n  print()»"],
    ["element", "py", "used = set()\na = 1\nif a not in used:\n  «→used.add(a)\n  »f()"],
    ["mark", "c", "int a[3][3]; void f(int y) { a[y][y] = 1; g();«→ a[y][y] = 0;» }"],
    ["bound", "py", "m = x = 1\nrange(m)\nif «→x < m and »a[x]: f()"],
    ["guard", "py", "a = b = f()\nb[0][0] = 1\nif a[1][2] == 0«→ and b[1][2] == 0»: f()"],
    ["guard", "py", "n = a = f()\na[0] = 1\n«→if n > 1: »a[1] = 2\n«→if n > 2: »a[2] = a[1]"],
    ["guard", "cpp", "void f(int n) { «→if (n >= 2) »a[2] = 1; }"],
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

fn evidence() -> Evidence {
    Evidence {
        facts: Facts { modulus: Some(10), bounds: vec![1000, 1_000_000] },
        failing_side: 2000,
        failing_reach: 4000,
        lines: vec![1],
        suspects_overflow: true,
        misprint: Some(["Yse".into(), "Yes".into()]),
        ..Evidence::default()
    }
}

/// Each edit's operator and the text that it gives, and whether some were left out.
fn listed(language: &str, source: &str, priority: Priority) -> (Vec<(&'static str, String)>, bool) {
    let idioms = named(language).unwrap().idioms.unwrap();
    let tree = Tree::parse(&idioms.grammar, source);
    let evidence = evidence();
    let (edits, is_cut_short) = list(&Code::read(&tree, idioms, &evidence), priority).unwrap();
    (
        edits.iter().map(|edit| (edit.operator, changed(source, &edit.changes))).collect(),
        is_cut_short,
    )
}

fn of_operator(name: &str, language: &str, source: &str) -> Vec<String> {
    let priorities = OPERATORS.iter().filter(|it| it.name == name).map(|it| it.priority);
    let all = priorities.flat_map(|priority| listed(language, source, priority).0);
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
fn each_row_of_the_table_has_a_sample_and_words() {
    let edit = Regex::new("(?s)«(.*?)→(.*?)»").unwrap();
    for (rank, operator) in OPERATORS.iter().enumerate() {
        let name = operator.name;
        let is_made_by_this_row = |[_, language, sample]: &[&str; 3]| {
            let [source, wanted] =
                ["$1", "$2"].map(|side| edit.replace_all(sample, side).to_string());
            let idioms = named(language).unwrap().idioms.unwrap();
            let tree = Tree::parse(&idioms.grammar, &source);
            let evidence = evidence();
            let code = Code::read(&tree, idioms, &evidence);
            let (mut earlier, _) = list(&code, operator.priority).unwrap();
            earlier.retain(|edit| edit.rank < rank);
            edits_of(operator, &code, &code.nodes, &earlier)
                .unwrap()
                .iter()
                .any(|changes| are_apart(changes) && changed(&source, changes) == wanted)
        };
        let mut samples = SAMPLES.iter().filter(|sample| sample[0] == name);
        assert!(
            samples.any(is_made_by_this_row),
            "{name} in the priority {:?} has no sample",
            operator.priority
        );
        assert!(MESSAGES.has(Locale::En, &format!("fix-{name}")), "{name} has no message");
    }
}

#[test]
fn languages_and_problems_name_only_operators_that_exist() {
    let mut names = Vec::new();
    for idioms in crate::judge::languages::ALL.iter().flat_map(|language| language.idioms) {
        names.extend(idioms.rewrites.iter().map(|rewrite| rewrite.0));
        names.extend(idioms.overhauls.iter().map(|overhaul| overhaul.operator));
    }
    for problem in crate::problems::ALL {
        names.extend(
            problem.mistakes(Locale::En).iter().flat_map(|mistake| problem.remedies(mistake.id)),
        );
    }
    for name in names {
        assert!(OPERATORS.iter().any(|it| it.name == name), "there is no operator {name}");
    }
}

#[test]
fn what_cannot_be_the_fault_is_left_alone() {
    let untouched = [
        ["standard-input", "c", "int main() {\n  // freopen(\"a\", \"r\", stdin);\n}"],
        ["constant", "c", "int main() {\n#ifndef ONLINE_JUDGE\n  f(1);\n#endif\n}"],
        ["debug-prints", "py", "print(1)"],
        ["start-value", "c", "int a[3000];"],
        ["larger-array", "c", "int f() { if (a < 100) return a % 10; }"],
        ["larger-array", "c", "int a[3000][3000];"],
        ["number-or-text", "cpp", "int f() { return a[1] == a[2]; }"],
        ["number-or-text", "c", "void f(int i) { if (a[i] == a[i / 3]) return; }"],
        ["number-or-text", "cpp", "void f(int n) { g(n); }"],
        ["pop", "cpp", "void f() { while (a) { g(q.front()); q.pop(); } }"],
        ["loop-order", "py", "for i in a:\n  f()\n  for j in a: g()"],
        ["name", "c", "void f() { int m; } int g() { int n; return n; }"],
        ["name", "py", "n = f()\ng(int)"],
        ["name", "cpp", "#define ll long long\n#define X first\nint f(int n) { return n; }"],
        ["move", "c", "void f() { for (int i = 0;;) { g(i); } }"],
        ["move", "c", "void f() { int a = 0; return g(a); }"],
        ["reused-name", "py", "for r in a:\n  for c in b:\n    f(r, c)"],
        ["loop-name", "py", "a = f()\nfor i in s:\n  t[a] = i"],
        ["loop-name", "py", "for i in s:\n  a = f()\n  t[a] = 1"],
    ];
    for [name, language, source] in untouched {
        assert_eq!(of_operator(name, language, source), [""; 0], "{name}");
    }
}

#[test]
fn a_loop_counts_down_only_what_it_uses() {
    let edited = of_operator("step", "py", "best = 0\nbest = f()\nwhile a:\n  g()");
    assert!(!edited.is_empty() && edited.iter().all(|text| !text.contains("-=")), "{edited:?}");
}

#[test]
fn a_letter_that_becomes_a_longer_text_gets_double_quotes() {
    let idioms = named("cpp").unwrap().idioms.unwrap();
    let source = "void f() { cout << ','; }";
    let tree = Tree::parse(&idioms.grammar, source);
    let evidence = Evidence { misprint: Some([",".into(), ", ".into()]), ..Evidence::default() };
    let (edits, _) = list(&Code::read(&tree, idioms, &evidence), Priority::Usual).unwrap();
    let made = Vec::from_iter(edits.iter().map(|edit| changed(source, &edit.changes)));
    assert!(made.iter().any(|text| text.contains("<< \", \";")), "{made:#?}");
    assert!(made.iter().all(|text| !text.contains("', '")), "{made:#?}");
}

#[test]
fn no_edit_adds_or_takes_away_zero() {
    let edited = of_operator("constant", "py", "f(n - 1)");
    assert!(edited.iter().any(|text| text == "f(n - 2)"), "{edited:?}");
    assert!(edited.iter().all(|text| text != "f(n - 0)"), "{edited:?}");
}

#[test]
fn a_table_is_left_alone_and_a_listing_that_is_cut_short_says_so() {
    let table = format!("a = [{}]", "1, ".repeat(3000));
    let (edits, is_cut_short) = listed("py", &table, Priority::Usual);
    let is_whole_or_gone = |text: &str| text.ends_with(&table[4..]) || text == "pass";
    assert!(edits.iter().all(|(_, text)| is_whole_or_gone(text)) && !is_cut_short);

    let (edits, is_cut_short) = listed("py", &"a = 1\nb = a + 1\n".repeat(300), Priority::Usual);
    let of_constants = edits.iter().filter(|(operator, _)| *operator == "constant").count();
    assert!(is_cut_short && (MAX_EDITS / 2..=MAX_EDITS).contains(&of_constants), "{of_constants}");
}
