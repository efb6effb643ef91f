//! Runs side by side slow each other down, which could cost a program its verdict. So a run that
//! takes long claims the floor: later runs stop, and start again when it has ended. It never stops an
//! earlier run, whose result is needed first.

use std::collections::BTreeSet;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use super::lock::locked;

#[derive(Default)]
pub struct Floor {
    next_number: AtomicU64,
    claims: Mutex<BTreeSet<u64>>,
}

/// A run's place in the order of all runs. The run keeps it when it has to start again.
pub struct Ticket<'a> {
    floor: &'a Floor,
    number: u64,
}

impl Floor {
    pub fn ticket(&self) -> Ticket<'_> {
        Ticket { floor: self, number: self.next_number.fetch_add(1, Ordering::Relaxed) }
    }
}

impl Ticket<'_> {
    pub fn claim(&self) {
        locked(&self.floor.claims).insert(self.number);
    }

    pub fn is_behind_a_claim(&self) -> bool {
        locked(&self.floor.claims).first().is_some_and(|&first| first < self.number)
    }
}

impl Drop for Ticket<'_> {
    fn drop(&mut self) {
        locked(&self.floor.claims).remove(&self.number);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_waits_only_for_earlier_ones_whoever_claims_first() {
        let floor = Floor::default();
        let [first, second, third] = [(); 3].map(|()| floor.ticket());
        assert!(!third.is_behind_a_claim());

        second.claim();
        assert!(!first.is_behind_a_claim() && third.is_behind_a_claim());
        first.claim();
        assert!(!first.is_behind_a_claim() && second.is_behind_a_claim());

        drop(first);
        assert!(!second.is_behind_a_claim() && third.is_behind_a_claim());
        drop(second);
        assert!(!third.is_behind_a_claim());
    }
}
