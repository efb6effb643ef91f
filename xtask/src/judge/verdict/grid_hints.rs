//! The hints that only a grid allows: on the form of its rows, and on the size from which it fails.

use std::sync::Arc;

use anyhow::Result;
use itertools::iproduct;

use super::tester::Tester;
use super::trial::{Status, Trial};
use crate::judge::finding::Hint;
use crate::judge::inputs::{Axis, Case, GridCases, Phase};

/// Up to this many rows or columns, a failure is not put down to the size.
const ORDINARY_SIDE: usize = 5;
/// The widths across the axis that are tried, beside the least ones.
const WIDTHS: [usize; 2] = [16, 64];

struct Threshold<'a> {
    grid: &'a GridCases,
    axis: Axis,
    side: usize,
}

/// A hint that says more than the general one, or else that one.
pub fn refine(
    general: Option<Hint>,
    grid: &GridCases,
    tester: &Tester,
    failure: &Trial,
) -> Result<Option<Hint>> {
    let squeezed = |text: &str| text.split_whitespace().collect::<String>();
    Ok(match general {
        _ if !failure.is_wrong() => general,
        _ if tester.has_always(|actual, answer| actual.replace([' ', '\t'], "") == answer) => {
            Some(Hint::Spaces)
        }
        _ if tester.has_always(|actual, answer| squeezed(actual) == squeezed(answer)) => {
            Some(Hint::LineEnds)
        }
        None => size_threshold(grid, tester, failure)?,
        general => general,
    })
}

/// Holds only if nothing fails below some size along one axis, and most inputs do from there up,
/// however narrow or wide they are across it.
fn size_threshold(grid: &GridCases, tester: &Tester, failure: &Trial) -> Result<Option<Hint>> {
    let size = grid.cells(&failure.case).size();
    let axis = if size.rows >= size.cols { Axis::Rows } else { Axis::Cols };
    let side = axis.of(size);
    let threshold = Threshold { grid, axis, side };
    let fits = |trial: &Arc<Trial>| threshold.fits(trial);
    if side <= ORDINARY_SIDE || !tester.evidence().iter().all(fits) {
        return Ok(None);
    }

    let tried = tester.try_each(&threshold.cases_around(), tester.limits.time, fits)?;
    let evidence = tester.evidence();
    if !tried.iter().all(fits) || !threshold.most_fail(&tried) || !threshold.most_fail(&evidence) {
        return Ok(None);
    }
    let count = evidence.len();
    Ok(Some(match axis {
        Axis::Rows => Hint::ManyRows { side, count },
        Axis::Cols => Hint::ManyColumns { side, count },
    }))
}

impl Threshold<'_> {
    fn is_below(&self, trial: &Trial) -> bool {
        self.axis.of(self.grid.cells(&trial.case).size()) < self.side
    }

    fn fits(&self, trial: &Trial) -> bool {
        trial.passed() || trial.status != Status::TimeLimit && !self.is_below(trial)
    }

    fn most_fail(&self, trials: &[Arc<Trial>]) -> bool {
        let above = Vec::from_iter(trials.iter().filter(|trial| !self.is_below(trial)));
        2 * above.iter().filter(|trial| trial.passed()).count() < above.len()
    }

    /// Just below the threshold, at it and a little above it, in several widths.
    fn cases_around(&self) -> Vec<Case> {
        let Self { grid, axis, side } = *self;
        let (least, most) = grid.study.sides().into_inner();
        let across = [least, least + 2, WIDTHS[0], WIDTHS[1]].map(|width| width.min(side - 1));
        let along = [side - 1, side, (side + side / 8 + 1).min(most)];
        let mut cases = Vec::new();
        for ((width, length), pattern) in iproduct!(across, along).zip(grid.small(Phase::TestSet)) {
            if let Some(cells) = grid.tiled(&pattern, axis.sized(length, width)) {
                cases.push(grid.made(&cells));
            }
        }
        cases
    }
}
