//! Names the mistake, but only on strong evidence: saying nothing is better than a wrong name.
//!
//! Several mistakes give the same wrong answer on one input. So the program is run on many, and a
//! model stays a candidate only while it predicts every output exactly, right or wrong.

use anyhow::Result;
use gridcore::study::{Cells, Mistake, Model, Prediction};

use super::tester::Tester;
use super::trial::Trial;
use crate::console;
use crate::judge::inputs::{GridCases, Phase};
use crate::judge::text::Text;
use crate::messages::say;

/// The wrong outputs that a model must have predicted before it is named.
const MIN_WRONG_PREDICTED: usize = 16;
/// The inputs that are run at once. It is fixed, so that every machine tries the same ones.
const BATCH: usize = 8;

pub struct Naming<'a> {
    grid: &'a GridCases,
    candidates: Vec<Hypothesis<'a>>,
    /// How much of the tester's evidence the candidates have faced.
    faced: usize,
}

struct Hypothesis<'a> {
    mistake: &'a Mistake,
    model: &'a Model,
    wrong_predicted: usize,
    right_predicted: usize,
}

impl Hypothesis<'_> {
    /// Where a model cannot say, the other inputs must make the case on their own.
    fn predict(&self, cells: &Cells) -> Option<Text> {
        match (self.model)(cells) {
            Prediction::Prints(output) => Some(output.into()),
            Prediction::LeavesTheGrid | Prediction::Unknown => None,
        }
    }

    fn has_predicted(&mut self, trial: &Trial, cells: &Cells) -> bool {
        let Some(output) = self.predict(cells) else { return true };
        if trial.case.answer.as_ref() == Some(&output) {
            self.right_predicted += 1;
        } else {
            self.wrong_predicted += 1;
        }
        trial.output() == Some(&output)
    }
}

impl<'a> Naming<'a> {
    pub fn new(grid: &'a GridCases, mistakes: &'a [Mistake], failure: &Trial) -> Self {
        let cells = grid.cells(&failure.case);
        let mut candidates = Vec::new();
        for mistake in mistakes {
            for model in &mistake.models {
                let candidate =
                    Hypothesis { mistake, model, wrong_predicted: 0, right_predicted: 0 };
                if candidate.predict(&cells).is_none_or(|output| failure.output() == Some(&output))
                {
                    candidates.push(candidate);
                }
            }
        }
        Self { grid, candidates, faced: 0 }
    }

    /// Runs the program on small inputs, but only on those that can tell something new.
    pub fn gather_evidence(&mut self, tester: &Tester, failure: &Trial) -> Result<()> {
        let grid = self.grid;
        let wanted = tester.pace.runs_per_question.max(MIN_WRONG_PREDICTED);
        // This bounds the wait if the runs keep running out of time.
        let batches = 4 * wanted / BATCH;
        let bar = console::progress_bar(batches, say!("stage-naming"));
        let mut inputs = grid.small(Phase::Naming);
        for _ in 0..batches {
            let is_named = self.name(tester).is_some();
            if self.candidates.is_empty() || is_named && self.is_settled(wanted) {
                break;
            }
            let telling = inputs.by_ref().filter(|cells| self.is_telling(cells, wanted));
            let batch = Vec::from_iter(telling.take(BATCH).map(|cells| grid.made(&cells)));
            tester.try_all(&batch, tester.patience(failure))?;
            bar.inc(1);
        }
        Ok(())
    }

    /// The one mistake that has predicted all that the tester has seen, if it has predicted enough.
    pub fn name(&mut self, tester: &Tester) -> Option<&'a Mistake> {
        self.face(tester);
        let mistake = self.candidates.first()?.mistake;
        let is_alone = self.candidates.iter().all(|candidate| candidate.mistake.id == mistake.id);
        let is_proven = self
            .candidates
            .iter()
            .any(|candidate| candidate.wrong_predicted >= MIN_WRONG_PREDICTED);
        (is_alone && is_proven).then_some(mistake)
    }

    fn face(&mut self, tester: &Tester) {
        let evidence = tester.evidence();
        for trial in &evidence[self.faced..] {
            if !self.candidates.is_empty() {
                let cells = self.grid.cells(&trial.case);
                self.candidates.retain_mut(|candidate| candidate.has_predicted(trial, &cells));
            }
        }
        self.faced = evidence.len();
    }

    fn is_settled(&self, wanted: usize) -> bool {
        let has_enough = |candidate: &Hypothesis| {
            candidate.wrong_predicted >= wanted && candidate.right_predicted >= wanted / 2
        };
        self.candidates.iter().all(has_enough)
    }

    /// Whether the input tells two candidates apart, or is of a kind that one has seen too few of.
    fn is_telling(&self, cells: &Cells, wanted: usize) -> bool {
        let answer = Text::from(self.grid.study.answer(cells));
        let mut outputs = Vec::new();
        for candidate in &self.candidates {
            let Some(output) = candidate.predict(cells) else { continue };
            let is_needed = match output == answer {
                true => candidate.right_predicted < wanted / 2,
                false => candidate.wrong_predicted < wanted,
            };
            if is_needed || outputs.iter().any(|other| *other != output) {
                return true;
            }
            outputs.push(output);
        }
        false
    }
}
