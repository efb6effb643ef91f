//! One token for another: an operator, a word, a constant or a name.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::{Edits, each, replacing};
use crate::judge::repair::code::{Code, Role, Variable, cell};
use crate::judge::syntax::{Change, Kind, Node};

/// Replaces each token directly in `node` with the others of its group.
fn among(node: Node, groups: &[&'static str]) -> Edits {
    let tokens = node.tokens().filter(|token| token.tokens().next().is_none());
    each(tokens.flat_map(|token| {
        let own = groups.iter().filter(move |group| group.split(' ').any(|it| it == token.text()));
        own.flat_map(|group| group.split(' ')).map(move |other| token.replaced(other))
    }))
}

fn has_operator(node: &Node) -> bool {
    matches!(node.kind(), Kind::Operation | Kind::Assignment | Kind::Step)
}

pub fn close_operators(code: &Code, node: Node) -> Edits {
    let groups = ["< <=", "> >=", "== !=", "+ -", "&& ||", "and or", "= +=", "++ --"];
    let own = code.idioms.synonyms.iter().filter(|it| !it.starts_with(char::is_alphabetic));
    among(Some(node).filter(has_operator)?, &Vec::from_iter(own.copied().chain(groups)))
}

pub fn far_operators(_: &Code, node: Node) -> Edits {
    among(Some(node).filter(has_operator)?, &["< <= > >= == !=", "* / %", "+ *", "+= -=", "= =="])
}

/// The opposite test of another of a cell's values.
pub fn other_values(code: &Code, node: Node) -> Edits {
    let [left, right] = node.pair().filter(|it| code.is_constant(it[1]))?;
    let [_, opposite] =
        [["==", "!="], ["!=", "=="]].into_iter().find(|it| node.operator().starts_with(it[0]))?;
    let values = ["0", "1", "2"].map(|digit| right.text().replace(['0', '1', '2'], digit));
    replacing(node, values.map(|it| format!("{} {opposite} {it}", left.text())))
}

pub fn words(code: &Code, node: Node) -> Edits {
    let groups = ["break continue", "max min", "true false", "True False"];
    among(node, &[&groups, code.idioms.synonyms].concat())
}

pub fn number_or_text(_: &Code, node: Node) -> Edits {
    let is_compared =
        node.parent()?.operator().starts_with(['=', '!']) && node.is_in(Kind::Operation);
    let text = node.text();
    match (node.kind(), text.as_bytes()) {
        (Kind::Number, [b'0'..=b'9']) if is_compared => replacing(node, [format!("'{text}'")]),
        (Kind::Text, [_, b'0'..=b'9', _]) => replacing(node, [&text[1..2]]),
        _ => None,
    }
}

pub fn constants(code: &Code, node: Node) -> Edits {
    let text = node.text();
    if node.is(Kind::Text) {
        let mut others =
            vec![text.replace(' ', ""), text.replace("\\n", ""), text.replace(' ', "\\n")];
        if let [_, b'0'..=b'9', _] = text.as_bytes() {
            others.extend(["0", "1", "2"].map(|digit| text.replace(&text[1..2], digit)));
        }
        return replacing(node, others);
    }
    let value = i64::from(text.parse::<i32>().ok().filter(|_| node.is(Kind::Number))?);
    // C reads a sign as part of the number, and other languages as an operator before it.
    let negation = node.parent().filter(|parent| parent.text() == format!("-{value}"));
    let (node, value) = negation.map_or((node, value), |parent| (parent, -value));
    let mut others = vec![value + 1, value - 1];
    others.extend([-value, 0, 2].into_iter().filter(|_| value.abs() <= 2));
    others.extend(code.clues.modulus.filter(|_| value > 2).map(|modulus| modulus as i64));
    replacing(node, others.iter().map(i64::to_string))
}

/// The variables that could stand in the place of `node`, and whether each is a likely one.
fn other_names<'a>(code: &Code<'a>, node: Node, are_likely: bool) -> Edits {
    let used = code.variable_at(node)?;
    let role = code.role(used.name);
    let fits = |other: &Variable| {
        // A variable that is never used has shown no role.
        let is_unused = code.mentions_of(other.name).count() == 1;
        let is_likely = code.are_twins(used, *other) || role != Role::Plain;
        (code.role(other.name) == role || is_unused && is_likely) && is_likely == are_likely
    };
    replacing(node, code.visible_at(node).into_iter().filter(fits).map(|other| other.name))
}

pub fn twin_names(code: &Code, node: Node) -> Edits {
    other_names(code, node, true)
}

pub fn any_names(code: &Code, node: Node) -> Edits {
    other_names(code, node, false)
}

/// A cell's subscripts, or the first two values of a list.
fn row_and_column(node: Node) -> Option<[Node; 2]> {
    if node.is(Kind::List) {
        return node.children().next_array();
    }
    let subscripts = cell(node).and([node.first()?.last()?, node.last()?].into())?;
    // C++ keeps the brackets in a node of their own.
    Some(subscripts.map(|it| it.first().filter(|_| it.text().starts_with('[')).unwrap_or(it)))
}

/// Puts another pair of names for a row and a column, if some cell has that pair as subscripts.
pub fn other_cells(code: &Code, node: Node) -> Edits {
    let is_coordinate = |it: &Node| it.all(Kind::Name).next().is_some() && !it.is(Kind::Call);
    let [row, col] = row_and_column(node).filter(|it| it.iter().all(is_coordinate))?;
    let (names, cells) = (code.visible(node, Role::Plain), code.tree.root().all(Kind::Subscript));
    let pairs = cells.filter_map(row_and_column).map(|pair| pair.map(Node::text));
    let visible = pairs.filter(|pair| pair.iter().all(|it| names.contains(it)));
    Some(visible.map(|[y, x]| vec![row.replaced(y), col.replaced(x)]).collect())
}

/// Two arguments, two subscripts, or two names all through an expression, each in the other's place.
pub fn swaps<'a>(code: &Code<'a>, node: Node<'a>) -> Edits {
    let swap = |a: Node, b: Node| vec![a.replaced(b.text()), b.replaced(a.text())];
    let (parts, mut edits) = (Vec::from_iter(node.children()), Vec::new());
    if node.is(Kind::List) && parts.len() <= 4 {
        edits.extend(parts.windows(2).map(|pair| swap(pair[0], pair[1])));
    }
    edits.extend(row_and_column(node).map(|[row, col]| swap(row, col)));
    if node.is_field(&["condition", "value", "right"]) {
        let uses = Vec::from_iter(node.within().filter_map(|it| Some((it, code.variable_at(it)?))));
        let variables = BTreeMap::from_iter(uses.iter().map(|&(_, it)| (it.name, it)));
        for [&a, &b] in variables.values().array_combinations() {
            let other = |name| [[a, b], [b, a]].into_iter().find(|it| it[0].name == name);
            let swapped =
                uses.iter().filter_map(|(at, it)| Some(at.replaced(other(it.name)?[1].name)));
            let are_alike = code.are_twins(a, b) && code.role(a.name) == code.role(b.name);
            edits.extend(are_alike.then(|| swapped.collect()));
        }
    }
    Some(edits)
}

/// The same token changed at two places that are near, or at all places.
pub fn everywhere(code: &Code) -> Edits {
    let (text, mut alike) = (&code.tree.text, BTreeMap::new());
    for &node in &code.nodes {
        let singles = [close_operators, constants, twin_names].map(|mutate| mutate(code, node));
        for change in singles.into_iter().flatten().flatten().flatten() {
            let edit = (&text[change.range.clone()], change.text.clone());
            let places = alike.entry(edit).or_insert_with(Vec::new);
            places.extend((places.last() != Some(&change)).then_some(change));
        }
    }
    let are_near =
        |a: &Change, b: &Change| text[a.range.start..b.range.start].matches('\n').count() <= 1;
    let mut edits = Vec::new();
    for places in alike.values_mut().filter(|places| places.len() > 1) {
        places.sort_by_key(|change| change.range.start);
        for (index, first) in places.iter().enumerate() {
            let seconds = places[index + 1..].iter().take(3).filter(|it| are_near(first, it));
            edits.extend(seconds.map(|second| vec![first.clone(), second.clone()]));
        }
        edits.extend(places.chunk_by(are_near).filter(|run| run.len() > 2).map(<[_]>::to_vec));
        edits.push(places.clone());
    }
    Some(edits)
}
