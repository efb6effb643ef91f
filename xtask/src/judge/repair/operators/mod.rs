//! The mutation operators. They know a language only through its idioms.

mod bunches;
mod conditions;
mod everywhere;
mod expressions;
mod marks;
mod methods;
mod omissions;
mod operator;
mod repeats;
mod rewrites;
mod sizes;
mod statements;
mod structure;
mod table;
#[cfg(test)]
mod tests;
mod tokens;
mod values;
mod widths;

use std::cmp::Reverse;

use anyhow::Result;
use itertools::Itertools;

use super::code::Code;
use super::mutant::Edit;
use crate::judge::syntax::{Change, Node};
use crate::process::check_interrupt;
pub use operator::Priority;
use operator::{Mutate, OfNode, Operator};
use table::OPERATORS;

/// No solution needs more from one operator, and a generated source must not hang the listing.
const MAX_EDITS: usize = 600;

/// The edits of one priority in the order of the table, and whether an operator had too many to list.
pub fn list(code: &Code, priority: Priority) -> Result<(Vec<Edit>, bool)> {
    // What repairs the named mistake is tried with the likely ones.
    let is_wanted = |operator: &Operator| {
        let is_a_remedy =
            code.evidence.remedies.contains(&operator.name) && !operator.priority.is_about_speed();
        operator.priority == priority
            || priority == Priority::Likely && is_a_remedy && operator.priority != Priority::Rare
    };
    let suspects = code.suspects();
    let mut edits = Vec::new();
    let mut is_cut_short = false;
    for (rank, operator) in OPERATORS.iter().enumerate().filter(|(_, it)| is_wanted(it)) {
        let mut own = edits_of(operator, code, &suspects, &edits)?;
        own.retain(|changes| are_apart(changes) && changes_something(changes, code));
        let own = own.into_iter().unique().collect_vec();
        // The sets of like places are only ever a choice.
        is_cut_short |= own.len() > MAX_EDITS && !matches!(operator.mutate, Mutate::Everywhere);
        let edit = |changes| Edit { operator: operator.name, rank, changes };
        edits.extend(own.into_iter().take(MAX_EDITS).map(edit));
    }
    Ok((edits, is_cut_short))
}

/// `earlier` are those of the rows above it.
fn edits_of(
    operator: &Operator,
    code: &Code,
    suspects: &[Node],
    earlier: &[Edit],
) -> Result<Vec<Vec<Change>>> {
    let mut edits = rewrites::of(code, operator.name);
    let (mutate, applies): (OfNode, &dyn Fn(Node) -> bool) = match operator.mutate {
        Mutate::Spelling => return Ok(edits),
        Mutate::Everywhere => {
            let singles = Vec::from_iter(earlier.iter().map(|it| &it.changes));
            let mut edits = everywhere::of(code.tree, &singles);
            edits.sort_by_cached_key(|changes| {
                (Reverse(code.suspicion(changes[0].range.clone())), changes.len())
            });
            return Ok(edits);
        }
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
        // Some are alike, or change nothing.
        if edits.len() > 2 * MAX_EDITS {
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

pub fn priority_of(edit: &Edit) -> Priority {
    OPERATORS[edit.rank].priority
}

pub fn is_at_several_places(edit: &Edit) -> bool {
    matches!(OPERATORS[edit.rank].mutate, Mutate::Everywhere)
}

pub fn is_likely(edit: &Edit) -> bool {
    priority_of(edit) == Priority::Likely
}
