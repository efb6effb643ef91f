//! The problem as the judge and the generator need it: limits, shapes, cases, mistakes and slow methods.

mod bitboard;
mod cases;
mod floor_plans;
mod hard_labs;
mod mistakes;
mod shapes;
mod slow_methods;
mod twister;

use std::time::Duration;

use anyhow::Result;
use gridcore::locale::Locale;
use gridcore::picture::{self, Screen};
use gridcore::study::{
    Cells, Limits, Mistake, Problem, Random, Recipe, Setting, Shape, SlowMethod,
};
use gridcore::{Format, Position};

use crate::{JUDGE_WALLS, Lab, Placement, fast};

const EMPTY: u8 = 0;
const WALL: u8 = 1;
const VIRUS: u8 = 2;

/// Problem 14502, for the judge and the generator.
pub struct Study;

impl Problem for Study {
    fn name(&self) -> &'static str {
        env!("CARGO_PKG_NAME")
    }

    fn format(&self) -> Format {
        crate::format()
    }

    fn limits(&self) -> Limits {
        Limits { time: Duration::from_secs(2), megabytes: 512 }
    }

    fn check_cells(&self, cells: &Cells) -> Result<()> {
        Ok(Lab::from_digits(cells).check_judge_promises()?)
    }

    fn shapes(&self) -> &'static [Shape] {
        shapes::ALL
    }

    fn settings(&self) -> &'static [Setting] {
        &[Setting::DENSITY, shapes::VIRUSES]
    }

    fn repair(&self, cells: &mut Cells, random: &mut Random) {
        cases::repair(cells, random);
    }

    fn answer(&self, cells: &Cells) -> String {
        format!("{}\n", best_placement(&Lab::from_digits(cells)))
    }

    fn explain(
        &self,
        cells: &Cells,
        _difference: Option<Position>,
        screen: Screen,
        locale: Locale,
    ) -> Option<String> {
        let lab = Lab::from_digits(cells);
        Some(picture::text(&lab.outbreak(&best_placement(&lab).walls).picture_in(locale), screen))
    }

    fn small_case(&self, index: usize, random: &mut Random) -> Cells {
        cases::small(index, random)
    }

    fn tiny_cases(&self, random: &mut Random) -> Vec<Cells> {
        cases::tiny(random)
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
            "map-not-reset" | "counts-before-spread" => &["copy", "reset", "move"],
            "last-cell-skipped" => &["operand", "operator"],
            "rows-for-columns" | "column-not-restarted" => &["name"],
            _ => &[],
        }
    }

    fn slow_methods(&self) -> Vec<SlowMethod> {
        slow_methods::all()
    }

    fn growth(&self) -> Option<f64> {
        Some(4.0)
    }
}

fn best_placement(lab: &Lab) -> Placement {
    fast::solve(lab, JUDGE_WALLS).expect("the lab is legal")
}
