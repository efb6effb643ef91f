//! The `main` that `cargo xtask bundle` gives the reference solver.

use std::process::ExitCode;

use boj16946::{Map, reference, write_counts};

fn main() -> ExitCode {
    gridcore::submit(|input, out| {
        let map = Map::from_walls(boj16946::format().read_plain(input)?);
        Ok(write_counts(&reference::solve(&map), out)?)
    })
}
