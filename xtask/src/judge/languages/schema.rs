//! Many mutants in one program, chosen when it starts: a *mutant schema*.
//!
//! A compile for each would be far too slow. So each statement or value that a mutant changes, a
//! *site*, is given a branch for it. One guard skips them all, as a site may be in a hot loop:
//!
//! ```text
//! { if (GUARD) { if (mutant == 301) { MUTATED } else if (...) { ... } else {} } else { ORIGINAL } }
//! ```

use std::cmp::Reverse;
use std::collections::BTreeMap;

use itertools::Itertools;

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
    /// A test for whether it is among these, of so many in all.
    pub guard: fn(&[usize], usize) -> String,
    /// What opens a mutant's branch, with `{}` for its number, and what closes it. By these, an error
    /// of the compiler is traced to its mutant.
    pub labels: [&'static str; 2],
}

/// The sites of each mutant, by its number.
pub type Sites<'a> = BTreeMap<usize, Vec<Node<'a>>>;

impl Schema {
    /// A site for each change keeps the branches short. But what is added may declare a name for the
    /// other changes, and shares one site with them.
    pub fn sites_of<'a>(&self, tree: &'a Tree, changes: &[Change]) -> Option<Vec<Node<'a>>> {
        let adds = changes.iter().any(|change| change.range.is_empty());
        let groups = changes.chunks(if adds { changes.len() } else { 1 });
        let mut sites: Vec<Node> =
            groups.map(|group| self.site_of(tree, group)).collect::<Option<_>>()?;
        sites.sort_by_key(|&site| outer_first(site));
        sites.dedup_by(|inner, outer| outer.range().contains(&inner.start()));
        (!sites.is_empty()).then_some(sites)
    }

    /// The smallest node that holds all the changes, and that can have branches.
    fn site_of<'a>(&self, tree: &'a Tree, changes: &[Change]) -> Option<Node<'a>> {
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
        let mut mutants_by_site = BTreeMap::new();
        for (&mutant, sites) in sites {
            for &site in sites {
                let (_, mutants) =
                    mutants_by_site.entry(outer_first(site)).or_insert((site, Vec::new()));
                mutants.push(mutant);
            }
        }
        let mut openings = Vec::new();
        let mut closings = Vec::new();
        for (site, mutants) in mutants_by_site.into_values() {
            let guard = (self.guard)(&mutants, batch.mutants.len());
            let branches = mutants.iter().map(|&mutant| self.branch(batch, mutant, site)).join("");
            let (opening, closing) = match is_statement(site) {
                true => (format!("{{ if ({guard}) {{ {branches}{{}} }} else {{"), "}}"),
                // No run gets past the branches, but a value of the right type must stand there.
                false => (format!("({guard} ? ({branches}({})) : (", site.text()), "))"),
            };
            openings.push(Change::insert(site.start(), opening));
            closings.push(Change::insert(site.end(), closing));
        }
        // At one place, what ends comes before what starts, and the inner ends before the outer.
        changed(&batch.tree.text, closings.iter().rev().chain(&openings))
    }

    fn branch(&self, batch: &MutantBatch, mutant: usize, site: Node) -> String {
        let is_here =
            |change: &&Change| site.start() <= change.range.start && change.range.end <= site.end();
        let changes = batch.mutants[mutant].iter().filter(is_here);
        let mutated = changed_part(&batch.tree.text, site.range(), changes);
        let [start, end] = self.labels.map(|label| label.replace("{}", &mutant.to_string()));
        let test = format!("{} == {mutant}", self.choice);
        match is_statement(site) {
            true => format!("{start}if ({test}) {{ {mutated}\n}} else {end}"),
            false => format!("{start}{test} ? {}({mutated}) : {end}", (self.cast)(site)),
        }
    }
}

fn outer_first(site: Node) -> (usize, Reverse<usize>) {
    (site.start(), Reverse(site.end()))
}

fn is_statement(node: Node) -> bool {
    // A Java constructor must start with its call of another.
    node.is(Kind::Block) && node.rule() != "constructor_body"
        || node.is_statement() && !node.is(Kind::Declaration)
}
