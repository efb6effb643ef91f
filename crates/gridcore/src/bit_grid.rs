//! A rectangle of bits.

use crate::{Position, Size};

/// A rectangle of one bit a cell, in rows of 64-bit words.
///
/// Column `c` is bit `c % 64` of word `c / 64`. Each row ends in at least one padding bit, always
/// clear, so a run of set bits never reaches the end of its row.
///
/// ```
/// use gridcore::{BitGrid, Position, Size};
///
/// let mut bits = BitGrid::from_fn(Size::new(1, 4), |at| at.col == 0);
/// assert_eq!(bits.row(0), [0b0001]);
/// bits.invert();
/// assert_eq!(bits.row(0), [0b1110]);
/// assert!(bits.get(Position::new(0, 3)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BitGrid {
    pub(crate) size: Size,
    pub(crate) words: Vec<u64>,
}

impl BitGrid {
    /// A grid with the bits set for which `is_set` holds.
    pub fn from_fn(size: Size, mut is_set: impl FnMut(Position) -> bool) -> Self {
        let stride = Self::words_per_row(size.cols);
        let mut words = vec![0; size.rows * stride];
        for at in size.positions() {
            words[at.row * stride + at.col / 64] |= u64::from(is_set(at)) << (at.col % 64);
        }
        Self { size, words }
    }

    /// The number of rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The words of one row.
    ///
    /// # Panics
    ///
    /// If there is no such row.
    #[inline]
    pub fn row(&self, row: usize) -> &[u64] {
        let stride = Self::words_per_row(self.size.cols);
        &self.words[row * stride..][..stride]
    }

    /// Whether the bit of a cell is set.
    ///
    /// # Panics
    ///
    /// If `at` is outside the grid.
    #[inline]
    pub fn get(&self, at: Position) -> bool {
        assert!(self.size.contains(at), "{at} is outside {}", self.size);
        (self.row(at.row)[at.col / 64] >> (at.col % 64)) & 1 == 1
    }

    /// Flips the bit of every cell.
    pub fn invert(&mut self) {
        let cols = self.size.cols;
        for row in self.words.chunks_exact_mut(Self::words_per_row(cols)) {
            row.iter_mut().for_each(|word| *word = !*word);
            row[cols / 64] &= (1 << (cols % 64)) - 1;
        }
    }

    pub(crate) fn words_per_row(cols: usize) -> usize {
        cols / 64 + 1
    }
}
