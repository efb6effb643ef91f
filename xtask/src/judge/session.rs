//! What all the programs for one problem are judged with.

use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;

use super::cache::Cache;
use super::inputs::{GridCases, InputMaker};
use super::languages::{Builder, Language};
use super::problem::Problem;
use crate::console::MEGABYTE;
use crate::process::Pool;

#[derive(Clone, Copy, Default, Serialize)]
pub struct Settings {
    /// These two replace the problem's limits and the language's allowance.
    pub time_limit: Option<Duration>,
    pub megabytes: Option<u64>,
    /// Replaces the time that the budget leaves the search for a patch.
    pub search_time: Option<Duration>,
    /// Whether only what bears on the verdict is wanted.
    pub is_quick: bool,
    pub is_samples_only: bool,
    /// Whether the user's own input is to run, and nothing else.
    pub is_one_input: bool,
    /// Whether the replay is wanted in the terminal too, and for a right program too.
    pub shows_steps: bool,
}

pub struct Session<'a> {
    pub problem: Arc<dyn Problem>,
    pub inputs: Box<dyn InputMaker>,
    /// Pictures, named mistakes and named slow methods are the grids' own.
    pub grid: Option<GridCases>,
    pub pool: &'a Pool,
    pub cache: Arc<Cache>,
    pub settings: Settings,
}

impl Session<'_> {
    pub fn builder(&self, language: &'static Language) -> Builder {
        let mut limits = language.limits(self.problem.limits());
        if let Some(time) = self.settings.time_limit {
            limits.time = time;
        }
        if let Some(megabytes) = self.settings.megabytes {
            limits.memory_bytes = megabytes * MEGABYTE;
        }
        Builder::new(language, limits, self.cache.clone())
    }
}
