//! The walls of a generated lab, before it has viruses.

use gridcore::study::{self, Cells};
use gridcore::{Direction, Grid, Position, Size};

use super::twister::Twister;
use super::{EMPTY, WALL};
use crate::lab::JUDGE_SIDE;

pub fn open(size: Size, _: &mut Twister) -> Cells {
    Grid::filled(size, EMPTY)
}

pub fn maze(size: Size, random: &mut Twister) -> Cells {
    let directions = [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
    study::maze(size, directions, |ways| random.below(ways))
}

pub fn loops(size: Size, random: &mut Twister) -> Cells {
    let mut cells = maze(size, random);
    for door in size.positions().filter(|at| (at.row + at.col) % 2 == 1 && random.chance(10)) {
        cells[door] = EMPTY;
    }
    cells
}

pub fn rooms(size: Size, random: &mut Twister) -> Cells {
    let longer_side = size.rows.max(size.cols);
    let pitch = if longer_side <= JUDGE_SIDE { 4 } else { 8 };
    let mut cells = Grid::from_fn(size, |at| {
        (at.row % pitch == pitch - 1 || at.col % pitch == pitch - 1).into()
    });
    for wall in (pitch - 1..longer_side - 1).step_by(pitch) {
        for start in (0..longer_side).step_by(pitch) {
            let mut door = |across: usize, along: usize| {
                let has_door = wall + 1 < across && start < along && random.chance(75);
                has_door.then(|| start + random.below((pitch - 1).min(along - start)))
            };
            let in_row = door(size.rows, size.cols).map(|col| Position::new(wall, col));
            let in_column = door(size.cols, size.rows).map(|row| Position::new(row, wall));
            in_row.into_iter().chain(in_column).for_each(|at| cells[at] = EMPTY);
        }
    }
    cells
}

pub fn snake<const WIDTH: usize>(size: Size, _: &mut Twister) -> Cells {
    Grid::from_fn(size, |Position { row, col }| {
        let is_fence = row % (WIDTH + 1) == WIDTH && row + WIDTH < size.rows;
        let is_gap =
            if (row / (WIDTH + 1)) % 2 == 1 { col < WIDTH } else { col + WIDTH >= size.cols };
        if is_fence && !is_gap { WALL } else { EMPTY }
    })
}
