//! Makes sure that an input of our own making is fair. A validator can be weaker than its statement,
//! and a right solution can be wrong at the edge. Only a failure pays for these checks.

use anyhow::Result;

use super::Folder;
use super::layout::Part;
use super::programs::{self, BrokenFolder};
use crate::judge::languages::Purpose;
use crate::judge::problem::case::Case;
use crate::judge::problem::validator::{Engine, Format};
use crate::judge::text::Text;
use crate::process::{End, Pool, Runner};

/// So many other right solutions are asked.
const SECOND_OPINIONS: usize = 2;

enum Check<'a> {
    /// The validator, with the real `testlib.h`.
    Validator,
    Sanitized(&'a Part),
    Other(&'a Part),
}

impl Folder {
    pub(super) fn vet(&self, case: &Case, pool: &Pool) -> Result<bool> {
        let key = self.key.clone().and("sound").and(case.input.digest());
        self.cache.remember(&key, || {
            let mut checks = Vec::new();
            if self.programs.testlib.is_some() {
                checks.push(Check::Validator);
            }
            if let (Some((first, others)), Some(_)) =
                (self.layout.solutions.split_first(), &case.answer)
            {
                if first.language.sanitizer.is_some() {
                    checks.push(Check::Sanitized(first));
                }
                checks.extend(others.iter().take(SECOND_OPINIONS).map(Check::Other));
            }
            let run = |runner: &mut Runner, check| {
                runner.off_the_clock(|runner| self.holds(check, case, runner))
            };
            let results = pool.map_while(checks, run, |&holds| holds)?;
            Ok(results.into_iter().all(|holds| holds))
        })
    }

    /// A solution that reads by words takes the next word for an empty text, and its answer is then
    /// worth nothing. That shows when the empty lines make no difference to it.
    pub(super) fn skips_an_empty_text(&self, case: &Case, pool: &Pool) -> Result<bool> {
        let (Some(text), Some(solution)) = (case.input.as_str(), self.solution()) else {
            return Ok(false);
        };
        if !text.lines().any(str::is_empty) {
            return Ok(false);
        }
        let Some(format) = self.format(pool)? else { return Ok(false) };
        pool.alone(|runner| {
            let Some(fitted) = self.engine(runner)?.fit(&format, text, runner)? else {
                return Ok(false);
            };
            let report = fitted.report;
            let empty = report.values.iter().filter(|value| value.text.is_empty());
            let mut sites = empty.map(|value| &report.sites[value.site]);
            if sites.all(|site| format.is_always_blank(site)) || !report.is_whole {
                return Ok(false);
            }
            let other_lines: String =
                text.split_inclusive('\n').filter(|&line| line != "\n").collect();
            let outcome = self.run_solution(
                (solution, Purpose::Answering),
                &other_lines.into(),
                true,
                runner,
            )?;
            Ok(case.answer == Some(outcome.stdout))
        })
    }

    fn holds(&self, check: Check, case: &Case, runner: &mut Runner) -> Result<bool> {
        match check {
            Check::Validator => Ok(self.complaint_about(&case.input, runner)?.is_none()),
            Check::Sanitized(part) => {
                self.gives_the_answer((part, Purpose::Sanitizing), case, runner)
            }
            Check::Other(part) => self.gives_the_answer((part, Purpose::Answering), case, runner),
        }
    }

    /// A build that cannot be made, or that runs out of time, has nothing against the case.
    fn gives_the_answer(
        &self,
        build: (&Part, Purpose),
        case: &Case,
        runner: &mut Runner,
    ) -> Result<bool> {
        let (part, purpose) = build;
        let Some(answer) = &case.answer else { return Ok(true) };
        if self.programs.try_to_build(part, purpose, runner)?.is_err() {
            return Ok(true);
        }
        let is_timed = purpose == Purpose::Answering;
        let outcome = self.run_solution(build, &case.input, is_timed, runner)?;
        if !outcome.succeeded() {
            return Ok(matches!(outcome.end, End::OutOfTime | End::OutOfMemory));
        }
        match self.compare_strictly(&case.input, &outcome.stdout, answer, runner) {
            Ok(comparison) => Ok(comparison.passes() || comparison.is_only_spacing()),
            Err(error) if error.is::<BrokenFolder>() => Ok(false),
            Err(error) => Err(error),
        }
    }

    /// What the validator has against an input. The real `testlib.h` has the last word if it is at hand.
    pub(super) fn complaint_about(
        &self,
        input: &Text,
        runner: &mut Runner,
    ) -> Result<Option<String>> {
        let Some(validator) = &self.layout.validator else { return Ok(None) };
        if self.programs.testlib.is_none() && self.drawable_validator().is_some() {
            if let Ok(program) = self.programs.try_to_build(validator, Purpose::Drawing, runner)? {
                let fitted = Engine(program).fit(&Format::default(), &input.whole()?, runner)?;
                return Ok(fitted
                    .map(|run| run.report.message)
                    .filter(|message| !message.is_empty()));
            }
        }
        let outcome = self.programs.run_helper(validator, &[], input, runner)?;
        Ok(if outcome.succeeded() { None } else { Some(programs::message(&outcome)) })
    }
}
