//! A variable that still holds what the last round has left in it.

use tree_sitter::Node;

use super::code::{Code, Role, Variable};
use crate::judge::editor::Edit;
use crate::judge::syntax::{children, is_field, within};

pub fn edits(code: &Code) -> Vec<Edit> {
    let is_entered_again = |&block: &Node| is_field(block, &["body", "consequence"]);
    let blocks = Vec::from_iter(code.of_kind(code.grammar.blocks).filter(is_entered_again));
    // Inner blocks first, so that a reset stands close to the use.
    blocks.into_iter().rev().flat_map(|block| in_block(code, block)).collect()
}

fn in_block(code: &Code, block: Node) -> Vec<Edit> {
    let (statements, mut edits) = (children(block), Vec::new());
    let (Some(&first), Some(owner)) = (statements.first(), block.parent()) else {
        return edits;
    };
    let is_outer = |it: &Variable| !owner.byte_range().contains(&it.declared.start_byte());
    for Variable { name, .. } in code.visible_at(first).into_iter().filter(is_outer) {
        let Some(&user) = statements.iter().find(|&&it| code.mentions(it, name)) else {
            continue;
        };
        for text in resets(code, block, name).iter().map(|reset| code.ended(reset)) {
            edits.push(Edit { changes: vec![code.before(user, &text)], cost: 26 });
            // A function that is called before the first mention may use it too.
            edits.push(Edit { changes: vec![code.before(first, &text)], cost: 31 });
        }
    }
    edits
}

fn resets(code: &Code, block: Node, name: &str) -> Vec<String> {
    let adds = |node: Node| code.operator(node) == "+=" || code.text(node).contains("++");
    let is_added_to = |node: Node| code.text(node) == name && node.parent().is_some_and(adds);
    if code.role(name) == Role::Plain {
        let is_a_sum = within(block).into_iter().any(is_added_to);
        return Vec::from_iter(is_a_sum.then(|| format!("{name} = 0")));
    }
    // It is made again as it was made elsewhere.
    let is_made = |value: &Node| {
        value.named_child_count() > 0
            && value.kind() != "initializer_list"
            && !block.byte_range().contains(&value.start_byte())
    };
    let made = code.values_of(name).filter(is_made).map(|it| format!("{name} = {}", code.text(it)));
    (code.role(name) == Role::Object)
        .then(|| format!("{name}.clear()"))
        .into_iter()
        .chain(made)
        .collect()
}
