//! Many edits in one program, chosen when it starts: a *mutant schema*.
//!
//! A compile for each edit would be far too slow. So the statement or the value that an edit
//! changes, its *site*, is given a branch for it:
//!
//! ```text
//! { if (gridjudge_site == 17) { if (gridjudge_edit == 301) { EDITED } ... } else { ORIGINAL } }
//! ```

use std::cmp::Reverse;
use std::collections::BTreeMap;

use tree_sitter::Node;

use crate::judge::editor::Edit;
use crate::judge::syntax::{Change, Syntax, ancestors, changed, changed_part, is_field};

/// The compiler takes this, and an edit's index, for the name of the file that its branch is in.
pub const EDIT_FILE: &str = "gridjudge_edit_";

/// The smallest node that holds all of an edit, and that can have branches.
pub fn site_of<'a>(edit: &Edit, syntax: &'a Syntax, has_dynamic_globals: bool) -> Option<Node<'a>> {
    let (first, last) = (edit.changes.first()?, edit.changes.last()?);
    let (start, end) = (first.range.start, last.range.end);
    let inner = syntax.root().named_descendant_for_byte_range(start, end)?;
    let holds_all = |node: &Node| node.start_byte() <= start && end <= node.end_byte();
    let can_branch = |&node: &Node| {
        let is_in_function = ancestors(node).any(|it| it.kind() == "function_definition");
        let is_table_entry = node.parent().is_some_and(|it| it.kind() == "initializer_list");
        match is_in_function {
            true => is_value(node) || is_statement(node),
            false => has_dynamic_globals && is_table_entry && is_value(node),
        }
    };
    [inner]
        .into_iter()
        .chain(ancestors(inner))
        .filter(holds_all)
        .find(can_branch)
        .filter(|it| !it.has_error())
}

fn is_statement(node: Node) -> bool {
    let kind = node.kind();
    kind.ends_with("_statement") && !["case_statement", "labeled_statement"].contains(&kind)
        || kind == "for_range_loop"
}

/// A test, a step, or a number in a table. A variable's first value is no site: an error in one of
/// its branches would undo the declaration, and be blamed on every branch that uses the variable.
fn is_value(node: Node) -> bool {
    match node.parent().map_or("", |parent| parent.kind()) {
        "for_statement" => is_field(node, &["condition", "update"]),
        "condition_clause" => node.kind() != "declaration" && is_field(node, &["value"]),
        "initializer_list" => node.kind() == "number_literal",
        _ => false,
    }
}

/// One edit's branch.
pub struct Branch<'a> {
    pub index: usize,
    pub edit: &'a Edit,
    pub site: Node<'a>,
}

/// What `gridjudge_site` is set to for a site.
pub fn site_number(site: Node) -> usize {
    site.start_byte() * 1000 + site.byte_range().len() % 1000
}

pub fn write(text: &str, branches: &[Branch]) -> String {
    let mut sites: BTreeMap<(usize, Reverse<usize>), Vec<&Branch>> = BTreeMap::new();
    for branch in branches {
        sites
            .entry((branch.site.start_byte(), Reverse(branch.site.end_byte())))
            .or_default()
            .push(branch);
    }
    let (mut openings, mut closings) = (Vec::new(), Vec::new());
    for branches in sites.values() {
        let (site, number) = (branches[0].site, site_number(branches[0].site));
        let arm = |branch: &&Branch| {
            let edited = changed_part(text, site.byte_range(), &branch.edit.changes);
            let (index, line) =
                (branch.index, format!("\n#line 1 \"{EDIT_FILE}{}\"\n", branch.index));
            match is_statement(site) {
                true => format!("{line}if (gridjudge_edit == {index}) {{ {edited}\n}}"),
                false => format!(
                    "{line}gridjudge_site == {number} && gridjudge_edit == {index} ? ({edited}) : "
                ),
            }
        };
        let arms = branches.iter().map(arm).collect::<String>() + "\n#line 1 \"original\"\n";
        let [opening, closing] = match is_statement(site) {
            true => [
                format!("{{ if (gridjudge_site == {number}) {{ {arms} }} else {{ "),
                " } }".to_owned(),
            ],
            false => [format!("({arms} ("), "))".to_owned()],
        };
        openings.push(Change::insert(site.start_byte(), opening));
        closings.push(Change::insert(site.end_byte(), closing));
    }
    // At one place, what ends comes before what starts, and the inner ends before the outer.
    closings.reverse();
    changed(text, &[closings, openings].concat())
}
