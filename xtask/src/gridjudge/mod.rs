//! The judge's command line, as `gridjudge` and as `cargo xtask judge`.

mod args;
mod cases;
mod chosen;
mod disagreement;
mod group;
mod library;
mod members;
mod numbers;
mod request;
mod sources;

use std::fs;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::Result;
use clap::Parser;
use gridcore::locale::Locale;
use gridcore::picture::Screen;

pub(crate) use args::Args;

use crate::console::{self, Checks};
use crate::files;
use crate::judge::cache::Cache;
use crate::judge::inputs::{FolderInputs, GridCases, InputMaker};
use crate::judge::problem::folder::Layout;
use crate::judge::problem::{Folder, FolderOptions, GridProblem, Problem};
use crate::judge::report::{self, Report};
use crate::judge::{self, Event, Judged, Judgement, Language, Session, Submission};
use crate::messages::{MESSAGES, say};
use crate::process::{self, Interrupted, Pool};
use chosen::Chosen;
use request::Request;

/// Finds a small input that breaks your program, and the line that is wrong.
#[derive(Parser)]
#[command(name = "gridjudge", version)]
struct Standalone {
    #[command(flatten)]
    args: Args,
}

/// The whole of `gridjudge`.
pub fn main() -> ExitCode {
    process::supervise_if_asked();
    let Standalone { args } = gridcore::cli::parse(&MESSAGES);
    let cache = dirs::cache_dir().unwrap_or_else(std::env::temp_dir).join("gridjudge");
    console::exit_status(run(&args, "gridjudge", cache))
}

/// `called_as` is how the judge was called, and `cache` is where it may save.
pub(crate) fn run(args: &Args, called_as: &str, cache: PathBuf) -> Result<Checks> {
    args.locale.unwrap_or_else(Locale::of_system).make_current();
    if let Some(url) = &args.get_problems {
        return library::get(url.as_deref()).map(|()| Checks::Passed);
    }
    let request = Request::of(args, called_as)?;
    let scratch = files::temporary_folder()?;
    let own_input = match args.run.as_ref().or(args.input.as_ref()) {
        Some(path) if path == Path::new("-") && args.run.is_some() => Some(pasted(scratch.path())?),
        path => path.cloned(),
    };
    let (pool, cache) = (Pool::start()?, Arc::new(Cache::at(cache)));

    let judge = Judge { args, called_as, own_input, scratch: scratch.path(), pool, cache };
    match request {
        Request::One { problem, submission, language } => {
            judge.one(&problem, &submission, language)
        }
        Request::Group(group) => group::run(&judge, group),
        Request::Card(problem) => judge.card(&problem),
    }
}

/// Saves standard input in this folder.
fn pasted(folder: &Path) -> Result<PathBuf> {
    if io::stdin().is_terminal() {
        console::note(say!(
            "paste-input",
            keys = if cfg!(windows) { "Ctrl-Z, Enter" } else { "Ctrl-D" }
        ));
    }
    let path = folder.join("stdin");
    io::copy(&mut io::stdin(), &mut files::create(&path)?)?;
    Ok(path)
}

struct Judge<'a> {
    args: &'a Args,
    called_as: &'a str,
    /// The file of `--input` or of `--run`.
    own_input: Option<PathBuf>,
    scratch: &'a Path,
    pool: Pool,
    cache: Arc<Cache>,
}

impl Judge<'_> {
    fn one(
        &self,
        problem: &Chosen,
        submission: &Submission,
        language: &'static Language,
    ) -> Result<Checks> {
        let session = self.session(problem)?;
        let judged = self.report(problem, &session, submission, language)?;
        if self.args.json {
            console::report(report::json(&judged.judgement)?)?;
        }
        if judged.was_interrupted {
            return Err(Interrupted.into());
        }
        let Judgement { results, .. } = &judged.judgement;
        let has_run_well =
            self.args.run.is_some() && results.trials.last().is_some_and(|it| it.passed());
        Ok(Checks::of(judged.judgement.is_accepted() || has_run_well))
    }

    fn card(&self, problem: &Chosen) -> Result<Checks> {
        let layout = match problem {
            Chosen::Folder(path) | Chosen::Numbered { path, .. } => Some(Layout::read(path)?),
            Chosen::BuiltIn(_) | Chosen::Unknown => None,
        };
        let argument = args::quoted(&problem.argument().unwrap_or_default());
        let command = format!("{} {argument} main.py", self.called_as);
        console::report(report::card(&self.session(problem)?, layout.as_ref(), &command)?)?;
        Ok(Checks::Passed)
    }

    fn session(&self, chosen: &Chosen) -> Result<Session<'_>> {
        let (problem, inputs, grid): (Arc<dyn Problem>, Box<dyn InputMaker>, _) = match chosen {
            Chosen::BuiltIn(study) => {
                let grid = GridCases { study: *study, seed: self.args.seed };
                let inputs = cases::grid_inputs(grid, self.own_input.as_deref(), self.args)?;
                (Arc::new(GridProblem(*study)), Box::new(inputs), Some(grid))
            }
            Chosen::Unknown => {
                let empty = self.scratch.join(chosen.name());
                fs::create_dir(&empty)?;
                return self.session(&Chosen::Folder(empty));
            }
            Chosen::Folder(path) | Chosen::Numbered { path, .. } => {
                let folder = Arc::new(self.folder(path)?);
                let inputs =
                    FolderInputs::new(folder.clone(), self.args.seed, self.own_input.clone());
                (folder, Box::new(inputs), None)
            }
        };
        let settings = self.args.settings();
        Ok(Session { problem, inputs, grid, pool: &self.pool, cache: self.cache.clone(), settings })
    }

    fn folder(&self, path: &Path) -> Result<Folder> {
        let options = FolderOptions {
            has_own_input: self.own_input.is_some(),
            correct: self.args.correct.clone(),
            is_samples_only: self.args.samples,
            tolerance: self.args.tolerance,
        };
        let folder = Folder::open(path, options, self.cache.clone())?;
        self.note_unused_files(&folder.layout);
        Ok(folder)
    }

    /// Says which files seem to be meant for the test, and are not used.
    fn note_unused_files(&self, layout: &Layout) {
        for path in &layout.foreign {
            console::note(say!("folder-unknown-language", path = path.display()));
        }
        let own = self.own_input.as_deref().and_then(Path::file_stem);
        for path in layout.unused.iter().filter(|path| path.file_stem() != own) {
            console::note(say!("folder-unused-test", path = path.display()));
        }
    }

    /// Judges one program, and prints each part of its report as soon as it is known.
    fn report(
        &self,
        problem: &Chosen,
        session: &Session,
        submission: &Submission,
        language: &'static Language,
    ) -> Result<Judged> {
        let repeat_command =
            |saved: &Path| self.args.repeat_command(self.called_as, problem, submission, saved);
        let mut report = Report::new(session, Screen::stdout(), &repeat_command);
        let mut listener = |judgement: &Judgement, event: Event| {
            if self.args.json {
                return Ok(());
            }
            if matches!(event, Event::EarlierPasses) {
                console::note(say!("earlier-passes"));
            }
            report.next_part(judgement, event)?.map_or(Ok(()), console::report)
        };
        judge::judge(submission, language, session, &mut listener)
    }
}
