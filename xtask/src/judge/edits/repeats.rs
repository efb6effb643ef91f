//! The same edit at several places, as when both `0 < x` and `0 < y` lack an `=`.

use std::collections::BTreeMap;

use crate::judge::editor::Edit;
use crate::judge::syntax::Change;

/// Only a likely slip is made twice.
const MAX_SINGLE_COST: u32 = 16;
const EXTRA_COST: u32 = 8;
/// Two places go together if they are at most this many lines apart.
const MAX_LINES_APART: usize = 1;

pub fn of(singles: &[Edit], text: &str) -> Vec<Edit> {
    let mut alike: BTreeMap<(&str, &str), Vec<(&Change, u32)>> = BTreeMap::new();
    for edit in singles.iter().filter(|edit| edit.cost <= MAX_SINGLE_COST) {
        if let [change] = &edit.changes[..] {
            let old = &text[change.range.clone()];
            alike.entry((old, &change.text)).or_default().push((change, edit.cost));
        }
    }

    let mut edits = Vec::new();
    for places in alike.values_mut() {
        places.sort_by_key(|(change, cost)| (change.range.start, *cost));
        places.dedup_by_key(|(change, _)| change.range.start);
        let together = |group: &[(&Change, u32)]| Edit {
            changes: group.iter().map(|&(change, _)| change.clone()).collect(),
            cost: group[0].1 + EXTRA_COST + group.len().min(4) as u32,
        };
        let are_near = |a: &(&Change, u32), b: &(&Change, u32)| {
            text[a.0.range.start..b.0.range.start].matches('\n').count() <= MAX_LINES_APART
        };
        for (index, first) in places.iter().enumerate() {
            let seconds = places[index + 1..].iter().take_while(|second| are_near(first, second));
            edits.extend(seconds.map(|second| together(&[*first, *second])));
        }
        edits.extend(places.chunk_by(are_near).filter(|run| run.len() > 2).map(together));
        edits.extend((places.len() > 1).then(|| together(places)));
    }
    edits
}
