//! Walks the rows of a map, taking repeated rows together.
//!
//! Inside a stretch of equal rows, all but the first and the last have the same neighbours. They
//! get the same labels and the same digits, so one of them stands for the rest.

use std::ops::Range;

use gridcore::BitGrid;

/// A row of open-cell bits between its neighbours, and how many times it stands so.
#[derive(Clone, Copy)]
pub struct Band<'a> {
    pub above: &'a [u64],
    pub row: &'a [u64],
    pub below: &'a [u64],
    pub copies: usize,
    /// Whether it starts a part of the map, and so inherits no label from above.
    pub is_first: bool,
}

impl Band<'_> {
    /// Finds, for each word, the open cells that have walls all round.
    #[inline(always)]
    pub fn find_lone(&self, lone: &mut [u64]) {
        let words = self.row.iter().zip(self.above).zip(self.below);
        for (lone, ((row, above), below)) in lone.iter_mut().zip(words) {
            *lone = row & !((row << 1) | (row >> 1) | above | below);
        }
        // Separate loops for the neighbours in other words, so that all three vectorise.
        lone[1..].iter_mut().zip(self.row).for_each(|(lone, previous)| *lone &= !(previous >> 63));
        lone.iter_mut().zip(&self.row[1..]).for_each(|(lone, next)| *lone &= !(next << 63));
    }
}

/// The bands of `rows`, from the top. `walls` is a row of zeros that stands in outside the map.
pub fn bands<'a>(
    open: &'a BitGrid,
    rows: Range<usize>,
    walls: &'a [u64],
) -> impl Iterator<Item = Band<'a>> {
    let row_at = move |index: usize| if index < open.size().rows { open.row(index) } else { walls };
    let mut next = rows.start;
    std::iter::from_fn(move || {
        let first = Some(next).filter(|&first| first < rows.end)?;
        let (above, row) = (row_at(first.wrapping_sub(1)), row_at(first));
        let (is_first, mut copies) = (first == rows.start, 1);
        if above == row && !is_first {
            copies = (first + 1..rows.end).take_while(|&index| row_at(index) == row).count().max(1);
        }
        next += copies;
        Some(Band { above, row, below: row_at(next), copies, is_first })
    })
}
