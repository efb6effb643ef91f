//! The labs that the judge tries.

use gridcore::study::{Cells, Random, Recipe, cells_of};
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

/// Each has one best placement.
const ONLY_ONE_BEST: [&str; 3] = [
    // Three in a column.
    "2000/2000/2000",
    // Three in the last row, two of them on its corners.
    "00000000/01101110/02102120",
    // Three on a diagonal.
    "2200/2000/0000/0000",
];

/// Each of ten viruses has a cell of its own to infect.
const EVERY_VIRUS_COUNTS: &str =
    "20120120/11111111/20120120/11111111/20120120/11111111/20100000/11111111";

/// Each has three passages, which must be shut beside their viruses. Turned and mirrored, they need a
/// wall on every cell of the largest lab.
const EVERY_CELL_COUNTS: [&str; 4] = [
    "02111111/01111111/11111111/11200111/11111111/11111111/11111111/11112001",
    "20011111/11111111/12001111/11111111/11111111/11111111/20011111/11111111",
    "11200111/11111111/11200111/11111111/11111111/11111111/12001111/11111111",
    "11111111/11200111/11111111/20011111/11111111/11112001/11111111/11111111",
];

pub fn aimed() -> Vec<Cells> {
    let labs = ONLY_ONE_BEST.into_iter().chain([EVERY_VIRUS_COUNTS]).chain(EVERY_CELL_COUNTS);
    labs.map(cells_of).collect()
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
    let shapes = ["rand50", "maze", "snake1", "rand30", "rooms", "snake2"].map(largest);
    let crowded = largest("rand10").with(VIRUSES.name, 10);
    // An open lab has the most triples. Each of these has its best in another corner.
    let huddles = [0, 6, 5, 3].map(|way| {
        let mut huddle = largest("huddle");
        huddle.seed = Some(way);
        huddle
    });
    // They come first among the largest, so that a slow program is told so soon.
    medium.into_iter().chain(huddles).chain(shapes).chain([crowded]).collect()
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

#[cfg(test)]
mod tests {
    use gridcore::study::Problem;

    use super::*;
    use crate::Study;
    use crate::study::bitboard::{Boards, triples};

    /// The best count, and how many placements reach it.
    fn best(cells: &Cells) -> (u32, usize) {
        let lab = Boards::of(cells);
        let counts: Vec<u32> = triples(lab.empty, |a, b| a < b).map(|w| lab.safe_with(w)).collect();
        let best = *counts.iter().max().unwrap();
        (best, counts.iter().filter(|&&count| count == best).count())
    }

    #[test]
    fn every_cell_is_in_some_only_best_placement() {
        let mut needed = 0;
        for lab in
            EVERY_CELL_COUNTS.iter().flat_map(|it| gridcore::study::orientations(&cells_of(it)))
        {
            let boards = Boards::of(&lab);
            assert_eq!(best(&lab), (3, 1));
            needed |=
                triples(boards.empty, |a, b| a < b).find(|&it| boards.safe_with(it) == 3).unwrap();
        }
        assert_eq!(needed, u64::MAX);
    }

    #[test]
    fn aimed_labs_have_one_best_placement() {
        assert_eq!(ONLY_ONE_BEST.map(|lab| best(&cells_of(lab))), [(6, 1), (11, 1), (10, 1)]);
        let study: &dyn Problem = &Study;
        let huddles = recipes().into_iter().filter(|recipe| recipe.seed.is_some());
        let labs: std::collections::HashSet<Cells> =
            huddles.map(|recipe| study.generate(&recipe).unwrap()).collect();
        assert!(labs.len() == 4 && labs.iter().all(|lab| best(lab) == (59, 1)));
    }
}
