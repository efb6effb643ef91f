//! Lists the small edits of a source. It knows a language only through its [`Grammar`].
//!
//! [`Grammar`]: super::editor::Grammar

mod bounds;
mod code;
mod guards;
mod layout;
mod marks;
mod moves;
mod omissions;
mod repeats;
mod resets;
mod tokens;
mod usage;
mod values;

use std::collections::HashSet;

use super::editor::{Edit, Editor};
use super::syntax::Syntax;
use crate::console;
pub use code::Code;

/// What an edit saves on a line that the findings point at.
const SUSPECT_DISCOUNT: u32 = 5;

/// What is known of the problem and of the failure.
pub struct Clues<'a> {
    pub modulus: Option<usize>,
    /// The longest side of any input.
    pub largest_side: usize,
    /// The cells of the smallest input that is known to fail.
    pub failing_cells: usize,
    pub suspect_lines: &'a [usize],
}

/// The edits, the most natural first. No two give the same text.
pub fn list(editor: &Editor, syntax: &Syntax, clues: &Clues) -> Vec<Edit> {
    let code = Code::read(&editor.grammar, syntax);
    let mut edits = [tokens::edits(&code, clues), (editor.own_edits)(&code)].concat();
    edits.extend(repeats::of(&edits, syntax.text));
    edits.extend(values::edits(&code, clues));
    let kinds =
        [bounds::edits, guards::edits, marks::edits, omissions::edits, resets::edits, moves::edits];
    edits.extend(kinds.iter().flat_map(|kind| kind(&code)));

    let line_at = |at: usize| syntax.text[..at].matches('\n').count() + 1;
    for edit in &mut edits {
        edit.changes.sort_by_key(|change| (change.range.start, change.range.end));
        if edit.changes.iter().any(|it| clues.suspect_lines.contains(&line_at(it.range.start))) {
            edit.cost = edit.cost.saturating_sub(SUSPECT_DISCOUNT);
        }
    }
    edits.retain(|edit| {
        edit.changes.windows(2).all(|pair| pair[0].range.end <= pair[1].range.start)
    });
    edits.sort_by_key(|edit| edit.cost);
    let digest = |text: &str| console::sha256(text.as_bytes());
    let mut seen = HashSet::from([digest(syntax.text)]);
    edits.retain(|edit| seen.insert(digest(&edit.applied_to(syntax.text))));
    edits
}
