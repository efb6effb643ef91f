//! What the command line asks for: which programs, on which problems.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use gridcore::study;
use itertools::Itertools;

use super::args::Args;
use super::library;
use super::numbers::{self, Told};
use super::sources::{self, Found};
use crate::console::wrong_usage;
use crate::files;
use crate::judge::problem::looks_like_a_problem;
use crate::judge::{Language, Submission, languages};
use crate::messages::say;
use crate::problems::{self, ProblemName};
use crate::process::CommandLine;

pub enum Request {
    One { problem: Chosen, submission: Submission, language: &'static Language },
    Group(Group),
}

#[derive(Default)]
pub struct Group {
    pub batches: Vec<Batch>,
    /// Whether the user has named the one problem.
    pub is_named: bool,
    /// What was passed over.
    pub notes: Vec<String>,
}

/// The sources for one problem.
pub struct Batch {
    pub problem: Chosen,
    pub sources: Vec<Found>,
}

pub enum Chosen {
    BuiltIn(&'static dyn study::Problem),
    Folder(PathBuf),
    /// A folder in the user's copy of the problems.
    Numbered {
        number: u32,
        path: PathBuf,
    },
}

impl Chosen {
    /// Its number, or its folder's name.
    pub fn name(&self) -> String {
        match self {
            Self::BuiltIn(study) => study.name().trim_start_matches("boj").to_owned(),
            Self::Folder(path) => files::file_name(&path.canonicalize().unwrap_or_default()),
            Self::Numbered { number, .. } => number.to_string(),
        }
    }

    fn of_number(number: u32) -> Option<Self> {
        if let Ok(study) = problems::parse(&number.to_string()) {
            return Some(Self::BuiltIn(study));
        }
        Some(Self::Numbered { number, path: library::folder_of(number)? })
    }
}

impl Request {
    pub fn of(args: &Args, called_as: &str) -> Result<Self> {
        let first = args.problem.as_deref().expect("clap requires it");
        let has_program = !args.sources.is_empty() || !args.command.is_empty();
        match named_problem(first, args, called_as) {
            Some(problem) if has_program => Self::on_problem(problem, args),
            Some(_) => wrong_usage(say!("expected-source", problem = first.display())),
            None => Self::by_paths(first, args, called_as),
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
        Ok(Self::Group(Group { batches: vec![Batch { problem, sources }], is_named: true, notes }))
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
                    Ok(Self::of_source(numbered(number, called_as), first, args))
                }
                Told::Ambiguous(all) => wrong_usage(say!(
                    "ambiguous-path",
                    path,
                    numbers = all.iter().join(", "),
                    command = called_as
                )),
                Told::OtherJudge | Told::Nothing => {
                    wrong_usage(say!("untold-path", path, command = called_as))
                }
            };
        }
        let paths = [&[first.to_owned()], &args.sources[..]].concat();
        let mut group = Group::default();
        let found = sources::find(&paths, args.lang, &mut group.notes)?;
        group.sort_by_problem(found, called_as);
        ensure!(!group.batches.is_empty(), no_sources(&group.notes));
        let is_for_one = args.input.is_some() || args.correct.is_some();
        if is_for_one && group.batches.len() > 1 {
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
                Some(problem) => self.batches.push(Batch { problem, sources }),
                None => missing.push(number),
            }
        }
        if !missing.is_empty() {
            self.notes.push(no_folder(&missing.iter().join(", "), called_as));
        }
    }
}

/// The problem that the first argument names, unless that is a source or a folder of sources.
fn named_problem(first: &Path, args: &Args, called_as: &str) -> Option<Chosen> {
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
        return Some(numbered(number, called_as));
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

fn numbered(number: u32, called_as: &str) -> Chosen {
    Chosen::of_number(number)
        .unwrap_or_else(|| wrong_usage(no_folder(&number.to_string(), called_as)))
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
