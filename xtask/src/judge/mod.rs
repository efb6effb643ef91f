//! The judge: build a program, search for an input that breaks it, shrink that input, and
//! name the mistake. Nothing here knows a problem: see [`Problem`].

mod build;
mod hints;
mod java;
mod language;
mod naming;
mod options;
mod report;
mod search;
mod shrink;
mod trial;

use anyhow::Result;
use gridcore::cli::note;

pub use build::python;
pub use options::{Case, Options, Origin};
pub use trial::normalised;

use crate::console::{self, Checks};
use crate::files;
use crate::process::{self, Runner};
use build::{Built, Program};
use report::{Counterexample, Judgement};
use trial::Court;

pub fn run(args: &Options) -> Result<Checks> {
    let plan = search::Plan::new(args);
    if let Some(shortcomings) = process::SHORTCOMINGS {
        note(shortcomings);
    }
    let mut runner = Runner::start()?;
    let judgement = match build::build(args, &mut runner)? {
        Built::Program(program) => judge(args, plan, &program, runner)?,
        Built::CompileError(message) => Judgement::CompileError(message),
    };
    console::report(if args.json { judgement.json()? } else { judgement.text(args) })?;
    Ok(if matches!(judgement, Judgement::Accepted(_)) { Checks::Passed } else { Checks::Failed })
}

fn judge(
    args: &Options,
    plan: search::Plan,
    program: &Program,
    runner: Runner,
) -> Result<Judgement> {
    let mut court = Court::new(args.problem, program, runner, args.seed);
    let Some(found) = plan.search(&mut court)? else {
        return Ok(Judgement::Accepted(court.record));
    };
    let record = court.record.clone();
    let shrunk = shrink::shrink(&mut court, found.trial.clone())?;
    let mistake = naming::name(&mut court, &shrunk.trial)?;
    let hint = if mistake.is_some() { None } else { hints::find(&mut court, &shrunk.trial)? };

    let input = args.problem.text(&shrunk.trial.cells);
    let name = format!("{}-{}.in", args.problem.name(), &console::sha256(input.as_bytes())[..8]);
    let saved = args.save_in.join(name);
    files::write(&saved, input)?;
    Ok(Judgement::Rejected(Box::new(Counterexample {
        found,
        shrunk,
        mistake,
        hint,
        saved,
        record,
    })))
}
