//! How C and C++ are written. One grammar reads both.

use std::time::Duration;

use regex::regex;

use super::toolchain::Dialect;
use super::{harm, mask, screen};
use crate::judge::finding::Costly;
use crate::judge::languages::idioms::{
    CostlyForm, Idioms, Marks, Overhaul, Rewrite, SparseTable, Spelling, Widening,
};
use crate::judge::languages::screener::Screener;
use crate::judge::syntax::{Grammar, Kind, Node};

const UNTIE: &str = "std::ios::sync_with_stdio(false); std::cin.tie(nullptr);";
const WITHOUT_ENDL: &[[&str; 2]] = &[[r"(?:std::)?\bendl\b", r"'\n'"]];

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
        around_test: Some(["(gridjudge_line = LINE, ", ")"]),
        around_body: Some(["GRIDJUDGE_ENTER;", ""]),
        state: "{ double gridjudge_state[] = {{}}; gridjudge_meet(gridjudge_state, sizeof gridjudge_state / sizeof(double)); }",
    },
    recording: super::recording::RECORDING,
    costly: &[
        CostlyForm::new(Costly::Sort, r"\b(sort|stable_sort|qsort)\s*\("),
        CostlyForm::new(Costly::Shift, r"\.(erase|insert)\s*\([^;]*begin\(\)"),
        CostlyForm::new(Costly::Search, r"\b(find|count)\s*\([^;]*begin\(\)"),
        CostlyForm::new(
            Costly::Walk,
            r"\b(strlen|accumulate|max_element|min_element|reverse)\s*\(",
        ),
        CostlyForm::new(Costly::Fill, r"\b(memset|fill|fill_n|assign|memcpy)\s*\("),
        CostlyForm::new(Costly::Copy, r"\.(substr)\s*\("),
        CostlyForm::new(
            Costly::ByValue,
            r"\n.*[(,]\s*((?:std::)?(?:vector<[^&*()]*>|(?:set|map|deque|queue)<[^&*()]*>|string)\s+\w+)\s*[,)]",
        ),
        CostlyForm::new(Costly::Flush, r"\bendl\b"),
        CostlyForm { lacks: Some(r"\btie\s*\("), ..CostlyForm::new(Costly::Streams, r"\bcin\b") },
        CostlyForm {
            lacks: Some("sync_with_stdio"),
            ..CostlyForm::new(Costly::Streams, r"\b(?:cin|cout)\b")
        },
    ],
    screener: Screener {
        build: |batch, context| screen::build(Dialect::Cpp, batch, context),
        has_driver: false,
        is_costly: |tree, changes| screen::schema(Dialect::Cpp).sites_of(tree, changes).is_none(),
        batch: 400,
        time: Duration::from_secs(25),
    },
    spelling: Spelling::LIKE_C,
    synonyms: &["first second", "front back"],
    conversions: &["{} - '0'", "{} + '0'"],
    copies: &[],
    clearers: &["{}.clear()", "memset({}, 0, sizeof {})", "__builtin_memset({}, 0, sizeof {})"],
    sorters: &["std::sort({}.begin(), {}.end())", "std::sort({}, {} + COUNT)"],
    adders: &["push_back", "insert", "push"],
    print: r"^(?:std::)?(?:cout\b|(?:printf|puts|putchar)\s*\()",
    newline_statements: &[
        ["cout", r#"std::cout << "\n""#],
        ["printf", r#"printf("\n")"#],
        ["putchar", r"putchar('\n')"],
    ],
    sparse_table: SparseTable {
        import: Some("#include <unordered_map>"),
        declaration: "std::unordered_map<int, int> {};",
        methods: None,
    },
    widening: Some(Widening {
        words: &[
            ["int", "long long"],
            ["stoi", "stoll"],
            ["atoi", "atoll"],
            ["INT_MAX", "LLONG_MAX"],
            ["INT_MIN", "LLONG_MIN"],
        ],
        cast: "1LL * ",
        format: Some("%lld"),
        common_type: Some("<long long>"),
    }),
    overhauls: &[
        Overhaul::new("buffered-output", r"\bendl\b", WITHOUT_ENDL),
        Overhaul { first: Some(UNTIE), ..Overhaul::new("fast-input", r"\bcin\b", &[]) },
        Overhaul { first: Some(UNTIE), ..Overhaul::new("fast-input", r"\bendl\b", WITHOUT_ENDL) },
        Overhaul::new(
            "by-reference",
            "",
            &[[r"[(,]\s*(?:std::)?(?:vector<[^&*();]*>|string)(?<at>) +\w", "&"]],
        ),
    ],
    rewrites: &[
        Rewrite("standard-input", r"freopen\s*\(.*stdin\s*\)", ""),
        Rewrite("standard-input", r"[=!(]\s*(?<at>freopen\s*\(.*?stdin\s*\))", "stdin"),
        Rewrite("standard-input", r"(?:std::)?ifstream (\w+)\(.*\);", "auto& $1 = std::cin;"),
        Rewrite("standard-input", r"\bfopen\([^()]*\)", "stdin"),
        Rewrite("synced-streams", r"sync_with_stdio\s*\((?<at>false|0|NULL)\)", "true"),
        Rewrite("reading", r#"scanf\s*\(\s*(?<at>" ?%d")"#, r#""%1d""#),
        Rewrite("reading", r#"scanf\s*\(\s*(?<at>"%c")"#, r#"" %c""#),
        Rewrite("copy", r"(?:>|auto) ?(?<at>& ?)\w+ ?[=,)]", " "),
        Rewrite("set", r"multiset", "set"),
        Rewrite("sort", r"\b(?<at>sort)\s*\(", "stable_sort"),
    ],
};

pub const C: Idioms = Idioms {
    screener: Screener {
        build: |batch, context| screen::build(Dialect::C, batch, context),
        is_costly: |tree, changes| screen::schema(Dialect::C).sites_of(tree, changes).is_none(),
        ..CPP.screener
    },
    // C has no `max`, and only the linker would say so, which blames no mutant.
    spelling: Spelling {
        picks: ["NEW > OLD ? NEW : OLD", "NEW < OLD ? NEW : OLD"],
        ..Spelling::LIKE_C
    },
    ..CPP
};

fn scope_of(name: Node) -> Option<Node> {
    // A macro that loops takes its variable first.
    let macro_loop = mask::macro_loop(name);
    if macro_loop.is_some_and(|head| head.all(Kind::Name).next() == Some(name)) {
        return macro_loop;
    }
    let is_declared = match name.parent()?.rule() {
        "structured_binding_declarator" | "reference_declarator" => true,
        // A macro may stand for a type, a member or some statements too.
        "preproc_def" => name.parent()?.field("value").is_some_and(|value| {
            regex!(r"^[\s(-]*(?:\d|int\)|[A-Z][A-Z_]*\b)[^;]*$").is_match(value.text())
        }),
        "function_declarator" => false,
        _ => name.is_field(&["declarator"]),
    };
    if !is_declared {
        return None;
    }
    if let Some(scope) = name.outwards().find(|around| around.is_scope()) {
        return Some(scope);
    }
    // A prototype's parameters are visible nowhere.
    let is_parameter = name.outwards().any(|around| around.rule() == "parameter_list");
    if is_parameter { None } else { Some(name.tree.root()) }
}
