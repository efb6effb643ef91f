//! All that is known of one program.

use std::path::PathBuf;
use std::sync::Arc;

use super::finding::{Finding, Mend};
use super::language::Language;
use super::source::Source;
use super::test_set::Record;
use super::trial::{Trial, Verdict};
use crate::process::Limits;

pub struct Judgement {
    pub source: Option<Source>,
    pub language: &'static Language,
    pub limits: Limits,
    pub outcome: Outcome,
    pub record: Record,
    pub findings: Vec<Finding>,
}

pub enum Outcome {
    Accepted,
    /// What the compiler said.
    CompileError(String),
    Rejected(Counterexample),
}

pub struct Counterexample {
    /// The first failure of the record, after shrinking.
    pub trial: Arc<Trial>,
    /// Its standard error, with the user's own file name.
    pub stderr: String,
    /// Whether shrinking was stopped by its budget.
    pub is_cut_short: bool,
    pub saved: PathBuf,
}

impl Judgement {
    pub fn verdict(&self) -> Verdict {
        match &self.outcome {
            Outcome::Accepted => Verdict::Accepted,
            Outcome::CompileError(_) => Verdict::CompileError,
            Outcome::Rejected(example) => example.trial.verdict,
        }
    }

    pub fn counterexample(&self) -> Option<&Counterexample> {
        match &self.outcome {
            Outcome::Rejected(example) => Some(example),
            _ => None,
        }
    }

    pub fn mistake(&self) -> Option<&'static str> {
        self.findings.iter().find_map(|finding| match finding {
            Finding::Mistake { id, .. } => Some(*id),
            _ => None,
        })
    }

    pub fn mend(&self) -> Option<&Mend> {
        self.findings.iter().find_map(|finding| match finding {
            Finding::Mend(mend) => Some(mend),
            _ => None,
        })
    }

    /// The lines that the findings point at. A mend is the cause, and a crash may be only an effect.
    pub fn lines(&self) -> Vec<usize> {
        let mut lines = self.mend().map_or(Vec::new(), |mend| mend.lines.clone());
        for line in self.findings.iter().flat_map(Finding::lines) {
            if !lines.contains(&line) {
                lines.push(line);
            }
        }
        lines
    }
}
