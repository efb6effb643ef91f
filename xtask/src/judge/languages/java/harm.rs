//! Java reaches the machine only through classes. A source may use those of the packages below, less
//! a few.

use regex::regex;

use crate::judge::languages::names::{dotted, is_listed};
use crate::judge::syntax::{Kind, Node, Tree};

const PACKAGES: &str = "java.lang java.util java.io java.math java.text java.time java.awt \
    java.nio.charset java.nio.ByteBuffer";
/// The parts of those that lead to a file, a process, the network or any class.
const HARMFUL_PACKAGES: &str = "java.lang.reflect java.lang.invoke java.lang.foreign java.util.jar \
    java.util.logging java.util.prefs java.util.spi java.util.zip java.awt.print";
const HARMFUL: &str = "FileWriter FileOutputStream RandomAccessFile FileDescriptor Formatter \
    ObjectInputStream ProcessBuilder ProcessHandle Runtime ClassLoader ServiceLoader Desktop Robot \
    System.load System.loadLibrary System.setProperty System.inheritedChannel";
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
    let harmful = tree.root().within().find(|&node| match node.rule() {
        "import_declaration" => is_harmful_import(node),
        "identifier" | "type_identifier" => is_used(node) && is_harmful_name(node),
        // An escape can spell any name.
        "ERROR" => node.text().contains('\\'),
        _ => false,
    });
    harmful.map(Node::start)
}

fn is_allowed(path: &str) -> bool {
    is_listed(PACKAGES, path) && !is_listed(HARMFUL_PACKAGES, path)
}

/// Editors add imports that nothing uses, and those do no harm.
fn is_harmful_import(import: Node) -> bool {
    let Some(path) = import.first() else { return false };
    let class = path.last().unwrap_or(path).text();
    let mut names = import.tree.root().within();
    let is_needed = names.any(|name| name.text() == class && is_used(name));
    !is_allowed(path.text()) && (is_needed || import.text().contains('*'))
}

fn is_used(name: Node) -> bool {
    name.outwards().all(|around| match around.rule() {
        "import_declaration" => around.text().contains(" static "),
        rule => rule != "package_declaration",
    })
}

fn is_harmful_name(name: Node) -> bool {
    let text = name.text();
    if matches!(text, "java" | "javax" | "sun" | "jdk") && name.earlier().next().is_none() {
        return package_at(name).is_some_and(|path| !is_allowed(&path));
    }
    if REFLECTION.iter().any(|start| text.starts_with(start)) {
        return true;
    }
    let is_qualified = name.earlier().next().is_some() && name.parent_rule() != "method_invocation";
    let whole = name.parent().filter(|parent| is_qualified && parent.text().starts_with("java"));
    if whole.is_none() && is_own_class(name) {
        return false;
    }
    let named = whole.unwrap_or(name);
    match text {
        "PrintWriter" | "PrintStream" => may_open_a_file(named),
        "File" => !is_only_read(named),
        _ => is_listed(HARMFUL, &dotted(text, named)),
    }
}

/// The dotted name that starts here, if it goes on to a class.
fn package_at(start: Node) -> Option<String> {
    let rest = &start.tree.text[start.start()..];
    let path = regex!(r"^(?:[a-z]\w*\s*\.\s*){2,}[A-Z]\w*").find(rest)?;
    Some(path.as_str().split_whitespace().collect())
}

fn is_own_class(name: Node) -> bool {
    let mut nodes = name.tree.root().within();
    nodes.any(|node| {
        node.text() == name.text()
            && node.is_field(&["name"])
            && node.parent_rule() == "class_declaration"
    })
}

fn creation_of(class: Node) -> Option<Node> {
    class.parent().filter(|parent| parent.rule() == "object_creation_expression")
}

/// Given a name, `PrintWriter` and `PrintStream` open a file.
fn may_open_a_file(class: Node) -> bool {
    match creation_of(class).and_then(|creation| creation.field("arguments")) {
        Some(arguments) => !arguments.first().is_some_and(is_stream),
        None => !class.is_field(&["type"]),
    }
}

fn is_only_read(file: Node) -> bool {
    let user = creation_of(file).and_then(|creation| creation.parent()?.parent()?.field("type"));
    matches!(user.map(Node::text), Some("Scanner" | "FileReader" | "FileInputStream"))
}

/// Whether a value is standard output, or a stream or a writer by its type.
fn is_stream(value: Node) -> bool {
    if ["System.out", "System.err"].contains(&value.text()) || has_stream_type(value) {
        return true;
    }
    let declares_it = |name: &Node| name.text() == value.text() && name.is_field(&["name"]);
    let mut declarations = value.tree.root().all(Kind::Name).filter(declares_it).peekable();
    declarations.peek().is_some()
        && declarations.all(|name| name.outwards().take(3).any(has_stream_type))
}

fn has_stream_type(node: Node) -> bool {
    let Some(class) = node.field("type") else { return false };
    class.text().ends_with("Writer") || class.text().ends_with("Stream")
}
