//! How a program gets to a statement: through which loops and which calls.

use crate::judge::syntax::{Kind, Node};

/// The statement, those around it, the call that leads there, and so on outwards. Of several calls,
/// the one that has run most often is followed.
pub fn way_to<'a>(statement: Node<'a>, count_of: impl Fn(Node) -> u64) -> Vec<Node<'a>> {
    let mut way = vec![statement];
    while let Some(next) = leading_to(way[way.len() - 1], &count_of) {
        if way.contains(&next) {
            break;
        }
        way.push(next);
    }
    way
}

fn leading_to<'a>(statement: Node<'a>, count_of: impl Fn(Node) -> u64) -> Option<Node<'a>> {
    let function = statement.enclosing(Kind::Function);
    let around = statement.parent().and_then(Node::statement);
    if let Some(around) = around.filter(|around| around.enclosing(Kind::Function) == function) {
        return Some(around);
    }
    let function = function?;
    let calls = statement.tree.root().all(Kind::Call);
    let from_outside = calls.filter(|&call| !function.holds(call) && call.calls(function));
    from_outside.filter_map(Node::statement).max_by_key(|&caller| count_of(caller))
}

/// The places on a way where it has come out of a function: each is a statement with a call.
pub fn calls_on<'a>(way: &[Node<'a>]) -> impl DoubleEndedIterator<Item = usize> {
    (1..way.len()).filter(|&at| !way[at].holds(way[at - 1]))
}

pub fn is_recursive(function: Node) -> bool {
    function.all(Kind::Call).any(|call| call.calls(function))
}
