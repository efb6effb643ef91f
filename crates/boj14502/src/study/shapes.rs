//! The generator of labs.

use anyhow::{Result, bail};
use boj14502::{JUDGE_WALLS, fast};
use gridcore::{Direction, Grid, Position, Size, counted};

use super::{EMPTY, JUDGE_SIDE, VIRUS, WALL};
use crate::problems::{Cells, Recipe, Viruses, carving};
use crate::random::Twister;

pub const HELP: &str = "  random        walls at --density, 30% unless given
  rand10, rand30, rand41, rand50
                short for random at that density
  corner        no walls; viruses in two opposite corners
  edge          no walls; viruses along the rim
  middle        no walls; viruses away from the rim
  maze          a random maze without loops
  loops         the same, with a tenth of its walls opened
  rooms         square rooms, with a door in three walls out of four
  snake1, snake2, snake3
                one passage of that width that runs to and fro";

/// The families that the judge and the benchmark use.
pub const ALL: [&str; 13] = [
    "rand50", "rand41", "maze", "loops", "snake1", "rand30", "rooms", "snake2", "snake3", "rand10",
    "middle", "edge", "corner",
];

const DEFAULT_DENSITY: usize = 30;
/// A small, dense lab often has too little room, so it is drawn again.
const ATTEMPTS: usize = 1000;

pub fn generate(recipe: &Recipe) -> Result<Cells> {
    let size =
        recipe.size_or(Size::new(JUDGE_SIDE, JUDGE_SIDE), 4 * fast::max_cells(JUDGE_WALLS))?;
    let density = recipe.random_density(DEFAULT_DENSITY)?;
    let family = density.map_or(recipe.shape().to_owned(), |density| format!("rand{density}"));
    let viruses = recipe.viruses.unwrap_or(Viruses::Count(2));
    let count = match viruses {
        Viruses::Count(count) => count,
        Viruses::OnePercent => (size.cells() / 100).max(2),
    };
    let extent = if size.rows == size.cols { size.rows.to_string() } else { size.to_string() };
    let random = &mut Twister::from_text(&format!("{family} {extent} {viruses} {}", recipe.seed()));

    for _ in 0..(ATTEMPTS * 64 / size.cells()).clamp(1, ATTEMPTS) {
        let mut cells = match density {
            Some(density) => Grid::from_fn(size, |_| random.chance(density).into()),
            None => floor_plan(&family, size, random)?,
        };
        if cells.count(EMPTY) >= count.saturating_add(JUDGE_WALLS) {
            for at in random.sample(virus_sites(&family, &cells, count), count) {
                cells[at] = VIRUS;
            }
            return Ok(cells);
        }
    }
    bail!(
        "a {size} lab of shape {family} has no room for {} and {JUDGE_WALLS} walls",
        counted(count, "virus")
    )
}

fn floor_plan(family: &str, size: Size, random: &mut Twister) -> Result<Cells> {
    Ok(match family {
        "corner" | "edge" | "middle" => Grid::filled(size, EMPTY),
        "maze" => maze(size, random),
        "loops" => loops(size, random),
        "rooms" => rooms(size, random),
        "snake1" => snake(size, 1),
        "snake2" => snake(size, 2),
        "snake3" => snake(size, 3),
        other => bail!("14502 has no shape '{other}'; its shapes are:\n{HELP}"),
    })
}

fn maze(size: Size, random: &mut Twister) -> Cells {
    let directions = [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
    carving::maze(size, directions, |ways| random.below(ways))
}

fn loops(size: Size, random: &mut Twister) -> Cells {
    let mut cells = maze(size, random);
    for door in size.positions().filter(|at| (at.row + at.col) % 2 == 1 && random.chance(10)) {
        cells[door] = EMPTY;
    }
    cells
}

fn rooms(size: Size, random: &mut Twister) -> Cells {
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

fn snake(size: Size, width: usize) -> Cells {
    Grid::from_fn(size, |Position { row, col }| {
        let is_fence = row % (width + 1) == width && row + width < size.rows;
        let is_gap =
            if (row / (width + 1)) % 2 == 1 { col < width } else { col + width >= size.cols };
        if is_fence && !is_gap { WALL } else { EMPTY }
    })
}

/// Where the family puts its viruses or, if that is too few cells, all empty ones.
fn virus_sites(family: &str, cells: &Cells, count: usize) -> Vec<Position> {
    let Size { rows, cols } = cells.size();
    let empty: Vec<Position> = cells.positions_of(EMPTY).collect();
    let mut sites = empty.clone();
    let is_middle = |index: usize, side: usize| (side / 4..side - side / 4).contains(&index);
    match family {
        "corner" => {
            sites.sort_by_key(|at| (at.row + at.col).min(rows + cols - 2 - at.row - at.col));
            sites.truncate(count);
        }
        "edge" => sites.retain(|&at| cells.size().neighbours(at).count() < 4),
        "middle" => sites.retain(|at| is_middle(at.row, rows) && is_middle(at.col, cols)),
        _ => {}
    }
    if sites.len() >= count { sites } else { empty }
}
