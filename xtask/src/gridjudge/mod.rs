//! The judge's command line, as `gridjudge` and as `cargo xtask judge`.

mod args;
mod cases;
mod group;
mod sources;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::OnceLock;

use anyhow::Result;
use clap::Parser;
use gridcore::locale::Locale;
use gridcore::picture::Screen;

pub(crate) use args::Args;

use crate::console::{self, Checks, wrong_usage};
use crate::judge::problem::{Folder, GridProblem, Problem};
use crate::judge::report::{self, Text};
use crate::judge::{self, Depth, Finding, Judgement, Language, Session, Submission, languages};
use crate::messages::{MESSAGES, say};
use crate::process::{self, CommandLine, Pool};
use args::Chosen;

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

/// `command` is how the judge was called, and `cache` is where it may save.
pub(crate) fn run(args: &Args, command: &str, cache: PathBuf) -> Result<Checks> {
    args.locale.unwrap_or_else(Locale::of_system).make_current();
    let single = single(args);
    let judge = Judge { args, command, session: &session(args, cache)? };
    let Some((submission, language)) = single else {
        return group::run(&judge);
    };
    let mut print = |text: &str| if args.json { Ok(()) } else { console::report(text) };
    let (judgement, finished) =
        judge.report(&submission, language, Screen::stdout(), &mut print)?;
    if args.json {
        console::report(report::json(&judgement)?)?;
    }
    finished.map(|()| Checks::of(judgement.is_accepted()))
}

fn session(args: &Args, cache: PathBuf) -> Result<Session> {
    let (pool, seed) = (Pool::start()?, args.seed);
    let (problem, grid): (Box<dyn Problem>, _) = match &args.problem {
        Chosen::Folder(path) => {
            (Box::new(Folder::open(path, seed, args.input.as_deref(), &cache, &pool)?), None)
        }
        &Chosen::BuiltIn(study) => {
            let mut grid = GridProblem { study, seed, stored: Vec::new() };
            let own = args.input.as_ref().map(|path| cases::of_user(&grid, path)).transpose()?;
            grid.stored = [own.unwrap_or_default(), cases::of_fixtures(&grid)].concat();
            (Box::new(grid.clone()), Some(grid))
        }
    };
    let Args { time_limit, memory_limit: megabytes, search_time, .. } = *args;
    let large_cases = OnceLock::new();
    Ok(Session { problem, grid, pool, time_limit, megabytes, search_time, cache, large_cases })
}

struct Judge<'a> {
    args: &'a Args,
    command: &'a str,
    session: &'a Session,
}

impl Judge<'_> {
    /// Judges one program, and hands each part of its report to `print` as soon as it is known. After
    /// Ctrl-C too, the report is closed, and the second result is the interruption.
    fn report(
        &self,
        submission: &Submission,
        language: &'static Language,
        screen: Screen,
        print: &mut dyn FnMut(&str) -> Result<()>,
    ) -> Result<(Judgement, Result<()>)> {
        let session = self.session;
        let depth = if self.args.quick { Depth::Quick } else { Depth::Full };
        let (mut judgement, tester) = judge::judge(submission, language, session)?;
        let saved = judgement.counterexample.as_ref().and_then(|it| it.saved.as_deref());
        let repeat = saved.map(|saved| self.args.repeat_command(self.command, submission, saved));
        print(&Text { session, judgement: &judgement, screen }.opening(repeat))?;
        let mut show = |judgement: &Judgement, it: &Finding| {
            print(&format!("\n{}", Text { session, judgement, screen }.finding(it)))
        };
        let finished = tester
            .map_or(Ok(()), |tester| judge::explain(&mut judgement, tester, depth, &mut show));
        let closing = Text { session, judgement: &judgement, screen }.closing();
        closing.map_or(Ok(()), |it| print(&format!("\n{it}")))?;
        Ok((judgement, finished))
    }
}

/// The one program to judge, unless there is a group.
fn single(args: &Args) -> Option<(Submission, &'static Language)> {
    if let Some((program, arguments)) = args.command.split_first() {
        let language = args.lang.or(languages::of_interpreter(Path::new(program)));
        let command = Submission::Command(CommandLine::new(program).args(arguments));
        return Some((command, language.unwrap_or(&languages::UNKNOWN)));
    }
    let path = args.sources.first().filter(|it| args.sources.len() == 1 && !it.is_dir())?;
    let language = args.lang.or(languages::of_source(path)).unwrap_or_else(|| {
        let extensions = sources::extensions();
        wrong_usage(say!("unknown-language", path = path.display(), extensions))
    });
    Some((Submission::Source(path.clone()), language))
}
