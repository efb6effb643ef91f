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

    /// What changes are sorted by: an insertion comes before a replacement that starts at its place.
    pub fn order(&self) -> (usize, usize) {
        (self.range.start, self.range.end)
    }
}

/// The line that holds the byte `at`, from 1.
pub fn line_at(text: &str, at: usize) -> usize {
    text.as_bytes()[..at].iter().filter(|&&byte| byte == b'\n').count() + 1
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
    let changes = changes.into_iter().sorted_by_key(|change| change.order());
    let mut result = String::new();
    let mut done = part.start;
    for Change { range, text: new } in changes {
        result.extend([&text[done..range.start], new]);
        done = range.end;
    }
    result + &text[done..part.end]
}
