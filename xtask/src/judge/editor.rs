//! What a language gives the search for a mend.

use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use tree_sitter::Node;
use tree_sitter_language::LanguageFn;

use super::edits::Code;
use super::source::Source;
use super::syntax::{Change, Syntax, changed};
use crate::process::{CommandLine, Limits, Runner};

pub struct Editor {
    pub grammar: Grammar,
    /// The first thing in a source with which it could write files, start processes or use the network.
    pub hazard: for<'a> fn(&'a Syntax) -> Option<Node<'a>>,
    /// The edits that only this language has.
    pub own_edits: fn(&Code) -> Vec<Edit>,
    /// Whether each edit passes every probe. It may stop early, with fewer answers, at a survivor or
    /// when time is up. With no answer at all, it could not build the edits.
    pub screen: fn(&Screening, &mut Runner) -> Result<Vec<bool>>,
    /// How many edits are screened in one go.
    pub batch: usize,
    /// When screening stops, counted from the verdict. That leaves time to confirm a survivor.
    pub search_time: Duration,
}

/// A language's kinds of node, and its spelling.
pub struct Grammar {
    pub language: LanguageFn,
    pub blocks: &'static [&'static str],
    pub loops: &'static [&'static str],
    pub functions: &'static [&'static str],
    /// Those with an operator between two operands.
    pub operations: &'static [&'static str],
    pub assignments: &'static [&'static str],
    pub calls: &'static [&'static str],
    pub subscripts: &'static [&'static str],
    /// Those with a dot in them.
    pub members: &'static [&'static str],
    pub numbers: &'static [&'static str],
    pub strings: &'static [&'static str],
    /// Arguments, tuples and the like.
    pub lists: &'static [&'static str],
    /// If this identifier declares a variable, the node in which that is visible.
    pub scope_of: for<'a> fn(Node<'a>) -> Option<Node<'a>>,
    pub spelling: Spelling,
    /// Words of which each may be a slip for another in its group.
    pub synonyms: &'static [&'static [&'static str]],
    /// What may have been left out around a value, for which `{}` stands.
    pub wrappers: &'static [&'static str],
    /// The function that gives the larger of two numbers.
    pub max: &'static str,
    /// The methods that put a value into a collection.
    pub adders: &'static [&'static str],
    pub line_ends: &'static [LineEnd],
}

/// How a line is ended in one way of printing. In both texts, `{}` stands for an object.
pub struct LineEnd {
    /// What shows that a source prints in this way.
    pub sign: &'static str,
    pub statement: &'static str,
}

pub struct Spelling {
    pub and: &'static str,
    pub or: &'static str,
    pub not: &'static str,
    pub truths: [&'static str; 2],
    /// The quote around one character.
    pub quote: char,
    /// Whether braces hold a block and a semicolon ends a statement, and not the layout.
    pub has_braces: bool,
}

impl Spelling {
    pub const BRACES: Self = Self {
        and: "&&",
        or: "||",
        not: "!",
        truths: ["true", "false"],
        quote: '\'',
        has_braces: true,
    };
}

/// A small change to a source.
#[derive(Clone, Debug)]
pub struct Edit {
    pub changes: Vec<Change>,
    /// How unlikely a slip it undoes, from 10 for a single token. Cheaper edits are tried first.
    pub cost: u32,
}

impl Edit {
    pub fn replace(node: Node, text: impl Into<String>, cost: u32) -> Self {
        Self { changes: vec![Change::replace(node, text)], cost }
    }

    pub fn applied_to(&self, text: &str) -> String {
        changed(text, &self.changes)
    }
}

/// Edits to try, quickly and in any way. A survivor is then built as usual, and judged.
pub struct Screening<'a> {
    pub source: &'a Source,
    pub edits: &'a [Edit],
    /// The likeliest to refute an edit come first.
    pub probes: &'a [Probe],
    /// The command that runs the unedited program.
    pub command: &'a CommandLine,
    /// An empty temporary folder.
    pub folder: &'a Path,
    /// For all the work together.
    pub limits: Limits,
}

#[derive(Clone)]
pub struct Probe {
    pub input: String,
    pub expected: String,
    /// About the time that a right program takes for it, less its start-up.
    pub work: Duration,
}

impl Screening<'_> {
    /// Reads what a screening program has printed: a line for each edit that it has finished with.
    pub fn read_results(stdout: &[u8]) -> Vec<bool> {
        String::from_utf8_lossy(stdout).lines().map(|line| line == "passed").collect()
    }
}
