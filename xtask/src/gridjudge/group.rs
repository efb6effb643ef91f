//! Several sources or a folder, as a study group hands them in.

use std::fmt::Write;
use std::path::Path;

use anyhow::Result;
use gridcore::cli::note;
use gridcore::picture::Screen;

use super::{Judge, sources};
use crate::console::{self, Checks, printable};
use crate::files;
use crate::judge::languages::Pace;
use crate::judge::report::{self, Table};
use crate::judge::{Judgement, Language, Submission};
use crate::messages::say;
use crate::process::Interrupted;

pub fn run(judge: &Judge) -> Result<Checks> {
    let (args, session, mut table) = (judge.args, judge.session, Table::default());
    let sources = sources::find(args, &session.problem.name(), &mut table.notes)?;
    // A broken problem is one error, and not one for each program.
    session.problem.first_cases(Pace::JVM.small_cases, &session.pool)?;
    let group = format!("{:?}", Vec::from_iter(args.sources.iter().map(std::path::absolute)));
    let folder = format!("reports/{}-{}", session.problem.name(), console::short_digest(group));
    let _ = std::fs::remove_dir_all(session.cache.join(&folder));

    let (mut interruption, mut saved) = (Ok(()), None);
    for (number, (path, language)) in (1..).zip(&sources) {
        note(printable(&format!("[{number}/{}] {}", sources.len(), path.display())));
        let line = match judged(judge, path, language) {
            Ok((judgement, text)) => {
                // Members often give their files the same name.
                let name = format!("{folder}/{number}-{}.txt", files::file_name(path));
                saved = session.save(&name, text).or(saved);
                table.add(path, &judgement);
                report::json(&judgement)?
            }
            Err(error) if error.is::<Interrupted>() => {
                interruption = Err(error);
                break;
            }
            Err(error) => {
                let error = gridcore::locale::translated(&format!("{error:#}"));
                table.add_error(path, language.title, &error);
                report::json_of_error(path, &error)?
            }
        };
        if args.json {
            console::report(line)?;
        }
    }
    let folder = saved.as_deref().and_then(Path::parent);
    table.notes.extend(folder.map(|it| say!("reports-saved", folder = it.display())));
    match args.json {
        true => note(table.tally()),
        false => console::report(&table)?,
    }
    interruption.map(|()| Checks::of(table.accepted == sources.len()))
}

/// A source's judgement, and its whole report.
fn judged(judge: &Judge, path: &Path, language: &'static Language) -> Result<(Judgement, String)> {
    let mut text = printable(&format!("{}\n\n", path.display()));
    let (source, screen) = (Submission::Source(path.to_owned()), Screen::plain(100, 40));
    let mut print = |part: &str| Ok(writeln!(text, "{part}")?);
    let (judgement, finished) = judge.report(&source, language, screen, &mut print)?;
    finished.map(|()| (judgement, text))
}
