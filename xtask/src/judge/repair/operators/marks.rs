//! A vertex that is not marked, marked too late, or never unmarked. A cell of a grid is a vertex with
//! two subscripts.

use itertools::Itertools;

use super::operator::{Edits, each};
use crate::judge::repair::code::{Code, NameUse, element, first_statement};
use crate::judge::syntax::{Change, Kind, Node};

/// The subscripts of one vertex, with their brackets.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Vertex {
    subscripts: String,
    depth: usize,
}

impl Vertex {
    fn of(names: &[&str]) -> Self {
        Self {
            subscripts: names.iter().map(|name| format!("[{name}]")).join(""),
            depth: names.len(),
        }
    }

    /// The vertices that these names may stand for: the first alone, or the first two.
    fn among(names: &[&str]) -> Vec<Self> {
        (1..=names.len().min(2)).rev().map(|depth| Self::of(&names[..depth])).collect()
    }
}

/// Marks the vertex that a loop queues and never marks, in an array that the loop uses.
pub fn on_push<'a>(code: &Code<'a>, push: Node<'a>) -> Edits {
    let search = push
        .outwards()
        .find(|around| around.is(Kind::Loop) && around.text().starts_with("while"))?;
    let names = passed_names(code, push)?;
    let mut vertices = Vertex::among(&names);
    if let [row, col, ..] = names[..] {
        vertices.extend([Vertex::of(&[col, row]), Vertex::of(&[col])]);
    }
    let mut written = search.targets().filter_map(element);
    if written.any(|written| vertices.iter().any(|vertex| vertex.subscripts == written.subscripts))
    {
        return None;
    }
    let mut edits = Vec::new();
    for (array, mark) in vertices.iter().flat_map(|vertex| marks(code, push, search, vertex)) {
        edits.push(vec![push.before(&mark)]);
        // A test as the vertex leaves the queue would now turn every vertex away.
        edits.extend(
            skip_of_the_marked(search, array).map(|removal| vec![push.before(&mark), removal]),
        );
    }
    Some(edits)
}

fn skip_of_the_marked(search: Node, array: &str) -> Option<Change> {
    let is_such = |branch: &Node| {
        let jumps = branch
            .field("consequence")
            .and_then(first_statement)
            .is_some_and(|first| first.is(Kind::Jump));
        branch.is(Kind::If)
            && jumps
            && branch.field("condition").is_some_and(|test| test.mentions(array))
    };
    search.field("body")?.children().find(is_such).map(Node::removal)
}

/// Marks the vertex that a function is called for.
pub fn on_entry<'a>(code: &Code<'a>, function: Node<'a>) -> Edits {
    let first = function.field("body")?.first()?;
    let parameters = function.parameters().map(Node::text).collect_vec();
    let vertices = Vertex::among(&parameters);
    let marks = vertices.iter().flat_map(|vertex| marks(code, first, code.tree.root(), vertex));
    each(marks.map(|(_, mark)| first.before(&mark)))
}

pub fn beside<'a>(code: &Code<'a>, statement: Node<'a>) -> Edits {
    let is_a_declaration = statement.is(Kind::Declaration) && statement.is_statement();
    if !statement.is(Kind::Action) && !is_a_declaration {
        return None;
    }
    let marks_of = |vertex: Vertex| {
        marks(code, statement, code.tree.root(), &vertex).into_iter().map(|(_, mark)| mark)
    };
    let mut changes = Vec::new();
    // The vertex that it queues or visits.
    let passed = Vertex::among(&passed_names(code, statement).unwrap_or_default());
    for mark in passed.into_iter().flat_map(marks_of) {
        changes.extend([statement.after(&mark), statement.before(&mark)]);
    }
    // The vertex that it or its test has to do with, or one that was written to just before its call.
    let reach = if statement.all(Kind::Call).next().is_some() { 3 } else { 1 };
    let written = statement.earlier().chain([statement]).tail(reach).flat_map(Node::targets);
    let used = written
        .chain(statement.within())
        .chain(test_around(statement).into_iter().flat_map(Node::within))
        .filter_map(element)
        .map(|element| Vertex { subscripts: element.subscripts.to_owned(), depth: element.depth });
    changes.extend(used.unique().flat_map(marks_of).map(|mark| statement.after(&mark)));
    each(changes)
}

fn test_around(statement: Node) -> Option<Node> {
    statement.enclosing(Kind::If)?.field("condition")
}

/// The plain names among the arguments of a statement's call.
fn passed_names<'a>(code: &Code<'a>, statement: Node<'a>) -> Option<Vec<&'a str>> {
    Some(code.plain_names(statement.all(Kind::Call).next()?.field("arguments")?))
}

/// Statements that mark a vertex, each with its array. The arrays are those of `part`, and the values
/// are those that the program stores in them or tests them for.
fn marks<'a>(
    code: &Code<'a>,
    place: Node<'a>,
    part: Node<'a>,
    vertex: &Vertex,
) -> Vec<(&'a str, String)> {
    let plain = code.visible(place, NameUse::Plain);
    let mut marks = Vec::new();
    for array in code
        .visible(place, NameUse::Array(vertex.depth))
        .into_iter()
        .filter(|array| part.mentions(array))
    {
        let stores = part.all(Kind::Assignment).filter_map(Node::pair);
        let stored = stores
            .filter(|[target, _]| element(*target).is_some_and(|element| element.array == array));
        let mut values = stored
            .map(|[_, value]| value.text())
            .filter(|value| plain.contains(value))
            .collect_vec();
        // What a test has just compared with the vertex's entry is to be stored there.
        let compared = test_around(place)
            .into_iter()
            .flat_map(|test| test.all(Kind::Operation))
            .filter_map(Node::pair);
        let entry = format!("{array}{}", vertex.subscripts);
        for sides in compared.map(|pair| pair.map(Node::text)).filter(|it| it.contains(&&*entry)) {
            values.extend(sides.into_iter().filter(|side| *side != entry));
        }
        if code.holds_truths(array) {
            values.extend(code.idioms.spelling.truths);
        } else if vertex.depth > 1 || !code.constants_of(array).is_empty() {
            values.extend(code.constants_of(array).into_iter().chain(["1", "0"]));
        }
        let mark = |value| code.tree.ended(&format!("{entry} = {value}"));
        marks.extend(values.into_iter().unique().map(|value| (array, mark(value))));
    }
    marks
}
