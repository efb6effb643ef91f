//! How JavaScript is written.

use std::time::Duration;

use crate::judge::languages::idioms::{Idioms, Marks, Rewrite, Screener, SparseTable, Spelling};
use crate::judge::syntax::{Grammar, Kind, Node};

pub const IDIOMS: Idioms = Idioms {
    grammar: Grammar {
        language: tree_sitter_javascript::LANGUAGE,
        kinds: &[
            (Kind::Block, "program statement_block"),
            (Kind::Loop, "for_in_statement"),
            (
                Kind::Function,
                "function_declaration function_expression arrow_function method_definition",
            ),
            (Kind::Declaration, "lexical_declaration variable_declaration"),
            (Kind::Call, "call_expression new_expression"),
            (Kind::List, "arguments array array_pattern"),
            (Kind::Name, "shorthand_property_identifier shorthand_property_identifier_pattern"),
            (Kind::Number, "number"),
            (Kind::Text, "string"),
        ],
        has_braces: true,
        mask: str::to_owned,
        scope_of,
    },
    find_harm: super::harm::find,
    marks: Marks {
        statement: "gridjudgeCounts[INDEX]++, gridjudgeNow[0] = LINE;",
        around_body: Some([
            "const gridjudgeCaller = gridjudgeNow[0]; gridjudgeNow[1]++; try {",
            "} finally { gridjudgeNow[0] = gridjudgeCaller; gridjudgeNow[1]--; }",
        ]),
    },
    screener: Screener {
        build: |batch, site| batch.as_files(site, "js", Some("gridjudgeStep();")),
        has_driver: true,
        is_costly: |_, _| false,
        batch: 200,
        search_time: Duration::from_secs(15),
    },
    spelling: Spelling { max: "Math.max", local: "let ", parameter: "", ..Spelling::LIKE_C },
    synonyms: &["=== !== ==", "shift pop", "of in", "var let const"],
    conversions: &["Number({})", "String({})", "{}.join('')"],
    copies: &["{}.map((row) => [...row])", "[...{}]"],
    clearers: &["{}.clear()", "{}.length = 0"],
    adders: &["add", "push"],
    print: r"^console\.(?:log|table)\(|^process\.stdout\.write\(",
    line_ends: &[["stdout.write", "console.log()"], ["{} +=", r#"{} += "\n""#]],
    sparse_table: SparseTable { import: None, declaration: "const {} = [];", methods: None },
    rewrites: &[
        Rewrite("standard-input", r"readFileSync\(\s*(?<at>[^,()]+)", r#""/dev/stdin""#),
        Rewrite("reading", r#"(?:toString\(\)|8['"]\))(?<at>)\s*\.split"#, ".trim()"),
        Rewrite("reading", r#"split\(['"](?<at>\\r\\n)"#, r"\n"),
        Rewrite("reading", r#"split\((?<at>['"]['"])\)"#, r#"" ""#),
        Rewrite(
            "copy",
            r"(?:new )?Array\(([^()]*)\)\.fill\(((?:new )?Array\([^()]*\)(?:\.fill\([^()]*\))?|\[\])\)",
            "Array.from({ length: $1 }, () => $2)",
        ),
        Rewrite("copy", r"\[\.\.\.(\w+)\]|(\w+)\.slice\(\)", "$1$2.map((row) => [...row])"),
        Rewrite("set", r"of (?<at>\w+)\)", "new Set($at)"),
        Rewrite("number-or-text", r#"split\(['"] ?['"]\)(?<at>)"#, ".map(Number)"),
        Rewrite("floor", r"(?:[\w.\[\]]+|\([^()]*\)) */ *[\w.]+", "Math.floor($0)"),
    ],
};

fn scope_of(name: Node) -> Option<Node> {
    let is_pattern = |it: &Node| it.rule().ends_with("pattern") || it.rule() == "formal_parameters";
    let target = name.outwards().skip(1).take_while(is_pattern).last().unwrap_or(name);
    let is_declared = !name.is_field(&["right"])
        && match target.parent()?.rule() {
            "variable_declarator" => target.is_field(&["name"]),
            "for_in_statement" => target.is_field(&["left"]),
            _ => target.is_field(&["parameter", "parameters"]),
        };
    let is_scope = |it: &Node| matches!(it.kind(), Kind::Block | Kind::Loop | Kind::Function);
    name.outwards().find(is_scope).filter(|_| is_declared)
}
