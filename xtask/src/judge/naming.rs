//! Names the mistake, but only on strong evidence: saying nothing is better than a wrong name.
//!
//! Several mistakes give the same wrong answer on one input. So the program is run on many, and a
//! model stays a suspect only while it predicts every output exactly, right or wrong.

use anyhow::Result;
use gridcore::study::{Cells, Mistake, Model, Prediction};

use super::court::Court;
use super::inputs::Phase;
use super::messages::Stage;
use super::trial::Trial;

/// The wrong outputs that a model must have predicted before it is named.
const MIN_WRONG_PREDICTED: usize = 16;
/// The inputs that are run at once. It is fixed, so that every machine tries the same ones.
const BATCH: usize = 8;

pub struct Lineup<'a> {
    suspects: Vec<Suspect<'a>>,
    /// How much of the court's evidence the suspects have faced.
    faced: usize,
}

struct Suspect<'a> {
    mistake: &'a Mistake,
    model: &'a Model,
    wrong_predicted: usize,
    right_predicted: usize,
}

impl Suspect<'_> {
    /// Where a model cannot say, the other inputs must make the case on their own.
    fn predict(&self, cells: &Cells) -> Option<String> {
        match (self.model)(cells) {
            Prediction::Prints(output) => Some(output),
            Prediction::LeavesTheGrid | Prediction::Unknown => None,
        }
    }

    fn survives(&mut self, trial: &Trial) -> bool {
        self.predict(&trial.cells).is_none_or(|output| {
            self.right_predicted += usize::from(output == trial.expected);
            self.wrong_predicted += usize::from(output != trial.expected);
            trial.output() == Some(&output)
        })
    }
}

impl<'a> Lineup<'a> {
    pub fn new(mistakes: &'a [Mistake], failure: &Trial) -> Self {
        let of_mistake = |mistake: &'a Mistake| {
            let suspect =
                move |model| Suspect { mistake, model, wrong_predicted: 0, right_predicted: 0 };
            mistake.models.iter().map(suspect)
        };
        let explains = |suspect: &Suspect| {
            suspect.predict(&failure.cells).is_none_or(|output| failure.output() == Some(&output))
        };
        Self { suspects: mistakes.iter().flat_map(of_mistake).filter(explains).collect(), faced: 0 }
    }

    /// Runs the program on small inputs, but only on those that can tell something new.
    pub fn question(&mut self, court: &mut Court, failure: &Trial) -> Result<()> {
        let (options, wanted) = (court.options, court.pace().probes.max(MIN_WRONG_PREDICTED));
        // This bounds the wait if the probes keep running out of time.
        let batches = 4 * wanted / BATCH;
        let bar = Stage::Naming.bar(batches, options.locale);
        let mut inputs = options.small_cases(Phase::Naming);
        for _ in 0..batches {
            self.face(court);
            if self.suspects.is_empty() || self.name(court).is_some() && self.is_settled(wanted) {
                break;
            }
            let is_telling =
                |cells: &Cells| self.is_telling(cells, &options.problem.answer(cells), wanted);
            let batch: Vec<Cells> = inputs.by_ref().filter(is_telling).take(BATCH).collect();
            court.try_all(batch, court.patience(failure))?;
            bar.inc(1);
        }
        Ok(())
    }

    /// The one mistake that has predicted all that the court has seen, if it has predicted enough.
    pub fn name(&mut self, court: &Court) -> Option<&'a Mistake> {
        self.face(court);
        let mistake = self.suspects.first()?.mistake;
        let is_alone = self.suspects.iter().all(|suspect| suspect.mistake.id == mistake.id);
        let is_proven = self.suspects.iter().any(|it| it.wrong_predicted >= MIN_WRONG_PREDICTED);
        (is_alone && is_proven).then_some(mistake)
    }

    fn face(&mut self, court: &Court) {
        for trial in &court.evidence()[self.faced..] {
            self.suspects.retain_mut(|suspect| suspect.survives(trial));
        }
        self.faced = court.evidence().len();
    }

    fn is_settled(&self, wanted: usize) -> bool {
        self.suspects
            .iter()
            .all(|it| it.wrong_predicted >= wanted && it.right_predicted >= wanted / 2)
    }

    fn is_telling(&self, cells: &Cells, right: &str, wanted: usize) -> bool {
        let known: Vec<(&Suspect, String)> =
            self.suspects.iter().filter_map(|it| Some((it, it.predict(cells)?))).collect();
        let splits_them = known.windows(2).any(|pair| pair[0].1 != pair[1].1);
        splits_them
            || known.iter().any(|(suspect, output)| match output == right {
                true => suspect.right_predicted < wanted / 2,
                false => suspect.wrong_predicted < wanted,
            })
    }
}
