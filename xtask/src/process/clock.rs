//! The clock by which budgets go: how long all runs so far would have taken on two idle cores. So a
//! busy machine gets the same report, only later.

use std::sync::Mutex;
use std::time::Duration;

use super::lock::locked;

/// The error of a run that the deadline has stopped or kept from starting.
#[derive(Debug, thiserror::Error)]
#[error("the budget has run out")]
pub struct OutOfBudget;

#[derive(Default)]
pub struct Clock {
    now: Mutex<Duration>,
    deadline: Mutex<Option<Duration>>,
}

impl Clock {
    pub fn now(&self) -> Duration {
        *locked(&self.now)
    }

    pub fn advance(&self, time: Duration) {
        *locked(&self.now) += time;
    }

    /// The time until the deadline, if there is one.
    pub fn left(&self) -> Option<Duration> {
        let deadline = (*locked(&self.deadline))?;
        Some(deadline.saturating_sub(self.now()))
    }

    /// Does `work` with a deadline `time` from now, or with the present one if that is sooner.
    pub fn with_deadline<R>(&self, time: Duration, work: impl FnOnce() -> R) -> R {
        let time = self.left().map_or(time, |left| left.min(time));
        let outer = locked(&self.deadline).replace(self.now() + time);
        let result = work();
        *locked(&self.deadline) = outer;
        result
    }
}
