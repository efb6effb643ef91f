//! Changes to nodes and whole statements, in the user's own indentation and line ends.

use super::change::Change;
use super::tree::{Kind, Node, Tree};

impl Tree {
    pub fn newline(&self) -> &'static str {
        if self.text.contains("\r\n") { "\r\n" } else { "\n" }
    }

    /// `expression` as a statement.
    pub fn ended(&self, expression: &str) -> String {
        format!("{expression}{}", if self.grammar.has_braces { ";" } else { "" })
    }
}

impl<'a> Node<'a> {
    pub fn replaced(self, text: impl Into<String>) -> Change {
        Change { range: self.range(), text: text.into() }
    }

    /// Puts the statement `text` before this one.
    pub fn before(self, text: &str) -> Change {
        match self.is_in(Kind::Block) {
            true => Change::insert(self.start(), self.indented(text) + &self.separator()),
            false => self.replaced(format!("{{ {text} {} }}", self.text())),
        }
    }

    pub fn after(self, text: &str) -> Change {
        let end = self.indent().and(self.line_end()).unwrap_or(self.end());
        match self.is_in(Kind::Block) {
            true => Change::insert(end, self.separator() + &self.indented(text)),
            false => self.replaced(format!("{{ {} {text} }}", self.text())),
        }
    }

    /// `is_last` tells whether its block is left with no other statement.
    pub fn removed(self, is_last: bool) -> Change {
        let own_line = self.indent().and(self.line_end());
        match own_line {
            _ if !self.tree.grammar.has_braces && (is_last || own_line.is_none()) => {
                self.replaced("pass")
            }
            _ if !self.is_in(Kind::Block) => self.replaced("{}"),
            None => self.replaced(""),
            // The line end above it goes too.
            Some(end) => {
                let above = self.tree.text[..self.start()].trim_end_matches([' ', '\t']);
                let start = above.strip_suffix(self.tree.newline()).unwrap_or(above).len();
                Change { range: start..end, text: String::new() }
            }
        }
    }

    pub fn removal(self) -> Change {
        self.removed(self.parent().is_some_and(|block| block.children().count() == 1))
    }

    /// A statement's text, without the indentation of the place where it stands.
    pub fn unindented(self) -> String {
        self.text().replace(&format!("\n{}", self.indent().unwrap_or("")), "\n")
    }

    fn indented(self, text: &str) -> String {
        text.replace('\n', &format!("\n{}", self.indent().unwrap_or("")))
    }

    fn separator(self) -> String {
        match self.indent() {
            Some(indent) => format!("{}{indent}", self.tree.newline()),
            None => if self.tree.grammar.has_braces { " " } else { "; " }.to_owned(),
        }
    }

    /// The space before a statement that starts its line.
    fn indent(self) -> Option<&'a str> {
        let before = self.tree.text[..self.start()].rsplit('\n').next()?;
        before.trim().is_empty().then_some(before)
    }

    /// The end of the line on which a statement ends, if at most a comment stands between.
    fn line_end(self) -> Option<usize> {
        let rest = self.tree.text[self.end()..].split(['\r', '\n']).next()?;
        let is_last =
            rest.trim().is_empty() || ["//", "#"].iter().any(|mark| rest.trim().starts_with(mark));
        is_last.then_some(self.end() + rest.len())
    }
}
