//! What the command line asks for: which programs, on which problems.

use std::path::Path;

use anyhow::{Result, ensure};
use itertools::Itertools;

use super::args::Args;
use super::chosen::Chosen;
use super::library;
use super::numbers::{self, Told};
use super::sources::{self, Found};
use crate::console::{self, wrong_usage};
use crate::files;
use crate::judge::problem::looks_like_a_problem;
use crate::judge::{Language, Submission, languages};
use crate::messages::say;
use crate::problems::{self, ProblemName};
use crate::process::CommandLine;

/// A note lists at most so many problems.
const MOST_LISTED: usize = 10;

pub enum Request {
    One { problem: Chosen, submission: Submission, language: &'static Language },
    Group(Group),
    Card(Chosen),
}

#[derive(Default)]
pub struct Group {
    pub problems: Vec<ProblemSources>,
    /// Whether the user has named the one problem.
    pub is_named: bool,
    /// What was passed over.
    pub notes: Vec<String>,
}

/// The sources for one problem.
pub struct ProblemSources {
    pub problem: Chosen,
    pub sources: Vec<Found>,
}

impl Request {
    pub fn of(args: &Args, called_as: &str) -> Result<Self> {
        let first = args.problem.as_deref().expect("clap requires it");
        let has_program = !args.sources.is_empty() || !args.command.is_empty();
        let mut request = match named_problem(first, args, called_as) {
            Some(problem) if has_program => Self::on_problem(problem, args)?,
            Some(problem) if !args.json && !args.has_own_input() => Self::Card(problem),
            Some(_) => wrong_usage(say!("expected-source", problem = first.display())),
            None => Self::by_paths(first, args, called_as)?,
        };
        if args.run.is_some() && matches!(request, Self::Group(_)) {
            wrong_usage(say!("run-needs-one-source"));
        }
        if let Some(solution) = &args.correct {
            request.leave_out(solution);
        }
        Ok(request)
    }

    /// The right solution agrees with itself, so a verdict on it would say nothing.
    fn leave_out(&mut self, solution: &Path) {
        let Ok(real_path) = solution.canonicalize() else { return };
        let is_it = |path: &Path| path.canonicalize().is_ok_and(|other| other == real_path);
        match self {
            Self::One { submission: Submission::Source(path), .. } if is_it(path) => {
                wrong_usage(say!("correct-is-judged", path = path.display()))
            }
            Self::One { .. } | Self::Card(_) => {}
            Self::Group(Group { problems, notes, .. }) => {
                for entry in problems.iter_mut() {
                    for source in entry.sources.iter().filter(|source| is_it(&source.path)) {
                        notes.push(say!("skipped-correct", path = source.path.display()));
                    }
                    entry.sources.retain(|source| !is_it(&source.path));
                }
                if problems.iter().all(|entry| entry.sources.is_empty()) {
                    wrong_usage(say!("correct-is-judged", path = solution.display()));
                }
            }
        }
    }

    fn on_problem(problem: Chosen, args: &Args) -> Result<Self> {
        if let Some((program, arguments)) = args.command.split_first() {
            let language = args.lang.or(languages::of_interpreter(Path::new(program)));
            let submission = Submission::Command(CommandLine::new(program).args(arguments));
            return Ok(Self::One {
                problem,
                submission,
                language: language.unwrap_or(&languages::UNKNOWN),
            });
        }
        if args.sources.len() == 1 && !args.sources[0].is_dir() {
            return Ok(Self::of_source(problem, &args.sources[0], args));
        }
        let mut notes = Vec::new();
        let found = sources::find(&args.sources, args.lang, &mut notes)?;
        let number = numbers::in_name(&problem.name());
        let is_another = |source: &Found| {
            !source.is_named
                && number.is_some_and(|own| {
                    numbers::tell_below(&source.path, &source.root).excludes(own)
                })
        };
        let (others, sources): (Vec<_>, Vec<_>) = found.into_iter().partition(is_another);
        note_count(&mut notes, "skipped-problems", &others);
        ensure!(!sources.is_empty(), no_sources(&notes));
        Ok(Self::Group(Group {
            problems: vec![ProblemSources { problem, sources }],
            is_named: true,
            notes,
        }))
    }

    fn of_source(problem: Chosen, path: &Path, args: &Args) -> Self {
        let Some(language) = args.lang.or(languages::of_source(path)) else {
            wrong_usage(say!(
                "unknown-language",
                path = path.display(),
                extensions = sources::extensions()
            ))
        };
        Self::One { problem, submission: Submission::Source(path.to_owned()), language }
    }

    fn by_paths(first: &Path, args: &Args, called_as: &str) -> Result<Self> {
        if args.sources.is_empty() && first.is_file() {
            let path = first.display();
            return match numbers::tell(first, first.parent().unwrap_or(first)) {
                Told::Problem(number) => {
                    Ok(Self::of_source(numbered(number, args, called_as), first, args))
                }
                Told::Ambiguous(all) => wrong_usage(say!(
                    "ambiguous-path",
                    path,
                    numbers = all.iter().join(", "),
                    command = called_as
                )),
                Told::OtherJudge | Told::Nothing if args.has_own_input() => {
                    Ok(Self::of_source(Chosen::Unknown, first, args))
                }
                Told::OtherJudge | Told::Nothing => {
                    wrong_usage(say!("untold-path", path, command = called_as))
                }
            };
        }
        let paths = [&[first.to_owned()], &args.sources[..]].concat();
        let mut group = Group::default();
        let found = sources::find(&paths, args.lang, &mut group.notes)?;
        group.sort_by_problem(found, called_as);
        ensure!(!group.problems.is_empty(), no_sources(&group.notes));
        let is_for_one = args.input.is_some() || args.correct.is_some();
        if is_for_one && group.problems.len() > 1 {
            wrong_usage(say!("flag-needs-one-problem"));
        }
        Ok(Self::Group(group))
    }
}

impl Group {
    fn sort_by_problem(&mut self, found: Vec<Found>, called_as: &str) {
        let mut numbered = Vec::new();
        let mut untold = Vec::new();
        let mut foreign = Vec::new();
        for source in found {
            match numbers::tell(&source.path, &source.root) {
                Told::Problem(number) => numbered.push((number, source)),
                Told::Nothing => untold.push(source),
                Told::OtherJudge => foreign.push(source),
                Told::Ambiguous(all) => {
                    self.notes.push(say!(
                        "skipped-ambiguous",
                        path = source.path.display(),
                        numbers = all.iter().join(", ")
                    ));
                }
            }
        }
        note_count(&mut self.notes, "skipped-untold", &untold);
        note_count(&mut self.notes, "skipped-judges", &foreign);

        let mut missing = Vec::new();
        for (number, sources) in
            numbered.into_iter().into_group_map().into_iter().sorted_by_key(|(number, _)| *number)
        {
            match Chosen::of_number(number) {
                Some(problem) => self.problems.push(ProblemSources { problem, sources }),
                None => missing.push(number),
            }
        }
        if !missing.is_empty() {
            let mut numbers = missing.iter().take(MOST_LISTED).join(", ");
            if missing.len() > MOST_LISTED {
                numbers = say!("and-more", list = numbers, count = missing.len() - MOST_LISTED);
            }
            self.notes.push(no_folder(&numbers, called_as));
        }
    }
}

/// The problem that the first argument names, unless that is a source or a folder of sources.
fn named_problem(first: &Path, args: &Args, called_as: &str) -> Option<Chosen> {
    let first = &*files::through_link(first);
    let text = first.to_string_lossy();
    let is_alone = args.sources.is_empty() && args.command.is_empty();
    if is_alone && first.exists() {
        return None;
    }
    if let Ok(study) = problems::parse(&text) {
        return Some(Chosen::BuiltIn(study));
    }
    if first.is_dir() && looks_like_a_problem(first) {
        return Some(Chosen::Folder(first.to_owned()));
    }
    if let Some(number) =
        text.parse::<ProblemName>().ok().and_then(|name| name.number().parse().ok())
    {
        return Some(numbered(number, args, called_as));
    }
    if !first.exists() {
        wrong_usage(say!("no-such-file", path = first.display()));
    }
    let has_sources = sources::find(&[first.to_owned()], None, &mut Vec::new())
        .is_ok_and(|found| !found.is_empty());
    if has_sources && args.command.is_empty() {
        return None;
    }
    if !first.is_dir() {
        wrong_usage(say!("expected-problem", path = first.display()));
    }
    Some(Chosen::Folder(first.to_owned()))
}

/// A problem that has no folder can still be judged on the user's own sample.
fn numbered(number: u32, args: &Args, called_as: &str) -> Chosen {
    Chosen::of_number(number).unwrap_or_else(|| {
        let message = no_folder(&number.to_string(), called_as);
        if !args.has_own_input() {
            wrong_usage(format!(
                "{message}\n{}",
                say!("own-sample", command = format!("{called_as} main.py"))
            ));
        }
        console::note(message);
        Chosen::Unknown
    })
}

fn no_folder(numbers: &str, command: &str) -> String {
    match library::copy() {
        Some(copy) => say!("no-such-problem", numbers, folder = copy.display()),
        None => say!("no-problems", numbers, command),
    }
}

fn note_count(notes: &mut Vec<String>, id: &str, skipped: &[Found]) {
    if let Some(first) = skipped.first() {
        notes.push(say!(id, count = skipped.len(), example = first.path.display()));
    }
}

fn no_sources(notes: &[String]) -> String {
    [&[say!("no-sources", extensions = sources::extensions())], notes].concat().join("\n")
}
