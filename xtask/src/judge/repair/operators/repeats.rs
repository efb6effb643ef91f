//! A missing statement is most often like one that the program has.

use itertools::{Itertools, iproduct};

use super::operator::{Edits, each};
use crate::judge::repair::code::{Code, NameUse, element};
use crate::judge::syntax::{Change, Kind, Node, changed_part};

/// With more variables, a statement is no store of one edge.
const MAX_MIRRORED_NAMES: usize = 3;
/// So many of the latest variables are tried as the index of a first entry.
const STARTS: usize = 3;

/// The statement once more, with two of its variables each in the other's place.
pub fn mirrored<'a>(code: &Code<'a>, statement: Node<'a>) -> Edits {
    let names = code.plain_names(statement);
    let stores =
        statement.all(Kind::Subscript).next().is_some() || statement.text().contains(".get(");
    if !stores || names.len() > MAX_MIRRORED_NAMES || code.prints.contains(&statement) {
        return None;
    }
    let mirror = |[one, other]: [&str; 2]| {
        let swapped = |name: Node| match name.text() {
            text if text == one => Some(name.replaced(other)),
            text if text == other => Some(name.replaced(one)),
            _ => None,
        };
        let swaps: Vec<Change> = statement.all(Kind::Name).filter_map(swapped).collect();
        statement.after(&changed_part(&code.tree.text, statement.range(), &swaps))
    };
    each(names.iter().copied().array_combinations().map(mirror))
}

/// An assignment or a call from elsewhere in the function comes before a statement that uses what it sets.
pub fn borrowed<'a>(code: &Code<'a>, place: Node<'a>) -> Edits {
    let function = place.enclosing(Kind::Function);
    let visible = code.visible_at(place).into_iter().map(|variable| variable.name).collect_vec();
    let fits = |action: &Node<'a>| {
        let mut variables = action.all(Kind::Name).filter(|&name| code.variable_at(name).is_some());
        let subject = action.all(Kind::Name).next().map_or("", Node::text);
        action.enclosing(Kind::Function) == function
            && action.parent() != place.parent()
            && !action.text().contains('\n')
            && !code.prints.contains(action)
            && visible.contains(&subject)
            && place.mentions(subject)
            && variables.all(|name| visible.contains(&name.text()))
    };
    let actions = code.tree.root().all(Kind::Action).filter(fits);
    each(actions.map(Node::text).unique().map(|action| place.before(action)))
}

/// Before a loop that fills a table, its first entry becomes 0 or 1.
pub fn first_entries<'a>(code: &Code<'a>, filling: Node<'a>) -> Edits {
    let read = filling
        .all(Kind::Assignment)
        .filter_map(Node::last)
        .flat_map(Node::within)
        .filter_map(element);
    let written = filling.targets().filter_map(element).map(|it| it.array).collect_vec();
    let tables = read.filter(|it| written.contains(&it.array)).map(|it| (it.array, it.depth));
    let names = code.visible(filling, NameUse::Plain).into_iter().take(STARTS);
    let indices = ["0", "1"].into_iter().chain(names).collect_vec();
    let mut changes = Vec::new();
    for ((table, depth), index, value) in iproduct!(tables.unique(), &indices, ["1", "0"]) {
        let entry = format!("{table}{} = {value}", format!("[{index}]").repeat(depth));
        changes.push(filling.before(&code.tree.ended(&entry)));
    }
    each(changes)
}
