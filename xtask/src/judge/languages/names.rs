//! What the checks for harm share: lists of names, and names with dots.
//!
//! Each check allows whole parts of its standard library, less their few ways to a file, a process
//! or the network. It guards against accidents, not against malice.

use crate::judge::syntax::Node;

/// Whether a list has this dotted name, or one that it is below.
pub fn is_listed(list: &str, path: &str) -> bool {
    list.split_whitespace().any(|entry| match path.strip_prefix(entry) {
        Some(rest) => rest.is_empty() || rest.starts_with('.'),
        None => false,
    })
}

/// Whether a list has a name below this one.
pub fn has_member_of(list: &str, module: &str) -> bool {
    list.split_whitespace().any(|entry| is_listed(module, entry))
}

/// `root`, and the members that are taken from `node` in turn, as in `sys.stdin.readline`.
pub fn dotted(root: &str, node: Node) -> String {
    let mut path = root.to_owned();
    for inner in node.outwards().take_while(|inner| inner.is_field(&["object"])) {
        let fields = ["attribute", "property", "field", "name"];
        let Some(member) = fields.iter().find_map(|field| inner.parent()?.field(field)) else {
            break;
        };
        path = format!("{path}.{}", member.text());
    }
    path
}
