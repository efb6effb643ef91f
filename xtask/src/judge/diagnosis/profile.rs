//! The lines that take a program's time or its memory, by sampling.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;

use crate::console;
use crate::judge::finding::{Finding, HotLine};
use crate::judge::inputs::Case;
use crate::judge::languages::{Monitor, Sample};
use crate::judge::verdict::Attempt;
use crate::judge::verdict::Trial;
use crate::messages::say;

/// A large input may first spend seconds in a part that is not the slow one.
const TIME_IF_LARGE: Duration = Duration::from_secs(5);
const TIME_IF_SMALL: Duration = Duration::from_secs(1);
const MAX_SMALL_BYTES: usize = 20_000;
/// With fewer, a share would be chance.
const MIN_SAMPLES: usize = 30;
const MAX_RUNS: usize = 6;
const MIN_PERCENT: usize = 15;
const MAX_LINES: usize = 3;
/// Python's monitor counts at most 100 frames.
const DEEP: usize = 90;
/// A line is blamed for the memory if it has taken so much of it, and of the limit.
const MIN_PERCENT_OF_MEMORY: usize = 40;

/// For an accepted program near its limit. A smaller input can be sampled to its end in less time.
pub fn of_a_pass(
    attempt: &Attempt,
    monitor: Option<&Monitor>,
    slow: &Case,
) -> Result<Option<Finding>> {
    let Some(monitor) = monitor else { return Ok(None) };
    let smaller = match (&slow.size, attempt.variations()?) {
        (Some(size), Some(variations)) if !slow.is_small() && size.side > 100 => {
            variations.resized(slow, size.side / 2, attempt.pool())?
        }
        _ => None,
    };
    let input = &smaller.as_ref().unwrap_or(slow).input;
    let samples = until_enough(|| monitor.sample_briefly(input, attempt.pool()))?;
    Ok(hot_lines(&samples).pop().filter(|finding| matches!(finding, Finding::HotLines(_))))
}

/// A run may end before there are enough samples. Then it is repeated.
pub fn until_enough(mut run: impl FnMut() -> Result<Vec<Sample>>) -> Result<Vec<Sample>> {
    let mut samples = Vec::new();
    for _ in 0..MAX_RUNS {
        samples.extend(run()?);
        if samples.is_empty() || samples.len() >= MIN_SAMPLES {
            break;
        }
    }
    Ok(samples)
}

pub fn of_a_time_out(
    attempt: &Attempt,
    monitor: Option<&Monitor>,
    slow: &Trial,
) -> Result<Vec<Finding>> {
    if attempt.source.is_none() || attempt.language().idioms.is_none() {
        return Ok(Vec::new());
    }
    let _bar = console::progress_bar(1, say!("stage-timing"));
    let time = match slow.case.input.len() <= MAX_SMALL_BYTES {
        true => TIME_IF_SMALL.max(slow.cpu_time() / 4),
        false => TIME_IF_LARGE,
    };
    let time = time.min(attempt.tester.limits.time);
    let samples = match monitor {
        Some(monitor) => monitor.sample(&slow.case.input, time, attempt.pool())?,
        None => Vec::new(),
    };
    let should_have_some = slow.cpu_time() > TIME_IF_SMALL / 2;
    if samples.len() < MIN_SAMPLES && should_have_some {
        return Ok(vec![Finding::NoSamples]);
    }
    Ok(hot_lines(&samples))
}

pub fn of_memory(
    attempt: &Attempt,
    monitor: Option<&Monitor>,
    failure: &Trial,
) -> Result<Option<Finding>> {
    let Some(monitor) = monitor else { return Ok(None) };
    let _bar = console::progress_bar(1, say!("stage-timing"));
    let limits = attempt.tester.limits;
    // Memory is blamed on a line only once much of it has been taken, however small the input.
    let time = TIME_IF_LARGE.min(limits.time);
    let limit_kilobytes = limits.memory_bytes as usize >> 10;
    let samples = monitor.sample(&failure.case.input, time, attempt.pool())?;
    let cause = deep_recursion(&samples).or_else(|| allocating_line(&samples, limit_kilobytes));
    if cause.is_some() || samples.iter().any(|sample| sample.peak_kilobytes >= limit_kilobytes) {
        return Ok(cause);
    }
    // One statement may have taken it all, and let no sampler in.
    let samples = monitor.sample_capped(&failure.case.input, time, attempt.pool())?;
    Ok(allocating_line(&samples, limit_kilobytes))
}

/// A deep recursion if there is one, and then the lines with the most samples.
pub fn hot_lines(samples: &[Sample]) -> Vec<Finding> {
    let mut findings = Vec::from_iter(deep_recursion(samples));
    let mut hot = shares(samples);
    hot.retain(|hot| hot.percent >= MIN_PERCENT);
    hot.truncate(MAX_LINES);
    if !hot.is_empty() {
        findings.push(Finding::HotLines(hot));
    }
    findings
}

/// Each line's share of the samples, the largest first. Too few samples give none.
pub fn shares(samples: &[Sample]) -> Vec<HotLine> {
    if samples.len() < MIN_SAMPLES {
        return Vec::new();
    }
    by_share(samples.iter().counts_by(|sample| sample.line), samples.len())
}

fn deep_recursion(samples: &[Sample]) -> Option<Finding> {
    let deep = samples.iter().filter(|sample| sample.depth >= DEEP).collect_vec();
    if samples.len() < MIN_SAMPLES || 2 * deep.len() <= samples.len() {
        return None;
    }
    let lines = by_share(deep.iter().counts_by(|sample| sample.line), samples.len());
    Some(Finding::DeepRecursion { line: lines[0].line })
}

/// What the memory has grown by between two samples is put on the later one's line.
fn allocating_line(samples: &[Sample], limit_kilobytes: usize) -> Option<Finding> {
    let mut growth = HashMap::new();
    let mut before = 0;
    for sample in samples {
        *growth.entry(sample.line).or_insert(0) += sample.peak_kilobytes.saturating_sub(before);
        before = before.max(sample.peak_kilobytes);
    }
    let top = *by_share(growth, before.max(1)).first()?;
    let is_much_of_the_limit = before * top.percent >= limit_kilobytes * MIN_PERCENT_OF_MEMORY;
    if top.percent >= MIN_PERCENT_OF_MEMORY && is_much_of_the_limit {
        Some(Finding::Allocates(top))
    } else {
        None
    }
}

fn by_share(amounts: HashMap<usize, usize>, total: usize) -> Vec<HotLine> {
    let lines =
        amounts.into_iter().map(|(line, amount)| HotLine { line, percent: 100 * amount / total });
    lines.sorted_by_key(|hot| (Reverse(hot.percent), hot.line)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many runs are made, and the lines that get a share, if each run gives so many samples.
    fn profile(per_run: usize) -> (usize, Vec<usize>) {
        let mut runs = 0;
        let samples = until_enough(|| {
            runs += 1;
            Ok((0..per_run).map(|_| Sample { line: 7, depth: 1, peak_kilobytes: 0 }).collect())
        });
        (runs, shares(&samples.unwrap()).iter().map(|hot| hot.line).collect())
    }

    #[test]
    fn a_short_run_is_sampled_again_until_a_line_can_be_named() {
        assert_eq!(profile(100), (1, vec![7]));
        assert_eq!(profile(12), (3, vec![7]));
        assert_eq!(profile(1), (MAX_RUNS, vec![]));
        assert_eq!(profile(0), (1, vec![]));
    }
}
