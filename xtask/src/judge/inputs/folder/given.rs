//! The cases that a folder gives by itself: its files, and what its generators print.

use std::time::Duration;

use anyhow::Result;
use gridcore::study::Random;
use itertools::Itertools;

use super::answers::Solver;
use crate::console;
use crate::judge::finding::Gap;
use crate::judge::inputs::cached;
use crate::judge::inputs::case::{Case, Origin};
use crate::judge::inputs::maker::{Batch, Tier};
use crate::judge::languages::Purpose;
use crate::judge::problem::folder::{Part, stored};
use crate::judge::problem::{Folder, Problem};
use crate::judge::text::{Text, Tidy};
use crate::messages::say;
use crate::process::{Pool, Runner};

/// Cases are generated and cached so many at a time.
const CHUNK: usize = Tier::FIRST_COUNT;
/// A chunk ends early, and is the last, after so much input or so much work.
const MOST_CHUNK_BYTES: usize = 4 << 20;
const MOST_CHUNK_TIME: Duration = Duration::from_secs(4);
const LEAST_GENERATED: usize = 2;

/// Each stream of generated cases has seeds of its own.
#[derive(Clone, Copy)]
pub enum Stream {
    TestSuite,
    Fresh,
}

impl Stream {
    pub fn seed(self, users_seed: u64) -> u64 {
        users_seed ^ ((self as u64) << 56)
    }
}

/// The stored inputs that have a stored answer.
pub fn stored(folder: &Folder) -> Result<Batch> {
    let mut cases = Vec::new();
    for test in &folder.layout.tests {
        let Some(answer) = &test.answer else { continue };
        let input = stored::read(&test.input, Tidy::LineEnds)?;
        let answer = stored::read(answer, Tidy::TrailingSpace)?;
        cases.push(Case::new(Origin::File(test.name.clone()), input, Some(answer)));
    }
    Ok(Batch::of(cases))
}

/// The stored inputs whose answers the solution must give.
pub fn unanswered(solver: &Solver, pool: &Pool) -> Result<Batch> {
    let folder = &solver.folder;
    cached::remember(&folder.cache, &folder.key().and("unanswered"), || {
        if folder.layout.metadata.output_only {
            let case = Case::new(Origin::NoInput, Text::from(""), None);
            return pool.alone(|runner| solver.answer(case, runner));
        }
        let tests = folder.layout.tests.iter().filter(|test| test.answer.is_none());
        let batches = pool.map(tests, |runner, test| {
            let input = stored::read(&test.input, Tidy::LineEnds)?;
            let case = Case::new(Origin::File(test.name.clone()), input, None);
            runner.off_the_clock(|runner| solver.answer(case, runner))
        })?;
        Ok(Batch::from_iter(batches))
    })
}

/// The first `count` generated cases of a seed, or a few more, or as many as are worth their cost.
pub fn generated(solver: &Solver, seed: u64, count: usize, pool: &Pool) -> Result<Batch> {
    let folder = &solver.folder;
    let generators = &folder.layout.generators;
    let mut batch = Batch::default();
    if generators.is_empty() {
        return Ok(batch);
    }
    for first in (0..count).step_by(CHUNK) {
        let key = folder.key().and("generated").and_value(&(seed, first));
        let chunk = cached::remember(&folder.cache, &key, || chunk(solver, seed, first, pool))?;
        let is_last = chunk.cases.len() < CHUNK;
        batch = Batch::from_iter([batch, chunk]);
        if first == 0 {
            batch = with_fixed_generators_marked(batch, generators);
        }
        if is_last || batch.cases.iter().all(Case::is_fixed) {
            break;
        }
    }
    Ok(batch)
}

/// The generators take turns.
fn chunk(solver: &Solver, seed: u64, first: usize, pool: &Pool) -> Result<Batch> {
    let folder = &solver.folder;
    folder.programs.build_all(programs_for_small_cases(folder), pool)?;
    let mut random = Random::new(seed);
    let generators = folder.layout.generators.iter().cycle();
    let turns = generators.map(|part| (part, random.below(1 << 31) as u32));
    let turns = turns.enumerate().skip(first).take(CHUNK).collect_vec();
    let generate = |runner: &mut Runner, (index, (part, seed)): (usize, (&Part, u32))| {
        let before = runner.total_time();
        let batch = runner.off_the_clock(|runner| {
            let input = folder.programs.generate(part, &[seed.to_string().into()], runner)?;
            let origin = Origin::Generator { file: part.name(), seed, index };
            solver.answer(Case::new(origin, input, None), runner)
        })?;
        Ok((batch, runner.total_time() - before))
    };

    let bar = console::progress_bar(CHUNK, say!("stage-generating"));
    let mut count = first;
    let mut bytes = 0;
    let mut time = Duration::ZERO;
    let made = pool.map_while(turns, generate, |(batch, its_time)| {
        bar.inc(1);
        count += 1;
        bytes += batch.cases.iter().map(|case| case.input.len()).sum::<usize>();
        time += *its_time;
        count < LEAST_GENERATED || bytes < MOST_CHUNK_BYTES && time < MOST_CHUNK_TIME
    })?;
    Ok(made.into_iter().map(|(batch, _)| batch).collect())
}

/// A generator that ignores its seed is one more fixed input.
fn with_fixed_generators_marked(mut batch: Batch, generators: &[Part]) -> Batch {
    for name in generators.iter().map(Part::name) {
        let is_its = |case: &&mut Case| matches!(&case.origin, Origin::Generator { file, .. } if *file == name);
        let its = batch.cases.iter_mut().filter(is_its).collect_vec();
        if its.len() > LEAST_GENERATED && its.iter().map(|case| &case.input).all_equal() {
            for case in its {
                case.origin = Origin::File(name.clone());
            }
            batch.gaps.push(Gap::OneInput { file: name });
        }
    }
    batch
}

/// What the programs print that each give one large input.
pub fn single(solver: &Solver, pool: &Pool) -> Result<Batch> {
    let folder = &solver.folder;
    cached::remember(&folder.cache, &folder.key().and("single"), || {
        let batches = pool.map(&folder.layout.single_generators, |runner, part| {
            runner.off_the_clock(|runner| single_case(solver, part, runner))
        })?;
        Ok(Batch::from_iter(batches))
    })
}

fn single_case(solver: &Solver, part: &Part, runner: &mut Runner) -> Result<Batch> {
    let input = solver.folder.programs.generate(part, &[], runner)?;
    let case = Case::new(Origin::Single(part.name()), input, None);
    match stored::answer_of(&part.path) {
        Some(path) => with_stored_answer(solver, case, &path, runner),
        None => solver.answer(case, runner),
    }
}

/// The case with the answer in `path`, which the solution must agree with if it gives one.
pub fn with_stored_answer(
    solver: &Solver,
    case: Case,
    path: &std::path::Path,
    runner: &mut Runner,
) -> Result<Batch> {
    let solved = solver.answer(case.clone(), runner)?;
    if let Some(output) = solved.cases.first().and_then(|solved| solved.answer.as_ref()) {
        solver.folder.check_solution((&case.input, output), path, runner)?;
    }
    Ok(Batch::of([Case { answer: Some(stored::read(path, Tidy::TrailingSpace)?), ..case }]))
}

pub fn programs_for_small_cases(folder: &Folder) -> Vec<(&Part, Purpose)> {
    let generators = folder.layout.generators.iter().map(|part| (part, Purpose::Helping));
    let solution = folder.layout.solutions.first();
    generators.chain(solution.map(|part| (part, Purpose::Answering))).collect()
}
