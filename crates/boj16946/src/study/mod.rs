//! The problem as the judge and the generator need it: limits, shapes, cases, mistakes and slow methods.

mod cases;
mod mistakes;
mod shapes;
mod slow_methods;

use std::time::Duration;

use gridcore::locale::Locale;
use gridcore::picture::{self, Screen};
use gridcore::study::{Cells, Limits, Mistake, Problem, Random, Recipe, Shape, SlowMethod};
use gridcore::{BitGrid, Format, Position};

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
        locale: Locale,
    ) -> Option<String> {
        let explanation = Explanation::new(&map_of(cells));
        // A count of two digits shifts its row, so the wall to blame may be left of the difference.
        let at_or_left_of =
            |at: Position| (0..=at.col).rev().map(move |col| Position::new(at.row, col));
        let wall =
            difference.into_iter().flat_map(at_or_left_of).find_map(|at| explanation.sum(at).ok());
        Some(picture::text(&explanation.picture_in(locale, wall), screen))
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

    fn aimed_cases(&self) -> Vec<Cells> {
        cases::aimed()
    }

    fn recipes(&self) -> Vec<Recipe> {
        cases::recipes()
    }

    fn mistakes(&self, locale: Locale) -> Vec<Mistake> {
        mistakes::all(locale)
    }

    fn remedies(&self, mistake: &str) -> &'static [&'static str] {
        match mistake {
            "no-modulo" => &["modulus"],
            "region-counted-twice" => &["set", "element", "mark"],
            "visited-on-pop" => &["mark-on-push", "move"],
            _ => &[],
        }
    }

    fn slow_methods(&self) -> Vec<SlowMethod> {
        slow_methods::all()
    }

    fn modulus(&self) -> Option<usize> {
        Some(10)
    }

    fn growth(&self) -> Option<f64> {
        Some(1.0)
    }

    fn view_flags(&self) -> &'static [&'static str] {
        &["--cell"]
    }
}

fn map_of(cells: &Cells) -> Map {
    Map::from_walls(BitGrid::from_fn(cells.size(), |at| cells[at] == 1))
}
