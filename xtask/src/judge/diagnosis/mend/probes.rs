//! The inputs on which edits are screened.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use gridcore::study::{Cells, Problem};

use crate::judge::court::Court;
use crate::judge::editor::Probe;
use crate::judge::inputs::Phase;
use crate::judge::trial::Trial;

/// The small cases that the unedited program is run on, to find more that fail.
const SCOUTED: usize = 12;
/// The small cases that a survivor of those must pass too.
const SMALL_CASES: usize = 48;
const RELATIVES: usize = 96;
const MAX_KIN_CELLS: usize = 3000;
/// A failing input that takes longer is tried last, on the few edits that get that far.
const QUICK: Duration = Duration::from_millis(20);
/// A failure may cut a run short, so its time says little. A right program needs at least this.
const WORK_PER_CELL: Duration = Duration::from_micros(2);
/// An edit that mends a slow run makes it at least this many times as fast.
const SPEED_UP: u32 = 20;
/// Few edits get as far as the small cases, so they are given plenty of time.
const WORK_OF_A_SMALL_CASE: Duration = Duration::from_millis(100);

pub struct Probes {
    problem: &'static dyn Problem,
    start_up: Duration,
    failing: Vec<Arc<Trial>>,
    passing: Vec<Arc<Trial>>,
    small: Vec<Cells>,
}

impl Probes {
    pub fn gather(court: &mut Court, failure: &Arc<Trial>) -> Result<Self> {
        let mut small: Vec<Cells> =
            court.options.small_cases(Phase::TestSet).take(SMALL_CASES).collect();
        let (mut failing, mut passing) = (vec![failure.clone()], Vec::new());
        let patience = court.pace().patience.min(court.program.limits.time);
        court.try_each(small.iter().take(SCOUTED).cloned(), patience, |trial| {
            if trial.passed() { &mut passing } else { &mut failing }.push(trial.clone());
            if failing.len() < 4 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        failing.sort_by_key(|trial| trial.cells.size().cells());
        // What a right program needs where this one did not end is a guess, so guess only once.
        let mut unfinished = 0;
        failing.retain(|trial| {
            unfinished += usize::from(!trial.is_wrong());
            trial.is_wrong() || unfinished == 1
        });
        let start_up =
            court.evidence().iter().map(|trial| trial.usage.cpu_time).min().unwrap_or_default();
        // An edit may only dodge the failing inputs, and those that are like them then catch it.
        if failure.is_wrong()
            && failure.usage.cpu_time < 2 * start_up + 3 * QUICK
            && failure.cells.size().cells() <= MAX_KIN_CELLS
        {
            small.splice(0..0, court.options.relatives(&failure.cells, RELATIVES));
        }
        Ok(Self { problem: court.options.problem, start_up, failing, passing, small })
    }

    pub fn smallest_failing_cells(&self) -> usize {
        self.failing[0].cells.size().cells()
    }

    /// Takes an input on which an edited program failed, unless it is too slow to screen on.
    pub fn add_refuting(&mut self, trial: &Arc<Trial>) -> bool {
        let is_quick = self.probe(trial).work < 10 * QUICK;
        self.failing.extend(is_quick.then(|| trial.clone()));
        is_quick
    }

    pub fn list(&self) -> Vec<Probe> {
        let (mut quick, slow): (Vec<Probe>, _) = self
            .failing
            .iter()
            .map(|trial| self.probe(trial))
            .partition(|probe| probe.work <= QUICK);
        // The first stops most edits that never end, so the others can be patient.
        quick.iter_mut().skip(1).for_each(|probe| probe.work = QUICK);
        let passing = self.passing.iter().map(|trial| self.probe(trial));
        let passing = passing.filter(|probe| probe.work <= QUICK).take(4);
        let small = self.small.iter().map(|cells| self.probe_of(cells, WORK_OF_A_SMALL_CASE));
        // Most edits change nothing that matters, and only a failing input refutes those.
        quick.into_iter().chain(passing).chain(slow).chain(small).collect()
    }

    /// A few inputs that the unedited program passes, if there are any.
    pub fn some_passed(&self) -> Vec<Probe> {
        self.passing
            .iter()
            .take(2)
            .map(|trial| self.probe_of(&trial.cells, WORK_OF_A_SMALL_CASE))
            .collect()
    }

    fn probe(&self, trial: &Trial) -> Probe {
        let seen = trial.usage.cpu_time.saturating_sub(self.start_up);
        let work = match trial.passed() || trial.is_wrong() {
            true => seen,
            // It hangs on every input, and so will most edits.
            false if self.passing.is_empty() => Duration::ZERO,
            false => seen / SPEED_UP,
        };
        self.probe_of(&trial.cells, work)
    }

    fn probe_of(&self, cells: &Cells, work: Duration) -> Probe {
        let work = work.max(WORK_PER_CELL * cells.size().cells() as u32);
        Probe { input: self.problem.text(cells), expected: self.problem.answer(cells), work }
    }
}
