//! The fast solver: label runs of open cells on bit rows, then replay the labelling.
//!
//! A label for every cell would cost more in page faults than all the arithmetic. So the map stays
//! at one bit a cell, and is labelled twice, with only three rows of labels alive at a time.
//!
//! ```text
//! map            measure        replay         answer
//! . . # . # .    1 1 # 2 # 3    a a # a # b    0 0 9 0 1 0
//! # . . . # .    # 1 1 1 # 3    # a a a # b    0 0 0 0 1 0
//! . # . . # #    * # 1 1 # #    * # a a # #    0 0 0 0 9 3
//! ```
//!
//! 1. `measure` gives each run the label above it, or a fresh one. It counts each label's cells
//!    and unites labels that meet, here 1 and 2. A lone cell (`*`) needs no label.
//! 2. `forest` turns each label into a key, which names its region and holds the size mod 10.
//! 3. `replay` labels again with keys for fresh labels, so that a region has one key throughout.
//!    A wall's digit is then 1 plus the sizes in the different keys around it.
//!
//! Both passes go a `word` of 64 cells at a time, and keep one region as a bit mask instead of
//! labels. Most open cells of most maps are in one region, so most words need no labels at all.
//! A map of millions of cells is cut into `parts`, for several threads, and joined at the `seams`.

mod backend;
mod bands;
mod bits;
mod forest;
mod measure;
mod parts;
mod replay;
mod seams;
#[cfg(test)]
mod tests;
mod word;

use std::convert::Infallible;
use std::fmt;

use gridcore::counted;

use crate::Map;
pub use crate::map::MAX_CELLS;
use backend::{Backend, Engine, with_backend};
use forest::Keys;
use parts::Parts;
use seams::{Piece, Seams};

/// Measures the regions of `map`. The digits are worked out as the [`Answer`] is read.
///
/// It uses AVX2 where the processor has it, unless `GRIDCORE_PORTABLE=1` is in the environment.
///
/// # Complexity
///
/// Nearly linear time; 8 bytes for each label, and a few rows.
pub fn solve(map: &Map) -> Result<Answer<'_>, TooLarge> {
    solve_on(Engine::detect(), Parts::of(map.size()), map)
}

/// The name of the back end that [`solve`] uses here.
pub fn backend_name() -> &'static str {
    match Engine::detect() {
        Engine::Portable(_) => "portable",
        #[cfg(target_arch = "x86_64")]
        Engine::Avx2(_) => "AVX2",
    }
}

fn solve_on(engine: Engine, parts: Parts, map: &Map) -> Result<Answer<'_>, TooLarge> {
    if map.size().cells() > MAX_CELLS {
        return Err(TooLarge);
    }
    let measure =
        |part| with_backend!(engine, |backend| measure::part(&map.open, parts.rows_of(part)));
    let regions = if parts.count() == 1 {
        let forest = measure(0)?.forest;
        Regions::Whole(with_backend!(engine, |backend| forest.into_keys()))
    } else {
        let piece_of =
            |part| measure(part).map(|part| with_backend!(engine, |backend| Piece::of(part)));
        let mut pieces = Vec::new();
        parts.in_order(piece_of, |piece| piece.map(|piece| pieces.push(piece)))?;
        Regions::InParts(Seams::join(pieces)?)
    };
    Ok(Answer { engine, parts, map, regions })
}

#[derive(Debug)]
enum Regions {
    Whole(Keys),
    InParts(Seams),
}

/// The digits of a solved map.
///
/// ```
/// let map = boj16946::Map::read("2 2\n00\n01\n".as_bytes())?;
/// let mut rows = Vec::new();
/// boj16946::fast::solve(&map)?.try_for_each_row(|digits| {
///     std::str::from_utf8(digits).map(|row| rows.push(row.to_owned()))
/// })?;
/// assert_eq!(rows, ["00", "04"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Answer<'a> {
    engine: Engine,
    parts: Parts,
    map: &'a Map,
    regions: Regions,
}

impl Answer<'_> {
    /// Gives each row to `visit` as ASCII digits, from the top, and stops at the first error.
    pub fn try_for_each_row<E>(
        &self,
        mut visit: impl FnMut(&[u8]) -> Result<(), E>,
    ) -> Result<(), E> {
        let cols = self.map.size().cols;
        self.try_for_each_text(|text| {
            text.chunks(cols + 1).try_for_each(|line| visit(&line[..cols]))
        })
    }

    /// The same with line ends, and perhaps many lines at a time.
    pub(crate) fn try_for_each_text<E>(
        &self,
        mut visit: impl FnMut(&[u8]) -> Result<(), E>,
    ) -> Result<(), E> {
        let seams = match &self.regions {
            Regions::Whole(keys) => return self.replay(0, keys, &mut visit),
            Regions::InParts(seams) => seams,
        };
        let line_bytes = self.map.size().cols + 1;
        let text_of = |part| {
            let mut text = Vec::with_capacity((self.parts.rows_per_part + 1) * line_bytes);
            // It goes on for two rows of the next part, which have fewer labels than cells.
            let keys = seams.keys_of(part, 2 * line_bytes);
            let Ok(()) = self.replay(part, &keys, &mut |line| {
                text.extend_from_slice(line);
                Ok::<_, Infallible>(())
            });
            text
        };
        self.parts.in_order(text_of, |text| visit(&text))
    }

    fn replay<E>(
        &self,
        part: usize,
        keys: &Keys,
        visit: &mut impl FnMut(&[u8]) -> Result<(), E>,
    ) -> Result<(), E> {
        let rows = [part, part + 1].map(|part| self.parts.rows_of(part));
        with_backend!(self.engine, |backend| replay::rows(
            backend,
            &self.map.open,
            rows,
            keys,
            visit
        ))
    }
}

/// The map has more than [`MAX_CELLS`], or there is no memory for its labels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TooLarge;

impl fmt::Display for TooLarge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let limit = counted(MAX_CELLS, "cell");
        write!(f, "there is no memory for the map's labels, or it has over {limit}")
    }
}

impl std::error::Error for TooLarge {}
