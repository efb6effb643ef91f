//! Makes a failing input smaller and plainer, for as long as it fails in the same way.

use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use gridcore::study::Cells;
use gridcore::{Grid, Position, Size};
use indicatif::ProgressBar;

use super::tester::Tester;
use super::trial::{Trial, Verdict};
use crate::console;
use crate::judge::problem::{GridProblem, Phase};
use crate::messages::say;
use crate::process::End;

/// A failure that needs more cells than this has to do with size.
const SMALL_CELLS: usize = 100;
/// How many pieces of the grid are tried at each width when it is made plainer.
const MAX_PIECES: usize = 128;
/// The budget is in runs. This stops it too, where each run is slow.
const MAX_TIME: Duration = Duration::from_secs(8);

pub struct Shrinker<'a> {
    grid: &'a GridProblem,
    pub best: Arc<Trial>,
    pub cells: Cells,
    /// Whether the budget ran out with inputs left to try.
    pub is_cut_short: bool,
    runs_left: usize,
    deadline: Duration,
    bar: ProgressBar,
}

impl<'a> Shrinker<'a> {
    pub fn new(grid: &'a GridProblem, best: Arc<Trial>, tester: &Tester) -> Self {
        let runs_left = tester.pace().shrinking_runs;
        let deadline = tester.session.pool.clock() + MAX_TIME;
        let (cells, bar) = (grid.cells(&best.case), ProgressBar::hidden());
        Self { grid, best, cells, is_cut_short: false, runs_left, deadline, bar }
    }

    /// The known mistakes' examples are few, and often end the matter at once.
    pub fn try_examples(&mut self, mut examples: Vec<Cells>, tester: &mut Tester) -> Result<()> {
        examples.sort_by_key(bulk);
        examples.dedup();
        self.first_of(examples, tester).map(drop)
    }

    pub fn shrink(&mut self, tester: &mut Tester) -> Result<()> {
        self.bar = console::progress_bar(self.runs_left, say!("stage-shrinking"));
        self.descend(tester)?;
        // No move leads from there to a smaller input, but a fresh start may.
        let cells = self.cells.size().cells();
        if cells <= SMALL_CELLS && !self.is_cut_short {
            let mut tiny = self.grid.study.tiny_cases(&mut self.grid.random(Phase::Shrinking));
            tiny.retain(|tiny| tiny.size().cells() < cells);
            let stride = tiny.len().div_ceil(tester.pace().shrinking_runs / 8).max(1);
            if self.first_of(tiny.into_iter().step_by(stride), tester)? {
                self.descend(tester)?;
            }
        }
        self.bar.finish_and_clear();
        Ok(())
    }

    /// Takes the first candidate that is legal, less bulky, and fails in the same way. They are made
    /// lazily, as they may be large.
    fn first_of(
        &mut self,
        candidates: impl IntoIterator<Item = Cells, IntoIter: Send>,
        tester: &mut Tester,
    ) -> Result<bool> {
        if self.is_cut_short {
            return Ok(false);
        }
        let (grid, pool, best) = (self.grid, &tester.session.pool, self.best.clone());
        let (to_beat, known) = (bulk(&self.cells), tester.evidence().len());
        let legal = candidates.into_iter().filter_map(|cells| grid.legal(cells));
        let smaller = legal.filter(|cells| bulk(cells) < to_beat).map(|cells| grid.made(cells));
        let (mut offered, mut is_taken) = (0, false);
        tester.try_each(smaller, tester.patience(&best), |trial| {
            let cells = grid.cells(&trial.case);
            let are_overruns =
                is_overrun(trial) && is_overrun(&best) && cells.size().cells() > SMALL_CELLS;
            (offered, is_taken) = (offered + 1, trial.fails_like(&best) || are_overruns);
            if is_taken {
                (self.best, self.cells) = (trial.clone(), cells);
            }
            self.is_cut_short = offered >= self.runs_left || pool.clock() > self.deadline;
            !is_taken && !self.is_cut_short
        })?;
        let runs = tester.evidence().len() - known;
        self.runs_left -= runs;
        self.bar.inc(runs as u64);
        self.bar.set_message(self.cells.size().to_string());
        Ok(is_taken)
    }

    fn descend(&mut self, tester: &mut Tester) -> Result<()> {
        loop {
            let before = bulk(&self.cells);
            self.cut_ends(tester)?;
            self.simplify(8, tester)?;
            let cells = self.cells.clone();
            // The dearer moves wait until the cheap ones are stuck.
            if bulk(&cells) == before
                && !self.first_of(reshaped(&cells).chain(without_a_line(&cells)), tester)?
            {
                self.simplify(MAX_PIECES, tester)?;
            }
            if bulk(&self.cells) == before || self.is_cut_short {
                return Ok(());
            }
        }
    }

    /// Cuts rows, then columns, off either end: all but one, or half, a quarter, and so on.
    fn cut_ends(&mut self, tester: &mut Tester) -> Result<()> {
        for axis in Axis::BOTH {
            let cells = &self.cells;
            self.first_of([without(cells, axis, 1..axis.of(cells.size()))], tester)?;
        }
        let mut count = self.cells.size().rows.max(self.cells.size().cols) / 2;
        while count > 0 {
            let cells = self.cells.clone();
            let axes = Axis::BOTH.into_iter().filter(|axis| count < axis.of(cells.size()));
            let ends = axes.flat_map(|axis| [(axis, axis.of(cells.size()) - count), (axis, 0)]);
            let cuts = ends.map(|(axis, start)| without(&cells, axis, start..start + count));
            if !self.first_of(cuts, tester)? {
                count /= 2;
            }
        }
        Ok(())
    }

    /// Lowers the digits of stretches of cells, from all of them down to a `finest` part.
    fn simplify(&mut self, finest: usize, tester: &mut Tester) -> Result<()> {
        let total = self.cells.size().cells();
        let (mut width, mut from) = (total, 0);
        loop {
            let cells = self.cells.clone();
            let plainer =
                (from..total).step_by(width).flat_map(|at| lowered(&cells, at..at + width));
            if self.first_of(plainer, tester)? {
                // Go on from the stretch that changed.
                let same = cells.cells().iter().zip(self.cells.cells()).take_while(|(a, b)| a == b);
                from = from.max(same.count() / width * width);
            } else if width == 1 || total / width >= finest || self.is_cut_short {
                return Ok(());
            } else {
                (width, from) = (width.div_ceil(2), 0);
            }
        }
    }
}

/// Writing past an array gives wrong answers at first and a crash only further out. Once the small
/// cases have passed, those are one failure, and the size where it starts is what the user needs.
fn is_overrun(trial: &Trial) -> bool {
    matches!(trial.end, End::Crashed(_))
        || trial.end == End::Exited(0) && trial.verdict == Verdict::WrongAnswer
}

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

/// What shrinking lowers: first the number of cells, then the sum of their digits.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Bulk {
    cells: usize,
    digit_sum: usize,
}

fn bulk(cells: &Cells) -> Bulk {
    let digit_sum = cells.cells().iter().map(|&digit| usize::from(digit)).sum();
    Bulk { cells: cells.size().cells(), digit_sum }
}

/// The grid with the cells of `stretch`, in reading order, lowered to each smaller digit.
fn lowered(cells: &Cells, stretch: Range<usize>) -> impl Iterator<Item = Cells> {
    let digits = cells.cells()[stretch.start..].iter().take(stretch.len());
    (0..digits.copied().max().unwrap_or(0)).map(move |ceiling| {
        let is_in = |at: Position| stretch.contains(&(at.row * cells.size().cols + at.col));
        Grid::from_fn(cells.size(), |at| if is_in(at) { cells[at].min(ceiling) } else { cells[at] })
    })
}

fn without(cells: &Cells, axis: Axis, lines: Range<usize>) -> Cells {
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

/// The grid without one of its inner rows or columns, where those are few enough to try.
fn without_a_line(cells: &Cells) -> impl Iterator<Item = Cells> {
    let axes = Axis::BOTH.into_iter().filter(|axis| axis.of(cells.size()) <= 24);
    axes.flat_map(move |axis| {
        (0..axis.of(cells.size())).map(move |line| without(cells, axis, line..line + 1))
    })
}

/// The cells in reading order, less a few at one end, as a row, a column, or a little wider or
/// narrower than they are.
fn reshaped(cells: &Cells) -> impl Iterator<Item = Cells> {
    let (total, cols) = (cells.size().cells(), cells.size().cols);
    let widths = [total - 1, 1, cols + 1, cols - 1, total.isqrt(), cells.size().rows];
    widths.into_iter().filter(|&width| width > 0).flat_map(move |width| {
        let size = Size::new((total - 1) / width, width);
        [0, total - size.cells()].map(|skipped| {
            Grid::from_fn(size, |at| cells.cells()[skipped + at.row * width + at.col])
        })
    })
}
