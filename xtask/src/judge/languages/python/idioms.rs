//! How Python is written.

use std::time::Duration;

use crate::judge::finding::Costly;
use crate::judge::languages::idioms::{
    CostlyForm, Idioms, Marks, Overhaul, Rewrite, SparseTable, Spelling,
};
use crate::judge::languages::screener::Screener;
use crate::judge::syntax::{Grammar, Kind, Node};

pub const IDIOMS: Idioms = Idioms {
    grammar: Grammar {
        language: tree_sitter_python::LANGUAGE,
        kinds: &[
            (Kind::Block, "module block"),
            (Kind::Function, "function_definition lambda"),
            (Kind::Operation, "binary_operator comparison_operator boolean_operator"),
            (Kind::Assignment, "assignment augmented_assignment"),
            (Kind::Call, "call"),
            (Kind::Subscript, "subscript"),
            (Kind::List, "argument_list tuple list expression_list pattern_list"),
            (Kind::Number, "integer"),
            (Kind::Text, "string"),
        ],
        has_braces: false,
        mask: str::to_owned,
        scope_of,
    },
    find_harm: super::harm::find,
    marks: Marks {
        statement: "gridjudge_at(INDEX, LINE)",
        around_test: Some(["gridjudge_at(-1, LINE) and (", ")"]),
        around_body: None,
        state: "gridjudge_meet({})",
    },
    recording: super::recording::RECORDING,
    costly: &[
        CostlyForm::new(Costly::Sort, r"\b(sort|sorted)\("),
        CostlyForm::new(Costly::Shift, r"\.(pop\(0\)|insert)|\b(del) \w+\["),
        CostlyForm::new(Costly::Search, r"\.(index|count|remove|find)\(|\b(in)\b"),
        CostlyForm::new(Costly::Walk, r"\b(sum|min|max|any|all|join|reverse)\([^,]*$"),
        CostlyForm::new(Costly::Fill, r"\[(?:0|-1|False|True|INF|inf)\] *\*"),
        CostlyForm::new(Costly::Copy, r"\[[^\[\]]*:[^\[\]]*\]|\b(deepcopy|copy|replace)\("),
        CostlyForm { lacks: Some(r"\binput *="), ..CostlyForm::new(Costly::Input, r"\binput\(\)") },
        CostlyForm::new(Costly::Flush, r"\bflush\b"),
        CostlyForm::new(Costly::Output, r"\b(print)\("),
    ],
    screener: Screener {
        build: |batch, context| batch.as_files(context, "py", None),
        has_driver: true,
        is_costly: |_, _| false,
        batch: 150,
        time: Duration::from_secs(25),
    },
    spelling: Spelling {
        and: "and",
        or: "or",
        not: "not ",
        truths: ["True", "False"],
        picks: Spelling::LIKE_C.picks,
        infinities: &["float('inf')", "-float('inf')"],
        local: "",
        parameter: "",
    },
    synonyms: &["// / %", "split strip", "pop popleft", "list set", "int str"],
    conversions: &["int({})", "str({})", "''.join(map(str, {}))"],
    copies: &["[row[:] for row in {}]", "{}.copy()"],
    clearers: &["{}.clear()"],
    sorters: &["{}.sort()"],
    adders: &["add", "append"],
    print: r"^(?:pprint\.)?p?print\(|^(?:sys\.)?stdout\.write\(",
    newline_statements: &[["end=", "print()"]],
    sparse_table: SparseTable {
        import: Some("from collections import defaultdict"),
        declaration: "{} = defaultdict(int)",
        methods: None,
    },
    widening: None,
    overhauls: &[
        Overhaul::new("quick-lookup", r"\bin NAME\b", &[[r"\bNAME *= *(?<at>list)\(", "set"]]),
        Overhaul::new(
            "quick-lookup",
            r"\bin NAME\b",
            &[
                [r"\bNAME *= *(?:\[\]|list\(\))", "NAME = set()"],
                [r"(?m)\bNAME *= *(?<at>\[.+\]|.*split\(\))\s*$", "set($at)"],
                [r"\bNAME\.(?<at>append)\(", "add"],
            ],
        ),
        Overhaul {
            import: Some("from collections import deque"),
            ..Overhaul::new(
                "deque",
                r"\bNAME\.(?:pop\(0\)|insert\(0,)|del NAME\[0\]",
                &[
                    [r"(?m)\bNAME *= *(?<at>\[.*\]|list\(.*\))\s*$", "deque($at)"],
                    [r"\bNAME\.pop\(0\)|del NAME\[0\]", "NAME.popleft()"],
                    [r"\bNAME\.(?<at>insert\(0, *)", "appendleft("],
                ],
            )
        },
        Overhaul {
            import: Some("from functools import lru_cache"),
            ..Overhaul::new(
                "memo",
                r"\bdef NAME\(",
                &[[r"(?m)^(?<at>)def NAME\(", "@lru_cache(maxsize=None)\n"]],
            )
        },
        Overhaul {
            import: Some("import sys\ninput = sys.stdin.readline"),
            ..Overhaul::new("fast-input", r"\binput\(\)", &[])
        },
        Overhaul {
            import: Some("import sys\ninput = lambda: sys.stdin.readline().rstrip()"),
            ..Overhaul::new("fast-input", r"\binput\(\)", &[])
        },
        Overhaul::new("buffered-output", "", &[[r"(?<at>, *flush *= *True)", ""]]),
    ],
    rewrites: &[
        Rewrite("sort-numbers", r"\.sort\((?<at>)\)", "key=int"),
        Rewrite("sort-numbers", r"\bsorted\([\w.()]+(?<at>)\)", ", key=int"),
        Rewrite("standard-input", r"sys\.stdin *= *open\(", ""),
        Rewrite("standard-input", r#"\bopen\((?<at>['"][^()]*)\)"#, "0"),
        Rewrite("reading", r"\)\.(?<at>split)\(\)", "strip"),
        Rewrite("reading", r"(?:input|read|readline)\(\)(?<at>)[^.]", ".strip()"),
        Rewrite("reading", r"(?:input|read|readline)\(\)(?<at>)[^.]", ".split()"),
        Rewrite("copy", r"\[(\[.*)\] *\* *(\w+|\([^()]*\))", "[$1 for _ in range($2)]"),
        Rewrite("copy", r"(\w+)(?:\[:\]|\.copy\(\))", "[row[:] for row in $1]"),
        Rewrite("copy", r"\b(?:list|copy\.copy|copy)\((\w+)\)", "[row[:] for row in $1]"),
        Rewrite("copy", r"(?m)(?:= *|\[|append\()\w+(?:\[\w+\])?(?<at>)(?: for |\)?\s*$)", "[:]"),
        Rewrite("set", r"for \w+ in (?<at>\w+)[:)]", "set($at)"),
        Rewrite("recursion-limit", r"setrecursionlimit\((?<at>.*)\)", "10**7"),
        Rewrite(
            "recursion-limit",
            r"\A(?:#.*\n|\s*\n|import .*\n|from .*\n)*(?<at>)",
            "import sys\nsys.setrecursionlimit(10**7)\n",
        ),
        Rewrite("combinations", r"\bpermutations\b", "combinations"),
    ],
};

fn scope_of(name: Node) -> Option<Node> {
    let patterns = name.outwards().skip(1).take_while(|around| around.rule().contains("pattern"));
    let target = patterns.last().unwrap_or(name);
    let parent = target.parent()?.rule();
    let binders = ["assignment", "for_statement", "for_in_clause"];
    let is_bound = target.is_field(&["left"]) && binders.contains(&parent);
    let is_parameter = parent.contains("parameter") && !name.is_field(&["value", "type"]);
    if !is_bound && !is_parameter {
        return None;
    }
    name.outwards().find(|around| {
        let rule = around.rule();
        around.is(Kind::Function)
            || ["generator_expression", "module"].contains(&rule)
            || rule.ends_with("comprehension")
    })
}
