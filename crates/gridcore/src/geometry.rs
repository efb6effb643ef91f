//! Positions, directions and sizes.

use std::fmt;

/// A cell's place, counted from 0 at the top left. Positions sort in reading order.
///
/// ```
/// assert_eq!(gridcore::Position::new(2, 5).to_string(), "(2, 5)");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// Rows below the top.
    pub row: usize,
    /// Columns right of the left edge.
    pub col: usize,
}

impl Position {
    /// The cell in `row` and `col`.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}

/// One of the four ways in which cells connect. See [`Size::step`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// To the previous row.
    Up,
    /// To the previous column.
    Left,
    /// To the next column.
    Right,
    /// To the next row.
    Down,
}

impl Direction {
    /// All four, in the reading order of the cells that they lead to.
    pub const ALL: [Self; 4] = [Self::Up, Self::Left, Self::Right, Self::Down];
}

/// The extent of a grid.
///
/// ```
/// use gridcore::{Direction, Position, Size};
///
/// let size = Size::new(2, 3);
/// let corner = Position::new(0, 0);
/// assert_eq!(size.step(corner, Direction::Up), None);
/// assert!(size.neighbours(corner).eq([Position::new(0, 1), Position::new(1, 0)]));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    /// The height, which the statements call N.
    pub rows: usize,
    /// The width, which the statements call M.
    pub cols: usize,
}

impl Size {
    /// `rows` high and `cols` wide.
    pub const fn new(rows: usize, cols: usize) -> Self {
        Self { rows, cols }
    }

    /// The number of cells, or `usize::MAX` if that overflows.
    pub const fn cells(self) -> usize {
        self.rows.saturating_mul(self.cols)
    }

    /// Whether `at` lies inside.
    pub const fn contains(self, at: Position) -> bool {
        at.row < self.rows && at.col < self.cols
    }

    /// Every position, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Position> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Position { row, col }))
    }

    /// The cell one step away, unless that leaves the grid.
    #[inline]
    pub fn step(self, Position { row, col }: Position, direction: Direction) -> Option<Position> {
        // Stepping back from 0 wraps round to a position that no grid contains.
        let next = match direction {
            Direction::Up => Position::new(row.wrapping_sub(1), col),
            Direction::Left => Position::new(row, col.wrapping_sub(1)),
            Direction::Right => Position::new(row, col.wrapping_add(1)),
            Direction::Down => Position::new(row.wrapping_add(1), col),
        };
        self.contains(next).then_some(next)
    }

    /// The up to four cells that share a side with `at`, in reading order.
    #[inline]
    pub fn neighbours(self, at: Position) -> impl Iterator<Item = Position> {
        Direction::ALL.into_iter().filter_map(move |direction| self.step(at, direction))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}
