//! Tries legal inputs, from the user's own to the largest, until one fails.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use anyhow::Result;
use gridcore::study::{Cells, Recipe};
use indicatif::ProgressBar;

use super::options::{Options, Origin};
use super::trial::{Court, Trial, Verdict};
use crate::console;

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
    pub fn new(args: &Options) -> Self {
        let (mut first, mut larger_fixtures) = (Vec::new(), Vec::new());
        for super::Case { origin, cells } in args.cases.clone() {
            let is_large = cells.size().cells() > SMALL_FIXTURE_CELLS;
            let (name, list) = match origin {
                Origin::User { file, line } => {
                    (format!("your case at {}:{line}", file.display()), &mut first)
                }
                Origin::Fixture(name) => (
                    format!("the fixture {name}"),
                    if is_large { &mut larger_fixtures } else { &mut first },
                ),
            };
            list.push(Case { name, cells });
        }
        Self { first, larger_fixtures, seed: args.seed }
    }

    pub fn search(self, court: &mut Court) -> Result<Option<Found>> {
        let problem = court.problem;
        let recipes = problem.recipes();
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
            if problem.check_legal(&cells).is_err() {
                continue;
            }
            if let found @ Some(_) =
                search.try_case(Case { name: "a small generated case".to_owned(), cells })?
            {
                return Ok(found);
            }
        }
        let generate = |mut recipe: Recipe| {
            recipe.seed = Some(self.seed);
            let cells = problem.generate(&recipe)?;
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
