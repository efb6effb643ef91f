//! A test of a cell that is missing from a condition: whether it is a wall, or has been visited.

use std::collections::BTreeSet;

use tree_sitter::Node;

use super::code::Code;
use crate::judge::editor::Edit;
use crate::judge::syntax::{Change, children, within};

pub fn edits(code: &Code) -> Vec<Edit> {
    code.branch_tests().flat_map(|test| of_test(code, test)).collect()
}

fn of_test(code: &Code, test: Node) -> Vec<Edit> {
    let spelling = &code.grammar.spelling;
    let mut cells: BTreeSet<String> =
        within(test).into_iter().filter_map(|node| Some(code.cell(node)?.1.to_owned())).collect();
    // Tests of one cell usually stand together.
    let cost = if cells.is_empty() { 22 } else { 20 };
    if let ([a, b, ..], true) = (&code.indices_in(test)[..], cells.is_empty()) {
        cells.extend([format!("[{a}][{b}]"), format!("[{b}][{a}]")]);
    }
    let mut edits = Vec::new();
    for grid in code.grids_at(test) {
        let untested = cells.iter().map(|cell| format!("{}{cell}", grid.name));
        for cell in untested.filter(|cell| !code.text(test).contains(cell)) {
            for joint in code.joints_for(test) {
                let lets_in = joint == spelling.and;
                let guards = if code.holds_truths(grid) {
                    vec![format!("{}{cell}", if lets_in { spelling.not } else { "" })]
                } else {
                    let operator = if lets_in { "==" } else { "!=" };
                    let values = compared_values(code, grid.name).into_iter();
                    values.map(|value| format!("{cell} {operator} {value}")).collect()
                };
                // It goes last, so that the bounds are tested before the cell is read.
                let added = |guard| Change::insert(test.end_byte(), format!(" {joint} {guard}"));
                edits.extend(guards.iter().map(|it| Edit { changes: vec![added(it)], cost }));
            }
        }
    }
    edits
}

/// What marks an open cell: 0, or any constant with which the grid is compared.
fn compared_values<'a>(code: &Code<'a>, grid: &str) -> BTreeSet<&'a str> {
    let compared = |node: Node<'a>| {
        let [cell, value] = children(node)[..] else { return None };
        (code.text(code.cell(cell)?.0) == grid && code.is_constant(value)).then(|| code.text(value))
    };
    let is_comparison = |node: &Node| ["==", "!="].contains(&code.operator(*node));
    let comparisons = code.of_kind(code.grammar.operations).filter(is_comparison);
    comparisons.filter_map(compared).chain(["0"]).collect()
}
