//! Problem 14502, for the tasks.

mod bitboard;
mod cases;
mod families;
mod mistakes;
mod races;

use ::boj14502::{JUDGE_WALLS, Lab, Placement, fast};
use anyhow::{Result, ensure};
use gridcore::picture::{self, Screen};
use gridcore::{Format, Position, Spacing};

use super::{Cells, Mistake, Problem, Recipe, Viruses};
use crate::bench::Bench;
use crate::random::SplitMix;

const EMPTY: u8 = 0;
const WALL: u8 = 1;
const VIRUS: u8 = 2;
const JUDGE_SIDE: usize = 8;

pub struct Laboratory;

impl Problem for Laboratory {
    fn name(&self) -> &'static str {
        "boj14502"
    }

    fn format(&self) -> Format {
        ::boj14502::format()
    }

    fn spacing(&self) -> Spacing {
        Spacing::Spaced
    }

    fn shapes_help(&self) -> &'static str {
        families::HELP
    }

    fn generate(&self, recipe: &Recipe) -> Result<Cells> {
        families::generate(recipe)
    }

    fn check_legal(&self, cells: &Cells) -> Result<()> {
        let size = cells.size();
        let is_legal = [size.rows, size.cols].iter().all(|side| (3..=JUDGE_SIDE).contains(side));
        ensure!(
            is_legal,
            "the lab is {size}, but the judge promises N and M from 3 to {JUDGE_SIDE}"
        );
        Ok(Lab::from_digits(cells).check_judge_promises()?)
    }

    fn repair(&self, cells: &mut Cells, random: &mut SplitMix) {
        cases::repair(cells, random);
    }

    fn answer(&self, cells: &Cells) -> String {
        format!("{}\n", best_placement(&Lab::from_digits(cells)))
    }

    fn explain(&self, cells: &Cells, _difference: Option<Position>, screen: Screen) -> String {
        let lab = Lab::from_digits(cells);
        picture::text(&lab.outbreak(&best_placement(&lab).walls), screen)
    }

    fn small_case(&self, index: usize, random: &mut SplitMix) -> Cells {
        cases::small(index, random)
    }

    fn tiny_cases(&self, random: &mut SplitMix) -> Vec<Cells> {
        cases::tiny(random)
    }

    fn medium_recipes(&self) -> Vec<Recipe> {
        cases::medium()
    }

    fn large_recipes(&self) -> Vec<Recipe> {
        let largest = |family| Recipe::new(family, JUDGE_SIDE, JUDGE_SIDE);
        let crowded = largest("rand10").with_viruses(Viruses::Count(10));
        families::ALL.into_iter().map(largest).chain([crowded]).collect()
    }

    fn mistakes(&self) -> Vec<Mistake> {
        mistakes::all()
    }

    fn slowness_hint(&self, _cells: &Cells) -> &'static str {
        "Trying each set of three walls in all its six orders is the usual cause: start each wall's loop after the wall before it. A deep copy of the lab for every trial is the next."
    }

    fn bench(&self, bench: &mut Bench) -> Result<()> {
        races::run(bench)
    }
}

fn best_placement(lab: &Lab) -> Placement {
    fast::solve(lab, JUDGE_WALLS).expect("the lab is legal")
}
