//! How a program gets to a statement: through which loops and which calls.

use crate::judge::syntax::{Kind, Node};

/// The statement, those around it, the call that leads there, and so on outwards. Of several calls,
/// the one that has run most often is followed.
pub fn path_to<'a>(statement: Node<'a>, count_of: impl Fn(Node) -> u64) -> Vec<Node<'a>> {
    let mut path = vec![statement];
    while let Some(next) = leading_to(path[path.len() - 1], &count_of) {
        if path.contains(&next) {
            break;
        }
        path.push(next);
    }
    path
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

/// The places on a path where it has come out of a function: each is a statement with a call.
pub fn calls_on<'a>(path: &[Node<'a>]) -> impl DoubleEndedIterator<Item = usize> {
    (1..path.len()).filter(|&at| !path[at].holds(path[at - 1]))
}

pub fn is_recursive(function: Node) -> bool {
    function.all(Kind::Call).any(|call| call.calls(function))
}
