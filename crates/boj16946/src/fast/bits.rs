//! Arithmetic on the runs of set bits in a word. The lowest bit is the leftmost cell, so a carry
//! travels right, along a run, and stops at the wall after it.

#[inline(always)]
pub fn run_starts(cells: u64) -> u64 {
    cells & !(cells << 1)
}

#[inline(always)]
pub fn run_ends(cells: u64) -> u64 {
    cells & !(cells >> 1)
}

/// The last cell of each run that has none of `marks`.
#[inline(always)]
pub fn ends_of_runs_without(marks: u64, cells: u64) -> u64 {
    // Adding a mark starts a carry that clears the rest of its run.
    run_ends(cells) & cells.wrapping_add(cells & marks) & !marks
}

/// The first cell of each run that is also in `other`.
#[inline(always)]
pub fn first_contacts(cells: u64, other: u64) -> u64 {
    // Adding a run's start sends a carry as far as its first contact.
    (cells & !other).wrapping_add(run_starts(cells)) & cells & other
}

/// The whole runs whose last cells are `ends`.
#[inline(always)]
pub fn runs_ending_at(ends: u64, cells: u64) -> u64 {
    if ends == run_ends(cells) {
        return cells;
    }
    // No carry travels left, so spread in strides that double.
    let (mut reached, mut clear_for_a_stride) = (ends, cells);
    for stride in [1, 2, 4, 8, 16, 32] {
        reached |= (reached >> stride) & clear_for_a_stride;
        clear_for_a_stride &= clear_for_a_stride >> stride;
    }
    reached
}

/// The set bits of a word, from the left.
pub struct Bits(pub u64);

pub struct Bit {
    pub bit: u64,
    /// All cells to the left of it.
    pub before: u64,
}

impl Iterator for Bits {
    type Item = Bit;

    #[inline(always)]
    fn next(&mut self) -> Option<Bit> {
        let (bits, less) = (self.0, self.0.checked_sub(1)?);
        self.0 &= less;
        Some(Bit { bit: bits & !less, before: less & !bits })
    }
}

/// For each cell of `word`, the bit of its left neighbour.
#[inline(always)]
pub fn from_left(previous: u64, word: u64) -> u64 {
    (word << 1) | (previous >> 63)
}

#[inline(always)]
pub fn from_right(word: u64, next: u64) -> u64 {
    (word >> 1) | (next << 63)
}

/// Marks the cells that have a set neighbour. The three rows have a word more at each end.
#[inline(always)]
pub fn mark_neighbours([above, row, below]: [&[u64]; 3], near: &mut [u64]) {
    // Slices of one length need no bounds checks, so the loop vectorises.
    let count = near.len();
    let (previous, row, next) = (&row[..count], &row[1..][..count], &row[2..][..count]);
    let (above, below) = (&above[1..][..count], &below[1..][..count]);
    for i in 0..count {
        near[i] =
            above[i] | from_left(previous[i], row[i]) | from_right(row[i], next[i]) | below[i];
    }
}
