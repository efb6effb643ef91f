//! What is wrong at one place is often wrong at others like it, so any edit may be made at several.

use std::collections::BTreeMap;

use itertools::Itertools;

use crate::judge::syntax::{Change, Kind, Node, Tree};

/// The same edit is paired with so many of the next ones.
const PAIRED: usize = 3;

type Changes = Vec<Change>;

/// What makes two edits the same.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Likeness<'a> {
    /// Each old text, and its new one.
    Texts(Vec<(&'a str, &'a str)>),
    /// On one line, subscripts gain or lose the same ending, as in `a[i - 1] < a[j - 1]`.
    Ending { line: usize, lost: &'a str, gained: &'a str },
    /// In tuples of one length, the item at this index changes places with the next.
    Order { length: usize, index: usize },
}

/// Each edit at places that are near each other, and at all its places in a statement, a function, a
/// half of the program or the whole.
pub fn of(tree: &Tree, singles: &[&Changes]) -> Vec<Changes> {
    let mut alike: BTreeMap<Likeness, Vec<&Changes>> = BTreeMap::new();
    for &edit in singles {
        for likeness in likenesses(tree, edit) {
            alike.entry(likeness).or_default().push(edit);
        }
    }
    let mut edits = Vec::new();
    for mut places in alike.into_values() {
        places.sort_by_key(|edit| edit[0].order());
        places.dedup();
        for group in groups(tree, &places).into_iter().filter(|group| group.len() > 1) {
            edits.push(group.into_iter().flatten().cloned().collect());
        }
    }
    edits
}

fn likenesses<'a>(tree: &'a Tree, edit: &'a Changes) -> Vec<Likeness<'a>> {
    let texts = edit.iter().map(|it| (&tree.text[it.range.clone()], &*it.text)).collect_vec();
    // An added statement has nothing by which its places are alike.
    if texts.iter().any(|(old, _)| old.is_empty()) {
        return Vec::new();
    }
    let mut likenesses = Vec::new();
    let node = tree.around(edit[0].range.clone());
    if let ([(old, new)], Some(_)) = (&texts[..], node.enclosing(Kind::Subscript)) {
        let line = node.line();
        let ending = |lost, gained| Likeness::Ending { line, lost, gained };
        likenesses.extend(old.strip_prefix(new).map(|lost| ending(lost, "")));
        likenesses.extend(new.strip_prefix(old).map(|gained| ending("", gained)));
    }
    let tuple = node.parent().filter(|list| list.is(Kind::List) && !list.is_in(Kind::Call));
    if let ([(old, new), second], Some(tuple)) = (&texts[..], tuple) {
        let order =
            Likeness::Order { length: tuple.children().count(), index: node.earlier().count() };
        likenesses.extend((*second == (new, old)).then_some(order));
    }
    likenesses.push(Likeness::Texts(texts));
    likenesses
}

/// `places` are in the order of the text.
fn groups<'a>(tree: &Tree, places: &[&'a Changes]) -> Vec<Vec<&'a Changes>> {
    let start = |edit: &Changes| edit[0].range.start;
    let are_near = |one: &&Changes, next: &&Changes| {
        tree.text[start(one)..start(next)].matches('\n').count() <= 1
    };
    let mut groups = Vec::new();
    for (index, first) in places.iter().enumerate() {
        let seconds = places[index + 1..].iter().take(PAIRED);
        groups.extend(seconds.filter(|it| are_near(first, it)).map(|&second| vec![*first, second]));
    }
    groups.extend(places.chunk_by(are_near).map(<[_]>::to_vec));
    for (one, next) in places.iter().tuple_windows() {
        let is_a_part = |node: &Node| node.is_statement() || node.is(Kind::Function);
        let part = tree.around(start(one)..start(next)).outwards().find(is_a_part);
        let range = part.map_or(0..tree.text.len(), Node::range);
        groups.push(places.iter().copied().filter(|it| range.contains(&start(it))).collect());
    }
    // A copy of some lines has half of the places, and most often the later half.
    groups.extend(places.rchunks(places.len().div_ceil(2)).map(<[_]>::to_vec));
    groups.push(places.to_vec());
    groups
}
