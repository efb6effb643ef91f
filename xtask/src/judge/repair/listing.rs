//! Which edits of a priority are worth screening, in what order, and how many at a time.

use std::cmp::Reverse;
use std::collections::HashSet;

use anyhow::Result;

use super::code::{Code, Suspicion};
use super::idle;
use super::mutant::{Edit, Mutant};
use super::operators::{self, Priority};
use crate::judge::inputs::Case;
use crate::judge::syntax::{Kind, Tree, changed, line_at};
use crate::judge::text::{Digest, Text};

/// An edit of a statement with one of these may open something that the source does not.
const OPENING_WORDS: [&str; 6] = ["open", "remove", "require", "Print", "File", "import"];

/// So many likely edits that need a compile each come before the other priorities, after a crash.
const EARLY_COSTLY_EDITS: usize = 3;
/// Each costs as much as a hundred other edits.
const MOST_COSTLY_EDITS: usize = 12;

pub struct Listing {
    /// The likely edits first, and then the most suspicious. One that needs a compile is a batch alone.
    pub batches: Vec<Vec<Edit>>,
    /// Whether an operator had more edits than could be listed.
    pub is_cut_short: bool,
}

/// `code` is the text of `mutant`. No edit is listed whose text is among `listed`.
pub fn list(
    code: &Code,
    priority: Priority,
    mutant: &Mutant,
    failure: &Case,
    listed: &mut HashSet<Digest>,
) -> Result<Listing> {
    let is_costly = |edit: &Edit| (code.idioms.screener.is_costly)(code.tree, &edit.changes);
    // On a small input, a size or a type is seldom the fault, and must not hold up the tokens.
    let early = |likely: Vec<Edit>| {
        let (costly, cheap): (Vec<_>, Vec<_>) = likely.into_iter().partition(is_costly);
        let count = if code.evidence.lines.is_empty() { 1 } else { EARLY_COSTLY_EDITS };
        Vec::from_iter(cheap.into_iter().chain(costly.into_iter().take(count)))
    };
    let (mut edits, mut is_cut_short) = operators::list(code, priority)?;
    match priority {
        Priority::Likely if failure.is_small() => edits = early(edits),
        // What costs much, or explains nothing, waits for the last priority. Likely edits that a task
        // has listed before are left out below.
        Priority::Usual => {
            edits.retain(|edit| !is_costly(edit) && !idle::is_made_by(edit, code));
            edits.splice(..0, early(operators::list(code, Priority::Likely)?.0));
        }
        Priority::Rare => {
            for earlier in [Priority::Likely, Priority::Usual] {
                let (postponed, was_cut_short) = operators::list(code, earlier)?;
                edits.extend(postponed);
                is_cut_short |= was_cut_short;
            }
        }
        _ => {}
    }
    edits.retain(|edit| suspicion(code, edit) > Suspicion::None && mutant.and(edit).is_some());
    edits
        .retain(|edit| listed.insert(Text::from(changed(&code.tree.text, &edit.changes)).digest()));
    edits.retain(|edit| is_harmless(code, edit));
    // The likely ones are few, and their operators know the best order. Of two edits that are as
    // suspicious, the one at a single place explains more.
    edits.sort_by_cached_key(|edit| {
        let place = (Reverse(suspicion(code, edit)), operators::is_at_several_places(edit));
        (!operators::is_likely(edit)).then_some(place)
    });
    if priority == Priority::Rare {
        edits.sort_by_cached_key(|edit| idle::is_made_by(edit, code));
    }

    let (costly, cheap): (Vec<_>, Vec<_>) = edits.into_iter().partition(is_costly);
    let mut batches = batches_that_share_a_compile(&cheap, code, priority);
    // The likely ones come first, or an odd edit that only makes up for the fault would win.
    let place = if priority == Priority::Rare { batches.len() } else { 0 };
    batches.splice(place..place, costly.chunks(1).take(MOST_COSTLY_EDITS));
    Ok(Listing { batches: batches.into_iter().map(<[Edit]>::to_vec).collect(), is_cut_short })
}

/// The edits of a line that has crashed get a small batch of their own, which soon ends.
fn batches_that_share_a_compile<'a>(
    edits: &'a [Edit],
    code: &Code,
    priority: Priority,
) -> Vec<&'a [Edit]> {
    let is_on_a_finding = |edit: &&Edit| {
        let line = line_at(&code.tree.text, edit.changes[0].range.start);
        let lines = &code.evidence.lines;
        priority == Priority::Usual
            && !lines.is_empty()
            && (operators::is_likely(edit) || lines.contains(&line))
    };
    let most = code.idioms.screener.batch;
    let (first, rest) = edits.split_at(edits.iter().take(most).take_while(is_on_a_finding).count());
    first.chunks(most).chain(rest.chunks(batch_size(rest.len(), most))).collect()
}

/// Batches come in pairs of one size, so that neither of two cores waits for the other.
fn batch_size(edits: usize, most: usize) -> usize {
    let pairs = edits.div_ceil(2 * most).max(1);
    edits.div_ceil(2 * pairs).max(most / 4)
}

/// An edit at several like places is as suspicious as the least of those that run.
fn suspicion(code: &Code, edit: &Edit) -> Suspicion {
    let places = edit.changes.iter().map(|change| code.suspicion(change.range.clone()));
    let running = places.filter(|&place| place > Suspicion::None);
    let of_the_edit =
        if operators::is_at_several_places(edit) { running.min() } else { running.max() };
    of_the_edit.unwrap_or(Suspicion::None)
}

fn is_harmless(code: &Code, edit: &Edit) -> bool {
    let tree = code.tree;
    let may_open = edit.changes.iter().any(|change| {
        let node = tree.around(change.range.clone());
        let around = node.statement().filter(|statement| !statement.is(Kind::Loop)).unwrap_or(node);
        !node.is(Kind::Block) && OPENING_WORDS.iter().any(|word| around.text().contains(word))
    });
    if !may_open {
        return true;
    }
    let mutated = Tree::parse(tree.grammar, &changed(&tree.text, &edit.changes));
    (code.idioms.find_harm)(&mutated).is_none()
}
