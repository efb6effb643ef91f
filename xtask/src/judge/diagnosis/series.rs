//! Times a slow program on inputs of growing size. That tells how far off it is: 9 seconds and 9 hours
//! call for different changes.

use std::time::Duration;

use anyhow::Result;
use regex::regex;

use crate::console;
use crate::judge::finding::{Growth, Size, Timing};
use crate::judge::inputs::{Case, Scale};
use crate::judge::verdict::Attempt;
use crate::judge::verdict::{Benchmark, Status, Trial};
use crate::messages::say;
use crate::process::Runner;

/// No run takes longer.
const MAX_TIME: Duration = Duration::from_millis(1500);
/// Beyond the start-up, less than this is mostly noise; and the series ends with a run of this much.
const LEAST_WORK: Duration = Duration::from_millis(15);
const ENOUGH_WORK: Duration = Duration::from_millis(250);
/// The monitor is several times slower than the program.
const MOST_COUNTED_WORK: Duration = Duration::from_millis(70);
const MOST_SAMPLED_WORK: Duration = Duration::from_millis(600);
const NEAR: f64 = 4.0;
/// Another shape is a better stand-in if it is so many times more work.
const SLOWER: u32 = 4;
const MOST_RUNS: usize = 24;
/// From this side on, a step that takes no time is followed by one four times as high.
const LONG_STRIDES_FROM: u64 = 64;
/// By so much may the power between two steps differ from a whole number, if they are to agree on it.
const TIME_NOISE: f64 = 0.65;

pub struct SizeStep {
    pub case: Case,
    pub size: Size,
    pub time: Duration,
}

pub struct TimingSeries {
    /// The case that its inputs are like.
    pub like: Case,
    /// From the lowest up.
    steps: Vec<SizeStep>,
    /// The lowest step that was stopped before its end.
    stopped: Option<Timing>,
    pub largest: Size,
    /// Whether its inputs have another shape than the one that ran out of time.
    is_stand_in: bool,
}

pub enum Measured {
    Series(Box<TimingSeries>),
    /// The program does not end even on the lowest step.
    Endless(Timing),
}

/// A program may be quick on random values, and slow on sorted ones. So where a stand-in does not show
/// why it ran out of time, a slower shape is sought.
pub fn measure_growth(attempt: &Attempt, slow: &Case) -> Result<Option<Measured>> {
    let measured = measure_like(attempt, slow)?;
    let Some(Measured::Series(series)) = &measured else { return Ok(measured) };
    if !series.is_stand_in || series.seems_far_from(attempt.tester.limits.time) {
        return Ok(measured);
    }
    let Some(slower) = slower_shape(attempt, series)? else { return Ok(measured) };
    Ok(match measure_like(attempt, &slower)? {
        Some(Measured::Series(series)) => {
            Some(Measured::Series(Box::new(TimingSeries { is_stand_in: true, ..*series })))
        }
        other => other,
    })
}

fn slower_shape(attempt: &Attempt, series: &TimingSeries) -> Result<Option<Case>> {
    let Some(step) = series.highest_within(MOST_COUNTED_WORK) else { return Ok(None) };
    let time = 2 * series.start_up() + SLOWER * MOST_COUNTED_WORK;
    let Some(variations) = attempt.variations()? else { return Ok(None) };
    let shapes = variations.reshaped(&step.case, attempt.pool())?;
    let run = |runner: &mut Runner, case| attempt.tester.run(case, time, runner);
    let trials = attempt.pool().map_while(&shapes, run, Trial::has_ended)?;
    Ok(trials.into_iter().find(|trial| !trial.has_ended()).map(|trial| trial.case))
}

fn measure_like(attempt: &Attempt, slow: &Case) -> Result<Option<Measured>> {
    let Some(variations) = attempt.variations()? else { return Ok(None) };
    let Some(scale) = variations.scale(slow, attempt.pool())? else { return Ok(None) };
    let _bar = console::progress_bar(1, say!("stage-timing"));
    let time = attempt.tester.limits.time.min(MAX_TIME);
    let Scale { least_side, largest, is_stand_in } = scale;
    let mut series =
        TimingSeries { like: slow.clone(), steps: Vec::new(), stopped: None, largest, is_stand_in };
    // The lowest side that is out of reach, and those that have been asked for.
    let mut ceiling = series.largest.side + 1;
    let mut tried = Vec::new();
    let mut next = Some(least_side);

    while let Some(side) = next.filter(|_| tried.len() < MOST_RUNS) {
        tried.push(side);
        if let Some(case) = variations.resized(slow, side, attempt.pool())? {
            let size = case.size.clone().unwrap_or_default();
            let trial = attempt.tester.run_alone(&case, time)?;
            match trial.output().map(|_| trial.cpu_time()) {
                Some(time) => series.add(SizeStep { case, size, time }),
                None if !series.steps.is_empty() => {
                    if side < ceiling && trial.status == Status::TimeLimit {
                        series.stopped = Some(Timing { size, time });
                    }
                    ceiling = ceiling.min(side);
                }
                None if trial.status != Status::TimeLimit => {}
                None if has_only_small_numbers(&case) => {
                    return Ok(Some(Measured::Endless(Timing { size, time })));
                }
                None => return Ok(None),
            }
        }
        next = series.next_side(&tried, ceiling, attempt.tester.limits.time);
    }
    Ok(Some(Measured::Series(Box::new(series))))
}

/// A tiny input with a huge number in it may rightly take long.
fn has_only_small_numbers(case: &Case) -> bool {
    case.input.as_str().is_some_and(|text| !regex!(r"\d{4}").is_match(text))
}

impl TimingSeries {
    fn add(&mut self, step: SizeStep) {
        if let Err(place) =
            self.steps.binary_search_by_key(&step.size.side, |other| other.size.side)
        {
            self.steps.insert(place, step);
        }
    }

    fn next_side(&self, tried: &[u64], ceiling: u64, limit: Duration) -> Option<u64> {
        let highest = tried.iter().copied().filter(|&side| side < ceiling).max()?;
        let work = self.steps.last().map_or(Duration::ZERO, |top| self.work(top));
        // A runtime that is warming up looks as if it grew slowly. So a program is said to be near
        // its limit only from steps that are as high as they can be.
        let seems_near =
            self.seconds_at_the_limit().is_some_and(|seconds| seconds < NEAR * limit.as_secs_f64());
        if work < ENOUGH_WORK || seems_near && work < MAX_TIME / 2 {
            let stride = if work < LEAST_WORK / 3 && highest >= LONG_STRIDES_FROM { 4 } else { 2 };
            let higher = highest.saturating_mul(stride).max(highest + 1);
            let side = match ceiling > self.largest.side {
                true => higher.min(self.largest.side),
                false => higher.min((highest + ceiling) / 2),
            };
            if side > highest {
                return Some(side);
            }
        }
        // The top is reached. Three steps must stand out, so gaps below it are filled.
        if self.measured().len() >= 3 {
            return None;
        }
        let gaps = self.steps.windows(2).rev().take(2);
        let mut middles = gaps.map(|pair| {
            ((pair[0].size.side as f64) * pair[1].size.side as f64).sqrt().round() as u64
        });
        middles.find(|side| !tried.contains(side))
    }

    fn seems_far_from(&self, limit: Duration) -> bool {
        self.seconds_at_the_limit().is_some_and(|seconds| seconds >= NEAR * limit.as_secs_f64())
    }

    fn start_up(&self) -> Duration {
        self.steps.iter().map(|step| step.time).min().unwrap_or_default()
    }

    fn work(&self, step: &SizeStep) -> Duration {
        step.time - self.start_up()
    }

    /// The top three steps, as far as they stand out from the start-up.
    fn measured(&self) -> &[SizeStep] {
        let stands_out = |step: &&SizeStep| self.work(step) >= LEAST_WORK.max(self.start_up() / 2);
        let count = self.steps.iter().rev().take_while(stands_out).take(3).count();
        &self.steps[self.steps.len() - count..]
    }

    pub fn timings(&self) -> Vec<Timing> {
        self.measured()
            .iter()
            .map(|step| Timing { size: step.size.clone(), time: step.time })
            .collect()
    }

    fn power_between(&self, lower: &SizeStep, higher: &SizeStep) -> f64 {
        let ratio = self.work(higher).div_duration_f64(self.work(lower));
        ratio.log(higher.size.side as f64 / lower.size.side as f64)
    }

    /// The power of the side by which the time grows.
    pub fn power(&self) -> Option<f64> {
        match self.measured() {
            [first, .., last] => Some(self.power_between(first, last)),
            _ => None,
        }
    }

    fn last_power(&self) -> Option<f64> {
        let [.., lower, top] = self.measured() else { return None };
        Some(self.power_between(lower, top))
    }

    /// The whole power on which three steps agree.
    fn agreed_power(&self) -> Option<u32> {
        let [first, middle, last] = self.measured() else { return None };
        let whole = self.power_between(first, last).round();
        let powers = [self.power_between(first, middle), self.power_between(middle, last)];
        let agree = powers.iter().all(|power| (power - whole).abs() <= TIME_NOISE);
        if agree && whole >= 1.0 { Some(whole as u32) } else { None }
    }

    pub fn growth(&self) -> Option<Growth> {
        let [first, .., last] = self.measured() else { return None };
        let power = self.agreed_power()?;
        // On low steps, reading the input can hide a steeper part that only the top shows.
        if self.last_power()?.round() > f64::from(power) {
            return None;
        }
        growth_of(power, &first.size, &last.size)
    }

    /// Carries on the power that the top steps follow.
    pub fn seconds_at_the_limit(&self) -> Option<f64> {
        let top = self.measured().last()?;
        let power = match self.agreed_power() {
            // Caches and warm-up bend the curve a little, and far from the limit that would add up.
            Some(whole) if self.largest.side > 10 * top.size.side => f64::from(whole),
            Some(_) => self.power()?,
            // A curve that follows no power may be getting steeper.
            None => self.power()?.max(self.last_power()?),
        };
        let further = self.largest.side as f64 / top.size.side as f64;
        Some(self.start_up().as_secs_f64() + self.work(top).as_secs_f64() * further.powf(power))
    }

    /// Carries on the rise to the step that was stopped, which the low steps may not foretell. It is
    /// too rough to be told, but shows when no long run is worth the wait.
    pub fn seconds_by_the_stopped_step(&self) -> Option<f64> {
        let (top, Timing { size, time }) = (self.measured().last()?, self.stopped.as_ref()?);
        let rise = time.saturating_sub(self.start_up()).div_duration_f64(self.work(top));
        let power = rise.log(size.side as f64 / top.size.side as f64);
        let further = self.largest.side as f64 / size.side as f64;
        (size.side > top.size.side).then(|| time.as_secs_f64() * further.powf(power))
    }

    fn highest_within(&self, work: Duration) -> Option<&SizeStep> {
        self.steps.iter().rev().find(|step| self.work(step) <= work)
    }

    /// The highest side at which the monitor can count in little time.
    pub fn side_to_count(&self) -> Option<u64> {
        self.highest_within(MOST_COUNTED_WORK).map(|step| step.size.side)
    }

    /// A step that is high enough for the slow part to show, and low enough to be sampled to its end.
    pub fn step_to_sample(&self) -> &Case {
        let step = self
            .highest_within(MOST_SAMPLED_WORK)
            .filter(|step| self.work(step) >= ENOUGH_WORK / 3);
        step.or(self.steps.last()).map_or(&self.like, |step| &step.case)
    }

    /// The top step.
    pub fn benchmark(&self) -> Option<Benchmark> {
        let top = self.measured().last()?;
        Some(Benchmark {
            case: top.case.clone(),
            start_up: self.start_up(),
            work: self.work(top),
            seconds_at_the_limit: self.seconds_at_the_limit()?,
        })
    }
}

/// Names a power of the side in terms of the input's length, where that is a whole power too. So
/// one pass over an N by N grid is linear, and Floyd's method on an N by N table is cubic.
pub fn growth_of(power: u32, lower: &Size, higher: &Size) -> Option<Growth> {
    let ratio = higher.values as f64 / lower.values.max(1) as f64;
    let of_length = ratio.log(higher.side as f64 / lower.side as f64).round() as u32;
    let divides = of_length > 1 && power % of_length == 0;
    match if divides { power / of_length } else { power } {
        1 => Some(Growth::Linear),
        2 => Some(Growth::Quadratic),
        3 => Some(Growth::Cubic),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::fakes;

    /// From the milliseconds at each side of a grid, whose largest side is 1000.
    fn series(timings: &[(u64, u64)]) -> TimingSeries {
        let size = |side| Size { side, values: side * side, ..Size::default() };
        let mut series = TimingSeries {
            like: fakes::case(&[]),
            steps: Vec::new(),
            stopped: None,
            largest: size(1000),
            is_stand_in: false,
        };
        for &(side, millis) in timings {
            series.add(SizeStep {
                case: fakes::case(&[]),
                size: size(side),
                time: Duration::from_millis(millis),
            });
        }
        series
    }

    /// The estimate, and the growth.
    fn of(timings: &[(u64, u64)]) -> (Option<f64>, Option<Growth>) {
        let series = series(timings);
        (series.seconds_at_the_limit().map(f64::round), series.growth())
    }

    #[test]
    fn a_curve_that_gets_steeper_is_carried_on_from_its_end() {
        let steeper = [(1, 0), (25, 20), (50, 40), (100, 320)];
        assert_eq!(of(&steeper), (Some(320.0), None));
    }

    #[test]
    fn a_curve_is_carried_on_and_noise_gives_none() {
        assert_eq!(
            of(&[(1, 20), (100, 120), (200, 420), (400, 1620)]),
            (Some(10.0), Some(Growth::Linear))
        );
        assert_eq!(of(&[(1, 20), (10, 26), (100, 29), (200, 300)]), (None, None));
    }

    #[test]
    fn a_top_that_is_steeper_is_not_named_by_the_steps_below() {
        // Powers of 1.8 and then 2.6 are each near enough to 2.
        let bent = series(&[(1, 0), (25, 40), (50, 140), (100, 860)]);
        assert_eq!((bent.agreed_power(), bent.growth()), (Some(2), None));
    }

    #[test]
    fn a_stopped_step_shows_a_rise_that_the_low_steps_hide() {
        let mut gentle = series(&[(1, 0), (25, 25), (50, 50), (100, 100)]);
        assert_eq!(gentle.seconds_by_the_stopped_step(), None);
        let size = Size { side: 200, ..Size::default() };
        gentle.stopped = Some(Timing { size, time: Duration::from_millis(1600) });
        assert_eq!(gentle.seconds_at_the_limit().map(f64::round), Some(1.0));
        assert_eq!(gentle.seconds_by_the_stopped_step().map(f64::round), Some(1000.0));
    }

    #[test]
    fn growth_is_named_only_where_three_sizes_agree() {
        assert_eq!(of(&[(1, 20), (25, 21), (50, 70), (100, 820)]), (Some(8000.0), None));
        assert_eq!(of(&[(1, 0), (25, 20), (50, 320), (100, 5120)]).1, Some(Growth::Quadratic));
        assert_eq!(of(&[(1, 0), (25, 20), (50, 160), (100, 1280)]).1, Some(Growth::Cubic));
        assert_eq!(of(&[(1, 0), (25, 20), (50, 40), (100, 1280)]).1, None);
    }
}
