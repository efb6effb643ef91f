//! Several sources, a folder or a whole repository, as a study group hands them in.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use gridcore::picture::Screen;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::chosen::Chosen;
use super::request::{Group, ProblemSources};
use super::sources::Found;
use super::{Judge, disagreement, members};
use crate::console::{self, Checks, printable};
use crate::files;
use crate::judge::cache::Key;
use crate::judge::languages::tools_key;
use crate::judge::problem::BrokenFolder;
use crate::judge::problem::folder::stored;
use crate::judge::report::{self, Report, Row, Table};
use crate::judge::{self, Event, Judged, Judgement, Session, Submission};
use crate::messages::{Translated, say};
use crate::process::Interrupted;

/// The room for a picture in a saved report.
const COLUMNS: usize = 100;
const LINES: usize = 40;

/// What is kept of a source, so that it is not judged again while nothing changes.
#[derive(Clone, Serialize, Deserialize)]
struct Entry {
    row: Row,
    report: String,
    /// The place and the text of the replay's page, which the report points to.
    page: Option<(PathBuf, String)>,
}

struct Run<'a> {
    judge: &'a Judge<'a>,
    table: Table,
    total: usize,
    /// Where the reports go, within the cache.
    folder: String,
    last_saved: Option<PathBuf>,
    /// Whether a broken problem ends the run. Otherwise it is told in the table.
    is_named: bool,
}

pub fn run(judge: &Judge, group: Group) -> Result<Checks> {
    let paths = group
        .problems
        .iter()
        .map(|set| set.sources.iter().map(|source| &*source.path).collect_vec());
    let paths = paths.collect_vec();
    let mut run = Run {
        judge,
        table: Table { members: members::of_files(&paths), notes: group.notes, ..Table::default() },
        total: paths.iter().map(Vec::len).sum(),
        folder: reports_folder(judge, &group.problems),
        last_saved: None,
        is_named: group.is_named,
    };
    let _ = std::fs::remove_dir_all(judge.cache.path_for_user(&run.folder));

    let finished = group.problems.iter().try_for_each(|set| run.judge_problem(set));
    // After Ctrl-C, the table shows what was judged by then.
    let has_failed = finished.as_ref().is_err_and(|error| !error.is::<Interrupted>());
    if !has_failed {
        run.show_table()?;
    }
    finished?;
    Ok(Checks::of(run.table.rows.iter().all(|row| row.is_accepted)))
}

fn reports_folder(judge: &Judge, problems: &[ProblemSources]) -> String {
    let given = judge.args.problem.iter().chain(&judge.args.sources);
    let digest =
        console::short_digest(format!("{:?}", given.map(std::path::absolute).collect_vec()));
    match problems {
        [set] => format!("reports/{}-{digest}", set.problem.name()),
        _ => format!("reports/{digest}"),
    }
}

fn page_of(judgement: &Judgement) -> Result<Option<(PathBuf, String)>> {
    let Some(replayed) = judgement.replayed() else { return Ok(None) };
    let text = report::replay_page(replayed, judgement)?;
    Ok(replayed.page.clone().zip(Some(text)))
}

impl Run<'_> {
    fn judge_problem(&mut self, set: &ProblemSources) -> Result<()> {
        let session = match self.judge.session(&set.problem) {
            Ok(session) => session,
            Err(error) if self.is_named => return Err(error),
            Err(error) => return self.give_up(&set.problem, &set.sources, &error),
        };
        let first_row = self.table.rows.len();
        for (done, source) in set.sources.iter().enumerate() {
            match self.row_of(source, &set.problem, &session) {
                Ok(row) => self.add(row)?,
                Err(error) if error.is::<Interrupted>() => return Err(error),
                // A broken problem is one error, and not one for each program.
                Err(error) if error.is::<BrokenFolder>() && self.is_named => return Err(error),
                Err(error) if error.is::<BrokenFolder>() => {
                    return self.give_up(&set.problem, &set.sources[done..], &error);
                }
                Err(error) => self.add(Row::of_error(
                    &source.path,
                    source.language,
                    &set.problem.name(),
                    &error,
                )?)?,
            }
        }
        self.table.notes.extend(disagreement::find(&self.table.rows[first_row..], &session)?);
        Ok(())
    }

    fn give_up(
        &mut self,
        problem: &Chosen,
        sources: &[Found],
        error: &anyhow::Error,
    ) -> Result<()> {
        for source in sources {
            let mut row = Row::of_error(&source.path, source.language, &problem.name(), error)?;
            row.shared_warnings.push(std::mem::take(&mut row.cause));
            self.add(row)?;
        }
        Ok(())
    }

    fn add(&mut self, row: Row) -> Result<()> {
        if self.judge.args.json {
            console::report(&row.json)?;
        }
        self.table.rows.push(row);
        Ok(())
    }

    fn row_of(&mut self, source: &Found, problem: &Chosen, session: &Session) -> Result<Row> {
        let number = self.table.rows.len() + 1;
        console::note(say!("judging", number, total = self.total, path = source.path.display()));
        let key = self.key_of(source, session)?;
        let entry = match self.judge.cache.load(&key) {
            Some(entry) => entry,
            None => self.judge_source(source, problem, session, &key)?,
        };
        let Entry { row, report, page } = entry.current().clone();
        if let Some((path, text)) = page {
            let _ = files::write(&path, text);
        }
        // Members often give their files the same name.
        let name = format!("{}/{number}-{}.txt", self.folder, files::file_name(&source.path));
        if let Some(path) = self.judge.cache.save(&name, report) {
            self.last_saved = Some(path);
        }
        Ok(row)
    }

    fn key_of(&self, source: &Found, session: &Session) -> Result<Key> {
        let args = self.judge.args;
        let mut key =
            tools_key().and("row").and(session.problem.key().name()).and(session.problem.name());
        key = key.and_value(&(args.flags(), self.judge.called_as));
        key = key.and(source.path.to_string_lossy().as_bytes());
        let answer = args.input.as_deref().and_then(stored::answer_beside);
        args.input
            .iter()
            .chain(&answer)
            .chain([&source.path])
            .try_fold(key, |key, path| key.and_file(path))
    }

    fn judge_source(
        &self,
        source: &Found,
        problem: &Chosen,
        session: &Session,
        key: &Key,
    ) -> Result<Translated<Entry>> {
        let submission = Submission::Source(source.path.clone());
        let Judge { args, called_as, .. } = self.judge;
        let repeat_command =
            |saved: &Path| args.repeat_command(called_as, problem, &submission, saved);
        let mut reports = Translated::new(|_| {
            let heading = printable(&format!("{}\n\n", source.path.display()));
            (Report::new(session, Screen::plain(COLUMNS, LINES), &repeat_command), heading)
        });
        let mut listener = |judgement: &Judgement, event: Event| {
            let add_part = |_| {
                let (report, text) = reports.current_mut();
                text.extend(report.next_part(judgement, event)?.map(|part| part + "\n"));
                Ok(())
            };
            Translated::new(add_part).transpose().map(drop)
        };
        let Judged { judgement, was_interrupted } =
            judge::judge(&submission, source.language, session, &mut listener)?;
        ensure!(!was_interrupted, Interrupted);
        let entry = Translated::new(|_| {
            let row = Row::of(&source.path, &judgement)?;
            anyhow::Ok(Entry {
                row,
                report: reports.current().1.clone(),
                page: page_of(&judgement)?,
            })
        });
        let entry = entry.transpose()?;
        if judgement.will_repeat() {
            self.judge.cache.store(key, &entry);
        }
        Ok(entry)
    }

    fn show_table(&mut self) -> Result<()> {
        if let Some(folder) = self.last_saved.as_deref().and_then(Path::parent) {
            self.table.notes.push(say!("reports-saved", folder = folder.display()));
        }
        if self.judge.args.json {
            console::note(self.table.tally());
            return Ok(());
        }
        console::report(&self.table)
    }
}
