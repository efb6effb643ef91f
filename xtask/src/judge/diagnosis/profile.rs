//! The lines that take a slow program's time, by sampling.

use std::cmp::Reverse;
use std::time::Duration;

use anyhow::Result;
use itertools::{Itertools, chain};

use super::monitor::{Monitor, Sample};
use crate::console;
use crate::judge::finding::{Finding, HotLine};
use crate::judge::verdict::{Tester, Trial, Verdict};
use crate::messages::say;

/// A large input may first spend seconds in a part that is not the slow one.
const TIME_IF_LARGE: Duration = Duration::from_secs(8);
const TIME_IF_SMALL: Duration = Duration::from_secs(2);
const MAX_SMALL_BYTES: usize = 20_000;
/// With fewer, a share would be chance.
const MIN_SAMPLES: usize = 30;
const MIN_PERCENT: usize = 15;
const MAX_LINES: usize = 3;
/// Python's monitor counts at most 100 frames.
const DEEP: usize = 90;

pub fn find(monitor: Option<&Monitor>, tester: &Tester, slow: &Trial) -> Result<Vec<Finding>> {
    let _bar = console::progress_bar(1, say!("stage-timing"));
    let time = if slow.case.input.len() <= MAX_SMALL_BYTES { TIME_IF_SMALL } else { TIME_IF_LARGE };
    let samples = monitor
        .map(|it| it.sample(&slow.case, time.min(tester.limits().time), &tester.session.pool));
    let samples = samples.transpose()?.unwrap_or_default();
    if samples.len() < MIN_SAMPLES {
        let should_have_some = slow.usage.cpu_time > TIME_IF_SMALL / 4;
        return Ok(Vec::from_iter(should_have_some.then_some(Finding::NoSamples)));
    }
    let deep = by_share(samples.iter().filter(|sample| sample.depth >= DEEP), samples.len());
    let is_deep = deep.iter().map(|it| it.percent).sum::<usize>() > 50;
    let deep = is_deep.then(|| Finding::DeepRecursion { line: deep[0].line });
    let mut hot = by_share(samples.iter(), samples.len());
    hot.retain(|hot| hot.percent >= MIN_PERCENT && slow.verdict != Verdict::MemoryLimit);
    hot.truncate(MAX_LINES);
    Ok(chain(deep, (!hot.is_empty()).then_some(Finding::HotLines(hot))).collect())
}

fn by_share<'a>(samples: impl Iterator<Item = &'a Sample>, total: usize) -> Vec<HotLine> {
    let counts = samples.counts_by(|sample| sample.line).into_iter();
    let lines = counts.map(|(line, count)| HotLine { line, percent: 100 * count / total });
    lines.sorted_by_key(|hot| (Reverse(hot.percent), hot.line)).collect()
}
