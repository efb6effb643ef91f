//! Problem 16946: for each wall of a map, break it alone and count the cells reachable from it.
//!
//! ```
//! use boj16946::{Map, fast};
//!
//! let map = Map::read("3 3\n101\n010\n101\n".as_bytes())?;
//! let mut answer = Vec::new();
//! fast::solve(&map)?.write_to(&mut answer)?;
//! assert_eq!(answer, b"303\n050\n303\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`reference`](mod@reference) is the textbook method, and [`fast`] the tuned one.
//! [`Explanation`] gives the exact counts and how each adds up.

pub mod fast;
pub mod reference;

#[cfg(feature = "cli")]
mod colouring;
mod explanation;
mod map;
#[cfg(feature = "cli")]
mod messages;
#[cfg(feature = "cli")]
mod picture;
#[cfg(feature = "cli")]
mod steps;
#[cfg(feature = "study")]
mod study;
mod write;

pub use explanation::{Explanation, NotAWall, WallSum};
pub use map::{Map, format};
#[cfg(feature = "cli")]
pub use steps::steps_page;
#[cfg(feature = "study")]
pub use study::Study;
pub use write::write_counts;
