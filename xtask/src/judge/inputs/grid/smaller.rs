//! Smaller and plainer versions of a grid.

use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use gridcore::locale::Locale;
use gridcore::study::Cells;
use gridcore::{Grid, Position, Size};
use itertools::Itertools;

use super::cases::{GridCases, Phase};
use crate::judge::inputs::maker::Candidate;

/// Into how many stretches a grid is cut to make it plainer, at first and at last.
const FEW_PIECES: usize = 8;
const MANY_PIECES: usize = 128;
/// With more rows or columns, they are not taken out one by one.
const MAX_SINGLE_LINES: usize = 24;
/// A fresh start is tried for a failure of at most so many cells, on so many tiny inputs.
const MAX_FRESH_CELLS: usize = 100;
const FRESH_STARTS: usize = 50;
/// Two changes at once are tried on so many cells. Fewer are easy to follow, and more have too many pairs.
const TRADED_CELLS: RangeInclusive<usize> = 13..=30;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Axis {
    Rows,
    Cols,
}

impl Axis {
    const BOTH: [Self; 2] = [Self::Rows, Self::Cols];

    pub fn of(self, size: Size) -> usize {
        if self == Self::Rows { size.rows } else { size.cols }
    }

    pub fn sized(self, along: usize, across: usize) -> Size {
        if self == Self::Rows { Size::new(along, across) } else { Size::new(across, along) }
    }
}

/// A way to change a grid. It is cheap to list, as most are never made.
enum Cut {
    Without(Axis, Range<usize>),
    /// The digits of a stretch, in reading order, are at most this.
    Lowered(Range<usize>, u8),
    /// The cells in reading order, less the first few, in this size.
    Reshaped(usize, Size),
    /// The top left corner, in this size.
    Corner(Size),
    Other(Cells),
}

/// The dearer cuts come in the later passes.
pub fn candidates(grid: &GridCases, cells: Cells, pass: usize) -> Option<Vec<Candidate<'_>>> {
    let cuts = match pass {
        0 => examples(grid),
        1 => ends(cells.size()),
        2 => plainer(&cells, FEW_PIECES),
        3 => reshapings(cells.size()).into_iter().chain(single_lines(cells.size())).collect(),
        4 => plainer(&cells, MANY_PIECES),
        5 => corners(cells.size()),
        6 => trades(&cells),
        7 => fresh_starts(grid, &cells),
        _ => return None,
    };
    let to_beat = bulk(&cells);
    let cells = Arc::new(cells);
    let mut candidates: Vec<Candidate> = Vec::new();
    for cut in cuts {
        let cells = cells.clone();
        candidates.push(Box::new(move |_| {
            let smaller = grid.legal(cut.apply(&cells)).filter(|cells| bulk(cells) < to_beat);
            Ok(smaller.map(|cells| grid.made(&cells)))
        }));
    }
    Some(candidates)
}

/// What shrinking lowers: first the number of cells, then the sum of their digits.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Bulk {
    cells: usize,
    digit_sum: usize,
}

fn bulk(cells: &Cells) -> Bulk {
    let digit_sum = cells.cells().iter().map(|&digit| usize::from(digit)).sum();
    Bulk { cells: cells.size().cells(), digit_sum }
}

/// The known mistakes' examples are few, and often end the matter at once.
fn examples(grid: &GridCases) -> Vec<Cut> {
    let mistakes = grid.study.mistakes(Locale::current());
    let mut examples = Vec::from_iter(mistakes.into_iter().map(|mistake| mistake.example));
    examples.sort_by_key(bulk);
    examples.into_iter().map(Cut::Other).collect()
}

/// Rows or columns off either end: all but one, or half, a quarter, and so on.
fn ends(size: Size) -> Vec<Cut> {
    let mut cuts = Vec::from(Axis::BOTH.map(|axis| Cut::Without(axis, 1..axis.of(size))));
    let mut count = size.rows.max(size.cols) / 2;
    while count > 0 {
        for axis in Axis::BOTH.into_iter().filter(|axis| count < axis.of(size)) {
            cuts.push(Cut::Without(axis, axis.of(size) - count..axis.of(size)));
            cuts.push(Cut::Without(axis, 0..count));
        }
        count /= 2;
    }
    cuts
}

/// Stretches of cells lowered to each smaller digit, from all of them down to one of `pieces`.
fn plainer(cells: &Cells, pieces: usize) -> Vec<Cut> {
    let total = cells.size().cells();
    let mut cuts = Vec::new();
    let mut width = total;
    loop {
        for (index, stretch) in cells.cells().chunks(width).enumerate() {
            let highest = stretch.iter().copied().max().unwrap_or(0);
            let place = index * width..index * width + stretch.len();
            cuts.extend((0..highest).map(|ceiling| Cut::Lowered(place.clone(), ceiling)));
        }
        if width == 1 || total / width >= pieces {
            return cuts;
        }
        width = width.div_ceil(2);
    }
}

/// A few cells fewer, as a row, a column, or a little wider or narrower.
fn reshapings(size: Size) -> Vec<Cut> {
    let total = size.cells();
    let mut cuts = Vec::new();
    for width in [total - 1, 1, size.cols + 1, size.cols - 1, total.isqrt(), size.rows] {
        if (1..total).contains(&width) {
            let smaller = Size::new((total - 1) / width, width);
            cuts.push(Cut::Reshaped(0, smaller));
            cuts.push(Cut::Reshaped(total - smaller.cells(), smaller));
        }
    }
    cuts
}

fn single_lines(size: Size) -> Vec<Cut> {
    let mut cuts = Vec::new();
    for axis in Axis::BOTH {
        if (2..=MAX_SINGLE_LINES).contains(&axis.of(size)) {
            cuts.extend((0..axis.of(size)).map(|line| Cut::Without(axis, line..line + 1)));
        }
    }
    cuts
}

/// A failure that needs some count, such as a size of 9 mod 10, survives no small cut.
fn corners(size: Size) -> Vec<Cut> {
    if size.cells() > MAX_FRESH_CELLS {
        return Vec::new();
    }
    let sizes =
        (1..=size.rows).cartesian_product(1..=size.cols).map(|(rows, cols)| Size::new(rows, cols));
    sizes.sorted_by_key(|size| size.cells()).map(Cut::Corner).collect()
}

/// A line is taken out, and a cell is cleared to make up for the room that went with it.
fn trades(cells: &Cells) -> Vec<Cut> {
    if !TRADED_CELLS.contains(&cells.size().cells()) {
        return Vec::new();
    }
    let mut cuts = Vec::new();
    for line in single_lines(cells.size()) {
        let rest = line.apply(cells);
        for at in rest.cells().iter().positions(|&digit| digit > 0) {
            cuts.push(Cut::Other(Cut::Lowered(at..at + 1, 0).apply(&rest)));
        }
    }
    cuts
}

/// No cut leads from here to a smaller input, but a fresh start may.
fn fresh_starts(grid: &GridCases, cells: &Cells) -> Vec<Cut> {
    let count = cells.size().cells();
    if count > MAX_FRESH_CELLS {
        return Vec::new();
    }
    let mut tiny = grid.study.tiny_cases(&mut grid.random(Phase::Shrinking));
    tiny.retain(|tiny| tiny.size().cells() < count);
    let stride = tiny.len().div_ceil(FRESH_STARTS).max(1);
    tiny.into_iter().step_by(stride).map(Cut::Other).collect()
}

impl Cut {
    fn apply(&self, cells: &Cells) -> Cells {
        match self {
            Self::Without(axis, lines) => without(cells, *axis, lines),
            Self::Lowered(stretch, ceiling) => Grid::from_fn(cells.size(), |at| {
                let is_in = stretch.contains(&(at.row * cells.size().cols + at.col));
                if is_in { cells[at].min(*ceiling) } else { cells[at] }
            }),
            Self::Reshaped(skipped, size) => {
                Grid::from_fn(*size, |at| cells.cells()[skipped + at.row * size.cols + at.col])
            }
            Self::Corner(size) => Grid::from_fn(*size, |at| cells[at]),
            Self::Other(other) => other.clone(),
        }
    }
}

fn without(cells: &Cells, axis: Axis, lines: &Range<usize>) -> Cells {
    let Size { rows, cols } = cells.size();
    let source = |index: usize| if index < lines.start { index } else { index + lines.len() };
    match axis {
        Axis::Rows => Grid::from_fn(Size::new(rows - lines.len(), cols), |at| {
            cells[Position::new(source(at.row), at.col)]
        }),
        Axis::Cols => Grid::from_fn(Size::new(rows, cols - lines.len()), |at| {
            cells[Position::new(at.row, source(at.col))]
        }),
    }
}
