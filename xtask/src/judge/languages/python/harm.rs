//! A source may use the built-in functions and the modules below, less a few names.

use std::collections::HashMap;

use crate::judge::languages::names::{dotted, has_member_of, is_listed};
use crate::judge::syntax::{Kind, Node, Tree};

/// Whole modules, and of the others what reads input and writes output.
const HARMLESS: &str = "__future__ abc array bisect calendar cmath collections copy dataclasses \
    datetime decimal enum fractions functools gc hashlib heapq itertools math numbers operator pprint \
    queue random re statistics string struct textwrap time typing unicodedata base64 \
    io.BytesIO io.StringIO io.TextIOWrapper io.IOBase os.fstat os.read os.write os.path \
    threading.Thread threading.stack_size sys.argv sys.exit sys.float_info sys.getrecursionlimit \
    sys.getsizeof sys.maxsize sys.set_int_max_str_digits sys.setrecursionlimit sys.stderr sys.stdin \
    sys.stdout";
/// The built-in names that lead to a file or to any code.
const HARMFUL_BUILT_INS: &str = "open exec eval compile getattr globals locals vars breakpoint \
    __import__ __builtins__ __loader__";
/// The modules above have imported these themselves.
const GATES: &str = "sys os builtins inspect bltns";
/// The special members that give no access to the interpreter.
const PLAIN_SPECIALS: &str = "__name__ __init__ __next__ __getitem__ __contains__ __len__ __add__";

/// What the imports of a source have brought in.
#[derive(Default)]
struct Imports<'a> {
    /// The whole path of each name.
    paths: HashMap<&'a str, String>,
    /// The first import that is not harmless in itself. Importing a module runs it.
    harmful: Option<Node<'a>>,
}

pub fn find(tree: &Tree) -> Option<usize> {
    let imports = Imports::of(tree);
    let is_imported = |name: Node| name.outwards().any(is_import);
    let mut names = tree.root().all(Kind::Name).filter(|&name| !is_imported(name));
    let harmful = imports.harmful.or_else(|| names.find(|&name| !is_harmless(name, &imports)));
    harmful.map(Node::start)
}

fn is_import(node: Node) -> bool {
    node.rule().contains("import_") && node.rule().ends_with("statement")
}

impl<'a> Imports<'a> {
    fn of(tree: &'a Tree) -> Self {
        let mut imports = Self::default();
        for import in tree.root().within().filter(|&node| is_import(node)) {
            if import.rule() == "future_import_statement" {
                continue;
            }
            for item in import.children().filter(|item| !item.is_field(&["module_name"])) {
                imports.add(import.field("module_name"), item);
            }
        }
        imports
    }

    fn add(&mut self, from: Option<Node<'a>>, item: Node<'a>) {
        let name = item.field("name").unwrap_or(item).text();
        let path = match from {
            Some(module) => format!("{}.{name}", module.text()),
            None => name.to_owned(),
        };
        let module = path.split('.').next().unwrap_or_default();
        // Of `os`, a star would bring in all that is harmful.
        let brings_all = name == "*" && module != "sys" && !is_listed(HARMLESS, &path);
        if module.is_empty() || brings_all || !has_member_of(HARMLESS, module) {
            self.harmful.get_or_insert(from.unwrap_or(item));
        }
        match (item.field("alias"), from) {
            (Some(alias), _) => self.paths.insert(alias.text(), path),
            (None, Some(_)) => self.paths.insert(name, path),
            (None, None) => self.paths.insert(&name[..module.len()], module.to_owned()),
        };
    }
}

fn is_harmless(name: Node, imports: &Imports) -> bool {
    let text = name.text();
    if name.is_field(&["attribute", "name"]) {
        return !text.starts_with("__") || is_listed(PLAIN_SPECIALS, text) || is_own(name);
    }
    if let Some(path) = imports.paths.get(text) {
        return is_harmless_path(&dotted(path, name))
            || is_own(name) && !name.is_field(&["object"]);
    }
    if !is_listed(HARMFUL_BUILT_INS, text) && text != "modules" {
        return true;
    }
    // A variable of such a name does not hide the built-in function from the rest of the source.
    match name.parent().filter(|_| name.is_field(&["function"])) {
        Some(call) if text == "open" && only_reads(call) => true,
        Some(_) => name
            .tree
            .root()
            .all(Kind::Function)
            .any(|function| function.function_name() == Some(text)),
        None => is_own(name),
    }
}

fn is_harmless_path(path: &str) -> bool {
    let leads_elsewhere = |member: &str| member.starts_with('_') || is_listed(GATES, member);
    is_listed(HARMLESS, path) && !path.split('.').skip(1).any(leads_elsewhere)
}

/// Whether the source gives that name a meaning of its own somewhere.
fn is_own(name: Node) -> bool {
    let mut same = name.tree.root().all(Kind::Name).filter(|other| other.text() == name.text());
    same.any(|other| {
        let is_definition =
            other.is_field(&["name"]) && other.parent_rule().ends_with("definition");
        let is_set = other.parent().is_some_and(|member| member.is_field(&["left"]));
        is_definition || other.scope().is_some() || other.is_field(&["attribute"]) && is_set
    })
}

/// Whether a call of `open` is for reading, or is of standard output.
fn only_reads(call: Node) -> bool {
    let mut arguments = call.field("arguments").into_iter().flat_map(Node::children);
    let Some(file) = arguments.next() else { return false };
    let is_for_reading = |argument: Node| {
        let mode = argument.text().trim_start_matches("mode=").trim_matches(['"', '\'']);
        ["r", "rb", "rt"].contains(&mode) || mode.starts_with("encoding")
    };
    file.text() == "1" || !file.text().starts_with('*') && arguments.all(is_for_reading)
}
