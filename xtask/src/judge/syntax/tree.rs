//! What tree-sitter has parsed, copied into a list in which a node finds its parent at once.

use std::ops::Range;

use itertools::{Itertools, chain};
use tree_sitter::{Parser, TreeCursor};
use tree_sitter_language::LanguageFn;

/// The sorts of node that the judge tells apart in every language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Block,
    Loop,
    If,
    Function,
    /// Of variables.
    Declaration,
    /// A statement that is only an expression.
    Action,
    Jump,
    /// An operator between two operands.
    Operation,
    Assignment,
    /// `++` or `--`.
    Step,
    Call,
    Subscript,
    /// Arguments, a tuple or the like.
    List,
    Name,
    Number,
    Text,
    Other,
}

/// The rules that several grammars name alike.
pub const SHARED_KINDS: &[(Kind, &str)] = &[
    (Kind::Loop, "for_statement while_statement do_statement"),
    (Kind::If, "if_statement"),
    (Kind::Action, "expression_statement"),
    (Kind::Jump, "return_statement break_statement continue_statement"),
    (Kind::Operation, "binary_expression"),
    (Kind::Assignment, "assignment_expression augmented_assignment_expression"),
    (Kind::Step, "update_expression"),
    (Kind::Subscript, "subscript_expression"),
    (Kind::Name, "identifier"),
];

pub struct Grammar {
    pub language: LanguageFn,
    /// Its other rules for each kind, with spaces between them.
    pub kinds: &'static [(Kind, &'static str)],
    /// Whether braces hold a block and a semicolon ends a statement, and not the layout.
    pub has_braces: bool,
    /// What to parse in place of the source. Every byte must keep its place.
    pub mask: fn(&str) -> String,
    /// If this name declares a variable, the node in which that is visible.
    pub scope_of: for<'a> fn(Node<'a>) -> Option<Node<'a>>,
}

impl Grammar {
    fn kind_of(&self, rule: &str) -> Kind {
        let mut kinds = chain(SHARED_KINDS, self.kinds);
        let found = kinds.find(|(_, rules)| rules.split(' ').contains(&rule));
        found.map_or(Kind::Other, |&(kind, _)| kind)
    }
}

pub struct Tree {
    pub text: String,
    pub grammar: &'static Grammar,
    /// Each node before its children. Comments are left out.
    entries: Vec<Entry>,
}

struct Entry {
    rule: &'static str,
    kind: Kind,
    field: Option<&'static str>,
    range: Range<usize>,
    line: usize,
    parent: Option<usize>,
    /// The index after its last descendant.
    next: usize,
    is_named: bool,
    /// Whether it or a node below it is an error.
    has_error: bool,
    is_error: bool,
}

impl Tree {
    /// What the grammar cannot read becomes error nodes, so this never fails.
    pub fn parse(grammar: &'static Grammar, text: &str) -> Self {
        let masked = (grammar.mask)(text);
        let mut parser = Parser::new();
        parser.set_language(&grammar.language.into()).expect("the grammar fits this tree-sitter");
        let parsed = parser.parse(&masked, None).expect("nothing cancels the parser");

        let mut tree = Self { text: text.to_owned(), grammar, entries: Vec::new() };
        let mut cursor = parsed.walk();
        // The nodes around the cursor, the outermost first.
        let mut open = Vec::new();
        loop {
            if !cursor.node().kind().ends_with("comment") {
                tree.push(&cursor, open.last().copied(), &masked);
                if cursor.goto_first_child() {
                    open.push(tree.entries.len() - 1);
                    continue;
                }
            }
            while !cursor.goto_next_sibling() {
                let Some(finished) = open.pop() else { return tree };
                tree.entries[finished].next = tree.entries.len();
                cursor.goto_parent();
            }
        }
    }

    fn push(&mut self, cursor: &TreeCursor, parent: Option<usize>, masked: &str) {
        let node = cursor.node();
        let start = node.start_byte();
        let mut kind =
            if node.is_named() { self.grammar.kind_of(node.kind()) } else { Kind::Other };
        // A mask turns a macro that loops into an `if`.
        if kind == Kind::If && masked.get(start..start + 2) != self.text.get(start..start + 2) {
            kind = Kind::Loop;
        }
        self.entries.push(Entry {
            rule: node.kind(),
            kind,
            field: cursor.field_name(),
            range: start..start + masked[node.byte_range()].trim_end().len(),
            line: node.start_position().row + 1,
            parent,
            next: self.entries.len() + 1,
            is_named: node.is_named(),
            has_error: node.has_error(),
            is_error: node.is_error() || node.is_missing(),
        });
    }

    /// The lines at which the grammar has stumbled.
    pub fn error_lines(&self) -> impl Iterator<Item = usize> {
        self.entries.iter().filter(|entry| entry.is_error).map(|entry| entry.line)
    }

    pub fn root(&self) -> Node<'_> {
        Node { tree: self, index: 0 }
    }

    /// The smallest named node that holds these bytes.
    pub fn around(&self, range: Range<usize>) -> Node<'_> {
        let holds = |node: &Node| node.start() <= range.start && range.end <= node.end();
        let inwards = std::iter::successors(Some(self.root()), |node| node.children().find(holds));
        inwards.last().expect("it starts with the root")
    }
}

#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub tree: &'a Tree,
    index: usize,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl<'a> Node<'a> {
    fn entry(self) -> &'a Entry {
        &self.tree.entries[self.index]
    }

    /// What its own grammar calls it.
    pub fn rule(self) -> &'static str {
        self.entry().rule
    }

    pub fn kind(self) -> Kind {
        self.entry().kind
    }

    pub fn is(self, kind: Kind) -> bool {
        self.kind() == kind
    }

    pub fn range(self) -> Range<usize> {
        self.entry().range.clone()
    }

    pub fn start(self) -> usize {
        self.range().start
    }

    pub fn end(self) -> usize {
        self.range().end
    }

    pub fn text(self) -> &'a str {
        &self.tree.text[self.range()]
    }

    /// The line on which it starts, from 1.
    pub fn line(self) -> usize {
        self.entry().line
    }

    pub fn has_error(self) -> bool {
        self.entry().has_error
    }

    pub fn holds(self, other: Self) -> bool {
        (self.index..self.entry().next).contains(&other.index)
    }

    pub fn parent(self) -> Option<Self> {
        self.entry().parent.map(|index| Self { index, ..self })
    }

    pub fn parent_rule(self) -> &'static str {
        self.parent().map_or("", Self::rule)
    }

    pub fn is_in(self, kind: Kind) -> bool {
        self.parent().is_some_and(|parent| parent.is(kind))
    }

    /// Itself, then its parent, and so on.
    pub fn outwards(self) -> impl Iterator<Item = Self> + Clone {
        std::iter::successors(Some(self), |node| node.parent())
    }

    /// The nearest node of this kind around it.
    pub fn enclosing(self, kind: Kind) -> Option<Self> {
        self.outwards().skip(1).find(|node| node.is(kind))
    }

    /// The children, with the keywords and the punctuation.
    pub fn tokens(self) -> impl Iterator<Item = Self> + Clone {
        let inside = move |index| (index < self.entry().next).then_some(Self { index, ..self });
        std::iter::successors(inside(self.index + 1), move |child| inside(child.entry().next))
    }

    pub fn children(self) -> impl Iterator<Item = Self> + Clone {
        self.tokens().filter(|child| child.entry().is_named)
    }

    /// The children of its parent that come before it.
    pub fn earlier(self) -> impl Iterator<Item = Self> + Clone {
        self.parent().into_iter().flat_map(Self::children).take_while(move |&it| it != self)
    }

    pub fn first(self) -> Option<Self> {
        self.children().next()
    }

    pub fn last(self) -> Option<Self> {
        self.children().last()
    }

    /// Its children, if it has exactly two.
    pub fn pair(self) -> Option<[Self; 2]> {
        self.children().collect_array()
    }

    /// Itself and all named nodes below it, in the order of the text.
    pub fn within(self) -> impl Iterator<Item = Self> + Clone {
        let all = (self.index..self.entry().next).map(move |index| Self { index, ..self });
        all.filter(|node| node.entry().is_named)
    }

    /// Those of one kind among them.
    pub fn all(self, kind: Kind) -> impl Iterator<Item = Self> + Clone {
        self.within().filter(move |node| node.is(kind))
    }

    /// What the assignments among them set.
    pub fn targets(self) -> impl Iterator<Item = Self> + Clone {
        self.all(Kind::Assignment).filter_map(Self::first)
    }

    pub fn mentions(self, name: &str) -> bool {
        self.all(Kind::Name).any(|node| node.text() == name)
    }

    pub fn field(self, name: &str) -> Option<Self> {
        self.tokens().find(|child| child.is_field(&[name]))
    }

    /// Whether it is one of these fields of its parent.
    pub fn is_field(self, names: &[&str]) -> bool {
        self.entry().field.is_some_and(|field| names.contains(&field))
    }

    pub fn scope(self) -> Option<Self> {
        (self.tree.grammar.scope_of)(self)
    }

    /// The operator of an operation or an assignment.
    pub fn operator(self) -> &'a str {
        self.tokens().nth(1).map_or("", Self::text)
    }

    /// Whether it is a statement that does something: no definition, import or bare block.
    pub fn is_statement(self) -> bool {
        let kinds = [Kind::Loop, Kind::If, Kind::Declaration, Kind::Action, Kind::Jump];
        let is_branch = self.parent_rule() == "else_clause"
            || self.is_field(&["body", "consequence", "alternative"]);
        kinds.contains(&self.kind()) && (self.is_in(Kind::Block) || is_branch)
    }

    /// The statement that it is, or is a part of.
    pub fn statement(self) -> Option<Self> {
        self.outwards().find(|node| node.is_statement())
    }

    /// The name of a function, or of the variable that holds it.
    pub fn function_name(self) -> Option<&'a str> {
        let declared = || self.field("declarator")?.all(Kind::Name).next();
        let holder = || self.parent()?.first().filter(|first| first.is(Kind::Name));
        self.field("name").or_else(declared).or_else(holder).map(Self::text)
    }

    /// Whether the variables that are declared in it end with it, in a language with braces.
    pub fn is_scope(self) -> bool {
        matches!(self.kind(), Kind::Block | Kind::Loop | Kind::Function)
    }

    /// The text of a statement or a function, without its body.
    pub fn head(self) -> &'a str {
        let body = self.field("body").or_else(|| self.field("consequence"));
        let end = body.map_or(self.end(), Self::start);
        self.tree.text[self.start()..end].trim_end()
    }

    /// Whether this call names that function.
    pub fn calls(self, function: Self) -> bool {
        function.function_name().is_some_and(|name| self.callee().rsplit('.').next() == Some(name))
    }

    /// The function of the source that this call names.
    pub fn called_function(self) -> Option<Self> {
        self.tree.root().all(Kind::Function).find(|&function| self.calls(function))
    }

    /// The names of a function's parameters.
    pub fn parameters(self) -> impl Iterator<Item = Self> + Clone {
        let body_start = self.field("body").map_or(self.start(), Self::start);
        let names = self.all(Kind::Name).take_while(move |name| name.start() < body_start);
        names.filter(move |name| name.scope() == Some(self))
    }

    /// What stands before a call's arguments.
    pub fn callee(self) -> &'a str {
        let end = self.field("arguments").map_or(self.start(), Self::start);
        self.tree.text[self.start()..end].trim_end()
    }
}
