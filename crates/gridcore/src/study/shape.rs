//! The rows of a problem's table of shapes, and the one shape that every problem can have.

use std::fmt;

use anyhow::Result;

use super::{Cells, Problem, Random, Recipe};
use crate::{Format, Grid, Size};

type Make = fn(&dyn Problem, &Recipe) -> Result<Cells>;

/// A kind of input. It displays as a line of help.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    name: &'static str,
    about: &'static str,
    make: Make,
    is_alias: fn(&str) -> bool,
}

impl Shape {
    /// A shape whose inputs `make` makes.
    pub const fn new(name: &'static str, about: &'static str, make: Make) -> Self {
        Self { name, about, make, is_alias: |_| false }
    }

    /// Also answers to the names for which `is_alias` holds.
    #[must_use]
    pub const fn with_aliases(self, is_alias: fn(&str) -> bool) -> Self {
        Self { is_alias, ..self }
    }

    /// What a recipe calls it.
    pub fn name(&self) -> &'static str {
        self.name
    }

    pub(super) fn is_called(&self, name: &str) -> bool {
        name == self.name || (self.is_alias)(name)
    }

    pub(super) fn make(&self, problem: &dyn Problem, recipe: &Recipe) -> Result<Cells> {
        (self.make)(problem, recipe)
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "  {:14}{}", self.name, self.about)
    }
}

/// A flag of `gen`, and the key of the same name in a fixture's recipe.
#[derive(Clone, Copy, Debug)]
pub struct Setting {
    /// The flag, without its dashes.
    pub name: &'static str,
    /// What the help calls its value.
    pub value_name: &'static str,
    /// A line of help.
    pub about: &'static str,
}

impl Setting {
    /// The setting that [`Recipe::density`] reads.
    pub const DENSITY: Self = Self {
        name: "density",
        value_name: "PERCENT",
        about: "The share of cells that are not 0, for the random shape",
    };
}

pub(super) const ONLY_DENSITY: &[Setting] = &[Setting::DENSITY];
pub(super) const ONLY_RANDOM: &[Shape] =
    &[Shape::new("random", "cells that are not 0 at --density, 30% unless given", random)];

fn random(problem: &dyn Problem, recipe: &Recipe) -> Result<Cells> {
    let (format, random) = (problem.format(), &mut Random::new(recipe.seed()));
    let size = recipe.size_for(problem, format.max_cells)?;
    let mut cells = scattered(&format, size, recipe.density(30)?.unwrap_or_default(), random);
    problem.repair(&mut cells, random);
    Ok(cells)
}

pub(super) fn scattered(format: &Format, size: Size, density: usize, random: &mut Random) -> Cells {
    let others = usize::from(format.max_digit);
    Grid::from_fn(size, |_| match others > 0 && random.chance(density) {
        true => random.within(1..=others) as u8,
        false => 0,
    })
}
