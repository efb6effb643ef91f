//! A progress bar that appears only if the search is slow.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

const PATIENCE: Duration = Duration::from_millis(500);
const STEPS: u64 = 1000;

/// Draws on standard error, and only if that is a terminal. It is wiped when dropped.
pub struct LateBar {
    started: Instant,
    bar: Option<ProgressBar>,
}

impl LateBar {
    pub fn start() -> Self {
        Self { started: Instant::now(), bar: None }
    }

    pub fn show(&mut self, done: f64) {
        if self.started.elapsed() >= PATIENCE {
            let bar = self.bar.get_or_insert_with(|| new_bar(self.started.elapsed()));
            bar.set_position((done * STEPS as f64) as u64);
        }
    }
}

fn new_bar(elapsed: Duration) -> ProgressBar {
    let style = ProgressStyle::with_template("[{wide_bar}] {percent:>3}% {elapsed}")
        .expect("the template is valid")
        .progress_chars("=> ");
    ProgressBar::new(STEPS)
        .with_style(style)
        .with_elapsed(elapsed)
        .with_finish(ProgressFinish::AndClear)
}
