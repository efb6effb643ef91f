//! Rewrites of a slow method, once it has been named. The first line of the evidence is its line.

use itertools::Itertools;

use super::operator::Edits;
use super::rewrites::at_the_top;
use crate::judge::repair::code::{Code, first_statement, loop_variables};
use crate::judge::syntax::{Change, Kind, Node};

const START: &str = "first_cell";

fn named_statements<'a>(code: &Code<'a>) -> impl Iterator<Item = Node<'a>> {
    let is_named =
        |node: &Node| node.is_statement() && code.evidence.lines.first() == Some(&node.line());
    code.nodes.iter().copied().filter(is_named)
}

pub fn start_index(code: &Code) -> Edits {
    let functions = code.tree.root().all(Kind::Function);
    let mut edits = functions.filter_map(|function| of_recursion(code, function)).collect_vec();
    for statement in named_statements(code) {
        edits.extend([1, 2].into_iter().filter_map(|depth| of_nested_loops(statement, depth)));
    }
    Some(edits)
}

/// The loops around a node within its function, the outermost first.
fn loops_around(node: Node) -> Vec<Node> {
    let around = node.outwards().skip(1).take_while(|around| !around.is(Kind::Function));
    let mut loops = around.filter(|around| around.is(Kind::Loop)).collect_vec();
    loops.reverse();
    loops
}

/// The number of the cell that one loop is at, or a loop over rows and one over columns.
fn cell_number(loops: &[Node]) -> Option<String> {
    let variable = |of: Node| Some(loop_variables(of).first()?.text().to_owned());
    match *loops {
        [only] => variable(only),
        [rows, cols] => {
            let head = cols.field("condition").or_else(|| cols.field("right")?.field("arguments"));
            let limit = head?.last()?;
            let width = limit.text();
            let width = if limit.is(Kind::Operation) { &format!("({width})") } else { width };
            Some(format!("{} * {width} + {}", variable(rows)?, variable(cols)?))
        }
        _ => None,
    }
}

/// Passes over a turn of the innermost of these loops if `test` holds.
fn skip(loops: &[Node], test: &str) -> Option<Change> {
    let first = first_statement(loops.last()?.field("body")?)?;
    Some(first.before(&match first.tree.grammar.has_braces {
        true => format!("if ({test}) continue;"),
        false => format!("if {test}: continue"),
    }))
}

/// The function takes the first cell that it may choose, and passes over those before it.
fn of_recursion(code: &Code, function: Node) -> Option<Vec<Change>> {
    let calls = code.calls_of(function);
    let own_calls = calls.iter().copied().filter(|&call| function.holds(call));
    let loops = own_calls.map(loops_around).find(|loops| !loops.is_empty())?;
    let cell = cell_number(&loops)?;
    let append = |list: Node, text: String| {
        let comma = if list.first().is_some() { ", " } else { "" };
        Change::insert(list.end() - 1, format!("{comma}{text}"))
    };
    let parameters = function.field("declarator").unwrap_or(function).field("parameters")?;
    let mut changes = vec![
        skip(&loops, &format!("{cell} < {START}"))?,
        append(parameters, format!("{}{START}", code.idioms.spelling.parameter)),
    ];
    for call in calls {
        let start = if function.holds(call) { format!("{cell} + 1") } else { "0".to_owned() };
        changes.push(append(call.field("arguments")?, start));
    }
    Some(changes)
}

/// Each choice has `depth` loops of its own, and passes over the cells up to the choice before.
fn of_nested_loops(statement: Node, depth: usize) -> Option<Vec<Change>> {
    let loops = loops_around(statement);
    let choices = Vec::from_iter(loops.chunks(depth));
    let after = |pair: &[&[Node]]| {
        skip(pair[1], &format!("{} <= {}", cell_number(pair[1])?, cell_number(pair[0])?))
    };
    choices.windows(2).map(after).collect()
}

/// Declares a table that starts empty where the array was made or cleared.
pub fn sparse_table(code: &Code) -> Edits {
    Some(named_statements(code).filter_map(|statement| sparse_table_at(code, statement)).collect())
}

fn sparse_table_at(code: &Code, statement: Node) -> Option<Vec<Change>> {
    let table = &code.idioms.sparse_table;
    let block = statement.parent()?;
    let uses_of = |name| {
        block.all(Kind::Subscript).filter(move |used| used.first().map(Node::text) == Some(name))
    };
    let name =
        statement.all(Kind::Name).map(Node::text).find(|&name| uses_of(name).next().is_some())?;

    let mut changes = vec![statement.replaced(table.declaration.replace("{}", name))];
    let declares_it = |earlier: &Node| earlier.is(Kind::Declaration) && earlier.mentions(name);
    changes.extend(statement.earlier().filter(declares_it).map(Node::removal));
    if let Some(import) = table.import.filter(|import| !code.tree.text.contains(import)) {
        changes.push(at_the_top(code, import)?);
    }
    let Some([test, set]) = table.methods else { return Some(changes) };
    for used in uses_of(name).filter(|used| used.start() > statement.end()) {
        let index = used.last()?.text();
        changes.push(match used.is_field(&["left"]) && used.is_in(Kind::Assignment) {
            true => used.parent()?.replaced(format!("{name}.{set}({index})")),
            false => used.replaced(format!("{name}.{test}({index})")),
        });
    }
    Some(changes)
}
