//! Python's grammar, its own slips, and its screen.

use std::time::Duration;

use anyhow::Result;
use serde::Serialize;
use tree_sitter::Node;

use crate::files;
use crate::judge::editor::{Edit, Editor, Grammar, LineEnd, Screening, Spelling};
use crate::judge::edits::Code;
use crate::judge::syntax::{Change, Syntax, ancestors, children, is_field, within};
use crate::process::Runner;

pub const EDITOR: Editor = Editor {
    grammar: Grammar {
        language: tree_sitter_python::LANGUAGE,
        blocks: &["module", "block"],
        loops: &["for_statement", "while_statement"],
        functions: &["function_definition", "lambda"],
        operations: &["binary_operator", "comparison_operator", "boolean_operator"],
        assignments: &["assignment", "augmented_assignment"],
        calls: &["call"],
        subscripts: &["subscript"],
        members: &["attribute"],
        numbers: &["integer"],
        strings: &["string"],
        lists: &["argument_list", "tuple", "list", "expression_list", "pattern_list"],
        scope_of,
        spelling: Spelling {
            and: "and",
            or: "or",
            not: "not ",
            truths: ["True", "False"],
            quote: '\'',
            has_braces: false,
        },
        synonyms: &[
            &["//", "/", "%"],
            &["split", "strip"],
            &["pop", "popleft"],
            &["list", "set"],
            &["int", "str"],
        ],
        wrappers: &["int({})", "str({})", "set({})", "{}.strip()"],
        max: "max",
        adders: &["add", "append"],
        line_ends: &[LineEnd { sign: "end=", statement: "print()" }],
    },
    hazard,
    own_edits,
    screen,
    batch: 60,
    search_time: Duration::from_secs(15),
};

/// The modules of the standard library with which nothing outside the process can be touched.
const HARMLESS_MODULES: [&str; 19] = [
    "__future__",
    "array",
    "bisect",
    "collections",
    "copy",
    "dataclasses",
    "enum",
    "functools",
    "heapq",
    "itertools",
    "math",
    "operator",
    "pprint",
    "queue",
    "random",
    "string",
    "sys",
    "time",
    "typing",
];
const HARMFUL_NAMES: [&str; 9] = [
    "eval",
    "exec",
    "compile",
    "__import__",
    "__builtins__",
    "getattr",
    "globals",
    "modules",
    "breakpoint",
];

fn scope_of(name: Node) -> Option<Node> {
    let is_pattern = |node: &Node| node.kind().contains("pattern");
    let target = ancestors(name).take_while(is_pattern).last().unwrap_or(name);
    let parent = target.parent()?.kind();
    let is_bound = is_field(target, &["left"])
        && ["assignment", "for_statement", "for_in_clause"].contains(&parent);
    let is_scope = |node: &Node| {
        let kind = node.kind();
        ["function_definition", "lambda", "generator_expression", "module"].contains(&kind)
            || kind.ends_with("comprehension")
    };
    let is_parameter = parent.contains("parameter") && !is_field(name, &["value"]);
    ancestors(name).find(is_scope).filter(|_| is_bound || is_parameter)
}

fn hazard<'a>(syntax: &'a Syntax) -> Option<Node<'a>> {
    let is_harmful = |&node: &Node| match (node.kind(), syntax.of(node)) {
        // With a file alone, `open` can only read.
        ("identifier", "open") => {
            let arguments = node.next_named_sibling().filter(|_| is_field(node, &["function"]));
            let only_reads = |all: Vec<Node>| {
                all.iter()
                    .skip(1)
                    .all(|&it| ["r", "rb", "rt"].contains(&syntax.of(it).trim_matches(['"', '\''])))
            };
            !arguments.map(children).is_some_and(only_reads)
        }
        ("identifier", name) => HARMFUL_NAMES.contains(&name),
        _ => is_unknown_import(syntax, node),
    };
    syntax.nodes().into_iter().find(is_harmful)
}

fn is_unknown_import(syntax: &Syntax, node: Node) -> bool {
    let is_imported = is_field(node, &["module_name"])
        || node.parent().is_some_and(|it| it.kind() == "import_statement");
    is_imported
        && !HARMLESS_MODULES.contains(&syntax.of(node).split([' ', '.']).next().unwrap_or(""))
}

/// Whether the program can use anything that the `site` module sets up: packages, `exit` or `quit`.
pub fn needs_site(text: &str) -> bool {
    let syntax = Syntax::parse(tree_sitter_python::LANGUAGE, text);
    let is_builtin =
        |node: Node| ["exit", "quit"].contains(&syntax.of(node)) && !is_field(node, &["attribute"]);
    hazard(&syntax).is_some() || syntax.nodes().into_iter().any(is_builtin)
}

fn own_edits(code: &Code) -> Vec<Edit> {
    let (syntax, mut edits) = (code.syntax, Vec::new());
    for node in syntax.nodes() {
        let (text, parts) = (syntax.of(node), children(node));
        // A copy of the list of rows still shares the rows.
        if is_field(node, &["right"]) && node.parent().is_some_and(|it| it.kind() == "assignment") {
            let inner = ["list(", "copy(", "copy.copy("]
                .iter()
                .find_map(|call| text.strip_prefix(call)?.strip_suffix(')'));
            let original =
                inner.or(text.strip_suffix("[:]")).or(text.strip_suffix(".copy()")).unwrap_or(text);
            if node.kind() == "subscript" && !text.ends_with(":]") {
                edits.push(Edit::replace(node, format!("{text}[:]"), 12));
            }
            if original.chars().all(|c| c.is_alphanumeric() || c == '_') && node.kind() != "integer"
            {
                edits.push(Edit::replace(node, format!("[row[:] for row in {original}]"), 9));
            }
        }
        if node.kind() == "list_comprehension"
            && ["identifier", "subscript"].contains(&parts[0].kind())
        {
            edits.push(Edit::replace(parts[0], format!("{}[:]", syntax.of(parts[0])), 12));
        }
        // So does a list of one row, multiplied.
        if let ("binary_operator", &[list, count]) = (node.kind(), &parts[..]) {
            if let ("list", &[row]) = (list.kind(), &children(list)[..]) {
                let rows = format!("[{} for _ in range({})]", syntax.of(row), syntax.of(count));
                edits.extend(syntax.of(row).starts_with('[').then(|| Edit::replace(node, rows, 9)));
            }
        }
        if text.ends_with(".split()") && node.kind() == "call" {
            edits.push(Edit::replace(node, text.trim_end_matches(".split()"), 14));
        }
    }
    edits.extend(with_deeper_recursion(syntax));
    edits.extend(code.of_kind(&["function_definition"]).flat_map(|it| of_function(code, it)));
    edits
}

/// A function that is named but not called, returns nothing, or sets a variable of its own by mistake.
fn of_function(code: &Code, function: Node) -> Vec<Edit> {
    let body = function.child_by_field_name("body").map_or(Vec::new(), children);
    let (Some(name), Some(&first), Some(&last)) =
        (code.name_of(function), body.first(), body.last())
    else {
        return Vec::new();
    };
    let is_uncalled =
        |&node: &Node| code.text(node) == name && !is_field(node, &["function", "name"]);
    let uncalled = code.of_kind(&["identifier"]).filter(is_uncalled);
    let mut edits = Vec::from_iter(uncalled.map(|it| Edit::replace(it, format!("{name}()"), 9)));

    let mut add = |change, cost| edits.push(Edit { changes: vec![change], cost });
    let keyword = if code.function_around(function).is_some() { "nonlocal" } else { "global" };
    let outer = code.visible_at(function);
    let is_set_outside = |name: &str| {
        let around = code.function_around(function);
        outer.iter().any(|it| it.name == name)
            || code.values_of(name).any(|value| code.function_around(value) == around)
    };
    let targets = within(function).into_iter().filter(|&node| {
        node.kind() == "identifier"
            && is_field(node, &["left"])
            && node.parent().is_some_and(|it| code.grammar.assignments.contains(&it.kind()))
    });
    for name in targets.map(|target| code.text(target)) {
        if is_set_outside(name) {
            add(code.before(first, &format!("{keyword} {name}")), 9);
        }
        if last.kind() != "return_statement" {
            add(code.after(last, &format!("return {name}")), 16);
        }
    }
    edits
}

fn with_deeper_recursion(syntax: &Syntax) -> Option<Edit> {
    let statements = children(syntax.root());
    let first = statements.iter().find(|node| !node.kind().contains("import"))?;
    let newline = if syntax.text.contains("\r\n") { "\r\n" } else { "\n" };
    let has_sys = statements
        .iter()
        .take_while(|&node| node != first)
        .any(|&it| syntax.of(it) == "import sys");
    let import = if has_sys { String::new() } else { format!("import sys{newline}") };
    let text = format!("{import}sys.setrecursionlimit(10**7){newline}");
    let changes = vec![Change::insert(first.start_byte(), text)];
    (!syntax.text.contains("setrecursionlimit")).then_some(Edit { changes, cost: 7 })
}

#[derive(Serialize)]
struct Job<'a> {
    sources: Vec<String>,
    probes: Vec<JobProbe<'a>>,
}

#[derive(Serialize)]
struct JobProbe<'a> {
    input: &'a str,
    expected: &'a str,
    seconds: f64,
}

/// One interpreter forks for each run, which is several times quicker than starting one.
fn screen(screening: &Screening, runner: &mut Runner) -> Result<Vec<bool>> {
    let Screening { source, edits, probes, folder, .. } = *screening;
    let job = Job {
        sources: edits
            .iter()
            .map(|edit| super::without_coding_line(&edit.applied_to(&source.text)))
            .collect(),
        probes: (probes.iter())
            .map(|it| JobProbe {
                input: &it.input,
                expected: &it.expected,
                seconds: 0.02 + 4.0 * it.work.as_secs_f64(),
            })
            .collect(),
    };
    files::write(&folder.join("screen.py"), include_str!("gridjudge_screen.py"))?;
    // The same interpreter and flags, with our script in place of the user's.
    let command = screening.command.clone().with_last_arg("screen.py").in_folder(folder);
    let outcome = runner.feed(&command, &serde_json::to_string(&job)?, screening.limits)?;
    Ok(Screening::read_results(&outcome.stdout))
}

#[cfg(test)]
mod tests {
    use super::{EDITOR, Syntax, hazard};

    #[test]
    fn what_reaches_outside_the_process_is_found() {
        let is_hazard =
            |text: &str| hazard(&Syntax::parse(EDITOR.grammar.language, text)).is_some();
        for text in [
            "import sys, os",
            "from subprocess import run",
            "open('a', 'w')",
            "f = open",
            "eval(s)",
        ] {
            assert!(is_hazard(text), "{text}");
        }
        for text in
            ["import sys as s", "from collections import deque", "open(0).read()", "open('a', 'r')"]
        {
            assert!(!is_hazard(text), "{text}");
        }
    }
}
