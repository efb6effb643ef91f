//! A cell that is not marked, marked too late, or never unmarked.

use itertools::Itertools;

use super::{Edits, each};
use crate::judge::repair::code::{Code, Role, cell};
use crate::judge::syntax::{Kind, Node};

/// Marks the cell that a loop queues and never marks, in a grid that the loop uses.
pub fn on_push<'a>(code: &Code<'a>, statement: Node<'a>) -> Edits {
    let search =
        statement.outwards().find(|it| it.is(Kind::Loop) && it.text().starts_with("while"))?;
    let [row, col] = passed_cell(code, statement)?;
    let cells = [format!("[{row}][{col}]"), format!("[{col}][{row}]")];
    if search.targets().filter_map(cell).any(|it| cells.iter().any(|own| own == it.subscripts)) {
        return None;
    }
    let marks = cells.iter().flat_map(|it| marks(code, statement, search, it));
    each(marks.map(|it| statement.before(&it)))
}

/// Marks the cell that a function is called for.
pub fn on_entry<'a>(code: &Code<'a>, function: Node<'a>) -> Edits {
    let first = function.field("body")?.first()?;
    let is_parameter = |&it: &Node| it.end() < first.start() && it.scope() == Some(function);
    let [row, col] = function.all(Kind::Name).filter(is_parameter).next_array()?;
    let cell = format!("[{}][{}]", row.text(), col.text());
    each(marks(code, first, code.tree.root(), &cell).iter().map(|it| first.before(it)))
}

pub fn beside<'a>(code: &Code<'a>, node: Node<'a>) -> Edits {
    let statement = Some(node)
        .filter(|it| it.is(Kind::Action) || it.is(Kind::Declaration) && it.is_statement())?;
    let marks = |cell: &str| marks(code, statement, code.tree.root(), cell);
    // The cell that it queues or visits.
    let passed = passed_cell(code, statement).map(|[row, col]| marks(&format!("[{row}][{col}]")));
    let passed = passed.iter().flatten().flat_map(|it| [statement.after(it), statement.before(it)]);
    // The cell that it writes to, or one that was written to just before its call.
    let reach = if statement.all(Kind::Call).next().is_some() { 3 } else { 1 };
    let targets = statement.earlier().chain([statement]).tail(reach).flat_map(Node::targets);
    let written = targets.filter_map(cell).map(|it| it.subscripts).sorted().dedup();
    each(passed.chain(written.flat_map(marks).map(|it| statement.after(&it))))
}

/// The first two plain names among the arguments of a statement's call.
fn passed_cell<'a>(code: &Code<'a>, statement: Node<'a>) -> Option<[&'a str; 2]> {
    let arguments = statement.all(Kind::Call).next()?.field("arguments")?;
    code.plain_names(arguments).first_chunk().copied()
}

/// Statements that mark a cell in the grids of `part`: as it marks others, and with the usual values.
fn marks(code: &Code, place: Node, part: Node, subscripts: &str) -> Vec<String> {
    let visible = code.visible_at(place);
    let is_visible = |name: &str| visible.iter().any(|it| it.name == name);
    let stores = part.all(Kind::Assignment).filter_map(Node::pair);
    let stores = stores.filter(|[_, value]| code.is_constant(*value) || is_visible(value.text()));
    let mut marks = stores.filter_map(|[to, it]| Some((cell(to)?.grid, it.text()))).collect_vec();
    for grid in code.visible(place, Role::Array(2)).into_iter().filter(|it| part.mentions(it)) {
        let usual: &[&str] =
            if code.holds_truths(grid) { &code.idioms.spelling.truths } else { &["2", "1", "0"] };
        marks.extend(usual.iter().map(|&value| (grid, value)));
    }
    marks.retain(|(grid, _)| is_visible(grid));
    let marks = marks.iter().map(|(grid, value)| format!("{grid}{subscripts} = {value}"));
    marks.map(|it| code.tree.ended(&it)).collect()
}
