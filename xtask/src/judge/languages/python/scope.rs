//! Which names declare a variable, and where that is visible.

use crate::judge::syntax::{Kind, Node};

pub fn scope_of(name: Node) -> Option<Node> {
    let target = name.outwards().skip(1).take_while(|it| it.rule().contains("pattern")).last();
    let parent = target.unwrap_or(name).parent()?.rule();
    let is_bound = target.unwrap_or(name).is_field(&["left"])
        && ["assignment", "for_statement", "for_in_clause"].contains(&parent);
    let is_parameter = parent.contains("parameter") && !name.is_field(&["value", "type"]);
    let is_scope = |node: &Node| {
        let rule = node.rule();
        node.is(Kind::Function)
            || ["generator_expression", "module"].contains(&rule)
            || rule.ends_with("comprehension")
    };
    name.outwards().find(is_scope).filter(|_| is_bound || is_parameter)
}
