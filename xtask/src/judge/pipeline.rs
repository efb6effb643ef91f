//! The whole flow: build, test, shrink, replay, diagnose, repair. Each step returns a value, and that goes to
//! the report as soon as it is known.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;

use super::budget::{Budget, Stage};
use super::compiling;
use super::diagnosis::replay::{self, NoReplay, Story};
use super::diagnosis::{self, Diagnosis};
use super::finding::{Achievement, Finding, Gap};
use super::judgement::{Event, Judgement, Replayed};
use super::languages::{Language, Program};
use super::repair::{self, FailingRun, Repair};
use super::report;
use super::session::Session;
use super::source::Source;
use super::verdict::{self, Attempt, Counterexample, Trial, Verdict};
use crate::console;
use crate::messages::say;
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

pub type Listener<'a> = &'a mut dyn FnMut(&Judgement, Event) -> Result<()>;

struct Pipeline<'a> {
    judgement: Judgement,
    listener: Listener<'a>,
}

pub fn judge(
    submission: &Submission,
    language: &'static Language,
    session: &Session,
    listener: Listener,
) -> Result<Judged> {
    let mut pipeline = Pipeline { judgement: Judgement::new(language, session), listener };
    let result = session.pool.beside(
        |runner| session.inputs.get_ready(runner),
        || pipeline.build_and_judge(submission, session),
    );
    let has_verdict = pipeline.judgement.decision.verdict.is_some();
    let was_interrupted = match result {
        Ok(()) => false,
        Err(error) if error.is::<Interrupted>() && has_verdict => true,
        Err(error) => return Err(error),
    };
    pipeline.add(pipeline.judgement.decision.gaps.clone().into_iter().map(Finding::Gap))?;
    pipeline.announce(Event::End)?;
    Ok(Judged { judgement: pipeline.judgement, was_interrupted })
}

impl Pipeline<'_> {
    fn build_and_judge(&mut self, submission: &Submission, session: &Session) -> Result<()> {
        let builder = session.builder(self.judgement.language);
        let source = match submission {
            Submission::Source(path) => Source::read(path)?,
            Submission::Command(command) => {
                let program = Program::of_command(builder, command.clone());
                return self.judge_program(&Attempt::new(session, &program, None));
            }
        };
        self.judgement.source = Some(source.clone());
        match compiling::build(&builder, &source, session.pool)? {
            Ok(program) => self.judge_program(&Attempt::new(session, &program, Some(&source))),
            Err(error) => {
                self.judgement.decision.verdict = Some(Verdict::CompileError);
                self.judgement.compile_error = Some(error.message.clone());
                self.announce(Event::Verdict)?;
                self.add(compiling::explain(&error, &builder, &source, session.pool)?)
            }
        }
    }

    fn judge_program(&mut self, attempt: &Attempt) -> Result<()> {
        if attempt.session.settings.is_one_input {
            return self.run_one_input(attempt);
        }
        let run = verdict::run_test_suite(attempt, || self.announce(Event::EarlierPasses))?;
        self.judgement.decision = run.decide(&attempt.tester)?;
        self.judgement.results = run.results.clone();
        let first_failure = run.failure().cloned();
        self.announce(Event::Verdict)?;

        let mut warnings = Vec::new();
        if first_failure.is_none() {
            warnings = verdict::usage_warnings(&run.results, attempt);
        }
        warnings.extend(attempt.program.warnings.clone());
        warnings.extend(self.judgement.decision.warnings.clone());
        self.add(warnings.into_iter().map(Finding::Warning))?;

        let budget = Budget::start(attempt.pool(), attempt.session.settings.search_time);
        let Some(first_failure) = first_failure else {
            return self.add(diagnosis::of_a_pass(attempt, &run.results, &budget)?);
        };
        let settings = attempt.session.settings;
        let example = attempt.pool().beside(
            |runner| diagnosis::get_ready(attempt, runner),
            || {
                let example = self.shrink(attempt, first_failure, &budget)?;
                // Shrinking has read the validator, so the sizes of what ran can be told now.
                self.judgement.decision = run.decide(&attempt.tester)?;
                if settings.shows_steps || example.trial.is_wrong() && !settings.is_quick {
                    self.replay(attempt, &example.trial, &budget)?;
                }
                Ok(example)
            },
        )?;
        let diagnosis = diagnosis::of_a_failure(attempt, &example, &budget)?;
        self.judgement.growth = diagnosis.growth;
        self.add(diagnosis.findings.clone())?;
        if settings.is_quick {
            return Ok(());
        }
        self.repair(attempt, &example.trial, &diagnosis, &budget)?;
        // Another runtime may take the whole limit to fail, so the search gets that time first.
        let is_mended =
            self.judgement.patch().is_some_and(|it| it.achieves == Achievement::Accepted);
        if diagnosis.is_unmeasured && !is_mended {
            let is_named = self.judgement.slow_method().is_some();
            self.add(diagnosis::try_quicker_runtime(attempt, &example.trial, is_named, &budget)?)?;
        }
        let findings = &self.judgement.findings;
        self.add(diagnosis::find_pattern(attempt, &example.trial, findings, &budget)?)
    }

    fn run_one_input(&mut self, attempt: &Attempt) -> Result<()> {
        let run = verdict::run_own_input(attempt)?;
        self.judgement.decision = run.decide(&attempt.tester)?;
        self.judgement.results = run.results.clone();
        let Some(trial) = run.results.trials.last() else { return Ok(()) };
        // Only why its answer is not known bears on one input.
        let is_of_this_input = |gap: &Gap| *gap != Gap::NoGenerator && trial.case.answer.is_none();
        self.judgement.decision.gaps.retain(is_of_this_input);
        let example = Counterexample::of(trial.clone(), attempt);
        let crash = example.crash.clone();
        self.judgement.counterexample = Some(example);
        self.announce(Event::Ran)?;
        self.add(crash.map(Finding::Crash))?;
        if attempt.session.settings.shows_steps {
            self.replay(attempt, trial, &Budget::start(attempt.pool(), None))?;
        }
        Ok(())
    }

    fn replay(&mut self, attempt: &Attempt, trial: &Arc<Trial>, budget: &Budget) -> Result<()> {
        let bar = console::progress_bar(1, say!("stage-recording"));
        let record = || attempt.pool().alone(|runner| replay::record(attempt, trial, runner));
        let recorded = budget.spend(Stage::Replay, record)?.unwrap_or(Err(NoReplay::TooLong));
        drop(bar);
        self.judgement.replay = Some(match recorded {
            Ok(replay) => {
                let difference = if trial.is_wrong() { trial.first_difference()? } else { None };
                let story = Story::of(&replay, difference);
                let replayed = Replayed { trial: trial.clone(), replay, story, page: None };
                let page = report::replay_page(&replayed, &self.judgement)?;
                let source = attempt.source.map_or("", |source| &source.text);
                let digest =
                    console::short_digest([source.as_bytes(), &trial.case.input.digest()].concat());
                let name = format!("replays/{}-{digest}.html", self.judgement.problem);
                Ok(Replayed { page: attempt.session.cache.save(&name, page), ..replayed })
            }
            Err(reason) => Err(reason),
        });
        self.announce(Event::Replay)
    }

    /// After an error or Ctrl-C, the first failure is still shown and saved.
    fn shrink(
        &mut self,
        attempt: &Attempt,
        first: Arc<Trial>,
        budget: &Budget,
    ) -> Result<Counterexample> {
        let (example, result) = match verdict::find_counterexample(attempt, first.clone(), budget) {
            Ok(example) => (example, Ok(())),
            Err(error) => (Counterexample::of(first, attempt), Err(error)),
        };
        let example = example.saved(attempt);
        self.judgement.counterexample = Some(example.clone());
        self.announce(Event::Counterexample)?;
        self.add(example.cause.clone())?;
        self.announce(Event::Saved)?;
        result.map(|()| example)
    }

    /// A patch for the answers may leave the program too slow. That copy then gets a diagnosis and a
    /// search of its own.
    fn repair(
        &mut self,
        attempt: &Attempt,
        failure: &Arc<Trial>,
        diagnosis: &Diagnosis,
        budget: &Budget,
    ) -> Result<()> {
        let findings = &self.judgement.findings;
        let mut repair = match Repair::prepare(attempt, failure, findings) {
            Ok(repair) => repair,
            Err(refusal) => return self.add(refusal.map(Finding::NoPatch)),
        };
        let of_replay = |Replayed { replay, story, .. }: &Replayed| FailingRun {
            slice: story.slice(replay),
            idle_lines: replay.idle_lines.clone(),
        };
        let run = self.judgement.replayed().map(of_replay).unwrap_or_default();
        let mut uncovered = None;
        budget.spend(Stage::Search, || {
            repair.search(findings, run, diagnosis.benchmark.as_ref())?;
            let Some(repair::SlowCopy { source, case, users_line }) = repair.slow_copy() else {
                return Ok(());
            };
            let slowness = diagnosis::of_a_slow_copy(attempt, &source, &case, &users_line)?;
            uncovered.clone_from(&slowness.method);
            repair.speed_up(slowness.method.as_ref(), slowness.benchmark.as_ref())
        })?;
        self.add(repair.finding())?;
        let is_news = self.judgement.slow_method().is_none();
        self.add(uncovered.filter(|_| is_news).map(Finding::SlowMethod))
    }

    fn add(&mut self, findings: impl IntoIterator<Item = Finding>) -> Result<()> {
        for finding in findings {
            if !self.judgement.findings.contains(&finding) {
                self.announce(Event::Finding(&finding))?;
                self.judgement.findings.push(finding);
            }
        }
        Ok(())
    }

    fn announce(&mut self, event: Event) -> Result<()> {
        (self.listener)(&self.judgement, event)
    }
}
