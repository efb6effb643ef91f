//! A part that is missing from the condition of an `if`.

use std::collections::BTreeSet;

use itertools::iproduct;

use super::{Edits, each};
use crate::judge::repair::code::{Code, Role, cell};
use crate::judge::syntax::{Change, Kind, Node};

/// A way to extend a condition. It either lets in what is wanted, or turns away what is not.
struct Joint {
    word: &'static str,
    lets_in: bool,
}

fn test_of<'a>(code: &Code, branch: Node<'a>) -> Option<(Node<'a>, Vec<Joint>)> {
    // With braces, the parentheses are part of the statement.
    let test = branch.field("condition")?;
    let test = if code.tree.grammar.has_braces { test.last()? } else { test };
    let (and, or) = (code.idioms.spelling.and, code.idioms.spelling.or);
    let joints = [(and, or), (or, and)].into_iter().filter(|(_, other)| *other != test.operator());
    Some((test, joints.map(|(word, _)| Joint { word, lets_in: word == and }).collect()))
}

/// The names in `test` that serve as a subscript somewhere.
fn indices<'a>(code: &Code<'a>, test: Node<'a>) -> Vec<&'a str> {
    let is_subscript = |name: Node| name.outwards().take(3).any(|it| it.is(Kind::Subscript));
    let mut names = code.plain_names(test);
    names.retain(|name| code.mentions_of(name).any(is_subscript));
    names
}

pub fn bounds<'a>(code: &Code<'a>, branch: Node<'a>) -> Edits {
    let (test, joints) = test_of(code, branch)?;
    // The size of the grid stands in `x < n`, `x >= n` or `range(n)`.
    let before = |it: Node| code.tree.text[..it.start()].trim_end();
    let is_limit = |it: Node| ["<", ">=", "range("].iter().any(|sign| before(it).ends_with(sign));
    let (indices, mut limits) = (indices(code, test), code.visible(test, Role::Plain));
    limits.retain(|name| code.mentions_of(name).any(is_limit) && !indices.contains(name));
    let mut texts = Vec::new();
    for Joint { word, lets_in } in joints {
        let [from_zero, to_limit] = if lets_in { [">=", "<"] } else { ["<", ">="] };
        let lower = |index: &str| format!("{index} {from_zero} 0 {word} ");
        let upper = |index: &str, limit: &str| format!("{index} {to_limit} {limit} {word} ");
        for index in &indices {
            texts.extend(limits.iter().map(|limit| upper(index, limit)).chain([lower(index)]));
        }
        let [row, col, ..] = indices[..] else { continue };
        texts.push(lower(row) + &lower(col));
        for (rows, cols) in iproduct!(&limits, &limits).filter(|(a, b)| a != b) {
            texts.push(lower(row) + &upper(row, rows) + &lower(col) + &upper(col, cols));
        }
    }
    each(texts.into_iter().map(|text| Change::insert(test.start(), text)))
}

pub fn guards<'a>(code: &Code<'a>, branch: Node<'a>) -> Edits {
    let (test, joints) = test_of(code, branch)?;
    let mut cells: BTreeSet<String> =
        test.within().filter_map(cell).map(|it| it.subscripts.to_owned()).collect();
    // A test of the bounds alone is the place only if no test of a cell follows it.
    let later =
        branch.parent()?.children().filter(|it| it.is(Kind::If) && it.end() >= branch.end());
    let mut tested = later.filter_map(|it| it.field("condition")).flat_map(Node::within);
    let tests_a_cell = tested.any(|it| cell(it).is_some());
    if let ([a, b, ..], false) = (&indices(code, test)[..], tests_a_cell) {
        cells.extend([format!("[{a}][{b}]"), format!("[{b}][{a}]")]);
    }
    let mut texts = Vec::new();
    for grid in code.visible(test, Role::Array(2)) {
        let untested =
            cells.iter().map(|it| format!("{grid}{it}")).filter(|it| !test.text().contains(it));
        let values = open_values(code, grid);
        for (cell, Joint { word, lets_in }) in iproduct!(untested, &joints) {
            let [not, operator] =
                if *lets_in { [code.idioms.spelling.not, "=="] } else { ["", "!="] };
            let compared = |value| format!(" {word} {cell} {operator} {value}");
            match code.holds_truths(grid) {
                true => texts.push(format!(" {word} {not}{cell}")),
                false => texts.extend(values.iter().map(compared)),
            }
        }
    }
    // It goes last, so that the bounds are tested before the cell is read.
    each(texts.into_iter().map(|text| Change::insert(test.end(), text)))
}

/// What may mark an open cell: 0, or any constant with which the grid is compared.
fn open_values<'a>(code: &Code<'a>, grid: &str) -> BTreeSet<&'a str> {
    let comparisons =
        code.tree.root().all(Kind::Operation).filter(|it| it.operator().starts_with(['=', '!']));
    let is_of_grid = |[left, right]: &[Node; 2]| {
        cell(*left).is_some_and(|it| it.grid == grid) && code.is_constant(*right)
    };
    let pairs = comparisons.filter_map(Node::pair).filter(is_of_grid);
    pairs.map(|[_, value]| value.text()).chain(["0"]).collect()
}
