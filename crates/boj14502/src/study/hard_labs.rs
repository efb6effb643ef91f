//! Labs that are hard for the fast solver. Their viruses are part of the design.

use anyhow::{Result, ensure};
use gridcore::study::Cells;
use gridcore::{Grid, Position, Size};

use super::{EMPTY, VIRUS, WALL};

/// Every corridor between two pillars is a cluster, and so are many groups of them.
pub fn pillars(size: Size) -> Result<Cells> {
    let mut cells =
        Grid::from_fn(size, |at| if at.row % 2 == 1 && at.col % 2 == 1 { WALL } else { EMPTY });
    let (bottom, right) = (size.rows - 1, size.cols - 1);
    for (row, col) in
        [(0, 0), (0, right), (bottom, 0), (bottom, right), (size.rows / 2, size.cols / 2)]
    {
        cells[Position::new(row, col)] = VIRUS;
    }
    Ok(cells)
}

/// Equal corridors between viruses, and below them one loop with a dead end. Its clusters overlap,
/// which a bound on the packing does not see, so each pair of corridors looks worth trying.
pub fn corridors(size: Size) -> Result<Cells> {
    const PITCH: usize = 9;
    ensure!(size.rows >= 4 && size.cols >= 5, "the shape corridors needs at least 4x5");
    let last_virus = (size.cols - 1) / PITCH * PITCH;
    Ok(Grid::from_fn(size, |Position { row, col }| match (size.rows - row, col) {
        (3, 0) => VIRUS,
        (3, 1..=2) | (2, 1..=4) => EMPTY,
        (..=4, _) => WALL,
        _ if row % 2 == 1 || col > last_virus => WALL,
        _ if col % PITCH == 0 => VIRUS,
        _ => EMPTY,
    }))
}
