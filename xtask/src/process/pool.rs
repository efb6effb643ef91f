//! A runner for each core, with results that do not depend on which run ends first.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, mpsc};
use std::thread;
use std::time::Duration;

use anyhow::Result;

use super::runner::Runner;

/// Each run may take a gigabyte, so a machine with many cores does not use them all.
const MAX_RUNNERS: usize = 8;
/// The machine by which [`Pool::clock`] goes.
const CLOCK_CORES: u32 = 2;

pub struct Pool {
    runners: Vec<Mutex<Runner>>,
    cancelled: Arc<AtomicBool>,
    clock: Mutex<Duration>,
}

impl Pool {
    pub fn start() -> Result<Self> {
        let cores = thread::available_parallelism().map_or(1, usize::from).min(MAX_RUNNERS);
        let cancelled = Arc::<AtomicBool>::default();
        let runners = (0..cores).map(|_| Runner::cancelled_by(cancelled.clone()).map(Mutex::new));
        Ok(Self { runners: runners.collect::<Result<_>>()?, cancelled, clock: Mutex::default() })
    }

    pub fn width(&self) -> usize {
        self.runners.len()
    }

    /// How long all runs so far would have taken on two idle cores. Budgets go by this clock, so
    /// that a busy machine gets the same report, only later.
    pub fn clock(&self) -> Duration {
        *locked(&self.clock)
    }

    /// Does `work` with nothing running beside it.
    pub fn alone<R>(&self, work: impl FnOnce(&mut Runner) -> Result<R>) -> Result<R> {
        let mut runner = locked(&self.runners[0]);
        let result = work(&mut runner);
        self.charge(runner.take_spent());
        result
    }

    /// Puts work of the judge's own on the clock.
    pub fn charge(&self, time: Duration) {
        *locked(&self.clock) += time;
    }

    /// Does `work` on several items at once, and shows the results to `take` in the items' order.
    /// Once `take` says false, that result is the last, and the runs under way are stopped. Neither
    /// closure may use the pool.
    pub fn map_while<T: Send, R: Send>(
        &self,
        items: impl IntoIterator<Item = T, IntoIter: Send>,
        work: impl Fn(&mut Runner, T) -> Result<R> + Sync,
        mut take: impl FnMut(&R) -> bool,
    ) -> Result<Vec<R>> {
        let items = Mutex::new(items.into_iter().enumerate());
        let next = || locked(&items).next().filter(|_| !self.cancelled.load(Ordering::Relaxed));
        let result = thread::scope(|scope| {
            let (sender, results) = mpsc::channel();
            for runner in &self.runners {
                let (sender, next, work) = (sender.clone(), &next, &work);
                scope.spawn(move || {
                    let mut runner = locked(runner);
                    while let Some((index, item)) = next() {
                        let result = work(&mut runner, item);
                        let _ = sender.send((index, result, runner.take_spent()));
                    }
                });
            }
            drop(sender);

            let (mut early, mut taken) = (BTreeMap::new(), Vec::new());
            let (started, mut total, mut longest) = (self.clock(), Duration::ZERO, Duration::ZERO);
            let mut take_in_order = || {
                for (index, result, spent) in &results {
                    early.insert(index, (result, spent));
                    while let Some((result, spent)) = early.remove(&taken.len()) {
                        (total, longest) = (total + spent, longest.max(spent));
                        *locked(&self.clock) = started + longest.max(total / CLOCK_CORES);
                        taken.push(result?);
                        if !take(&taken[taken.len() - 1]) {
                            return Ok(());
                        }
                    }
                }
                anyhow::Ok(())
            };
            let result = take_in_order().map(|()| taken);
            self.cancelled.store(true, Ordering::Relaxed);
            result
        });
        self.cancelled.store(false, Ordering::Relaxed);
        result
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

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect("no thread has panicked")
}
