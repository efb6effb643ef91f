//! Every mutation operator, with the fault that it is for.

use gridcore::study::Waste;

use super::operator::Mutate::{Any, Each, Everywhere, Program, Spelling, Statements};
use super::operator::Priority::{Likely, Method, Rare, Speed, Usual};
use super::operator::{Mutate, Operator, Priority};
use super::{
    bunches, conditions, expressions, marks, methods, omissions, repeats, sizes, statements,
    structure, tokens, values, widths,
};
use crate::judge::syntax::Kind;

const fn operator(name: &'static str, priority: Priority, mutate: Mutate) -> Operator {
    Operator { name, priority, mutate }
}

/// Within a priority, the more natural explanation comes first.
pub const OPERATORS: &[Operator] = &[
    // A sum or a product does not fit into 32 bits.
    operator("wider-integer", Likely, Program(widths::where_suspected)),
    // People test on a file, and submit the line that opens it.
    operator("standard-input", Likely, Spelling),
    // Once the streams are untied, `cin` and `scanf` each keep a buffer of their own.
    operator("synced-streams", Likely, Spelling),
    // Prints for debugging come in bunches.
    operator("debug-prints", Likely, Program(bunches::debug_prints)),
    // A row has spaces or has none, and a line keeps its line end.
    operator("reading", Likely, Spelling),
    // Python stops at a depth of 1,000.
    operator("recursion-limit", Likely, Spelling),
    // An array is sized for the samples, or for one side where it needs the area.
    operator("larger-array", Likely, Program(sizes::larger_arrays)),
    // The statement asks for a remainder, and the samples are too small to show it.
    operator("modulus", Likely, Program(values::missing_modulus)),
    // A copy of the list of rows still shares the rows.
    operator("copy", Likely, Each(Kind::Name, values::copied)),
    // A list keeps the same region twice.
    operator("set", Likely, Spelling),
    // A vertex that is marked only as it leaves the queue is queued from several sides.
    operator("mark-on-push", Likely, Each(Kind::Action, marks::on_push)),
    // In Python and JavaScript, an inner loop overwrites the outer one's variables.
    operator("reused-name", Likely, Each(Kind::Loop, bunches::renamed)),
    // A loop's body was copied from elsewhere, with the variables that it had there.
    operator("loop-name", Likely, Each(Kind::Loop, bunches::loop_names)),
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
    // Numbers that are sorted as text put 10 before 9.
    operator("sort-numbers", Likely, Spelling),
    // A best so far starts from 0, an infinity is too small, or a search cannot reach its answer.
    operator("start-value", Likely, Program(expressions::first_values)),
    // The samples are in order by chance.
    operator("sort", Usual, Statements(omissions::sorts)),
    // Boxed numbers and strings are the same object only by luck.
    operator("equals", Usual, Spelling),
    // Off by one, or the wrong way round.
    operator("operator", Usual, Any(tokens::close_operators)),
    // An element has more than two values, so `!= 0` and `== 2` are not the same.
    operator("operator", Usual, Each(Kind::Operation, tokens::other_values)),
    // `break` for `continue`, or `min` for `max`.
    operator("word", Usual, Any(tokens::words)),
    // A start, a bound or a direction is off by one.
    operator("constant", Usual, Any(tokens::constants)),
    // `n` for `m`, or one grid for another.
    operator("name", Usual, Each(Kind::Name, tokens::twin_names)),
    // The present cell in the place of its neighbour.
    operator("name", Usual, Any(tokens::other_cells)),
    // A test says the opposite of what was meant.
    operator("negation", Usual, Any(values::negated)),
    // A `+ 1`, a test or a call too many.
    operator("operand", Usual, Any(structure::parts)),
    // A sum is not taken before the division, or an `or` before the `and`.
    operator("brackets", Usual, Each(Kind::Operation, structure::regrouped)),
    // Two branches both run where only one should, or the other way round.
    operator("branch", Usual, Each(Kind::If, structure::chained)),
    // A table is filled from the end that its own entries depend on.
    operator("direction", Usual, Each(Kind::Loop, structure::reversed)),
    // The middle vertex of Floyd and Warshall's method is in the innermost loop.
    operator("loop-order", Usual, Each(Kind::Loop, structure::interchanged)),
    // Row and column, each in the other's place.
    operator("swap", Usual, Any(tokens::swaps)),
    // `f` for `f()`, or `f(depth++)` for `f(depth + 1)`.
    operator("call", Usual, Any(values::called)),
    // A count leaves out its first item, or an index counts from 1.
    operator("offset", Usual, Any(values::one_more_or_less)),
    // What is wrong for rows is wrong for columns too.
    operator("same-everywhere", Usual, Everywhere),
    // A shortcut is wrong as a whole. Two other edits could switch it off, and would explain nothing.
    operator("delete", Usual, Each(Kind::If, statements::deleted)),
    // The remainder is taken, but before the last addition.
    operator("modulus", Usual, Program(values::another_modulus)),
    // A loop starts too late, or a parent is used for its root.
    operator("expression", Usual, Any(expressions::zero_or_call)),
    // A line is left over from an earlier attempt.
    operator("delete", Usual, Statements(statements::deleted)),
    // A value is read as a character, and compared with a number.
    operator("number-or-text", Usual, Any(tokens::number_or_text)),
    // Text is used as a number, or the other way round.
    operator("number-or-text", Usual, Any(values::converted)),
    // A line is indented one level too much or too little.
    operator("move", Usual, Statements(statements::reindented)),
    // A branch runs on into the code for the other case.
    operator("jump", Usual, Each(Kind::If, omissions::jumps)),
    // A counter is never counted up.
    operator("step", Usual, Statements(omissions::steps)),
    // A result is worked out and thrown away.
    operator("result", Usual, Any(omissions::kept_results)),
    // The rows of the answer run together.
    operator("line-end", Usual, Each(Kind::Loop, omissions::missing_newlines)),
    // A collection is searched, but nothing is ever put into it.
    operator("element", Usual, Each(Kind::If, omissions::added_elements)),
    // The start is not marked, or a choice is not taken back.
    operator("mark", Usual, Any(marks::beside)),
    // A recursive search does not mark the vertex that it is on.
    operator("mark", Usual, Each(Kind::Function, marks::on_entry)),
    // A table lacks its first entry.
    operator("first-entry", Usual, Each(Kind::Loop, repeats::first_entries)),
    // An edge is stored in one direction only.
    operator("repeat", Usual, Each(Kind::Action, repeats::mirrored)),
    // One of the four edges is not tested.
    operator("bound", Usual, Each(Kind::If, conditions::bounds)),
    // A vertex is not tested for a visit, or a cell for a wall.
    operator("guard", Usual, Each(Kind::If, conditions::guards)),
    // A table's first entries are set, though the smallest input has fewer.
    operator("guard", Usual, Each(Kind::Block, conditions::large_enough)),
    // A variable still holds what the last round or test case has left in it.
    operator("reset", Usual, Each(Kind::Block, statements::resets)),
    // Any comparison for any other, or a remainder for a quotient.
    operator("operator", Rare, Any(tokens::far_operators)),
    // Any variable for any other, or for a number.
    operator("name", Rare, Each(Kind::Name, tokens::any_values)),
    operator("expression", Rare, Each(Kind::Number, tokens::any_values)),
    // Lines were copied, with the names and the numbers that they had before.
    operator("same-everywhere", Rare, Everywhere),
    // One of the many shapes or moves of a simulation is mistyped.
    operator("constant", Rare, Program(tokens::table_entries)),
    // A count leaves out the few that were taken.
    operator("offset", Rare, Any(values::another_term)),
    // A statement is in the wrong order, or far from its place.
    operator("move", Rare, Statements(statements::moved)),
    // A value is taken from the wrong place.
    operator("expression", Rare, Any(expressions::other_expressions)),
    // What the program does in one place is needed in another too.
    operator("repeat", Rare, Statements(repeats::borrowed)),
    // An overflow that nothing has pointed at.
    operator("wider-integer", Rare, Program(widths::anywhere)),
    // A list is searched from end to end.
    operator("quick-lookup", Speed, Spelling),
    // Taking from the front of a list moves all the rest.
    operator("deque", Speed, Spelling),
    // A linked list is walked to reach an index.
    operator("array-list", Speed, Spelling),
    // Adding to a string copies it.
    operator("string-builder", Speed, Spelling),
    // A container is copied for each call.
    operator("by-reference", Speed, Spelling),
    // A recursion works out one value many times.
    operator("memo", Speed, Spelling),
    // Marking early keeps the queue short.
    operator("mark-on-push", Speed, Each(Kind::Action, marks::on_push)),
    // The usual ways to read and to print are slow for a million lines.
    operator("fast-input", Speed, Spelling),
    operator("buffered-output", Speed, Spelling),
    // Each choice need only be tried in one order.
    operator("combinations", Method(Waste::EveryOrder), Spelling),
    // The next choice need only be sought after the last.
    operator("start-index", Method(Waste::EveryOrder), Program(methods::start_index)),
    // A few marks need no long array.
    operator("sparse-table", Method(Waste::FillsArray), Program(methods::sparse_table)),
    // Marking early keeps the queue short.
    operator("mark-on-push", Method(Waste::MarksLate), Each(Kind::Action, marks::on_push)),
];
