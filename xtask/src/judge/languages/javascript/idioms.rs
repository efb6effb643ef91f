//! How JavaScript is written.

use std::time::Duration;

use anyhow::Result;

use crate::files;
use crate::judge::languages::idioms::{
    Batch, Idioms, Marks, Rewrite, Screener, SparseTable, Spelling, with_step_limit,
};
use crate::judge::languages::steps::Site;
use crate::judge::syntax::{Grammar, Kind, Tree};
use crate::process::CommandLine;

pub const IDIOMS: Idioms = Idioms {
    grammar: Grammar {
        language: tree_sitter_javascript::LANGUAGE,
        kinds: &[
            (Kind::Block, "program statement_block"),
            (Kind::Loop, "for_statement for_in_statement while_statement do_statement"),
            (Kind::If, "if_statement"),
            (
                Kind::Function,
                "function_declaration function_expression arrow_function method_definition",
            ),
            (Kind::Declaration, "lexical_declaration variable_declaration"),
            (Kind::Action, "expression_statement"),
            (Kind::Jump, "return_statement break_statement continue_statement"),
            (Kind::Operation, "binary_expression"),
            (Kind::Assignment, "assignment_expression augmented_assignment_expression"),
            (Kind::Step, "update_expression"),
            (Kind::Call, "call_expression new_expression"),
            (Kind::Subscript, "subscript_expression"),
            (Kind::List, "arguments array array_pattern"),
            (
                Kind::Name,
                "identifier shorthand_property_identifier shorthand_property_identifier_pattern",
            ),
            (Kind::Number, "number"),
            (Kind::Text, "string"),
        ],
        has_braces: true,
        mask: str::to_owned,
    },
    scope_of: super::scope::scope_of,
    find_harm: super::harm::find,
    marks: Marks {
        statement: "gridjudgeCounts[INDEX]++, gridjudgeNow[0] = LINE;",
        around_body: Some([
            "const gridjudgeCaller = gridjudgeNow[0]; gridjudgeNow[1]++; try {",
            "} finally { gridjudgeNow[0] = gridjudgeCaller; gridjudgeNow[1]--; }",
        ]),
    },
    screener: Screener {
        build,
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

/// Each mutant gets a file, which the driver compiles.
fn build(batch: &Batch, site: &mut Site) -> Result<Vec<Option<CommandLine>>> {
    let steps = (batch.steps)(batch.source, site)?;
    steps.write_files(site.folder)?;
    for (index, text) in batch.texts().enumerate() {
        let text = with_step_limit(&Tree::parse(batch.tree.grammar, &text), "gridjudgeStep();");
        files::write(&site.folder.join(format!("{index}.js")), text)?;
    }
    Ok(vec![Some(steps.run); batch.mutants.len()])
}
