//! Collects checked rows into a grid.

use std::collections::TryReserveError;

use crate::{BitGrid, Grid, Size};

/// What a [`Reader`](crate::Reader) can fill: a `Grid<u8>` with the digits' values, or a
/// [`BitGrid`] with the odd digits set. Other crates cannot implement it.
pub trait FromRows: Layout {}

impl<G: Layout> FromRows for G {}

/// How a grid lays out its rows. It has no public name, which seals [`FromRows`].
pub trait Layout {
    type Unit;

    fn units_per_row(cols: usize) -> usize;
    fn append_row(units: &mut Vec<Self::Unit>, digits: &[u8]);
    fn assemble(size: Size, units: Vec<Self::Unit>) -> Self;
}

pub(super) struct Store<G: Layout> {
    size: Size,
    units: Vec<G::Unit>,
}

impl<G: Layout> Store<G> {
    /// Allocates nothing: a size line may promise rows that never come.
    pub fn new(size: Size) -> Self {
        let units = Vec::new();
        Self { size, units }
    }

    pub fn push(&mut self, digits: &[u8]) -> Result<(), TryReserveError> {
        let (row, held) = (G::units_per_row(self.size.cols), self.units.len());
        if self.units.capacity() - held < row {
            // Room for a judge-sized grid at once, then double that, but never past the last row.
            let missing = self.size.rows * row - held;
            self.units.try_reserve_exact(missing.min(held.max(row).max(1 << 16)))?;
        }
        G::append_row(&mut self.units, digits);
        Ok(())
    }

    pub fn finish(self) -> G {
        G::assemble(self.size, self.units)
    }
}

impl Layout for Grid<u8> {
    type Unit = u8;

    fn units_per_row(cols: usize) -> usize {
        cols
    }

    fn append_row(cells: &mut Vec<u8>, digits: &[u8]) {
        cells.extend(digits.iter().map(|digit| digit - b'0'));
    }

    fn assemble(size: Size, cells: Vec<u8>) -> Self {
        Self { size, cells }
    }
}

impl Layout for BitGrid {
    type Unit = u64;

    fn units_per_row(cols: usize) -> usize {
        Self::words_per_row(cols)
    }

    fn append_row(words: &mut Vec<u64>, digits: &[u8]) {
        let whole = digits.chunks_exact(64);
        let mut last = [0; 64];
        last[..whole.remainder().len()].copy_from_slice(whole.remainder());
        words.extend(whole.map(low_bits));
        words.push(low_bits(&last));
    }

    fn assemble(size: Size, words: Vec<u64>) -> Self {
        Self { size, words }
    }
}

/// The lowest bit of each of 64 bytes.
#[inline(always)]
fn low_bits(bytes: &[u8]) -> u64 {
    let mut bits = 0;
    for group in 0..8 {
        let eight = u64::from_le_bytes(bytes[8 * group..][..8].try_into().expect("8 bytes"));
        // The product moves bit 0 of byte n to bit 56 + n, and no two terms collide.
        let gathered = (eight & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080);
        bits |= (gathered >> 56) << (8 * group);
    }
    bits
}
