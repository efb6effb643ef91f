//! Cuts a large map into parts of whole rows, for several threads.
//!
//! Both passes label a part as if walls stood above it. So the first pass can label the parts in
//! any order, and then join them along their seams; and the second can start at any seam.

use std::num::NonZero;
use std::ops::Range;
use std::sync::mpsc;
use std::thread;

use gridcore::Size;

/// Threads take longer to start than they save on a judge-sized map.
const MIN_CELLS: usize = 4 << 20;
/// A part's digits wait in memory for their turn, and should stay in the cache.
const CELLS_PER_PART: usize = 1 << 20;
/// With fewer, the seams would be much of the work.
const MIN_ROWS_PER_PART: usize = 16;
/// One thread reads, joins and writes, which more than these could not keep up with.
const MAX_THREADS: usize = 4;

#[derive(Clone, Copy, Debug)]
pub struct Parts {
    pub rows: usize,
    /// At least two, unless there is one part: a part reads that far into the next.
    pub rows_per_part: usize,
    pub threads: usize,
}

impl Parts {
    pub fn of(size: Size) -> Self {
        let rows_per_part = CELLS_PER_PART / size.cols.max(1);
        let is_worth_it = size.cells() >= MIN_CELLS && rows_per_part >= MIN_ROWS_PER_PART;
        let cores = || thread::available_parallelism().map_or(1, NonZero::get);
        match if is_worth_it { cores().min(MAX_THREADS) } else { 1 } {
            1 => Self { rows: size.rows, rows_per_part: size.rows.max(1), threads: 1 },
            threads => Self { rows: size.rows, rows_per_part, threads },
        }
    }

    pub fn count(self) -> usize {
        self.rows.div_ceil(self.rows_per_part).max(1)
    }

    pub fn rows_of(self, part: usize) -> Range<usize> {
        part * self.rows_per_part..self.rows.min((part + 1) * self.rows_per_part)
    }

    /// Has the threads `work` on the parts, and gives the results to `take` from the top down.
    pub fn in_order<T: Send, E>(
        self,
        work: impl Fn(usize) -> T + Sync,
        mut take: impl FnMut(T) -> Result<(), E>,
    ) -> Result<(), E> {
        thread::scope(|scope| {
            let start = |first: usize| {
                let (sender, results) = mpsc::sync_channel(2);
                let (mut own, work) = ((first..self.count()).step_by(self.threads), &work);
                // Sending fails once `take` has, which ends the thread.
                scope.spawn(move || own.all(|part| sender.send(work(part)).is_ok()));
                results
            };
            let results: Vec<_> = (0..self.threads).map(start).collect();
            let mut turns = results.iter().cycle().take(self.count());
            turns.try_for_each(|results| take(results.recv().expect("labelling does not panic")))
        })
    }
}
