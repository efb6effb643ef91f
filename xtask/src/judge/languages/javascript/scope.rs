//! Which names declare a variable, and where that is visible.

use crate::judge::syntax::{Kind, Node};

pub fn scope_of(name: Node) -> Option<Node> {
    let is_pattern = |it: &Node| it.rule().ends_with("pattern") || it.rule() == "formal_parameters";
    let target = name.outwards().skip(1).take_while(is_pattern).last().unwrap_or(name);
    let is_declared = !name.is_field(&["right"])
        && match target.parent()?.rule() {
            "variable_declarator" => target.is_field(&["name"]),
            "for_in_statement" => target.is_field(&["left"]),
            _ => target.is_field(&["parameter", "parameters"]),
        };
    let is_scope = |it: &Node| matches!(it.kind(), Kind::Block | Kind::Loop | Kind::Function);
    name.outwards().find(is_scope).filter(|_| is_declared)
}
