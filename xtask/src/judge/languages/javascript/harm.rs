//! A source may use all of the language itself, and of node what reads input and writes output.

use crate::judge::languages::names::{dotted, has_member_of, is_listed};
use crate::judge::syntax::{Kind, Node, Tree};

/// The global names that lead to a file, a process, the network or any code.
const GATES: &str =
    "eval Function fetch global globalThis module process require WebAssembly WebSocket";
/// What may be taken from those, and from modules.
const HARMLESS: &str = "module.exports process.argv process.cwd process.env process.exit process.hrtime \
    process.memoryUsage process.on process.platform process.stderr process.stdin process.stdout \
    fs.createReadStream fs.existsSync fs.readFile fs.readFileSync fs.readSync fs.writeSync";
const WHOLE_MODULES: &str = "assert buffer console events path readline util";

pub fn find(tree: &Tree) -> Option<usize> {
    tree.root().within().find(|&node| !is_harmless(node)).map(Node::start)
}

fn is_harmless(node: Node) -> bool {
    match (node.rule(), node.text()) {
        ("import" | "import_statement", _) => false,
        ("property_identifier", "constructor") => !node.is_field(&["property"]),
        _ if !node.is(Kind::Name) => true,
        (_, "require") => is_harmless_import(node).unwrap_or(false),
        (_, name) if is_listed(GATES, name) => {
            is_own(node) || is_listed(HARMLESS, &dotted(name, node))
        }
        _ => true,
    }
}

/// Whether the source declares that name itself, where this one can see it.
fn is_own(name: Node) -> bool {
    let mut same = name.tree.root().all(Kind::Name).filter(|other| other.text() == name.text());
    same.any(|other| {
        let is_function = other.is_field(&["name"]) && other.is_in(Kind::Function);
        is_function || other.scope().is_some_and(|scope| scope.holds(name))
    })
}

fn is_harmless_import(require: Node) -> Option<bool> {
    let call = require.parent()?;
    let module = call.field("arguments")?.first()?.text().trim_matches(['"', '\'', '`']);
    let module = module.trim_start_matches("node:");
    if is_listed(WHOLE_MODULES, module) {
        return Some(true);
    }
    if call.is_field(&["object"]) {
        return Some(is_listed(HARMLESS, &dotted(module, call)));
    }
    // Requiring a module runs it, even if nothing is taken from it.
    if !has_member_of(HARMLESS, module) {
        return Some(false);
    }
    let holder = call.parent()?.first()?;
    for taken in holder.children() {
        let member = taken.first().unwrap_or(taken).text();
        if !is_listed(HARMLESS, &format!("{module}.{member}")) {
            return Some(false);
        }
    }
    let names = require.tree.root().all(Kind::Name);
    let mut uses = names.filter(|&name| name != holder && name.text() == holder.text());
    Some(uses.all(|name| is_listed(HARMLESS, &dotted(module, name))))
}
