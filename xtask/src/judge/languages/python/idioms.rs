//! How Python is written.

use std::time::Duration;

use crate::judge::languages::idioms::{Idioms, Marks, Rewrite, Screener, SparseTable, Spelling};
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
    // Each frame keeps its line in a variable, which is set only after the call has let the sampler in.
    marks: Marks { statement: "gridjudge_line = gridjudge_at(INDEX, LINE)", around_body: None },
    screener: Screener {
        build: |batch, site| batch.as_files(site, "py", None),
        has_driver: true,
        is_costly: |_, _| false,
        batch: 150,
        search_time: Duration::from_secs(15),
    },
    spelling: Spelling {
        and: "and",
        or: "or",
        not: "not ",
        truths: ["True", "False"],
        max: "max",
        local: "",
        parameter: "",
    },
    synonyms: &["// / %", "split strip", "pop popleft", "list set", "int str"],
    conversions: &["int({})", "str({})", "''.join(map(str, {}))"],
    copies: &["[row[:] for row in {}]", "{}.copy()"],
    clearers: &["{}.clear()"],
    adders: &["add", "append"],
    print: r"^(?:pprint\.)?p?print\(|^(?:sys\.)?stdout\.write\(",
    line_ends: &[["end=", "print()"]],
    sparse_table: SparseTable {
        import: Some("from collections import defaultdict"),
        declaration: "{} = defaultdict(int)",
        methods: None,
    },
    rewrites: &[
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
    let target = name.outwards().skip(1).take_while(|it| it.rule().contains("pattern")).last();
    let parent = target.unwrap_or(name).parent()?.rule();
    let is_bound = target.unwrap_or(name).is_field(&["left"])
        && ["assignment", "for_statement", "for_in_clause"].contains(&parent);
    let is_parameter = parent.contains("parameter") && !name.is_field(&["value", "type"]);
    let is_scope = |node: &Node| {
        let rule = node.rule();
        node.is(Kind::Function)
            || ["generator_expression", "module"].contains(&rule)
            || rule.ends_with("comprehension")
    };
    name.outwards().find(is_scope).filter(|_| is_bound || is_parameter)
}
