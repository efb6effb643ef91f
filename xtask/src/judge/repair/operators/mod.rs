//! The mutation operators. They know a language only through its idioms.

mod bunches;
mod conditions;
mod marks;
mod methods;
mod omissions;
mod rewrites;
mod sizes;
mod starts;
mod statements;
mod table;
#[cfg(test)]
mod tests;
mod tokens;
mod values;
mod widths;

use anyhow::Result;
use gridcore::study::Waste;
use itertools::Itertools;

use super::code::Code;
use super::mutant::Edit;
use crate::judge::syntax::{Change, Kind, Node};
use crate::process::check_interrupt;
use table::OPERATORS;

/// No solution needs more from one operator, and a generated source must not hang the listing.
const MAX_EDITS: usize = 600;

/// Operators are tried a tier at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tier {
    /// Few edits, aimed at what published programs get wrong.
    Likely,
    /// One token for another, or one test less.
    Token,
    /// A statement or a test added, deleted or moved.
    Statement,
    /// Many edits, of which few help.
    Rare,
    /// Only for a program that is right and too slow.
    Speed,
    /// Only for a program that is known to waste its time in this way.
    Method(Waste),
}

impl Tier {
    /// Its edits are to keep every answer, where those of the others are to change one.
    pub fn is_about_speed(self) -> bool {
        matches!(self, Self::Speed | Self::Method(_))
    }
}

pub struct Operator {
    /// The message `fix-NAME` tells the learner what it has changed.
    name: &'static str,
    tier: Tier,
    mutate: Mutate,
}

/// The changes of each edit, or none where the operator does not apply.
type Edits = Option<Vec<Vec<Change>>>;
type OfNode = for<'a> fn(&Code<'a>, Node<'a>) -> Edits;

#[derive(Clone, Copy)]
enum Mutate {
    /// By the language's rewrites and overhauls alone. Those are tried for every operator.
    Spelling,
    Program(fn(&Code) -> Edits),
    Statements(OfNode),
    Each(Kind, OfNode),
    Any(OfNode),
}

/// The edits of one tier in the order of the table, and whether an operator had too many to list.
pub fn list(code: &Code, tier: Tier) -> Result<(Vec<Edit>, bool)> {
    // What repairs the named mistake is tried with the likely ones.
    let is_wanted = |operator: &&Operator| {
        let is_a_remedy =
            code.clues.remedies.contains(&operator.name) && !operator.tier.is_about_speed();
        operator.tier == tier || tier == Tier::Likely && is_a_remedy && operator.tier != Tier::Rare
    };
    let suspects = code.suspects();
    let mut edits = Vec::new();
    let mut is_cut_short = false;
    for operator in OPERATORS.iter().filter(is_wanted) {
        let mut own = edits_of(operator, code, &suspects)?;
        is_cut_short |= own.len() > MAX_EDITS;
        own.truncate(MAX_EDITS);
        own.retain(|changes| are_apart(changes) && changes_something(changes, code));
        edits.extend(
            own.into_iter().unique().map(|changes| Edit { operator: operator.name, changes }),
        );
    }
    Ok((edits, is_cut_short))
}

/// It stops soon after it has too many.
fn edits_of(operator: &Operator, code: &Code, suspects: &[Node]) -> Result<Vec<Vec<Change>>> {
    let mut edits = rewrites::of(code, operator.name);
    let (mutate, applies): (OfNode, &dyn Fn(Node) -> bool) = match operator.mutate {
        Mutate::Spelling => return Ok(edits),
        Mutate::Program(mutate) => {
            edits.extend(mutate(code).unwrap_or_default());
            return Ok(edits);
        }
        Mutate::Statements(mutate) => (mutate, &|node| node.is_statement() && !node.has_error()),
        Mutate::Each(kind, mutate) => (mutate, &move |node| node.is(kind)),
        Mutate::Any(mutate) => (mutate, &|_| true),
    };
    for &node in suspects.iter().filter(|&&node| applies(node)) {
        check_interrupt()?;
        if edits.len() > MAX_EDITS {
            break;
        }
        edits.extend(mutate(code, node).unwrap_or_default());
    }
    Ok(edits)
}

fn are_apart(changes: &[Change]) -> bool {
    let in_order = changes.iter().sorted_by_key(|change| change.order());
    in_order.tuple_windows().all(|(first, second)| first.range.end <= second.range.start)
}

fn changes_something(changes: &[Change], code: &Code) -> bool {
    changes.iter().any(|change| code.tree.text[change.range.clone()] != change.text)
}

/// An edit for each change.
fn each(changes: impl IntoIterator<Item = Change>) -> Edits {
    Some(changes.into_iter().map(|change| vec![change]).collect())
}

/// An edit for each text in the place of `node`.
fn replacing(node: Node, texts: impl IntoIterator<Item = impl Into<String>>) -> Edits {
    each(texts.into_iter().map(|text| node.replaced(text)))
}

/// An operator's place in the table.
pub fn rank(name: &str) -> Option<usize> {
    OPERATORS.iter().position(|operator| operator.name == name)
}
