//! The cases that come from files: the user's own, and the fixtures, which are built in.

use std::fs::File;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use gridcore::{ReadError, Reader};
use include_dir::{Dir, include_dir};
use itertools::Itertools;

use crate::fixture::Sidecar;
use crate::judge::problem::{Case, GridProblem, Origin};
use crate::messages::say;

static FIXTURES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../fixtures");

/// Every case in the file of `--input`. All must be legal.
pub fn of_user(problem: &GridProblem, path: &Path) -> Result<Vec<Case>> {
    let file = path.display();
    let locate = |error: ReadError| {
        anyhow!("{file}:{}{error}", if error.line().is_some() { "" } else { " " })
    };
    let input = File::open(path).with_context(|| say!("cannot-read", path = file))?;
    let mut reader = Reader::new(input, problem.study.format());
    let mut cases = Vec::new();
    let mut next =
        Some(reader.first_case().map_err(|error| locate(reader.point_further_down(error)))?);
    while let Some(gridcore::Case { grid, line, .. }) = next {
        problem.study.check_legal(&grid).with_context(|| say!("case-not-legal", file, line))?;
        cases.push(problem.case(Origin::User { file: path.to_owned(), line }, &grid));
        next = reader.next_case().map_err(locate)?;
    }
    if let Some(skipped) = reader.note_on_skipped_rows() {
        gridcore::cli::note(format!("{file}: {skipped}"));
    }
    Ok(cases)
}

/// The stored inputs that are legal: the samples, and then the rest from the smallest up.
pub fn of_fixtures(problem: &GridProblem) -> Vec<Case> {
    let legal = |file: &include_dir::File| {
        let name = file.path().file_name()?.to_str()?.strip_suffix(".in")?.to_owned();
        let cells = problem.study.format().read(file.contents()).ok()?;
        problem.study.check_legal(&cells).ok()?;
        let sidecar = FIXTURES.get_file(file.path().with_extension("toml"));
        let sidecar = sidecar.and_then(|file| Sidecar::parse(file.contents_utf8()?).ok());
        let is_sample = sidecar.is_some_and(|sidecar| sidecar.sample);
        Some((is_sample, problem.case(Origin::Fixture(name), &cells)))
    };
    let files = FIXTURES.get_dir(problem.study.name()).into_iter().flat_map(Dir::files);
    let cases = files.filter_map(legal);
    cases
        .sorted_by_key(|(is_sample, case)| (!is_sample, case.input.len()))
        .map(|(_, case)| case)
        .collect()
}
