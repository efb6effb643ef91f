//! From the first failure to a small one, and the mistake's name or a hint.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use gridcore::locale::Locale;

use super::hints;
use super::naming::Naming;
use super::shrink::Shrinker;
use super::tester::Tester;
use super::trial::Trial;
use crate::console;
use crate::judge::finding::{Finding, Hint};
use crate::judge::problem::GridProblem;
use crate::judge::source::Source;

pub struct Counterexample {
    pub trial: Arc<Trial>,
    /// Its standard error, with the user's own file name.
    pub stderr: String,
    /// Whether shrinking was stopped by its budget.
    pub is_cut_short: bool,
    pub saved: Option<PathBuf>,
    pub finding: Option<Finding>,
}

impl Counterexample {
    pub fn find(trial: Arc<Trial>, source: Option<&Source>, tester: &mut Tester) -> Result<Self> {
        let session = tester.session;
        let varies = if trial.is_wrong() { hints::varies(tester, &trial)? } else { None };
        let mut it =
            Self { trial, stderr: String::new(), is_cut_short: false, saved: None, finding: None };
        if it.trial.is_wrong() && varies != Some(Hint::SometimesRight) {
            match &session.grid {
                Some(grid) => it.shrink_and_name(grid, varies.is_none(), tester)?,
                None => it.take_smallest(tester)?,
            }
        }
        if it.finding.is_none() {
            let hint = if varies.is_some() {
                varies
            } else {
                hints::of_failure(tester, source, &it.trial)?
            };
            it.finding = hint.map(Finding::Hint);
        }
        let input = it.trial.case.input.as_bytes();
        let name = format!("{}-{}.in", session.problem.name(), console::short_digest(input));
        let stderr = &it.trial.stderr;
        let stderr =
            tester.program.home.as_ref().map_or(stderr.clone(), |it| it.in_users_terms(stderr));
        Ok(Self { saved: session.save(&format!("counterexamples/{name}"), input), stderr, ..it })
    }

    fn shrink_and_name(
        &mut self,
        grid: &GridProblem,
        is_steady: bool,
        tester: &mut Tester,
    ) -> Result<()> {
        let mut shrinker = Shrinker::new(grid, self.trial.clone(), tester);
        let mistakes = grid.study.mistakes(Locale::current());
        shrinker.try_examples(mistakes.iter().map(|it| it.example.clone()).collect(), tester)?;
        let mut naming = Naming::new(grid, if is_steady { &mistakes } else { &[] }, &shrinker.best);
        naming.gather_evidence(tester, &shrinker.best)?;
        // A mistake's example is a smallest input that shows it, so nothing is left to shrink.
        if naming.name(tester).is_none_or(|mistake| mistake.example != shrinker.cells) {
            shrinker.shrink(tester)?;
        }
        self.finding =
            naming.name(tester).map(|it| Finding::Mistake { id: it.id, advice: it.advice.clone() });
        (self.trial, self.is_cut_short) = (shrinker.best, shrinker.is_cut_short);
        Ok(())
    }

    /// Only a grid can be cut down and stay legal. Otherwise the smallest known input that fails stands.
    fn take_smallest(&mut self, tester: &mut Tester) -> Result<()> {
        let mut smaller = tester.first_cases.to_vec();
        smaller.retain(|case| case.input.len() < self.trial.case.input.len());
        smaller.sort_by_key(|case| case.input.len());
        let trials = tester
            .try_each(smaller, tester.patience(&self.trial), |it| !it.fails_like(&self.trial))?;
        if let Some(last) = trials.last().filter(|it| it.fails_like(&self.trial)) {
            self.trial = last.clone();
        }
        Ok(())
    }
}
