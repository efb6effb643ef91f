//! A source with a small change, and several such changes together.

use itertools::Itertools;

use crate::judge::syntax::{Change, changed};

#[derive(Clone, Debug)]
pub struct Mutant {
    pub operator: &'static str,
    /// The one that matters most comes first.
    pub changes: Vec<Change>,
}

/// Mutants of the user's own text that do not overlap. Each is meant to repair one fault.
#[derive(Clone, Default)]
pub struct Fixes(pub Vec<Mutant>);

impl Fixes {
    fn changes(&self) -> impl Iterator<Item = &Change> {
        self.0.iter().flat_map(|fix| &fix.changes)
    }

    pub fn applied_to(&self, text: &str) -> String {
        changed(text, self.changes())
    }

    /// These and a mutant of the text that they give, unless it touches what they have written.
    pub fn and(&self, mutant: &Mutant) -> Option<Self> {
        let moved_back = |Change { range, text }: &Change| {
            let (start, end) =
                (self.original_place(range.start).ok()?, self.original_place(range.end).ok()?);
            let overlaps = self.changes().any(|it| it.range.start < end && start < it.range.end);
            (end - start == range.len() && !overlaps)
                .then(|| Change { range: start..end, text: text.clone() })
        };
        let changes = mutant.changes.iter().map(moved_back).collect::<Option<_>>()?;
        Some(Self([&self.0[..], &[Mutant { changes, ..*mutant }]].concat()))
    }

    /// Where a byte of the changed text was before. Within new text, the error is where that stands.
    pub fn original_place(&self, mut at: usize) -> Result<usize, usize> {
        let changes = self.changes().sorted_by_key(|it| (it.range.start, it.range.end));
        for Change { range, text } in changes {
            if at <= range.start {
                break;
            } else if at < range.start + text.len() {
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
    fn a_second_fix_is_put_in_terms_of_the_users_text() {
        let mutant = |range, text: &str| Mutant {
            operator: "",
            changes: vec![Change { range, text: text.into() }],
        };
        let first = Fixes(vec![mutant(2..3, "long")]);
        assert_eq!(first.applied_to("a b c"), "a long c");
        assert_eq!(first.and(&mutant(7..8, "z")).unwrap().applied_to("a b c"), "a long z");
        assert_eq!(first.and(&mutant(0..1, "")).unwrap().applied_to("a b c"), " long c");
        for touching in [3..4, 2..6, 0..8] {
            assert!(first.and(&mutant(touching, "z")).is_none());
        }
    }
}
