//! Every word of a source must be its own, or known to be harmless. It goes by words and not by the
//! tree, as the tree does not look into macros.

use std::collections::HashSet;
use std::sync::LazyLock;

use regex::{Regex, regex};

use super::mask::mask;
use crate::judge::languages::idioms::is_listed;
use crate::judge::syntax::{Kind, Node, Tree};

const HARMLESS: &str = include_str!("harmless.txt");
/// A variable of such a name does not hide the library's function from the rest of the source.
const SHADOWED: &str = "open creat system popen fork kill link unlink remove rename mkdir connect";

static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    let skipped = r#"//.*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\d[\w.']*|#\s*pragma.*|(?:\.|->)\s*\w+"#;
    Regex::new(&format!(r"{skipped}|#\s*include\s*(?<header>\S+)|(?<word>##|\w+)")).unwrap()
});
pub fn find(tree: &Tree) -> Option<usize> {
    let own: HashSet<&str> =
        tree.root().within().filter(|&it| is_declared(it)).map(Node::text).collect();
    let functions = Vec::from_iter(tree.root().all(Kind::Function).filter_map(Node::function_name));
    let text = mask(&tree.text);
    TOKEN.captures_iter(&text).find_map(|token| {
        if let Some(header) = token.name("header") {
            // Any other path could lead to the user's own code.
            let of_the_system = regex!(r#"^[<"](?:(?:bits|sys|ext)/)?[\w+]+(?:\.h)?[>"]"#);
            return (!of_the_system.is_match(header.as_str())).then_some(header.start());
        }
        let (at, word) = token.name("word").map(|it| (it.start(), it.as_str()))?;
        let is_called = text[at + word.len()..].trim_start().starts_with('(');
        let is_shadowed = is_called && is_listed(SHADOWED, word) && !functions.contains(&word);
        // A constant, a type, or a name too short to be the library's.
        let is_trivial = !word.contains(|c: char| c.is_ascii_lowercase() || c == '#')
            || word.ends_with("_t")
            || word.len() <= 2 && word != "##";
        let is_harmless =
            !is_shadowed && (is_trivial || own.contains(word) || is_listed(HARMLESS, word));
        // These are harmless only with such arguments.
        let call = regex!(
            r#"^(?:f(?:re)?open\s*\([^,()]+,\s*"r[tb]?"|remove\s*\(\s*(?:\w+\.begin\(\)|\w+\s*,))"#
        );
        (!is_harmless && !call.is_match(&text[at..])).then_some(at)
    })
}

/// A prototype does not count, as it may name any function of the library.
fn is_declared(node: Node) -> bool {
    let Some(parent) = node.parent().filter(|_| node.rule().ends_with("identifier")) else {
        return false;
    };
    let has_body = parent.outwards().take(3).any(|it| it.is(Kind::Function));
    match parent.rule() {
        // `vector<int> row(m)` reads as a prototype too, but names no built-in type.
        "function_declarator" => {
            let has_types = parent.within().any(|it| it.rule() == "primitive_type");
            has_body || !has_types && parent.field("parameters").and_then(Node::first).is_some()
        }
        "qualified_identifier" | "template_type" | "template_function" | "preproc_ifdef" => false,
        "preproc_params" | "type_parameter_declaration" | "labeled_statement" => true,
        _ => node.is_field(&["declarator", "name"]) || node.scope().is_some(),
    }
}
