//! Every name that a source does not define itself must be known to be harmless, and so must all
//! that it takes from a module.

use std::collections::HashSet;

use crate::judge::languages::idioms::{dotted, is_listed};
use crate::judge::syntax::{Kind, Node, Tree};

const HARMLESS: &str = "Array BigInt Boolean Buffer Date Error Infinity JSON Map Math NaN Number Object \
    Promise Set String Symbol Int8Array Int16Array Int32Array Uint8Array Uint16Array Uint32Array \
    arguments console isNaN parseFloat parseInt structuredClone __dirname module.exports \
    process.argv process.env process.exit process.platform process.stderr process.stdin process.stdout \
    fs.createReadStream fs.existsSync fs.readFileSync fs.writeSync path.* readline.createInterface";

pub fn find(tree: &Tree) -> Option<usize> {
    let names = tree.root().all(Kind::Name);
    let is_defined = |name: &Node| {
        let is_set = name.is_field(&["left"]) && name.is_in(Kind::Assignment);
        let is_in_pattern = name.parent_rule() == "array_pattern";
        name.is_field(&["name"]) || is_set || is_in_pattern || name.scope().is_some()
    };
    let own: HashSet<&str> = names.clone().filter(is_defined).map(Node::text).collect();
    let is_harmless = |node: Node| match (node.rule(), node.text()) {
        ("import" | "import_statement", _) => false,
        ("property_identifier", "constructor") => !node.is_field(&["property"]),
        (_, "require") if node.is(Kind::Name) => is_harmless_import(node).unwrap_or(false),
        (_, text) if node.is(Kind::Name) => {
            own.contains(text) || is_listed(HARMLESS, &dotted(text, node))
        }
        _ => true,
    };
    tree.root().within().find(|&node| !is_harmless(node)).map(Node::start)
}

fn is_harmless_import(require: Node) -> Option<bool> {
    let call = require.parent()?;
    let module = call.field("arguments")?.first()?.text().trim_matches(['"', '\'']);
    let module = module.trim_start_matches("node:");
    if call.is_field(&["object"]) {
        return Some(is_listed(HARMLESS, &dotted(module, call)));
    }
    // Requiring a module runs it, even if nothing is taken from it.
    let holder =
        call.parent()?.field("name").filter(|_| HARMLESS.contains(&format!(" {module}.")))?;
    let is_taken =
        |it: Node| is_listed(HARMLESS, &format!("{module}.{}", it.first().unwrap_or(it).text()));
    let names = require.tree.root().all(Kind::Name);
    let mut uses = names.filter(|&it| it != holder && it.text() == holder.text());
    Some(holder.children().all(is_taken) && uses.all(|it| is_listed(HARMLESS, &dotted(module, it))))
}
