//! The mutation operators. They know a language only through its idioms.

mod conditions;
mod marks;
mod methods;
mod omissions;
mod programs;
mod statements;
#[cfg(test)]
mod tests;
mod tokens;
mod values;

use std::collections::HashSet;

use anyhow::Result;
use gridcore::study::Waste;
use itertools::Itertools;

use super::code::Code;
use super::mutant::Mutant;
use crate::console;
use crate::judge::syntax::{Change, Kind, Node, changed};
use crate::process::check_interrupt;

/// No solution needs more from one operator, and a generated source must not hang the listing.
const MAX_MUTANTS: usize = 500;

/// Operators are tried a tier at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tier {
    /// Few mutants, aimed at what published programs get wrong.
    Likely,
    /// One token for another, or one test less.
    Token,
    /// A statement or a test added, deleted or moved.
    Statement,
    /// Many mutants, of which few help.
    Rare,
    /// Only for a program that is known to waste its time in this way.
    Method(Waste),
}

impl Tier {
    pub fn is_method(self) -> bool {
        matches!(self, Self::Method(_))
    }
}

struct Operator {
    /// The message `fix-NAME` tells the learner what it has changed.
    name: &'static str,
    tier: Tier,
    mutate: Mutate,
}

/// The changes of each mutant, or none where the operator does not apply.
type Edits = Option<Vec<Vec<Change>>>;
type OfNode = for<'a> fn(&Code<'a>, Node<'a>) -> Edits;

#[derive(Clone, Copy)]
enum Mutate {
    /// By the language's rewrites alone. Those are tried for every operator.
    Spelling,
    Program(fn(&Code) -> Edits),
    Statements(OfNode),
    Each(Kind, OfNode),
    Any(OfNode),
}

const fn operator(name: &'static str, tier: Tier, mutate: Mutate) -> Operator {
    Operator { name, tier, mutate }
}

use Mutate::{Any, Each, Program, Spelling, Statements};
use Tier::{Likely, Method, Rare, Statement, Token};

/// Within a tier, the more natural explanation comes first.
const OPERATORS: &[Operator] = &[
    // People test on a file, and submit the line that opens it.
    operator("standard-input", Likely, Spelling),
    // Once the streams are untied, `cin` and `scanf` each keep a buffer of their own.
    operator("synced-streams", Likely, Spelling),
    // Prints for debugging come in bunches.
    operator("debug-prints", Likely, Program(programs::debug_prints)),
    // One problem's rows have spaces, and the other's have none.
    operator("reading", Likely, Spelling),
    // Python stops at a depth of 1,000.
    operator("recursion-limit", Likely, Spelling),
    // An array is sized for the samples, or for one side where it needs the area.
    operator("larger-array", Likely, Program(programs::larger_arrays)),
    // The statement asks for a remainder, and the samples are too small to show it.
    operator("modulus", Likely, Program(values::missing_modulus)),
    // A copy of the list of rows still shares the rows.
    operator("copy", Likely, Each(Kind::Name, values::copied)),
    // A list keeps the same region twice.
    operator("set", Likely, Spelling),
    // A cell that is marked only as it leaves the queue is queued from several sides.
    operator("mark-on-push", Likely, Each(Kind::Action, marks::on_push)),
    // In Python and JavaScript, an inner loop overwrites the outer one's variables.
    operator("reused-name", Likely, Each(Kind::Loop, programs::renamed)),
    // A recursion goes on past its base case.
    operator("jump", Likely, Each(Kind::If, omissions::base_case)),
    // `front` does not take from the queue.
    operator("pop", Likely, Each(Kind::Call, omissions::pop)),
    // Python makes a local of any name that a function sets.
    operator("global", Likely, Each(Kind::Function, omissions::global)),
    // A writer keeps its text until it is flushed.
    operator("flush", Likely, Each(Kind::Call, omissions::flush)),
    // JavaScript's division gives a fraction.
    operator("floor", Likely, Spelling),
    // Boxed numbers and strings are the same object only by luck.
    operator("equals", Token, Spelling),
    // Off by one, or the wrong way round.
    operator("operator", Token, Any(tokens::close_operators)),
    // A cell has three values, so `!= 0` and `== 2` are not the same.
    operator("operator", Token, Each(Kind::Operation, tokens::other_values)),
    // `break` for `continue`, or `min` for `max`.
    operator("word", Token, Any(tokens::words)),
    // A cell is read as a character, and compared with a number.
    operator("number-or-text", Token, Any(tokens::number_or_text)),
    // A start, a bound or a direction is off by one.
    operator("constant", Token, Any(tokens::constants)),
    // `n` for `m`, or one grid for another.
    operator("name", Token, Each(Kind::Name, tokens::twin_names)),
    // The present cell in the place of its neighbour.
    operator("name", Token, Any(tokens::other_cells)),
    // A test says the opposite of what was meant.
    operator("negation", Token, Any(values::negated)),
    // A `+ 1` or a `- 1` too many.
    operator("operand", Token, Each(Kind::Operation, values::left_operand)),
    // Row and column, each in the other's place.
    operator("swap", Token, Any(tokens::swaps)),
    // `f` for `f()`, or `f(depth++)` for `f(depth + 1)`.
    operator("call", Token, Any(values::called)),
    // What is wrong for rows is wrong for columns too.
    operator("same-everywhere", Token, Program(tokens::everywhere)),
    // A shortcut is wrong as a whole. Two other edits could switch it off, and would explain nothing.
    operator("delete", Token, Each(Kind::If, statements::deleted)),
    // The remainder is taken, but before the last addition.
    operator("modulus", Statement, Any(values::another_modulus)),
    // A line is left over from an earlier attempt.
    operator("delete", Statement, Statements(statements::deleted)),
    // Text is used as a number, or the other way round.
    operator("number-or-text", Statement, Any(values::converted)),
    // A line is indented one level too much or too little.
    operator("move", Statement, Statements(statements::reindented)),
    // A branch runs on into the code for the other case.
    operator("jump", Statement, Each(Kind::If, omissions::jumps)),
    // A counter is never counted up.
    operator("step", Statement, Statements(omissions::steps)),
    // A result is worked out and thrown away.
    operator("result", Statement, Any(omissions::kept_results)),
    // The rows of the answer run together.
    operator("line-end", Statement, Each(Kind::Loop, omissions::line_ends)),
    // A collection is searched, but nothing is ever put into it.
    operator("element", Statement, Each(Kind::If, omissions::added_elements)),
    // A first cell is not marked, or a wall is not taken away again.
    operator("mark", Statement, Any(marks::beside)),
    // A recursive search does not mark the cell that it is on.
    operator("mark", Statement, Each(Kind::Function, marks::on_entry)),
    // One of the four edges is not tested.
    operator("bound", Statement, Each(Kind::If, conditions::bounds)),
    // A cell is not tested for a wall, or for a visit.
    operator("guard", Statement, Each(Kind::If, conditions::guards)),
    // A variable still holds what the last round has left in it.
    operator("reset", Statement, Each(Kind::Block, statements::resets)),
    // Any comparison for any other, or a remainder for a quotient.
    operator("operator", Rare, Any(tokens::far_operators)),
    // A count leaves out the cell itself, or the three walls.
    operator("offset", Rare, Any(values::offset)),
    // A statement is in the wrong order, or far from its place.
    operator("move", Rare, Statements(statements::moved)),
    // Any variable for any other.
    operator("name", Rare, Each(Kind::Name, tokens::any_names)),
    // Each choice need only be tried in one order.
    operator("combinations", Method(Waste::EveryOrder), Spelling),
    // The next wall need only be sought after the last.
    operator("start-index", Method(Waste::EveryOrder), Program(methods::start_index)),
    // Four marks need no array as long as the number of regions.
    operator("sparse-table", Method(Waste::FillsArray), Program(methods::sparse_table)),
    // Marking early keeps the queue short.
    operator("mark-on-push", Method(Waste::MarksLate), Each(Kind::Action, marks::on_push)),
];

/// The mutants of one tier, in the order of the table. No two give the same text.
pub fn list(code: &Code, tier: Tier) -> Result<Vec<Mutant>> {
    let digest = |changes: &[Change]| console::sha256(changed(&code.tree.text, changes).as_bytes());
    let (mut mutants, mut seen) = (Vec::new(), HashSet::from([digest(&[])]));
    for operator in OPERATORS.iter().filter(|it| it.tier == tier) {
        let mut edits = programs::rewritten(code, operator.name);
        for &node in &code.nodes {
            check_interrupt()?;
            let more = match operator.mutate {
                _ if edits.len() > MAX_MUTANTS => break,
                Program(mutate) if node.parent().is_none() => mutate(code),
                Statements(mutate) if node.is_statement() && !node.has_error() => {
                    mutate(code, node)
                }
                Each(kind, mutate) if node.is(kind) => mutate(code, node),
                Any(mutate) => mutate(code, node),
                _ => None,
            };
            edits.extend(more.unwrap_or_default());
        }
        edits.truncate(MAX_MUTANTS);
        edits.retain(|changes| are_apart(changes) && seen.insert(digest(changes)));
        mutants
            .extend(edits.into_iter().map(|changes| Mutant { operator: operator.name, changes }));
    }
    Ok(mutants)
}

fn are_apart(changes: &[Change]) -> bool {
    let ranges = changes.iter().map(|it| (it.range.start, it.range.end));
    ranges.sorted().tuple_windows().all(|(first, second)| first.1 <= second.0)
}

/// A mutant for each change.
fn each(changes: impl IntoIterator<Item = Change>) -> Edits {
    Some(changes.into_iter().map(|change| vec![change]).collect())
}

/// A mutant for each text in the place of `node`.
fn replacing(node: Node, texts: impl IntoIterator<Item = impl Into<String>>) -> Edits {
    each(texts.into_iter().map(|text| node.replaced(text)))
}

/// An operator's place in the table.
pub fn rank(name: &str) -> Option<usize> {
    OPERATORS.iter().position(|it| it.name == name)
}
