//! Which names declare a variable, and where that is visible.

use crate::judge::syntax::{Kind, Node};

pub fn scope_of(name: Node) -> Option<Node> {
    let parent = name.parent()?.rule();
    // A macro that loops takes its variable first.
    let macro_loop = name.statement().filter(|it| it.is(Kind::Loop) && it.rule() == "if_statement");
    if macro_loop.is_some_and(|it| it.all(Kind::Name).next() == Some(name)) {
        return macro_loop;
    }
    let is_declared = name.is_field(&["declarator"]) && parent != "function_declarator"
        || ["structured_binding_declarator", "reference_declarator", "preproc_def"]
            .contains(&parent);
    let is_scope = |it: &Node| matches!(it.kind(), Kind::Block | Kind::Loop | Kind::Function);
    // A prototype's parameters are visible nowhere.
    let is_parameter = name.outwards().any(|node| node.rule() == "parameter_list");
    let scope = name.outwards().find(is_scope).or((!is_parameter).then(|| name.tree.root()));
    scope.filter(|_| is_declared)
}
