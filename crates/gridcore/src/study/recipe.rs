//! How to generate an input: the flags of `gen`, and the `[generate]` table of a fixture.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use anyhow::{Result, anyhow, ensure};

use super::{Problem, Setting};
use crate::{Size, counted};

const RANDOM: &str = "random";

/// A description of one input. What it leaves out, the problem chooses.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recipe {
    /// The name of one of the problem's shapes.
    pub shape: Option<String>,
    /// By default, the judge's largest.
    pub size: Option<Size>,
    /// By default, [`Self::DEFAULT_SEED`].
    pub seed: Option<u64>,
    pub(super) settings: BTreeMap<String, String>,
}

impl Recipe {
    /// The seed where none is given.
    pub const DEFAULT_SEED: u64 = 1;

    /// This shape at this size.
    pub fn new(shape: &str, rows: usize, cols: usize) -> Self {
        Self { shape: Some(shape.to_owned()), size: Some(Size::new(rows, cols)), ..Self::default() }
    }

    /// The same, with a value for one of the problem's settings.
    #[must_use]
    pub fn with(mut self, setting: &str, value: impl ToString) -> Self {
        self.settings.insert(setting.to_owned(), value.to_string());
        self
    }

    /// The seed, or its default.
    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or(Self::DEFAULT_SEED)
    }

    /// The size, or the judge's largest. It fails past `max_cells`.
    pub fn size_for(&self, problem: &dyn Problem, max_cells: usize) -> Result<Size> {
        let side = *problem.sides().end();
        let size = self.size.unwrap_or(Size::new(side, side));
        let limit = counted(max_cells, "cell");
        ensure!(size.cells() <= max_cells, "{size} is too large: the limit is {limit}");
        Ok(size)
    }

    /// The value of a setting, if it is given.
    pub fn setting<T: FromStr<Err: fmt::Display>>(&self, setting: Setting) -> Result<Option<T>> {
        let parse = |text: &String| {
            text.parse().map_err(|cause| anyhow!("{text:?} is no {}: {cause}", setting.name))
        };
        self.settings.get(setting.name).map(parse).transpose()
    }

    /// The share of cells that are not 0, if the shape is `random` or, with the share in its name,
    /// such as `rand30`.
    pub fn density(&self, default: usize) -> Result<Option<usize>> {
        let given = self.setting(Setting::DENSITY)?;
        let density = match self.shape.as_deref().unwrap_or(RANDOM) {
            RANDOM => Some(given.unwrap_or(default)),
            shape => {
                ensure!(given.is_none(), "a density goes only with the shape {RANDOM}");
                Self::density_in(shape)
            }
        };
        ensure!(density <= Some(100), "a density is a percentage, from 0 to 100");
        Ok(density)
    }

    /// The share in a shape's name such as `rand30`.
    pub fn density_in(shape: &str) -> Option<usize> {
        shape.strip_prefix("rand")?.parse().ok()
    }
}

impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.shape.as_deref().unwrap_or(RANDOM))?;
        self.size.iter().try_for_each(|size| write!(f, " {size}"))?;
        self.settings.iter().try_for_each(|(name, value)| write!(f, ", {name} {value}"))
    }
}
