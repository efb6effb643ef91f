//! Many mutants in one program, chosen when it starts: a *mutant schema*.
//!
//! A compile for each would be far too slow. So the statement or the value that a mutant changes,
//! its *site*, is given a branch for it:
//!
//! ```text
//! { if (mutant == 301) { MUTATED } else if (...) { ... } else { ORIGINAL } }
//! ```

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::screener::MutantBatch;
use crate::judge::syntax::{Change, Kind, Node, Tree, changed, changed_part};

/// How a language with braces writes a schema.
pub struct Schema {
    /// Whether an expression can be the site of these changes.
    pub is_value: fn(Node, &[Change]) -> bool,
    /// What stands before each mutant's value at a site, to give it the type that is needed there.
    pub cast: fn(Node) -> String,
    /// An expression for the number of the mutant that is running.
    pub choice: &'static str,
    /// The same for the first branch of a site. It may do more, as it is met once a visit.
    pub first_choice: &'static str,
    /// What opens a mutant's branch, with `{}` for its number, and what closes it. By these, an error
    /// of the compiler is traced to its mutant.
    pub labels: [&'static str; 2],
}

/// The site of each mutant, by its number.
pub type Sites<'a> = BTreeMap<usize, Node<'a>>;

impl Schema {
    /// The smallest node that holds all the changes, and that can have branches.
    pub fn site_of<'a>(&self, tree: &'a Tree, changes: &[Change]) -> Option<Node<'a>> {
        let start = changes.iter().map(|change| change.range.start).min()?;
        let end = changes.iter().map(|change| change.range.end).max()?;
        // What is added after a loop or an `if` must not land in its body, which ends at the same place.
        let is_left = |node: Node| {
            !node.is_in(Kind::Block)
                && changes.iter().any(|change| change.range.start == node.end())
        };
        let can_branch =
            |&node: &Node| is_statement(node) && !is_left(node) || (self.is_value)(node, changes);
        let site = tree.around(start..end).outwards().find(can_branch)?;
        if site.has_error() { None } else { Some(site) }
    }

    pub fn write(&self, batch: &MutantBatch, sites: &Sites) -> String {
        let text = &batch.tree.text;
        let mut branches_by_site = BTreeMap::new();
        for (&mutant, &site) in sites {
            let outer_first = (site.start(), Reverse(site.end()));
            let (_, branches) =
                branches_by_site.entry(outer_first).or_insert((site, String::new()));
            let mutated = changed_part(text, site.range(), batch.mutants[mutant]);
            let choice = if branches.is_empty() { self.first_choice } else { self.choice };
            *branches += &self.branch(choice, mutant, site, &mutated);
        }
        let mut openings = Vec::new();
        let mut closings = Vec::new();
        for (site, branches) in branches_by_site.values() {
            let [open, close] = if is_statement(*site) { ['{', '}'] } else { ['(', ')'] };
            openings.push(Change::insert(site.start(), format!("{open}{branches}{open}")));
            closings.push(Change::insert(site.end(), format!("{close}{close}")));
        }
        // At one place, what ends comes before what starts, and the inner ends before the outer.
        changed(text, closings.iter().rev().chain(&openings))
    }

    fn branch(&self, choice: &str, mutant: usize, site: Node, mutated: &str) -> String {
        let [start, end] = self.labels.map(|label| label.replace("{}", &mutant.to_string()));
        let test = format!("{choice} == {mutant}");
        match is_statement(site) {
            true => format!("{start}if ({test}) {{ {mutated}\n}} else {end}"),
            false => format!("{start}{test} ? {}({mutated}) : {end}", (self.cast)(site)),
        }
    }
}

fn is_statement(node: Node) -> bool {
    // A Java constructor must start with its call of another.
    node.is(Kind::Block) && node.rule() != "constructor_body"
        || node.is_statement() && !node.is(Kind::Declaration)
}
