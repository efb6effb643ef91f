//! Rewrites a source with braces so that it stores its line as it runs. That gives a sampler which
//! needs no debugger. Every line keeps its number.

use tree_sitter::Node;
use tree_sitter_language::LanguageFn;

use super::syntax::{Change, Syntax, changed, children, line_of};

pub struct LineMarks {
    pub language: LanguageFn,
    /// The kinds of node that hold statements, and of those with a body that is called.
    pub blocks: &'static [&'static str],
    pub functions: &'static [&'static str],
    /// An expression that stores `LINE`.
    pub mark: &'static str,
    /// What opens and closes a function's body, to count the depth and restore the caller's line.
    pub enter: &'static str,
    pub leave: &'static str,
}

impl LineMarks {
    pub fn add_to(&self, text: &str) -> String {
        let syntax = Syntax::parse(self.language, text);
        let mut changes = Vec::new();
        self.visit(syntax.root(), &syntax, &mut changes);
        changed(text, &changes)
    }

    fn visit(&self, node: Node, syntax: &Syntax, changes: &mut Vec<Change>) {
        let is_block = |node: Node| self.blocks.contains(&node.kind());
        let is_function = self.functions.contains(&node.kind());
        // What is worked out by the compiler cannot store anything.
        if is_function && children(node).iter().any(|&part| syntax.of(part) == "constexpr") {
            return;
        }
        let is_loop = ["for_", "while_", "do_"].iter().any(|kind| node.kind().starts_with(kind));
        let is = |field: &str, child: Node| node.child_by_field_name(field) == Some(child);
        for child in children(node) {
            let mark = self.mark.replace("LINE", &line_of(child).to_string());
            let is_branch = node.kind() == "if_statement" && is("consequence", child)
                || node.kind() == "else_clause"
                || is_loop && is("body", child);
            let (mut span, mut around) = (child.byte_range(), None);
            if is_block(node) && takes_a_mark(child) {
                around = Some([format!("{mark}; "), String::new()]);
            } else if is_branch && !is_block(child) && !child.has_error() {
                around = Some([format!("{{ {mark}; "), " }".to_owned()]);
            } else if is_function && is_block(child) && syntax.of(child).ends_with('}') {
                span = span.start + 1..span.end - 1;
                around = Some([self.enter.to_owned(), self.leave.to_owned()]);
            } else if is_loop && is("condition", child) && syntax.of(child).starts_with('(') {
                // Or the test would count as the last line of the body.
                let declares = children(child).iter().any(|part| part.kind() == "declaration");
                around = (!declares && node.kind() != "for_statement")
                    .then(|| [format!("({mark}, "), ")".to_owned()]);
            }
            changes.extend(around.iter().map(|[before, _]| Change::insert(span.start, before)));
            self.visit(child, syntax, changes);
            changes.extend(around.iter().map(|[_, after]| Change::insert(span.end, after)));
        }
    }
}

/// A loop made by a macro reads as a broken statement, and a mark after it would become its body.
fn takes_a_mark(statement: Node) -> bool {
    let follows_an_error = statement.prev_named_sibling().is_some_and(|before| before.has_error());
    let is_directive =
        ["preproc", "hash_bang"].iter().any(|kind| statement.kind().starts_with(kind));
    !follows_an_error && !is_directive && !statement.is_error()
}
