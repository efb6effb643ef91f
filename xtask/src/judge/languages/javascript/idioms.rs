//! How JavaScript is written.

use std::time::Duration;

use crate::judge::finding::Costly;
use crate::judge::languages::idioms::{
    CostlyForm, Idioms, Marks, Overhaul, Rewrite, SparseTable, Spelling,
};
use crate::judge::languages::screener::Screener;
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
        around_test: Some(["(gridjudgeNow[0] = LINE, ", ")"]),
        around_body: Some([
            "const gridjudgeCaller = gridjudgeNow[0]; gridjudgeNow[1]++; try {",
            "} finally { gridjudgeNow[0] = gridjudgeCaller; gridjudgeNow[1]--; }",
        ]),
        state: "gridjudgeMeet({});",
    },
    recording: super::recording::RECORDING,
    costly: &[
        CostlyForm::new(Costly::Sort, r"\.(sort)\("),
        CostlyForm::new(Costly::Shift, r"\.(shift|unshift|splice)\("),
        CostlyForm::new(
            Costly::Search,
            r"\.(includes|indexOf|lastIndexOf|find|findIndex|filter)\(",
        ),
        CostlyForm::new(Costly::Walk, r"\.(reduce|reverse|join|(?:max|min)\(\.\.\.)"),
        CostlyForm::new(Costly::Fill, r"\b(fill|Array\.from)\("),
        CostlyForm::new(Costly::Copy, r"\.(slice|concat|replace\w*)\(|\[\.\.\."),
        CostlyForm::new(Costly::Output, r"console\.log|stdout\.write"),
    ],
    screener: Screener {
        build: |batch, context| batch.as_files(context, "js", Some("gridjudgeStep")),
        has_driver: true,
        is_costly: |_, _| false,
        batch: 300,
        time: Duration::from_secs(25),
    },
    spelling: Spelling {
        picks: ["Math.max(OLD, NEW)", "Math.min(OLD, NEW)"],
        infinities: &["Infinity", "-Infinity"],
        local: "let ",
        parameter: "",
        ..Spelling::LIKE_C
    },
    synonyms: &["=== !== ==", "shift pop", "of in", "var let const"],
    conversions: &["Number({})", "String({})", "{}.join('')"],
    copies: &["{}.map((row) => [...row])", "[...{}]"],
    clearers: &["{}.clear()", "{}.length = 0", "{}.fill(0)"],
    sorters: &["{}.sort((a, b) => a - b)", "{}.sort()"],
    adders: &["add", "push"],
    print: r"^console\.(?:log|table)\(|^process\.stdout\.write\(",
    newline_statements: &[["stdout.write", "console.log()"], ["{} +=", r#"{} += "\n""#]],
    sparse_table: SparseTable { import: None, declaration: "const {} = [];", methods: None },
    widening: None,
    overhauls: &[
        Overhaul::new(
            "quick-lookup",
            r"\bNAME\.includes\(",
            &[
                [r"(?m)\bNAME *= *(?<at>[^;\r\n]+);?\s*$", "new Set($at)"],
                [r"\bNAME\.(?<at>includes)\(", "has"],
                [r"\bNAME\.(?<at>push)\(", "add"],
            ],
        ),
        Overhaul::new(
            "deque",
            r"\bNAME\.shift\(\)",
            &[
                [r"\b(?:const|let|var) NAME\b", "let NAMEHead = 0; $0"],
                [r"\bNAME\.shift\(\)", "NAME[NAMEHead++]"],
                [r"\bNAME\.length", "(NAME.length - NAMEHead)"],
            ],
        ),
        Overhaul {
            first: Some("const printed = [];"),
            last: Some(r#"console.log(printed.join("\n"));"#),
            ..Overhaul::new(
                "buffered-output",
                r"console\.log",
                &[[r"console\.log", "printed.push"]],
            )
        },
    ],
    rewrites: &[
        Rewrite("sort-numbers", r"\.sort\((?<at>)\)", "(a, b) => a - b"),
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
    let is_pattern =
        |node: &Node| node.rule().ends_with("pattern") || node.rule() == "formal_parameters";
    let target = name.outwards().skip(1).take_while(is_pattern).last().unwrap_or(name);
    let is_declared = match target.parent()?.rule() {
        "variable_declarator" => target.is_field(&["name"]),
        "for_in_statement" => target.is_field(&["left"]),
        _ => target.is_field(&["parameter", "parameters"]),
    };
    // On the right of a pattern stands its default value.
    if !is_declared || name.is_field(&["right"]) {
        return None;
    }
    name.outwards().find(|around| around.is_scope())
}
