//! The lines that take a slow program's time, by sampling.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::Result;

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
        return Ok(Vec::from_iter(
            (slow.usage.cpu_time > TIME_IF_SMALL / 4).then_some(Finding::NoSamples),
        ));
    }
    let deep = by_share(samples.iter().filter(|sample| sample.depth >= DEEP), samples.len());
    let is_deep = deep.iter().map(|it| it.percent).sum::<usize>() > 50;
    let mut findings =
        Vec::from_iter(is_deep.then(|| Finding::DeepRecursion { line: deep[0].line }));
    let mut hot = by_share(samples.iter(), samples.len());
    hot.retain(|hot| hot.percent >= MIN_PERCENT);
    hot.truncate(MAX_LINES);
    findings.extend(
        (!hot.is_empty() && slow.verdict != Verdict::MemoryLimit).then_some(Finding::HotLines(hot)),
    );
    Ok(findings)
}

fn by_share<'a>(samples: impl Iterator<Item = &'a Sample>, total: usize) -> Vec<HotLine> {
    let mut counts = BTreeMap::new();
    samples.for_each(|sample| *counts.entry(sample.line).or_insert(0) += 1);
    let mut lines = Vec::from_iter(
        counts.into_iter().map(|(line, count)| HotLine { line, percent: 100 * count / total }),
    );
    lines.sort_by_key(|hot| Reverse(hot.percent));
    lines
}
