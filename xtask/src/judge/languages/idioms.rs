//! What a language tells the judge, so that its sources can be instrumented and repaired.

use std::time::Duration;

use anyhow::Result;

use super::steps::{MakeSteps, Site};
use crate::files;
use crate::judge::source::Source;
use crate::judge::syntax::{Change, Grammar, Kind, Node, Tree, changed};
use crate::process::CommandLine;

/// In its texts, `{}` stands for a name or a value.
pub struct Idioms {
    pub grammar: Grammar,
    /// The place of the first word that is not known to leave the machine as it was.
    pub find_harm: fn(&Tree) -> Option<usize>,
    pub marks: Marks,
    pub screener: Screener,
    pub spelling: Spelling,
    /// Groups of words or of operators, of which each may have been written for another.
    pub synonyms: &'static [&'static str],
    /// What may have been left out around a value.
    pub conversions: &'static [&'static str],
    /// Copies of a grid or a collection that share nothing with it.
    pub copies: &'static [&'static str],
    /// Ways to empty a grid or a collection.
    pub clearers: &'static [&'static str],
    /// The methods that put a value into a collection.
    pub adders: &'static [&'static str],
    /// A pattern for a statement that prints.
    pub print: &'static str,
    /// What shows a way of printing, and how a line is ended in that way.
    pub line_ends: &'static [[&'static str; 2]],
    pub sparse_table: SparseTable,
    pub rewrites: &'static [Rewrite],
}

pub struct Spelling {
    pub and: &'static str,
    pub or: &'static str,
    pub not: &'static str,
    pub truths: [&'static str; 2],
    pub max: &'static str,
    /// What stands before the name of a whole number where it is declared, and of a parameter.
    pub local: &'static str,
    pub parameter: &'static str,
}

impl Spelling {
    pub const LIKE_C: Self = Self {
        and: "&&",
        or: "||",
        not: "!",
        truths: ["true", "false"],
        max: "max",
        local: "int ",
        parameter: "int ",
    };
}

/// A table of marks that costs nothing until it is written to.
pub struct SparseTable {
    pub import: Option<&'static str>,
    pub declaration: &'static str,
    /// The methods that test and set a mark, if subscripts do not.
    pub methods: Option<[&'static str; 2]>,
}

/// A mutation that is a matter of spelling: the name of its operator, a pattern, and what takes the
/// place of the match, or of its group `at` if it has one. No text at all deletes the statement.
pub struct Rewrite(pub &'static str, pub &'static str, pub &'static str);

/// The calls to the language's monitor, which counts statements and samples lines.
pub struct Marks {
    /// It goes before each statement, with that statement's `INDEX` and `LINE`.
    pub statement: &'static str,
    /// What opens and closes a function's body, where the monitor cannot see the stack.
    pub around_body: Option<[&'static str; 2]>,
}

/// Runs many mutants, in whatever way is quickest in their language.
pub struct Screener {
    pub build: fn(&Batch, &mut Site) -> Built,
    /// Whether that command is one *driver* for all. A driver reads lines of `MUTANT CASE MILLIS`,
    /// runs that mutant on the file `CASE.in`, and prints `STATUS MILLIS OUTPUT`, with U+001F for
    /// each line end in the output. The status is `ended`, `crashed`, `slow` or `unbuilt`.
    pub has_driver: bool,
    /// Whether a mutant needs a compile of its own.
    pub is_costly: fn(&Tree, &[Change]) -> bool,
    /// How many mutants are built at once.
    pub batch: usize,
    pub search_time: Duration,
}

/// The command for each mutant, or none if it does not build.
pub type Built = Result<Vec<Option<CommandLine>>>;

/// How often a batch is compiled, as a compiler may hide one error behind another.
pub const MAX_ROUNDS: usize = 5;

pub struct Batch<'a> {
    pub steps: MakeSteps,
    pub source: &'a Source,
    pub tree: &'a Tree,
    /// The changes of each mutant. The first has none.
    pub mutants: &'a [&'a [Change]],
}

impl Batch<'_> {
    pub fn texts(&self) -> impl Iterator<Item = String> {
        self.mutants.iter().map(|changes| changed(&self.source.text, *changes))
    }

    /// For a driver that compiles each mutant from a file of its own. See [`with_step_limit`].
    pub(super) fn as_files(&self, site: &mut Site, extension: &str, step: Option<&str>) -> Built {
        let steps = (self.steps)(self.source, site)?;
        steps.write_files(site.folder)?;
        for (index, text) in self.texts().enumerate() {
            let limited =
                step.map(|it| with_step_limit(&Tree::parse(self.tree.grammar, &text), it));
            files::write(
                &site.folder.join(format!("{index}.{extension}")),
                limited.unwrap_or(text),
            )?;
        }
        Ok(vec![Some(steps.run); self.mutants.len()])
    }
}

/// A runtime that cannot stop a thread gets `step` at the top of each loop and function.
pub(super) fn with_step_limit(tree: &Tree, step: &str) -> String {
    let (mut openings, mut closings) = (Vec::new(), Vec::new());
    for node in tree.root().within().filter(|it| it.is(Kind::Loop) || it.is(Kind::Function)) {
        let is_plain = |body: &Node| node.is(Kind::Loop) || body.rule().ends_with("block");
        if let Some(body) = node.field("body").filter(is_plain) {
            openings.push(Change::insert(body.start(), format!("{{ {step} ")));
            closings.push(Change::insert(body.end(), " }"));
        }
    }
    changed(&tree.text, closings.iter().chain(&openings))
}

/// Whether a list of harmless names has this dotted one. `a` covers all below it, and `a.*` the
/// public names directly in it.
pub(super) fn is_listed(list: &str, path: &str) -> bool {
    let is_public = |name: &str| !name.starts_with('_') && !name.contains('.');
    list.split_whitespace().any(|entry| match entry.strip_suffix('*') {
        Some(module) => path.strip_prefix(module).is_some_and(is_public),
        None => path.strip_prefix(entry).is_some_and(|it| it.is_empty() || it.starts_with('.')),
    })
}

/// `root`, and the members that are taken from `node` in turn, as in `sys.stdin.readline`.
pub(super) fn dotted(root: &str, node: Node) -> String {
    let members = node.outwards().map_while(|inner| {
        let outer = inner.parent().filter(|_| inner.is_field(&["object"]))?;
        ["attribute", "property", "field", "name"].iter().find_map(|field| outer.field(field))
    });
    members.fold(root.to_owned(), |path, member| path + "." + member.text())
}
