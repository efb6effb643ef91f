//! Likely causes that show from outside, whatever the problem. Each is tested before it is given.

use std::fs;
use std::path::Path;

use anyhow::Result;
use itertools::Itertools;
use regex::{Regex, regex};

use super::tester::Tester;

use super::attempt::Attempt;
use super::trial::{Status, Trial};
use crate::console::MEGABYTE;
use crate::judge::finding::Hint;
use crate::judge::languages::Language;
use crate::judge::problem::{Comparison, Difference};
use crate::judge::source::Source;
use crate::judge::syntax::line_at;
use crate::process::End;

/// The small cases on which a hint about the output must hold.
const FORM_CASES: usize = 12;
/// With fewer different answers, an output that never changes may be chance.
const MIN_ANSWERS: usize = 3;

/// A file beside the source that has the name of what `message` misses.
pub fn left_behind(language: &Language, source: &Source, message: &str) -> Option<Hint> {
    let own_kind = source.path.extension().unwrap_or_default().to_string_lossy();
    let pattern = Regex::new(language.missing_part).expect("the pattern is valid");
    for missing in pattern.captures_iter(message) {
        for file in [format!("{}.{own_kind}", &missing[1]), missing[1].to_owned()] {
            if file != source.name() && source.path.with_file_name(&file).is_file() {
                return Some(Hint::LeftBehind { file });
            }
        }
    }
    None
}

/// Runs the failing input again, to see whether the program always does the same.
pub fn varies(tester: &Tester, failure: &Trial) -> Result<Option<Hint>> {
    if !failure.is_wrong() || failure.end == End::TooMuchOutput {
        return Ok(None);
    }
    let time = tester.patience(failure);
    let again = tester
        .pool
        .map(0..tester.pace.reruns, |runner, _| tester.run(&failure.case, time, runner))?;
    if again.iter().any(Trial::passed) {
        return Ok(Some(Hint::SometimesRight));
    }
    let differs = |trial: &Trial| trial.status != Status::TimeLimit && !trial.behaves_like(failure);
    Ok(if again.iter().any(differs) { Some(Hint::Varies) } else { None })
}

type Check = fn(&Attempt, &Trial) -> Result<Option<Hint>>;

/// For a program that always does the same on one input. The first hint that holds is given.
pub fn of_failure(attempt: &Attempt, failure: &Trial) -> Result<Option<Hint>> {
    let checks: &[Check] = match failure.is_wrong() {
        true => &[of_end, of_status, reads_a_file, of_all_outputs, of_difference],
        false => &[of_end],
    };
    for check in checks {
        if let Some(hint) = check(attempt, failure)? {
            return Ok(Some(hint));
        }
    }
    Ok(None)
}

fn of_end(attempt: &Attempt, failure: &Trial) -> Result<Option<Hint>> {
    let is_asleep = failure.usage.asleep > failure.usage.cpu_time;
    Ok(match failure.end {
        End::OutOfTime if is_asleep => Some(Hint::Asleep),
        End::TooMuchOutput => {
            Some(Hint::Floods { megabytes: attempt.tester.limits.output_bytes / MEGABYTE })
        }
        _ => attempt
            .source
            .and_then(|source| left_behind(attempt.language(), source, &failure.stderr)),
    })
}

/// Holds if the answer is right, and the exit status is all that is wrong.
fn of_status(attempt: &Attempt, failure: &Trial) -> Result<Option<Hint>> {
    let End::Exited(status) = failure.end else { return Ok(None) };
    if status == 0 || !failure.stderr.is_empty() || failure.case.answer.is_none() {
        return Ok(None);
    }
    let comparison = attempt
        .pool()
        .alone(|runner| failure.case.compare(&failure.actual, attempt.problem(), runner))?;
    if !comparison.passes() {
        return Ok(None);
    }
    Ok(Some(void_main(attempt).unwrap_or(Hint::ExitStatus { status })))
}

fn void_main(attempt: &Attempt) -> Option<Hint> {
    let pattern =
        Regex::new(attempt.language().main_without_status?).expect("the pattern is valid");
    let text = &attempt.source?.text;
    Some(Hint::VoidMain { line: line_at(text, pattern.find(text)?.start()) })
}

/// Holds if it behaves otherwise with a file that it names in its folder, and as before without.
fn reads_a_file(attempt: &Attempt, failure: &Trial) -> Result<Option<Hint>> {
    let (Some(home), Some(source)) = (&attempt.program.home, attempt.source) else {
        return Ok(None);
    };
    // No path that this matches leads out of the program's folder.
    let quoted_name =
        regex!(r#"(?m)^[^#/\n]*?["'](?:\./)?((?:\w[\w-]*[/\\]+)*\w+\.(?:txt|in))["']"#);
    let Some(name) = quoted_name.captures(&source.text).and_then(|found| found.get(1)) else {
        return Ok(None);
    };
    let file = name.as_str().replace(r"\\", r"\");
    let path = home.folder.path().join(&file);
    // The smallest input may be too plain to show it, so the first failure is tried too.
    let first = attempt.tester.evidence().into_iter().find(|trial| trial.is_wrong());
    for trial in [failure].into_iter().chain(first.as_deref()) {
        if changes_with_file(&attempt.tester, trial, &path)? {
            return Ok(Some(Hint::ReadsFile { file, line: line_at(&source.text, name.start()) }));
        }
    }
    Ok(None)
}

fn changes_with_file(tester: &Tester, failure: &Trial, path: &Path) -> Result<bool> {
    let run = || tester.run_alone(&failure.case, tester.patience(failure));
    failure.case.input.save(path)?;
    let with_file = run();
    let _ = fs::remove_file(path);

    let with_file = with_file?;
    let has_changed = with_file.status != Status::TimeLimit && !with_file.behaves_like(failure);
    Ok(has_changed && run()?.behaves_like(failure))
}

/// What is wrong with the form of every output.
fn of_all_outputs(attempt: &Attempt, failure: &Trial) -> Result<Option<Hint>> {
    let tester = &attempt.tester;
    if failure.output().is_none() {
        return Ok(None);
    }
    if tester.evidence().iter().all(|trial| !trial.passed()) || never_changes(tester).is_some() {
        tester.try_all(&tester.small_cases(FORM_CASES)?, tester.patience(failure))?;
    }
    Ok(if tester.has_always(|actual, _| actual.is_empty()) {
        Some(Hint::PrintsNothing)
    } else if !attempt.problem().has_checker() && tester.has_always(holds_the_answer) {
        Some(Hint::ExtraText)
    } else {
        never_changes(tester)
    })
}

fn squeezed(text: &str) -> String {
    text.split_whitespace().collect()
}

/// The answer must stand at one end. A program that prints every trial's count has it somewhere.
fn holds_the_answer(actual: &str, answer: &str) -> bool {
    let before = actual.strip_suffix(answer);
    let is_at_an_end = actual.starts_with(answer)
        || before.is_some_and(|text| text.ends_with(['\n', ' ', ':', '=']));
    is_at_an_end && squeezed(actual) != squeezed(answer)
}

fn never_changes(tester: &Tester) -> Option<Hint> {
    let trials = tester.evidence();
    let answers = trials.iter().filter_map(|trial| Some(trial.case.answer.as_ref()?.digest()));
    let is_constant = trials.iter().map(|trial| trial.output()).all_equal();
    if is_constant && answers.unique().count() >= MIN_ANSWERS {
        return Some(Hint::NeverChanges { count: trials.len() });
    }
    None
}

/// Holds if every wrong answer that was seen differs in this one way.
fn of_difference(attempt: &Attempt, failure: &Trial) -> Result<Option<Hint>> {
    let Some(Comparison::Differs(difference)) = failure.comparison else { return Ok(None) };
    let mut wrong = attempt.tester.evidence();
    wrong.retain(|trial| trial.status == Status::WrongAnswer);
    if wrong.iter().any(|trial| trial.comparison != failure.comparison) {
        return Ok(None);
    }
    Ok(match difference {
        Difference::Spacing => Some(Hint::OnlySpacing),
        Difference::LetterCase => Some(Hint::LetterCase),
        Difference::LateDecimals => Some(Hint::LateDecimals),
        Difference::LineOrder => Some(Hint::LineOrder),
        Difference::ExtraLines | Difference::Other => None,
    })
}
