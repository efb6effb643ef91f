//! All that is known of one program. Only the pipeline adds to it.

use std::path::PathBuf;
use std::sync::Arc;

use itertools::Itertools;

use super::diagnosis::replay::{NoReplay, Replay, Story};
use super::finding::{Finding, Growth, Patch, Place, SlowMethod};
use super::languages::Language;
use super::session::Session;
use super::source::Source;
use super::verdict::{Counterexample, Decision, Results, Trial, Verdict};
use crate::process::{End, Fault, Limits};

/// Without a patch, the report closes with at most so many places.
const MOST_PLACES: usize = 3;

pub struct Judgement {
    /// The problem's number, or its folder's name.
    pub problem: String,
    pub source: Option<Source>,
    pub language: &'static Language,
    pub limits: Limits,
    pub compile_error: Option<String>,
    pub results: Results,
    pub decision: Decision,
    pub counterexample: Option<Counterexample>,
    /// There is none if no replay was tried.
    pub replay: Option<Result<Replayed, NoReplay>>,
    pub growth: Option<Growth>,
    pub findings: Vec<Finding>,
}

pub struct Replayed {
    /// The plain run that it is like.
    pub trial: Arc<Trial>,
    pub replay: Replay,
    pub story: Story,
    /// There is none if it could not be saved.
    pub page: Option<PathBuf>,
}

/// What has just become known.
#[derive(Clone, Copy)]
pub enum Event<'a> {
    /// The source's last counterexample no longer breaks it.
    EarlierPasses,
    Verdict,
    /// The counterexample is as small as it will get.
    Counterexample,
    /// It has been saved.
    Saved,
    /// The one input of `--run` has run.
    Ran,
    Replay,
    Finding(&'a Finding),
    End,
}

impl Judgement {
    pub fn new(language: &'static Language, session: &Session) -> Self {
        Self {
            problem: session.problem.name(),
            source: None,
            language,
            limits: session.builder(language).limits,
            compile_error: None,
            results: Results::default(),
            decision: Decision::default(),
            counterexample: None,
            replay: None,
            growth: None,
            findings: Vec::new(),
        }
    }

    pub fn is_accepted(&self) -> bool {
        self.decision.verdict == Some(Verdict::Accepted)
    }

    /// Whether the same source would be judged so again. Running out of time or being killed may be
    /// the machine's doing, and what the source needs from elsewhere may change.
    pub fn will_repeat(&self) -> bool {
        let is_the_machines =
            |end: End| end.is_at_a_limit() || matches!(end, End::Crashed(Fault::Other(_)));

        self.compile_error.is_none()
            && !self.results.trials.iter().any(|trial| is_the_machines(trial.end))
            && self
                .source
                .as_ref()
                .is_some_and(|source| self.language.is_self_contained(&source.text))
    }

    pub fn replayed(&self) -> Option<&Replayed> {
        self.replay.as_ref()?.as_ref().ok()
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
