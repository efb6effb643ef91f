//! What the tasks need to know of each problem. Only `gen`, `judge`, `bench` and fixtures with a
//! recipe come here; `verify` and `bundle` work for any problem crate.

mod boj14502;
mod boj16946;
mod carving;
mod mistake;
mod recipe;

use anyhow::Result;
use gridcore::picture::Screen;
use gridcore::{Format, Grid, Position, Spacing};

pub use mistake::{Mistake, Model, Prediction};
pub use recipe::{DEFAULT_SEED, Recipe, Viruses};

use crate::bench::Bench;
use crate::random::SplitMix;
use crate::workspace::ProblemName;

/// An input, as the digits of its cells.
pub type Cells = Grid<u8>;

pub const ALL: [&dyn Problem; 2] = [&boj16946::BreakTheWall, &boj14502::Laboratory];

pub fn parse(text: &str) -> Result<&'static dyn Problem, String> {
    let name: ProblemName = text.parse()?;
    let known = ALL.map(|problem| problem.name()).join(" and ");
    let found = ALL.into_iter().find(|problem| problem.name() == name.as_str());
    found.ok_or_else(|| format!("only {known} have generators, in xtask/src/problems"))
}

pub trait Problem: Sync {
    /// The crate's name.
    fn name(&self) -> &'static str;

    fn format(&self) -> Format;

    fn spacing(&self) -> Spacing;

    /// A line for each shape that a recipe may name.
    fn shapes_help(&self) -> &'static str;

    fn generate(&self, recipe: &Recipe) -> Result<Cells>;

    /// Fails, with the rule, if the judge would never give this input.
    fn check_legal(&self, cells: &Cells) -> Result<()>;

    /// Changes a few cells of a shrunken input, if that makes it legal again.
    fn repair(&self, _cells: &mut Cells, _random: &mut SplitMix) {}

    /// The right output for a legal input.
    fn answer(&self, cells: &Cells) -> String;

    /// Draws why that is right. `difference` is the line and column where a program first differs.
    fn explain(&self, cells: &Cells, difference: Option<Position>, screen: Screen) -> String;

    /// A legal input that is quick to solve and aimed at an edge, a different one as `index` rises.
    fn small_case(&self, index: usize, random: &mut SplitMix) -> Cells;

    /// Every legal input of the smallest sizes, or a sample if there are too many; smallest first.
    fn tiny_cases(&self, random: &mut SplitMix) -> Vec<Cells>;

    fn medium_recipes(&self) -> Vec<Recipe>;

    /// The largest legal input of every shape.
    fn large_recipes(&self) -> Vec<Recipe>;

    fn mistakes(&self) -> Vec<Mistake>;

    /// What it suggests that a program is too slow on this input.
    fn slowness_hint(&self, cells: &Cells) -> &'static str;

    /// Runs this problem's races, and checks its targets.
    fn bench(&self, bench: &mut Bench) -> Result<()>;

    /// The input in the judge's exact format.
    fn text(&self, cells: &Cells) -> String {
        let mut text = format!("{} {}\n", cells.size().rows, cells.size().cols).into_bytes();
        for row in cells.rows() {
            let digits = row.iter().map(|cell| b'0' + cell);
            match self.spacing() {
                Spacing::Packed => text.extend(digits),
                Spacing::Spaced => text.extend(digits.flat_map(|digit| [b' ', digit]).skip(1)),
            }
            text.push(b'\n');
        }
        String::from_utf8(text).expect("digits are ASCII")
    }
}

/// The cells of rows of digits with `/` between them.
fn cells_of(rows: &str) -> Cells {
    let rows: Vec<&[u8]> = rows.split('/').map(str::as_bytes).collect();
    Grid::from_fn(gridcore::Size::new(rows.len(), rows[0].len()), |at| rows[at.row][at.col] - b'0')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_judges_cases_are_legal() {
        for problem in ALL {
            let random = &mut SplitMix(7);
            let mut cases = problem.tiny_cases(random);
            cases.extend((0..2000).map(|index| problem.small_case(index, random)));
            let recipes = problem.medium_recipes().into_iter().chain(problem.large_recipes());
            cases.extend(recipes.map(|recipe| problem.generate(&recipe).unwrap()));
            for cells in cases {
                problem.check_legal(&cells).unwrap();
                let text = problem.text(&cells);
                let mut strict = gridcore::Reader::new(text.as_bytes(), problem.format()).strict();
                assert_eq!(strict.first_case::<Cells>().unwrap().grid, cells);
            }
        }
    }

    #[test]
    fn models_give_the_published_wrong_answers() {
        let published = [
            ("no-modulo", "0000000000\n", "00000000010\n"),
            ("region-counted-twice", "00\n04\n", "00\n07\n"),
            ("answer-overwrites-map", "00000000002\n", "00000000001\n"),
            ("visited-on-pop", "000\n006\n", "000\n007\n"),
            ("map-not-reset", "1\n", "0\n"),
            ("last-cell-skipped", "1\n", "0\n"),
            ("counts-before-spread", "0\n", "1\n"),
            ("rows-for-columns", "1\n", "0\n"),
            ("fewer-than-three-walls", "0\n", "1\n"),
            ("column-not-restarted", "1\n", "0\n"),
        ];
        let mut published = published.into_iter();
        for problem in ALL {
            for mistake in problem.mistakes() {
                let (id, right, wrong) = published.next().unwrap();
                assert_eq!((mistake.id, &*problem.answer(&mistake.example)), (id, right));
                assert_eq!(
                    mistake.models[0](&mistake.example),
                    Prediction::Prints(wrong.to_owned()),
                    "{id}"
                );
            }
        }
        assert_eq!(published.next(), None);
    }
}
