//! Faults that come in bunches, or span lines.

use itertools::Itertools;

use super::operator::Edits;
use crate::judge::repair::code::{Code, loop_variables};
use crate::judge::syntax::{Change, Kind, Node, changed_part};

/// An answer is printed by at most so many statements: a 0, a digit, a line end and a flush.
const MAX_ANSWER_PRINTS: usize = 4;
/// A row and a column.
const MAX_LOOP_NAMES: usize = 2;

/// Deletes one print, or all but a few in a row, which may be those of the answer.
pub fn debug_prints(code: &Code) -> Edits {
    let is_unused =
        |name: &str| name != "main" && name != "run" && code.mentions_of(name).count() == 1;
    let is_reached = |print: &Node| {
        !print.enclosing(Kind::Function).and_then(Node::function_name).is_some_and(is_unused)
    };
    let prints = code.prints.iter().copied().filter(is_reached).collect_vec();

    let mut edits = Vec::new();
    if prints.len() > 1 {
        edits.extend(prints.iter().map(|&print| without(&[print])));
    }
    for end in (1..=prints.len()).rev().take(MAX_ANSWER_PRINTS) {
        for start in end.saturating_sub(MAX_ANSWER_PRINTS)..end {
            edits.push(without(&[&prints[..start], &prints[end..]].concat()));
        }
    }
    Some(edits)
}

fn without(gone: &[Node]) -> Vec<Change> {
    let is_emptied = |block: Node| block.children().all(|child| gone.contains(&child));
    // The first statement of an emptied block leaves what the language needs there.
    let stands_in = |statement: Node| {
        statement.earlier().next().is_none() && statement.parent().is_some_and(is_emptied)
    };
    gone.iter().map(|&statement| statement.removed(stands_in(statement))).collect()
}

/// Gives an inner loop variables of its own, where it sets those of a loop around it.
pub fn renamed(code: &Code, inner: Node) -> Edits {
    let around = inner.outwards().skip(1).take_while(|node| !node.is(Kind::Function));
    let outer_names = around
        .filter(|node| node.is(Kind::Loop))
        .flat_map(loop_variables)
        .map(Node::text)
        .collect_vec();
    let mut reused = names_set_by(inner);
    reused.retain(|name| outer_names.contains(&name.text()));

    let mut changes = Vec::new();
    for name in inner.all(Kind::Name) {
        let Some(&first) = reused.iter().find(|set| set.text() == name.text()) else { continue };
        // What the loop runs over is worked out before the variable is set.
        let is_old = name.start() < first.start()
            || inner.field("right").is_some_and(|items| items.holds(name));
        let is_undeclared = name == first && name.is_in(Kind::Assignment);
        let keyword = if is_undeclared { code.idioms.spelling.local } else { "" };
        if !is_old {
            changes.push(name.replaced(format!("{keyword}{}2", name.text())));
        }
    }
    // As one change, it is reported at the line that sets the variable.
    let range = changes.first()?.range.start..inner.end();
    Some(vec![vec![Change { text: changed_part(&code.tree.text, range.clone(), &changes), range }]])
}

/// Puts the variables that some nested loops never use in the place of subscripts that those loops
/// never change.
pub fn loop_names<'a>(code: &Code<'a>, inner: Node<'a>) -> Edits {
    let body = inner.field("body")?;
    let loops = inner.outwards().filter(|node| node.is(Kind::Loop)).collect_vec();
    let is_unused = |of: Node, name: &str| {
        name != "_" && of.field("body").is_some_and(|body| !body.mentions(name))
    };
    let mut unused = Vec::new();
    for &of in loops.iter().rev() {
        let names = loop_variables(of).into_iter().map(Node::text);
        unused.extend(names.filter(|name| is_unused(of, name)));
    }
    if !(1..=MAX_LOOP_NAMES).contains(&unused.len()) {
        return None;
    }

    let changing = loops.iter().flat_map(|&of| names_set_by(of)).map(Node::text).collect_vec();
    let mut stale = Vec::new();
    for subscript in body.all(Kind::Subscript) {
        stale.extend(code.plain_names(subscript));
    }
    let is_fixed = |name: &&str| !changing.contains(name) && !code.is_stepped(name, body);
    let stale = stale.into_iter().unique().filter(is_fixed);

    let mut edits = Vec::new();
    for old_names in stale.permutations(unused.len()) {
        let mut changes = Vec::new();
        for mention in body.all(Kind::Name) {
            let place = old_names.iter().position(|&old| old == mention.text());
            changes.extend(place.map(|place| mention.replaced(unused[place])));
        }
        edits.push(changes);
    }
    Some(edits)
}

/// In its head, and by its own assignments to plain names.
fn names_set_by(inner: Node) -> Vec<Node> {
    let mut names = loop_variables(inner);
    for assignment in inner.all(Kind::Assignment) {
        let is_own =
            assignment.operator() == "=" && assignment.enclosing(Kind::Loop) == Some(inner);
        let target = assignment
            .first()
            .filter(|target| is_own && target.all(Kind::Subscript).next().is_none());
        names.extend(target.into_iter().flat_map(|target| target.all(Kind::Name)));
    }
    names
}
