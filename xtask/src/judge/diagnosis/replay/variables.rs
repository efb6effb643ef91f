//! A source's variables, and which of them are in sight at a place.

use itertools::Itertools;

use crate::judge::languages::{Declared, Recording, Storage};
use crate::judge::syntax::{Kind, Node, Tree};

const THIS: &str = "this";

pub struct RecordedVariable<'a> {
    pub name: &'a str,
    /// The name where it is first declared.
    pub node: Node<'a>,
    /// The function of which each call has its own. There is none for a global.
    pub owner: Option<Node<'a>>,
    pub declared: Declared<'a>,
}

/// Others refer to a variable by its index in here.
pub struct Variables<'a> {
    pub all: Vec<RecordedVariable<'a>>,
    captures_freely: bool,
}

impl<'a> Variables<'a> {
    pub fn of(tree: &'a Tree, recording: &Recording) -> Self {
        let mut all: Vec<RecordedVariable> = Vec::new();
        for node in tree.root().within().filter(|&node| is_a_name(node)) {
            let Some(declared) = (recording.declared)(node) else { continue };
            let is_of_a_method = declared.argument.contains(r#""this""#);
            let name = if is_of_a_method { THIS } else { node.text() };
            if all.iter().any(|other| other.name == name && other.declared.scope == declared.scope)
            {
                continue;
            }
            let mut functions = declared.scope.outwards().filter(|it| it.is(Kind::Function));
            let owner = functions.next().filter(|_| declared.storage != Storage::Static);
            all.push(RecordedVariable { name, node, owner, declared });
        }
        Self { all, captures_freely: recording.captures_freely }
    }

    /// The variable that has this name at the byte `at`, which is within `node`.
    pub fn named(&self, name: &str, node: Node, at: usize) -> Option<usize> {
        let is_it = |it: &RecordedVariable| {
            it.name == name && it.declared.from <= at && it.declared.scope.holds(node)
        };
        let depth = |&index: &usize| self.all[index].declared.scope.outwards().count();
        self.all.iter().positions(is_it).max_by_key(depth)
    }

    pub fn this(&self, node: Node) -> Option<usize> {
        self.named(THIS, node, node.start())
    }

    /// Those that can be handed to the recorder at the byte `at`, which is within `node`.
    pub fn in_sight(&self, node: Node, at: usize) -> Vec<usize> {
        let function = node.outwards().find(|around| around.is(Kind::Function));
        let can_be_handed = |&index: &usize| {
            let RecordedVariable { name, owner, ref declared, .. } = self.all[index];
            let is_captured = || {
                // A constant is used without being captured.
                let is_constant = || {
                    self.all[index]
                        .node
                        .statement()
                        .is_some_and(|it| it.text().starts_with("const"))
                };
                function.is_some_and(|function| function.mentions(name)) && !is_constant()
            };
            matches!(declared.storage, Storage::Local | Storage::Static)
                && (owner.is_none() || owner == function || self.captures_freely || is_captured())
        };
        let names = self.all.iter().map(|variable| variable.name).unique();
        names.filter_map(|name| self.named(name, node, at)).filter(can_be_handed).sorted().collect()
    }

    /// Those whose names are declared in one of these nodes.
    pub fn declared_in(&self, parts: &[Node]) -> Vec<usize> {
        self.all.iter().positions(|variable| parts.contains(&variable.node)).collect()
    }
}

pub fn is_a_name(node: Node) -> bool {
    node.is(Kind::Name) || ["field_identifier", "operator_name", THIS].contains(&node.rule())
}
