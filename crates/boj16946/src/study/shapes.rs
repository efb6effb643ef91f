//! The generator of maps. A recipe's map never changes, as fixtures store only the recipe.

use anyhow::Result;
use gridcore::study::{self, Cells, Problem, Random, Recipe, Shape};
use gridcore::{Direction, Grid, Position, Size};

use crate::fast::MAX_CELLS;

/// Near the percolation threshold, where regions come in all sizes.
const DEFAULT_DENSITY: usize = 41;

const CLOCKWISE: [Direction; 4] =
    [Direction::Right, Direction::Down, Direction::Left, Direction::Up];

/// A shape whose map follows from its size and the seed.
macro_rules! shape {
    ($name:literal, $about:literal, $make:expr) => {
        Shape::new($name, $about, |problem, recipe| make_with($make, problem, recipe))
    };
}

pub const ALL: &[Shape] = &[
    Shape::new("random", "walls at --density, 41% unless given; rand30 is short for 30%", random)
        .with_aliases(|name| Recipe::density_in(name).is_some()),
    shape!("open", "no walls", |size, _| Grid::filled(size, 0)),
    shape!("wall", "all walls", |size, _| Grid::filled(size, 1)),
    shape!("checkerboard", "every open cell is a region of its own", |size, _| checkerboard(size))
        .with_aliases(|name| name == "checker"),
    shape!("serpentine", "one passage that runs to and fro", |size, _| serpentine(size))
        .with_aliases(|name| name == "serp"),
    shape!("comb", "vertical stripes, joined along the bottom", |size, _| comb(size)),
    shape!("spiral", "one passage that winds inwards", |size, _| spiral(size)),
    shape!("maze", "a random maze without loops", maze),
    shape!("quarters", "four large regions that meet at one wall", |size, _| quarters(size)),
    shape!("tree", "entered at its centre, so that a queue grows long", |size, _| tree(size)),
];

fn make_with(
    make: fn(Size, &mut Random) -> Cells,
    problem: &dyn Problem,
    recipe: &Recipe,
) -> Result<Cells> {
    let (size, random) = (recipe.size_for(problem, MAX_CELLS)?, &mut Random::new(recipe.seed()));
    // This refuses a density, which only the random shape has.
    recipe.density(DEFAULT_DENSITY)?;
    Ok(make(size, random))
}

fn random(problem: &dyn Problem, recipe: &Recipe) -> Result<Cells> {
    let density = recipe.density(DEFAULT_DENSITY)?.unwrap_or(DEFAULT_DENSITY);
    Ok(scattered(recipe.size_for(problem, MAX_CELLS)?, density, &mut Random::new(recipe.seed())))
}

pub fn scattered(size: Size, density: usize, random: &mut Random) -> Cells {
    Grid::from_fn(size, |_| random.chance(density).into())
}

fn walls_where(size: Size, is_wall: impl Fn(usize, usize) -> bool) -> Cells {
    Grid::from_fn(size, |Position { row, col }| is_wall(row, col).into())
}

fn checkerboard(size: Size) -> Cells {
    walls_where(size, |row, col| (row + col) % 2 == 1)
}

fn serpentine(size: Size) -> Cells {
    let turn = |row: usize| if row % 4 == 1 { size.cols - 1 } else { 0 };
    walls_where(size, |row, col| row % 2 == 1 && col != turn(row))
}

fn comb(size: Size) -> Cells {
    walls_where(size, |row, col| col % 2 == 1 && row != size.rows - 1)
}

pub fn maze(size: Size, random: &mut Random) -> Cells {
    study::maze(size, CLOCKWISE, |ways| random.below(ways))
}

fn spiral(size: Size) -> Cells {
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

/// Walls along the two diagonals through the middle.
fn quarters(size: Size) -> Cells {
    walls_where(size, |row, col| row.abs_diff(size.rows / 2) == col.abs_diff(size.cols / 2))
}

/// An H-tree, with a passage from the top row to its root. All its tips are equally far from there,
/// so they stand in a search's queue together: 16,384 of them at 1000x1000.
fn tree(size: Size) -> Cells {
    let mut cells = Grid::filled(size, 1);
    let root = Position::new(size.rows / 2, size.cols / 2);
    (0..=root.row).for_each(|row| cells[Position::new(row, root.col)] = 0);
    let (mut centres, mut arm) = (vec![root], (size.rows.min(size.cols) - 1) / 4);
    while arm >= 2 {
        for Position { row, col } in std::mem::take(&mut centres) {
            (col - arm..=col + arm).for_each(|col| cells[Position::new(row, col)] = 0);
            for col in [col - arm, col + arm] {
                (row - arm..=row + arm).for_each(|row| cells[Position::new(row, col)] = 0);
                centres.extend([row - arm, row + arm].map(|row| Position::new(row, col)));
            }
        }
        arm /= 2;
    }
    cells
}
