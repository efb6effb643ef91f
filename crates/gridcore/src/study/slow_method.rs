//! A method that is right but too slow, as numbers that give it away.

use super::{Cells, Recipe};
use crate::locale::Catalogue;

/// The judge names it when some statement of a program runs exactly as often as one of `counts`
/// says, on every one of `cases`.
pub struct SlowMethod {
    /// What `--json` reports.
    pub id: &'static str,
    /// What kind of statement gives it away, and which rewrites may help.
    pub waste: Waste,
    /// A few tiny inputs. The first is the one that the advice speaks of.
    pub cases: Vec<Cells>,
    /// One for each way of writing the method.
    pub counts: Vec<Count>,
    /// What the count is set against: the searches, the choices or the cells that there are.
    pub needed: Count,
    /// If it is given, the statement must also be seen to take the time on this input.
    pub costliest: Option<Recipe>,
    /// The problem's messages.
    pub messages: &'static Catalogue,
    /// The id of the advice. It may use `line` (the one to look at), `inner` (the one that was
    /// counted), `loop`, `size`, `count` and `needed`.
    pub message: &'static str,
}

/// A number that follows from an input.
pub type Count = fn(&Cells) -> u64;

/// The ways in which a method does needless work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Waste {
    /// It searches the same cells from many starts.
    RepeatsSearch,
    /// It tries each choice in every order.
    EveryOrder,
    /// It makes or clears a large array many times.
    FillsArray,
    /// It marks a cell only as that leaves the queue.
    MarksLate,
}

/// How many cells leave the queue of a breadth-first search that marks them only then: each once
/// for every shortest path to it.
pub fn late_visits(flood: &crate::Flood, size: crate::Size) -> u64 {
    let mut reached = Vec::from_iter(size.positions().filter(|&at| flood.steps(at).is_some()));
    reached.sort_by_key(|&at| flood.steps(at));
    let mut paths = crate::Grid::from_fn(size, |_| 0);
    for at in reached {
        let earlier = size.neighbours(at).filter(|&it| flood.steps(it) < flood.steps(at));
        paths[at] = earlier.map(|it| paths[it]).sum::<u64>().max(1);
    }
    paths.cells().iter().sum()
}
