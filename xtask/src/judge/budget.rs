//! The one budget of a report. It starts at the verdict, and goes by the pool's clock.

use std::time::Duration;

use anyhow::Result;

use crate::process::Pool;

const WHOLE_REPORT: Duration = Duration::from_secs(45);

/// The parts of a report, each with the most that it may take of the whole.
#[derive(Clone, Copy)]
pub enum Stage {
    Naming,
    Shrinking,
    Hints,
    Replay,
    Sanitizing,
    Timing,
    /// Runs of the large cases under another runtime, or with more time.
    LongRuns,
    /// It takes what is left, but for the share of the patterns.
    Search,
    Patterns,
}

impl Stage {
    fn most(self) -> Duration {
        Duration::from_secs(match self {
            Self::Patterns => 2,
            Self::Shrinking | Self::Hints | Self::Sanitizing => 5,
            Self::Naming | Self::Timing => 10,
            Self::Replay | Self::LongRuns => 20,
            Self::Search => WHOLE_REPORT.as_secs(),
        })
    }
}

pub struct Budget<'a> {
    pool: &'a Pool,
    end: Duration,
    /// The user's own bound for the search, which holds whatever else is left.
    search_time: Option<Duration>,
}

impl<'a> Budget<'a> {
    pub fn start(pool: &'a Pool, search_time: Option<Duration>) -> Self {
        Self { pool, end: pool.clock() + WHOLE_REPORT, search_time }
    }

    /// Gives nothing if the time runs out. What `work` has put aside by then stays.
    pub fn spend<R>(&self, stage: Stage, work: impl FnOnce() -> Result<R>) -> Result<Option<R>> {
        let left = self.end.saturating_sub(self.pool.clock());
        let time = match (stage, self.search_time) {
            (Stage::Search, Some(time)) => time,
            (Stage::Search, None) => left.saturating_sub(Stage::Patterns.most()),
            (Stage::Patterns, Some(_)) => stage.most(),
            _ => left.min(stage.most()),
        };
        self.pool.within(time, work)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const STEP: Duration = Duration::from_millis(100);

    /// How long a stage takes that would never end by itself.
    fn time_of(stage: Stage, budget: &Budget) -> Duration {
        let started = budget.pool.clock();
        let endless = || -> Result<()> {
            loop {
                budget.pool.alone(|runner| runner.charge(STEP))?;
            }
        };
        assert_eq!(budget.spend(stage, endless).unwrap(), None);
        budget.pool.clock() - started
    }

    #[test]
    fn the_stages_together_keep_to_the_whole() {
        let pool = Pool::start().unwrap();
        let budget = Budget::start(&pool, None);
        assert_eq!(time_of(Stage::Shrinking, &budget), Stage::Shrinking.most());
        time_of(Stage::Timing, &budget);
        time_of(Stage::Search, &budget);
        assert_eq!(time_of(Stage::Patterns, &budget), Stage::Patterns.most());
        assert_eq!(pool.clock(), WHOLE_REPORT);
    }

    #[test]
    fn the_users_time_for_the_search_is_a_true_bound_either_way() {
        let pool = Pool::start().unwrap();
        for time in [3 * STEP, 2 * WHOLE_REPORT] {
            assert_eq!(time_of(Stage::Search, &Budget::start(&pool, Some(time))), time);
        }
    }
}
