//! The cases of a problem that is a folder with a right solution and generators.

mod layout;
mod programs;

use std::path::Path;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use gridcore::study::{Limits, Random};
use tempfile::TempDir;

use super::case::{Case, Origin, normalised};
use super::source::Problem;
use crate::messages::say;
use crate::process::{End, Pool, Runner};
use crate::{console, files};
use layout::{Layout, text_of};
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
        let (layout, stand_in, cache) =
            (Layout::read(path)?, files::temporary_folder()?, cache.join("problems"));
        let is_writable =
            std::fs::create_dir_all(&cache).is_ok() && tempfile::tempfile_in(&cache).is_ok();
        let cache = if is_writable { cache } else { stand_in.path().to_owned() };
        // A learner's own source may stand in the folder too, and changes between runs.
        let is_part = |name: &&String| {
            ["correct", "generator", "singlegen", "testcase", "checker.", "metadata."]
                .iter()
                .any(|it| name.starts_with(it))
                || name.contains(".in")
                || name.contains(".out")
        };
        let digests = layout
            .names
            .iter()
            .filter(is_part)
            .map(|it| Ok(it.clone() + &console::sha256(&files::read(&path.join(it))?)));
        let digest = console::sha256(digests.collect::<Result<String>>()?.as_bytes());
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
        let input = normalised(text_of(file)?.as_bytes());
        if let Some(validator) = &self.layout().validator {
            let outcome = self.programs.run(validator, &[], &input, runner)?;
            ensure!(
                outcome.succeeded(),
                say!("input-refused", path = file.display(), message = excerpt(&outcome.message()))
            );
        }
        self.answered(Origin::User { file: file.to_owned(), line: 1 }, input, runner)
    }

    /// The answer is the stored one, with which the right solution must agree, or else that solution's.
    fn answered(&self, origin: Origin, input: String, runner: &mut Runner) -> Result<Case> {
        let layout = self.layout();
        let stored = if let Origin::File(name) = &origin { layout.answer_of(name) } else { None };
        let output = layout
            .solution
            .as_ref()
            .map(|it| self.programs.output(it, &[], &input, runner))
            .transpose()?;
        let Some(answer) = stored.as_deref().map(text_of).transpose()?.or(output.clone()) else {
            bail!(say!("folder-no-solution", folder = layout.folder.display()));
        };
        let case =
            Case { origin, input: input.into(), answer: normalised(answer.as_bytes()).into() };
        if let (Some(path), Some(output), Some(solution)) = (stored, output, &layout.solution) {
            ensure!(
                self.accepts(&case, &normalised(output.as_bytes()), runner)?,
                say!("folder-disagrees", solution, path = path.display())
            );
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
        let (layout, path) = (
            self.layout(),
            self.programs.cache.join(format!("{}-{label}.json", &self.digest[..16])),
        );
        let kept = files::read(&path).ok().and_then(|it| serde_json::from_slice(&it).ok());
        let needs = needs.iter().chain(&layout.solution).filter(|_| kept.is_none());
        self.programs.prepare(needs.chain(&layout.checker), pool)?;
        kept.map_or_else(
            || {
                make().inspect(|cases| {
                    drop(serde_json::to_vec(cases).map(|it| files::write(&path, it)))
                })
            },
            Ok,
        )
    }

    /// The generators take turns. Each stream has seeds of its own.
    fn generated(&self, stream: u64, count: usize, pool: &Pool) -> Result<Vec<Case>> {
        let generators = &self.layout().generators;
        self.kept(&format!("{}-{stream}", self.seed), generators, pool, || {
            let (mut random, started) = (Random::new(self.seed ^ (stream << 56)), pool.clock());
            let turns = generators
                .iter()
                .cycle()
                .take(count)
                .map(|file| (file, random.below(1 << 31) as u32));
            let (bar, mut cases, mut bytes) =
                (console::progress_bar(count, say!("stage-generating")), Vec::new(), 0);
            pool.each(
                turns.enumerate(),
                |runner, (index, (file, seed))| {
                    let input =
                        self.programs.output(file, &[seed.to_string().into()], "", runner)?;
                    self.answered(
                        Origin::Generator { file: file.clone(), seed, index },
                        input,
                        runner,
                    )
                },
                |case| {
                    bar.inc(1);
                    bytes += case.input.len();
                    cases.push(case);
                    cases.len() < LEAST_GENERATED
                        || bytes < MOST_BYTES && pool.clock() < started + MOST_TIME
                },
            )?;
            Ok(cases)
        })
    }
}

impl Problem for Folder {
    fn name(&self) -> String {
        files::file_name(&self.layout().folder.canonicalize().unwrap_or_default())
    }

    fn limits(&self) -> Limits {
        let stated = &self.layout().metadata;
        Limits {
            time: stated
                .time_limit_ms
                .filter(|&it| it > 0)
                .map_or(USUAL_LIMITS.time, |it| Duration::from_millis(it.into())),
            megabytes: stated
                .memory_limit_mb
                .filter(|&it| it > 0)
                .map_or(USUAL_LIMITS.megabytes, u64::from),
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
        self.kept("large", names, pool, || {
            pool.map(names, |runner, it| {
                self.answered(
                    Origin::File(it.clone()),
                    self.programs.output(it, &[], "", runner)?,
                    runner,
                )
            })
        })
    }

    fn fresh_cases(&self, _: Option<&Case>, pool: &Pool) -> Result<Vec<Case>> {
        self.generated(1, FRESH_CASES, pool)
    }

    /// Without a checker, any whitespace stands for any other, as the folder's solution may differ
    /// from the statement in that.
    fn accepts(&self, case: &Case, output: &str, runner: &mut Runner) -> Result<bool> {
        let is_the_answer =
            output.split_ascii_whitespace().eq(case.answer.split_ascii_whitespace());
        let Some(checker) = self.layout().checker.as_ref().filter(|_| *case.answer != *output)
        else {
            return Ok(is_the_answer);
        };
        let paths = ["given", "output", "answer"].map(|name| runner.scratch(name));
        paths
            .iter()
            .zip([&*case.input, output, &case.answer])
            .try_for_each(|(path, text)| files::replace(path, text))?;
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
