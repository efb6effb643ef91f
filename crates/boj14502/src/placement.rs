//! What the solvers return.

use std::fmt;

use gridcore::{Position, counted};

use crate::{Cell, Lab};

/// A best way to build the walls. It displays as the judge's answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Placement {
    /// The empty cells that the virus does not reach.
    pub safe: usize,
    /// The new walls, in reading order. Of several best placements, it is unspecified which.
    pub walls: Vec<Position>,
}

impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.safe.fmt(f)
    }
}

/// Why a solver does not take a lab.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SolveError {
    /// There are more walls than cells to build them on.
    TooFewEmptyCells {
        /// The walls to build.
        walls: usize,
        /// The empty cells.
        empty: usize,
    },
    /// The lab has more cells than the solver takes with this many walls.
    TooManyCells {
        /// The most that it takes.
        limit: usize,
    },
    /// The reference solver would take too long.
    TooManyPlacements {
        /// The most that it tries in a lab of this size.
        limit: usize,
    },
}

impl SolveError {
    /// The checks that both solvers make. Returns the number of empty cells.
    pub(crate) fn check(lab: &Lab, walls: usize, limit: usize) -> Result<usize, Self> {
        match lab.grid().count(Cell::Empty) {
            empty if empty < walls => Err(Self::TooFewEmptyCells { walls, empty }),
            _ if lab.grid().size().cells() > limit => Err(Self::TooManyCells { limit }),
            empty => Ok(empty),
        }
    }
}

impl fmt::Display for SolveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::TooFewEmptyCells { walls, empty } => {
                let verb = if walls == 1 { "does" } else { "do" };
                let (walls, empty) = (counted(walls, "wall"), counted(empty, "empty cell"));
                write!(f, "{walls} {verb} not fit on {empty}")
            }
            Self::TooManyCells { limit } => {
                write!(
                    f,
                    "with this many walls, the solver takes at most {}",
                    counted(limit, "cell")
                )
            }
            Self::TooManyPlacements { limit } => {
                let limit = counted(limit, "placement");
                write!(
                    f,
                    "the reference solver takes at most {limit} of the walls in a lab of this size"
                )
            }
        }
    }
}

impl std::error::Error for SolveError {}
