//! Every name that a source does not define itself must be known to be harmless.

use std::collections::{HashMap, HashSet};

use crate::judge::languages::idioms::{dotted, is_listed};
use crate::judge::syntax::{Kind, Node, Tree};

const HARMLESS: &str = include_str!("harmless.txt");

pub fn find(tree: &Tree) -> Option<usize> {
    let is_import =
        |node: &Node| node.rule().starts_with("import_") && node.rule().ends_with("statement");
    let (mut imported, mut starred) = (HashMap::new(), vec![String::new()]);
    for import in tree.root().within().filter(is_import) {
        let from =
            import.field("module_name").map_or(String::new(), |it| format!("{}.", it.text()));
        for item in import.children().filter(|it| !it.is_field(&["module_name"])) {
            let path = from.clone() + item.field("name").unwrap_or(item).text();
            // Importing a module runs it.
            let module = path.split('.').next().unwrap_or_default();
            let prefix = format!("{module}.");
            if !HARMLESS.split_whitespace().any(|it| it.starts_with(&prefix)) {
                return Some(import.field("module_name").unwrap_or(item).start());
            }
            starred.extend((item.text() == "*").then(|| from.clone()));
            match item.field("alias") {
                None if from.is_empty() => imported.insert(item.first()?.text(), module.to_owned()),
                alias => imported.insert(alias.unwrap_or(item).text(), path),
            };
        }
    }

    let is_defined = |name: &Node| {
        let is_named = name.is_field(&["name"]) && name.parent_rule() != "keyword_argument";
        is_named || name.scope().is_some() || name.parent_rule() == "as_pattern_target"
    };
    let is_imported = |name: Node| name.outwards().any(|it| it.rule().contains("import_"));
    let names = tree.root().all(Kind::Name).filter(|&it| !is_imported(it));
    let own: HashSet<&str> = names.clone().filter(is_defined).map(Node::text).collect();
    let is_harmless = |&name: &Node| match (name.text(), imported.get(name.text())) {
        (text, _) if name.is_field(&["attribute", "name"]) => {
            !text.starts_with("__") || own.contains(text) || is_listed(HARMLESS, text)
        }
        (text, Some(path)) => {
            is_listed(HARMLESS, &dotted(path, name))
                || own.contains(text) && !name.is_field(&["object"])
        }
        ("open", _) if name.is_field(&["function"]) => name.parent().is_some_and(only_reads),
        // A variable of such a name does not hide the built-in function from the rest of the source.
        ("exec" | "eval", _) if name.is_field(&["function"]) => false,
        (text, _) => {
            let mut paths = starred.iter().map(|from| dotted(&(from.clone() + text), name));
            own.contains(text) || paths.any(|it| is_listed(HARMLESS, &it))
        }
    };
    names.into_iter().find(|name| !is_harmless(name)).map(Node::start)
}

/// Whether a call of `open` is for reading, or is of standard output.
fn only_reads(call: Node) -> bool {
    let arguments = Vec::from_iter(call.field("arguments").into_iter().flat_map(Node::children));
    let is_reading = |it: &Node| {
        let mode = it.text().trim_start_matches("mode=").trim_matches(['"', '\'']);
        ["r", "rb", "rt"].contains(&mode) || mode.starts_with("encoding")
    };
    arguments.split_first().is_some_and(|(file, rest)| {
        file.text() == "1" || !file.text().starts_with('*') && rest.iter().all(is_reading)
    })
}
