//! Several sources or a folder, as a study group hands them in.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use gridcore::cli::note;

use super::args::Args;
use crate::console::{self, Checks};
use crate::files;
use crate::judge::report::{self, Table, printable};
use crate::judge::{self, Depth, Judgement, Language, Options, Submission, Verdict, languages};
use crate::process::{Interrupted, Pool};

pub fn run(args: &Args, options: &Options, depth: Depth) -> Result<Checks> {
    let mut paths = Vec::new();
    args.sources.iter().try_for_each(|path| collect(path, &mut paths))?;
    let with_language = |path: &PathBuf| Some((path.clone(), language_of(path, args.lang)?));
    let sources: Vec<_> = paths.iter().filter_map(with_language).collect();
    ensure!(!sources.is_empty(), "found no source file; {}", super::known_extensions());

    let pool = Pool::start()?;
    let mut table = Table::new(paths.len() - sources.len(), options.locale);
    let (mut checks, mut interruption) = (Checks::Passed, Ok(()));
    for (number, (path, language)) in (1..).zip(&sources) {
        note(printable(&format!("[{number}/{}] {}", sources.len(), path.display())));
        let result = judge_one(path, language, options, &pool, depth);
        if !result.as_ref().is_ok_and(|judgement| judgement.verdict() == Verdict::Accepted) {
            checks = Checks::Failed;
        }
        let line = match result {
            Ok(judgement) => {
                table.add(path, &judgement);
                report::json(&judgement, options.locale)?
            }
            Err(error) if error.is::<Interrupted>() => {
                interruption = Err(error);
                break;
            }
            Err(error) => {
                table.add_error(path, language.title, &format!("{error:#}"));
                report::json_of_error(path, &format!("{error:#}"))?
            }
        };
        if args.json {
            console::report(line)?;
        }
    }
    if args.json {
        note(table.tally());
    } else {
        console::report(table)?;
    }
    interruption.map(|()| checks)
}

fn judge_one(
    path: &Path,
    language: &'static Language,
    options: &Options,
    pool: &Pool,
    depth: Depth,
) -> Result<Judgement> {
    let mut hearing = judge::hear(&Submission::Source(path.to_owned()), language, options, pool)?;
    judge::diagnose(&mut hearing, depth, &mut |_, _| Ok(()))?;
    Ok(hearing.judgement)
}

/// `path`, or the files below it. Dotfiles are left out, and links to folders are not followed.
fn collect(path: &Path, found: &mut Vec<PathBuf>) -> Result<()> {
    if !path.is_dir() {
        ensure!(
            path.exists() || languages::of_source(path).is_some(),
            "there is no {}",
            path.display()
        );
        found.push(path.to_owned());
        return Ok(());
    }
    let entries = files::entries(path)?;
    let mut followed = entries.iter().filter(|entry| !entry.is_symlink() || entry.is_file());
    followed.try_for_each(|entry| collect(entry, found))
}

/// In a mixed group, `--lang` applies only to the sources that can run as that language.
fn language_of(path: &Path, chosen: Option<&'static Language>) -> Option<&'static Language> {
    let own = languages::of_source(path)?;
    let fits = |chosen: &&Language| own.quicker.is_some_and(|other| other.name == chosen.name);
    Some(chosen.filter(fits).unwrap_or(own))
}
