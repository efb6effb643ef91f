//! The first pass: learn which labels belong together, and how many cells they have.

use std::ops::Range;

use gridcore::BitGrid;

use super::TooLarge;
use super::bands::bands;
use super::bits::{Bits, first_contacts, run_ends, run_starts};
use super::forest::Forest;
use super::word::Word;

/// The labels of some rows, and what it takes to join them to the rows around.
pub struct Part {
    pub forest: Forest,
    /// From the left, the label at each contact with the row above, and with the row below.
    pub top: Vec<u32>,
    pub bottom: Vec<u32>,
}

#[inline(always)]
pub fn part(open: &BitGrid, rows: Range<usize>) -> Result<Part, TooLarge> {
    let walls = vec![0; open.size().cols / 64 + 1];
    let (mut strips, mut top) = (vec![Strip::EMPTY; walls.len()], Vec::new());
    let mut lone = walls.clone();
    let mut forest = Forest::new();

    for band in bands(open, rows.clone(), &walls) {
        forest.make_room(32 * strips.len())?;
        band.find_lone(&mut lone);
        let above = if band.is_first { &walls } else { band.above };
        let words = band.row.iter().zip(above).zip(&lone);
        for (strip, ((row, above), lone)) in strips.iter_mut().zip(words) {
            if row == above {
                strip.repeats += band.copies as u32;
            } else {
                strip.advance(row & !lone, &mut forest);
            }
        }
        // A run across two words joins their labels, unless the row above has done so.
        let crosses = |pair: &[u64]| (pair[0] >> 63) & pair[1];
        for (pair, (row, above)) in strips.windows(2).zip(band.row.windows(2).zip(above.windows(2)))
        {
            if crosses(row) > crosses(above) {
                forest.unite(pair[0].label_at(1 << 63), pair[1].label_at(1));
            }
        }
        if band.is_first {
            top = labels_at_contacts(&strips, band.row, band.above);
        }
    }
    for strip in &mut strips {
        strip.count_repeats(&mut forest);
    }
    let bottom = match rows.end < open.size().rows {
        true => labels_at_contacts(&strips, open.row(rows.end - 1), open.row(rows.end)),
        false => Vec::new(),
    };
    Ok(Part { forest, top, bottom })
}

/// Where the `row` that the strips have just labelled touches the `other`.
fn labels_at_contacts(strips: &[Strip], row: &[u64], other: &[u64]) -> Vec<u32> {
    let mut labels = Vec::new();
    for (strip, (row, other)) in strips.iter().zip(row.iter().zip(other)) {
        labels.extend(Bits(run_starts(row & other)).map(|contact| strip.label_at(contact.bit)));
    }
    labels
}

/// A column of words, as far down as it has been labelled.
#[derive(Clone)]
struct Strip {
    /// The latest word and the one before it, which take turns.
    words: [Word; 2],
    latest: usize,
    /// No region is known to be the largest yet, so each strip follows one of its own.
    main_label: u32,
    /// How often the latest word has come again since its cells were counted.
    repeats: u32,
}

impl Strip {
    const EMPTY: Self = Self { words: [Word::WALLS; 2], latest: 0, main_label: 0, repeats: 0 };

    #[inline(always)]
    fn advance(&mut self, cells: u64, forest: &mut Forest) {
        if self.repeats > 0 {
            self.count_repeats(forest);
        }
        self.latest ^= 1;
        let [first, second] = &mut self.words;
        let (word, above) = if self.latest == 0 { (first, second) } else { (second, first) };
        word.label(cells, above, || forest.fresh_label());
        count_cells(word, self.main_label, 1, forest);

        // A labelled run took its label at its first contact. Every other contact joins two labels.
        let contacts = run_starts(cells & above.labelled);
        for contact in Bits(contacts & !first_contacts(word.labelled, above.labelled)) {
            forest.unite(
                above.label_after(contact.before),
                label_at(word, self.main_label, contact.bit),
            );
        }

        if word.main == 0 && cells != 0 {
            // The region that the strip followed has ended here, so follow the last run's.
            self.main_label = word.labels[run_ends(cells).count_ones() as usize - 1];
            word.main = cells & (u64::MAX << run_starts(cells).ilog2());
            word.labelled = cells & !word.main;
        }
    }

    #[inline(always)]
    fn count_repeats(&mut self, forest: &mut Forest) {
        let repeats = std::mem::take(&mut self.repeats);
        count_cells(&self.words[self.latest], self.main_label, repeats, forest);
    }

    #[inline(always)]
    fn label_at(&self, cell: u64) -> u32 {
        label_at(&self.words[self.latest % 2], self.main_label, cell)
    }
}

#[inline(always)]
fn count_cells(word: &Word, main_label: u32, copies: u32, forest: &mut Forest) {
    let sizes = forest.sizes_mut();
    sizes[main_label as usize] += copies * word.main.count_ones();
    let (mut ends, mut rest) = (run_ends(word.labelled), word.labelled);
    for &label in &word.labels[..ends.count_ones() as usize] {
        let up_to_end = ends ^ ends.wrapping_sub(1);
        sizes[label as usize] += copies * (rest & up_to_end).count_ones();
        (ends, rest) = (ends & !up_to_end, rest & !up_to_end);
    }
}

/// The label of an open cell that is not lone.
#[inline(always)]
fn label_at(word: &Word, main_label: u32, cell: u64) -> u32 {
    // An index and not an `if`, which the processor could not predict.
    [word.label_after(cell - 1), main_label][usize::from(word.main & cell != 0)]
}
