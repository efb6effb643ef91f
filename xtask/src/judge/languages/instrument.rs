//! The one rewrite that adds calls of ours to a source. The monitor and the recorder each have their
//! own calls, or *marks*. In a language with braces, every line keeps its number.

use crate::judge::syntax::{Change, Kind, Node, Tree, changed};

/// The statements of a `switch` follow each other as those of a block do.
const CASES: [&str; 4] =
    ["case_statement", "switch_block_statement_group", "switch_case", "switch_default"];

/// What is added around a node must come before what is added inside it.
pub struct Instrumenter<'a> {
    tree: &'a Tree,
    openings: Vec<Change>,
    closings: Vec<Change>,
}

impl<'a> Instrumenter<'a> {
    pub fn new(tree: &'a Tree) -> Self {
        Self { tree, openings: Vec::new(), closings: Vec::new() }
    }

    pub fn insert(&mut self, change: Change) {
        self.openings.push(change);
    }

    pub fn around(&mut self, node: Node, opening: &str, closing: &str) {
        self.openings.push(Change::insert(node.start(), opening));
        self.closings.push(Change::insert(node.end(), closing));
    }

    /// `mark` is a whole statement.
    pub fn before(&mut self, statement: Node, mark: &str) {
        match (self.tree.grammar.has_braces, is_in_a_sequence(statement)) {
            (false, _) => self.insert(statement.before(mark)),
            (true, true) => self.insert(Change::insert(statement.start(), mark)),
            (true, false) => self.around(statement, &format!("{{{mark}"), "}"),
        }
    }

    /// Makes `mark` the first statement of a body, which need not be a block.
    pub fn first_in(&mut self, body: Node, mark: &str) {
        match body.first() {
            Some(first) if !self.tree.grammar.has_braces => self.before(first, mark),
            _ if body.is(Kind::Block) => self.inside_braces(body, mark, ""),
            _ => self.before(body, mark),
        }
    }

    pub fn inside_braces(&mut self, block: Node, opening: &str, closing: &str) {
        // In Java, nothing may come before `super(…)`.
        let call = block.first().filter(|first| first.rule() == "explicit_constructor_invocation");
        let (start, end) = (call.map_or(block.start() + 1, Node::end), block.end() - 1);
        self.insert(Change::insert(start, opening));
        let closing = Change::insert(end, closing);
        if start == end { self.openings.push(closing) } else { self.closings.push(closing) }
    }

    pub fn text(&self) -> String {
        changed(&self.tree.text, self.closings.iter().rev().chain(&self.openings))
    }
}

pub fn is_in_a_sequence(statement: Node) -> bool {
    statement.is_in(Kind::Block) || CASES.contains(&statement.parent_rule())
}

/// What the compiler works out, a Python class's own body, and what we could not parse get no mark.
pub fn takes_a_mark(statement: Node) -> bool {
    let is_in_class =
        statement.outwards().nth(2).is_some_and(|owner| owner.rule() == "class_definition");
    let follows_an_error = statement.earlier().last().is_some_and(Node::has_error);
    !is_in_class && !is_constexpr(statement) && !follows_an_error
}

/// A function's body, if marks can go into it.
pub fn body_of(function: Node) -> Option<Node> {
    let body = function.field("body").filter(|body| body.is(Kind::Block))?;
    let is_whole = !function.tree.grammar.has_braces || body.text().ends_with('}');
    (is_whole && !is_constexpr(body)).then_some(body)
}

/// The expression that a loop or a branch tests.
pub fn test_of(statement: Node) -> Option<Node> {
    let mut test = statement.field("condition")?;
    while ["condition_clause", "parenthesized_expression", "expression_statement"]
        .contains(&test.rule())
    {
        test = test.last()?;
    }
    let is_an_expression = !test.is(Kind::Declaration) && test.rule() != "empty_statement";
    (is_an_expression && !test.has_error()).then_some(test)
}

fn is_constexpr(node: Node) -> bool {
    let functions = node.outwards().filter(|around| around.is(Kind::Function));
    functions.flat_map(Node::children).any(|word| word.text() == "constexpr")
}
