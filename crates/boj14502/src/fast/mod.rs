//! The fast solver: list the areas that few walls can seal off, then pick the best set of them.
//!
//! ```text
//! V W a a # b b      Cluster a costs one wall and saves 4 cells.
//! x # a a # b b      Cluster b costs two, and saves 6.
//! V # # # # b b      They share nothing, so three walls save 4 + 6.
//! x x V # V W W
//! x x x V # V V
//! ```
//!
//! 1. `reduce` turns the cells that the virus reaches into a `graph`, folding away dead ends and
//!    corridors.
//! 2. `search` lists the clusters. It grows each from one of the `anchors`, and asks `flow` how
//!    many walls each step costs. Steps that cost none are taken without branching. A large
//!    graph's anchors are shared among threads, in `parts`.
//! 3. `pack` picks disjoint clusters within the budget of walls, by branch and bound.
//!
//! The crate's README explains why the result is exact.

mod anchors;
mod cluster;
mod flow;
mod graph;
mod pack;
mod parts;
mod reduce;
mod search;
#[cfg(test)]
mod tests;

use gridcore::Position;

pub use crate::limits::max_cells;
use crate::outbreak::Fate;
use crate::{Lab, Placement, SolveError};

/// Whether [`solve`] takes this lab. It answers at once.
pub fn check(lab: &Lab, walls: usize) -> Result<(), SolveError> {
    SolveError::check(lab, walls, max_cells(walls)).map(drop)
}

/// A best placement of exactly `walls` walls, the same on every run.
///
/// # Complexity
///
/// About cells × log(cells), and a few times more for each further wall.
///
/// # Examples
///
/// ```
/// use gridcore::Position;
///
/// let lab = boj14502::Lab::read("1 5\n2 0 0 0 0\n".as_bytes())?;
/// let best = boj14502::fast::solve(&lab, 1)?;
/// assert_eq!((best.safe, best.walls), (3, vec![Position::new(0, 1)]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(lab: &Lab, walls: usize) -> Result<Placement, SolveError> {
    solve_with_progress(lab, walls, |_| {})
}

/// Like [`solve`], and tells `progress` now and then roughly how much is done, from 0 to 1.
pub fn solve_with_progress(
    lab: &Lab,
    walls: usize,
    mut progress: impl FnMut(f64),
) -> Result<Placement, SolveError> {
    let empty = SolveError::check(lab, walls, max_cells(walls))?;
    let graph = reduce::graph_of(lab);
    let clusters = parts::clusters(&graph, walls, &mut progress);
    let packing = pack::best(&graph, clusters, walls);

    let mut built: Vec<Position> = packing.walls.iter().map(|&node| graph.position(node)).collect();
    add_spare_walls(lab, &mut built, walls);
    built.sort();
    let never_reached = empty - graph.cells();
    let safe = (never_reached + packing.saved as usize).min(empty - walls);
    Ok(Placement { safe, walls: built })
}

/// Walls that save nothing more go on infected cells, and on safe ones only when none is left.
fn add_spare_walls(lab: &Lab, built: &mut Vec<Position>, walls: usize) {
    if built.len() < walls {
        let fates = lab.outbreak(built).fates;
        let sites = fates.positions_of(Fate::Infected).chain(fates.positions_of(Fate::Safe));
        built.extend(sites.take(walls - built.len()));
    }
}
