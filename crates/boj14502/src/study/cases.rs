//! The labs that the judge tries.

use gridcore::study::{Cells, Random, Recipe};
use gridcore::{Grid, Position, Size};

use super::shapes::VIRUSES;
use super::{EMPTY, VIRUS, WALL, best_placement};
use crate::lab::JUDGE_SIDE;
use crate::{JUDGE_WALLS, Lab};

/// A small case has at most this many empty cells, as the number of trials is their cube.
const MOST_EMPTY: usize = 18;

pub fn small(index: usize, random: &mut Random) -> Cells {
    let longest_side = [4, 5, 6, JUDGE_SIDE][random.below(4)];
    let mut size = Size::new(random.within(3..=longest_side), random.within(3..=longest_side));
    let (viruses, empty) = match index % 8 {
        0 => (random.within(2..=4), JUDGE_WALLS),
        1 => (2, random.within(4..=7)),
        2 => {
            size = Size::new(size.rows.max(4), size.cols.max(4));
            (10, random.within(3..=MOST_EMPTY))
        }
        3 => return with_best_wall_in_open_floor(random),
        4 => {
            size = Size::new(3, random.within(4..=JUDGE_SIDE));
            (2, random.within(6..=MOST_EMPTY))
        }
        5 => {
            size = Size::new(random.within(4..=JUDGE_SIDE), 3);
            (2, random.within(6..=MOST_EMPTY))
        }
        _ => (random.within(2..=4), random.within(6..=MOST_EMPTY)),
    };
    scattered(size, viruses, empty, random)
}

/// Walls wherever there is no virus and no empty cell.
fn scattered(size: Size, viruses: usize, empty: usize, random: &mut Random) -> Cells {
    let mut digits = [vec![VIRUS; viruses], vec![EMPTY; empty]].concat();
    digits.resize(size.cells(), WALL);
    random.shuffle(&mut digits);
    Grid::from_fn(size, |at| digits[at.row * size.cols + at.col])
}

/// A lab that defeats the shortcut of building only beside walls and viruses.
fn with_best_wall_in_open_floor(random: &mut Random) -> Cells {
    loop {
        let size = Size::new(random.within(3..=5), random.within(4..=5));
        let cells = scattered(size, 2, size.cells() - random.within(2..=5), random);
        let stands_free =
            |&wall: &Position| size.neighbours(wall).filter(|&at| cells[at] == EMPTY).count() == 4;
        if best_placement(&Lab::from_digits(&cells)).walls.iter().any(stands_free) {
            return cells;
        }
    }
}

pub fn tiny(random: &mut Random) -> Vec<Cells> {
    let sizes = [Size::new(3, 3), Size::new(3, 3), Size::new(3, 4), Size::new(4, 3)];
    let mut lab = |size: Size| {
        scattered(size, random.within(2..=3), random.within(3..=size.cells() - 2), random)
    };
    sizes.into_iter().flat_map(|size| [size; 40]).map(&mut lab).collect()
}

pub fn recipes() -> Vec<Recipe> {
    let medium = [
        Recipe::new("edge", 5, 6),
        Recipe::new("rand10", 4, JUDGE_SIDE),
        Recipe::new("rand10", JUDGE_SIDE, 4),
        Recipe::new("rand30", 7, 6).with(VIRUSES.name, 3),
        Recipe::new("rooms", 6, 7),
        Recipe::new("rand30", 7, JUDGE_SIDE).with(VIRUSES.name, 5),
    ];
    let largest = |shape| Recipe::new(shape, JUDGE_SIDE, JUDGE_SIDE);
    let shapes = [
        "rand50", "rand41", "maze", "loops", "snake1", "rand30", "rooms", "snake2", "snake3",
        "rand10", "middle", "edge", "corner",
    ];
    let crowded = largest("rand10").with(VIRUSES.name, 10);
    medium.into_iter().chain(shapes.map(largest)).chain([crowded]).collect()
}

/// Brings back the second virus, and the third empty cell, that cropping may have taken.
pub fn repair(cells: &mut Cells, random: &mut Random) {
    let mut sites: Vec<Position> = cells.size().positions().collect();
    random.shuffle(&mut sites);
    sites.sort_by_key(|&at| cells[at] != WALL);
    for at in sites {
        match cells[at] {
            WALL | EMPTY if cells.count(VIRUS) < 2 => cells[at] = VIRUS,
            WALL if cells.count(EMPTY) < JUDGE_WALLS => cells[at] = EMPTY,
            _ => {}
        }
    }
}
