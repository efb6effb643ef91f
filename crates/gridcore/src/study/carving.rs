//! Passages cut into solid rock, for the generators of both problems.

use gridcore::{Direction, Grid, Position, Size};

use super::Cells;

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

pub const CLOCKWISE: [Direction; 4] =
    [Direction::Right, Direction::Down, Direction::Left, Direction::Up];

/// One passage that winds inwards from the top left.
pub fn spiral(size: Size) -> Cells {
    let mut cells = Grid::filled(size, 1);
    let mut at = Position::new(0, 0);
    cells[at] = 0;
    let (mut heading, mut turns_in_place) = (0, 0);
    while turns_in_place < 2 {
        let direction = CLOCKWISE[heading % 4];
        let keeps_a_wall = |&next: &Position| {
            cells[next] == 1 && size.step(next, direction).is_none_or(|beyond| cells[beyond] == 1)
        };
        if let Some(next) = size.step(at, direction).filter(keeps_a_wall) {
            (at, cells[next], turns_in_place) = (next, 0, 0);
        } else {
            (heading, turns_in_place) = (heading + 1, turns_in_place + 1);
        }
    }
    cells
}
