//! What held on every small case tried, for a program that no patch was found for.

use anyhow::Result;

use crate::judge::finding::{Finding, Pattern};
use crate::judge::verdict::{Tester, Trial};

/// With fewer failures, or fewer passes to set against them, a pattern would be chance.
const MIN_CASES: usize = 8;

pub fn find(tester: &mut Tester, failure: &Trial) -> Result<Vec<Finding>> {
    // The inputs met in shrinking are all kin, and would make patterns of their own.
    let trials = tester.try_all(
        tester.small_cases(3 * tester.pace().runs_per_question),
        tester.patience(failure),
    )?;
    let wrong = Vec::from_iter(trials.iter().filter(|it| !it.passed()));
    let number = |text: &str| {
        text.trim().parse::<i64>().ok().filter(|_| !text.starts_with('0') || text == "0\n")
    };
    let differences: Option<Vec<i64>> = wrong
        .iter()
        .map(|it| number(it.output()?)?.checked_sub(number(&it.case.answer)?))
        .collect();
    let of_numbers = differences.filter(|_| !tester.session.problem.has_checker()).and_then(
        |all| match all[..] {
            [first, ..] if first != 0 && all.iter().all(|&it| it == first) => {
                Some(Pattern::OffBy(first))
            }
            _ if all.iter().all(|&it| it > 0) => Some(Pattern::TooHigh),
            _ => all.iter().all(|&it| it < 0).then_some(Pattern::TooLow),
        },
    );
    let sizes = tester
        .session
        .grid
        .iter()
        .flat_map(|grid| trials.iter().map(|it| (grid.cells(&it.case).size(), it.passed())));
    let squares =
        Vec::from_iter(sizes.filter(|(size, _)| size.rows == size.cols).map(|(_, passed)| passed));
    let of_sizes =
        (squares.len() >= MIN_CASES && !squares.contains(&false)).then_some(Pattern::OnlyNotSquare);
    let patterns = of_numbers.into_iter().chain(of_sizes).filter(|_| wrong.len() >= MIN_CASES);
    Ok(patterns.map(|pattern| Finding::Pattern { pattern, cases: trials.len() }).collect())
}
