//! The grammar of C and C++, and their own slips.

use std::time::Duration;

use anyhow::Result;
use tree_sitter::Node;

use super::dialect::Dialect;
use crate::judge::editor::{Edit, Editor, Grammar, LineEnd, Screening, Spelling};
use crate::judge::edits::Code;
use crate::judge::syntax::{Change, Syntax, ancestors, children, is_field};
use crate::process::Runner;

pub const fn editor(
    dialect: &Dialect,
    screen: fn(&Screening, &mut Runner) -> Result<Vec<bool>>,
) -> Editor {
    Editor {
        grammar: Grammar {
            language: dialect.language,
            blocks: &["compound_statement"],
            loops: &["for_statement", "for_range_loop", "while_statement", "do_statement"],
            functions: &["function_definition", "lambda_expression"],
            operations: &["binary_expression"],
            assignments: &["assignment_expression"],
            calls: &["call_expression"],
            subscripts: &["subscript_expression"],
            members: &["field_expression"],
            numbers: &["number_literal", "preproc_arg"],
            strings: &["char_literal", "string_literal"],
            lists: &["argument_list", "initializer_list", "structured_binding_declarator"],
            scope_of,
            spelling: Spelling::BRACES,
            synonyms: &[&["first", "second"], &["front", "back"], &["multiset", "set"]],
            wrappers: &["{} - '0'", "{} + '0'"],
            max: "max",
            adders: &["push_back", "insert", "push"],
            line_ends: &[
                LineEnd { sign: "cout", statement: r#"std::cout << "\n""# },
                LineEnd { sign: "printf", statement: r#"printf("\n")"# },
                LineEnd { sign: "putchar", statement: r"putchar('\n')" },
            ],
        },
        hazard,
        own_edits,
        screen,
        batch: 400,
        search_time: Duration::from_secs(18),
    }
}

const HARMFUL_NAMES: [&str; 19] = [
    "ofstream",
    "fstream",
    "filebuf",
    "filesystem",
    "system",
    "popen",
    "fork",
    "vfork",
    "syscall",
    "socket",
    "rename",
    "unlink",
    "open",
    "creat",
    "mkdir",
    "tmpfile",
    "kill",
    "dlopen",
    "asm",
];
/// With any other header, a program can reach more than these names.
const HARMLESS_C_HEADERS: [&str; 13] = [
    "bits/stdc++.h",
    "assert.h",
    "ctype.h",
    "inttypes.h",
    "limits.h",
    "malloc.h",
    "math.h",
    "memory.h",
    "stdbool.h",
    "stdint.h",
    "stdio.h",
    "stdlib.h",
    "string.h",
];

fn scope_of(name: Node) -> Option<Node> {
    let parent = name.parent()?.kind();
    let is_declared = is_field(name, &["declarator"]) && parent != "function_declarator"
        || ["structured_binding_declarator", "reference_declarator", "preproc_def"]
            .contains(&parent);
    let kinds = [
        "compound_statement",
        "for_statement",
        "for_range_loop",
        "function_definition",
        "lambda_expression",
        "translation_unit",
    ];
    let scope = ancestors(name).find(|node| kinds.contains(&node.kind()))?;
    // A prototype's parameters are visible nowhere.
    let is_parameter = ancestors(name).any(|node| node.kind() == "parameter_list");
    (is_declared && !(is_parameter && scope.parent().is_none())).then_some(scope)
}

fn is_harmful_name(name: &str) -> bool {
    HARMFUL_NAMES.contains(&name) || name.starts_with("execl") || name.starts_with("execv")
}

fn hazard<'a>(syntax: &'a Syntax) -> Option<Node<'a>> {
    let is_harmful = |&node: &Node| {
        let text = syntax.of(node);
        let arguments = || node.next_named_sibling().map_or(Vec::new(), children);
        match (node.kind(), text) {
            ("system_lib_string", _) => {
                text.contains('.') && !HARMLESS_C_HEADERS.contains(&text.trim_matches(['<', '>']))
            }
            ("identifier", "fopen" | "freopen") => {
                arguments().get(1).is_none_or(|&mode| syntax.of(mode) != "\"r\"")
            }
            ("identifier", "remove") => arguments().len() == 1,
            // The parser does not look into a macro.
            ("preproc_arg", _) => {
                let mut words = text.split(|c: char| !c.is_alphanumeric() && c != '_');
                text.contains("##")
                    || words.any(|word| is_harmful_name(word) || word.ends_with("open"))
            }
            // A variable may have such a name too, and no edit turns it into a call.
            ("identifier", _) => {
                is_harmful_name(text)
                    && syntax.text[node.end_byte()..].trim_start().starts_with('(')
            }
            (kind, _) => {
                kind == "gnu_asm_expression"
                    || kind.ends_with("_identifier") && is_harmful_name(text)
            }
        }
    };
    syntax.nodes().into_iter().find(is_harmful)
}

fn own_edits(code: &Code) -> Vec<Edit> {
    let (syntax, mut edits) = (code.syntax, Vec::new());
    for node in syntax.nodes() {
        let text = syntax.of(node);
        match node.kind() {
            // A reference where a copy was meant, and the other way round.
            "reference_declarator" => {
                edits.push(Edit::replace(node, text.trim_start_matches('&'), 12))
            }
            // Packed digits are read one at a time.
            "string_literal" if text == "\"%d\"" => edits.push(Edit::replace(node, "\"%1d\"", 12)),
            // `front` does not take from the queue.
            "call_expression" => {
                let queue = text.strip_suffix(".front()").or(text.strip_suffix(".top()"));
                let stands_in_a_block =
                    |node: &Node| node.parent().is_some_and(|it| it.kind() == "compound_statement");
                if let Some((queue, statement)) = queue.zip(ancestors(node).find(stands_in_a_block))
                {
                    let pop = code.after(statement, &format!("{queue}.pop();"));
                    // The queue's front may be read again on the next line.
                    let is_read_again = statement
                        .next_named_sibling()
                        .is_some_and(|it| syntax.of(it).contains(text));
                    let cost = if syntax.text.contains(&format!("{queue}.pop")) { 12 } else { 2 };
                    edits.extend((!is_read_again).then(|| Edit { changes: vec![pop], cost }));
                }
            }
            // What the last call has marked is still marked.
            "array_declarator"
                if node.named_child(0).is_some_and(|inner| inner.kind() == "array_declarator") =>
            {
                let name = text.split('[').next().unwrap_or_default();
                let functions = children(syntax.root())
                    .into_iter()
                    .filter(|it| it.start_byte() > node.end_byte());
                let bodies = functions.filter_map(|function| function.child_by_field_name("body"));
                for body in bodies.filter(|&body| syntax.of(body).contains(&format!("{name}["))) {
                    let memset = if syntax.text.contains("string.h")
                        || syntax.text.contains("cstring")
                        || syntax.text.contains("bits/")
                    {
                        "memset"
                    } else {
                        "__builtin_memset"
                    };
                    let reset = format!(" {memset}({name}, 0, sizeof {name});");
                    edits.push(Edit {
                        changes: vec![Change::insert(body.start_byte() + 1, reset)],
                        cost: 20,
                    });
                }
            }
            _ => {}
        }
    }
    edits
}

#[cfg(test)]
mod tests {
    use super::{Dialect, Syntax, hazard};

    #[test]
    fn what_reaches_outside_the_process_is_found() {
        let is_hazard = |body: &str| hazard(&Syntax::parse(Dialect::CPP.language, body)).is_some();
        for body in
            ["fopen(\"a\", \"w\");", "std::ofstream out;", "std::system(\"ls\");", "remove(\"a\");"]
        {
            assert!(is_hazard(&format!("int main() {{ {body} }}")), "{body}");
        }
        assert!(is_hazard("#include <unistd.h>\n") && is_hazard("#define GO system\n"));
        for body in ["freopen(\"input.txt\", \"r\", stdin);", "int open = 0;", "remove(a, b, 0);"] {
            assert!(!is_hazard(&format!("#include <stdio.h>\nint main() {{ {body} }}")), "{body}");
        }
    }
}
