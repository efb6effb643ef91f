//! A confirmed mutant as a patch: the lines that it changes, and its files. The user's own file is
//! never touched.

use similar::TextDiff;

use super::mutant::Edit;
use super::runner::Confirmed;
use crate::console;
use crate::judge::cache::Cache;
use crate::judge::finding::{Patch, Place, PlacedEdit};
use crate::judge::source::Source;
use crate::judge::syntax::{Change, line_at};

/// Saves a patched copy and its diff, in the source's own encoding.
pub fn save(confirmed: &Confirmed, source: &Source, cache: &Cache) -> Patch {
    let Confirmed { mutant, achieves, cases, tested, slowdown, .. } = confirmed;
    let name = source.name();
    let patched = source.with_text(mutant.applied_to(&source.text)).bytes();
    let folder = console::short_digest([&source.original, &patched[..]].concat());
    let copy = cache.save(&format!("patches/{folder}/{name}"), &patched);
    let diff = match copy {
        Some(_) => cache.save(
            &format!("patches/{folder}/{name}.diff"),
            diff(&name, &source.original, &patched),
        ),
        None => None,
    };
    let edits = mutant.edits.iter().map(|edit| placed(&source.text, edit)).collect();
    Patch {
        edits,
        achieves: *achieves,
        cases: *cases,
        tested: *tested,
        slowdown: *slowdown,
        copy,
        diff,
    }
}

fn diff(name: &str, old: &[u8], new: &[u8]) -> Vec<u8> {
    let [old, new] =
        [old, new].map(|text| Vec::from_iter(text.split_inclusive(|&byte| byte == b'\n')));
    // The tab tells `patch` where a name with spaces ends.
    let name = format!("{name}\t");
    let changes = TextDiff::configure().newline_terminated(true).diff_slices(&old, &new);
    let mut diff = Vec::new();
    changes.unified_diff().header(&name, &name).to_writer(&mut diff).expect("it is memory");
    diff
}

fn placed(source: &str, edit: &Edit) -> PlacedEdit {
    let mut places = Vec::new();
    for change in &edit.changes {
        let place = place_of(source, change);
        // An import only serves another change.
        let is_import = change.text.starts_with("#include") || change.text.contains(" import ");
        if places.is_empty() || !places.contains(&place) && !is_import {
            places.push(place);
        }
    }
    PlacedEdit { operator: edit.operator, places }
}

fn place_of(source: &str, Change { range, text }: &Change) -> Place {
    // A deleted line goes with the line end above it.
    let first_letter = source[range.clone()].find(|letter: char| !letter.is_whitespace());
    let line = line_at(source, range.start + first_letter.unwrap_or(0));
    let added = text.trim_matches([' ', '\t']);
    if range.is_empty() && added.ends_with('\n') {
        Place::Before(line)
    } else if range.is_empty() && added.starts_with(['\r', '\n']) {
        Place::After(line)
    } else {
        Place::On(line)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_added_line_is_beside_a_line_and_not_on_it() {
        let place =
            |range, text: &str| place_of("a\n  b\nc\n", &Change { range, text: text.into() });
        assert_eq!(place(4..5, "x"), Place::On(2));
        assert_eq!(place(1..5, ""), Place::On(2));
        assert_eq!(place(5..5, " % 10"), Place::On(2));
        assert_eq!(place(4..4, "x\n  "), Place::Before(2));
        assert_eq!(place(5..5, "\n  x"), Place::After(2));
    }
}
