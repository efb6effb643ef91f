//! A rectangle of values.

use std::ops::{Index, IndexMut};

use crate::{Position, Size};

/// A rectangle of values, stored row after row and indexed by [`Position`].
///
/// # Panics
///
/// Indexing panics outside the grid.
///
/// # Examples
///
/// ```
/// use gridcore::{Grid, Position, Size};
///
/// let mut grid = Grid::filled(Size::new(2, 2), 0);
/// grid[Position::new(1, 0)] = 7;
/// assert_eq!(grid.cells(), [0, 0, 7, 0]);
/// assert!(grid.positions_of(7).eq([Position::new(1, 0)]));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    pub(crate) size: Size,
    pub(crate) cells: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid with `value` in every cell.
    pub fn filled(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        let cells = vec![value; size.cells()];
        Self { size, cells }
    }

    /// A grid of what `value` returns for each position, asked in reading order.
    pub fn from_fn(size: Size, mut value: impl FnMut(Position) -> T) -> Self {
        let mut cells = Vec::with_capacity(size.cells());
        size.positions().for_each(|at| cells.push(value(at)));
        Self { size, cells }
    }

    /// The number of rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// All values, in reading order.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks(self.size.cols.max(1))
    }

    /// A grid of the same size, with `convert` applied to each value.
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        let (size, cells) = (self.size, self.cells.iter().map(convert).collect());
        Grid { size, cells }
    }

    /// Where `value` stands, in reading order.
    pub fn positions_of(&self, value: T) -> impl Iterator<Item = Position> + '_
    where
        T: PartialEq,
    {
        self.size.positions().filter(move |&at| self[at] == value)
    }

    /// How many cells hold `value`.
    pub fn count(&self, value: T) -> usize
    where
        T: PartialEq,
    {
        self.cells.iter().filter(|&cell| *cell == value).count()
    }

    #[inline]
    fn offset(&self, at: Position) -> usize {
        assert!(self.size.contains(at), "{at} is outside {}", self.size);
        at.row * self.size.cols + at.col
    }
}

impl<T> Index<Position> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, at: Position) -> &T {
        &self.cells[self.offset(at)]
    }
}

impl<T> IndexMut<Position> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, at: Position) -> &mut T {
        let offset = self.offset(at);
        &mut self.cells[offset]
    }
}
