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

/// One wall between four regions, whose last digits add up to the most that they can, and to each
/// ten on the way there.
pub fn aimed() -> Vec<Cells> {
    [[9, 9, 9, 9], [9, 9, 9, 2], [9, 8, 1, 1]].map(cross).into()
}

/// Four passages of these lengths, from the wall in the middle.
fn cross(arms: [usize; 4]) -> Cells {
    let [up, left, right, down] = arms;
    let size = Size::new(up + 1 + down, left + 1 + right);
    Grid::from_fn(size, |at| ((at.row == up) == (at.col == left)).into())
}

pub fn recipes() -> Vec<Recipe> {
    let medium = [
        Recipe::new("rand41", 31, 17),
        Recipe::new("rand10", 40, 40),
        Recipe::new("open", 40, 40),
        // More regions than a byte can number, or than Java keeps boxed.
        Recipe::new("rand60", 50, 48),
        Recipe::new("rand30", 1, JUDGE_SIDE),
        Recipe::new("rand30", JUDGE_SIDE, 1),
        Recipe::new("rand50", 7, JUDGE_SIDE),
        Recipe::new("rand50", JUDGE_SIDE, 7),
        Recipe::new("checkerboard", 47, 53),
        Recipe::new("maze", 51, 45),
        Recipe::new("spiral", 61, 75),
        Recipe::new("rand70", 130, 110),
        Recipe::new("serpentine", 110, 130),
    ];
    // Each punishes another kind of waste. The commonest, a search for every wall, comes first.
    let largest =
        ["rand30", "checkerboard", "open", "quarters", "tree", "wall", "rand50", "serpentine"];
    // The most walls around one region. At 1000x1000 its size would end in 0, and hide what is added.
    let comb = Recipe::new("comb", JUDGE_SIDE, JUDGE_SIDE - 1);
    medium
        .into_iter()
        .chain(largest.map(|shape| Recipe::new(shape, JUDGE_SIDE, JUDGE_SIDE)))
        .chain([comb])
        .collect()
}

#[cfg(test)]
mod tests {
    use gridcore::study::{Problem, Recipe};
    use gridcore::{Flood, Position};

    use super::{aimed, map_of};
    use crate::{Explanation, Study};

    const STUDY: &dyn Problem = &Study;

    #[test]
    fn four_regions_meet_at_one_wall() {
        let sum = |cells, at| Explanation::new(&map_of(cells)).sum(at).unwrap();
        let crosses = aimed();
        let middles = [(9, 9), (9, 9), (9, 8)].map(|(row, col)| Position::new(row, col));
        assert!(crosses.iter().zip(middles).map(|(map, at)| sum(map, at).total()).eq([37, 30, 20]));

        let quarters = STUDY.generate(&Recipe::new("quarters", 1000, 1000)).unwrap();
        let middle = sum(&quarters, Position::new(500, 500));
        assert_eq!((middle.regions().count(), middle.total()), (4, quarters.count(0) + 1));
    }

    #[test]
    fn the_tree_has_a_wide_frontier() {
        let tree = STUDY.generate(&Recipe::new("tree", 1000, 1000)).unwrap();
        let flood = Flood::spread(tree.size(), tree.positions_of(0).take(1), |at| tree[at] == 0);
        let steps: Vec<usize> = tree.positions_of(0).map(|at| flood.steps(at).unwrap()).collect();
        let farthest = steps.iter().max().unwrap();
        assert_eq!(steps.iter().filter(|&steps| steps == farthest).count(), 16_384);
    }
}
