//! Finds the loop at fault by counting. Timing cannot tell methods apart, and counts can: each
//! statement's count is fitted to a power of the input's side, as trend-prof does (Goldsmith, Aiken
//! and Wilkerson, 2007). A law is given only if three sizes agree on it.

use anyhow::Result;

use super::call_path::{calls_on, path_to};
use super::series::{TimingSeries, growth_of};
use crate::judge::finding::{Growth, Law, OuterLoop, Size, SlowLoop};
use crate::judge::inputs::Case;
use crate::judge::languages::Monitor;
use crate::judge::syntax::{Kind, Node};
use crate::judge::verdict::Attempt;

/// Below this side, the three sizes lie closer together, so that the lowest still shows the law.
const WIDE_STEPS_FROM: u64 = 64;
/// By so much may the power between two sizes differ from a whole number.
const NOISE: f64 = 0.4;
/// A count that is exponential gains as much with each step of the side as with the one before. A
/// power gains at most 0.71 of that on our sizes.
const STEADY_GAIN: f64 = 0.85;
const LEAST_EXPONENTIAL_POWER: f64 = 3.3;
/// A statement is at fault only if it runs so many times for each value of the input, and in all.
const LEAST_RUNS_PER_VALUE: f64 = 20.0;
const LEAST_RUNS: f64 = 1e6;
/// If the time grows faster than the count by more than this power, something else takes the time.
const UNEXPLAINED: f64 = 0.8;
/// The least power by which a loop's turns grow with the input, if they do.
const GROWS: f64 = 0.6;

/// How often each statement has run, at three sizes.
pub struct Counts<'a> {
    pub statements: Vec<Node<'a>>,
    pub cases: Vec<Case>,
    pub sizes: Vec<Size>,
    table: Vec<Vec<u64>>,
}

pub fn count<'a>(
    attempt: &Attempt,
    monitor: &'a Monitor,
    series: &TimingSeries,
) -> Result<Option<Counts<'a>>> {
    let Some(top) = series.side_to_count() else { return Ok(None) };
    let sides =
        if top >= WIDE_STEPS_FROM { [top / 4, top / 2, top] } else { [top / 2, 3 * top / 4, top] };
    let Some(variations) = attempt.variations()? else { return Ok(None) };
    let mut cases = Vec::new();
    let mut sizes: Vec<Size> = Vec::new();
    for side in sides.into_iter().filter(|&side| side > 0) {
        let Some(case) = variations.resized(&series.like, side, attempt.pool())? else { continue };
        let size = case.size.clone().unwrap_or_default();
        if sizes.last().is_none_or(|last| last.side < size.side) {
            cases.push(case);
            sizes.push(size);
        }
    }
    if sizes.len() < sides.len() {
        return Ok(None);
    }
    let table = monitor.count(cases.iter().map(|case| &case.input), attempt.pool())?;
    Ok(table.map(|table| Counts { statements: monitor.statements(), cases, sizes, table }))
}

impl<'a> Counts<'a> {
    pub fn of(&self, statement: Node) -> [u64; 3] {
        let Some(at) = self.statements.iter().position(|&other| other == statement) else {
            return [0; 3];
        };
        [0, 1, 2].map(|size| self.table[size][at])
    }

    fn sides(&self) -> [f64; 3] {
        [0, 1, 2].map(|size| self.sizes[size].side as f64)
    }

    /// The power by which a statement's count grows between the two larger sizes.
    pub fn power_of(&self, statement: Node) -> f64 {
        powers(self.of(statement), self.sides())[1]
    }

    /// The power by which the input's length grows, and at least 1.
    pub fn power_of_length(&self) -> f64 {
        powers([0, 1, 2].map(|size| self.sizes[size].values), self.sides())[1].max(1.0)
    }

    /// The statement that would run most often at the limit, if it is to blame.
    pub fn slow_loop(
        &self,
        series: &TimingSeries,
        seconds: Option<f64>,
    ) -> Option<(Node<'a>, SlowLoop)> {
        let further = series.largest.side as f64 / self.sides()[2];
        let most = self.statements.iter().map(|&statement| self.of(statement)[2]).max()?;
        let at_the_limit = |statement: Node| {
            self.of(statement)[2] as f64 * further.powf(self.power_of(statement).round())
        };
        // A rare statement's count is too noisy to carry so far.
        let frequent =
            self.statements.iter().copied().filter(|&statement| 20 * self.of(statement)[2] >= most);
        let statement = frequent
            .rev()
            .max_by(|&one, &other| at_the_limit(one).total_cmp(&at_the_limit(other)))?;

        let law = law_of(self.of(statement), self.sides())?;
        let least = LEAST_RUNS.max(LEAST_RUNS_PER_VALUE * series.largest.values as f64);
        let explains_the_time =
            series.power().is_none_or(|power| power <= self.power_of(statement) + UNEXPLAINED);
        if law != Law::Exponential && (at_the_limit(statement) < least || !explains_the_time) {
            return None;
        }
        let path = path_to(statement, |caller| self.of(caller)[2]);
        let own_function = calls_on(&path).next().unwrap_or(path.len());
        // A loop over the four directions is never the one to change.
        let inner = (1..own_function).find(|&at| self.is_a_growing_loop(path[at], path[at - 1]));
        let slow = SlowLoop {
            line: statement.line(),
            law,
            counts: self.sizes.iter().cloned().zip(self.of(statement)).collect(),
            largest: series.largest.clone(),
            seconds: if law == Law::Exponential { None } else { seconds },
            inner: inner.map(|at| path[at].line()),
            outer: self.outer_loop(&path),
        };
        Some((statement, slow))
    }

    /// Whether `around` is a loop that makes more turns each time, the larger the input is.
    fn is_a_growing_loop(&self, around: Node, inside: Node) -> bool {
        around.is(Kind::Loop) && self.power_of(inside) - self.power_of(around) >= GROWS
    }

    /// The outermost loop on the path whose turns grow with the input, and whose every turn does too.
    fn outer_loop(&self, path: &[Node]) -> Option<OuterLoop> {
        let total = self.power_of(path[0]);
        let is_at_fault = |&at: &usize| {
            let turns = self.power_of(path[at - 1]);
            path[at].is(Kind::Loop)
                && path[at].holds(path[at - 1])
                && turns >= GROWS
                && total - turns >= GROWS
        };
        let at = (1..path.len()).rev().find(is_at_fault)?;
        let call = calls_on(&path[..at]).next_back().map(|call| path[call].line());
        Some(OuterLoop { line: path[at].line(), call })
    }
}

fn powers(counts: [u64; 3], sides: [f64; 3]) -> [f64; 2] {
    [0, 1].map(|at| {
        (counts[at + 1].max(1) as f64 / counts[at].max(1) as f64).log(sides[at + 1] / sides[at])
    })
}

fn law_of(counts: [u64; 3], sides: [f64; 3]) -> Option<Law> {
    let [lower, higher] = powers(counts, sides);
    let gain = |at: usize| {
        (counts[at + 1] as f64 / counts[at].max(1) as f64).ln() / (sides[at + 1] - sides[at])
    };
    let is_steep = lower >= LEAST_EXPONENTIAL_POWER / 2.0 && higher >= LEAST_EXPONENTIAL_POWER;
    if is_steep && gain(1) >= STEADY_GAIN * gain(0) {
        return Some(Law::Exponential);
    }
    let power = higher.round();
    if power < 1.0 || [lower, higher].iter().any(|found| (found - power).abs() > NOISE) {
        return None;
    }
    Some(Law::Power { factor: counts[2] as f64 / sides[2].powf(power), power: power as u32 })
}

pub fn growth(slow: &SlowLoop) -> Option<Growth> {
    match slow.law {
        Law::Exponential => Some(Growth::Exponential),
        Law::Power { power, .. } => {
            growth_of(power, &slow.counts.first()?.0, &slow.counts.last()?.0)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn law(sides: [u64; 3], count: impl Fn(u64) -> u64) -> Option<Law> {
        law_of(sides.map(count), sides.map(|side| side as f64))
    }

    #[test]
    fn a_law_is_given_only_where_three_sizes_agree() {
        assert_eq!(law([100, 200, 400], |n| n * n / 2), Some(Law::Power { factor: 0.5, power: 2 }));
        assert_eq!(law([12, 18, 24], |n| 1 << n), Some(Law::Exponential));
        assert_eq!(law([4, 6, 8], |n| (1..=n).product()), Some(Law::Exponential));
        assert_eq!(law([12, 18, 24], |n| n.pow(6)), Some(Law::Power { factor: 1.0, power: 6 }));
        assert_eq!(law([100, 400, 1600], |n| n * n.isqrt()), None);
        assert_eq!(law([100, 200, 400], |n| if n < 400 { n } else { n * n }), None);
        assert_eq!(law([100, 200, 400], |_| 7), None);
    }
}
