//! The input: a map of walls and open cells.

use std::io::Read;

use gridcore::{BitGrid, Format, Position, ReadError, Size, Spacing};

/// The largest map that the fast solver takes. A third of it bounds the regions that need a key,
/// and a key has 26 bits to tell them apart.
pub const MAX_CELLS: usize = 200_000_000;

/// The most rows, and the most columns, that the judge gives.
pub const JUDGE_SIDE: usize = 1000;

/// The input format, with the fast solver's limit.
pub fn format() -> Format {
    Format::new(1, Spacing::Packed, 1..=JUDGE_SIDE)
        .with_limit(MAX_CELLS, "the fast solver")
        .with_lookalike(2, "this looks like a lab of problem 14502; try boj14502")
}

/// A map of walls and open cells.
///
/// ```
/// use gridcore::Position;
///
/// let map = boj16946::Map::read("1 2\n10\n".as_bytes())?;
/// assert!(map.is_open(Position::new(0, 1)));
/// # Ok::<(), gridcore::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    pub(crate) open: BitGrid,
}

impl Map {
    /// The map whose walls are the set bits.
    pub fn from_walls(mut walls: BitGrid) -> Self {
        walls.invert();
        Self { open: walls }
    }

    /// Reads a map in the judge's format, or as people save and paste it.
    pub fn read(input: impl Read) -> Result<Self, ReadError> {
        format().read(input).map(Self::from_walls)
    }

    /// The number of rows and columns.
    pub fn size(&self) -> Size {
        self.open.size()
    }

    /// Whether a cell is open, and not a wall.
    ///
    /// # Panics
    ///
    /// If `at` is outside the map.
    pub fn is_open(&self, at: Position) -> bool {
        self.open.get(at)
    }
}
