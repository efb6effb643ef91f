//! Whether a recursion is called again with the same arguments, or a search queues one state many
//! times. A copy of the program reports the values at that one place, and they are counted.

use anyhow::Result;
use itertools::Itertools;

use super::call_path::{is_recursive, path_to};
use super::loops::Counts;
use crate::judge::finding::Repeats;
use crate::judge::languages::Monitor;
use crate::judge::syntax::{Kind, Node};
use crate::judge::verdict::Attempt;

/// With more visits, their reports would not all be kept.
const MOST_VISITS: u64 = 30_000;
/// There must be so many visits for each state.
const LEAST_VISITS_PER_STATE: usize = 4;

/// A statement, and the variables that make up the state there.
struct Probe<'a> {
    statement: Node<'a>,
    names: Vec<&'a str>,
    function: Option<Node<'a>>,
}

/// `hot` is a statement whose count grows exponentially.
pub fn find(attempt: &Attempt, hot: Node, counts: &Counts) -> Result<Option<Repeats>> {
    let path = path_to(hot, |caller| counts.of(caller)[2]);
    let probe = path
        .iter()
        .find_map(|&statement| recursion(statement).or_else(|| search(statement, attempt, counts)));
    let (Some(probe), Some(source)) = (probe, attempt.source) else { return Ok(None) };
    let Some(at) = counts.of(probe.statement).iter().rposition(|&visits| visits <= MOST_VISITS)
    else {
        return Ok(None);
    };

    let builder = &attempt.program.builder;
    let states = attempt.pool().alone(|runner| {
        Monitor::states_at(
            builder,
            source,
            (probe.statement, &probe.names),
            &counts.cases[at].input,
            runner,
        )
    })?;
    let different = states.iter().unique().count();
    if states.is_empty() || states.len() < LEAST_VISITS_PER_STATE * different {
        return Ok(None);
    }
    Ok(Some(Repeats {
        line: probe.function.unwrap_or(probe.statement).line(),
        function: probe.function.and_then(Node::function_name).map(str::to_owned),
        size: counts.sizes[at].clone(),
        visits: states.len(),
        states: different,
    }))
}

/// The start of the function around this statement, if it calls itself and gives a value. One that
/// gives none works on shared state, as a backtracking search does, and its arguments tell little.
fn recursion(statement: Node) -> Option<Probe> {
    let function =
        statement.enclosing(Kind::Function).filter(|&function| is_recursive(function))?;
    function.all(Kind::Jump).find(|jump| jump.first().is_some())?;
    let first = function.field("body")?.children().find(|child| child.is_statement())?;
    let names =
        function.parameters().filter(|&name| !is_a_container(name)).map(Node::text).collect_vec();
    if names.is_empty() {
        None
    } else {
        Some(Probe { statement: first, names, function: Some(function) })
    }
}

/// The statement of this `while` loop that most often adds to what the loop's test looks at.
fn search<'a>(statement: Node<'a>, attempt: &Attempt, counts: &Counts) -> Option<Probe<'a>> {
    let test = statement.field("condition").filter(|_| statement.is(Kind::Loop))?;
    let adders = attempt.language().idioms?.adders;
    let is_a_push = |call: &Node| match call.callee().rsplit_once('.') {
        Some((queue, method)) => {
            test.mentions(queue) && (adders.contains(&method) || method == "offer")
        }
        None => false,
    };
    let pushes = statement.all(Kind::Call).filter(is_a_push);
    let push = pushes.max_by_key(|call| call.statement().map(|statement| counts.of(statement)))?;
    let is_a_variable = |name: &Node| {
        !name.is_field(&["function", "attribute", "field", "name"]) && !is_a_container(*name)
    };
    let names = push
        .field("arguments")?
        .all(Kind::Name)
        .filter(is_a_variable)
        .map(Node::text)
        .unique()
        .collect_vec();
    if names.is_empty() {
        None
    } else {
        Some(Probe { statement: push.statement()?, names, function: None })
    }
}

/// Whether the source takes a subscript or a member of a variable of this name.
fn is_a_container(name: Node) -> bool {
    let mut same = name.tree.root().all(Kind::Name).filter(|other| other.text() == name.text());
    same.any(|other| other.tree.text[other.end()..].starts_with(['[', '.']))
}
