//! A cell that is not marked or unmarked, or that is marked and then not searched from.

use std::collections::BTreeSet;

use tree_sitter::Node;

use super::code::{Code, Variable};
use crate::judge::editor::Edit;
use crate::judge::syntax::{Change, changed_part, children, is_field, within};

/// A statement that could mark a cell.
struct Mark {
    text: String,
    /// What it costs beyond its place. A value that the source stores in that grid costs nothing.
    extra: u32,
}

pub fn edits(code: &Code) -> Vec<Edit> {
    let statements = code.of_kind(&["expression_statement"]).filter(|node| !node.has_error());
    let of_statement = |it| [beside_a_call(code, it), after_a_write(code, it), searches(code, it)];
    let bodies =
        code.of_kind(code.grammar.functions).filter_map(|it| it.child_by_field_name("body"));
    let at_the_top = bodies.flat_map(|body| at_the_top(code, body));
    statements.flat_map(of_statement).flatten().chain(at_the_top).collect()
}

fn has_call(code: &Code, statement: Node) -> bool {
    within(statement).iter().any(|node| code.grammar.calls.contains(&node.kind()))
}

/// Marks a cell that the statement queues or visits.
fn beside_a_call(code: &Code, statement: Node) -> Vec<Edit> {
    let mut edits = Vec::new();
    for [row, col] in pairs(code, statement).into_iter().filter(|_| has_call(code, statement)) {
        let cell = format!("[{}][{}]", code.text(row), code.text(col));
        // By habit, a search's first cell is marked once it is queued, and the others just before.
        let (after, before) = if code.is_in_a_loop(statement) { (22, 16) } else { (16, 18) };
        for Mark { text, extra } in marks(code, statement, &cell) {
            edits.push(Edit { changes: vec![code.before(statement, &text)], cost: before + extra });
            edits.push(Edit { changes: vec![code.after(statement, &text)], cost: after + extra });
        }
    }
    edits
}

/// Marks a cell that the statement writes to, or one that was written to just before its call.
fn after_a_write(code: &Code, statement: Node) -> Vec<Edit> {
    let earlier = std::iter::successors(Some(statement), Node::prev_named_sibling)
        .take(if has_call(code, statement) { 3 } else { 1 });
    let targets = earlier.flat_map(within).filter(|&node| is_field(node, &["left"]));
    let written: BTreeSet<&str> = targets.filter_map(|node| Some(code.cell(node)?.1)).collect();
    let marks = written.into_iter().flat_map(|cell| marks(code, statement, cell));
    marks.map(|mark| Edit { changes: vec![code.after(statement, &mark.text)], cost: 25 }).collect()
}

/// Marks the cell that a function is called for.
fn at_the_top(code: &Code, body: Node) -> Vec<Edit> {
    let (Some(&first), Some(function)) = (children(body).first(), body.parent()) else {
        return Vec::new();
    };
    let head = function.start_byte()..body.start_byte();
    let is_parameter = |it: &Variable| head.contains(&it.declared.start_byte());
    let parameters = Vec::from_iter(code.visible_at(first).into_iter().filter(is_parameter).rev());
    let [row, col, ..] = &parameters[..] else {
        return Vec::new();
    };
    let marks = marks(code, first, &format!("[{}][{}]", row.name, col.name)).into_iter();
    marks
        .map(|it| Edit { changes: vec![code.before(first, &it.text)], cost: 22 + it.extra })
        .collect()
}

/// Queues or visits the cell that a loop has marked, as another statement does with another cell.
fn searches(code: &Code, statement: Node) -> Vec<Edit> {
    let target = statement.named_child(0).and_then(|it| it.child_by_field_name("left"));
    let names = target.filter(|&it| code.cell(it).is_some()).map_or(Vec::new(), within);
    let names = Vec::from_iter(names.into_iter().filter(|&node| code.is_plain(node)));
    let is_bare = |block: Node| !has_call(code, block);
    let (&[row, col], true) = (&names[..], code.is_in_a_loop(statement)) else {
        return Vec::new();
    };
    let cost = if statement.parent().is_some_and(is_bare) { 20 } else { 28 };
    let mut edits = Vec::new();
    for model in code.of_kind(&["expression_statement"]) {
        let is_call =
            model.named_child(0).is_some_and(|it| code.grammar.calls.contains(&it.kind()));
        for [a, b] in pairs(code, model).into_iter().filter(|_| is_call) {
            let changes = [Change::replace(a, code.text(row)), Change::replace(b, code.text(col))];
            let text = changed_part(code.syntax.text, model.byte_range(), &changes);
            edits.push(Edit { changes: vec![code.after(statement, &text)], cost });
        }
    }
    edits
}

/// Each two plain names that start a list, and so may be a cell.
fn pairs<'a>(code: &Code, statement: Node<'a>) -> Vec<[Node<'a>; 2]> {
    let lists =
        within(statement).into_iter().filter(|node| code.grammar.lists.contains(&node.kind()));
    let of_list = |list: Node<'a>| match children(list)[..] {
        [row, col, ..] if code.is_plain(row) && code.is_plain(col) => Some([row, col]),
        _ => None,
    };
    lists.filter_map(of_list).collect()
}

/// The statements that could mark `cell`: in each grid, with each value that a grid may hold.
fn marks(code: &Code, place: Node, cell: &str) -> Vec<Mark> {
    let visible = code.visible_at(place);
    let mut marks = Vec::new();
    for grid in code.grids_at(place) {
        let stored = code.of_kind(code.grammar.assignments).filter_map(|node| {
            let [target, value] = children(node)[..] else { return None };
            let is_known =
                code.is_constant(value) || visible.iter().any(|it| it.name == code.text(value));
            (code.text(code.cell(target)?.0) == grid.name && is_known).then(|| code.text(value))
        });
        let usual: &[&str] =
            if code.holds_truths(grid) { &code.grammar.spelling.truths } else { &["2", "1", "0"] };
        let values = stored.map(|value| (value, 0)).chain(usual.iter().map(|&value| (value, 2)));
        let mark = |(value, extra)| Mark {
            text: code.ended(&format!("{}{cell} = {value}", grid.name)),
            extra,
        };
        marks.extend(values.map(mark));
    }
    marks
}
