//! One token for another: an operator, a word, a constant or a name.

use itertools::Itertools;

use super::operator::{Edits, each, replacing};

use crate::judge::repair::code::{Code, NameUse, Variable, element, last_subscript};
use crate::judge::syntax::{Change, Kind, Node};

/// A longer list is data, and its items are not swapped.
const MAX_SWAPPED_ITEMS: usize = 4;
/// So many different numbers of a program are tried in each other's places.
const MAX_NUMBERS: usize = 8;
/// A longer table was printed by a program.
const MAX_TYPED_BYTES: usize = 2000;

/// Replaces each token directly in `node` with the others of its group.
fn among(node: Node, groups: &[&'static str]) -> Edits {
    let mut changes = Vec::new();
    for token in node.tokens().filter(|token| token.tokens().next().is_none()) {
        for group in groups.iter().filter(|group| group.split(' ').contains(&token.text())) {
            changes.extend(
                group
                    .split(' ')
                    .filter(|&other| other != token.text())
                    .map(|other| token.replaced(other)),
            );
        }
    }
    each(changes)
}

fn has_operator(node: Node) -> bool {
    matches!(node.kind(), Kind::Operation | Kind::Assignment | Kind::Step)
}

pub fn close_operators(code: &Code, node: Node) -> Edits {
    let mut groups = Vec::from_iter(
        code.idioms
            .synonyms
            .iter()
            .copied()
            .filter(|group| !group.starts_with(char::is_alphabetic)),
    );
    groups.extend(["< <=", "> >=", "== !=", "+ -", "&& ||", "and or", "= +=", "++ --"]);
    if has_operator(node) { among(node, &groups) } else { None }
}

pub fn far_operators(code: &Code, node: Node) -> Edits {
    // Python's `/` would give a fraction.
    let arithmetic = if code.tree.grammar.has_braces { "+ - * / %" } else { "+ - * // %" };
    let mut groups = vec!["< <= > >= == !=", arithmetic, "& | ^", "= += -= *=", "= =="];
    // A statement of shifts alone reads or prints.
    if node
        .outwards()
        .find(|outer| !outer.is(Kind::Operation))
        .is_none_or(|it| !it.is(Kind::Action))
    {
        groups.push("<< >>");
    }
    if has_operator(node) { among(node, &groups) } else { None }
}

/// The opposite test of another of the values that the program has for an array.
pub fn other_values(code: &Code, test: Node) -> Edits {
    let [left, right] = test.pair()?;
    let opposite = match test.operator() {
        _ if !code.is_constant(right) => return None,
        "==" | "===" => "!=",
        "!=" | "!==" => "==",
        _ => return None,
    };
    let mut values = vec![right.text().replace(|letter: char| letter.is_ascii_digit(), "0")];
    let arrays = code.variables().iter().filter(|variable| {
        code.role(variable.name) == NameUse::Array(element(left).map_or(0, |element| element.depth))
    });
    values.extend(arrays.flat_map(|array| code.constants_of(array.name)).map(str::to_owned));
    replacing(
        test,
        values.iter().unique().map(|value| format!("{} {opposite} {value}", left.text())),
    )
}

pub fn words(code: &Code, node: Node) -> Edits {
    let groups = ["break continue", "max min", "true false", "True False"];
    among(node, &[&groups, code.idioms.synonyms].concat())
}

pub fn number_or_text(_: &Code, node: Node) -> Edits {
    let is_compared =
        node.is_in(Kind::Operation) && node.parent()?.operator().starts_with(['=', '!']);
    let text = node.text();
    match (node.kind(), text.as_bytes()) {
        (Kind::Number, [b'0'..=b'9']) if is_compared => replacing(node, [format!("'{text}'")]),
        (Kind::Text, [_, b'0'..=b'9', _]) => replacing(node, [&text[1..2]]),
        _ => None,
    }
}

pub fn constants(code: &Code, node: Node) -> Edits {
    match node.kind() {
        Kind::Text => other_texts(code, node),
        Kind::Number => other_numbers(code, node),
        _ => None,
    }
}

fn other_texts(code: &Code, node: Node) -> Edits {
    let text = node.text();
    let mut others = vec![text.replace(' ', ""), text.replace("\\n", ""), text.replace(' ', "\\n")];
    if let Some(unclosed) = text.strip_suffix('"') {
        others.extend(["\\n", " "].map(|separator| format!("{unclosed}{separator}\"")));
    }
    if let Some([printed, wanted]) = &code.evidence.misprint {
        // In C and Java, single quotes hold one letter only.
        let is_a_letter = printed.len() == 1 && wanted.len() != 1 && text == format!("'{printed}'");
        let other =
            if is_a_letter { format!("\"{wanted}\"") } else { text.replacen(printed, wanted, 1) };
        others.push(other);
    }
    if let [_, b'0'..=b'9', _] = text.as_bytes() {
        others.extend(["0", "1", "2"].map(|digit| text.replace(&text[1..2], digit)));
    }
    if !text.contains(['\\', '%', '{']) && text.len() > 3 {
        others.extend([text.to_uppercase(), text.to_lowercase()]);
    }
    replacing(node, others)
}

fn other_numbers(code: &Code, mut node: Node) -> Edits {
    // The suffix of a type stays, as in `0L`.
    let (digits, suffix) =
        node.text().split_at(node.text().trim_end_matches(['L', 'l', 'n']).len());
    let mut value = i64::from(digits.parse::<i32>().ok()?);
    // C reads a sign as part of the number, and other languages as an operator before it.
    if let Some(negation) =
        node.parent().filter(|parent| parent.text() == format!("-{value}{suffix}"))
    {
        node = negation;
        value = -value;
    }
    let mut others = vec![value + 1, value - 1];
    if value.abs() <= 2 {
        others.extend([-value, 0, 2]);
    } else {
        others.extend(code.evidence.facts.modulus.map(|modulus| modulus as i64));
    }

    if value >= 100 {
        others.push(value * 10);
    }
    replacing_number(node, others.iter().map(|other| format!("{other}{suffix}")))
}

/// A long table that was typed in has one entry that is off by one, or two in each other's place.
pub fn table_entries(code: &Code) -> Edits {
    let tables = code.tables.iter().filter(|table| table.range().len() <= MAX_TYPED_BYTES);
    let mut edits = Vec::new();
    for node in tables.flat_map(|table| table.within()) {
        edits.extend(swaps(code, node)?);
        edits.extend(other_numbers(code, node).unwrap_or_default());
    }
    Some(edits)
}

/// Another edit leaves a term out, which reads better than `n - 0`.
fn replacing_number(number: Node, others: impl Iterator<Item = String>) -> Edits {
    let is_a_term =
        number.is_field(&["right"]) && ["+", "-"].contains(&number.parent()?.operator());
    replacing(number, others.filter(|other| !is_a_term || other != "0"))
}

/// The variables that could stand in the place of `node`: the likely ones, or the others.
fn other_names<'a>(code: &Code<'a>, node: Node, are_likely: bool) -> Edits {
    let used = code.variable_at(node)?;
    let role = code.role(used.name);
    let fits = |other: &Variable| {
        // A variable that is never used has shown no role.
        let is_unused = code.mentions_of(other.name).count() == 1;
        let is_likely = code.are_twins(used, *other) || role != NameUse::Plain;
        // A function such as `len` takes any kind of collection.
        let are_collections = role.min(code.role(other.name)) > NameUse::Plain;
        let has_the_role = code.role(other.name) == role
            || is_unused && is_likely
            || are_collections && node.is_in(Kind::List);
        other.name != used.name && has_the_role && is_likely == are_likely
    };
    replacing(node, code.visible_at(node).into_iter().filter(fits).map(|other| other.name))
}

/// A name that nothing has set may be any variable, misspelt.
pub fn twin_names(code: &Code, node: Node) -> Edits {
    if code.is_unknown(node) {
        return replacing(node, code.visible_at(node).into_iter().map(|other| other.name));
    }
    other_names(code, node, true)
}

/// A variable becomes any other, and a number any variable, any other number of the program, or 2.
pub fn any_values(code: &Code, node: Node) -> Edits {
    if !node.is(Kind::Number) {
        return other_names(code, node, false);
    }
    // Sizes and tables of constants have edits of their own, and would each cost a compile.
    node.statement().filter(|it| {
        !it.is(Kind::Declaration) || it.is_in(Kind::Block) && node.is_field(&["value"])
    })?;
    let numbers = code.nodes.iter().filter(|it| it.is(Kind::Number)).map(|it| it.text());
    let numbers = numbers.chain(["2"]).unique().take(MAX_NUMBERS);
    replacing_number(node, numbers.chain(code.visible(node, NameUse::Plain)).map(str::to_owned))
}

/// The two subscripts of an element, or the first two values of a list.
fn pair_of(node: Node) -> Option<[Node; 2]> {
    if node.is(Kind::List) {
        return node.children().next_array();
    }
    element(node).filter(|element| element.depth == 2)?;
    Some([last_subscript(node.first()?)?, last_subscript(node)?])
}

/// Puts another pair of names in the place of a pair, if some element has that pair as subscripts.
pub fn other_cells(code: &Code, node: Node) -> Edits {
    let is_an_index = |part: &Node| part.all(Kind::Name).next().is_some() && !part.is(Kind::Call);
    let [first, second] = pair_of(node).filter(|pair| pair.iter().all(is_an_index))?;
    let names = code.visible(node, NameUse::Plain);
    let pairs =
        code.tree.root().all(Kind::Subscript).filter_map(pair_of).map(|pair| pair.map(Node::text));
    let visible = pairs.unique().filter(|pair| pair.iter().all(|name| names.contains(name)));
    Some(visible.map(|[one, other]| vec![first.replaced(one), second.replaced(other)]).collect())
}

/// Two arguments, subscripts or sides of a difference, or two names all through an expression, each in the other's place.
pub fn swaps<'a>(code: &Code<'a>, node: Node<'a>) -> Edits {
    let swap =
        |one: Node, other: Node| vec![one.replaced(other.text()), other.replaced(one.text())];
    let mut edits = Vec::new();
    if node.is(Kind::List) && node.children().count() <= MAX_SWAPPED_ITEMS {
        edits.extend(node.children().tuple_windows().map(|(one, other)| swap(one, other)));
    }
    let operands = node.pair().filter(|_| node.is(Kind::Operation) && node.operator() == "-");
    edits.extend(pair_of(node).or(operands).map(|[one, other]| swap(one, other)));
    if node.is_field(&["condition", "value", "right"]) {
        edits.extend(swapped_twins(code, node));
    }
    Some(edits)
}

fn swapped_twins<'a>(code: &Code<'a>, expression: Node<'a>) -> Vec<Vec<Change>> {
    let uses = expression.within().filter(|&node| code.variable_at(node).is_some()).collect_vec();
    let variables = uses
        .iter()
        .filter_map(|&name| code.variable_at(name))
        .unique_by(|variable| variable.name)
        .collect_vec();
    let mut edits = Vec::new();
    for [&one, &other] in variables.iter().array_combinations() {
        if code.are_twins(one, other) && code.role(one.name) == code.role(other.name) {
            let as_other = uses
                .iter()
                .filter(|name| name.text() == one.name)
                .map(|name| name.replaced(other.name));
            let as_one = uses
                .iter()
                .filter(|name| name.text() == other.name)
                .map(|name| name.replaced(one.name));
            edits.push(as_other.chain(as_one).sorted_by_key(Change::order).collect());
        }
    }
    edits
}
