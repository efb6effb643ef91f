//! A statement that should not be there, that stands in the wrong place, or that is needed again.

use itertools::{chain, iproduct};

use super::{Edits, each};
use crate::judge::repair::code::{Code, Role};
use crate::judge::syntax::{Change, Kind, Node};

/// A longer statement is no small fault.
const MAX_LINES: usize = 4;

fn short(statement: Node) -> Option<Node> {
    (statement.text().lines().count() <= MAX_LINES).then_some(statement)
}

pub fn deleted(_: &Code, statement: Node) -> Edits {
    // Others need what a declaration declares.
    let statement = short(statement).filter(|it| it.is_statement() && !it.is(Kind::Declaration))?;
    each([statement.removal()])
}

/// The statements of the same block before and after this one, and the statements around it.
fn surroundings(statement: Node) -> Option<[Vec<Node>; 3]> {
    let siblings = short(statement)?.parent().filter(|it| it.is(Kind::Block))?.children();
    let (earlier, later) = siblings
        .filter(|&it| it != statement && it.is_statement())
        .partition(|it| it.start() < statement.start());
    let around = statement.outwards().skip(1).take_while(|it| !it.is(Kind::Function));
    Some([earlier, later, around.filter(|it| it.is_statement()).take(2).collect()])
}

/// A mutant for each arrival that takes no variable out of its scope. A compiler names such a
/// variable only once, so those mutants would cost a compile each.
fn moves(code: &Code, statement: Node, mut arrivals: Vec<Change>) -> Edits {
    let uses = statement.parent()?.within().filter_map(|it| Some((it, code.variable_at(it)?)));
    let uses = Vec::from_iter(uses.filter(|_| code.tree.grammar.has_braces));
    arrivals.retain(|arrival| {
        let at = arrival.range.start;
        let block = code.tree.around(at..at).outwards().find(|it| it.is(Kind::Block));
        uses.iter().all(|&(name, it)| match (statement.holds(name), statement.holds(it.declared)) {
            (true, false) => {
                at < it.scope.end() && !(at..name.start()).contains(&it.declared.start())
            }
            (false, true) => at <= name.start() && block.is_some_and(|it| it.holds(name)),
            _ => true,
        })
    });
    Some(arrivals.into_iter().map(|arrival| vec![statement.removal(), arrival]).collect())
}

/// Out of the end or the start of its block, or onto the end of the block just above it.
pub fn reindented(code: &Code, statement: Node) -> Edits {
    let ([earlier, later, owners], text) = (surroundings(statement)?, statement.unindented());
    let mut arrivals = Vec::new();
    for owner in owners {
        arrivals.extend(later.is_empty().then(|| owner.after(&text)));
        arrivals.extend(earlier.is_empty().then(|| owner.before(&text)));
    }
    if let Some(above) = earlier.last() {
        let ends_it = |block: &Node| {
            !statement.tree.text[block.end()..above.end()].contains(char::is_alphanumeric)
        };
        let blocks = above.all(Kind::Block).filter(ends_it);
        arrivals.extend(blocks.filter_map(Node::last).map(|it| it.after(&text)));
    }
    moves(code, statement, arrivals)
}

pub fn moved(code: &Code, statement: Node) -> Edits {
    let ([_, later, owners], text) = (surroundings(statement)?, statement.unindented());
    let mut arrivals = Vec::from_iter(later.first().map(|next| next.after(&text)));
    // Into a later block that uses the first name in it, as a reset belongs at the top of its loop.
    let name = statement.all(Kind::Name).next()?.text();
    let users = later.iter().flat_map(|it| it.all(Kind::Block)).filter(|it| it.mentions(name));
    arrivals.extend(users.filter_map(Node::first).map(|first| first.before(&text)));
    arrivals.extend(owners.iter().take(1).flat_map(|it| [it.after(&text), it.before(&text)]));
    moves(code, statement, arrivals)
}

/// Gives an outer variable its first value again, in a block that is entered many times.
pub fn resets(code: &Code, block: Node) -> Edits {
    let owner = block.parent().filter(|_| block.is_field(&["body", "consequence"]))?;
    let (first, mut changes) = (block.first()?, Vec::new());
    for variable in code.visible_at(first).iter().filter(|it| !owner.holds(it.declared)) {
        let Some(user) = block.children().find(|it| it.mentions(variable.name)) else { continue };
        // A function that is called before the first mention may use it too.
        let calls_first = user.earlier().any(|it| it.all(Kind::Call).next().is_some());
        let places = chain([user], calls_first.then_some(first));
        let resets = iproduct!(ways_to_reset(code, variable.name, block), places);
        changes.extend(resets.map(|(reset, place)| place.before(&code.tree.ended(&reset))));
    }
    each(changes)
}

fn ways_to_reset(code: &Code, name: &str, block: Node) -> Vec<String> {
    let mut resets = Vec::from_iter(code.is_stepped(name, block).then(|| format!("{name} = 0")));
    if code.role(name) != Role::Plain {
        // It is made again as it was made elsewhere.
        let is_made = |it: &Node| it.first().is_some() && !it.text().starts_with('{');
        let values = code.values_of(name).filter(is_made).filter(|&it| !block.holds(it));
        resets.extend(values.map(|it| format!("{name} = {}", it.text())));
        let fits = |it: &&&str| it.starts_with("{}") == (code.role(name) == Role::Object);
        resets.extend(code.idioms.clearers.iter().filter(fits).map(|it| it.replace("{}", name)));
    }
    resets
}
