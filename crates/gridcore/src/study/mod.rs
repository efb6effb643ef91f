//! The vocabulary in which a problem describes itself to the judge and to the input generator.
//!
//! A name, a format and a solver are enough. Every other method makes the judge sharper.
//!
//! ```
//! use gridcore::study::{Cells, Problem, Recipe};
//! use gridcore::{Format, Spacing};
//!
//! struct CountOpenCells;
//!
//! impl Problem for CountOpenCells {
//!     fn name(&self) -> &'static str {
//!         "boj1"
//!     }
//!     fn format(&self) -> Format {
//!         Format::new(1, Spacing::Packed, 1..=100)
//!     }
//!     fn answer(&self, cells: &Cells) -> String {
//!         format!("{}\n", cells.count(0))
//!     }
//! }
//!
//! let problem: &dyn Problem = &CountOpenCells;
//! let cells = problem.generate(&Recipe::new("random", 2, 3).with("density", 100))?;
//! assert_eq!(problem.text(&cells), "2 3\n111\n111\n");
//! # Ok::<(), anyhow::Error>(())
//! ```

mod carving;
mod mistake;
mod random;
mod recipe;
mod shape;
mod slow_method;

use std::ops::RangeInclusive;
use std::time::Duration;

use anyhow::{Result, bail, ensure};

pub use carving::maze;
pub use mistake::{Mistake, Model, Prediction};
pub use random::Random;
pub use recipe::Recipe;
pub use shape::{Setting, Shape};
pub use slow_method::{Count, SlowMethod, Waste, late_visits};

use crate::locale::Locale;
use crate::picture::Screen;
use crate::{Format, Grid, Position, Size, Spacing};

/// An input, as the digits of its cells.
pub type Cells = Grid<u8>;

/// What a statement allows a program, before any allowance for its language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// The processor time for one input.
    pub time: Duration,
    /// The memory.
    pub megabytes: u64,
}

/// All that is true of one problem.
pub trait Problem: Sync {
    /// The crate's name.
    fn name(&self) -> &'static str;

    /// The input format, with the judge's range of N and M.
    fn format(&self) -> Format;

    /// The right output for a legal input, with a line end after each line and no space before it.
    fn answer(&self, cells: &Cells) -> String;

    /// The statement's limits. The default is generous, and only stops a program that runs away.
    fn limits(&self) -> Limits {
        Limits { time: Duration::from_secs(10), megabytes: 2048 }
    }

    /// Fails, with the rule, if the statement rules these cells out. The size is checked already.
    fn check_cells(&self, _cells: &Cells) -> Result<()> {
        Ok(())
    }

    /// Changes a few cells of a random or a cropped input, if that makes it legal.
    fn repair(&self, _cells: &mut Cells, _random: &mut Random) {}

    /// Draws why the answer is right. `difference` is where a program's output first departs from it.
    fn explain(
        &self,
        _cells: &Cells,
        _difference: Option<Position>,
        _screen: Screen,
        _locale: Locale,
    ) -> Option<String> {
        None
    }

    /// What a [`Recipe`] can ask for. The first is the default.
    fn shapes(&self) -> &'static [Shape] {
        shape::ONLY_RANDOM
    }

    /// What a [`Recipe`] can set beside its shape, size and seed.
    fn settings(&self) -> &'static [Setting] {
        shape::ONLY_DENSITY
    }

    /// An input that is quick to solve, aimed at another edge as `index` rises. The judge passes
    /// over any that is not legal.
    fn small_case(&self, index: usize, random: &mut Random) -> Cells {
        let format = self.format();
        let (least, most) = format.judge_sides.clone().into_inner();
        let sides = least..=most.min(least + 2 + index % 8);
        let size = Size::new(random.within(sides.clone()), random.within(sides));
        let mut cells = shape::scattered(&format, size, random.within(5..=70), random);
        self.repair(&mut cells, random);
        cells
    }

    /// Inputs of the smallest sizes, smallest first. Shrinking tries them last.
    fn tiny_cases(&self, _random: &mut Random) -> Vec<Cells> {
        Vec::new()
    }

    /// Inputs that are quick to solve, and that chance would seldom give. The judge tries each in
    /// every orientation.
    fn aimed_cases(&self) -> Vec<Cells> {
        Vec::new()
    }

    /// The larger inputs of the test set, in the order in which to try them. The judge gives its
    /// own seed to those that have none.
    fn recipes(&self) -> Vec<Recipe> {
        let (least, most) = self.format().judge_sides.into_inner();
        let middle = (least * most).isqrt();
        let sizes = [(middle, middle), (least, most), (most, least), (most, most)];
        let of_size = |(rows, cols)| {
            self.shapes().iter().map(move |shape| Recipe::new(shape.name(), rows, cols))
        };
        sizes.into_iter().flat_map(of_size).collect()
    }

    /// The mistakes that the judge can name.
    fn mistakes(&self, _locale: Locale) -> Vec<Mistake> {
        Vec::new()
    }

    /// The judge's mutation operators that usually repair the mistake with this id. They are tried first.
    fn remedies(&self, _mistake: &str) -> &'static [&'static str] {
        &[]
    }

    /// The slow methods that the judge can name. The first that fits a program is its method.
    fn slow_methods(&self) -> Vec<SlowMethod> {
        Vec::new()
    }

    /// The modulus by which the statement reduces its answers. The judge tries it in edits.
    fn modulus(&self) -> Option<usize> {
        None
    }

    /// The power of the number of cells by which the intended method's time grows. The judge draws
    /// no conclusion from it.
    fn growth(&self) -> Option<f64> {
        None
    }

    /// The binary's own flags that take a value and change only what is shown, not the answer.
    fn view_flags(&self) -> &'static [&'static str] {
        &[]
    }
}

impl dyn Problem + '_ {
    /// The range that the judge promises for N and M.
    pub fn sides(&self) -> RangeInclusive<usize> {
        self.format().judge_sides
    }

    /// Fails, with the rule, if the judge would never give this input.
    pub fn check_legal(&self, cells: &Cells) -> Result<()> {
        let (size, sides) = (cells.size(), self.sides());
        ensure!(
            sides.contains(&size.rows) && sides.contains(&size.cols),
            "the grid is {size}, but the judge promises N and M from {} to {}",
            sides.start(),
            sides.end(),
        );
        self.check_cells(cells)
    }

    /// Makes the input that `recipe` describes. The same recipe always gives the same cells.
    pub fn generate(&self, recipe: &Recipe) -> Result<Cells> {
        let is_known = |name: &&String| self.settings().iter().any(|known| known.name == *name);
        if let Some(unknown) = recipe.settings.keys().find(|name| !is_known(name)) {
            bail!("an input of {} has no {unknown}", self.name());
        }
        let name = recipe.shape.as_deref().unwrap_or(self.shapes()[0].name());
        let Some(shape) = self.shapes().iter().find(|shape| shape.is_called(name)) else {
            let shapes: Vec<String> = self.shapes().iter().map(Shape::to_string).collect();
            bail!("{} has no shape '{name}'; its shapes are:\n{}", self.name(), shapes.join("\n"));
        };
        shape.make(self, recipe)
    }

    /// The input in the judge's exact format.
    pub fn text(&self, cells: &Cells) -> String {
        let spacing = self.format().spacing;
        let mut text = format!("{} {}\n", cells.size().rows, cells.size().cols).into_bytes();
        for row in cells.rows() {
            let digits = row.iter().map(|cell| b'0' + cell);
            match spacing {
                Spacing::Packed => text.extend(digits),
                Spacing::Spaced => text.extend(digits.flat_map(|digit| [b' ', digit]).skip(1)),
            }
            text.push(b'\n');
        }
        String::from_utf8(text).expect("digits are ASCII")
    }
}

/// The eight ways to turn and mirror `cells`. The first leaves them as they are, and the second
/// swaps left and right.
pub fn orientations(cells: &Cells) -> [Cells; 8] {
    let Size { rows, cols } = cells.size();
    std::array::from_fn(|way| {
        let (mirrors, flips, transposes) = (way & 1 != 0, way & 2 != 0, way & 4 != 0);
        Grid::from_fn(if transposes { Size::new(cols, rows) } else { cells.size() }, |at| {
            let (row, col) = if transposes { (at.col, at.row) } else { (at.row, at.col) };
            let row = if flips { rows - 1 - row } else { row };
            cells[Position::new(row, if mirrors { cols - 1 - col } else { col })]
        })
    })
}

/// The cells of rows of digits with `/` between them, such as `00/01`.
///
/// # Panics
///
/// If a row is shorter than the first.
pub fn cells_of(rows: &str) -> Cells {
    let rows: Vec<&[u8]> = rows.split('/').map(str::as_bytes).collect();
    Grid::from_fn(Size::new(rows.len(), rows[0].len()), |at| rows[at.row][at.col] - b'0')
}
