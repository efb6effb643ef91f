//! The cases that a folder gives by itself: its files, and what its generators print.

use std::path::Path;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use gridcore::study::Random;
use itertools::Itertools;

use super::layout::Part;
use super::{Folder, stored};
use crate::console;
use crate::judge::finding::Warning;
use crate::judge::languages::Purpose;
use crate::judge::problem::case::{Case, Origin};
use crate::judge::problem::kept;
use crate::judge::problem::offer::Tier;
use crate::judge::text::{Text, Tidy};
use crate::messages::say;
use crate::process::{Pool, Runner};

/// Cases are generated and kept so many at a time.
const CHUNK: usize = Tier::FIRST_COUNT;
/// A chunk ends early, and is the last, after so much input or so much work.
const MOST_CHUNK_BYTES: usize = 4 << 20;
const MOST_CHUNK_TIME: Duration = Duration::from_secs(4);
const LEAST_GENERATED: usize = 2;

/// Each stream of generated cases has seeds of its own.
#[derive(Clone, Copy, serde::Serialize)]
pub enum Stream {
    TestSet,
    Fresh,
}

impl Folder {
    /// The case in the file of `--input`.
    pub(super) fn own_case(&self, file: &Path, runner: &mut Runner) -> Result<Case> {
        let input = stored::read(file, Tidy::TrailingSpace)?;
        if let Some(message) = self.complaint_about(&input, runner)? {
            bail!(say!("input-refused", path = file.display(), message));
        }
        let folder = self.layout.folder.display();
        ensure!(
            self.solution().is_some() || self.has_other_inputs(),
            say!("folder-no-solution", folder)
        );
        self.answered(Origin::User { file: file.to_owned(), line: 1 }, input, runner)
    }

    pub(super) fn has_given_inputs(&self) -> bool {
        !self.layout.generators.is_empty() || !self.layout.tests.is_empty()
    }

    /// Whether it has inputs beyond its files.
    pub(super) fn has_other_inputs(&self) -> bool {
        !self.layout.generators.is_empty() || self.layout.validator.is_some()
    }

    pub(super) fn stored_cases(&self) -> Result<Vec<Case>> {
        let mut cases = Vec::new();
        for test in &self.layout.tests {
            let Some(answer) = &test.answer else { continue };
            cases.push(Case {
                origin: Origin::File(test.name.clone()),
                input: stored::read(&test.input, Tidy::LineEnds)?,
                answer: Some(stored::read(answer, Tidy::TrailingSpace)?),
            });
        }
        Ok(cases)
    }

    /// The stored inputs whose answers the solution must give.
    pub(super) fn unanswered_cases(&self, pool: &Pool) -> Result<Vec<Case>> {
        kept::remember(&self.cache, &self.key.clone().and("unanswered"), || {
            if self.layout.metadata.output_only {
                let case =
                    pool.alone(|runner| self.answered(Origin::NoInput, Text::from(""), runner))?;
                return Ok(vec![case]);
            }
            let tests = self.layout.tests.iter().filter(|test| test.answer.is_none());
            pool.map(tests, |runner, test| {
                let input = stored::read(&test.input, Tidy::LineEnds)?;
                runner.off_the_clock(|runner| {
                    self.answered(Origin::File(test.name.clone()), input, runner)
                })
            })
        })
    }

    /// The first `count` cases of a stream, or a few more, or as many as are worth their cost.
    pub(super) fn generated(&self, stream: Stream, count: usize, pool: &Pool) -> Result<Vec<Case>> {
        let mut cases = Vec::new();
        if self.layout.generators.is_empty() {
            return Ok(cases);
        }
        for first in (0..count).step_by(CHUNK) {
            let key =
                self.key.clone().and("generated").and_value(&(self.options.seed, stream, first));
            let chunk =
                kept::remember(&self.cache, &key, || self.generate_chunk(stream, first, pool))?;
            let is_last = chunk.len() < CHUNK;
            cases.extend(chunk);
            if first == 0 && self.mark_fixed_generators(&mut cases) || is_last {
                break;
            }
        }
        Ok(cases)
    }

    /// The generators take turns.
    fn generate_chunk(&self, stream: Stream, first: usize, pool: &Pool) -> Result<Vec<Case>> {
        self.programs.build_all(self.programs_for_small_cases(), pool)?;
        let mut random = Random::new(self.options.seed ^ ((stream as u64) << 56));
        let turns =
            self.layout.generators.iter().cycle().map(|part| (part, random.below(1 << 31) as u32));
        let turns = turns.enumerate().skip(first).take(CHUNK).collect_vec();

        let generate = |runner: &mut Runner, (index, (part, seed)): (usize, (&Part, u32))| {
            let before = runner.total_time();
            let case = runner.off_the_clock(|runner| {
                let input = self.programs.generate(part, &[seed.to_string().into()], runner)?;
                self.answered(Origin::Generator { file: part.name(), seed, index }, input, runner)
            })?;
            Ok((case, runner.total_time() - before))
        };
        let bar = console::progress_bar(CHUNK, say!("stage-generating"));
        let mut bytes = 0;
        let mut time = Duration::ZERO;
        let made = pool.map_while(turns, generate, |(case, its_time)| {
            bar.inc(1);
            bytes += case.input.len();
            time += *its_time;
            case.index() < Some(LEAST_GENERATED - 1)
                || bytes < MOST_CHUNK_BYTES && time < MOST_CHUNK_TIME
        })?;
        Ok(made.into_iter().map(|(case, _)| case).collect())
    }

    /// A generator that ignores its seed is one more fixed input. Tells whether all of them do.
    fn mark_fixed_generators(&self, cases: &mut [Case]) -> bool {
        let mut fixed = 0;
        for name in self.layout.generators.iter().map(Part::name) {
            let is_its = |case: &&mut Case| matches!(&case.origin, Origin::Generator { file, .. } if *file == name);
            let its = cases.iter_mut().filter(is_its).collect_vec();
            if its.len() > LEAST_GENERATED && its.iter().map(|case| &case.input).all_equal() {
                its.into_iter().for_each(|case| case.origin = Origin::File(name.clone()));
                self.note_gap(Warning::OneInput { file: name });
                fixed += 1;
            }
        }
        fixed == self.layout.generators.len()
    }

    pub(super) fn single_cases(&self, pool: &Pool) -> Result<Vec<Case>> {
        kept::remember(&self.cache, &self.key.clone().and("single"), || {
            pool.map(&self.layout.single_generators, |runner, part| {
                runner.off_the_clock(|runner| self.single_case(part, runner))
            })
        })
    }

    fn single_case(&self, part: &Part, runner: &mut Runner) -> Result<Case> {
        let input = self.programs.generate(part, &[], runner)?;
        let mut case = self.answered(Origin::Single(part.name()), input, runner)?;
        if let Some(path) = stored::answer_of(&part.path) {
            self.agrees_with(&case, &path, runner)?;
            case.answer = Some(stored::read(&path, Tidy::TrailingSpace)?);
        }
        Ok(case)
    }

    pub(super) fn programs_for_small_cases(&self) -> Vec<(&Part, Purpose)> {
        let generators = self.layout.generators.iter().map(|part| (part, Purpose::Helping));
        generators.chain(self.solution().map(|part| (part, Purpose::Answering))).collect()
    }
}
