//! How long the largest input would take: 9 seconds and 9 hours call for different changes. A timing
//! curve tells no more than that.

use std::time::Duration;

use anyhow::Result;
use gridcore::Size;

use crate::console;
use crate::judge::finding::{Estimate, Finding, Timing};
use crate::judge::problem::{GridProblem, Origin};
use crate::judge::verdict::{Tester, Trial, Verdict};
use crate::messages::say;

/// No run takes longer, and none follows one that took a sixth of it.
const MAX_TIME: Duration = Duration::from_secs(1);
/// Less than this beyond the start-up is mostly noise.
const MIN_TIME: Duration = Duration::from_millis(10);
/// The longest runs say the most about still longer ones.
const FITTED: usize = 3;

/// Runs the shape of `slow` at growing sizes.
pub fn measure(tester: &Tester, grid: &GridProblem, slow: &Trial) -> Result<Option<Finding>> {
    let (least, most) = grid.study.sides().into_inner();
    let (_bar, limit) = (console::progress_bar(1, say!("stage-timing")), tester.limits().time);
    let (mut timings, mut side, pattern) = (Vec::<Timing>::new(), least, grid.cells(&slow.case));
    while side <= most && timings.last().is_none_or(|it| it.time < MAX_TIME / 6) {
        let (size, time) = (Size::new(side, side), limit.min(MAX_TIME));
        let cells = match slow.case.origin.clone() {
            Origin::Recipe(mut recipe) => {
                recipe.size = Some(size);
                grid.study.generate(&recipe).ok().and_then(|it| grid.legal(it))
            }
            _ => grid.tiled(&pattern, size),
        };
        match cells.map(|it| tester.try_alone(&grid.made(it), time)).transpose()? {
            Some(it) if it.verdict == Verdict::TimeLimit && timings.is_empty() => {
                return Ok(Some(Finding::Endless(Timing { size, time })));
            }
            Some(it) if it.output().is_none() => break,
            trial => timings.extend(trial.map(|it| Timing { size, time: it.usage.cpu_time })),
        }
        // About twice the cells each time, once a run takes long enough to measure.
        let is_instant = timings.last().is_some_and(|last| last.time < timings[0].time + MIN_TIME);
        side = if is_instant && side >= 8 { 2 * side } else { (side * 7 / 5).max(side + 1) };
    }
    // An estimate within the limit does not fit the time-out that was seen.
    let estimate = fit(&timings, Size::new(most, most));
    Ok(estimate.filter(|it| it.seconds > limit.as_secs_f64()).map(Finding::Estimate))
}

/// Carries on the power of the number of cells that the last timings follow, start-up aside.
fn fit(timings: &[Timing], largest: Size) -> Option<Estimate> {
    let start_up = timings.iter().map(|timing| timing.time).min()?;
    let stands_out = |timing: &&Timing| timing.time - start_up >= MIN_TIME.max(start_up);
    let mut timings =
        Vec::from_iter(timings.iter().rev().take_while(stands_out).take(FITTED).copied());
    timings.reverse();
    let [first, .., last] = timings[..] else {
        return None;
    };
    let work = |timing: Timing| (timing.time - start_up).as_secs_f64();
    let ratio = |larger: Size, smaller: Size| larger.cells() as f64 / smaller.cells() as f64;
    let power = (work(last) / work(first)).log(ratio(last.size, first.size));
    let seconds = start_up.as_secs_f64() + work(last) * ratio(largest, last.size).powf(power);
    Some(Estimate { timings, largest, seconds })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn seconds(milliseconds: &[(usize, u64)]) -> Option<f64> {
        let timing = |&(side, time)| Timing {
            size: Size::new(side, side),
            time: Duration::from_millis(time),
        };
        Some(
            fit(&Vec::from_iter(milliseconds.iter().map(timing)), Size::new(1000, 1000))?
                .seconds
                .round(),
        )
    }

    #[test]
    fn a_curve_is_carried_on_and_noise_gives_none() {
        assert_eq!(seconds(&[(1, 20), (25, 21), (50, 70), (100, 820)]), Some(8000.0));
        assert_eq!(seconds(&[(1, 20), (100, 120), (200, 420), (400, 1620)]), Some(10.0));
        assert_eq!(seconds(&[(1, 20), (10, 26), (100, 29), (200, 300)]), None);
    }
}
