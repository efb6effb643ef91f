//! How Python is written.

use std::time::Duration;

use anyhow::Result;

use crate::files;
use crate::judge::languages::idioms::{
    Batch, Idioms, Marks, Rewrite, Screener, SparseTable, Spelling,
};
use crate::judge::languages::steps::Site;
use crate::judge::syntax::{Grammar, Kind};
use crate::process::CommandLine;

pub const IDIOMS: Idioms = Idioms {
    grammar: Grammar {
        language: tree_sitter_python::LANGUAGE,
        kinds: &[
            (Kind::Block, "module block"),
            (Kind::Loop, "for_statement while_statement"),
            (Kind::If, "if_statement"),
            (Kind::Function, "function_definition lambda"),
            (Kind::Action, "expression_statement"),
            (Kind::Jump, "return_statement break_statement continue_statement"),
            (Kind::Operation, "binary_operator comparison_operator boolean_operator"),
            (Kind::Assignment, "assignment augmented_assignment"),
            (Kind::Call, "call"),
            (Kind::Subscript, "subscript"),
            (Kind::List, "argument_list tuple list expression_list pattern_list"),
            (Kind::Name, "identifier"),
            (Kind::Number, "integer"),
            (Kind::Text, "string"),
        ],
        has_braces: false,
        mask: str::to_owned,
    },
    scope_of: super::scope::scope_of,
    find_harm: super::harm::find,
    // Each frame keeps its line in a variable, which is set only after the call has let the sampler in.
    marks: Marks { statement: "gridjudge_line = gridjudge_at(INDEX, LINE)", around_body: None },
    screener: Screener {
        build,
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

/// Each mutant gets a file, which the driver compiles.
fn build(batch: &Batch, site: &mut Site) -> Result<Vec<Option<CommandLine>>> {
    let steps = (batch.steps)(batch.source, site)?;
    steps.write_files(site.folder)?;
    for (index, text) in batch.texts().enumerate() {
        files::write(&site.folder.join(format!("{index}.py")), text)?;
    }
    Ok(vec![Some(steps.run); batch.mutants.len()])
}
