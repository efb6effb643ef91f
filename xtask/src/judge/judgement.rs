//! All that is known of one program, and the log through which the stages add to it.

use anyhow::Result;
use itertools::Itertools;

use super::finding::{Finding, Growth, Patch, Place, SlowMethod, Tested};
use super::languages::Language;
use super::problem::Problem;
use super::session::Session;
use super::source::Source;
use super::verdict::{Counterexample, Record, Verdict};
use crate::process::Limits;

/// Without a patch, the report closes with at most so many places.
const MOST_PLACES: usize = 3;

pub struct Judgement {
    /// The problem's number, or its folder's name.
    pub problem: String,
    pub source: Option<Source>,
    pub language: &'static Language,
    pub limits: Limits,
    pub compile_error: Option<String>,
    pub record: Record,
    pub tested: Tested,
    pub counterexample: Option<Counterexample>,
    pub growth: Option<Growth>,
    pub findings: Vec<Finding>,
}

/// What has just become known.
#[derive(Clone, Copy)]
pub enum Event<'a> {
    Verdict,
    /// The counterexample is as small as it will get.
    Counterexample,
    /// It has been saved.
    Saved,
    Finding(&'a Finding),
    End,
}

pub type Listener<'a> = &'a mut dyn FnMut(&Judgement, Event) -> Result<()>;

pub struct Log<'a> {
    pub judgement: Judgement,
    listener: Listener<'a>,
    has_verdict: bool,
}

impl<'a> Log<'a> {
    pub fn new(judgement: Judgement, listener: Listener<'a>) -> Self {
        Self { judgement, listener, has_verdict: false }
    }

    pub fn has_verdict(&self) -> bool {
        self.has_verdict
    }

    pub fn announce_verdict(&mut self) -> Result<()> {
        self.has_verdict = true;
        self.announce(Event::Verdict)
    }

    pub fn announce(&mut self, event: Event) -> Result<()> {
        (self.listener)(&self.judgement, event)
    }

    pub fn add(&mut self, findings: impl IntoIterator<Item = Finding>) -> Result<()> {
        for finding in findings {
            if !self.judgement.findings.contains(&finding) {
                self.announce(Event::Finding(&finding))?;
                self.judgement.findings.push(finding);
            }
        }
        Ok(())
    }

    pub fn has(&self, is_it: impl Fn(&Finding) -> bool) -> bool {
        self.judgement.findings.iter().any(is_it)
    }

    /// Adds what the problem could not test, which is known only now.
    pub fn finish(mut self, problem: &dyn Problem) -> Result<Judgement> {
        let coverage = problem.coverage();
        if !self.judgement.is_accepted() {
            self.judgement.tested = coverage.tested;
        }
        if self.judgement.compile_error.is_none() {
            self.add(coverage.gaps.into_iter().map(Finding::Warning))?;
        }
        self.announce(Event::End)?;
        Ok(self.judgement)
    }
}

impl Judgement {
    pub fn new(language: &'static Language, session: &Session) -> Self {
        let name = session.problem.name();
        let is_built_in = session.problem.as_grid().is_some();
        Self {
            problem: if is_built_in { name.trim_start_matches("boj").to_owned() } else { name },
            source: None,
            language,
            limits: session.builder(language).limits,
            compile_error: None,
            record: Record::default(),
            tested: Tested::default(),
            counterexample: None,
            growth: None,
            findings: Vec::new(),
        }
    }

    pub fn is_accepted(&self) -> bool {
        self.verdict() == Verdict::Accepted
    }

    pub fn verdict(&self) -> Verdict {
        match (&self.compile_error, &self.counterexample) {
            (Some(_), _) => Verdict::CompileError,
            (None, Some(example)) => example.trial.verdict,
            (None, None) => Verdict::Accepted,
        }
    }

    pub fn mistake(&self) -> Option<&'static str> {
        self.findings.iter().find_map(|finding| match finding {
            Finding::Mistake { id, .. } => Some(*id),
            _ => None,
        })
    }

    pub fn slow_method(&self) -> Option<&SlowMethod> {
        self.findings.iter().find_map(|finding| match finding {
            Finding::SlowMethod(method) => Some(method),
            _ => None,
        })
    }

    pub fn patch(&self) -> Option<&Patch> {
        self.findings.iter().find_map(|finding| match finding {
            Finding::Patch(patch) => Some(patch),
            _ => None,
        })
    }

    /// The places of the cause. For a slow program that is where its time goes, and for a wrong one
    /// it is the patch, beside which the other findings show only effects.
    pub fn places(&self) -> Vec<Place> {
        let is_wrong = self.counterexample.as_ref().is_some_and(|example| example.trial.is_wrong());
        let (of_time, others): (Vec<_>, Vec<_>) =
            self.findings.iter().partition(|finding| finding.is_about_time());
        // A slow method does not make an answer wrong, unless it is the mistake.
        let is_the_mistake =
            self.slow_method().is_some_and(|method| self.mistake() == Some(method.id));
        let causes = match self.patch() {
            _ if !is_wrong && !of_time.is_empty() => of_time,
            Some(patch) => return patch.places().collect(),
            None if is_the_mistake => self.findings.iter().collect(),
            None => others,
        };
        let lines = causes.into_iter().flat_map(Finding::lines).unique();
        lines.take(MOST_PLACES).map(Place::On).collect()
    }

    /// Their lines, and then those of all other findings.
    pub fn lines(&self) -> Vec<usize> {
        let first = self.places().into_iter().map(Place::line);
        first.chain(self.findings.iter().flat_map(Finding::lines)).unique().collect()
    }
}
