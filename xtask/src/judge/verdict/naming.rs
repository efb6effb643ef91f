//! Names the mistake, but only on strong evidence: saying nothing is better than a wrong name.
//!
//! Several mistakes give the same wrong answer on one input. So the program is run on many, and a
//! model stays a candidate only while it predicts every output exactly, right or wrong.

use anyhow::Result;
use gridcore::study::{Cells, Mistake, Model, Prediction};

use super::tester::Tester;
use super::trial::Trial;
use crate::console;
use crate::judge::problem::{GridProblem, Phase};
use crate::messages::say;

/// The wrong outputs that a model must have predicted before it is named.
const MIN_WRONG_PREDICTED: usize = 16;
/// The inputs that are run at once. It is fixed, so that every machine tries the same ones.
const BATCH: usize = 8;

pub struct Naming<'a> {
    grid: &'a GridProblem,
    candidates: Vec<Candidate<'a>>,
    /// How much of the tester's evidence the candidates have faced.
    faced: usize,
}

struct Candidate<'a> {
    mistake: &'a Mistake,
    model: &'a Model,
    wrong_predicted: usize,
    right_predicted: usize,
}

impl Candidate<'_> {
    /// Where a model cannot say, the other inputs must make the case on their own.
    fn predict(&self, cells: &Cells) -> Option<String> {
        match (self.model)(cells) {
            Prediction::Prints(output) => Some(output),
            Prediction::LeavesTheGrid | Prediction::Unknown => None,
        }
    }

    fn has_predicted(&mut self, trial: &Trial, cells: &Cells) -> bool {
        self.predict(cells).is_none_or(|output| {
            self.right_predicted += usize::from(*output == *trial.case.answer);
            self.wrong_predicted += usize::from(*output != *trial.case.answer);
            trial.output() == Some(&output)
        })
    }
}

impl<'a> Naming<'a> {
    pub fn new(grid: &'a GridProblem, mistakes: &'a [Mistake], failure: &Trial) -> Self {
        let cells = grid.cells(&failure.case);
        let mut candidates = Vec::new();
        for mistake in mistakes {
            let candidate =
                |model| Candidate { mistake, model, wrong_predicted: 0, right_predicted: 0 };
            candidates.extend(mistake.models.iter().map(candidate));
        }
        candidates.retain(|it| it.predict(&cells).is_none_or(|it| failure.output() == Some(&it)));
        Self { grid, candidates, faced: 0 }
    }

    /// Runs the program on small inputs, but only on those that can tell something new.
    pub fn gather_evidence(&mut self, tester: &mut Tester, failure: &Trial) -> Result<()> {
        let (grid, wanted) = (self.grid, tester.pace().runs_per_question.max(MIN_WRONG_PREDICTED));
        // This bounds the wait if the runs keep running out of time.
        let batches = 4 * wanted / BATCH;
        let bar = console::progress_bar(batches, say!("stage-naming"));
        let mut inputs = grid.small(Phase::Naming);
        for _ in 0..batches {
            self.face(tester);
            if self.candidates.is_empty() || self.name(tester).is_some() && self.is_settled(wanted)
            {
                break;
            }
            let batch = inputs.by_ref().filter(|it| self.is_telling(it, wanted)).take(BATCH);
            tester.try_all(batch.map(|it| grid.made(it)).collect(), tester.patience(failure))?;
            bar.inc(1);
        }
        Ok(())
    }

    /// The one mistake that has predicted all that the tester has seen, if it has predicted enough.
    pub fn name(&mut self, tester: &Tester) -> Option<&'a Mistake> {
        self.face(tester);
        let mistake = self.candidates.first()?.mistake;
        let is_alone = self.candidates.iter().all(|candidate| candidate.mistake.id == mistake.id);
        let is_proven = self.candidates.iter().any(|it| it.wrong_predicted >= MIN_WRONG_PREDICTED);
        (is_alone && is_proven).then_some(mistake)
    }

    fn face(&mut self, tester: &Tester) {
        for trial in &tester.evidence()[self.faced..] {
            let cells = self.grid.cells(&trial.case);
            self.candidates.retain_mut(|candidate| candidate.has_predicted(trial, &cells));
        }
        self.faced = tester.evidence().len();
    }

    fn is_settled(&self, wanted: usize) -> bool {
        self.candidates
            .iter()
            .all(|it| it.wrong_predicted >= wanted && it.right_predicted >= wanted / 2)
    }

    fn is_telling(&self, cells: &Cells, wanted: usize) -> bool {
        let right = &self.grid.study.answer(cells);
        let known: Vec<(&Candidate, String)> =
            self.candidates.iter().filter_map(|it| Some((it, it.predict(cells)?))).collect();
        let splits_them = known.windows(2).any(|pair| pair[0].1 != pair[1].1);
        splits_them
            || known.iter().any(|(candidate, output)| match output == right {
                true => candidate.right_predicted < wanted / 2,
                false => candidate.wrong_predicted < wanted,
            })
    }
}
