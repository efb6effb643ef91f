//! The places at which a recorder reports, and what each stands for in the source.

use std::ops::RangeInclusive;

use super::paths::AccessPath;
use crate::judge::syntax::{Kind, Node};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MarkKind {
    Statement,
    /// The part of a `for` loop that runs between two turns.
    Update,
    /// The test of a loop or of an `elif`.
    Test,
    /// The start of a turn, in a loop that takes its items from something.
    Turn,
    Enter,
    Leave,
}

/// A place where the recorder reports the variables. It comes before the code that it stands for.
pub struct Mark<'a> {
    pub kind: MarkKind,
    /// The statement or the function.
    pub node: Node<'a>,
    pub lines: RangeInclusive<usize>,
    /// The variables whose scopes do not hold this node have ended.
    pub within: Node<'a>,
    pub variables: Vec<usize>,
    pub paths: Vec<AccessPath<'a>>,
    /// The variables that its code declares. Those of a turn or a call have their values at the mark.
    pub declares: Vec<usize>,
    /// Whether a probe tells if its test holds.
    pub has_test: bool,
    /// What a `return` gives, if the source itself tells.
    pub literal: Option<&'a str>,
}

/// A place where the recorder reports one value.
#[derive(Clone, Copy)]
pub enum Probe {
    Key { mark: usize, path: usize, position: usize },
    TestHolds,
    Returned,
}

impl<'a> Mark<'a> {
    /// The variables that have just got their values when the mark is reached.
    pub fn binds(&self) -> &[usize] {
        if matches!(self.kind, MarkKind::Turn | MarkKind::Enter) { &self.declares } else { &[] }
    }

    /// Whether an exception may end its code unseen.
    pub fn may_be_cut_short(&self) -> bool {
        self.outwards()
            .any(|node| node.is_field(&["body"]) && node.parent_rule().starts_with("try_"))
    }

    /// The function that it is in, or that it enters.
    pub fn function(&self) -> Option<Node<'a>> {
        self.within.outwards().find(|node| node.is(Kind::Function))
    }

    /// The first and the last line of the innermost loop that it is a part of.
    pub fn loop_lines(&self) -> Option<[usize; 2]> {
        let innermost = self.outwards().find(|node| node.is(Kind::Loop))?;
        Some([innermost.line(), innermost.line() + innermost.text().matches('\n').count()])
    }

    /// What decides whether it runs, the nearest first: branches, loops, and at last its function.
    pub fn deciders(&self) -> impl Iterator<Item = Node<'a>> {
        let start = self.node.start();
        let is_passed = move |part: &Node| part.rule() == "elif_clause" && part.end() <= start;
        let around = self.outwards().skip(1);
        // An `elif` is reached through the test before it.
        let around = around.flat_map(move |node| {
            node.children().filter(is_passed).last().into_iter().chain([node])
        });
        let is_a_test =
            |node: &Node| node.is(Kind::If) || node.is(Kind::Loop) || node.rule() == "elif_clause";
        around.filter(is_a_test).chain(self.function())
    }

    /// Its node and those around that, within its function.
    fn outwards(&self) -> impl Iterator<Item = Node<'a>> + use<'a> {
        self.node.outwards().take_while(|node| !node.is(Kind::Function))
    }
}
