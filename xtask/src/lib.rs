//! The code of the two commands `cargo xtask` and `gridjudge`. It is no API for other crates.
//!
//! Imports run one way: [`tasks`] → [`gridjudge`] → `judge` → `process`. The package's README has
//! the map.

pub mod gridjudge;
pub mod tasks;

mod console;
mod files;
mod fixture;
mod judge;
mod messages;
mod problems;
mod process;
mod recipe;
