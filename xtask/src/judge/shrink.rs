//! Makes a failing input smaller and plainer, for as long as it fails in the same way.

use std::collections::HashSet;
use std::ops::Range;
use std::time::{Duration, Instant};

use anyhow::Result;
use gridcore::{Grid, Position, Size};
use indicatif::ProgressBar;

use super::trial::{Court, Trial, Verdict};
use crate::console;
use crate::process::End;
use gridcore::study::Cells;

/// An input with more cells is slow to try and far from done, so it gets twice the time.
const LARGE_CELLS: usize = 10_000;
/// A failure that needs more cells than this has to do with size.
const SMALL_CELLS: usize = 100;
/// How many pieces of the grid are tried at each width when it is made plainer.
const MAX_PIECES: usize = 128;

pub struct Shrunk {
    pub trial: Trial,
    pub ran_out_of_time: bool,
}

pub fn shrink(court: &mut Court, failure: Trial) -> Result<Shrunk> {
    if !matches!(failure.verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
        return Ok(Shrunk { trial: failure, ran_out_of_time: false });
    }
    let budget = court.by_pace(Duration::from_secs(2), Duration::from_secs(15));
    let budget = if failure.cells.size().cells() > LARGE_CELLS { 2 * budget } else { budget };
    let bar = console::progress_bar(budget.as_secs() as usize, "shrinking");
    let mut shrinker = Shrinker {
        court,
        best: failure,
        tried: HashSet::new(),
        started: Instant::now(),
        budget,
        bar,
    };

    // The known mistakes' examples are few, and often end the matter at once.
    let mut examples: Vec<Cells> =
        shrinker.court.problem.mistakes().into_iter().map(|mistake| mistake.example).collect();
    examples.sort_by_key(bulk);
    shrinker.first_of(examples)?;
    shrinker.descend()?;
    let mut tiny = shrinker.court.problem.tiny_cases(&mut shrinker.court.random);
    tiny.retain(|cells| cells.size().cells() < shrinker.best.cells.size().cells());
    if shrinker.best.cells.size().cells() <= SMALL_CELLS && shrinker.first_of(tiny)? {
        shrinker.descend()?;
    }
    Ok(Shrunk { ran_out_of_time: shrinker.is_out_of_time(), trial: shrinker.best })
}

/// Writing past an array gives wrong answers at first and a crash only further out. Once the small
/// cases have passed, those are one failure, and the size where it starts is what the user needs.
fn is_same_overrun(a: &Trial, b: &Trial) -> bool {
    let is_overrun = |trial: &Trial| {
        matches!(trial.end, End::Signalled(_))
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

struct Shrinker<'a, 'b> {
    court: &'a mut Court<'b>,
    best: Trial,
    /// Digests of the inputs that have been run.
    tried: HashSet<String>,
    started: Instant,
    budget: Duration,
    bar: ProgressBar,
}

impl Shrinker<'_, '_> {
    fn is_out_of_time(&self) -> bool {
        self.started.elapsed() > self.budget
    }

    /// Takes `cells` as the best so far if it is legal, less bulky, and fails in the same way.
    fn offer(&mut self, mut cells: Cells) -> Result<bool> {
        let problem = self.court.problem;
        problem.repair(&mut cells, &mut self.court.random);
        let is_progress =
            problem.check_legal(&cells).is_ok() && bulk(&cells) < bulk(&self.best.cells);
        if !is_progress
            || self.is_out_of_time()
            || !self.tried.insert(format!("{} {}", cells.size(), console::sha256(cells.cells())))
        {
            return Ok(false);
        }
        self.bar.set_position(self.started.elapsed().as_secs());
        self.bar.set_message(format!("seconds; down to {}", self.best.cells.size()));
        let trial = self.court.try_near(cells, &self.best)?;
        let fails = trial.fails_like(&self.best) || is_same_overrun(&trial, &self.best);
        if fails {
            self.best = trial;
        }
        Ok(fails)
    }

    /// Offers the candidates until one is taken. They are made lazily, as they may be large.
    fn first_of(&mut self, candidates: impl IntoIterator<Item = Cells>) -> Result<bool> {
        for cells in candidates {
            if self.is_out_of_time() {
                break;
            }
            if self.offer(cells)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn descend(&mut self) -> Result<()> {
        loop {
            let before = bulk(&self.best.cells);
            self.cut_ends()?;
            self.simplify(8)?;
            let cells = self.best.cells.clone();
            // The dearer moves wait until the cheap ones are stuck.
            if bulk(&cells) == before
                && !self.first_of(reshaped(&cells))?
                && !self.first_of(without_a_line(&cells))?
            {
                self.simplify(MAX_PIECES)?;
            }
            if bulk(&self.best.cells) == before || self.is_out_of_time() {
                return Ok(());
            }
        }
    }

    /// Cuts rows, then columns, off either end: all but one, or half, a quarter, and so on.
    fn cut_ends(&mut self) -> Result<()> {
        for axis in [Axis::Rows, Axis::Cols] {
            let cells = self.best.cells.clone();
            self.first_of([axis.remove(&cells, 1..axis.length(&cells))])?;
        }
        let mut count = self.best.cells.size().rows.max(self.best.cells.size().cols) / 2;
        while count > 0 {
            let cells = self.best.cells.clone();
            let axes =
                [Axis::Rows, Axis::Cols].into_iter().filter(|axis| count < axis.length(&cells));
            let ends = axes.flat_map(|axis| [(axis, axis.length(&cells) - count), (axis, 0)]);
            if !self
                .first_of(ends.map(|(axis, start)| axis.remove(&cells, start..start + count)))?
            {
                count /= 2;
            }
        }
        Ok(())
    }

    /// Lowers the digits of stretches of cells, from all of them down to a `finest` part.
    fn simplify(&mut self, finest: usize) -> Result<()> {
        let total = self.best.cells.size().cells();
        let mut width = total;
        loop {
            for start in (0..total).step_by(width) {
                let cells = self.best.cells.clone();
                let lowered = |ceiling: u8| {
                    let is_in = |at: Position| {
                        (start..start + width).contains(&(at.row * cells.size().cols + at.col))
                    };
                    Grid::from_fn(cells.size(), |at| {
                        if is_in(at) { cells[at].min(ceiling) } else { cells[at] }
                    })
                };
                let highest = cells.cells()[start..].iter().take(width).copied().max().unwrap_or(0);
                self.first_of((0..highest).map(lowered))?;
            }
            if width == 1 || total / width >= finest || self.is_out_of_time() {
                return Ok(());
            }
            width = width.div_ceil(2);
        }
    }
}

#[derive(Clone, Copy)]
enum Axis {
    Rows,
    Cols,
}

impl Axis {
    fn length(self, cells: &Cells) -> usize {
        match self {
            Self::Rows => cells.size().rows,
            Self::Cols => cells.size().cols,
        }
    }

    fn remove(self, cells: &Cells, lines: Range<usize>) -> Cells {
        let Size { rows, cols } = cells.size();
        let source = |index: usize| if index < lines.start { index } else { index + lines.len() };
        match self {
            Self::Rows => Grid::from_fn(Size::new(rows - lines.len(), cols), |at| {
                cells[Position::new(source(at.row), at.col)]
            }),
            Self::Cols => Grid::from_fn(Size::new(rows, cols - lines.len()), |at| {
                cells[Position::new(at.row, source(at.col))]
            }),
        }
    }
}

/// The grid without one of its inner rows or columns, where those are few enough to try.
fn without_a_line(cells: &Cells) -> impl Iterator<Item = Cells> {
    let axes = [Axis::Rows, Axis::Cols].into_iter().filter(|axis| axis.length(cells) <= 24);
    axes.flat_map(move |axis| {
        (0..axis.length(cells)).map(move |line| axis.remove(cells, line..line + 1))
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
