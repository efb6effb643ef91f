//! A source may use the standard headers, less the functions below. The check goes by words and not
//! by the tree, as the tree does not look into macros.

use std::sync::LazyLock;

use regex::{Regex, regex};

use super::mask::mask;
use crate::judge::languages::names::is_listed;
use crate::judge::syntax::{Kind, Node, Tree};

/// The headers of C and of POSIX that solutions use. Those of C++ have no `.h`, and all may be used.
const C_HEADERS: &str = "assert complex ctype errno fcntl float inttypes iso646 limits locale malloc \
    math memory stdarg stdbool stddef stdint stdio stdlib string strings time unistd wchar wctype \
    alloca search immintrin x86intrin sys/mman sys/stat sys/time sys/types bits/stdc++ bits/extc++";

/// The ways from those headers to a file, a process or the network, with their variants.
static HARMFUL: LazyLock<Regex> = LazyLock::new(|| {
    let files = "f?open|freopen|fdopen|creat|remove|rename|unlink|rmdir|mkdir|mkfifo|mknod|(?:sym)?link\
        |f?truncate|[fl]?ch(?:mod|own|dir|root)|mk[sdo]*temps?|tmpfile|u?times?ns|shm_\\w+";
    let streams = "(?:basic_|w)?(?:o?fstream|filebuf)|filesystem";
    let processes =
        "system|popen|v?fork|clone|f?exec[lv]\\w*|(?:posix_)?spawn\\w*|kill(?:pg)?|daemon";
    let others = "socket|syscall|ioctl|dlopen|asm|__asm|__asm__|##";
    let pattern =
        format!("^(?:_w?)?(?:{files}|{streams}|{processes}|{others})(?:at)?(?:2|64|_s)?$");
    Regex::new(&pattern).expect("the pattern is valid")
});

/// A header, or a word that is not in a comment, a text or a member's place.
static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    let comments = r"//.*|/\*(?s:.*?)\*/|#\s*pragma.*";
    let literals = r#""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\d[\w.']*"#;
    let members = r"(?:\.|->)\s*\w+";
    let wanted = r#"#\s*include\s*(?<header>[<"][^>"\n]*|\S+)|(?<word>##|\w+)"#;
    Regex::new(&format!("{comments}|{literals}|{members}|{wanted}")).expect("the pattern is valid")
});

pub fn find(tree: &Tree) -> Option<usize> {
    let text = mask(&tree.text);
    for token in TOKEN.captures_iter(&text) {
        if let Some(header) = token.name("header").filter(|header| !is_standard(header.as_str())) {
            return Some(header.start());
        }
        if let Some(word) = token.name("word") {
            let rest = &text[word.start()..];
            if HARMFUL.is_match(word.as_str()) && !is_harmless_use(word.as_str(), rest, tree) {
                return Some(word.start());
            }
        }
    }
    tree.root().within().find(|&node| is_foreign_prototype(node)).map(Node::start)
}

/// Any other path could lead to the user's own code, or to the whole of the system.
fn is_standard(header: &str) -> bool {
    let Some(name) = header.strip_prefix(['<', '"']) else { return false };
    match name.strip_suffix(".h") {
        Some(stem) => C_HEADERS.split(' ').any(|known| known == stem),
        None => regex!(r"^(?:[a-z_]+|ext/[\w/]+(?:\.hpp)?)$").is_match(name),
    }
}

/// `rest` is the source from the word on.
fn is_harmless_use(word: &str, rest: &str, tree: &Tree) -> bool {
    let reads_a_file = regex!(r#"^f(?:re)?open(?:_s)?\s*\([^()]+,\s*"r[tb]?""#);
    let works_on_a_range = regex!(r"^remove\s*\(\s*(?:[^,;]*begin\(|all\(|\w+\s*,)");
    if reads_a_file.is_match(rest) || works_on_a_range.is_match(rest) {
        return true;
    }
    // A variable of such a name does not hide the library's function from the rest of the source.
    let is_called = rest[word.len()..].trim_start().starts_with('(');
    let mut own = tree.root().within().filter(|&node| node.text() == word && is_declared(node));
    is_defined(word, tree)
        || own.any(|name| !is_called || name.start() + rest.len() == tree.text.len())
}

fn is_defined(name: &str, tree: &Tree) -> bool {
    let mut functions = tree.root().all(Kind::Function);
    let is_named = |declarator: Node| declarator.within().any(|node| node.text() == name);
    functions
        .any(|function| function.field("declarator").and_then(own_declarator).is_some_and(is_named))
}

/// The part of a function's head that holds its name.
fn own_declarator(head: Node) -> Option<Node> {
    head.within().find(|node| node.rule() == "function_declarator")?.field("declarator")
}

/// Whether this is where a variable, a member or a macro's parameter gets its name.
fn is_declared(name: Node) -> bool {
    match name.parent_rule() {
        // `vector<int> link(m)` reads as a prototype, but names no built-in type.
        "function_declarator" => !name.parent().is_some_and(has_prototypes_parameters),
        "qualified_identifier" | "template_type" | "template_function" => false,
        "preproc_params" | "labeled_statement" => true,
        _ => name.is_field(&["declarator", "name"]) || name.scope().is_some(),
    }
}

fn has_prototypes_parameters(declarator: Node) -> bool {
    let Some(parameters) = declarator.field("parameters") else { return false };
    parameters.first().is_none() || parameters.within().any(|node| node.rule() == "primitive_type")
}

/// A prototype with no definition may name any function of the system.
fn is_foreign_prototype(node: Node) -> bool {
    if node.rule() != "function_declarator" || !node.is_in(Kind::Declaration) {
        return false;
    }
    let Some(name) = node.field("declarator") else { return false };
    let is_called = node.tree.root().all(Kind::Call).any(|call| call.callee() == name.text());
    let is_of_the_library =
        is_listed("abs atoi free malloc printf puts qsort scanf strlen", name.text());
    has_prototypes_parameters(node)
        && is_called
        && !is_of_the_library
        && !is_defined(name.text(), node.tree)
}
