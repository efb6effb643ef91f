//! From a submission to a verdict, a small counterexample, and the mistake's name or a hint.

use std::ffi::OsString;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Result, bail};

use super::build::{self, Builder, Built, Program};
use super::court::Court;
use super::finding::{Finding, Hint, Warning};
use super::judgement::{Counterexample, Judgement, Outcome};
use super::language::Language;
use super::messages::Stage;
use super::naming::Lineup;
use super::options::{Options, Submission};
use super::shrink::Shrinker;
use super::source::Source;
use super::test_set::{NEAR_THE_LIMIT, Record, TestSet};
use super::trial::{Trial, Verdict};
use super::{hints, languages};
use crate::process::{CommandLine, Pool};
use crate::{console, files};

/// Scripts in languages that the judge can run only as a command.
const OTHER_SCRIPTS: [&str; 8] = ["sh", "rb", "pl", "php", "lua", "go", "ts", "jar"];

/// A judgement, and what it takes to learn more.
pub struct Hearing<'a> {
    pub judgement: Judgement,
    /// There is none for a source that does not compile.
    pub(super) session: Option<Session<'a>>,
}

pub(super) struct Session<'a> {
    pub court: Court<'a>,
    pub test_set: TestSet,
}

pub fn hear<'a>(
    submission: &Submission,
    language: &'static Language,
    options: &'a Options,
    pool: &'a Pool,
) -> Result<Hearing<'a>> {
    let source = match submission {
        Submission::Source(path) => Some(Source::read(path)?),
        Submission::Command { .. } => None,
    };
    let limits = build::limits(language, options);
    let (outcome, record, findings) = (Outcome::Accepted, Record::default(), Vec::new());
    let mut judgement = Judgement { source, language, limits, outcome, record, findings };

    let Some(program) = program_of(submission, &mut judgement, options, pool)? else {
        return Ok(Hearing { judgement, session: None });
    };
    let mut court = Court::new(options, pool, program);
    let test_set = TestSet::new(options, language.pace)?;
    judgement.record = test_set.run(&mut court)?;
    match judgement.record.failure().map(|run| run.trial.clone()) {
        Some(failure) => {
            if judgement.source.is_none()
                && judgement.record.runs.len() == 1
                && failure.verdict == Verdict::RuntimeError
            {
                refuse_missing_script(court.program.command.arguments(), &failure.stderr)?;
            }
            judgement.outcome = Outcome::Rejected(explain(failure, &mut judgement, &mut court)?);
        }
        None => {
            judgement.findings.extend(near_limits(&judgement).into_iter().map(Finding::Warning))
        }
    }
    judgement.findings.extend(court.program.warnings.iter().cloned().map(Finding::Warning));
    Ok(Hearing { judgement, session: Some(Session { court, test_set }) })
}

/// There is none if the source does not compile, and `judgement` then says so.
fn program_of(
    submission: &Submission,
    judgement: &mut Judgement,
    options: &Options,
    pool: &Pool,
) -> Result<Option<Program>> {
    let Judgement { language, limits, .. } = *judgement;
    if let Submission::Command { program, arguments } = submission {
        let command = CommandLine::new(program).args(arguments);
        let (warnings, remarks) = (Vec::new(), String::new());
        return Ok(Some(Program { language, command, limits, home: None, warnings, remarks }));
    }
    let source = judgement.source.as_ref().expect("it has been read");
    let (builder, _bar) =
        (Builder { language, limits, pool }, Stage::Building.bar(1, options.locale));
    match builder.build(source)? {
        Built::Program(program) => Ok(Some(*program)),
        Built::CompileError(message) => {
            let hint = hints::of_compile_error(builder, source, &message)?;
            judgement.findings.extend(hint.map(Finding::Hint));
            judgement.outcome = Outcome::CompileError(message);
            Ok(None)
        }
    }
}

/// An interpreter that cannot find its script has run no program, so there is nothing to judge.
fn refuse_missing_script(arguments: &[OsString], stderr: &str) -> Result<()> {
    for path in arguments.iter().map(Path::new).filter(|path| !path.exists()) {
        let (whole, name) = (path.display(), files::file_name(path));
        let is_script = languages::of_source(path).is_some()
            || OTHER_SCRIPTS.iter().any(|&kind| path.extension() == Some(kind.as_ref()));
        let complaints =
            [format!("ClassNotFoundException: {whole}\n"), format!("No module named {whole}\n")];
        let is_script_named = is_script && !name.starts_with('-') && stderr.contains(&name);
        if is_script_named || complaints.iter().any(|complaint| stderr.contains(complaint)) {
            bail!("the command cannot find {whole}");
        }
    }
    Ok(())
}

fn near_limits(Judgement { record, limits, .. }: &Judgement) -> Vec<Warning> {
    let near = |share: f64| (share >= NEAR_THE_LIMIT).then_some((share * 100.0) as usize);
    let time = record.worst_time().and_then(|time| near(time.div_duration_f64(limits.time)));
    let memory =
        record.worst_bytes().and_then(|bytes| near(bytes as f64 / limits.memory_bytes as f64));
    let time = time.map(|percent| Warning::NearTimeLimit { percent });
    time.into_iter().chain(memory.map(|percent| Warning::NearMemoryLimit { percent })).collect()
}

/// Shrinks and saves the failing input, and adds a name or a hint to the findings.
fn explain(
    failure: Arc<Trial>,
    judgement: &mut Judgement,
    court: &mut Court,
) -> Result<Counterexample> {
    let options = court.options;
    let varies = if failure.is_wrong() { hints::varies(court, &failure)? } else { None };
    let (mut shrinker, mut named) = (Shrinker::new(failure.clone(), court), None);
    if failure.is_wrong() && varies != Some(Hint::Varies { sometimes_right: true }) {
        let mistakes = options.problem.mistakes(options.locale);
        shrinker.try_examples(mistakes.iter().map(|mistake| mistake.example.clone()), court)?;
        let suspects = if varies.is_none() { &mistakes[..] } else { &[] };
        let mut lineup = Lineup::new(suspects, &shrinker.best);
        lineup.question(court, &shrinker.best)?;
        // A mistake's example is a smallest input that shows it, so nothing is left to shrink.
        if lineup.name(court).is_none_or(|mistake| mistake.example != shrinker.best.cells) {
            shrinker.shrink(court)?;
        }
        named =
            lineup.name(court).map(|it| Finding::Mistake { id: it.id, advice: it.advice.clone() });
    }

    let (is_cut_short, trial) = (shrinker.is_cut_short, shrinker.best);
    let source = judgement.source.as_ref();
    let left_behind =
        source.and_then(|it| hints::left_behind(judgement.language, it, &trial.stderr));
    judgement.findings.extend(match named.or(varies.or(left_behind).map(Finding::Hint)) {
        None => hints::of_failure(court, &trial)?.map(Finding::Hint),
        found => found,
    });

    let input = options.problem.text(&trial.cells);
    let name = format!("{}-{}.in", options.problem.name(), &console::sha256(input.as_bytes())[..8]);
    let saved = options.save_in.join("counterexamples").join(name);
    files::write(&saved, input)?;
    let home = court.program.home.as_ref();
    let stderr = home.map_or(trial.stderr.clone(), |home| home.in_users_terms(&trial.stderr));
    Ok(Counterexample { trial, stderr, is_cut_short, saved })
}
