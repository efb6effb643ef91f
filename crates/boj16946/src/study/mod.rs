//! The problem as the judge and the generator need it: limits, shapes, cases and mistakes.

mod cases;
mod mistakes;
mod shapes;

use std::time::Duration;

use gridcore::picture::{self, Screen};
use gridcore::study::{Cells, Limits, Mistake, Problem, Random, Recipe, Shape};
use gridcore::{BitGrid, Format, Position, Regions};

use crate::{Explanation, Map, fast};

/// Problem 16946, for the judge and the generator.
pub struct Study;

impl Problem for Study {
    fn name(&self) -> &'static str {
        env!("CARGO_PKG_NAME")
    }

    fn format(&self) -> Format {
        crate::format()
    }

    fn answer(&self, cells: &Cells) -> String {
        let mut text = Vec::new();
        let map = map_of(cells);
        let answer = fast::solve(&map).expect("a legal map is small");
        answer.write_to(&mut text).expect("writing to memory does not fail");
        String::from_utf8(text).expect("digits are ASCII")
    }

    fn limits(&self) -> Limits {
        Limits { time: Duration::from_secs(2), megabytes: 512 }
    }

    fn explain(
        &self,
        cells: &Cells,
        difference: Option<Position>,
        screen: Screen,
    ) -> Option<String> {
        let explanation = Explanation::new(&map_of(cells));
        // A count of two digits shifts its row, so the wall to blame may be left of the difference.
        let at_or_left_of =
            |at: Position| (0..=at.col).rev().map(move |col| Position::new(at.row, col));
        let wall =
            difference.into_iter().flat_map(at_or_left_of).find_map(|at| explanation.sum(at).ok());
        Some(picture::text(&explanation.picture(wall), screen))
    }

    fn shapes(&self) -> &'static [Shape] {
        shapes::ALL
    }

    fn small_case(&self, index: usize, random: &mut Random) -> Cells {
        cases::small(index, random)
    }

    fn tiny_cases(&self, _random: &mut Random) -> Vec<Cells> {
        cases::tiny()
    }

    fn recipes(&self) -> Vec<Recipe> {
        cases::recipes()
    }

    fn mistakes(&self) -> Vec<Mistake> {
        mistakes::all()
    }

    fn slowness_hint(&self, cells: &Cells) -> Option<&'static str> {
        let (size, walls) = (cells.size(), cells.count(1));
        let regions = Regions::label(size, |at| cells[at] == 0);
        Some(if walls == 0 {
            "This map is all open. A search that marks cells as they leave the queue, not as they enter it, queues them again and again here; and taking from the front of a list costs its whole length."
        } else if walls == size.cells() || regions.count() > size.cells() / 50 {
            "This map has a great many walls or small regions. Making or clearing an array for each of them (one as large as the map, or as the number of regions) is quadratic. Label the regions once, and compare a wall's four neighbours directly. Printing one digit at a time is slow too."
        } else {
            "This map has many walls around a large region. A fresh search for every wall walks that region again each time: search each region once, and keep its size."
        })
    }

    fn view_flags(&self) -> &'static [&'static str] {
        &["--cell"]
    }
}

fn map_of(cells: &Cells) -> Map {
    Map::from_walls(BitGrid::from_fn(cells.size(), |at| cells[at] == 1))
}
