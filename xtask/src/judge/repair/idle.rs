//! Edits that leave a part of the program idle: a condition that is always true or always false, such
//! as `y < 0 && y >= n`, or a variable that nothing reads. They explain nothing, so any other is tried first.

use itertools::Itertools;
use regex::regex;

use super::code::Code;
use super::mutant::Edit;
use crate::judge::syntax::{Change, Kind, Node, Tree, changed_part};

pub fn is_made_by(edit: &Edit, code: &Code) -> bool {
    drops_a_variable(edit, code) || switches_a_test_off(edit, code)
}

/// Whether a new expression takes the place of the only use of a variable that the program works out.
fn drops_a_variable(edit: &Edit, code: &Code) -> bool {
    let is_kept = |name: &str| {
        let words =
            |change: &Change| regex!(r"\w+").find_iter(&change.text).any(|it| it.as_str() == name);
        edit.changes.iter().any(words)
    };
    let is_changed =
        |node: &Node| edit.changes.iter().any(|change| change.range.contains(&node.start()));
    let is_use = |node: &Node| {
        code.variable_at(*node).is_some() && !node.is_field(&["left"])
            || node.is_in(Kind::Operation)
    };
    let replaced = edit.changes.iter().map(|change| code.tree.around(change.range.clone()));
    let names = replaced
        .filter(|node| !node.is_statement() && !node.is(Kind::Block))
        .flat_map(|it| it.all(Kind::Name));
    let mut lost = names.filter(|name| {
        is_changed(name) && code.variable_at(*name).is_some() && !is_kept(name.text())
    });
    lost.any(|name| {
        let (uses, writes): (Vec<_>, Vec<_>) = code.mentions_of(name.text()).partition(is_use);
        writes.len() > 1 && uses.iter().all(is_changed)
    })
}

fn switches_a_test_off(edit: &Edit, code: &Code) -> bool {
    let around = edit.changes.iter().map(|change| code.tree.around(change.range.clone()));
    let conditions =
        around.filter_map(|node| node.outwards().find(|outer| outer.is_field(&["condition"])));
    conditions.dedup().any(|condition| {
        let is_inside = |at: usize| (condition.start()..=condition.end()).contains(&at);
        let changes = edit
            .changes
            .iter()
            .filter(|change| is_inside(change.range.start) && is_inside(change.range.end));
        let edited = changed_part(&code.tree.text, condition.range(), changes);
        idle_parts(&edited, code) > idle_parts(condition.text(), code)
    })
}

fn idle_parts(condition: &str, code: &Code) -> usize {
    let tree = Tree::parse(code.tree.grammar, &code.tree.ended(&format!("x = ({condition})")));
    let spelling = &code.idioms.spelling;
    let mut count = 0;
    for node in tree.root().all(Kind::Operation) {
        let is_all = node.operator() == spelling.and;
        if is_all || node.operator() == spelling.or {
            let tests = operands(node).into_iter().filter_map(Test::of).collect_vec();
            count += tests
                .iter()
                .permutations(2)
                .filter(|pair| cancel(pair[0], pair[1], is_all))
                .count();
        } else if let Some(test) = Test::of(node) {
            let has_only_numbers = node.children().all(|side| side.is(Kind::Number));
            count += usize::from(has_only_numbers || test.subject == test.bound.text());
        }
    }
    count
}

/// Those of a chain such as `a && b && c`.
fn operands(chain: Node) -> Vec<Node> {
    let continues = |child: Node| child.is(Kind::Operation) && child.operator() == chain.operator();
    chain
        .children()
        .flat_map(|child| if continues(child) { operands(child) } else { vec![child] })
        .collect()
}

/// A comparison, with any number on its right.
struct Test<'a> {
    subject: &'a str,
    operator: &'a str,
    bound: Node<'a>,
}

impl<'a> Test<'a> {
    fn of(node: Node<'a>) -> Option<Self> {
        let [left, right] = node.pair().filter(|_| node.is(Kind::Operation))?;
        let mirrors =
            [["<", ">"], ["<=", ">="], [">", "<"], [">=", "<="], ["==", "=="], ["!=", "!="]];
        let [operator, mirrored] =
            mirrors.into_iter().find(|[operator, _]| *operator == node.operator())?;
        Some(match left.is(Kind::Number) {
            true => Self { subject: right.text(), operator: mirrored, bound: left },
            false => Self { subject: left.text(), operator, bound: right },
        })
    }
}

/// Whether two tests of one value can never both hold, or with `is_all` false, never both fail.
fn cancel(one: &Test, other: &Test, is_all: bool) -> bool {
    if one.subject != other.subject {
        return false;
    }
    let is_at_the_low_edge = ["0", "1", "-1"].contains(&one.bound.text());
    let is_a_size = !other.bound.is(Kind::Number);
    let are_constants =
        [one, other].iter().all(|test| test.bound.is(Kind::Number) || test.bound.is(Kind::Text));
    let differ = are_constants && one.bound.text() != other.bound.text();
    match (&one.operator[..1], &other.operator[..1]) {
        ("<", ">") => is_all && is_at_the_low_edge && is_a_size,
        (">", "<") => !is_all && is_at_the_low_edge && is_a_size,
        ("=", "=") => is_all && differ,
        ("!", "!") => !is_all && differ,
        _ => false,
    }
}
