//! A bound that is missing from a condition.

use std::collections::BTreeSet;

use tree_sitter::Node;

use super::code::Code;
use crate::judge::editor::Edit;
use crate::judge::syntax::{Change, ancestors, children, is_field, within};

pub fn edits(code: &Code) -> Vec<Edit> {
    let is_subscripted = |node: &Node| {
        ancestors(*node).take(2).any(|it| code.grammar.subscripts.contains(&it.kind()))
    };
    let plain = || code.nodes.iter().copied().filter(|&node| code.is_plain(node));
    let indices: BTreeSet<&str> =
        plain().filter(is_subscripted).map(|node| code.text(node)).collect();
    let limits: BTreeSet<&str> =
        plain().filter(|&node| is_limit(code, node)).map(|node| code.text(node)).collect();

    let is_test = |node: &&Node| {
        is_field(**node, &["condition"])
            && node.parent().is_some_and(|it| it.kind().contains("if_"))
    };
    let mut edits = Vec::new();
    for &test in code.nodes.iter().filter(is_test) {
        // With braces, the parentheses are part of the statement.
        let inner = children(test).pop().filter(|_| code.grammar.spelling.has_braces);
        let test = inner.unwrap_or(test);
        let visible = code.visible_at(test).into_iter().map(|variable| variable.name);
        let limits: Vec<&str> = visible.filter(|name| limits.contains(name)).collect();
        let mut tested: Vec<&str> = Vec::new();
        for name in within(test).into_iter().map(|node| code.text(node)) {
            if indices.contains(name) && !tested.contains(&name) {
                tested.push(name);
            }
        }
        edits.extend(of_test(code, test, &tested, &limits));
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
    let spelling = &code.grammar.spelling;
    // A test either lets in what is inside, or turns away what is outside.
    let mut forms = vec![(spelling.and, ">=", "<"), (spelling.or, "<", ">=")];
    if forms.iter().any(|form| form.0 == code.operator(test)) {
        forms.retain(|form| form.0 == code.operator(test));
    }
    let mut edits = Vec::new();
    for (joint, from_zero, to_limit) in forms {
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
