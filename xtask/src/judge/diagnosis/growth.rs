//! How a program's time grows with the input: 9 seconds and 9 hours need different cures.

use std::time::Duration;

use anyhow::Result;
use gridcore::Size;
use gridcore::study::Cells;

use crate::judge::court::Court;
use crate::judge::finding::{Finding, Growth, Timing};
use crate::judge::messages::Stage;
use crate::judge::options::{Options, Origin};
use crate::judge::test_set::Run;
use crate::judge::trial::Verdict;

/// No run takes longer, and none follows one that took a third of it.
const MAX_TIME: Duration = Duration::from_secs(3);
/// Less than this beyond the start-up is mostly noise.
const MIN_TIME: Duration = Duration::from_millis(10);
const MAX_OVERSHOOTS: usize = 2;
/// The longest runs say the most about still longer ones.
const FITTED: usize = 3;
/// Every program reads all the cells, so a much flatter curve shows only a runtime warming up.
const MIN_POWER: f64 = 0.5;

/// Runs the shape of `slow` at growing sizes.
pub fn measure(court: &Court, slow: &Run) -> Result<Option<Finding>> {
    let (least, most) = court.options.problem.sides().into_inner();
    let (bar, limit) = (Stage::Timing.bar(most, court.options.locale), court.program.limits.time);
    let mut timings: Vec<Timing> = Vec::new();
    let (mut side, mut too_large, mut overshoots) = (least, most + 1, 0);
    while side < too_large && overshoots < MAX_OVERSHOOTS {
        bar.set_position(side as u64);
        let size = Size::new(side, side);
        if let Some(cells) = same_shape(court.options, slow, size) {
            let time = limit.min(MAX_TIME);
            let trial = court.try_alone(&cells, time)?;
            match trial.verdict {
                Verdict::TimeLimit if timings.is_empty() => {
                    return Ok(Some(Finding::Endless(Timing { size, time })));
                }
                Verdict::TimeLimit | Verdict::MemoryLimit => {
                    // The time leapt, so try a side between this one and the last.
                    (too_large, overshoots) = (side, overshoots + 1);
                    side = timings.last().map_or(side, |last| (last.size.rows + side).div_ceil(2));
                    continue;
                }
                Verdict::RuntimeError => return Ok(None),
                _ => timings.push(Timing { size, time: trial.usage.cpu_time }),
            }
            if trial.usage.cpu_time > MAX_TIME / 3 {
                break;
            }
        }
        // About twice the cells each time, once a run takes long enough to measure.
        let is_instant = timings.last().is_some_and(|last| last.time < timings[0].time + MIN_TIME);
        let next = if is_instant && side >= 16 { 2 * side } else { (side * 7 / 5).max(side + 1) };
        side = next.min(if overshoots > 0 { (side + too_large) / 2 } else { most }).max(side + 1);
    }

    let own = Timing { size: slow.trial.cells.size(), time: slow.time() };
    if slow.trial.passed() && timings.iter().all(|it| it.size.cells() < own.size.cells()) {
        timings.push(own);
    }
    let growth = fit(&timings, Size::new(most, most), court.options.problem.growth());
    // A curve that passes within the limit does not explain a time-out.
    let explains = |it: &Growth| slow.trial.passed() || it.seconds_at_largest > limit.as_secs_f64();
    Ok(growth.filter(explains).map(Finding::Growth))
}

fn same_shape(options: &Options, slow: &Run, size: Size) -> Option<Cells> {
    let Origin::Recipe(recipe) = &slow.origin else {
        return options.tiled(&slow.trial.cells, size);
    };
    let mut recipe = recipe.clone();
    recipe.size = Some(size);
    options.legal(options.problem.generate(&recipe).ok()?)
}

/// The power of the number of cells that the last timings follow, once start-up is taken off.
fn fit(timings: &[Timing], largest: Size, intended: Option<f64>) -> Option<Growth> {
    let start_up = timings.iter().map(|timing| timing.time).min()?;
    let stands_out = |timing: &&Timing| timing.time - start_up >= MIN_TIME.max(start_up);
    let mut timings: Vec<Timing> =
        timings.iter().rev().take_while(stands_out).take(FITTED).copied().collect();
    timings.reverse();
    let [first, .., last] = timings[..] else {
        return None;
    };
    let work = |timing: Timing| (timing.time - start_up).as_secs_f64();
    let ratio = |larger: Size, smaller: Size| larger.cells() as f64 / smaller.cells() as f64;
    let power = (work(last) / work(first)).log(ratio(last.size, first.size));
    let seconds_at_largest =
        start_up.as_secs_f64() + work(last) * ratio(largest, last.size).powf(power);
    (power >= MIN_POWER).then_some(Growth { timings, power, largest, seconds_at_largest, intended })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fitted(milliseconds: &[(usize, u64)]) -> Option<Growth> {
        let timing = |&(side, time)| Timing {
            size: Size::new(side, side),
            time: Duration::from_millis(time),
        };
        fit(&Vec::from_iter(milliseconds.iter().map(timing)), Size::new(1000, 1000), Some(1.0))
    }

    #[test]
    fn a_square_law_is_told_from_a_linear_one() {
        let square = fitted(&[(1, 20), (25, 21), (50, 70), (100, 820)]).unwrap();
        assert!(
            (square.power - 2.0).abs() < 1e-6 && (square.seconds_at_largest - 8000.0).abs() < 1.0
        );
        assert_eq!(square.is_too_steep(), Some(true));
        let linear = fitted(&[(1, 20), (100, 120), (200, 420), (400, 1620)]).unwrap();
        assert!((linear.seconds_at_largest - 10.02).abs() < 1e-6);
        assert_eq!(linear.is_too_steep(), Some(false));
    }

    #[test]
    fn noise_gives_no_curve() {
        assert_eq!(fitted(&[(1, 20), (10, 26), (100, 29), (200, 300)]), None);
        assert_eq!(fitted(&[(1, 100), (221, 711), (309, 938), (371, 942)]), None);
    }
}
