//! The cases of a problem that is a folder with a right solution and generators.

mod layout;
mod programs;

use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use gridcore::study::{Limits, Random};
use tempfile::{TempDir, tempfile_in};

use super::case::{Case, Origin, normalised};
use super::source::Problem;
use crate::messages::say;
use crate::process::{End, Pool, Runner};
use crate::{console, files};
use layout::{Layout, Metadata, text_of};
use programs::{Programs, excerpt};

/// Where a folder states no limits.
const USUAL_LIMITS: Limits = Limits { time: Duration::from_secs(2), megabytes: 512 };
const MOST_GENERATED: usize = 200;
const FRESH_CASES: usize = 64;
/// Generating stops after so much input, or so much work, but not before so many cases.
const MOST_BYTES: usize = 8 << 20;
const MOST_TIME: Duration = Duration::from_secs(10);
const LEAST_GENERATED: usize = 8;

pub struct Folder {
    programs: Programs,
    seed: u64,
    own_case: Option<Case>,
    /// Of all its files. Cases are kept under it.
    digest: String,
    /// In place of a cache that cannot be written.
    _stand_in: TempDir,
}

impl Folder {
    pub fn open(
        path: &Path,
        seed: u64,
        input: Option<&Path>,
        cache: &Path,
        pool: &Pool,
    ) -> Result<Self> {
        let (layout, stand_in) = (Layout::read(path)?, files::temporary_folder()?);
        let cache = cache.join("problems");
        let is_writable = fs::create_dir_all(&cache).and_then(|()| tempfile_in(&cache)).is_ok();
        let cache = if is_writable { cache } else { stand_in.path().to_owned() };
        let digest = layout.digest()?;
        let programs = Programs { layout, cache, commands: Default::default() };
        let mut folder = Self { programs, seed, own_case: None, digest, _stand_in: stand_in };
        folder.own_case =
            input.map(|file| pool.alone(|runner| folder.validated(file, runner))).transpose()?;
        Ok(folder)
    }

    fn layout(&self) -> &Layout {
        &self.programs.layout
    }

    fn validated(&self, file: &Path, runner: &mut Runner) -> Result<Case> {
        let input = normalised(text_of(file)?);
        if let Some(validator) = &self.layout().validator {
            let outcome = self.programs.run(validator, &[], &input, runner)?;
            let message = excerpt(&outcome.message());
            ensure!(outcome.succeeded(), say!("input-refused", path = file.display(), message));
        }
        self.answered(Origin::User { file: file.to_owned(), line: 1 }, input, runner)
    }

    /// The answer is the stored one, with which the right solution must agree, or else that solution's.
    fn answered(&self, origin: Origin, input: String, runner: &mut Runner) -> Result<Case> {
        let layout @ Layout { solution, folder, .. } = self.layout();
        let stored = if let Origin::File(name) = &origin { layout.answer_of(name) } else { None };
        let solve = |it: &String| self.programs.output(it, &[], &input, runner);
        let output = solution.as_ref().map(solve).transpose()?.map(normalised);
        let answer = stored.as_deref().map(text_of).transpose()?.map(normalised).or(output.clone());
        let answer =
            answer.with_context(|| say!("folder-no-solution", folder = folder.display()))?;
        let case = Case { origin, input: input.into(), answer: answer.into() };
        if let (Some(path), Some(output), Some(solution)) = (stored, output, solution) {
            let agrees = self.accepts(&case, &output, runner)?;
            ensure!(agrees, say!("folder-disagrees", solution, path = path.display()));
        }
        Ok(case)
    }

    /// Makes cases once for each content of the folder, with these programs and the right solution.
    fn kept(
        &self,
        label: &str,
        needs: &[String],
        pool: &Pool,
        make: impl FnOnce() -> Result<Vec<Case>>,
    ) -> Result<Vec<Case>> {
        let path = self.programs.cache.join(format!("{}-{label}.json", &self.digest[..16]));
        let kept = files::read(&path).ok().and_then(|it| serde_json::from_slice(&it).ok());
        let needs = needs.iter().chain(&self.layout().solution).filter(|_| kept.is_none());
        self.programs.prepare(needs.chain(&self.layout().checker).collect(), pool)?;
        let keep = |cases: &_| drop(serde_json::to_vec(cases).map(|it| files::write(&path, it)));
        kept.map_or_else(|| make().inspect(keep), Ok)
    }

    /// The generators take turns. Each stream has seeds of its own.
    fn generated(&self, stream: u64, count: usize, pool: &Pool) -> Result<Vec<Case>> {
        let generators = &self.layout().generators;
        let mut random = Random::new(self.seed ^ (stream << 56));
        let turns =
            generators.iter().cycle().take(count).map(|it| (it, random.below(1 << 31) as u32));
        let generate = |runner: &mut _, (index, (file, seed)): (usize, (&String, u32))| {
            let input = self.programs.output(file, &[seed.to_string().into()], "", runner)?;
            self.answered(Origin::Generator { file: file.clone(), seed, index }, input, runner)
        };
        self.kept(&format!("{}-{stream}", self.seed), generators, pool, || {
            let bar = console::progress_bar(count, say!("stage-generating"));
            let (deadline, mut bytes) = (pool.clock() + MOST_TIME, 0);
            pool.map_while(turns.enumerate(), generate, |case| {
                bar.inc(1);
                bytes += case.input.len();
                case.index() < Some(LEAST_GENERATED - 1)
                    || bytes < MOST_BYTES && pool.clock() < deadline
            })
        })
    }
}

impl Problem for Folder {
    fn name(&self) -> String {
        files::file_name(&self.layout().folder.canonicalize().unwrap_or_default())
    }

    fn limits(&self) -> Limits {
        let Metadata { time_limit_ms, memory_limit_mb, .. } = self.layout().metadata;
        let stated = |limit: Option<u32>| limit.filter(|&it| it > 0).map(u64::from);
        Limits {
            time: stated(time_limit_ms).map_or(USUAL_LIMITS.time, Duration::from_millis),
            megabytes: stated(memory_limit_mb).unwrap_or(USUAL_LIMITS.megabytes),
        }
    }

    fn first_cases(&self, count: usize, pool: &Pool) -> Result<Vec<Case>> {
        let layout = self.layout();
        let mut generated = self.generated(0, MOST_GENERATED, pool)?;
        generated.truncate(count);
        // So the first that fails is the smallest.
        generated.sort_by_key(|case| case.input.len());
        let fixed = self.kept("fixed", &[], pool, || match &layout.solution {
            Some(solution) if layout.metadata.output_only => pool.map([solution], |runner, it| {
                self.answered(Origin::File(it.clone()), String::new(), runner)
            }),
            _ => pool.map(&layout.inputs, |runner, it| {
                self.answered(Origin::File(it.clone()), text_of(&layout.folder.join(it))?, runner)
            }),
        })?;
        Ok(self.own_case.iter().cloned().chain(fixed).chain(generated).collect())
    }

    fn large_cases(&self, pool: &Pool) -> Result<Vec<Case>> {
        let names = &self.layout().single_generators;
        let generate = |runner: &mut _, name: &String| {
            let input = self.programs.output(name, &[], "", runner)?;
            self.answered(Origin::File(name.clone()), input, runner)
        };
        self.kept("large", names, pool, || pool.map(names, generate))
    }

    fn fresh_cases(&self, _: Option<&Case>, pool: &Pool) -> Result<Vec<Case>> {
        self.generated(1, FRESH_CASES, pool)
    }

    /// Without a checker, any whitespace stands for any other, as the folder's solution may differ
    /// from the statement in that.
    fn accepts(&self, case: &Case, output: &str, runner: &mut Runner) -> Result<bool> {
        let checker = self.layout().checker.as_ref().filter(|_| *case.answer != *output);
        let Some(checker) = checker else {
            return Ok(output.split_ascii_whitespace().eq(case.answer.split_ascii_whitespace()));
        };
        let paths = ["given", "output", "answer"].map(|name| runner.scratch(name));
        for (path, text) in paths.iter().zip([&*case.input, output, &case.answer]) {
            files::replace(path, text)?;
        }
        let outcome = self.programs.run(checker, &paths.map(Into::into), "", runner)?;
        // In testlib, 3 is the checker's own failure, and the other statuses are the output's.
        match outcome.end {
            End::Exited(status) if status != 3 => Ok(status == 0),
            _ => bail!(self.programs.failure(checker, &outcome)),
        }
    }

    fn has_checker(&self) -> bool {
        self.layout().checker.is_some()
    }

    fn is_weak(&self) -> bool {
        self.layout().generators.is_empty() && !self.layout().metadata.output_only
    }
}
