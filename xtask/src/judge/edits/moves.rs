//! A statement that should not be there, or that stands in the wrong block.

use tree_sitter::Node;

use super::code::Code;
use crate::judge::editor::Edit;
use crate::judge::syntax::{Change, ancestors, children, within};

/// A longer statement is no slip.
const MAX_LINES: usize = 4;

pub fn edits(code: &Code) -> Vec<Edit> {
    let is_short = |node: &Node| node.end_position().row - node.start_position().row < MAX_LINES;
    code.statements().filter(is_short).flat_map(|statement| of_statement(code, statement)).collect()
}

fn of_statement(code: &Code, statement: Node) -> Vec<Edit> {
    let (removal, text) = (code.removal(statement), code.unindented(statement));
    let mut edits = Vec::new();
    // Others need what a declaration declares.
    if !statement.kind().ends_with("declaration") {
        edits.push(Edit { changes: vec![removal.clone()], cost: 19 });
    }
    let mut move_by =
        |arrival: Change, cost| edits.push(Edit { changes: vec![removal.clone(), arrival], cost });

    let siblings = statement.parent().map_or(Vec::new(), children);
    let index = siblings.iter().position(|&sibling| sibling == statement).unwrap_or(0);
    let (earlier, later) = (&siblings[..index], &siblings[index + 1..]);
    let is_function = |node: &Node| code.grammar.functions.contains(&node.kind());

    // Out of the loop or the branch, or of the one around that.
    let around = ancestors(statement).take_while(|node| !is_function(node));
    let owners = around
        .filter(|node| !code.is_block(*node) && node.parent().is_some_and(|it| code.is_block(it)));
    for (owner, extra) in owners.zip([0, 6]) {
        move_by(code.after(owner, &text), extra + if later.is_empty() { 16 } else { 30 });
        move_by(code.before(owner, &text), extra + if earlier.is_empty() { 20 } else { 30 });
    }
    // Onto the end of the block just above it, or of the last one in that.
    let above =
        earlier.last().filter(|node| !is_function(node)).map_or(Vec::new(), |&node| within(node));
    let is_last = |block: &Node| {
        code.is_block(*block)
            && Some(block.end_position().row + 2) >= earlier.last().map(|it| it.end_position().row)
    };
    for last in above.into_iter().filter(is_last).filter_map(|block| children(block).pop()) {
        move_by(code.after(last, &text), 17);
    }
    // Into a later block that uses the first name in it, as a reset belongs at the top of its loop.
    let name = within(statement)
        .into_iter()
        .find(|&node| node.kind() == "identifier")
        .map(|it| code.text(it));
    let uses_it = |block: &Node| {
        code.is_block(*block) && name.is_some_and(|name| code.mentions(*block, name))
    };
    let below = later.iter().filter(|node| !is_function(node)).flat_map(|&node| within(node));
    for first in below.filter(uses_it).filter_map(|block| children(block).first().copied()) {
        move_by(code.before(first, &text), 26);
    }
    if let Some(&next) = later.first().filter(|next| !is_function(next)) {
        move_by(code.after(next, &text), 28);
    }
    edits
}
