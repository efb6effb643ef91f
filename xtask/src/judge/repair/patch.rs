//! A confirmed patch: the lines that it changes, and its files. The user's own is never touched.

use similar::TextDiff;

use super::mutant::{Fixes, Mutant};
use crate::console;
use crate::judge::finding::{Achievement, Fix, Patch, Place};
use crate::judge::session::Session;
use crate::judge::source::Source;
use crate::judge::syntax::Change;

/// Fixes, and what the source has been seen to achieve with them.
pub struct Repair {
    pub(super) fixes: Fixes,
    pub achieves: Achievement,
    pub(super) cases: usize,
}

impl Repair {
    pub fn applied_to(&self, source: &Source) -> Source {
        source.with_text(self.fixes.applied_to(&source.text))
    }

    /// The line of the user's source that has become this line of the patched one.
    pub fn original_line(&self, source: &Source, line: usize) -> usize {
        let patched = self.fixes.applied_to(&source.text);
        let end = patched.split_inclusive('\n').take(line).map(str::len).sum::<usize>() - 1;
        let (Ok(at) | Err(at)) = self.fixes.original_place(end);
        line_at(&source.text, at)
    }

    /// Saves a patched copy and its diff, in the source's own encoding.
    pub fn save(&self, source: &Source, session: &Session) -> Patch {
        let (name, patched) = (source.name(), self.applied_to(source).bytes());
        let folder = console::short_digest([&source.original, &patched[..]].concat());
        let copy = session.save(&format!("patches/{folder}/{name}"), &patched);
        let diff = diff(&name, &source.original, &patched);
        let diff = copy
            .as_ref()
            .and_then(|_| session.save(&format!("patches/{folder}/{name}.diff"), diff));
        let fixes = self.fixes.0.iter().map(|fix| described(&source.text, fix)).collect();
        Patch { fixes, achieves: self.achieves, cases: self.cases, copy, diff }
    }
}

fn diff(name: &str, old: &[u8], new: &[u8]) -> Vec<u8> {
    let [old, new] = [old, new].map(|it| Vec::from_iter(it.split_inclusive(|&byte| byte == b'\n')));
    // The tab tells `patch` where a name with spaces ends.
    let (name, mut diff) = (format!("{name}\t"), Vec::new());
    let changes = TextDiff::configure().newline_terminated(true).diff_slices(&old, &new);
    changes.unified_diff().header(&name, &name).to_writer(&mut diff).expect("it is memory");
    diff
}

pub fn line_at(text: &str, at: usize) -> usize {
    text.as_bytes()[..at].iter().filter(|&&byte| byte == b'\n').count() + 1
}

fn described(source: &str, fix: &Mutant) -> Fix {
    let mut places = Vec::new();
    for Change { range, text } in &fix.changes {
        // A deleted line goes with the line end above it.
        let skipped = range.len() - source[range.clone()].trim_start().len();
        let line = line_at(source, range.start + if skipped < range.len() { skipped } else { 0 });
        let place = match text.trim_matches([' ', '\t']) {
            it if range.is_empty() && it.ends_with('\n') => Place::Before(line),
            it if range.is_empty() && it.starts_with(['\r', '\n']) => Place::After(line),
            _ => Place::On(line),
        };
        // An import only serves another change.
        let is_import =
            !places.is_empty() && (text.starts_with("#include") || text.contains(" import "));
        places.extend((!places.contains(&place) && !is_import).then_some(place));
    }
    Fix { operator: fix.operator, places }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_added_line_is_beside_a_line_and_not_on_it() {
        let places = |range, text: &str| {
            described(
                "a\n  b\nc\n",
                &Mutant { operator: "", changes: vec![Change { range, text: text.into() }] },
            )
            .places
        };
        assert_eq!(places(4..5, "x"), [Place::On(2)]);
        assert_eq!(places(1..5, ""), [Place::On(2)]);
        assert_eq!(places(5..5, " % 10"), [Place::On(2)]);
        assert_eq!(places(4..4, "x\n  "), [Place::Before(2)]);
        assert_eq!(places(5..5, "\n  x"), [Place::After(2)]);
    }
}
