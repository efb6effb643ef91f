//! A runner for each core, with results that do not depend on which run ends first.

use std::collections::BTreeMap;
use std::sync::atomic::Ordering;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use anyhow::Result;

use super::clock::OutOfBudget;
use super::lock::locked;
use super::runner::{Runner, Shared};

/// Each run may take a gigabyte, so a machine with many cores does not use them all.
const MAX_RUNNERS: usize = 8;

pub struct Pool {
    runners: Vec<Mutex<Runner>>,
    shared: Arc<Shared>,
}

impl Pool {
    pub fn start() -> Result<Self> {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let shared = Arc::<Shared>::default();
        let mut runners = Vec::new();
        for _ in 0..cores.min(MAX_RUNNERS) {
            runners.push(Mutex::new(Runner::sharing(shared.clone())?));
        }
        Ok(Self { runners, shared })
    }

    /// How long all runs so far would have taken on two idle cores.
    pub fn clock(&self) -> Duration {
        self.shared.clock.now()
    }

    /// Gives `work` so much time by that clock. Once it is spent, runs fail, and there is no result.
    pub fn within<R>(&self, time: Duration, work: impl FnOnce() -> Result<R>) -> Result<Option<R>> {
        match self.shared.clock.with_deadline(time, work) {
            Err(error) if error.is::<OutOfBudget>() => Ok(None),
            result => result.map(Some),
        }
    }

    /// Does `work` with nothing else of the pool's beside it.
    pub fn alone<R>(&self, work: impl FnOnce(&mut Runner) -> Result<R>) -> Result<R> {
        work(&mut locked(&self.runners[0]))
    }

    /// Does `chore` on a runner of its own, for as long as `work` lasts.
    pub fn beside<R>(
        &self,
        chore: impl FnOnce(&mut Runner) + Send,
        work: impl FnOnce() -> Result<R>,
    ) -> Result<R> {
        let shared = Arc::<Shared>::default();
        let mut runner = Runner::sharing(shared.clone())?;
        thread::scope(|scope| {
            scope.spawn(move || chore(&mut runner));
            let result = work();
            shared.is_cancelled.store(true, Ordering::Relaxed);
            result
        })
    }

    /// Does `work` on several items at once, and shows the results to `take` in the items' order.
    /// Once `take` says false, that result is the last, and the runs under way are stopped. Neither
    /// closure may use the pool.
    pub fn map_while<T: Send, R: Send>(
        &self,
        items: impl IntoIterator<Item = T, IntoIter: Send>,
        work: impl Fn(&mut Runner, T) -> Result<R> + Sync,
        take: impl FnMut(&R) -> bool,
    ) -> Result<Vec<R>> {
        let is_cancelled = &self.shared.is_cancelled;
        let items = Mutex::new(items.into_iter().enumerate());
        let next_item = || {
            if is_cancelled.load(Ordering::Relaxed) { None } else { locked(&items).next() }
        };
        let taken = thread::scope(|scope| {
            let (sender, results) = mpsc::channel();
            for runner in &self.runners {
                let sender = sender.clone();
                let next_item = &next_item;
                let work = &work;
                scope.spawn(move || {
                    let mut runner = locked(runner);
                    while let Some((index, item)) = next_item() {
                        let _ = sender.send((index, work(&mut runner, item)));
                    }
                });
            }
            drop(sender);
            let taken = take_in_order(&results, take);
            is_cancelled.store(true, Ordering::Relaxed);
            taken
        });
        is_cancelled.store(false, Ordering::Relaxed);
        taken
    }

    /// The same for all the items, where none is broken off.
    pub fn map<T: Send, R: Send>(
        &self,
        items: impl IntoIterator<Item = T, IntoIter: Send>,
        work: impl Fn(&mut Runner, T) -> Result<R> + Sync,
    ) -> Result<Vec<R>> {
        self.map_while(items, work, |_| true)
    }
}

fn take_in_order<R>(
    results: &Receiver<(usize, Result<R>)>,
    mut take: impl FnMut(&R) -> bool,
) -> Result<Vec<R>> {
    let mut early = BTreeMap::new();
    let mut taken = Vec::new();
    for (index, result) in results {
        early.insert(index, result);
        while let Some(result) = early.remove(&taken.len()) {
            let result = result?;
            let goes_on = take(&result);
            taken.push(result);
            if !goes_on {
                return Ok(taken);
            }
        }
    }
    Ok(taken)
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    #[test]
    fn an_inner_budget_cannot_outlast_the_outer_one() {
        let pool = Pool::start().unwrap();
        let mut steps = 0;
        let mut work_forever = || -> Result<()> {
            loop {
                pool.alone(|runner| runner.charge(SECOND))?;
                steps += 1;
            }
        };
        let outer = pool.within(3 * SECOND, || pool.within(60 * SECOND, &mut work_forever));
        assert_eq!(outer.unwrap(), Some(None));
        assert_eq!((steps, pool.clock()), (2, 3 * SECOND));
        assert!(pool.alone(|runner| runner.charge(SECOND)).is_ok());
    }
}
