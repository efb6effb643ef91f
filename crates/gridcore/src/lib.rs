//! What grid problems share: grids, flood fill, region labelling, and a reader that takes input
//! as people save and paste it.
//!
//! ```
//! use gridcore::{Format, Grid, Position, Regions, Spacing};
//!
//! // Rows of the digits 0 and 1 with no spaces; the judge allows 1 to 100 cells a side.
//! let format = Format::new(1, Spacing::Packed, 1..=100);
//! let grid: Grid<u8> = format.read("2 3\n010\n011\n".as_bytes())?;
//!
//! let regions = Regions::label(grid.size(), |at| grid[at] == 0);
//! assert_eq!(regions.count(), 2);
//! let left = regions.at(Position::new(0, 0)).unwrap();
//! assert_eq!(regions.cells(left), 2);
//! # Ok::<(), gridcore::ReadError>(())
//! ```
//!
//! The `cli` feature adds the `cli` module, the command line that the solvers share; `locale`,
//! for messages in English and Korean; `picture`, which draws a grid in a terminal or as SVG; and
//! `steps`, a page that plays a method.
//! The `study` feature adds the `study` module, in which a problem describes itself to the judge.

#[cfg(feature = "cli")]
pub mod cli;
#[cfg(feature = "cli")]
pub mod locale;
#[cfg(feature = "cli")]
pub mod picture;
#[cfg(feature = "cli")]
pub mod steps;
#[cfg(feature = "study")]
pub mod study;

mod bit_grid;
mod flood;
mod geometry;
mod grid;
#[cfg(feature = "cli")]
mod messages;
mod output;
mod read;
mod regions;
mod wording;

pub use bit_grid::BitGrid;
pub use flood::Flood;
pub use geometry::{Direction, Position, Size};
pub use grid::Grid;
pub use output::submit;
pub use read::{Case, Format, FromRows, ReadError, ReadErrorKind, Reader, Spacing};
pub use regions::{Region, Regions};
pub use wording::counted;
