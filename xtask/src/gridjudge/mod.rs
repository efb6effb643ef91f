//! The judge's command line, as `gridjudge` and as `cargo xtask judge`.

mod args;
mod cases;
mod group;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;
use gridcore::locale::Locale;

pub(crate) use args::Args;

use crate::console::{self, Checks, wrong_usage};
use crate::judge::report::{self, Text};
use crate::judge::{
    self, Depth, Finding, Judgement, Language, Options, Submission, Verdict, languages,
};
use crate::process::{self, Pool};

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
    let Standalone { args } = Standalone::parse();
    let cache = dirs::cache_dir().context("cannot find your cache folder");
    console::exit_status(cache.and_then(|cache| {
        run(&args, &Home { command: "gridjudge", folder: cache.join("gridjudge") })
    }))
}

/// How the judge was called, and where it may save.
pub(crate) struct Home {
    pub command: &'static str,
    pub folder: PathBuf,
}

pub(crate) fn run(args: &Args, home: &Home) -> Result<Checks> {
    let problem = args.problem;
    let mut cases =
        args.input.as_ref().map_or(Ok(Vec::new()), |path| cases::of_user(problem, path))?;
    cases.extend(cases::of_fixtures(problem));
    let options = Options {
        problem,
        cases,
        seed: args.seed,
        time_limit: args.time_limit,
        search_time: args.search_time,
        megabytes: args.memory_limit,
        locale: args.locale.unwrap_or_else(Locale::of_system),
        save_in: home.folder.clone(),
    };
    let depth = if args.quick { Depth::Quick } else { Depth::Full };
    let Some((submission, language)) = single(args) else {
        return group::run(args, &options, depth);
    };

    let pool = Pool::start()?;
    let mut hearing = judge::hear(&submission, language, &options, &pool)?;
    let diagnosed = if args.json {
        let diagnosed = judge::diagnose(&mut hearing, depth, &mut |_, _| Ok(()));
        console::report(report::json(&hearing.judgement, options.locale)?)?;
        diagnosed
    } else {
        let (options, judgement) = (&options, &hearing.judgement);
        let repeat =
            judgement.counterexample().map(|it| args.repeat_command(home.command, &it.saved));
        console::report(Text { options, judgement }.opening(repeat.as_deref()))?;
        let mut show = |judgement: &Judgement, finding: &Finding| {
            console::report(format!("\n{}", Text { options, judgement }.finding(finding)))
        };
        // After Ctrl-C too, the report is closed with what is known.
        let diagnosed = judge::diagnose(&mut hearing, depth, &mut show);
        let closing = Text { options, judgement: &hearing.judgement }.closing();
        closing.iter().try_for_each(|closing| console::report(format!("\n{closing}")))?;
        diagnosed
    };
    let is_accepted = hearing.judgement.verdict() == Verdict::Accepted;
    diagnosed.map(|()| if is_accepted { Checks::Passed } else { Checks::Failed })
}

/// The one program to judge, unless there is a group.
fn single(args: &Args) -> Option<(Submission, &'static Language)> {
    if let Some((program, arguments)) = args.command.split_first() {
        let language = args.lang.or(languages::of_interpreter(Path::new(program)));
        let command =
            Submission::Command { program: program.clone(), arguments: arguments.to_vec() };
        return Some((command, language.unwrap_or(&languages::UNKNOWN)));
    }
    let [path] = &args.sources[..] else {
        return None;
    };
    if path.is_dir() {
        return None;
    }
    let language = args.lang.or(languages::of_source(path)).unwrap_or_else(|| {
        let (path, known) = (path.display(), known_extensions());
        wrong_usage(format!("cannot tell the language of {path}: {known}. Name it with --lang, or give a command after --"))
    });
    Some((Submission::Source(path.clone()), language))
}

fn known_extensions() -> String {
    let extensions = languages::ALL.iter().flat_map(|language| language.extensions);
    format!("a source ends in .{}", Vec::from_iter(extensions.copied()).join(", ."))
}
