//! Labels 64 cells of a row from the 64 above them. Both passes do it.
//!
//! Each open cell is of one of three kinds, and only the last costs a step for each run:
//!
//! ```text
//! above       m m # # # 7 7 # # # # # #
//! row         # . . . # # . . # . # . .
//! below       # # # # # # # # # # # # #
//!
//! lone                          x            walls all round: a region of size 1
//! main          x x x                        touches the main region above
//! labelled                x x       x x      inherits 7, and takes a fresh label
//! ```
//!
//! A run ends at the edge of its word, whatever lies beyond.

use super::bits::{Bits, ends_of_runs_without, first_contacts, run_ends, runs_ending_at};

/// The cells of a word that are in the main region or have a label.
#[derive(Clone)]
pub struct Word {
    pub main: u64,
    pub labelled: u64,
    /// One for each labelled run. Half would do, but then a count of bits needs a bounds check.
    pub labels: [u32; 65],
}

impl Word {
    pub const WALLS: Self = Self { main: 0, labelled: 0, labels: [0; 65] };

    /// Sorts `cells`, the open ones that are not lone, into `main` and `labelled`.
    ///
    /// `fresh` labels each run that touches nothing above, or gives 0 to put it in the main region.
    #[inline(always)]
    pub fn label(&mut self, cells: u64, above: &Self, mut fresh: impl FnMut() -> u32) {
        let mut ends = ends_of_runs_without(above.main, cells);
        if ends == 0 {
            (self.main, self.labelled) = (cells, 0);
            return;
        }
        for end in Bits(ends & ends_of_runs_without(above.labelled, cells)) {
            let label = fresh();
            self.labels[(ends & end.before).count_ones() as usize] = label;
            ends ^= if label == 0 { end.bit } else { 0 };
        }
        let labelled = runs_ending_at(ends, cells);
        for contact in Bits(first_contacts(labelled, above.labelled)) {
            self.labels[(ends & contact.before).count_ones() as usize] =
                above.label_after(contact.before);
        }
        (self.main, self.labelled) = (cells & !labelled, labelled);
    }

    /// The label of the cell that follows the cells `before`, if it has one.
    #[inline(always)]
    pub fn label_after(&self, before: u64) -> u32 {
        self.labels[(run_ends(self.labelled) & before).count_ones() as usize]
    }
}
