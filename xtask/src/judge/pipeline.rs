//! The whole flow: build, test, shrink, diagnose, repair. Each finding goes to the report as soon as
//! it is known.

use std::path::PathBuf;

use anyhow::Result;

use super::attempt::Attempt;
use super::budget::Budget;
use super::judgement::{Judgement, Listener, Log};
use super::languages::{Language, Program};
use super::session::Session;
use super::source::Source;
use super::{compiling, diagnosis, repair, verdict};
use crate::process::{CommandLine, Interrupted};

pub enum Submission {
    Source(PathBuf),
    Command(CommandLine),
}

pub struct Judged {
    pub judgement: Judgement,
    /// Whether Ctrl-C came after the verdict. What was found by then stands.
    pub was_interrupted: bool,
}

pub fn judge(
    submission: &Submission,
    language: &'static Language,
    session: &Session,
    listener: Listener,
) -> Result<Judged> {
    let mut log = Log::new(Judgement::new(language, session), listener);
    let problem = &*session.problem;
    let result = session.pool.beside(
        |runner| problem.get_ready(runner),
        || build_and_judge(submission, session, &mut log),
    );
    let was_interrupted = match result {
        Ok(()) => false,
        Err(error) if error.is::<Interrupted>() && log.has_verdict() => true,
        Err(error) => return Err(error),
    };
    Ok(Judged { judgement: log.finish(problem)?, was_interrupted })
}

fn build_and_judge(submission: &Submission, session: &Session, log: &mut Log) -> Result<()> {
    let builder = session.builder(log.judgement.language);
    match submission {
        Submission::Command(command) => {
            let program = Program::of_command(builder, command.clone());
            judge_program(&Attempt::new(session, &program, None), log)
        }
        Submission::Source(path) => {
            let source = Source::read(path)?;
            log.judgement.source = Some(source.clone());
            match compiling::build(&builder, &source, session.pool, log)? {
                Some(program) => {
                    judge_program(&Attempt::new(session, &program, Some(&source)), log)
                }
                None => Ok(()),
            }
        }
    }
}

fn judge_program(attempt: &Attempt, log: &mut Log) -> Result<()> {
    let first_failure = verdict::test(attempt, log)?;
    let budget = Budget::start(attempt.pool(), attempt.session.settings.search_time);
    let failure = match first_failure {
        Some(first) => Some(verdict::find_counterexample(attempt, first, &budget, log)?),
        None => None,
    };
    let diagnosis = diagnosis::diagnose(attempt, failure.as_deref(), &budget, log)?;
    let Some(failure) = failure.filter(|_| !attempt.session.settings.is_quick) else {
        return Ok(());
    };
    repair::repair(attempt, &failure, &diagnosis, &budget, log)?;
    diagnosis::find_pattern(attempt, &failure, &budget, log)
}
