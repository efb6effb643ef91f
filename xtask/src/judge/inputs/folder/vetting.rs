//! Makes sure that an input of our own making is fair. A validator can be weaker than its statement,
//! and a right solution can be wrong at the edge. Only a failure pays for all these checks.

use anyhow::Result;

use super::drawn::Sampler;
use super::validation;
use crate::judge::inputs::case::Case;
use crate::judge::languages::Purpose;
use crate::judge::problem::folder::Part;
use crate::judge::problem::{BrokenFolder, Expected, Folder, Problem};
use crate::process::{Pool, Runner};

/// So many other right solutions are asked.
const SECOND_OPINIONS: usize = 2;

enum Opinion<'a> {
    /// The validator's, with the real `testlib.h`.
    Validator,
    /// That of the solution which has given the answer, under the sanitizers.
    Sanitizers,
    /// Whether that solution keeps to the problem's memory limit.
    Memory(&'a Part),
    Solution(&'a Part),
}

pub fn is_fair(folder: &Folder, case: &Case, pool: &Pool) -> Result<bool> {
    let key = folder.key().and("sound").and(case.input.digest());
    folder.cache.remember(&key, || {
        let mut opinions = vec![Opinion::Sanitizers];
        if folder.programs.testlib.is_some() {
            opinions.push(Opinion::Validator);
        }
        if let Some(first) = pool.alone(|runner| folder.solution(runner))? {
            opinions.push(Opinion::Memory(first));
            let others = folder.layout.solutions.iter().filter(|other| other.path != first.path);
            opinions.extend(others.take(SECOND_OPINIONS).map(Opinion::Solution));
        }
        let ask = |runner: &mut Runner, opinion| {
            runner.off_the_clock(|runner| match opinion {
                Opinion::Validator => {
                    Ok(validation::complaint(folder, &case.input, runner)?.is_none())
                }
                Opinion::Sanitizers => has_a_clean_answer(folder, case, runner),
                Opinion::Memory(part) => keeps_to_the_memory_limit(folder, part, case, runner),
                Opinion::Solution(part) => {
                    gives_the_answer(folder, (part, Purpose::Answering), case, runner)
                }
            })
        };
        Ok(!pool.map_while(opinions, ask, |&agrees| agrees)?.contains(&false))
    })
}

pub fn has_a_clean_answer(folder: &Folder, case: &Case, runner: &mut Runner) -> Result<bool> {
    let solution = folder.solution(runner)?.filter(|part| part.language.sanitizer.is_some());
    let Some(solution) = solution else { return Ok(true) };
    let key = folder.key().and("clean").and(case.input.digest());
    folder.cache.remember(&key, || {
        let build = (solution, Purpose::Sanitizing);
        runner.off_the_clock(|runner| gives_the_answer(folder, build, case, runner))
    })
}

/// A brute force may take what it likes, and a JVM takes more than it needs where it is not held back.
fn keeps_to_the_memory_limit(
    folder: &Folder,
    part: &Part,
    case: &Case,
    runner: &mut Runner,
) -> Result<bool> {
    if folder.options.correct.is_some() || part.language.megabytes_beyond_heap.is_some() {
        return Ok(true);
    }
    let limits = part.language.limits(folder.limits());
    let build = (part, Purpose::Answering);
    let outcome = folder.run_solution(build, &case.input, Some(limits.time), runner)?;
    Ok(outcome.usage.peak_bytes <= limits.memory_bytes)
}

/// A build that cannot be made, or that runs out of time, has nothing against the case.
fn gives_the_answer(
    folder: &Folder,
    (part, purpose): (&Part, Purpose),
    case: &Case,
    runner: &mut Runner,
) -> Result<bool> {
    let Some(answer) = &case.answer else { return Ok(true) };
    if folder.programs.try_to_build(part, purpose, runner)?.is_err() {
        return Ok(true);
    }
    let time = (purpose == Purpose::Answering).then(|| folder.time_limit_of(part));
    let outcome = folder.run_solution((part, purpose), &case.input, time, runner)?;
    if !outcome.succeeded() {
        return Ok(outcome.end.is_at_a_limit());
    }
    let expected = Expected { input: &case.input, answer };
    match folder.compare_strictly(expected, &outcome.stdout, runner) {
        Ok(comparison) => Ok(comparison.passes() || comparison.is_only_spacing()),
        Err(error) if error.is::<BrokenFolder>() => Ok(false),
        Err(error) => Err(error),
    }
}

/// A solution that reads by words takes the next word for an empty text, and its answer is then
/// worth nothing. That shows when the empty lines make no difference to it.
pub fn skips_an_empty_text(sampler: &Sampler, case: &Case, runner: &mut Runner) -> Result<bool> {
    let folder = &sampler.solver.folder;
    let (Some(text), Some(solution)) = (case.input.as_str(), folder.solution(runner)?) else {
        return Ok(false);
    };
    let Some(fitted) = sampler.engine.fit(&sampler.schema, text, runner)? else { return Ok(false) };
    let transcript = fitted.transcript;
    let empty = transcript.values.iter().filter(|value| value.text.is_empty());
    let mut sites = empty.map(|value| &transcript.sites[value.site]);
    if sites.all(|site| sampler.schema.is_always_blank(site)) || !transcript.is_whole {
        return Ok(false);
    }
    let other_lines: String = text.split_inclusive('\n').filter(|&line| line != "\n").collect();
    let time = Some(folder.time_limit_of(solution));
    let outcome =
        folder.run_solution((solution, Purpose::Answering), &other_lines.into(), time, runner)?;
    Ok(case.answer == Some(outcome.stdout))
}
