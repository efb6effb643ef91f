//! A statement that should not be there, that stands in the wrong place, or that is needed again.

use itertools::Itertools;

use super::operator::{Edits, each};
use crate::judge::repair::code::{Code, NameUse, Variable};
use crate::judge::syntax::{Change, Kind, Node};

/// A longer statement is no small fault.
const MAX_LINES: usize = 4;

fn is_short(statement: Node) -> bool {
    statement.text().lines().count() <= MAX_LINES
}

pub fn deleted(_: &Code, statement: Node) -> Edits {
    // Others need what a declaration declares.
    if !is_short(statement) || !statement.is_statement() || statement.is(Kind::Declaration) {
        return None;
    }
    each([statement.removal()])
}

struct Surroundings<'a> {
    /// The statements of the same block.
    earlier: Vec<Node<'a>>,
    later: Vec<Node<'a>>,
    /// The two statements around it.
    owners: Vec<Node<'a>>,
}

fn surroundings(statement: Node) -> Option<Surroundings> {
    if !is_short(statement) || !statement.is_in(Kind::Block) {
        return None;
    }
    let siblings =
        statement.parent()?.children().filter(|&other| other != statement && other.is_statement());
    let (earlier, later) = siblings.partition(|other| other.start() < statement.start());
    let around = statement.outwards().skip(1).take_while(|node| !node.is(Kind::Function));
    let owners = around.filter(|node| node.is_statement()).take(2).collect();
    Some(Surroundings { earlier, later, owners })
}

/// An edit for each arrival that takes no variable out of its scope. A compiler names such a
/// variable only once, so those mutants would cost a compile each.
fn moves(code: &Code, statement: Node, mut arrivals: Vec<Change>) -> Edits {
    if code.tree.grammar.has_braces {
        let names = statement.parent()?.all(Kind::Name);
        let uses = Vec::from_iter(names.filter_map(|name| Some((name, code.variable_at(name)?))));
        arrivals.retain(|arrival| {
            uses.iter().all(|&(name, variable)| {
                stays_in_scope(statement, arrival.range.start, name, variable)
            })
        });
    }
    Some(arrivals.into_iter().map(|arrival| vec![statement.removal(), arrival]).collect())
}

/// Whether this use of a variable still finds it, once the statement stands at the byte `at`.
fn stays_in_scope(statement: Node, at: usize, name: Node, variable: Variable) -> bool {
    let use_moves = statement.holds(name);
    let declaration_moves = statement.holds(variable.declared);
    if use_moves && !declaration_moves {
        return at < variable.scope.end()
            && !(at..name.start()).contains(&variable.declared.start());
    }
    if declaration_moves && !use_moves {
        let block = statement.tree.around(at..at).outwards().find(|around| around.is(Kind::Block));
        return at <= name.start() && block.is_some_and(|block| block.holds(name));
    }
    true
}

/// Out of the end or the start of its block, or onto the end of the block just above it. The few
/// statements that follow it may go along.
pub fn reindented(code: &Code, statement: Node) -> Edits {
    let Surroundings { earlier, later, owners } = surroundings(statement)?;
    let places = |text: &str, is_last: bool| {
        let mut arrivals = Vec::new();
        arrivals.extend(owners.iter().filter(|_| is_last).map(|owner| owner.after(text)));
        match earlier.last() {
            Some(&above) => arrivals.extend(last_statements(above).map(|last| last.after(text))),
            None => arrivals.extend(owners.iter().map(|owner| owner.before(text))),
        }
        arrivals
    };
    let mut edits = moves(code, statement, places(&statement.unindented(), later.is_empty()))?;

    let actions = later.iter().copied().take_while(|next| next.is(Kind::Action));
    let run = Vec::from_iter([statement].into_iter().chain(actions));
    if statement.is(Kind::Action) && (2..=MAX_LINES).contains(&run.len()) && !earlier.is_empty() {
        let text = run.iter().map(|it| it.unindented()).join(code.tree.newline());
        for arrival in places(&text, run.len() > later.len()) {
            edits.push(run.iter().map(|it| it.removal()).chain([arrival]).collect());
        }
    }
    Some(edits)
}

/// The last statement of each block that ends where `outer` does.
fn last_statements(outer: Node) -> impl Iterator<Item = Node> {
    let ends_it = move |block: &Node| {
        !outer.tree.text[block.end()..outer.end()].contains(char::is_alphanumeric)
    };
    outer.all(Kind::Block).filter(ends_it).filter_map(Node::last)
}

pub fn moved(code: &Code, statement: Node) -> Edits {
    let Surroundings { later, owners, .. } = surroundings(statement)?;
    let text = statement.unindented();
    let mut arrivals = Vec::from_iter(later.first().map(|next| next.after(&text)));
    // Into a later block that uses the first name in it, as a reset belongs at the top of its loop.
    let name = statement.all(Kind::Name).next()?.text();
    let users =
        later.iter().flat_map(|other| other.all(Kind::Block)).filter(|block| block.mentions(name));
    arrivals.extend(users.filter_map(Node::first).map(|first| first.before(&text)));
    if let Some(owner) = owners.first() {
        arrivals.extend([owner.after(&text), owner.before(&text)]);
    }
    moves(code, statement, arrivals)
}

/// Gives an outer variable its first value again, in a block that is entered many times.
pub fn resets(code: &Code, block: Node) -> Edits {
    let owner = block.parent().filter(|_| block.is_field(&["body", "consequence"]))?;
    let first = block.first()?;
    let mut changes = Vec::new();
    for variable in code.visible_at(first).iter().filter(|variable| !owner.holds(variable.declared))
    {
        for place in places_to_reset(variable, block) {
            let resets = ways_to_reset(code, variable.name, block);
            changes.extend(resets.iter().map(|reset| place.before(&code.tree.ended(reset))));
        }
    }
    each(changes)
}

/// Before its first mention; and at the top, where a function that is called first may use it too.
fn places_to_reset<'a>(variable: &Variable, block: Node<'a>) -> Vec<Node<'a>> {
    let uses_it = |statement: &Node| {
        let mut called = statement.all(Kind::Call).filter_map(Node::called_function);
        called.any(|function| function.mentions(variable.name))
    };
    let mention = block.children().find(|statement| statement.mentions(variable.name));
    let mut earlier = block.children().take_while(|&statement| Some(statement) != mention);
    let is_used_earlier = earlier.any(|statement| uses_it(&statement));
    mention.into_iter().chain(block.first().filter(|_| is_used_earlier)).collect()
}

fn ways_to_reset(code: &Code, name: &str, block: Node) -> Vec<String> {
    let first_values = code.values_of(name).filter(|&value| !block.holds(value));
    let role = code.role(name);
    if role == NameUse::Plain {
        let is_changed =
            code.values_of(name).count() > 1 || code.is_stepped(name, code.tree.root());
        let mut starts = Vec::from_iter(
            first_values.filter(|&value| code.is_constant(value)).map(Node::text).take(1),
        );
        if starts.is_empty() && code.is_stepped(name, code.tree.root()) {
            starts.push("0");
        }
        return starts
            .iter()
            .filter(|_| is_changed)
            .map(|start| format!("{name} = {start}"))
            .collect();
    }
    // It is made again as it was made elsewhere.
    let is_made = |value: &Node| !value.text().starts_with('{') && !value.is(Kind::Name);
    let mut resets = Vec::from_iter(
        first_values.filter(is_made).map(|value| format!("{name} = {}", value.text())),
    );
    let fits = |clearer: &&&str| {
        clearer.contains(".clear") == (role == NameUse::Object) || role == NameUse::Array(1)
    };
    resets.extend(
        code.idioms.clearers.iter().filter(fits).map(|clearer| clearer.replace("{}", name)),
    );
    resets
}
