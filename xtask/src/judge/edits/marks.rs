//! A statement that was forgotten: a cell's mark, its removal, or a reset.

use std::collections::BTreeSet;

use tree_sitter::Node;

use super::code::{Code, Role, Variable};
use crate::judge::editor::Edit;
use crate::judge::syntax::{children, is_field, within};

pub fn edits(code: &Code) -> Vec<Edit> {
    let statements = code.of_kind(&["expression_statement"]).filter(|node| !node.has_error());
    let bodies = code.of_kind(code.grammar.blocks).filter(|&block| is_field(block, &["body"]));
    let marks = statements.flat_map(|statement| beside(code, statement));
    marks.chain(bodies.flat_map(|body| at_the_top(code, body))).collect()
}

/// Marks a cell that the statement queues, visits or writes to, or one that was marked just before.
fn beside(code: &Code, statement: Node) -> Vec<Edit> {
    let mut edits = Vec::new();
    let is_call = |node: &Node| code.grammar.calls.contains(&node.kind());
    let has_call = within(statement).iter().any(is_call);
    for cell in pairs(code, statement).iter().filter(|_| has_call) {
        let before = |mark: String| Edit { changes: vec![code.before(statement, &mark)], cost: 18 };
        edits.extend(marks(code, statement, cell).into_iter().map(before));
    }
    let earlier = std::iter::successors(Some(statement), Node::prev_named_sibling)
        .take(if has_call { 3 } else { 1 });
    let targets = earlier.flat_map(within).filter(|&node| is_field(node, &["left"]));
    let written: BTreeSet<&str> = targets.filter_map(|node| Some(code.cell(node)?.1)).collect();
    for cell in written {
        let after = |mark: String| Edit { changes: vec![code.after(statement, &mark)], cost: 25 };
        edits.extend(marks(code, statement, cell).into_iter().map(after));
    }
    edits
}

/// Marks the cell that a function is called for, or resets what the last round has left.
fn at_the_top(code: &Code, body: Node) -> Vec<Edit> {
    let (Some(&first), Some(owner)) = (children(body).first(), body.parent()) else {
        return Vec::new();
    };
    let is_function = code.grammar.functions.contains(&owner.kind());
    let is_parameter =
        |it: &Variable| (owner.start_byte()..body.start_byte()).contains(&it.declared.start_byte());
    let (mut parameters, outer): (Vec<_>, Vec<_>) =
        code.visible_at(first).into_iter().partition(is_parameter);
    parameters.reverse();

    let mut statements = Vec::new();
    if let ([row, col, ..], true) = (&parameters[..], is_function) {
        statements.extend(marks(code, first, &format!("[{}][{}]", row.name, col.name)));
    }
    let is_added_to = |name: &str| {
        let adds = |node: Node| code.operator(node) == "+=" || code.text(node).contains("++");
        within(body)
            .into_iter()
            .any(|node| code.text(node) == name && node.parent().is_some_and(adds))
    };
    for Variable { name, .. } in outer.into_iter().filter(|it| code.mentions(body, it.name)) {
        match code.role(name) {
            Role::Plain if is_added_to(name) => statements.push(code.ended(&format!("{name} = 0"))),
            Role::Object => statements.push(code.ended(&format!("{name}.clear()"))),
            _ => {}
        }
    }
    statements
        .iter()
        .map(|text| Edit { changes: vec![code.before(first, text)], cost: 27 })
        .collect()
}

/// The subscripts `[a][b]` of each two plain names that stand side by side in a list.
fn pairs(code: &Code, statement: Node) -> BTreeSet<String> {
    let lists =
        within(statement).into_iter().filter(|node| code.grammar.lists.contains(&node.kind()));
    let of_list = |list: Node| match children(list)[..] {
        [row, col, ..] if code.is_plain(row) && code.is_plain(col) => {
            Some(format!("[{}][{}]", code.text(row), code.text(col)))
        }
        _ => None,
    };
    lists.filter_map(of_list).collect()
}

/// The statements that could mark `cell`: in each grid, with each value that a grid may hold.
fn marks(code: &Code, place: Node, cell: &str) -> Vec<String> {
    let visible = code.visible_at(place);
    let mut marks = Vec::new();
    for grid in visible.iter().filter(|variable| code.role(variable.name) == Role::Array(2)) {
        let truths = code.grammar.spelling.truths;
        let declaration =
            code.syntax.text.lines().nth(grid.declared.start_position().row).unwrap_or("");
        let holds_truths = declaration.contains("bool") || declaration.contains(truths[1]);
        let stored = code.of_kind(code.grammar.assignments).filter_map(|node| {
            let [target, value] = children(node)[..] else { return None };
            let is_known = value.child_count() == 0 && value.kind() != "identifier"
                || code.grammar.strings.contains(&value.kind())
                || visible.iter().any(|variable| variable.name == code.text(value));
            (code.text(code.cell(target)?.0) == grid.name && is_known).then(|| code.text(value))
        });
        let usual: &[&str] = if holds_truths { &truths } else { &["0", "1", "2"] };
        let values = stored.chain(usual.iter().copied());
        marks.extend(values.map(|value| code.ended(&format!("{}{cell} = {value}", grid.name))));
    }
    marks
}
