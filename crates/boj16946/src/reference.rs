//! The textbook method: one breadth-first search for each open region.
//!
//! The search counts the region's cells, and collects the walls that it bumps into in a second
//! queue. Once the size is known, each of those walls gains it, once.
//!
//! ```text
//! . . #      the left region has 3 cells       . . 4
//! . # .      and touches three walls           . 4 .
//! # . .                                        4 . .      then the right one adds 3 more
//! ```

use std::collections::VecDeque;

use gridcore::{Grid, Position};

use crate::Map;

/// The largest map that the binary gives to this solver, which needs about a second for it.
pub const MAX_CELLS: usize = 25_000_000;

/// For each wall, the cells reachable from it once it is broken, itself included. Open cells get 0.
///
/// # Complexity
///
/// Linear: an open cell is queued once, and a wall at most four times.
///
/// # Examples
///
/// ```
/// let map = boj16946::Map::read("1 4\n0010\n".as_bytes())?;
/// assert_eq!(boj16946::reference::solve(&map).cells(), [0, 0, 4, 0]);
/// # Ok::<(), gridcore::ReadError>(())
/// ```
pub fn solve(map: &Map) -> Grid<u32> {
    solve_and_tell(map, &mut |_, _| {})
}

/// What happens to a cell. `--steps` plays these back.
pub(crate) enum Step {
    Start,
    Visit,
    Skip,
    Enqueue,
    Add,
}

pub(crate) fn solve_and_tell(map: &Map, tell: &mut impl FnMut(Step, Position)) -> Grid<u32> {
    // A broken wall reaches at least itself.
    let mut counts = Grid::from_fn(map.size(), |at| if map.is_open(at) { 0 } else { 1 });
    let mut seen = Grid::filled(map.size(), false);

    for start in map.size().positions() {
        if map.is_open(start) && !seen[start] {
            let region = search(map, start, &mut seen, tell);
            for wall in region.walls {
                counts[wall] += region.cells;
                tell(Step::Add, wall);
                // Another region may touch this wall too.
                seen[wall] = false;
            }
        }
    }
    counts
}

struct Region {
    cells: u32,
    /// The second queue: the walls around the region, each once.
    walls: Vec<Position>,
}

fn search(
    map: &Map,
    start: Position,
    seen: &mut Grid<bool>,
    tell: &mut impl FnMut(Step, Position),
) -> Region {
    let mut region = Region { cells: 0, walls: Vec::new() };
    let mut queue = VecDeque::from([start]);
    seen[start] = true;
    tell(Step::Start, start);

    while let Some(at) = queue.pop_front() {
        region.cells += 1;
        tell(Step::Visit, at);
        for next in map.size().neighbours(at) {
            if seen[next] {
                tell(Step::Skip, next);
                continue;
            }
            // Mark a cell as it enters a queue, so that it cannot enter twice.
            seen[next] = true;
            tell(Step::Enqueue, next);
            if map.is_open(next) {
                queue.push_back(next);
            } else {
                region.walls.push(next);
            }
        }
    }
    region
}
