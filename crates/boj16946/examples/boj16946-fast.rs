//! The `main` that `cargo xtask bundle` gives the fast solver.

use std::process::ExitCode;

use boj16946::{Map, fast};

fn main() -> ExitCode {
    gridcore::submit(|input, out| {
        let map = Map::from_walls(boj16946::format().read_plain(input)?);
        Ok(fast::solve(&map)?.write_to(out)?)
    })
}
