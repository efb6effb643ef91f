//! Problem 14502: build three walls in a lab so that the most cells stay safe from a virus.
//!
//! ```
//! use boj14502::{JUDGE_WALLS, Lab, fast};
//!
//! let lab = Lab::read("3 3\n0 0 0\n0 2 2\n1 1 1\n".as_bytes())?;
//! let best = fast::solve(&lab, JUDGE_WALLS)?;
//! assert_eq!(best.safe, 1);
//! assert_eq!(lab.outbreak(&best.walls).safe_cells(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`reference`](mod@reference) tries every placement. [`fast`] is just as exact, on labs of
//! millions of cells. Both take any number of walls.

pub mod fast;
pub mod reference;

mod lab;
mod limits;
#[cfg(feature = "cli")]
mod messages;
mod outbreak;
#[cfg(feature = "cli")]
mod picture;
mod placement;
#[cfg(feature = "cli")]
mod steps;
#[cfg(feature = "study")]
mod study;

pub use lab::{BrokenPromise, Cell, JUDGE_WALLS, Lab, format};
pub use outbreak::Outbreak;
pub use placement::{Placement, SolveError};
#[cfg(feature = "cli")]
pub use steps::steps_page;
#[cfg(feature = "study")]
pub use study::Study;
