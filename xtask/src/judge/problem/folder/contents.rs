//! An open folder, and what its own programs say of an output.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use gridcore::study::Limits;

use super::checker::Checker;
use super::layout::{Layout, METADATA, Part};
use super::programs::{self, BrokenFolder, LIMITS, Programs};
use super::{needs, refusal, stored};
use crate::files;
use crate::judge::cache::{Cache, Key};
use crate::judge::languages::{self, Language, Purpose};
use crate::judge::problem::compare::{Comparison, compare};
use crate::judge::problem::statement::{Expected, Problem};
use crate::judge::source::Source;
use crate::judge::text::{Text, Tidy};
use crate::messages::say;
use crate::process::{self, Outcome, Runner};

/// Where a folder states no limits.
const USUAL_LIMITS: Limits = Limits { time: Duration::from_secs(2), megabytes: 512 };

const ANSWERING: &str = "the solution that answers";

#[derive(Clone, Default)]
pub struct FolderOptions {
    /// A right solution of the user's own. It may be a brute force.
    pub correct: Option<PathBuf>,
    pub is_samples_only: bool,
    /// Whether the user has given an input, so that the folder needs none.
    pub has_own_input: bool,
    pub tolerance: Option<f64>,
}

pub struct Folder {
    pub layout: Layout,
    pub options: FolderOptions,
    pub programs: Programs,
    pub cache: Arc<Cache>,
    /// A language of its programs whose tools this machine lacks. Those programs are left out.
    pub missing_language: Option<&'static Language>,
    checker: Option<Checker>,
    /// The index of the solution that gives the answers, once one has been built.
    answering: OnceLock<usize>,
    key: Key,
}

impl Folder {
    /// Fails, and says why, if nothing can be judged with it.
    pub fn open(path: &Path, options: FolderOptions, cache: Arc<Cache>) -> Result<Self> {
        let mut layout = Layout::read(path)?;
        if let Some(path) = options.correct.clone() {
            let language = languages::of_source(&path);
            let language =
                language.with_context(|| say!("folder-unknown-language", path = path.display()))?;
            layout.solutions.insert(0, Part { path, language });
        }
        let mut refusal = refusal::of_checking(&layout, options.tolerance.is_some());
        if refusal.is_none() && !options.has_own_input {
            refusal = refusal::of_inputs(&layout, options.is_samples_only);
        }
        if let Some(refusal) = refusal {
            bail!(BrokenFolder(refusal));
        }
        let missing_language = layout.keep_what_can_run();
        let programs = Programs::new(path.to_owned(), cache.clone());
        let key = key_of(&layout, &programs, &options)?;
        let checker = layout.checker.clone().map(Checker::new);
        let answering = cache
            .load::<usize>(&key.clone().and(ANSWERING))
            .map(OnceLock::from)
            .unwrap_or_default();
        Ok(Self { layout, options, programs, cache, missing_language, checker, answering, key })
    }

    pub fn has_solution(&self) -> bool {
        !self.layout.solutions.is_empty()
    }

    /// The one that gives the answers: the first that builds here, as some need Linux or GCC. If none
    /// does, the first has the error to tell. Nothing stands in for the user's own.
    pub fn solution(&self, runner: &mut Runner) -> Result<Option<&Part>> {
        let solutions = &self.layout.solutions;
        let has_a_choice = solutions.len() > 1 && self.options.correct.is_none();
        if has_a_choice && self.answering.get().is_none() {
            for (index, part) in solutions.iter().enumerate() {
                if self.programs.try_to_build(part, Purpose::Answering, runner)?.is_ok() {
                    self.cache
                        .store(&self.key().and(ANSWERING), self.answering.get_or_init(|| index));
                    break;
                }
            }
        }
        Ok(self.known_solution())
    }

    fn known_solution(&self) -> Option<&Part> {
        self.layout.solutions.get(self.answering.get().copied().unwrap_or(0))
    }

    /// The time that the problem allows a program in this one's language.
    pub fn time_limit_of(&self, solution: &Part) -> Duration {
        solution.language.limits(self.limits()).time
    }

    /// Runs a right solution. Without a `time`, it may take far longer than the problem allows.
    pub fn run_solution(
        &self,
        (part, purpose): (&Part, Purpose),
        input: &Text,
        time: Option<Duration>,
        runner: &mut Runner,
    ) -> Result<Outcome<Text>> {
        let program = self.programs.get(part, purpose, runner)?;
        let limits = process::Limits { time: time.unwrap_or(LIMITS.time), ..LIMITS };
        input.feed_to(&program.command, limits, Tidy::TrailingSpace, runner)
    }

    /// By the checker if there is one, and otherwise with every space.
    pub fn compare_strictly(
        &self,
        Expected { input, answer }: Expected,
        output: &Text,
        runner: &mut Runner,
    ) -> Result<Comparison> {
        match &self.checker {
            Some(checker) if output != answer => {
                checker.check(&self.programs, [input, output, answer], runner)
            }
            _ => compare(answer, output, self.options.tolerance),
        }
    }

    /// Fails if what the solution has printed is not the answer in `path`. Tells whether the spacing
    /// agrees too.
    pub fn check_solution(
        &self,
        (input, output): (&Text, &Text),
        path: &Path,
        runner: &mut Runner,
    ) -> Result<bool> {
        let answer = stored::read(path, Tidy::TrailingSpace)?;
        let comparison =
            self.compare_strictly(Expected { input, answer: &answer }, output, runner)?;
        if !comparison.passes() && !comparison.is_only_spacing() {
            let solution = self.solution_name().unwrap_or_default();
            bail!(BrokenFolder(say!("folder-disagrees", solution, path = path.display())));
        }
        Ok(comparison.passes())
    }

    /// Holds the solution to every stored answer, and tells whether it spaces them as they are. If it
    /// does not, the folder cannot say which spacing is right.
    pub fn check_stored_answers(&self, runner: &mut Runner) -> Result<bool> {
        if self.options.is_samples_only {
            return Ok(true);
        }
        let Some(solution) = self.solution(runner)? else { return Ok(true) };
        let key = self.key().and("stored answers");
        let check = || runner.off_the_clock(|runner| self.run_on_stored_tests(solution, runner));
        self.cache.in_turn(&key, || self.cache.remember(&key, check))
    }

    fn run_on_stored_tests(&self, solution: &Part, runner: &mut Runner) -> Result<bool> {
        let is_brute_force = self.options.correct.is_some();
        let time = is_brute_force.then(|| self.time_limit_of(solution));
        let mut has_their_spacing = true;
        for test in &self.layout.tests {
            let Some(path) = &test.answer else { continue };
            let input = stored::read(&test.input, Tidy::LineEnds)?;
            let outcome =
                self.run_solution((solution, Purpose::Answering), &input, time, runner)?;
            if outcome.succeeded() {
                has_their_spacing &=
                    self.check_solution((&input, &outcome.stdout), path, runner)?;
            } else if !is_brute_force || !outcome.end.is_at_a_limit() {
                bail!(programs::failure(solution, &outcome));
            }
        }
        Ok(has_their_spacing)
    }
}

impl Problem for Folder {
    fn name(&self) -> String {
        files::file_name(&self.layout.folder.canonicalize().unwrap_or_default())
    }

    fn key(&self) -> Key {
        self.key.clone()
    }

    fn limits(&self) -> Limits {
        let metadata = &self.layout.metadata;
        let stated = |limit: Option<u32>| limit.filter(|&limit| limit > 0).map(u64::from);
        Limits {
            time: stated(metadata.time_limit_ms).map_or(USUAL_LIMITS.time, Duration::from_millis),
            megabytes: stated(metadata.memory_limit_mb).unwrap_or(USUAL_LIMITS.megabytes),
        }
    }

    fn compare(
        &self,
        expected: Expected,
        output: &Text,
        runner: &mut Runner,
    ) -> Result<Comparison> {
        let comparison = self.compare_strictly(expected, output, runner)?;
        if comparison.is_only_spacing() && !self.check_stored_answers(runner)? {
            return Ok(Comparison::OtherLayout);
        }
        Ok(comparison)
    }

    fn has_checker(&self) -> bool {
        self.checker.is_some()
    }

    fn solution_name(&self) -> Option<String> {
        self.known_solution().map(Part::name)
    }
}

/// Of the problem's own files. A learner's source may stand beside them, and changes between runs.
fn key_of(layout: &Layout, programs: &Programs, options: &FolderOptions) -> Result<Key> {
    let mut key = languages::tools_key().and("folder").and_this_judge();
    key = key.and_value(&(options.correct.is_some(), options.tolerance));
    let mut paths = Vec::from_iter(programs.testlib.clone());
    paths.extend(Some(layout.folder.join(METADATA)).filter(|path| path.exists()));
    for part in layout.parts() {
        key = key.and_value(&needs::neighbours(&Source::read(&part.path)?)?);
        paths.push(part.path.clone());
    }
    paths.extend(layout.single_generators.iter().filter_map(|part| stored::answer_of(&part.path)));
    for test in &layout.tests {
        paths.push(test.input.clone());
        paths.extend(test.answer.clone());
    }
    paths.iter().try_fold(key, |key, path| key.and_file(path))
}
