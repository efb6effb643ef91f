//! The lines that take a slow program's time, by sampling.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::Result;

use crate::files;
use crate::judge::court::Court;
use crate::judge::finding::{Finding, HotLine};
use crate::judge::language::{Sample, Sampler};
use crate::judge::messages::Stage;
use crate::judge::source::Source;
use crate::judge::trial::{Trial, Verdict};

/// A large input may first spend seconds in a part that is not the slow one.
const TIME_IF_LARGE: Duration = Duration::from_secs(8);
const TIME_IF_SMALL: Duration = Duration::from_secs(2);
const MAX_SMALL_CELLS: usize = 10_000;
/// With fewer, a share would be chance.
const MIN_SAMPLES: usize = 30;
const MIN_PERCENT: usize = 15;
const MAX_LINES: usize = 3;
/// Python shows at most 100 frames.
const DEEP: usize = 90;

/// Samples the program on the input of `slow`.
pub fn sample(court: &Court, source: &Source, slow: &Trial) -> Result<Vec<Finding>> {
    let Some(sampler) = &court.program.language.sampler else {
        return Ok(Vec::new());
    };
    let _bar = Stage::Timing.bar(1, court.options.locale);
    let Some(program) = court.builder().program(sampler.steps, source)? else {
        return Ok(Vec::new());
    };
    let sampled = court.of(program);
    let is_small = slow.cells.size().cells() <= MAX_SMALL_CELLS;
    let time = if is_small { TIME_IF_SMALL } else { TIME_IF_LARGE };
    let trial = sampled.try_alone(&slow.cells, court.program.limits.time.min(time))?;
    let home = sampled.program.home.as_ref().expect("it was built");
    let text = files::read_text(&home.folder().join(Sampler::FILE)).unwrap_or_default();
    let mut samples = (sampler.read)(&text, &home.file);
    samples.retain(|sample| source.line(sample.line).is_some());
    // A wrong answer means that the probe has changed the program.
    if samples.len() < MIN_SAMPLES || trial.verdict == Verdict::WrongAnswer {
        return Ok(Vec::new());
    }

    let mut findings = Vec::new();
    let deep: Vec<&Sample> = samples.iter().filter(|sample| sample.depth >= DEEP).collect();
    if 2 * deep.len() > samples.len() {
        findings.push(Finding::DeepRecursion { line: by_share(&deep)[0].line });
    }
    let mut hot = by_share(&Vec::from_iter(&samples));
    hot.retain(|hot| hot.percent >= MIN_PERCENT);
    hot.truncate(MAX_LINES);
    if !hot.is_empty() && slow.verdict != Verdict::MemoryLimit {
        findings.push(Finding::HotLines(hot));
    }
    Ok(findings)
}

fn by_share(samples: &[&Sample]) -> Vec<HotLine> {
    let mut counts = BTreeMap::new();
    samples.iter().for_each(|sample| *counts.entry(sample.line).or_insert(0) += 1);
    let share =
        |(line, count): (usize, usize)| HotLine { line, percent: 100 * count / samples.len() };
    let mut lines: Vec<HotLine> = counts.into_iter().map(share).collect();
    lines.sort_by_key(|hot| Reverse(hot.percent));
    lines
}
