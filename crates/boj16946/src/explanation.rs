//! What is behind the answer: the regions, and the sum at each wall.

use std::fmt;

use gridcore::{Direction, Grid, Position, Region, Regions, Size};

use crate::Map;

/// A map's regions with their exact sizes. With the `cli` feature it is also a picture.
///
/// ```
/// use boj16946::{Explanation, Map};
/// use gridcore::Position;
///
/// let explanation = Explanation::new(&Map::read("1 4\n0010\n".as_bytes())?);
/// assert_eq!(explanation.counts().cells(), [0, 0, 4, 0]);
/// assert_eq!(
///     explanation.sum(Position::new(0, 2))?.to_string(),
///     "1 + 2 (region A, left) + 1 (region B, right) = 4, which prints 4",
/// );
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Explanation {
    pub(crate) size: Size,
    pub(crate) regions: Regions,
}

impl Explanation {
    /// The largest map that the binary explains.
    pub const MAX_CELLS: usize = 4_000_000;

    /// Labels the regions of `map`.
    pub fn new(map: &Map) -> Self {
        Self { size: map.size(), regions: Regions::label(map.size(), |at| map.is_open(at)) }
    }

    /// Each wall's count before the mod, and 0 at open cells.
    pub fn counts(&self) -> Grid<u32> {
        Grid::from_fn(self.size, |at| self.sum(at).map_or(0, |sum| sum.total() as u32))
    }

    /// How the count at `wall` adds up.
    pub fn sum(&self, wall: Position) -> Result<WallSum, NotAWall> {
        NotAWall::check(wall, self.size, |at| self.regions.at(at).is_some())?;
        let mut terms: Vec<Term> = Vec::new();
        for side in Direction::ALL {
            let Some(region) = self.size.step(wall, side).and_then(|at| self.regions.at(at)) else {
                continue;
            };
            match terms.iter_mut().find(|term| term.region == region) {
                Some(term) => term.sides.push(side),
                None => terms.push(Term {
                    region,
                    cells: self.regions.cells(region),
                    sides: vec![side],
                }),
            }
        }
        Ok(WallSum { wall, terms })
    }
}

/// The regions that breaking one wall joins. It displays as the sum, spelled out.
#[derive(Clone, Debug)]
pub struct WallSum {
    wall: Position,
    pub(crate) terms: Vec<Term>,
}

#[derive(Clone, Debug)]
pub(crate) struct Term {
    pub region: Region,
    pub cells: usize,
    pub sides: Vec<Direction>,
}

impl WallSum {
    /// The wall that is broken.
    pub fn wall(&self) -> Position {
        self.wall
    }

    /// The regions beside it, each once.
    pub fn regions(&self) -> impl Iterator<Item = Region> + '_ {
        self.terms.iter().map(|term| term.region)
    }

    /// The count before the mod.
    pub fn total(&self) -> usize {
        1 + self.terms.iter().map(|term| term.cells).sum::<usize>()
    }
}

impl fmt::Display for WallSum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.terms.is_empty() { "1 (no region beside it)" } else { "1" })?;
        for Term { region, cells, sides } in &self.terms {
            write!(f, " + {cells} (region {}", region_name(*region))?;
            for (index, side) in sides.iter().enumerate() {
                f.write_str(if index > 0 && index + 1 == sides.len() { " and " } else { ", " })?;
                f.write_str(match side {
                    Direction::Up => "above",
                    Direction::Left => "left",
                    Direction::Right => "right",
                    Direction::Down => "below",
                })?;
            }
            f.write_str(")")?;
        }
        write!(f, " = {}, which prints {}", self.total(), self.total() % 10)
    }
}

/// A to Z, then AA, AB and so on, like the columns of a spreadsheet.
pub(crate) fn region_name(region: Region) -> String {
    let mut name = String::new();
    let mut rest = region.index() + 1;
    while rest > 0 {
        name.insert(0, char::from(b'A' + ((rest - 1) % 26) as u8));
        rest = (rest - 1) / 26;
    }
    name
}

/// Why a cell has no sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotAWall {
    /// The cell is open.
    Open(Position),
    /// The cell is outside a map of this size.
    Outside(Position, Size),
}

impl NotAWall {
    fn check(at: Position, size: Size, is_open: impl Fn(Position) -> bool) -> Result<(), Self> {
        match size.contains(at) {
            false => Err(Self::Outside(at, size)),
            true if is_open(at) => Err(Self::Open(at)),
            true => Ok(()),
        }
    }
}

impl Map {
    /// Checks that `at` is a wall of this map.
    pub fn check_wall(&self, at: Position) -> Result<(), NotAWall> {
        NotAWall::check(at, self.size(), |at| self.is_open(at))
    }
}

impl fmt::Display for NotAWall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Open(at) => write!(f, "cell {at} is open, so it prints 0; only a wall has a sum"),
            Self::Outside(at, size) => {
                write!(f, "cell {at} is outside the {size} map; rows and columns count from 0")
            }
        }
    }
}

impl std::error::Error for NotAWall {}
