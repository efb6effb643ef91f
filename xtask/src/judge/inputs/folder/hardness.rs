//! How hard an input is for a program. No measure depends on the machine's speed.

use anyhow::Result;

use super::answers::Solver;
use crate::judge::inputs::case::{Case, Origin};
use crate::judge::inputs::validator::Hardness;
use crate::judge::languages::{Monitor, Purpose, Work};
use crate::judge::source::Source;
use crate::judge::text::Text;
use crate::process::Runner;

pub struct Gauge<'a> {
    solver: &'a Solver,
    /// Without one, every input is taken to be the same work.
    monitor: Option<Monitor>,
}

impl<'a> Gauge<'a> {
    /// There is none without a right solution.
    pub fn new(solver: &'a Solver, runner: &mut Runner) -> Result<Option<Self>> {
        let Some(solution) = solver.folder.solution(runner)? else { return Ok(None) };
        let Ok(program) =
            solver.folder.programs.try_to_build(solution, Purpose::Answering, runner)?
        else {
            return Ok(None);
        };
        let monitor = Monitor::build(&program.builder, &Source::read(&solution.path)?, runner)?;
        Ok(Some(Self { solver, monitor }))
    }

    pub fn measure(&self, input: &Text, runner: &mut Runner) -> Result<Option<Hardness>> {
        let case = Case::new(Origin::Made, input.clone(), None);
        let solved = self.solver.answer(case, runner)?.cases.pop();
        let Some(answer) = solved.as_ref().and_then(Case::short_answer) else { return Ok(None) };
        let numbers = answer.split_whitespace().filter_map(|word| word.parse::<f64>().ok());
        let largest = numbers.map(f64::abs).fold(0.0, f64::max);
        let work = self.monitor.as_ref().map(|monitor| work_of(monitor, input, runner));
        let work = work.transpose()?.flatten().unwrap_or_default();
        Ok(Some(Hardness { answer: largest as u64, ..work }))
    }
}

/// All but the answer's part.
pub fn work_of(monitor: &Monitor, input: &Text, runner: &mut Runner) -> Result<Option<Hardness>> {
    let hardness =
        |Work { counts, depth }| Hardness { answer: 0, statements: counts.iter().sum(), depth };
    Ok(monitor.work_on(input, runner)?.map(hardness))
}
