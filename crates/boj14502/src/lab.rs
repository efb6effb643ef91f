//! The input: a lab of empty cells, walls and viruses.

use std::fmt;
use std::io::Read;

use gridcore::{Format, Grid, ReadError, Spacing, counted};

use crate::limits::max_cells;

/// The number of walls that the judge asks for.
pub const JUDGE_WALLS: usize = 3;

/// The most rows, and the most columns, that the judge gives.
pub const JUDGE_SIDE: usize = 8;

/// The input format, with the fast solver's limit for the judge's three walls.
pub fn format() -> Format {
    Format::new(2, Spacing::Spaced, 3..=JUDGE_SIDE)
        .with_limit(max_cells(JUDGE_WALLS), "the fast solver")
        .with_lookalike(1, "this looks like a map of problem 16946; try boj16946")
}

/// What a cell of a lab holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    /// Nothing yet: `0`.
    Empty,
    /// `1`.
    Wall,
    /// `2`.
    Virus,
}

/// A lab before any wall is built.
///
/// ```
/// use boj14502::{Cell, Lab};
///
/// let lab = Lab::read("1 3\n0 1 2\n".as_bytes())?;
/// assert_eq!(lab.grid().cells(), [Cell::Empty, Cell::Wall, Cell::Virus]);
/// # Ok::<(), gridcore::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lab {
    grid: Grid<Cell>,
}

impl Lab {
    /// The lab with these cells.
    pub fn new(grid: Grid<Cell>) -> Self {
        Self { grid }
    }

    /// The lab with the judge's digits: 0 is empty, 2 a virus, and any other a wall.
    pub fn from_digits(digits: &Grid<u8>) -> Self {
        Self::new(digits.map(|digit| match digit {
            0 => Cell::Empty,
            2 => Cell::Virus,
            _ => Cell::Wall,
        }))
    }

    /// Reads a lab in the judge's format, or as people save and paste it.
    pub fn read(input: impl Read) -> Result<Self, ReadError> {
        format().read(input).map(|digits| Self::from_digits(&digits))
    }

    /// The cells.
    pub fn grid(&self) -> &Grid<Cell> {
        &self.grid
    }

    /// Checks what the judge promises about the cells. A strict reader checks the size.
    pub fn check_judge_promises(&self) -> Result<(), BrokenPromise> {
        match (self.grid.count(Cell::Virus), self.grid.count(Cell::Empty)) {
            (viruses @ (..2 | 11..), _) => Err(BrokenPromise::Viruses(viruses)),
            (_, empty @ ..JUDGE_WALLS) => Err(BrokenPromise::EmptyCells(empty)),
            _ => Ok(()),
        }
    }
}

/// Why the judge would never give this lab.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BrokenPromise {
    /// It has this many viruses, and not 2 to 10.
    Viruses(usize),
    /// It has this many empty cells, and not 3 or more.
    EmptyCells(usize),
}

impl fmt::Display for BrokenPromise {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (found, promised) = match *self {
            Self::Viruses(count) => (counted(count, "virus"), "2 to 10"),
            Self::EmptyCells(count) => (counted(count, "empty cell"), "at least 3"),
        };
        write!(f, "the lab has {found}, but the judge promises {promised}")
    }
}

impl std::error::Error for BrokenPromise {}
