//! The connected regions of a grid.

use crate::{Grid, Position, Size};

const NO_REGION: u32 = u32::MAX;

/// One of the [`Regions`] of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Region(u32);

impl Region {
    /// The region's number: from 0, in the reading order of the regions' first cells.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// The connected regions of open cells, with their exact sizes.
///
/// ```
/// use gridcore::{Position, Regions, Size};
///
/// let regions = Regions::label(Size::new(2, 4), |at| at.col != 1);
/// let right = regions.at(Position::new(1, 3)).unwrap();
/// assert_eq!((right.index(), regions.cells(right)), (1, 4));
/// assert_eq!(regions.at(Position::new(0, 1)), None);
/// ```
#[derive(Clone, Debug)]
pub struct Regions {
    labels: Grid<u32>,
    cells: Vec<u32>,
}

impl Regions {
    /// Finds the regions of the cells that are `open`.
    ///
    /// # Constraints
    ///
    /// Fewer than 2³² cells.
    ///
    /// # Complexity
    ///
    /// Linear in the number of cells.
    pub fn label(size: Size, open: impl Fn(Position) -> bool) -> Self {
        let mut labels = Grid::filled(size, NO_REGION);
        let mut cells = Vec::new();
        let mut pending = Vec::new();
        for first in size.positions() {
            if labels[first] != NO_REGION || !open(first) {
                continue;
            }
            let label = cells.len() as u32;
            let mut count = 0;
            labels[first] = label;
            pending.push(first);
            while let Some(at) = pending.pop() {
                count += 1;
                for next in size.neighbours(at) {
                    if labels[next] == NO_REGION && open(next) {
                        labels[next] = label;
                        pending.push(next);
                    }
                }
            }
            cells.push(count);
        }
        Self { labels, cells }
    }

    /// The number of regions.
    pub fn count(&self) -> usize {
        self.cells.len()
    }

    /// The region that holds `at`, if that cell is open.
    #[inline]
    pub fn at(&self, at: Position) -> Option<Region> {
        Some(self.labels[at]).filter(|&label| label != NO_REGION).map(Region)
    }

    /// The number of cells in `region`.
    pub fn cells(&self, region: Region) -> usize {
        self.cells[region.index()] as usize
    }
}
