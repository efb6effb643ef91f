//! A small change of a source, and several such together.

use itertools::Itertools;

use crate::judge::syntax::{Change, changed, line_at};

/// What one operator changes. It is meant to repair one fault.
#[derive(Clone, Debug)]
pub struct Edit {
    pub operator: &'static str,
    /// The operator's place in the table. A lower one is the more natural explanation.
    pub rank: usize,
    /// The one that matters most comes first.
    pub changes: Vec<Change>,
}

/// Edits of the user's own text that do not overlap.
#[derive(Clone, Default)]
pub struct Mutant {
    pub edits: Vec<Edit>,
}

impl Mutant {
    fn changes(&self) -> impl Iterator<Item = &Change> {
        self.edits.iter().flat_map(|edit| &edit.changes)
    }

    pub fn applied_to(&self, text: &str) -> String {
        changed(text, self.changes())
    }

    /// This with an edit of the text that it gives, unless that touches what it has written.
    pub fn and(&self, edit: &Edit) -> Option<Self> {
        let changes =
            edit.changes.iter().map(|change| self.moved_back(change)).collect::<Option<_>>()?;
        let mut edits = self.edits.clone();
        edits.push(Edit { changes, ..*edit });
        Some(Self { edits })
    }

    /// Every way to keep the last edit and leave out some of the others, the smallest first.
    pub fn with_fewer_earlier_edits(&self) -> Vec<Self> {
        let Some((last, earlier)) = self.edits.split_last() else { return Vec::new() };
        let mut mutants = Vec::new();
        for mut edits in earlier.iter().cloned().powerset() {
            if edits.len() < earlier.len() {
                edits.push(last.clone());
                mutants.push(Self { edits });
            }
        }
        mutants
    }

    /// The line of the user's text that has become this line of the mutant.
    pub fn original_line(&self, text: &str, line: usize) -> usize {
        let mutated = self.applied_to(text);
        let end: usize = mutated.split_inclusive('\n').take(line).map(str::len).sum();
        let (Ok(at) | Err(at)) = self.original_place(end - 1);
        line_at(text, at)
    }

    /// The same change in terms of the user's text.
    fn moved_back(&self, change: &Change) -> Option<Change> {
        let start = self.original_place(change.range.start).ok()?;
        let end = self.original_place(change.range.end).ok()?;
        let overlaps = self.changes().any(|own| own.range.start < end && start < own.range.end);
        if overlaps || end - start != change.range.len() {
            return None;
        }
        Some(Change { range: start..end, text: change.text.clone() })
    }

    /// Where a byte of the changed text was before. Within new text, the error is where that stands.
    fn original_place(&self, mut at: usize) -> Result<usize, usize> {
        for Change { range, text } in self.changes().sorted_by_key(|change| change.order()) {
            if at <= range.start {
                break;
            }
            if at < range.start + text.len() {
                return Err(range.start);
            }
            at = at - text.len() + range.len();
        }
        Ok(at)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_edit_is_put_in_terms_of_the_users_text() {
        let edit = |range, text: &str| Edit {
            operator: "",
            rank: 0,
            changes: vec![Change { range, text: text.into() }],
        };
        let first = Mutant { edits: vec![edit(2..3, "long")] };
        assert_eq!(first.applied_to("a b c"), "a long c");
        assert_eq!(first.and(&edit(7..8, "z")).unwrap().applied_to("a b c"), "a long z");
        assert_eq!(first.and(&edit(0..1, "")).unwrap().applied_to("a b c"), " long c");
        for touching in [3..4, 2..6, 0..8] {
            assert!(first.and(&edit(touching, "z")).is_none());
        }
    }
}
