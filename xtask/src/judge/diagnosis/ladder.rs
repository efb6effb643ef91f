//! Times a slow program on inputs of growing size. That tells how far off it is: 9 seconds and 9 hours
//! call for different changes.

use std::ops::RangeInclusive;
use std::time::Duration;

use anyhow::Result;
use regex::regex;

use crate::console;
use crate::judge::attempt::Attempt;
use crate::judge::finding::{Growth, Size, Timing};
use crate::judge::problem::{Case, Scale};
use crate::judge::verdict::{Trial, Verdict};
use crate::messages::say;
use crate::process::Runner;

/// No run takes longer.
const MAX_TIME: Duration = Duration::from_millis(1500);
/// Beyond the start-up, less than this is mostly noise; and the climb ends with a run of this much.
const LEAST_WORK: Duration = Duration::from_millis(15);
const ENOUGH_WORK: Duration = Duration::from_millis(250);
/// The monitor is several times slower than the program.
const MOST_COUNTED_WORK: Duration = Duration::from_millis(70);
const MOST_SAMPLED_WORK: Duration = Duration::from_millis(600);
const NEAR: f64 = 4.0;
/// Another shape is a better stand-in if it is so many times more work.
const SLOWER: u32 = 4;
const MOST_RUNS: usize = 24;
/// From this side on, a rung that takes no time is followed by one four times as high.
const LONG_STRIDES_FROM: u64 = 64;
/// By so much may the power between two rungs differ from a whole number, if they are to agree on it.
const TIME_NOISE: f64 = 0.65;
/// A top that grows by such a power may have a name that noise has hidden.
const POWERS_WITH_A_NAME: RangeInclusive<f64> = 1.3..=4.5;
const MOST_RETIMINGS: usize = 2;

pub struct Rung {
    pub case: Case,
    pub size: Size,
    pub time: Duration,
}

pub struct Ladder {
    /// The case that its inputs are like.
    pub like: Case,
    /// From the lowest up.
    rungs: Vec<Rung>,
    pub largest: Size,
    /// Whether its inputs have another shape than the one that ran out of time.
    is_stand_in: bool,
}

pub enum Climbed {
    Ladder(Ladder),
    /// The program does not end even on the lowest rung.
    Endless(Timing),
}

/// A program may be quick on random values, and slow on sorted ones. So where a stand-in does not show
/// why it ran out of time, a slower shape is sought.
pub fn climb(attempt: &Attempt, slow: &Case) -> Result<Option<Climbed>> {
    let climbed = climb_like(attempt, slow)?;
    let Some(Climbed::Ladder(ladder)) = &climbed else { return Ok(climbed) };
    if !ladder.is_stand_in || ladder.seems_far_from(attempt.tester.limits.time) {
        return Ok(climbed);
    }
    let Some(slower) = slower_shape(attempt, ladder)? else { return Ok(climbed) };
    Ok(match climb_like(attempt, &slower)? {
        Some(Climbed::Ladder(ladder)) => {
            Some(Climbed::Ladder(Ladder { is_stand_in: true, ..ladder }))
        }
        other => other,
    })
}

fn slower_shape(attempt: &Attempt, ladder: &Ladder) -> Result<Option<Case>> {
    let Some(rung) = ladder.highest_within(MOST_COUNTED_WORK) else { return Ok(None) };
    let time = 2 * ladder.start_up() + SLOWER * MOST_COUNTED_WORK;
    let shapes = attempt.problem().reshaped(&rung.case, attempt.pool())?;
    let run = |runner: &mut Runner, case| attempt.tester.run(case, time, runner);
    let trials = attempt.pool().map_while(&shapes, run, Trial::has_ended)?;
    Ok(trials.into_iter().find(|trial| !trial.has_ended()).map(|trial| trial.case))
}

fn climb_like(attempt: &Attempt, slow: &Case) -> Result<Option<Climbed>> {
    let Some(scale) = attempt.problem().scale(slow, attempt.pool())? else { return Ok(None) };
    let _bar = console::progress_bar(1, say!("stage-timing"));
    let time = attempt.tester.limits.time.min(MAX_TIME);
    let Scale { least_side, largest, is_stand_in } = scale;
    let mut ladder = Ladder { like: slow.clone(), rungs: Vec::new(), largest, is_stand_in };
    // The lowest side that is out of reach, and those that have been asked for.
    let mut ceiling = ladder.largest.side + 1;
    let mut tried = Vec::new();
    let mut next = Some(least_side);

    while let Some(side) = next.filter(|_| tried.len() < MOST_RUNS) {
        tried.push(side);
        if let Some((case, size)) = attempt.problem().resized(slow, side, attempt.pool())? {
            let trial = attempt.tester.run_alone(&case, time)?;
            match trial.cpu_time().filter(|_| trial.output().is_some()) {
                Some(time) => ladder.add(Rung { case, size, time }),
                None if !ladder.rungs.is_empty() => ceiling = ceiling.min(side),
                None if trial.verdict != Verdict::TimeLimit => {}
                None if has_only_small_numbers(&case) => {
                    return Ok(Some(Climbed::Endless(Timing { size, time })));
                }
                None => return Ok(None),
            }
        }
        next = ladder.next_side(&tried, ceiling, attempt.tester.limits.time);
    }
    Ok(Some(Climbed::Ladder(ladder)))
}

/// The time of one more run of a rung, if it ends.
pub fn time_again(attempt: &Attempt, case: &Case) -> Result<Option<Duration>> {
    let trial = attempt.tester.run_alone(case, MAX_TIME)?;
    Ok(trial.cpu_time().filter(|_| trial.output().is_some()))
}

/// A tiny input with a huge number in it may rightly take long.
fn has_only_small_numbers(case: &Case) -> bool {
    case.input.as_str().is_some_and(|text| !regex!(r"\d{4}").is_match(text))
}

impl Ladder {
    fn add(&mut self, rung: Rung) {
        if let Err(place) =
            self.rungs.binary_search_by_key(&rung.size.side, |other| other.size.side)
        {
            self.rungs.insert(place, rung);
        }
    }

    /// Noise only ever adds time. So while the top rungs agree on no growth, they run again, and each
    /// keeps its best time.
    pub fn settle(
        &mut self,
        mut time: impl FnMut(&Case) -> Result<Option<Duration>>,
    ) -> Result<()> {
        for _ in 0..MOST_RETIMINGS {
            let may_have_a_name =
                self.last_power().is_some_and(|power| POWERS_WITH_A_NAME.contains(&power));
            if self.growth().is_some() || !may_have_a_name {
                break;
            }
            let count = self.measured().len();
            for rung in self.rungs.iter_mut().rev().take(count) {
                if let Some(again) = time(&rung.case)? {
                    rung.time = rung.time.min(again);
                }
            }
        }
        Ok(())
    }

    fn next_side(&self, tried: &[u64], ceiling: u64, limit: Duration) -> Option<u64> {
        let highest = tried.iter().copied().filter(|&side| side < ceiling).max()?;
        let work = self.rungs.last().map_or(Duration::ZERO, |top| self.work(top));
        // A runtime that is warming up looks as if it grew slowly. So a program is said to be near
        // its limit only from rungs that are as high as they can be.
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
        // The top is reached. Three rungs must stand out, so gaps below it are filled.
        if self.measured().len() >= 3 {
            return None;
        }
        let gaps = self.rungs.windows(2).rev().take(2);
        let mut middles = gaps.map(|pair| {
            ((pair[0].size.side as f64) * pair[1].size.side as f64).sqrt().round() as u64
        });
        middles.find(|side| !tried.contains(side))
    }

    fn seems_far_from(&self, limit: Duration) -> bool {
        self.seconds_at_the_limit().is_some_and(|seconds| seconds >= NEAR * limit.as_secs_f64())
    }

    fn start_up(&self) -> Duration {
        self.rungs.iter().map(|rung| rung.time).min().unwrap_or_default()
    }

    fn work(&self, rung: &Rung) -> Duration {
        rung.time - self.start_up()
    }

    /// The top three rungs, as far as they stand out from the start-up.
    fn measured(&self) -> &[Rung] {
        let stands_out = |rung: &&Rung| self.work(rung) >= LEAST_WORK.max(self.start_up() / 2);
        let count = self.rungs.iter().rev().take_while(stands_out).take(3).count();
        &self.rungs[self.rungs.len() - count..]
    }

    pub fn timings(&self) -> Vec<Timing> {
        self.measured()
            .iter()
            .map(|rung| Timing { size: rung.size.clone(), time: rung.time })
            .collect()
    }

    fn power_between(&self, lower: &Rung, higher: &Rung) -> f64 {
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

    /// The whole power on which three rungs agree.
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
        // On low rungs, reading the input can hide a steeper part that only the top shows.
        if self.last_power()?.round() > f64::from(power) {
            return None;
        }
        growth_of(power, &first.size, &last.size)
    }

    /// Carries on the power that the top rungs follow.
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

    /// Whether its estimate is sure enough to tell a learner that the program nearly passes.
    pub fn is_exact(&self) -> bool {
        let is_high = self.rungs.last().is_some_and(|top| 2 * top.size.side >= self.largest.side);
        !self.is_stand_in && (is_high || self.agreed_power().is_some())
    }

    fn highest_within(&self, work: Duration) -> Option<&Rung> {
        self.rungs.iter().rev().find(|rung| self.work(rung) <= work)
    }

    /// The highest side at which the monitor can count in little time.
    pub fn side_to_count(&self) -> Option<u64> {
        self.highest_within(MOST_COUNTED_WORK).map(|rung| rung.size.side)
    }

    /// A rung that is high enough for the slow part to show, and low enough to be sampled to its end.
    pub fn rung_to_sample(&self) -> &Case {
        let rung = self
            .highest_within(MOST_SAMPLED_WORK)
            .filter(|rung| self.work(rung) >= ENOUGH_WORK / 3);
        rung.or(self.rungs.last()).map_or(&self.like, |rung| &rung.case)
    }

    /// The top rung, and the part of its time that is start-up.
    pub fn top(&self) -> Option<(&Rung, Duration)> {
        Some((self.measured().last()?, self.start_up()))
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
    fn ladder(timings: &[(u64, u64)]) -> Ladder {
        let size = |side| Size { side, values: side * side, ..Size::default() };
        let mut ladder = Ladder {
            like: fakes::case(&[]),
            rungs: Vec::new(),
            largest: size(1000),
            is_stand_in: false,
        };
        for &(side, millis) in timings {
            ladder.add(Rung {
                case: fakes::case(&[]),
                size: size(side),
                time: Duration::from_millis(millis),
            });
        }
        ladder
    }

    /// The estimate, and the growth.
    fn of(timings: &[(u64, u64)]) -> (Option<f64>, Option<Growth>) {
        let ladder = ladder(timings);
        (ladder.seconds_at_the_limit().map(f64::round), ladder.growth())
    }

    #[test]
    fn a_curve_that_gets_steeper_is_carried_on_from_its_end_and_not_trusted() {
        let steeper = [(1, 0), (25, 20), (50, 40), (100, 320)];
        assert_eq!(of(&steeper), (Some(320.0), None));
        assert!(!ladder(&steeper).is_exact());

        let steady = ladder(&[(1, 0), (25, 20), (50, 80), (100, 320)]);
        assert!(steady.is_exact());
        assert!(!Ladder { is_stand_in: true, ..steady }.is_exact());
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
    fn rungs_that_disagree_run_again_and_keep_their_best() {
        let mut noisy = ladder(&[(1, 0), (25, 110), (50, 320), (100, 2560)]);
        assert_eq!(noisy.growth(), None);
        // From the top down. A further run would find no time here.
        let mut again = [3000, 320, 40].into_iter().map(Duration::from_millis);
        noisy.settle(|_| Ok(Some(again.next().unwrap()))).unwrap();
        assert_eq!(noisy.growth(), Some(Growth::Cubic));
        assert_eq!(noisy.seconds_at_the_limit().map(f64::round), Some(2560.0));
    }

    #[test]
    fn a_top_that_is_steeper_is_not_named_by_the_rungs_below() {
        // Powers of 1.8 and then 2.6 are each near enough to 2.
        let bent = ladder(&[(1, 0), (25, 40), (50, 140), (100, 860)]);
        assert_eq!((bent.agreed_power(), bent.growth()), (Some(2), None));
    }

    #[test]
    fn growth_is_named_only_where_three_sizes_agree() {
        assert_eq!(of(&[(1, 20), (25, 21), (50, 70), (100, 820)]), (Some(8000.0), None));
        assert_eq!(of(&[(1, 0), (25, 20), (50, 320), (100, 5120)]).1, Some(Growth::Quadratic));
        assert_eq!(of(&[(1, 0), (25, 20), (50, 160), (100, 1280)]).1, Some(Growth::Cubic));
        assert_eq!(of(&[(1, 0), (25, 20), (50, 40), (100, 1280)]).1, None);
    }
}
