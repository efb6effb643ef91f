//! How Java is written.

use std::time::Duration;

use crate::judge::languages::idioms::{Idioms, Marks, Rewrite, Screener, SparseTable, Spelling};
use crate::judge::syntax::{Grammar, Kind, Node};

pub const IDIOMS: Idioms = Idioms {
    grammar: Grammar {
        language: tree_sitter_java::LANGUAGE,
        kinds: &[
            (Kind::Block, "block constructor_body"),
            (Kind::Loop, "enhanced_for_statement"),
            (Kind::Function, "method_declaration constructor_declaration lambda_expression"),
            (Kind::Declaration, "local_variable_declaration field_declaration"),
            (Kind::Call, "method_invocation object_creation_expression"),
            (Kind::Subscript, "array_access"),
            (Kind::List, "argument_list array_initializer"),
            (Kind::Number, "decimal_integer_literal"),
            (Kind::Text, "character_literal string_literal"),
        ],
        has_braces: true,
        mask: str::to_owned,
        scope_of,
    },
    find_harm: super::harm::find,
    marks: Marks { statement: "gridjudge.GridjudgeMonitor.COUNTS[INDEX]++;", around_body: None },
    screener: Screener {
        build: super::screen::build,
        has_driver: true,
        is_costly: |_, _| false,
        batch: 320,
        search_time: Duration::from_secs(60),
    },
    spelling: Spelling { max: "Math.max", ..Spelling::LIKE_C },
    synonyms: &["print println", "peek poll"],
    conversions: &["{} - '0'"],
    copies: &["java.util.Arrays.stream({}).map(int[]::clone).toArray(int[][]::new)"],
    clearers: &["{}.clear()"],
    adders: &["add"],
    print: r"^System\.out\.|^\w+\.(?:print|println|write|append|newLine)\(",
    line_ends: &[
        ["System.out.print", "System.out.println()"],
        ["{}.append(", r"{}.append('\n')"],
        ["{}.write(", r#"{}.write("\n")"#],
        ["{}.print(", "{}.println()"],
    ],
    sparse_table: SparseTable {
        import: None,
        declaration: "java.util.Set<Integer> {} = new java.util.HashSet<>();",
        methods: Some(["contains", "add"]),
    },
    rewrites: &[
        Rewrite("standard-input", r"System\.setIn\(", ""),
        Rewrite(
            "standard-input",
            r"new FileReader\([^()]*\)",
            "new java.io.InputStreamReader(System.in)",
        ),
        Rewrite("standard-input", r"new File(?:InputStream)?\([^()]*\)", "System.in"),
        Rewrite("reading", r"\.charAt\((?<at>\w+)\)", "2 * $at"),
        Rewrite("reading", r#"\.split\((?<at>"")\)"#, r#"" ""#),
        Rewrite("copy", r"\] *= *\w+\[\w+\](?<at>);", ".clone()"),
        Rewrite(
            "copy",
            r"= *(?<at>(\w+)\.clone\(\));",
            "java.util.Arrays.stream($2).map(int[]::clone).toArray(int[][]::new)",
        ),
        Rewrite("set", r"\w*List(<\w+> \w+ *= *new )\w+List", "java.util.Set${1}java.util.HashSet"),
        Rewrite(
            "equals",
            r#"([a-z][\w.\[\]]*(?:\(\w*\))?) *== *([a-z"][\w.\[\]"]*(?:\(\w*\))?)"#,
            "$1.equals($2)",
        ),
        Rewrite(
            "equals",
            r#"([a-z][\w.\[\]]*(?:\(\w*\))?) *!= *([a-z"][\w.\[\]"]*(?:\(\w*\))?)"#,
            "!$1.equals($2)",
        ),
        Rewrite("number-or-text", r#"\.write\((?<at>[^"'\n]*)\);"#, "String.valueOf($at)"),
    ],
};

fn scope_of(name: Node) -> Option<Node> {
    let declarers = ["variable_declarator", "formal_parameter", "enhanced_for_statement"];
    let is_declared = name.is_field(&["name"]) && declarers.contains(&name.parent()?.rule());
    let is_scope = |node: &Node| {
        matches!(node.kind(), Kind::Block | Kind::Loop | Kind::Function)
            || node.rule() == "class_body"
    };
    name.outwards().find(is_scope).filter(|_| is_declared)
}
