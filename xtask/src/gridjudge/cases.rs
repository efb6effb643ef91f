//! The cases that come from files: the user's own, and the fixtures, which are built in.

use std::path::Path;

use anyhow::{Context, Result, anyhow};
use gridcore::{ReadError, Reader};
use include_dir::{Dir, include_dir};

use super::args::Args;
use crate::fixture::Sidecar;
use crate::judge::inputs::{Case, GridCases, GridInputs, Origin};
use crate::messages::say;
use crate::{console, files};

static FIXTURES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../fixtures");

pub fn grid_inputs(grid: GridCases, own: Option<&Path>, args: &Args) -> Result<GridInputs> {
    if args.correct.is_some() || args.tolerance.is_some() {
        console::note(say!("built-in-answers", problem = grid.study.name()));
    }
    let own = own.map(|path| of_user(&grid, path)).transpose()?;
    Ok(GridInputs::new(grid, own.unwrap_or_default(), of_fixtures(&grid), args.samples))
}

/// Every case in the file of `--input`. All must be legal.
fn of_user(problem: &GridCases, path: &Path) -> Result<Vec<Case>> {
    let file = path.display();
    let locate = |error: ReadError| {
        let gap = if error.line().is_some() { "" } else { " " };
        anyhow!("{file}:{gap}{error}")
    };
    let mut reader = Reader::new(files::open(path)?, problem.study.format());
    let first = reader.first_case().map_err(|error| locate(reader.point_further_down(error)))?;
    let mut cases = Vec::new();
    let mut next = Some(first);
    while let Some(gridcore::Case { grid, line, .. }) = next {
        problem.study.check_legal(&grid).with_context(|| say!("case-not-legal", file, line))?;
        cases.push(problem.case(Origin::User { file: path.to_owned(), line }, &grid));
        next = reader.next_case().map_err(locate)?;
    }
    if let Some(skipped) = reader.note_on_skipped_rows() {
        console::note(format!("{file}: {skipped}"));
    }
    Ok(cases)
}

/// The stored inputs that are legal: the samples, and then the rest from the smallest up.
fn of_fixtures(problem: &GridCases) -> Vec<Case> {
    let Some(folder) = FIXTURES.get_dir(problem.study.name()) else { return Vec::new() };
    let mut cases = Vec::new();
    for file in folder.files() {
        if let Some(case) = of_fixture(problem, file) {
            cases.push((is_sample(file), case));
        }
    }
    cases.sort_by_key(|(is_sample, case)| (!is_sample, case.input.len()));
    cases.into_iter().map(|(_, case)| case).collect()
}

fn of_fixture(problem: &GridCases, file: &include_dir::File) -> Option<Case> {
    let name = files::file_name(file.path()).strip_suffix(".in")?.to_owned();
    let cells = problem.study.format().read(file.contents()).ok()?;
    problem.study.check_legal(&cells).ok()?;
    Some(problem.case(Origin::Fixture(name), &cells))
}

fn is_sample(input: &include_dir::File) -> bool {
    let Some(file) = FIXTURES.get_file(input.path().with_extension("toml")) else { return false };
    Sidecar::parse(file.contents_utf8().unwrap_or_default()).is_ok_and(|sidecar| sidecar.sample)
}
