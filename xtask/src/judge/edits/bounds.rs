//! A bound that is missing from a condition.

use std::collections::BTreeSet;

use tree_sitter::Node;

use super::code::Code;
use crate::judge::editor::Edit;
use crate::judge::syntax::Change;

pub fn edits(code: &Code) -> Vec<Edit> {
    let is_a_limit = |&node: &Node| is_limit(code, node) && code.is_plain(node);
    let limits: BTreeSet<&str> =
        code.nodes.iter().copied().filter(is_a_limit).map(|node| code.text(node)).collect();
    let mut edits = Vec::new();
    for test in code.branch_tests() {
        let visible = code.visible_at(test).into_iter().map(|variable| variable.name);
        let limits: Vec<&str> = visible.filter(|name| limits.contains(name)).collect();
        edits.extend(of_test(code, test, &code.indices_in(test), &limits));
    }
    edits
}

/// Whether the name stands where the size of the grid would: `x < n`, `x >= n` or `range(n)`.
fn is_limit(code: &Code, node: Node) -> bool {
    let after_operator =
        node.prev_sibling().is_some_and(|token| ["<", ">="].contains(&token.kind()));
    after_operator || code.syntax.text[..node.start_byte()].ends_with("range(")
}

fn of_test(code: &Code, test: Node, indices: &[&str], limits: &[&str]) -> Vec<Edit> {
    let mut edits = Vec::new();
    for joint in code.joints_for(test) {
        // A test either lets in what is inside, or turns away what is outside.
        let lets_in = joint == code.grammar.spelling.and;
        let (from_zero, to_limit) = if lets_in { (">=", "<") } else { ("<", ">=") };
        let mut add = |bounds: &[&str], cost| {
            let text: String = bounds.iter().map(|bound| format!("{bound} {joint} ")).collect();
            edits.push(Edit { changes: vec![Change::insert(test.start_byte(), text)], cost });
        };
        let lower = |index: &str| format!("{index} {from_zero} 0");
        let upper = |index: &str, limit: &str| format!("{index} {to_limit} {limit}");
        for index in indices {
            add(&[&lower(index)], 19);
            limits.iter().for_each(|limit| add(&[&upper(index, limit)], 21));
        }
        let [row, col, ..] = indices else { continue };
        add(&[&lower(row), &lower(col)], 25);
        for (rows, cols) in
            limits.iter().flat_map(|a| limits.iter().map(move |b| (a, b))).filter(|(a, b)| a != b)
        {
            add(&[&upper(row, rows), &upper(col, cols)], 29);
            add(&[&lower(row), &upper(row, rows), &lower(col), &upper(col, cols)], 31);
        }
    }
    edits
}
