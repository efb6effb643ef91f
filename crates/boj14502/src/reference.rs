//! The textbook method: try every placement of the walls, and flood a copy of the lab for each.
//!
//! The empty cells are listed once, and each wall is chosen from those after the one before it.
//! So a set of walls is tried once, and not in all its orders.

use std::collections::VecDeque;

use gridcore::{Grid, Position};

use crate::{Cell, Lab, Placement, SolveError};

/// The largest lab, however few the walls.
pub const MAX_CELLS: usize = 2_500;

/// The limit on placements times cells, which takes a few seconds: 14×14 with three walls.
const MAX_WORK: usize = 300_000_000;

/// A best placement of exactly `walls` walls.
///
/// # Complexity
///
/// C(empty cells, walls) floods of the whole lab.
///
/// # Examples
///
/// ```
/// let lab = boj14502::Lab::read("1 5\n2 0 0 0 0\n".as_bytes())?;
/// assert_eq!(boj14502::reference::solve(&lab, 1)?.safe, 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(lab: &Lab, walls: usize) -> Result<Placement, SolveError> {
    check(lab, walls)?;
    let empty: Vec<Position> = lab.grid().positions_of(Cell::Empty).collect();
    Ok(best_placement(lab, &mut Vec::new(), &empty, walls))
}

/// The best placement that adds `missing` of the `candidates` to the walls `built` so far.
fn best_placement(
    lab: &Lab,
    built: &mut Vec<Position>,
    candidates: &[Position],
    missing: usize,
) -> Placement {
    if missing == 0 {
        return Placement { safe: safe_cells(lab, built), walls: built.clone() };
    }
    // Stop while enough candidates are left for the walls after this one.
    let choices = (0..=candidates.len() - missing).map(|choice| {
        built.push(candidates[choice]);
        let best = best_placement(lab, built, &candidates[choice + 1..], missing - 1);
        built.pop();
        best
    });
    choices.max_by_key(|placement| placement.safe).expect("there is at least one choice")
}

fn safe_cells(lab: &Lab, walls: &[Position]) -> usize {
    // Work on a copy, or this trial would infect the next.
    let mut copy: Grid<Cell> = lab.grid().clone();
    for &wall in walls {
        copy[wall] = Cell::Wall;
    }

    let mut queue: VecDeque<Position> = copy.positions_of(Cell::Virus).collect();
    while let Some(at) = queue.pop_front() {
        for next in copy.size().neighbours(at) {
            if copy[next] == Cell::Empty {
                copy[next] = Cell::Virus;
                queue.push_back(next);
            }
        }
    }
    copy.count(Cell::Empty)
}

/// Whether [`solve`] takes this lab. It answers at once.
pub fn check(lab: &Lab, walls: usize) -> Result<(), SolveError> {
    let empty = SolveError::check(lab, walls, MAX_CELLS)?;
    let limit = MAX_WORK / lab.grid().size().cells().max(1);
    let mut placements: u64 = 1;
    for chosen in 0..walls.min(empty - walls) {
        placements = placements * (empty - chosen) as u64 / (chosen + 1) as u64;
        if placements > limit as u64 {
            return Err(SolveError::TooManyPlacements { limit });
        }
    }
    Ok(())
}
