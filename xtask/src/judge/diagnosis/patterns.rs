//! What held on every small case tried, for a program that no patch was found for.

use anyhow::Result;
use itertools::{Itertools, chain};

use crate::judge::finding::{Finding, Pattern};
use crate::judge::verdict::{Tester, Trial};

/// With fewer failures, or fewer passes to set against them, a pattern would be chance.
const MIN_CASES: usize = 8;

pub fn find(tester: &mut Tester, failure: &Trial) -> Result<Vec<Finding>> {
    // The inputs met in shrinking are all kin, and would make patterns of their own.
    let cases = tester.small_cases(3 * tester.pace().runs_per_question);
    let trials = tester.try_all(cases, tester.patience(failure))?;
    let wrong = trials.iter().map(|it| &**it).filter(|it| !it.passed()).collect_vec();
    let of_numbers = of_numbers(&wrong).filter(|_| !tester.session.problem.has_checker());

    let size = |it: &Trial| tester.session.grid.as_ref().map(|grid| grid.cells(&it.case).size());
    let is_square = |it: &Trial| size(it).is_some_and(|it| it.rows == it.cols);
    let squares = trials.iter().filter(|it| is_square(it)).collect_vec();
    let squares_pass = squares.len() >= MIN_CASES && squares.iter().all(|it| it.passed());

    let patterns = chain(of_numbers, squares_pass.then_some(Pattern::OnlyNotSquare));
    let patterns = patterns.filter(|_| wrong.len() >= MIN_CASES);
    Ok(patterns.map(|pattern| Finding::Pattern { pattern, cases: trials.len() }).collect())
}

fn of_numbers(wrong: &[&Trial]) -> Option<Pattern> {
    let number = |text: &str| {
        text.trim().parse::<i64>().ok().filter(|_| !text.starts_with('0') || text == "0\n")
    };
    let error = |it: &&Trial| number(it.output()?)?.checked_sub(number(&it.case.answer)?);
    let errors: Vec<i64> = wrong.iter().map(error).collect::<Option<_>>()?;
    let (least, most) = errors.into_iter().minmax().into_option()?;
    match (least, most) {
        (1.., _) if least == most => Some(Pattern::TooHighBy { count: most.unsigned_abs() }),
        (_, ..0) if least == most => Some(Pattern::TooLowBy { count: most.unsigned_abs() }),
        (1.., _) => Some(Pattern::TooHigh),
        _ => (most < 0).then_some(Pattern::TooLow),
    }
}
