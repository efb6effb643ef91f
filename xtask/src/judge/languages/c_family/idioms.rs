//! How C and C++ are written. One grammar reads both.

use std::time::Duration;

use super::compiler::Dialect;
use super::{harm, mask, schema};
use crate::judge::languages::idioms::{Idioms, Marks, Rewrite, Screener, SparseTable, Spelling};
use crate::judge::syntax::{Grammar, Kind, Node};

pub const CPP: Idioms = Idioms {
    grammar: Grammar {
        language: tree_sitter_cpp::LANGUAGE,
        kinds: &[
            (Kind::Block, "compound_statement"),
            (Kind::Loop, "for_range_loop"),
            (Kind::Function, "function_definition lambda_expression"),
            (Kind::Declaration, "declaration"),
            (Kind::Call, "call_expression"),
            (Kind::List, "argument_list initializer_list structured_binding_declarator"),
            (Kind::Number, "number_literal preproc_arg"),
            (Kind::Text, "char_literal string_literal"),
        ],
        has_braces: true,
        mask: mask::mask,
        scope_of,
    },
    find_harm: harm::find,
    marks: Marks {
        statement: "gridjudge_counts[INDEX]++, gridjudge_line = LINE;",
        around_body: Some(["GRIDJUDGE_ENTER;", ""]),
    },
    screener: Screener {
        build: |batch, site| schema::build(Dialect::Cpp, batch, site),
        has_driver: false,
        is_costly: |tree, changes| schema::site_of(Dialect::Cpp, tree, changes).is_none(),
        batch: 400,
        search_time: Duration::from_secs(40),
    },
    spelling: Spelling::LIKE_C,
    synonyms: &["first second", "front back"],
    conversions: &["{} - '0'", "{} + '0'"],
    copies: &[],
    clearers: &["{}.clear()", "memset({}, 0, sizeof {})", "__builtin_memset({}, 0, sizeof {})"],
    adders: &["push_back", "insert", "push"],
    print: r"^(?:std::)?(?:cout\b|(?:printf|puts|putchar)\s*\()",
    line_ends: &[
        ["cout", r#"std::cout << "\n""#],
        ["printf", r#"printf("\n")"#],
        ["putchar", r"putchar('\n')"],
    ],
    sparse_table: SparseTable {
        import: Some("#include <unordered_map>"),
        declaration: "std::unordered_map<int, int> {};",
        methods: None,
    },
    rewrites: &[
        Rewrite("standard-input", r"freopen\s*\(.*stdin\s*\)", ""),
        Rewrite("standard-input", r"(?:std::)?ifstream (\w+)\(.*\);", "auto& $1 = std::cin;"),
        Rewrite("standard-input", r"\bfopen\([^()]*\)", "stdin"),
        Rewrite("synced-streams", r"sync_with_stdio\s*\((?<at>false|0|NULL)\)", "true"),
        Rewrite("reading", r#"scanf\s*\(\s*(?<at>" ?%d")"#, r#""%1d""#),
        Rewrite("reading", r#"scanf\s*\(\s*(?<at>"%c")"#, r#"" %c""#),
        Rewrite("copy", r"(?:>|auto) ?(?<at>& ?)\w+ ?[=,)]", " "),
        Rewrite("set", r"multiset", "set"),
    ],
};

pub const C: Idioms = Idioms {
    screener: Screener {
        build: |batch, site| schema::build(Dialect::C, batch, site),
        is_costly: |tree, changes| schema::site_of(Dialect::C, tree, changes).is_none(),
        ..CPP.screener
    },
    ..CPP
};

fn scope_of(name: Node) -> Option<Node> {
    let parent = name.parent()?.rule();
    // A macro that loops takes its variable first.
    let macro_loop = mask::macro_loop(name);
    if macro_loop.is_some_and(|it| it.all(Kind::Name).next() == Some(name)) {
        return macro_loop;
    }
    let is_declared = name.is_field(&["declarator"]) && parent != "function_declarator"
        || ["structured_binding_declarator", "reference_declarator", "preproc_def"]
            .contains(&parent);
    let is_scope = |it: &Node| matches!(it.kind(), Kind::Block | Kind::Loop | Kind::Function);
    // A prototype's parameters are visible nowhere.
    let is_parameter = name.outwards().any(|node| node.rule() == "parameter_list");
    let scope = name.outwards().find(is_scope).or((!is_parameter).then(|| name.tree.root()));
    scope.filter(|_| is_declared)
}
