//! From a submission to a verdict, and all that is known of one program.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use itertools::{Itertools, chain};

use super::finding::{Finding, Patch, Place, SlowMethod, Warning};
use super::languages::{self, Builder, CompileError, Language, Program, Purpose};
use super::session::Session;
use super::source::Source;
use super::verdict::{
    Counterexample, NEAR_THE_LIMIT, Record, Tester, Timing, Verdict, hints, run_test_set,
};
use crate::messages::say;
use crate::process::{CommandLine, Limits, Runner};
use crate::{console, files};

/// Scripts in languages that the judge can run only as a command.
const OTHER_SCRIPTS: [&str; 8] = ["sh", "rb", "pl", "php", "lua", "go", "ts", "jar"];
/// What clang says of code that BOJ's g++ takes, and that no flag makes clang take.
const ONLY_GCC: &str = "variable-sized object may not be initialized";

pub enum Submission {
    Source(PathBuf),
    Command(CommandLine),
}

pub struct Judgement {
    pub source: Option<Source>,
    pub language: &'static Language,
    pub limits: Limits,
    pub compile_error: Option<String>,
    pub record: Record,
    pub counterexample: Option<Counterexample>,
    pub findings: Vec<Finding>,
}

/// The verdict, and a tester with which to learn more if the program could be built.
pub fn judge<'a>(
    submission: &Submission,
    language: &'static Language,
    session: &'a Session,
) -> Result<(Judgement, Option<Tester<'a>>)> {
    let builder = session.builder(language);
    let (limits, record, findings) = (builder.limits, Record::default(), Vec::new());
    let mut it = Judgement {
        source: None,
        language,
        limits,
        compile_error: None,
        record,
        counterexample: None,
        findings,
    };
    // A broken folder gets no verdict, not even a compile error.
    let cases = Tester::first_cases(session, language.pace)?;
    let program = match submission {
        Submission::Command(command) => Some(Program::of_command(builder, command.clone())),
        Submission::Source(path) => session.pool.alone(|runner| it.build(path, builder, runner))?,
    };
    let Some(mut tester) = program.map(|program| Tester::new(session, program, cases)) else {
        return Ok((it, None));
    };
    it.record = run_test_set(&mut tester, Timing::Exact)?;
    if let Some(failure) = it.record.failure() {
        let is_at_once = it.record.trials.len() == 1 && failure.verdict == Verdict::RuntimeError;
        if it.source.is_none() && is_at_once {
            refuse_missing_script(tester.program.command.arguments(), &failure.stderr)?;
        }
        let example = Counterexample::find(failure.clone(), it.source.as_ref(), &mut tester)?;
        it.findings.extend(example.finding.clone());
        it.counterexample = Some(example);
    }
    let weak = session.problem.is_weak().then_some(Warning::WeakTest);
    let warnings = it.near_limits().into_iter().chain(tester.program.warnings.clone()).chain(weak);
    it.findings.extend(warnings.map(Finding::Warning));
    Ok((it, Some(tester)))
}

impl Judgement {
    fn build(
        &mut self,
        path: &Path,
        builder: Builder,
        runner: &mut Runner,
    ) -> Result<Option<Program>> {
        let _bar = console::progress_bar(1, say!("stage-building"));
        let source = self.source.insert(Source::read(path)?);
        let CompileError { message, is_other_compiler } =
            match builder.build(source, Purpose::Verdict, runner)? {
                Ok(program) => return Ok(Some(program)),
                Err(error) => error,
            };
        builder.check_tools(runner)?;
        let errors = message.lines().filter(|line| line.contains("error: ")).collect_vec();
        if is_other_compiler && !errors.is_empty() && errors.iter().all(|it| it.contains(ONLY_GCC))
        {
            bail!(say!("only-gcc", message = console::printable(errors[0])));
        }
        let hint = hints::of_compile_error(builder, source, &message, runner)?;
        self.findings.extend(hint.map(Finding::Hint));
        self.findings.extend(is_other_compiler.then_some(Finding::Warning(Warning::OtherCompiler)));
        self.compile_error = Some(message);
        Ok(None)
    }

    fn near_limits(&self) -> Vec<Warning> {
        let Self { record, limits, .. } = self;
        let is_near = |share: &f64| *share >= NEAR_THE_LIMIT && record.failure().is_none();
        let near = |share: Option<f64>| share.filter(is_near).map(|it| (it * 100.0) as usize);
        let time = near(record.worst_time().map(|it| it.div_duration_f64(limits.time)));
        let memory = near(record.worst_bytes().map(|it| it as f64 / limits.memory_bytes as f64));
        let time = time.map(|percent| Warning::NearTimeLimit { percent });
        chain(time, memory.map(|percent| Warning::NearMemoryLimit { percent })).collect()
    }

    pub fn is_accepted(&self) -> bool {
        self.verdict() == Verdict::Accepted
    }

    pub fn verdict(&self) -> Verdict {
        let built = self.counterexample.as_ref().map_or(Verdict::Accepted, |it| it.trial.verdict);
        if self.compile_error.is_some() { Verdict::CompileError } else { built }
    }

    pub fn mistake(&self) -> Option<&'static str> {
        self.find(|it| if let Finding::Mistake { id, .. } = it { Some(*id) } else { None })
    }

    pub fn slow_method(&self) -> Option<&SlowMethod> {
        self.find(|it| if let Finding::SlowMethod(method) = it { Some(method) } else { None })
    }

    pub fn patch(&self) -> Option<&Patch> {
        self.find(|it| if let Finding::Patch(patch) = it { Some(patch) } else { None })
    }

    fn find<'a, T>(&'a self, pick: impl Fn(&'a Finding) -> Option<T>) -> Option<T> {
        self.findings.iter().find_map(pick)
    }

    /// The places of the cause. A slow program's is its method, and beside a patch, the other
    /// findings show only effects. A slow method does not make an answer wrong, unless it is the mistake.
    pub fn places(&self) -> Vec<Place> {
        let is_wrong = self.counterexample.as_ref().map(|it| it.trial.is_wrong());
        let may_be_the_cause = |finding: &&Finding| match finding {
            Finding::SlowMethod(it) => is_wrong != Some(true) || self.mistake() == Some(it.id),
            _ => true,
        };
        let lines = self.findings.iter().filter(may_be_the_cause).flat_map(Finding::lines).unique();
        match (self.slow_method().filter(|_| is_wrong == Some(false)), self.patch()) {
            (Some(method), _) => method.lines.iter().copied().map(Place::On).collect(),
            (None, Some(patch)) => patch.places().collect(),
            (None, None) => lines.take(3).map(Place::On).collect(),
        }
    }

    /// Their lines, and then those of all other findings.
    pub fn lines(&self) -> Vec<usize> {
        let first = self.places().into_iter().map(Place::line);
        first.chain(self.findings.iter().flat_map(Finding::lines)).unique().collect()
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
        let is_missing = is_script && !name.starts_with('-') && stderr.contains(&name)
            || complaints.iter().any(|complaint| stderr.contains(complaint));
        ensure!(!is_missing, say!("missing-script", path = whole));
    }
    Ok(())
}
