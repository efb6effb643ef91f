//! The `main` that `cargo xtask bundle` gives the reference solver.

use std::process::ExitCode;

use boj14502::{JUDGE_WALLS, Lab, reference};

fn main() -> ExitCode {
    gridcore::submit(|input, out| {
        let lab = Lab::from_digits(&boj14502::format().read_plain(input)?);
        let best = reference::solve(&lab, JUDGE_WALLS)?;
        Ok(writeln!(out, "{best}")?)
    })
}
