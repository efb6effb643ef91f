//! The second pass: label again with keys, and add up what lies around each wall.

use std::ops::Range;

use gridcore::BitGrid;

use super::backend::{Backend, Surroundings, window, window_mut};
use super::bands::{Band, bands};
use super::bits::{from_left, from_right, mark_neighbours};
use super::forest::Keys;
use super::word::Word;

/// Gives lines of the answer to `visit`, each with its line end.
///
/// The first of `own` needs the keys above it, so it is left to the part before, if there is one.
/// In turn this gives the first row of the `next` part.
#[inline(always)]
pub fn rows<E>(
    backend: impl Backend,
    open: &BitGrid,
    [own, next]: [Range<usize>; 2],
    keys: &Keys,
    visit: &mut impl FnMut(&[u8]) -> Result<(), E>,
) -> Result<(), E> {
    let cols = open.size().cols;
    let walls = vec![0; cols / 64 + 1];
    let mut rows = [(); 3].map(|()| Row::of_walls(walls.len()));
    let no_words = vec![Word::WALLS; walls.len()];
    let mut adder = Adder::new(walls.len(), (keys.main_size % 10) as u8);

    // A row's digits need the keys below it, so they trail the labelling by one band.
    let beyond = Band { above: &walls, row: &walls, below: &walls, copies: 0, is_first: false };
    let trailing = bands(open, next, &walls).chain([beyond]).take(2);
    let (mut next_label, mut copies_waiting, mut is_left_out) = (1, 0, own.start > 0);
    for band in bands(open, own, &walls).chain(trailing) {
        let [above, row, below] = &mut rows;
        let inherited = if band.is_first { &no_words } else { &row.words };
        next_label += below.label(backend, band, inherited, &keys.of_labels[next_label..]);
        let digits = adder.add_up(backend, [above, row, below]);
        digits[cols] = b'\n';
        for _ in 0..copies_waiting {
            visit(&digits[..=cols])?;
        }
        copies_waiting = if std::mem::take(&mut is_left_out) { 0 } else { band.copies };
        std::mem::swap(above, row);
        std::mem::swap(row, below);
    }
    Ok(())
}

/// A labelled row. Its masks and keys have a word of walls at each end, so that every cell has
/// neighbours.
struct Row {
    words: Vec<Word>,
    main: Vec<u64>,
    labelled: Vec<u64>,
    lone: Vec<u64>,
    /// The key of each labelled cell, and 0 at all others.
    keys: Vec<u32>,
}

impl Row {
    fn of_walls(words: usize) -> Self {
        let [main, labelled, lone] = [(); 3].map(|()| vec![0; words + 2]);
        let keys = vec![0; 64 * (words + 2)];
        Self { words: vec![Word::WALLS; words], main, labelled, lone, keys }
    }

    /// Becomes the row of `band`, and returns how many of the `fresh` keys it took.
    #[inline(always)]
    fn label(&mut self, backend: impl Backend, band: Band, above: &[Word], fresh: &[u32]) -> usize {
        band.find_lone(&mut self.lone[1..]);
        let mut keys_left = fresh.iter().copied();
        let cells = band.row.iter().zip(&self.lone[1..]).map(|(open, lone)| open & !lone);
        for ((word, above), cells) in self.words.iter_mut().zip(above).zip(cells) {
            word.label(cells, above, || keys_left.next().expect("the first pass took as many"));
        }

        let masks = self.main[1..].iter_mut().zip(&mut self.labelled[1..]);
        for (index, (word, (main, labelled))) in self.words.iter().zip(masks).enumerate() {
            // Keys left over from an earlier row must be wiped too.
            if word.labelled | *labelled != 0 {
                backend.spread(word, window_mut(&mut self.keys, 64 * (index + 1)));
            }
            (*main, *labelled) = (word.main, word.labelled);
        }
        fresh.len() - keys_left.len()
    }
}

/// Turns three labelled rows into the digits of the middle one.
struct Adder {
    main_size: u8,
    near_main: Vec<u64>,
    near_labelled: Vec<u64>,
    near_lone: Vec<u64>,
    digits: Vec<u8>,
}

impl Adder {
    fn new(words: usize, main_size: u8) -> Self {
        let [near_main, near_labelled, near_lone] = [(); 3].map(|()| vec![0; words]);
        Self { main_size, near_main, near_labelled, near_lone, digits: vec![0; 64 * words] }
    }

    #[inline(always)]
    fn add_up(&mut self, backend: impl Backend, [above, row, below]: [&Row; 3]) -> &mut [u8] {
        mark_neighbours([&above.main, &row.main, &below.main], &mut self.near_main);
        mark_neighbours([&above.labelled, &row.labelled, &below.labelled], &mut self.near_labelled);
        mark_neighbours([&above.lone, &row.lone, &below.lone], &mut self.near_lone);

        let open = row
            .words
            .iter()
            .zip(&row.lone[1..])
            .map(|(word, lone)| word.main | word.labelled | lone);
        let near = self.near_main.iter().zip(&self.near_labelled).zip(&self.near_lone);
        let words = self.digits.chunks_exact_mut(64).zip(open).zip(near);
        for (index, ((digits, open), ((&near_main, &near_labelled), &near_lone))) in
            words.enumerate()
        {
            let digits = window_mut(digits, 0);
            if open == u64::MAX {
                *digits = [b'0'; 64];
                continue;
            }
            let (mut lone, mut keys) = (None, None);
            if near_lone != 0 {
                let [previous, word, next] = *window(&row.lone, index);
                let (left, right) = (from_left(previous, word), from_right(word, next));
                lone = Some([above.lone[index + 1], left, right, below.lone[index + 1]]);
            }
            if near_labelled != 0 {
                let start = 64 * (index + 1);
                let beside: &[u32; 66] = window(&row.keys, start - 1);
                let (left, right) = (window(beside, 0), window(beside, 2));
                keys = Some([window(&above.keys, start), left, right, window(&below.keys, start)]);
            }
            let main_size = self.main_size;
            backend.digits(&Surroundings { open, near_main, main_size, lone, keys }, digits);
        }
        &mut self.digits
    }
}
