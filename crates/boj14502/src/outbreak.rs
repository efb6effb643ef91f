//! What the virus does once the walls are built.

use gridcore::{Flood, Grid, Position};

use crate::{Cell, Lab};

/// What has become of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    Safe,
    Infected,
    Virus,
    OldWall,
    NewWall,
}

/// A lab after the virus has spread. With the `cli` feature it is also a picture.
///
/// ```
/// use gridcore::Position;
///
/// let lab = boj14502::Lab::read("1 4\n2 0 0 0\n".as_bytes())?;
/// assert_eq!(lab.outbreak(&[Position::new(0, 2)]).safe_cells(), 1);
/// # Ok::<(), gridcore::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Outbreak {
    pub(crate) fates: Grid<Fate>,
}

impl Lab {
    /// Builds `walls` and lets the virus spread.
    ///
    /// # Panics
    ///
    /// If a wall is not on an empty cell.
    pub fn outbreak(&self, walls: &[Position]) -> Outbreak {
        let mut fates = self.grid().map(|cell| match cell {
            Cell::Empty => Fate::Safe,
            Cell::Wall => Fate::OldWall,
            Cell::Virus => Fate::Virus,
        });
        for &wall in walls {
            assert!(fates[wall] == Fate::Safe, "{wall} is not empty");
            fates[wall] = Fate::NewWall;
        }
        let viruses = fates.positions_of(Fate::Virus);
        let flood = Flood::spread(fates.size(), viruses, |at| fates[at] == Fate::Safe);
        for at in fates.size().positions() {
            if fates[at] == Fate::Safe && flood.reaches(at) {
                fates[at] = Fate::Infected;
            }
        }
        Outbreak { fates }
    }
}

impl Outbreak {
    /// The number of empty cells that the virus did not reach.
    pub fn safe_cells(&self) -> usize {
        self.fates.count(Fate::Safe)
    }
}
