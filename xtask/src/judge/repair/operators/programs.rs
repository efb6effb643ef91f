//! Faults that come in bunches, span lines, or are a matter of one language's spelling.

use std::collections::BTreeMap;

use regex::Regex;

use super::Edits;
use crate::judge::languages::Rewrite;
use crate::judge::repair::code::Code;
use crate::judge::syntax::{Change, Kind, Node, changed_part};

/// An answer is printed by at most so many statements: a 0, a digit, a line end and a flush.
const MAX_ANSWER_PRINTS: usize = 4;
/// A smaller constant is no array's size.
const MIN_CAPACITY: usize = 5;
/// For a problem that does not say how large it gets.
const USUAL_SIDE: usize = 1000;

/// The language's rewrites for one operator: each at each place, and then at all.
pub fn rewritten(code: &Code, operator: &str) -> Vec<Vec<Change>> {
    let (tree, mut edits) = (code.tree, Vec::new());
    for Rewrite(_, pattern, template) in code.idioms.rewrites.iter().filter(|it| it.0 == operator) {
        let pattern = Regex::new(pattern).expect("the pattern is valid");
        let changes = pattern.captures_iter(&tree.text).filter_map(|found| {
            let (whole, mut text) = (found.get(0)?, String::new());
            let node = tree.around(whole.start()..whole.start() + 1);
            // No token holds a comment.
            let is_code = node.tokens().next().is_none()
                || node.tokens().any(|it| it.range().contains(&whole.start()));
            found.expand(&template.replace('\n', tree.newline()), &mut text);
            let change = match template.is_empty() {
                true => node.statement()?.removal(),
                false => Change { range: found.name("at").unwrap_or(whole).range(), text },
            };
            (is_code || whole.start() == 0).then_some(change)
        });
        let changes = Vec::from_iter(changes);
        edits.extend(changes.iter().map(|change| vec![change.clone()]));
        edits.push(changes);
    }
    edits
}

/// Deletes one print, or all but a few in a row, which may be those of the answer.
pub fn debug_prints(code: &Code) -> Edits {
    let pattern = Regex::new(code.idioms.print).expect("the pattern is valid");
    let is_unused =
        |name: &str| name != "main" && name != "run" && code.mentions_of(name).count() == 1;
    let is_reached = |it: &Node| {
        !it.enclosing(Kind::Function).and_then(Node::function_name).is_some_and(is_unused)
    };
    let prints = code.tree.root().all(Kind::Action).filter(|it| pattern.is_match(it.text()));
    let prints = Vec::from_iter(prints.filter(is_reached));
    let without = |gone: &[Node]| {
        let is_emptied = |block: Node| block.children().all(|it| gone.contains(&it));
        let empties =
            |it: Node| it.earlier().next().is_none() && it.parent().is_some_and(is_emptied);
        gone.iter().map(|&it| it.removed(empties(it))).collect()
    };
    let mut edits = Vec::from_iter(prints.chunks(1).filter(|_| prints.len() > 1).map(without));
    for end in (1..=prints.len()).rev().take(MAX_ANSWER_PRINTS) {
        let starts = end.saturating_sub(MAX_ANSWER_PRINTS)..end;
        edits.extend(starts.map(|start| without(&[&prints[..start], &prints[end..]].concat())));
    }
    Some(edits)
}

/// Raises a size that the failing input can exceed: at one place, or at all that have it.
pub fn larger_arrays(code: &Code) -> Edits {
    let (side, mut places) = (code.clues.largest_side.unwrap_or(USUAL_SIDE), BTreeMap::new());
    let (input, text) = (&code.clues.failing_input, &code.tree.text);
    let failing_side = input.lines().map(str::len).fold(input.lines().count(), usize::max);
    let is_side =
        |it: &Node| text[..it.start()].ends_with("][") || text[it.end()..].starts_with("][");
    for &node in code.nodes.iter().filter(|it| it.is(Kind::Number)) {
        let Ok(size) = node.text().parse::<usize>() else { continue };
        let is_tested = node.outwards().any(|it| it.is_field(&["condition"]))
            || node.parent()?.operator() == "%";
        let reach = if is_side(&node) { failing_side + 1 } else { input.len() };
        if (MIN_CAPACITY..=reach).contains(&size) && !is_tested {
            places.entry(size).or_insert_with(Vec::new).push(node);
        }
    }
    let mut edits = Vec::new();
    for (size, nodes) in places {
        for larger in [side + 2, side * side + 2].into_iter().filter(|&larger| larger > size) {
            let changes = Vec::from_iter(nodes.iter().map(|it| it.replaced(larger.to_string())));
            // No grid has a side as long as the area.
            let fitting = nodes.iter().filter(|it| larger <= 2 * side || !is_side(it));
            edits.extend(fitting.map(|it| vec![it.replaced(larger.to_string())]));
            edits.extend((larger <= 2 * side).then_some(changes));
        }
    }
    Some(edits)
}

/// The variables that the head of a loop sets.
pub fn loop_variables(of: Node) -> Vec<Node> {
    let head =
        ["left", "initializer", "init", "name", "declarator"].iter().find_map(|it| of.field(it));
    let is_value = |name: &Node| {
        name.outwards().take_while(|&it| it != of).any(|it| it.is_field(&["right", "value"]))
    };
    head.into_iter().flat_map(|it| it.all(Kind::Name)).filter(|it| !is_value(it)).collect()
}

/// Gives an inner loop variables of its own, where it sets those of a loop around it.
pub fn renamed(code: &Code, inner: Node) -> Edits {
    let around = inner.outwards().skip(1).take_while(|it| !it.is(Kind::Function));
    let outer = around.filter(|it| it.is(Kind::Loop)).flat_map(loop_variables);
    let outer = Vec::from_iter(outer.map(Node::text));
    let is_own = |it: &Node| it.operator() == "=" && it.enclosing(Kind::Loop) == Some(inner);
    let targets = inner.all(Kind::Assignment).filter(is_own).filter_map(Node::first);
    let targets = targets.filter(|it| it.all(Kind::Subscript).next().is_none());
    let set = loop_variables(inner).into_iter().chain(targets.flat_map(|it| it.all(Kind::Name)));
    let set = Vec::from_iter(set.filter(|it| outer.contains(&it.text())));
    let rename = |name: Node| {
        let first = set.iter().find(|it| it.text() == name.text())?;
        let is_undeclared = name == *first && name.is_in(Kind::Assignment);
        let keyword = if is_undeclared { code.idioms.spelling.local } else { "" };
        // What the loop runs over is worked out before the variable is set.
        let is_old =
            name.start() < first.start() || inner.field("right").is_some_and(|it| it.holds(name));
        (!is_old).then(|| name.replaced(format!("{keyword}{}2", name.text())))
    };
    let changes = Vec::from_iter(inner.all(Kind::Name).filter_map(rename));
    // As one change, it is reported at the line that sets the variable.
    let range = changes.first()?.range.start..inner.end();
    Some(vec![vec![Change { text: changed_part(&code.tree.text, range.clone(), &changes), range }]])
}
