//! Tries legal inputs, from the user's own to the largest, until one fails.

use std::collections::HashSet;
use std::fs::File;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};
use gridcore::{ReadError, Reader};
use indicatif::ProgressBar;

use super::Args;
use super::trial::{Court, Trial, Verdict};
use crate::console;
use crate::fixture::Fixture;
use crate::problems::{Cells, Problem, Recipe};
use crate::workspace::Workspace;

const MAX_SMALL_CASES: usize = 400;
const MIN_SMALL_CASES: usize = 24;
/// Fixtures with more cells wait until the small cases are done.
const SMALL_FIXTURE_CELLS: usize = 400;

struct Case {
    name: String,
    cells: Cells,
}

/// The first input that failed.
pub struct Found {
    /// Where it came from.
    pub name: String,
    pub trial: Trial,
}

pub struct Plan {
    /// The user's cases, the samples, and the other small fixtures.
    first: Vec<Case>,
    larger_fixtures: Vec<Case>,
    seed: u64,
}

impl Plan {
    pub fn new(args: &Args, workspace: &Workspace) -> Result<Self> {
        let mut first =
            args.input.as_ref().map_or(Ok(Vec::new()), |path| users_cases(args.problem, path))?;
        let mut fixtures = legal_fixtures(args.problem, workspace)?;
        fixtures.sort_by_key(|case| (!case.name.contains("sample"), case.cells.size().cells()));
        let (small, larger_fixtures): (Vec<_>, _) =
            fixtures.into_iter().partition(|case| case.cells.size().cells() <= SMALL_FIXTURE_CELLS);
        first.extend(small);
        Ok(Self { first, larger_fixtures, seed: args.seed })
    }

    pub fn search(self, court: &mut Court) -> Result<Option<Found>> {
        let problem = court.problem;
        let recipes = [problem.medium_recipes(), problem.large_recipes()].concat();
        let steps = self.first.len() + MAX_SMALL_CASES + self.larger_fixtures.len() + recipes.len();
        let mut search =
            Search { court, seen: HashSet::new(), bar: console::progress_bar(steps, "searching") };

        for case in self.first {
            if let found @ Some(_) = search.try_case(case)? {
                return Ok(found);
            }
        }
        let deadline = Instant::now()
            + search.court.by_pace(Duration::from_millis(1200), Duration::from_secs(12));
        for index in 0..MAX_SMALL_CASES {
            if index >= MIN_SMALL_CASES && Instant::now() > deadline {
                search.bar.inc((MAX_SMALL_CASES - index) as u64);
                break;
            }
            let cells = problem.small_case(index, &mut search.court.random);
            if let found @ Some(_) =
                search.try_case(Case { name: "a small generated case".to_owned(), cells })?
            {
                return Ok(found);
            }
        }
        let generate = |recipe: Recipe| {
            let cells = problem.generate(&Recipe { seed: Some(self.seed), ..recipe.clone() })?;
            Ok::<_, anyhow::Error>(Case { name: format!("the generated case {recipe}"), cells })
        };
        for case in
            self.larger_fixtures.into_iter().map(Ok).chain(recipes.into_iter().map(generate))
        {
            if let found @ Some(_) = search.try_case(case?)? {
                return Ok(found);
            }
        }
        Ok(None)
    }
}

struct Search<'a, 'b> {
    court: &'a mut Court<'b>,
    seen: HashSet<Cells>,
    bar: ProgressBar,
}

impl Search<'_, '_> {
    fn try_case(&mut self, Case { name, cells }: Case) -> Result<Option<Found>> {
        self.bar.set_message(name.clone());
        self.bar.inc(1);
        if !self.seen.insert(cells.clone()) {
            return Ok(None);
        }
        let trial = self.court.try_case(cells)?;
        Ok((trial.verdict != Verdict::Accepted).then_some(Found { name, trial }))
    }
}

fn users_cases(problem: &dyn Problem, path: &Path) -> Result<Vec<Case>> {
    let file = path.display();
    let locate = |error: ReadError| {
        anyhow!("{file}:{}{error}", if error.line().is_some() { "" } else { " " })
    };
    let input = File::open(path).with_context(|| format!("cannot open {file}"))?;
    let mut reader = Reader::new(input, problem.format());
    let mut cases = Vec::new();
    let mut next = Some(reader.first_case().map_err(locate)?);
    while let Some(gridcore::Case { grid, line, .. }) = next {
        problem
            .check_legal(&grid)
            .with_context(|| format!("{file}:{line}:1: this case is not legal"))?;
        cases.push(Case { name: format!("your case at {file}:{line}"), cells: grid });
        next = reader.next_case().map_err(locate)?;
    }
    Ok(cases)
}

/// The stored fixtures that are legal. Recipes are left out: the search generates its own.
fn legal_fixtures(problem: &dyn Problem, workspace: &Workspace) -> Result<Vec<Case>> {
    let legal = |fixture: Fixture| {
        let sidecar = fixture.sidecar().ok().filter(|sidecar| sidecar.generate.is_none())?;
        let cells = problem.format().read(&fixture.input(&sidecar).ok()?[..]).ok()?;
        problem.check_legal(&cells).ok()?;
        Some(Case { name: format!("the fixture {}", fixture.name), cells })
    };
    let name = problem.name().parse().map_err(anyhow::Error::msg)?;
    Ok(Fixture::all_of(&name, workspace)?.into_iter().filter_map(legal).collect())
}
