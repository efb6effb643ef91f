//! The plausible patches of one task. Its batches are screened only as more are asked for.

use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;

use super::mutant::{Fixes, Mutant};
use super::operators;
use super::screen::{Ran, Results, Screen, WATCHED};
use crate::console;
use crate::judge::finding::NoPatch;
use crate::messages::say;
use crate::process::Pool;

pub struct Candidates<'a> {
    screen: Screen<'a>,
    /// What the screened source has had done to it already.
    fixes: &'a Fixes,
    batches: Vec<Vec<Mutant>>,
    plausible: Vec<Fixes>,
    /// Those that did better than their source, and still failed.
    pub improved: Vec<(Fixes, Results)>,
    /// Why not all the batches were screened.
    pub shortfall: Option<NoPatch>,
}

impl<'a> Candidates<'a> {
    pub fn new(screen: Screen<'a>, fixes: &'a Fixes, batches: Vec<Vec<Mutant>>) -> Self {
        let (plausible, improved, shortfall) = Default::default();
        Self { screen, fixes, batches, plausible, improved, shortfall }
    }

    /// `deadline` is by the pool's clock.
    pub fn next(&mut self, pool: &Pool, deadline: Duration) -> Result<Option<Fixes>> {
        if self.plausible.is_empty() && self.shortfall.is_none() {
            self.screen_until_plausible(pool, deadline)?;
        }
        Ok((!self.plausible.is_empty()).then(|| self.plausible.remove(0)))
    }

    fn screen_until_plausible(&mut self, pool: &Pool, deadline: Duration) -> Result<()> {
        let bar = console::progress_bar(self.batches.len(), say!("stage-repairing"));
        let screen = |runner: &mut _, batch: &Vec<Mutant>| {
            let mut results =
                self.screen.run(batch, deadline.saturating_sub(pool.clock()), runner)?;
            let is_cut_short = results.iter().any(|it| it.0[0] == Ran::NotTried);
            let unedited = results.remove(0);
            if !is_cut_short && !self.screen.is_faithful(&unedited, self.fixes.0.is_empty()) {
                return Ok((Vec::new(), Some(NoPatch::Unscreenable)));
            }
            let mut better = batch.iter().cloned().zip(results).collect_vec();
            better.retain(|(mutant, it)| improves(mutant, it, &unedited));
            Ok((better, is_cut_short.then_some(NoPatch::OutOfTime)))
        };
        let screened = pool.map_while(&self.batches, screen, |(better, shortfall)| {
            bar.inc(1);
            self.shortfall.clone_from(shortfall);
            shortfall.is_none() && !better.iter().any(|it| it.1.is_plausible())
        })?;
        self.batches.drain(..screened.len());
        let better = screened.into_iter().flat_map(|(better, _)| better);
        for (mutant, results) in better.sorted_by_key(|it| operators::rank(it.0.operator)) {
            let fixes = self.fixes.and(&mutant).expect("it was listed as independent");
            match results.is_plausible() {
                true => self.plausible.push(fixes),
                false => self.improved.push((fixes, results)),
            }
        }
        Ok(())
    }
}

fn improves(mutant: &Mutant, results: &Results, unedited: &Results) -> bool {
    // BOJ has no files, so that fix is needed even if another crash follows.
    let is_needed = mutant.operator == "standard-input" && results.0[0] == Ran::Crashed;
    let has_ended = results.0.iter().take(WATCHED).all(|&it| it < Ran::OutOfTime);
    let is_closer = results.badness(WATCHED) < unedited.badness(WATCHED);
    results.is_plausible() || is_needed || has_ended && is_closer
}

#[cfg(test)]
mod tests {
    use super::Ran::{Crashed, NotTried, OutOfTime, Passed, Wrong};
    use super::*;

    #[test]
    fn progress_is_fewer_failures_or_nearer_answers_on_cases_that_ended() {
        let improves = |operator, results: [Ran; 3]| {
            let unedited = Results(vec![Crashed, Wrong(4), Wrong(4)]);
            improves(&Mutant { operator, changes: Vec::new() }, &Results(results.into()), &unedited)
        };
        assert!(improves("constant", [Passed, Wrong(9), Wrong(9)]));
        assert!(improves("constant", [Wrong(4), Wrong(4), Wrong(4)]));
        assert!(improves("standard-input", [Crashed, NotTried, NotTried]));
        assert!(!improves("constant", [Crashed, Wrong(4), Wrong(4)]));
        assert!(!improves("constant", [Passed, Passed, OutOfTime]));
        assert!(!improves("constant", [Passed, Passed, NotTried]));
    }
}
