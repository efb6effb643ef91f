//! The generator of maps.

use anyhow::{Result, bail, ensure};
use gridcore::{Grid, Position, Size};

use super::JUDGE_SIDE;
use crate::problems::{Cells, Recipe, carving};
use crate::random::SplitMix;

pub const HELP: &str =
    "  random        walls at --density, 41% unless given; rand30 is short for 30%
  open          no walls
  wall          all walls
  checkerboard  every open cell is a region of its own
  serpentine    one passage that runs to and fro
  comb          vertical stripes, joined along the bottom
  spiral        one passage that winds inwards
  maze          a random maze without loops";

/// The shapes that the judge and the benchmark use.
pub const ALL: [&str; 13] = [
    "rand10",
    "rand30",
    "rand41",
    "rand50",
    "rand70",
    "rand90",
    "open",
    "wall",
    "checkerboard",
    "serpentine",
    "comb",
    "spiral",
    "maze",
];

/// Near the percolation threshold, where regions come in all sizes.
const DEFAULT_DENSITY: usize = 41;

pub fn generate(recipe: &Recipe) -> Result<Cells> {
    ensure!(recipe.viruses.is_none(), "a map of 16946 has no viruses");
    let size = recipe.size_or(Size::new(JUDGE_SIDE, JUDGE_SIDE), boj16946::fast::MAX_CELLS)?;
    let random = &mut SplitMix(recipe.seed());
    if let Some(density) = recipe.random_density(DEFAULT_DENSITY)? {
        return Ok(scattered(size, density, random));
    }
    let walls = |is_wall: &dyn Fn(usize, usize) -> bool| {
        Grid::from_fn(size, |Position { row, col }| is_wall(row, col).into())
    };
    let turn = |row: usize| if row % 4 == 1 { size.cols - 1 } else { 0 };
    Ok(match recipe.shape() {
        "open" => Grid::filled(size, 0),
        "wall" => Grid::filled(size, 1),
        "checkerboard" | "checker" => walls(&|row, col| (row + col) % 2 == 1),
        "serpentine" | "serp" => walls(&|row, col| row % 2 == 1 && col != turn(row)),
        "comb" => walls(&|row, col| col % 2 == 1 && row != size.rows - 1),
        "spiral" => carving::spiral(size),
        "maze" => carving::maze(size, carving::CLOCKWISE, |ways| random.below(ways)),
        other => bail!("16946 has no shape '{other}'; its shapes are:\n{HELP}"),
    })
}

pub fn scattered(size: Size, density: usize, random: &mut SplitMix) -> Cells {
    Grid::from_fn(size, |_| random.chance(density).into())
}
