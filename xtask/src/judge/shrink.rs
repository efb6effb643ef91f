//! Makes a failing input smaller and plainer, for as long as it fails in the same way.

use std::ops::{ControlFlow, Range};
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use gridcore::study::Cells;
use gridcore::{Grid, Position, Size};
use indicatif::ProgressBar;

use super::court::Court;
use super::finding::Axis;
use super::inputs::Phase;
use super::messages::Stage;
use super::trial::{Trial, Verdict};
use crate::process::End;

/// A failure that needs more cells than this has to do with size.
const SMALL_CELLS: usize = 100;
/// How many pieces of the grid are tried at each width when it is made plainer.
const MAX_PIECES: usize = 128;
/// The budget is in runs. This stops it too, where each run is slow.
const MAX_TIME: Duration = Duration::from_secs(15);

pub struct Shrinker {
    pub best: Arc<Trial>,
    /// Whether the budget ran out with inputs left to try.
    pub is_cut_short: bool,
    runs_left: usize,
    deadline: Duration,
    bar: ProgressBar,
}

impl Shrinker {
    pub fn new(failure: Arc<Trial>, court: &Court) -> Self {
        let (runs_left, deadline) = (court.pace().shrinking_runs, court.pool.clock() + MAX_TIME);
        Self { best: failure, is_cut_short: false, runs_left, deadline, bar: ProgressBar::hidden() }
    }

    /// The known mistakes' examples are few, and often end the matter at once.
    pub fn try_examples(
        &mut self,
        examples: impl Iterator<Item = Cells>,
        court: &mut Court,
    ) -> Result<()> {
        let mut examples: Vec<Cells> = examples.collect();
        examples.sort_by_key(bulk);
        examples.dedup();
        self.first_of(examples, court).map(drop)
    }

    pub fn shrink(&mut self, court: &mut Court) -> Result<()> {
        let options = court.options;
        self.bar = Stage::Shrinking.bar(self.runs_left, options.locale);
        self.descend(court)?;
        // No move leads from there to a smaller input, but a fresh start may.
        let cells = self.best.cells.size().cells();
        if cells <= SMALL_CELLS && !self.is_cut_short {
            let mut tiny = options.problem.tiny_cases(&mut options.random(Phase::Shrinking));
            tiny.retain(|tiny| tiny.size().cells() < cells);
            let stride = tiny.len().div_ceil(court.pace().shrinking_runs / 8).max(1);
            if self.first_of(tiny.into_iter().step_by(stride), court)? {
                self.descend(court)?;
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
        court: &mut Court,
    ) -> Result<bool> {
        if self.is_cut_short {
            return Ok(false);
        }
        let (options, pool, best) = (court.options, court.pool, self.best.clone());
        let (to_beat, known) = (bulk(&best.cells), court.evidence().len());
        let legal = candidates.into_iter().filter_map(|cells| options.legal(cells));
        let (mut offered, mut is_taken) = (0, false);
        court.try_each(
            legal.filter(|cells| bulk(cells) < to_beat),
            court.patience(&best),
            |trial| {
                offered += 1;
                is_taken = trial.fails_like(&best) || is_same_overrun(trial, &best);
                if is_taken {
                    self.best = trial.clone();
                }
                self.is_cut_short = offered >= self.runs_left || pool.clock() > self.deadline;
                if is_taken || self.is_cut_short {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            },
        )?;
        let runs = court.evidence().len() - known;
        self.runs_left -= runs;
        self.bar.inc(runs as u64);
        self.bar.set_message(self.best.cells.size().to_string());
        Ok(is_taken)
    }

    fn descend(&mut self, court: &mut Court) -> Result<()> {
        loop {
            let before = bulk(&self.best.cells);
            self.cut_ends(court)?;
            self.simplify(8, court)?;
            let cells = self.best.cells.clone();
            // The dearer moves wait until the cheap ones are stuck.
            if bulk(&cells) == before
                && !self.first_of(reshaped(&cells).chain(without_a_line(&cells)), court)?
            {
                self.simplify(MAX_PIECES, court)?;
            }
            if bulk(&self.best.cells) == before || self.is_cut_short {
                return Ok(());
            }
        }
    }

    /// Cuts rows, then columns, off either end: all but one, or half, a quarter, and so on.
    fn cut_ends(&mut self, court: &mut Court) -> Result<()> {
        for axis in Axis::BOTH {
            let cells = &self.best.cells;
            self.first_of([without(cells, axis, 1..axis.of(cells.size()))], court)?;
        }
        let mut count = self.best.cells.size().rows.max(self.best.cells.size().cols) / 2;
        while count > 0 {
            let cells = self.best.cells.clone();
            let axes = Axis::BOTH.into_iter().filter(|axis| count < axis.of(cells.size()));
            let ends = axes.flat_map(|axis| [(axis, axis.of(cells.size()) - count), (axis, 0)]);
            let cuts = ends.map(|(axis, start)| without(&cells, axis, start..start + count));
            if !self.first_of(cuts, court)? {
                count /= 2;
            }
        }
        Ok(())
    }

    /// Lowers the digits of stretches of cells, from all of them down to a `finest` part.
    fn simplify(&mut self, finest: usize, court: &mut Court) -> Result<()> {
        let total = self.best.cells.size().cells();
        let (mut width, mut from) = (total, 0);
        loop {
            let cells = self.best.cells.clone();
            let starts = (from..total).step_by(width);
            if self
                .first_of(starts.flat_map(|start| lowered(&cells, start..start + width)), court)?
            {
                // Go on from the stretch that changed.
                let same =
                    cells.cells().iter().zip(self.best.cells.cells()).take_while(|(a, b)| a == b);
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
fn is_same_overrun(a: &Trial, b: &Trial) -> bool {
    let is_overrun = |trial: &Trial| {
        matches!(trial.end, End::Crashed(_))
            || trial.end == End::Exited(0) && trial.verdict == Verdict::WrongAnswer
    };
    [a, b].into_iter().all(|trial| is_overrun(trial) && trial.cells.size().cells() > SMALL_CELLS)
}

/// What shrinking lowers: first the number of cells, then the sum of their digits.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Bulk {
    cells: usize,
    digit_sum: usize,
}

fn bulk(cells: &Cells) -> Bulk {
    Bulk {
        cells: cells.size().cells(),
        digit_sum: cells.cells().iter().map(|&digit| usize::from(digit)).sum(),
    }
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
