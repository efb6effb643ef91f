//! How to generate an input: the flags of `gen`, and the `[generate]` table of a fixture.

use std::fmt;
use std::str::FromStr;

use anyhow::{Result, ensure};
use gridcore::{Size, counted};
use serde::{Deserialize, Deserializer, de};

pub const DEFAULT_SEED: u64 = 1;
const RANDOM: &str = "random";

#[derive(clap::Args, Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Recipe {
    /// One of the shapes below [default: random]
    #[arg(long, value_name = "NAME")]
    pub shape: Option<String>,

    /// [default: the judge's largest]
    #[arg(long, value_name = "ROWSxCOLS", value_parser = parse_size)]
    #[serde(deserialize_with = "deserialize_size")]
    pub size: Option<Size>,

    /// The share of walls, for the random shape
    #[arg(long, value_name = "PERCENT")]
    pub density: Option<usize>,

    /// For 14502: a number, or 1pct for one cell in a hundred [default: 2]
    #[arg(long, value_name = "N")]
    pub viruses: Option<Viruses>,

    /// The same seed always gives the same input [default: 1]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

impl Recipe {
    pub fn new(shape: &str, rows: usize, cols: usize) -> Self {
        Self { shape: Some(shape.to_owned()), size: Some(Size::new(rows, cols)), ..Self::default() }
    }

    pub fn with_viruses(self, viruses: Viruses) -> Self {
        Self { viruses: Some(viruses), ..self }
    }

    pub fn shape(&self) -> &str {
        self.shape.as_deref().unwrap_or(RANDOM)
    }

    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or(DEFAULT_SEED)
    }

    pub fn size_or(&self, default: Size, max_cells: usize) -> Result<Size> {
        let size = self.size.unwrap_or(default);
        ensure!(
            size.cells() <= max_cells,
            "{size} is too large: the limit is {}",
            counted(max_cells, "cell")
        );
        Ok(size)
    }

    /// The share of walls if the shape is `random` or, with the share in its name, such as `rand30`.
    pub fn random_density(&self, default: usize) -> Result<Option<usize>> {
        let density = if self.shape() == RANDOM {
            Some(self.density.unwrap_or(default))
        } else {
            ensure!(self.density.is_none(), "a density goes only with the shape {RANDOM}");
            self.shape().strip_prefix("rand").and_then(|digits| digits.parse().ok())
        };
        ensure!(density <= Some(100), "a density is a percentage, from 0 to 100");
        Ok(density)
    }
}

impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.shape())?;
        self.size.iter().try_for_each(|size| write!(f, " {size}"))?;
        self.viruses.iter().try_for_each(|viruses| write!(f, ", {viruses} viruses"))
    }
}

fn parse_size(text: &str) -> Result<Size, &'static str> {
    let side = |text: &str| text.parse().ok().filter(|&side| side > 0);
    let size = text
        .split_once(['x', 'X', '×'])
        .and_then(|(rows, cols)| Some(Size::new(side(rows)?, side(cols)?)));
    size.ok_or("expected rows and columns, both at least 1, such as 20x30")
}

fn deserialize_size<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Size>, D::Error> {
    parse_size(&String::deserialize(deserializer)?).map(Some).map_err(de::Error::custom)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(expecting = "expected a number of viruses, or \"1pct\"")]
pub enum Viruses {
    #[serde(rename = "1pct")]
    OnePercent,
    #[serde(untagged)]
    Count(usize),
}

impl FromStr for Viruses {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "1pct" | "1%" => Ok(Self::OnePercent),
            _ => text.parse().map(Self::Count).map_err(|_| "expected a number, or 1pct"),
        }
    }
}

impl fmt::Display for Viruses {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OnePercent => f.write_str("1pct"),
            Self::Count(count) => count.fmt(f),
        }
    }
}
