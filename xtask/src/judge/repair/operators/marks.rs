//! A cell that is not marked, marked too late, or never unmarked.

use std::collections::BTreeSet;

use super::{Edits, each};
use crate::judge::repair::code::{Code, Role, cell};
use crate::judge::syntax::{Kind, Node};

/// Marks the cell that a loop queues, as the same loop marks another.
pub fn on_push<'a>(code: &Code<'a>, statement: Node<'a>) -> Edits {
    let search =
        statement.outwards().find(|it| it.is(Kind::Loop) && it.text().starts_with("while"))?;
    let [row, col] = passed_cell(code, statement)?;
    let cells = [format!("[{row}][{col}]"), format!("[{col}][{row}]")];
    let unmarked = cells.iter().filter(|_| {
        !search
            .all(Kind::Assignment)
            .filter_map(|it| cell(it.first()?))
            .any(|it| cells.iter().any(|own| own == it.subscripts))
    });
    let marks = unmarked.flat_map(|cell| stored_marks(code, statement, search, cell));
    each(marks.map(|mark| statement.before(&mark)))
}

pub fn anywhere<'a>(code: &Code<'a>, node: Node<'a>) -> Edits {
    // The cell that a function is called for.
    if node.is(Kind::Function) {
        let body = node.field("body")?;
        let head = node
            .all(Kind::Name)
            .filter(|&it| !body.holds(it) && (code.idioms.scope_of)(it) == Some(node));
        let ([row, col, ..], first) = (&Vec::from_iter(head)[..], body.first()?) else {
            return None;
        };
        return each(
            marks(code, first, &format!("[{}][{}]", row.text(), col.text()))
                .iter()
                .map(|it| first.before(it)),
        );
    }
    let statement = Some(node)
        .filter(|it| it.is(Kind::Action) || it.is(Kind::Declaration) && it.is_statement())?;
    let mut changes = Vec::new();
    // The cell that it queues or visits.
    if let Some([row, col]) = passed_cell(code, statement) {
        let marks = marks(code, statement, &format!("[{row}][{col}]"));
        changes
            .extend(marks.iter().flat_map(|mark| [statement.after(mark), statement.before(mark)]));
    }
    // The cell that it writes to, or one that was written to just before its call.
    let reach = if statement.all(Kind::Call).next().is_some() { 3 } else { 1 };
    let earlier =
        Vec::from_iter(statement.parent()?.children().filter(|it| it.start() <= statement.start()));
    let targets = earlier
        .iter()
        .rev()
        .take(reach)
        .flat_map(|it| it.all(Kind::Assignment))
        .filter_map(|it| cell(it.first()?));
    for cell in targets.map(|it| it.subscripts).collect::<BTreeSet<_>>() {
        changes.extend(marks(code, statement, cell).iter().map(|mark| statement.after(mark)));
    }
    each(changes)
}

/// The first two plain names among the arguments of a statement's call.
fn passed_cell<'a>(code: &Code<'a>, statement: Node<'a>) -> Option<[&'a str; 2]> {
    let arguments = statement.all(Kind::Call).next()?.field("arguments")?;
    code.plain_names(arguments).first_chunk().copied()
}

/// The statements that store in `cell` what the source stores in other cells within `part`.
fn stored_marks(code: &Code, place: Node, part: Node, subscripts: &str) -> Vec<String> {
    let visible = code.visible_at(place);
    let is_visible = |name: &str| visible.iter().any(|it| it.name == name);
    let mark = |[target, value]: [Node; 2]| {
        let grid = cell(target)
            .filter(|it| {
                is_visible(it.grid) && (code.is_constant(value) || is_visible(value.text()))
            })?
            .grid;
        Some(code.tree.ended(&format!("{grid}{subscripts} = {}", value.text())))
    };
    part.all(Kind::Assignment).filter_map(Node::pair).filter_map(mark).collect()
}

/// Those, and the usual values in each grid.
fn marks(code: &Code, place: Node, subscripts: &str) -> Vec<String> {
    let mut marks = stored_marks(code, place, code.tree.root(), subscripts);
    for grid in code.visible(place, Role::Array(2)) {
        let usual: &[&str] =
            if code.holds_truths(grid) { &code.idioms.spelling.truths } else { &["2", "1", "0"] };
        marks.extend(
            usual.iter().map(|value| code.tree.ended(&format!("{grid}{subscripts} = {value}"))),
        );
    }
    marks
}
