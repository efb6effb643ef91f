//! What held on every case tried, for a program that no edit mends.

use std::collections::HashSet;
use std::sync::Arc;

use anyhow::Result;
use gridcore::Size;
use gridcore::study::{Cells, orientations};

use crate::judge::court::Court;
use crate::judge::finding::{Finding, Pattern};
use crate::judge::inputs::Phase;
use crate::judge::trial::Trial;

/// With fewer failures, or fewer passes to set against them, a pattern would be chance.
const MIN_CASES: usize = 8;

pub fn find(court: &mut Court, failure: &Trial) -> Result<Vec<Finding>> {
    let (options, probes, time) = (court.options, 2 * court.pace().probes, court.patience(failure));
    // The inputs met in shrinking are all kin, and would make patterns of their own.
    let mut trials = court.probe(probes, failure)?;
    // Chance gives few squares.
    let squares = options.small_cases(Phase::TestSet).take(probes / 2).filter_map(|cells| {
        let side = cells.size().rows.min(cells.size().cols);
        options.tiled(&cells, Size::new(side, side))
    });
    let mut seen: HashSet<Cells> = trials.iter().map(|trial| trial.cells.clone()).collect();
    trials.extend(court.try_all(squares.filter(|cells| seen.insert(cells.clone())), time)?);
    let [_, mirrored, flipped, ..] = orientations(&failure.cells);
    let images =
        [mirrored, flipped].into_iter().filter(|cells| options.problem.check_legal(cells).is_ok());
    let passes_mirrored = court.try_all(images, time)?.iter().any(|trial| trial.passed());

    let wrong: Vec<&Trial> = trials.iter().map(Arc::as_ref).filter(|it| !it.passed()).collect();
    let mut patterns = Vec::new();
    if wrong.len() >= MIN_CASES {
        let is_one_number = trials.iter().all(|trial| trial.expected.lines().count() == 1);
        patterns.extend(if is_one_number { of_numbers(&wrong) } else { of_rows(&wrong) });
        patterns.extend(of_sizes(&trials));
    }
    patterns.extend(passes_mirrored.then_some(Pattern::ChangesWhenMirrored));
    Ok(patterns
        .into_iter()
        .map(|pattern| Finding::Pattern { pattern, cases: trials.len() })
        .collect())
}

/// How far each output is from the right one by `measure`, if all can be measured.
fn differences(wrong: &[&Trial], measure: impl Fn(&str) -> Option<i64>) -> Option<Vec<i64>> {
    wrong
        .iter()
        .map(|trial| measure(trial.output()?)?.checked_sub(measure(&trial.expected)?))
        .collect()
}

/// The one difference that they all are, unless it is 0.
fn constant(differences: &[i64]) -> Option<i64> {
    differences
        .first()
        .copied()
        .filter(|&first| first != 0 && differences.iter().all(|&it| it == first))
}

fn of_numbers(wrong: &[&Trial]) -> Option<Pattern> {
    let differences = differences(wrong, |text| text.trim().parse().ok())?;
    let too_high = differences.iter().all(|&it| it > 0).then_some(Pattern::TooHigh);
    let too_low = differences.iter().all(|&it| it < 0).then_some(Pattern::TooLow);
    constant(&differences).map(Pattern::OffBy).or(too_high).or(too_low)
}

fn of_rows(wrong: &[&Trial]) -> Option<Pattern> {
    let lines = differences(wrong, |text| Some(text.lines().count() as i64))?;
    let longest =
        differences(wrong, |text| Some(text.lines().map(|it| it.chars().count()).max()? as i64));
    let row_length = longest.as_deref().and_then(constant).map(Pattern::RowLength);
    constant(&lines).map(Pattern::LineCount).or(row_length)
}

fn of_sizes(trials: &[Arc<Trial>]) -> Option<Pattern> {
    let only = |is_in: fn(Size) -> bool, pattern| {
        let outside: Vec<_> = trials.iter().filter(|trial| !is_in(trial.cells.size())).collect();
        (outside.len() >= MIN_CASES && outside.iter().all(|trial| trial.passed()))
            .then_some(pattern)
    };
    only(|size| size.rows > size.cols, Pattern::OnlyTall)
        .or(only(|size| size.rows < size.cols, Pattern::OnlyWide))
        .or(only(|size| size.rows != size.cols, Pattern::OnlyNotSquare))
}
