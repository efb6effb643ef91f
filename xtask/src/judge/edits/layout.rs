//! Adds and removes whole statements, in the user's own indentation and line ends.

use tree_sitter::Node;

use super::code::Code;
use crate::judge::syntax::{Change, children};

impl Code<'_> {
    /// Puts the statement `text` before `statement`.
    pub fn before(&self, statement: Node, text: &str) -> Change {
        let separated = self.indented(text, statement) + &self.separator(statement);
        match self.stands_in_a_block(statement) {
            true => Change::insert(statement.start_byte(), separated),
            false => Change::replace(statement, format!("{{ {text} {} }}", self.text(statement))),
        }
    }

    pub fn after(&self, statement: Node, text: &str) -> Change {
        let separated = self.separator(statement) + &self.indented(text, statement);
        let end = self.indent(statement).and(self.line_end(statement));
        match self.stands_in_a_block(statement) {
            true => Change::insert(end.unwrap_or(statement.end_byte()), separated),
            false => Change::replace(statement, format!("{{ {} {text} }}", self.text(statement))),
        }
    }

    pub fn removal(&self, statement: Node) -> Change {
        let is_alone = statement.parent().is_some_and(|block| children(block).len() == 1);
        let shares_its_line =
            self.indent(statement).is_none() || self.line_end(statement).is_none();
        if !self.grammar.spelling.has_braces && (is_alone || shares_its_line) {
            return Change::replace(statement, "pass");
        }
        // The line end above it goes too.
        let above = self.syntax.text[..statement.start_byte()].trim_end_matches([' ', '\t']);
        let start = above.strip_suffix(self.newline()).unwrap_or(above).len();
        match self.line_end(statement).filter(|_| !shares_its_line) {
            Some(end) => Change { range: start..end, text: String::new() },
            None => Change::replace(statement, ""),
        }
    }

    /// A statement's text, without the indentation of the place where it stands.
    pub fn unindented(&self, statement: Node) -> String {
        self.text(statement).replace(&format!("\n{}", self.indent(statement).unwrap_or("")), "\n")
    }

    /// `expression` as a statement.
    pub fn ended(&self, expression: &str) -> String {
        format!("{expression}{}", if self.grammar.spelling.has_braces { ";" } else { "" })
    }

    fn stands_in_a_block(&self, statement: Node) -> bool {
        statement.parent().is_some_and(|parent| self.is_block(parent))
    }

    fn indented(&self, text: &str, beside: Node) -> String {
        text.replace('\n', &format!("\n{}", self.indent(beside).unwrap_or("")))
    }

    fn separator(&self, beside: Node) -> String {
        match self.indent(beside) {
            Some(indent) => format!("{}{indent}", self.newline()),
            None => if self.grammar.spelling.has_braces { " " } else { "; " }.to_owned(),
        }
    }

    fn newline(&self) -> &'static str {
        if self.syntax.text.contains("\r\n") { "\r\n" } else { "\n" }
    }

    /// The space before a statement that starts its line.
    fn indent(&self, statement: Node) -> Option<&str> {
        let before = self.syntax.text[..statement.start_byte()].rsplit('\n').next()?;
        before.trim().is_empty().then_some(before)
    }

    /// The end of the line on which a statement ends, if at most a comment stands between.
    fn line_end(&self, statement: Node) -> Option<usize> {
        let rest = self.syntax.text[statement.end_byte()..].split(['\r', '\n']).next()?;
        let is_last =
            rest.trim().is_empty() || ["//", "#"].iter().any(|it| rest.trim().starts_with(it));
        is_last.then_some(statement.end_byte() + rest.len())
    }
}
