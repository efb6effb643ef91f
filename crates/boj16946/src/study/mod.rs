//! Problem 16946, for the tasks.

mod cases;
mod mistakes;
mod races;
mod shapes;

use ::boj16946::{Explanation, Map, fast};
use anyhow::{Result, ensure};
use gridcore::picture::{self, Screen};
use gridcore::{BitGrid, Format, Position, Regions, Spacing};

use super::{Cells, Mistake, Problem, Recipe};
use crate::bench::Bench;
use crate::random::SplitMix;

const JUDGE_SIDE: usize = 1000;

pub struct BreakTheWall;

impl Problem for BreakTheWall {
    fn name(&self) -> &'static str {
        "boj16946"
    }

    fn format(&self) -> Format {
        ::boj16946::format()
    }

    fn spacing(&self) -> Spacing {
        Spacing::Packed
    }

    fn shapes_help(&self) -> &'static str {
        shapes::HELP
    }

    fn generate(&self, recipe: &Recipe) -> Result<Cells> {
        shapes::generate(recipe)
    }

    fn check_legal(&self, cells: &Cells) -> Result<()> {
        let size = cells.size();
        let is_legal = size.cells() > 0 && size.rows.max(size.cols) <= JUDGE_SIDE;
        ensure!(
            is_legal,
            "the map is {size}, but the judge promises N and M from 1 to {JUDGE_SIDE}"
        );
        Ok(())
    }

    fn answer(&self, cells: &Cells) -> String {
        let mut text = Vec::new();
        let map = map_of(cells);
        let answer = fast::solve(&map).expect("a legal map is small");
        answer.write_to(&mut text).expect("writing to memory does not fail");
        String::from_utf8(text).expect("digits are ASCII")
    }

    fn explain(&self, cells: &Cells, difference: Option<Position>, screen: Screen) -> String {
        let explanation = Explanation::new(&map_of(cells));
        // A count of two digits shifts its row, so the wall to blame may be left of the difference.
        let at_or_left_of =
            |at: Position| (0..=at.col).rev().map(move |col| Position::new(at.row, col));
        let wall =
            difference.into_iter().flat_map(at_or_left_of).find_map(|at| explanation.sum(at).ok());
        picture::text(&explanation.picture(wall), screen)
    }

    fn small_case(&self, index: usize, random: &mut SplitMix) -> Cells {
        cases::small(index, random)
    }

    fn tiny_cases(&self, _random: &mut SplitMix) -> Vec<Cells> {
        cases::tiny()
    }

    fn medium_recipes(&self) -> Vec<Recipe> {
        cases::medium()
    }

    fn large_recipes(&self) -> Vec<Recipe> {
        // These each punish one kind of waste, so a time-out on them says the most.
        let mut shapes = shapes::ALL;
        shapes.sort_by_key(|shape| !["open", "wall", "checkerboard"].contains(shape));
        shapes.map(|shape| Recipe::new(shape, JUDGE_SIDE, JUDGE_SIDE)).into()
    }

    fn mistakes(&self) -> Vec<Mistake> {
        mistakes::all()
    }

    fn slowness_hint(&self, cells: &Cells) -> &'static str {
        let (size, walls) = (cells.size(), cells.count(1));
        let regions = Regions::label(size, |at| cells[at] == 0);
        if walls == 0 {
            "This map is all open. A search that marks cells as they leave the queue, not as they enter it, queues them again and again here; and taking from the front of a list costs its whole length."
        } else if walls == size.cells() || regions.count() > size.cells() / 50 {
            "This map has a great many walls or small regions. Making or clearing an array for each of them (one as large as the map, or as the number of regions) is quadratic. Label the regions once, and compare a wall's four neighbours directly. Printing one digit at a time is slow too."
        } else {
            "This map has many walls around a large region. A fresh search for every wall walks that region again each time: search each region once, and keep its size."
        }
    }

    fn bench(&self, bench: &mut Bench) -> Result<()> {
        races::run(bench)
    }
}

fn map_of(cells: &Cells) -> Map {
    Map::from_walls(BitGrid::from_fn(cells.size(), |at| cells[at] == 1))
}
