//! A maze: passages of 0, cut into solid 1.

use super::Cells;
use crate::{Direction, Grid, Position, Size};

/// A maze without loops, with its junctions in even rows and columns. `choose` picks one of so
/// many ways on, which are counted in the order of `directions`.
pub fn maze(
    size: Size,
    directions: [Direction; 4],
    mut choose: impl FnMut(usize) -> usize,
) -> Cells {
    let mut cells = Grid::filled(size, 1);
    let mut path = vec![Position::new(0, 0)];
    cells[path[0]] = 0;
    while let Some(&at) = path.last() {
        let two_steps = |&direction: &Direction| {
            let door = size.step(at, direction)?;
            size.step(door, direction).filter(|&room| cells[room] == 1).map(|room| [door, room])
        };
        let ways: Vec<[Position; 2]> = directions.iter().filter_map(two_steps).collect();
        if ways.is_empty() {
            path.pop();
            continue;
        }
        let [door, room] = ways[choose(ways.len())];
        (cells[door], cells[room]) = (0, 0);
        path.push(room);
    }
    cells
}
