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
use crate::judge::{Submission, Verdict};
use crate::messages::say;
use crate::process::Interrupted;

pub fn run(judge: &Judge) -> Result<Checks> {
    let (args, session, mut table) = (judge.args, judge.session, Table::default());
    let sources = sources::find(args, &session.problem.name(), &mut table.notes)?;
    // A broken problem is one error, and not one for each program.
    session.problem.first_cases(Pace::JVM.small_cases, &session.pool)?;
    let group = format!("{:?}", Vec::from_iter(args.sources.iter().map(std::path::absolute)));
    let folder =
        format!("reports/{}-{}", session.problem.name(), &console::sha256(group.as_bytes())[..8]);
    let _ = std::fs::remove_dir_all(session.cache.join(&folder));

    let (mut checks, mut interruption, mut saved) = (Checks::Passed, Ok(()), None);
    for (number, (path, language)) in (1..).zip(&sources) {
        note(printable(&format!("[{number}/{}] {}", sources.len(), path.display())));
        let mut text = printable(&format!("{}\n\n", path.display()));
        let mut print = |part: &str| Ok(writeln!(text, "{part}")?);
        let judged = judge.report(
            &Submission::Source(path.clone()),
            language,
            Screen::plain(100, 40),
            &mut print,
        );
        let line = match judged.and_then(|(judgement, finished)| finished.map(|()| judgement)) {
            Ok(judgement) => {
                checks =
                    if judgement.verdict() == Verdict::Accepted { checks } else { Checks::Failed };
                // Members often give their files the same name.
                saved = session
                    .save(&format!("{folder}/{number}-{}.txt", files::file_name(path)), text)
                    .or(saved);
                table.add(path, &judgement);
                report::json(&judgement)?
            }
            Err(error) if error.is::<Interrupted>() => {
                interruption = Err(error);
                break;
            }
            Err(error) => {
                let error = gridcore::locale::translated(&format!("{error:#}"));
                checks = Checks::Failed;
                table.add_error(path, language.title, &error);
                report::json_of_error(path, &error)?
            }
        };
        if args.json {
            console::report(line)?;
        }
    }
    table.notes.extend(
        saved
            .as_deref()
            .and_then(Path::parent)
            .map(|it| say!("reports-saved", folder = it.display())),
    );
    match args.json {
        true => note(table.tally()),
        false => console::report(table)?,
    }
    interruption.map(|()| checks)
}
