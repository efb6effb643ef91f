//! How a Python program is recorded.

use crate::judge::languages::recording::{Declared, Recording};
use crate::judge::syntax::{Kind, Node};

pub const RECORDING: Recording = Recording {
    step: r#"gridjudge_step(MARK, "VARIABLES")"#,
    separator: " ",
    around_body: None,
    at_the_end: None,
    around_value: [r#"gridjudge_value(PROBE, "AXIS", ("#, "))"],
    captures_freely: false,
    counts_from_the_end: true,
    grows_when_written: false,
    declared,
    additions: |_| Vec::new(),
};

fn declared(name: Node) -> Option<Declared> {
    let root = name.tree.root();
    let is_named_inline = name.parent_rule() == "named_expression" && name.is_field(&["name"])
        || name.parent_rule() == "as_pattern_target";
    let mut scope = match name.scope() {
        None if is_named_inline => name.enclosing(Kind::Function).unwrap_or(root),
        scope => scope?,
    };
    let is_listed_by = |rule: &str| {
        let mut lists = scope.within().filter(|node| node.rule() == rule);
        lists
            .any(|list| list.enclosing(Kind::Function) == Some(scope) && list.mentions(name.text()))
    };
    if is_listed_by("nonlocal_statement") {
        return None;
    }
    if is_listed_by("global_statement") {
        scope = root;
    }
    Some(Declared::local(scope, name.text().to_owned()))
}
