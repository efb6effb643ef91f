//! Which mutants of a tier are worth screening, in what order, and how many at a time.

use anyhow::Result;

use super::code::Code;
use super::mutant::{Fixes, Mutant};
use super::operators::{self, Tier};
use crate::judge::syntax::{Kind, Node, Tree, changed};

/// A mutant of a statement with one of these may open something that the source does not.
const OPENING_WORDS: [&str; 6] = ["open", "remove", "require", "Print", "File", "import"];

/// A tier's mutants, the most suspicious first. Those that need a compile each come last.
pub fn list(code: &Code, tier: Tier, fixes: &Fixes) -> Result<Vec<Vec<Mutant>>> {
    let screener = &code.idioms.screener;
    let is_costly = |it: &Mutant| (screener.is_costly)(code.tree, &it.changes);
    let mut mutants = operators::list(code, tier)?;
    if matches!(tier, Tier::Token | Tier::Statement) {
        mutants.retain(|it| !is_costly(it));
    } else if tier == Tier::Rare {
        let tokens = operators::list(code, Tier::Token)?.into_iter();
        mutants.extend(tokens.filter(|it| is_costly(it) && it.changes.len() == 1));
    }
    mutants
        .retain(|it| suspicion(code, it) > 0 && fixes.and(it).is_some() && is_harmless(code, it));
    // The likely ones are few, and their operators know the best order.
    if tier != Tier::Likely {
        mutants.sort_by_cached_key(|it| std::cmp::Reverse(suspicion(code, it)));
    }
    let (costly, cheap): (Vec<_>, Vec<_>) = mutants.into_iter().partition(is_costly);
    // Batches come in pairs of one size, so that neither of two cores waits for the other.
    let pairs = cheap.len().div_ceil(2 * screener.batch).max(1);
    let size = cheap.len().div_ceil(2 * pairs).max(screener.batch / 4);
    Ok(cheap.chunks(size).chain(costly.chunks(2)).map(<[_]>::to_vec).collect())
}

fn is_harmless(code: &Code, mutant: &Mutant) -> bool {
    let tree = code.tree;
    let may_open = mutant.changes.iter().any(|change| {
        let node = tree.around(change.range.clone());
        let around = node.statement().filter(|it| !it.is(Kind::Loop)).unwrap_or(node);
        !node.is(Kind::Block) && OPENING_WORDS.iter().any(|word| around.text().contains(word))
    });
    let mutated = || Tree::parse(tree.grammar, &changed(&tree.text, &mutant.changes));
    !may_open || (code.idioms.find_harm)(&mutated()).is_none()
}

/// 0 where no failing case runs the code, and most on the findings' lines and the names in them.
fn suspicion(code: &Code, mutant: &Mutant) -> usize {
    let of_change = |range: &std::ops::Range<usize>| {
        let (node, lines) = (code.tree.around(range.clone()), &code.clues.lines);
        let declares = |it: &Node| {
            it.rule().ends_with("declarator")
                || it.is(Kind::Assignment) && it.first().is_some_and(|it| it.is(Kind::Name))
        };
        let declared = node.outwards().find(declares).and_then(|it| it.all(Kind::Name).next());
        let is_named = declared
            .is_some_and(|it| code.mentions_of(it.text()).any(|it| lines.contains(&it.line())));
        let covering = code.clues.coverage.iter().rfind(|it| it.statement.contains(&range.start));
        match covering.map_or(0.7, |it| it.suspicion) {
            _ if is_named || lines.contains(&node.line()) => 6,
            suspicion => (5.0 * suspicion).ceil() as usize,
        }
    };
    mutant.changes.iter().map(|change| of_change(&change.range)).max().unwrap_or(0)
}
