//! What a language tells the judge, so that its sources can be instrumented and repaired.

use super::recording::Recording;
use super::screener::Screener;
use crate::judge::finding::Costly;
use crate::judge::syntax::{Grammar, Tree};

/// In its texts, `{}` stands for a name or a value.
pub struct Idioms {
    pub grammar: Grammar,
    /// The place of the first word that could reach a file, a process or the network.
    pub find_harm: fn(&Tree) -> Option<usize>,
    pub marks: Marks,
    pub recording: Recording,
    /// The first that fits a statement names what it costs.
    pub costly: &'static [CostlyForm],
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
    /// Ways to sort a list.
    pub sorters: &'static [&'static str],
    /// The methods that put a value into a collection.
    pub adders: &'static [&'static str],
    /// A pattern for a statement that prints.
    pub print: &'static str,
    /// What shows a way of printing, and how a line is ended in that way.
    pub newline_statements: &'static [[&'static str; 2]],
    pub sparse_table: SparseTable,
    /// There is none where whole numbers have one type.
    pub widening: Option<Widening>,
    pub rewrites: &'static [Rewrite],
    pub overhauls: &'static [Overhaul],
}

pub struct Spelling {
    pub and: &'static str,
    pub or: &'static str,
    pub not: &'static str,
    pub truths: [&'static str; 2],
    /// The larger and the smaller of `OLD` and `NEW`.
    pub picks: [&'static str; 2],
    /// Values above and below any that a problem has.
    pub infinities: &'static [&'static str],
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
        picks: ["max(OLD, NEW)", "min(OLD, NEW)"],
        infinities: &["1000000000", "2147483647", "-2147483647"],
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

/// How a number of 32 bits becomes one of 64.
pub struct Widening {
    /// Each word of a type, a parser or a constant, and the wider one.
    pub words: &'static [[&'static str; 2]],
    /// What stands before a product, so that it is worked out in 64 bits.
    pub cast: &'static str,
    /// The conversion of `printf` and `scanf` for a wide number, if that is not `%d`.
    pub format: Option<&'static str>,
    /// What follows `max` or `min`, if their arguments must have one type.
    pub common_type: Option<&'static str>,
}

/// A mutation that is a matter of spelling: the name of its operator, a pattern, and what takes the
/// place of the match, or of its group `at` if it has one. No text at all in place of a
/// whole match deletes its statement.
pub struct Rewrite(pub &'static str, pub &'static str, pub &'static str);

/// Several rewrites that are made together, at all their places. In their texts, `NAME` stands for
/// each variable in turn.
pub struct Overhaul {
    pub operator: &'static str,
    /// A pattern that the source must have.
    pub needs: &'static str,
    /// Each pattern, and what takes the place of its match or of its group `at`.
    pub rewrites: &'static [[&'static str; 2]],
    /// Lines to add at the top of the source.
    pub import: Option<&'static str>,
    /// Statements to add at the start and at the end of `main`.
    pub first: Option<&'static str>,
    pub last: Option<&'static str>,
}

impl Overhaul {
    pub const fn new(
        operator: &'static str,
        needs: &'static str,
        rewrites: &'static [[&'static str; 2]],
    ) -> Self {
        Self { operator, needs, rewrites, import: None, first: None, last: None }
    }
}

/// A way of writing that costs more than it seems to.
pub struct CostlyForm {
    pub kind: Costly,
    /// A pattern for a statement, after which stand the heads of the functions that it calls. Its
    /// first group, or else all of it, is what the report quotes.
    pub statement: &'static str,
    /// A pattern that the source must have, and one that it must lack.
    pub needs: Option<&'static str>,
    pub lacks: Option<&'static str>,
}

impl CostlyForm {
    pub const fn new(kind: Costly, statement: &'static str) -> Self {
        Self { kind, statement, needs: None, lacks: None }
    }
}

/// The calls to the language's monitor, which counts statements and samples lines.
pub struct Marks {
    /// It goes before each statement, with that statement's `INDEX` and `LINE`.
    pub statement: &'static str,
    /// What opens and closes a loop's test, where the monitor cannot see the line by itself.
    pub around_test: Option<[&'static str; 2]>,
    /// What opens and closes a function's body, where the monitor cannot see the stack.
    pub around_body: Option<[&'static str; 2]>,
    /// A statement that reports the values `{}`, which have commas between them.
    pub state: &'static str,
}
