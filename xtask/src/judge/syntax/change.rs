//! New text for parts of a source.

use std::ops::Range;

use itertools::Itertools;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Change {
    /// In bytes.
    pub range: Range<usize>,
    pub text: String,
}

impl Change {
    pub fn insert(at: usize, text: impl Into<String>) -> Self {
        Self { range: at..at, text: text.into() }
    }
}

/// `text` after changes that do not overlap. Insertions at one place keep their order.
pub fn changed<'a>(text: &str, changes: impl IntoIterator<Item = &'a Change>) -> String {
    changed_part(text, 0..text.len(), changes)
}

/// The same for a part of the text, which holds all the changes.
pub fn changed_part<'a>(
    text: &str,
    part: Range<usize>,
    changes: impl IntoIterator<Item = &'a Change>,
) -> String {
    let changes = changes.into_iter().sorted_by_key(|it| (it.range.start, it.range.end));
    let (mut result, mut done) = (String::new(), part.start);
    for Change { range, text: new } in changes {
        result.extend([&text[done..range.start], new]);
        done = range.end;
    }
    result + &text[done..part.end]
}
