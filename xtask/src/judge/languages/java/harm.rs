//! Java reaches the machine only through classes, so every class that a source names must be its
//! own, or known to be harmless.

use std::collections::HashSet;

use crate::judge::languages::idioms::{dotted, is_listed};
use crate::judge::syntax::{Kind, Node, Tree};

const HARMLESS: &str = include_str!("harmless.txt");
/// The methods that lead from a harmless object to any class.
const REFLECTION: [&str; 6] = [
    "forName",
    "getMethod",
    "getDeclared",
    "getConstructor",
    "getClassLoader",
    "getContextClassLoader",
];

pub fn find(tree: &Tree) -> Option<usize> {
    let is_in =
        |node: Node, rule: &str| node.outwards().find(|it| it.rule() == rule).map(Node::range);
    let is_used = |&node: &Node| {
        let import = is_in(node, "import_declaration");
        node.rule().ends_with("identifier")
            && node.first().is_none()
            && is_in(node, "package_declaration").is_none()
            && import.is_none_or(|import| tree.text[import].contains(" static "))
    };
    let is_declared = |node: &Node| {
        let parent = node.parent_rule();
        let declares =
            ["declarat", "parameter", "enum_constant", "for_"].iter().any(|it| parent.contains(it));
        declares && (node.is_field(&["name"]) || parent == "type_parameter")
    };
    let names = tree.root().within().filter(is_used);
    let own: HashSet<&str> = names.clone().filter(is_declared).map(Node::text).collect();
    let is_harmless = |name: Node| {
        let (text, whole) = (name.text(), name.parent().unwrap_or(name));
        let is_qualified = whole.first() != Some(name)
            && whole.text().starts_with("java")
            && !name.is_field(&["name"]);
        let named = if is_qualified { whole } else { name };
        let created = named.parent().filter(|it| it.rule() == "object_creation_expression");
        match text {
            _ if REFLECTION.iter().any(|it| text.starts_with(it)) => false,
            _ if !text.starts_with(char::is_uppercase) => true,
            _ if own.contains(text) && !is_qualified => true,
            // A constant of some class, which is checked itself.
            _ if name.is_field(&["field"]) && !text.contains(char::is_lowercase) => true,
            // Given a name, these open a file.
            "PrintWriter" | "PrintStream" => match created.and_then(|it| it.field("arguments")) {
                Some(arguments) => arguments.first().is_some_and(is_stream),
                None => ["local_variable_declaration", "field_declaration", "formal_parameter"]
                    .contains(&named.parent_rule()),
            },
            "File" => {
                let user = created.and_then(|it| it.parent()?.parent()?.field("type"));
                matches!(user.map(Node::text), Some("Scanner" | "FileReader" | "FileInputStream"))
            }
            _ => is_listed(HARMLESS, &dotted(text, named)),
        }
    };
    // An escape can spell any name.
    let mut tokens = tree.root().within().filter(|it| it.rule() == "ERROR");
    let escape = tokens.find(|it| it.text().contains('\\'));
    names.into_iter().find(|&name| !is_harmless(name)).or(escape).map(Node::start)
}

/// Whether a value is standard output, or a stream or a writer by its type.
fn is_stream(value: Node) -> bool {
    let is_for_output = |it: Node| it.text().ends_with("Writer") || it.text().ends_with("Stream");
    let has_stream_type = |it: Node| it.field("type").is_some_and(is_for_output);
    let declares_it = |name: &Node| name.text() == value.text() && name.is_field(&["name"]);
    let mut declarations = value.tree.root().all(Kind::Name).filter(declares_it).peekable();
    ["System.out", "System.err"].contains(&value.text())
        || has_stream_type(value)
        || declarations.peek().is_some()
            && declarations.all(|it| it.outwards().take(3).any(has_stream_type))
}
