//! The maps that the judge tries.

use gridcore::study::{Cells, Random, Recipe};
use gridcore::{Grid, Size};

use super::map_of;
use super::shapes::{maze, scattered};
use crate::map::JUDGE_SIDE;
use crate::reference;

pub fn small(index: usize, random: &mut Random) -> Cells {
    let size = |random: &mut Random, rows: usize, cols: usize| {
        Size::new(random.within(1..=rows), random.within(1..=cols))
    };
    let (size, density) = match index % 8 {
        0 => (size(random, 4, 4), random.within(10..=70)),
        1 => (size(random, 2, 24), random.within(5..=40)),
        2 => (size(random, 24, 2), random.within(5..=40)),
        3 | 6 => return with_count_on_a_ten(random),
        // Counts in the hundreds and, less often, past a thousand.
        4 if index % 32 == 4 => return with_openings(random.within(47..=55), random),
        4 => return with_openings(random.within(9..=21), random),
        _ => (size(random, 9, 9), random.within(5..=65)),
    };
    scattered(size, density, random)
}

/// A map in which some wall prints 0.
fn with_count_on_a_ten(random: &mut Random) -> Cells {
    loop {
        let size = Size::new(random.within(1..=7), random.within(2..=9));
        let cells = scattered(size, random.within(10..=45), random);
        if reference::solve(&map_of(&cells))
            .cells()
            .iter()
            .any(|&count| count > 0 && count % 10 == 0)
        {
            return cells;
        }
    }
}

/// A maze with a few loops: one large region that even a wasteful search gets through.
fn with_openings(side: usize, random: &mut Random) -> Cells {
    let size = Size::new(side, side + random.below(4));
    let mut cells = maze(size, random);
    for at in size.positions().filter(|_| random.chance(2)) {
        cells[at] = 0;
    }
    cells
}

pub fn tiny() -> Vec<Cells> {
    let sizes = (1..=6).flat_map(|cells| {
        (1..=cells)
            .filter(move |rows| cells % rows == 0)
            .map(move |rows| Size::new(rows, cells / rows))
    });
    let all_of = |size: Size| {
        let map =
            move |walls: u8| Grid::from_fn(size, |at| (walls >> (at.row * size.cols + at.col)) & 1);
        (0..1 << size.cells()).map(map)
    };
    sizes.flat_map(all_of).collect()
}

pub fn recipes() -> Vec<Recipe> {
    let medium = [
        Recipe::new("rand41", 31, 17),
        Recipe::new("rand10", 40, 40),
        Recipe::new("open", 40, 40),
        Recipe::new("rand30", 1, JUDGE_SIDE),
        Recipe::new("rand30", JUDGE_SIDE, 1),
        Recipe::new("rand50", 7, JUDGE_SIDE),
        Recipe::new("rand50", JUDGE_SIDE, 7),
        Recipe::new("spiral", 61, 75),
        Recipe::new("rand70", 130, 110),
        Recipe::new("serpentine", 110, 130),
    ];
    let largest = [
        "open",
        "wall",
        "checkerboard",
        "rand10",
        "rand30",
        "rand41",
        "rand50",
        "rand70",
        "rand90",
        "serpentine",
        "comb",
        "spiral",
        "maze",
    ];
    medium
        .into_iter()
        .chain(largest.map(|shape| Recipe::new(shape, JUDGE_SIDE, JUDGE_SIDE)))
        .collect()
}
