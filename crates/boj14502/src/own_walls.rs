//! The walls of `--place`.

use anyhow::{Result, bail, ensure};
use boj14502::{Cell, Lab};
use gridcore::Position;

/// Checks that each can be built.
pub fn check(lab: &Lab, walls: &[Position]) -> Result<()> {
    let size = lab.grid().size();
    for (index, &at) in walls.iter().enumerate() {
        ensure!(
            size.contains(at),
            "cell {at} is outside the {size} lab; rows and columns count from 0"
        );
        ensure!(!walls[..index].contains(&at), "cell {at} is given twice");
        match lab.grid()[at] {
            Cell::Empty => {}
            Cell::Wall => bail!("cell {at} is a wall already; a new wall needs an empty cell"),
            Cell::Virus => bail!("cell {at} holds a virus; a new wall needs an empty cell"),
        }
    }
    Ok(())
}
