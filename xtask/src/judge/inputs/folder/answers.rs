//! Gets answers from the right solution.

use std::sync::{Arc, Mutex};

use anyhow::{Result, bail};

use crate::console;
use crate::judge::finding::Gap;
use crate::judge::inputs::case::Case;
use crate::judge::inputs::maker::Batch;
use crate::judge::languages::Purpose;
use crate::judge::problem::Folder;
use crate::judge::problem::folder::{self, Part};
use crate::process::{Runner, locked};

/// After so many time-outs on shorter inputs, a brute force is not tried.
const MOST_TIME_OUTS: usize = 2;

#[derive(Clone)]
pub struct Solver {
    pub folder: Arc<Folder>,
    /// The lengths of the inputs on which a brute force has been too slow.
    time_outs: Arc<Mutex<Vec<usize>>>,
}

impl Solver {
    pub fn new(folder: Arc<Folder>) -> Self {
        Self { folder, time_outs: Arc::default() }
    }

    /// The case with its answer, or why it has none.
    ///
    /// The solution must not fail on an input of the folder's or of the user's. One of ours may be
    /// beyond what the statement promises, so it is dropped unless it is solved within the limit.
    /// Where a brute force is too slow, the case stays, and tests time, memory and crashes.
    pub fn answer(&self, case: Case, runner: &mut Runner) -> Result<Batch> {
        let Some(solution) = self.folder.solution(runner)? else { return Ok(Batch::of([case])) };
        let is_brute_force = self.folder.options.correct.is_some();
        let length = case.input.len();
        let time_outs = locked(&self.time_outs).iter().filter(|&&other| other <= length).count();
        if time_outs >= MOST_TIME_OUTS {
            return Ok(Batch { gaps: vec![too_slow(solution, &case)], cases: vec![case] });
        }

        let is_timed = is_brute_force || case.is_ours();
        let time = is_timed.then(|| self.folder.time_limit_of(solution));
        let build = (solution, Purpose::Answering);
        let outcome = self.folder.run_solution(build, &case.input, time, runner)?;
        if outcome.succeeded() {
            return Ok(Batch::of([Case { answer: Some(outcome.stdout), ..case }]));
        }
        if is_brute_force && outcome.end.is_at_a_limit() {
            locked(&self.time_outs).push(length);
            return Ok(Batch { gaps: vec![too_slow(solution, &case)], cases: vec![case] });
        }
        if !case.is_ours() {
            bail!(folder::failure(solution, &outcome));
        }
        if outcome.end.is_at_a_limit() {
            return Ok(Batch::of_gap(too_slow(solution, &case)));
        }
        let last_words = outcome.stderr.lines().last().map(console::excerpt);
        Ok(Batch::of_gap(Gap::SolutionFailed {
            solution: solution.name(),
            size: size_of(&case),
            message: last_words.unwrap_or_else(|| outcome.end.to_string()),
        }))
    }
}

fn too_slow(solution: &Part, case: &Case) -> Gap {
    Gap::SolutionTooSlow { solution: solution.name(), size: size_of(case) }
}

fn size_of(case: &Case) -> String {
    match &case.size {
        Some(size) => size.label.clone(),
        // A gap is cached for both languages, so it holds no word of either.
        None => format!("{} B", console::with_commas(case.input.len() as u64)),
    }
}
