//! The generator of labs. A recipe's lab never changes, as fixtures store only the recipe.

use std::fmt;
use std::str::FromStr;

use anyhow::{Result, bail, ensure};
use gridcore::study::{Cells, Problem, Recipe, Setting, Shape, orientations};
use gridcore::{Grid, Position, Size, counted};

use super::floor_plans::{loops, maze, open, rooms, snake};
use super::hard_labs::{corridors, pillars};
use super::twister::Twister;
use super::{EMPTY, VIRUS};
use crate::{JUDGE_WALLS, fast};

pub const VIRUSES: Setting = Setting {
    name: "viruses",
    value_name: "N",
    about: "For 14502: a number, or 1pct for one cell in a hundred [default: 2]",
};

const DEFAULT_DENSITY: usize = 30;
/// A small, dense lab often has too little room, so it is drawn again.
const ATTEMPTS: usize = 1000;

/// A shape from its floor plan and the sites of its viruses.
macro_rules! shape {
    ($name:literal, $about:literal, $plan:expr, $sites:expr) => {
        Shape::new($name, $about, |problem, recipe| lab(problem, recipe, $name, $plan, $sites))
    };
}

pub const ALL: &[Shape] = &[
    Shape::new("random", "walls at --density, 30% unless given; rand41 is short for 41%", random)
        .with_aliases(|name| Recipe::density_in(name).is_some()),
    shape!("corner", "no walls; viruses in two opposite corners", open, in_two_corners),
    shape!("edge", "no walls; viruses along the rim", open, on_the_rim),
    shape!("middle", "no walls; viruses away from the rim", open, in_the_middle),
    Shape::new("huddle", "no walls; viruses side by side in the corner that --seed picks", huddle),
    shape!("maze", "a random maze without loops", maze, anywhere),
    shape!("loops", "the same, with a tenth of its walls opened", loops, anywhere),
    shape!("rooms", "square rooms, with a door in three walls out of four", rooms, anywhere),
    shape!("snake1", "one passage that runs to and fro", snake::<1>, anywhere),
    shape!("snake2", "the same, two cells wide", snake::<2>, anywhere),
    shape!("snake3", "the same, three cells wide", snake::<3>, anywhere),
    Shape::new("pillars", "a wall at every odd row and column; five viruses", |problem, recipe| {
        designed(problem, recipe, pillars)
    }),
    Shape::new("corridors", "equal corridors between viruses, and one loop", |problem, recipe| {
        designed(problem, recipe, corridors)
    }),
];

/// Narrows the empty cells of a lab of this size down to those that may get one of so many viruses.
type Sites = fn(&mut Vec<Position>, Size, usize);

fn random(problem: &dyn Problem, recipe: &Recipe) -> Result<Cells> {
    let density = recipe.density(DEFAULT_DENSITY)?.unwrap_or(DEFAULT_DENSITY);
    let plan = |size, random: &mut Twister| Grid::from_fn(size, |_| random.chance(density).into());
    lab(problem, recipe, &format!("rand{density}"), plan, anywhere)
}

/// The largest answer there is, for which only one placement will do.
fn huddle(problem: &dyn Problem, recipe: &Recipe) -> Result<Cells> {
    let way = (recipe.seed() % 8) as usize;
    let mut turned = recipe.clone();
    // The later orientations swap rows and columns, and the size must come out as it was asked for.
    turned.size =
        recipe.size.map(|size| if way < 4 { size } else { Size::new(size.cols, size.rows) });
    let cells = lab(problem, &turned, "huddle", open, |sites, _, count| sites.truncate(count))?;
    Ok(orientations(&cells)[way].clone())
}

fn designed(
    problem: &dyn Problem,
    recipe: &Recipe,
    make: fn(Size) -> Result<Cells>,
) -> Result<Cells> {
    ensure!(recipe.setting::<Viruses>(VIRUSES)?.is_none(), "this shape places its own viruses");
    make(size_of(problem, recipe)?)
}

fn size_of(problem: &dyn Problem, recipe: &Recipe) -> Result<Size> {
    // This refuses a density, unless the shape is the random one.
    recipe.density(DEFAULT_DENSITY)?;
    recipe.size_for(problem, 4 * fast::max_cells(JUDGE_WALLS))
}

fn lab(
    problem: &dyn Problem,
    recipe: &Recipe,
    name: &str,
    floor_plan: impl Fn(Size, &mut Twister) -> Cells,
    narrow: Sites,
) -> Result<Cells> {
    let size = size_of(problem, recipe)?;
    let viruses = recipe.setting(VIRUSES)?.unwrap_or(Viruses::Count(2));
    let count = match viruses {
        Viruses::Count(count) => count,
        Viruses::OnePercent => (size.cells() / 100).max(2),
    };
    let extent = if size.rows == size.cols { size.rows.to_string() } else { size.to_string() };
    let random = &mut Twister::from_text(&format!("{name} {extent} {viruses} {}", recipe.seed()));

    for _ in 0..(ATTEMPTS * 64 / size.cells()).clamp(1, ATTEMPTS) {
        let mut cells = floor_plan(size, random);
        let empty: Vec<Position> = cells.positions_of(EMPTY).collect();
        if empty.len() >= count.saturating_add(JUDGE_WALLS) {
            let mut sites = empty.clone();
            narrow(&mut sites, size, count);
            for at in random.sample(if sites.len() >= count { sites } else { empty }, count) {
                cells[at] = VIRUS;
            }
            return Ok(cells);
        }
    }
    let viruses = counted(count, "virus");
    bail!("a {size} lab of shape {name} has no room for {viruses} and {JUDGE_WALLS} walls")
}

fn anywhere(_: &mut Vec<Position>, _: Size, _: usize) {}

fn in_two_corners(sites: &mut Vec<Position>, Size { rows, cols }: Size, count: usize) {
    sites.sort_by_key(|at| (at.row + at.col).min(rows + cols - 2 - at.row - at.col));
    sites.truncate(count);
}

fn on_the_rim(sites: &mut Vec<Position>, size: Size, _: usize) {
    sites.retain(|&at| size.neighbours(at).count() < 4);
}

fn in_the_middle(sites: &mut Vec<Position>, Size { rows, cols }: Size, _: usize) {
    let is_middle = |index: usize, side: usize| (side / 4..side - side / 4).contains(&index);
    sites.retain(|at| is_middle(at.row, rows) && is_middle(at.col, cols));
}

#[derive(Clone, Copy)]
enum Viruses {
    OnePercent,
    Count(usize),
}

impl FromStr for Viruses {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "1pct" | "1%" => Ok(Self::OnePercent),
            _ => text.parse().map(Self::Count).map_err(|_| "expected a number, or 1pct"),
        }
    }
}

impl fmt::Display for Viruses {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OnePercent => f.write_str("1pct"),
            Self::Count(count) => count.fmt(f),
        }
    }
}
