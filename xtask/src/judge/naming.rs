//! Names the mistake, but only on strong evidence: saying nothing is better than a wrong name.
//!
//! Several mistakes give the same wrong answer on one input. So the program is run on many, and a
//! model stays a suspect only while it predicts every output exactly, right or wrong.

use anyhow::Result;

use super::trial::{Court, Trial, Verdict};
use crate::console;
use crate::process::End;
use gridcore::study::{Mistake, Model, Prediction};

/// How many inputs are looked at. The program runs only on those that can tell something new.
const PROBES: usize = 4000;
/// The wrong outputs that a model must have predicted before it is named.
const MIN_WRONG_PREDICTED: usize = 16;

struct Suspect<'a> {
    /// The index of its mistake.
    mistake: usize,
    model: &'a Model,
    wrong_predicted: usize,
    right_predicted: usize,
}

pub fn name(court: &mut Court, failure: &Trial) -> Result<Option<Mistake>> {
    if !matches!(failure.verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
        return Ok(None);
    }
    let mut mistakes = court.problem.mistakes();
    let mut suspects = Vec::new();
    for (mistake, Mistake { models, .. }) in mistakes.iter().enumerate() {
        let explains = |model: &&Model| match model(&failure.cells) {
            Prediction::Prints(output) => prints(failure, &output),
            // The probes must then make the case on their own.
            Prediction::LeavesTheGrid | Prediction::Unknown => true,
        };
        let suspect = |model| Suspect { mistake, model, wrong_predicted: 0, right_predicted: 0 };
        suspects.extend(models.iter().filter(explains).map(suspect));
    }

    let wanted = court.by_pace(80, 30);
    let bar = console::progress_bar(PROBES, "naming");
    let mut seen = std::collections::HashSet::new();
    for index in 0..PROBES {
        if suspects.is_empty() {
            break;
        }
        bar.inc(1);
        let cells = court.problem.small_case(index, &mut court.random);
        let right = court.problem.answer(&cells);
        let printed = |suspect: &Suspect| match (suspect.model)(&cells) {
            Prediction::Prints(output) => Some(output),
            Prediction::LeavesTheGrid | Prediction::Unknown => None,
        };
        let predictions: Vec<Option<String>> = suspects.iter().map(printed).collect();
        let known = || {
            suspects
                .iter()
                .zip(&predictions)
                .filter_map(|(suspect, output)| Some((suspect, output.as_ref()?)))
        };
        let needs_evidence = known().any(|(suspect, output)| match *output == right {
            true => suspect.right_predicted < wanted,
            false => suspect.wrong_predicted < wanted,
        });
        let splits_them = known().zip(known().skip(1)).any(|((_, a), (_, b))| a != b);
        if !(needs_evidence || splits_them) || !seen.insert(cells.clone()) {
            continue;
        }

        let trial = court.try_near(cells, failure)?;
        let mut predictions = predictions.into_iter();
        suspects.retain_mut(|suspect| {
            predictions.next().flatten().is_none_or(|output| {
                *if output == right {
                    &mut suspect.right_predicted
                } else {
                    &mut suspect.wrong_predicted
                } += 1;
                prints(&trial, &output)
            })
        });
        if suspects
            .iter()
            .all(|suspect| suspect.wrong_predicted >= wanted && suspect.right_predicted >= wanted)
            && is_one_mistake(&suspects)
        {
            break;
        }
    }

    let is_proven = is_one_mistake(&suspects)
        && suspects.iter().any(|suspect| suspect.wrong_predicted >= MIN_WRONG_PREDICTED);
    let named = is_proven.then(|| suspects[0].mistake);
    Ok(named.map(|index| mistakes.swap_remove(index)))
}

fn is_one_mistake(suspects: &[Suspect]) -> bool {
    suspects.windows(2).all(|pair| pair[0].mistake == pair[1].mistake)
}

fn prints(trial: &Trial, output: &str) -> bool {
    trial.end == End::Exited(0) && trial.actual == output
}
