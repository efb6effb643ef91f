//! What a problem offers the judge. Only its cases and a way to compare are a must.

use anyhow::Result;
use gridcore::study::Limits;

use super::case::Case;
use super::compare::Comparison;
use super::grid::GridProblem;
use crate::judge::cache::Key;
use crate::judge::finding::{Feature, Size, Tested, Warning};
use crate::judge::languages::Pace;
use crate::judge::text::Text;
use crate::process::{Pool, Runner};

/// The parts of the test set, in their order. Each is made only when a program gets that far.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    /// Those of `--input`.
    Own,
    /// Those with a stored answer, for which nothing has to be built.
    Stored,
    /// A few small ones, which most wrong programs fail.
    FirstSmall,
    /// Small ones that chance would seldom give.
    Edge,
    MoreSmall,
    /// A few large ones, which most slow programs fail.
    FirstLarge,
    Large,
    /// Small ones for a patch alone. It is picked from thousands of edits, so it may have passed the
    /// others by chance.
    ForPatches,
}

impl Tier {
    pub const GIVEN: [Self; 2] = [Self::Own, Self::Stored];
    pub const LARGE: [Self; 2] = [Self::FirstLarge, Self::Large];
    pub const SMALL: [Self; 3] = [Self::FirstSmall, Self::Edge, Self::MoreSmall];
    /// How many cases [`Tier::FirstSmall`] has.
    pub const FIRST_COUNT: usize = 24;
}

/// An input that may be smaller than a failing one. It is made only when its turn comes, and gives
/// nothing if it is not legal, not smaller, or has no answer.
pub type Candidate<'a> = Box<dyn Fn(&mut Runner) -> Result<Option<Case>> + Send + Sync + 'a>;

/// How far inputs like some case can be scaled.
pub struct Scale {
    pub least_side: u64,
    pub largest: Size,
    /// Whether the case itself cannot be resized, so that inputs of some other shape stand in for it.
    pub is_stand_in: bool,
}

/// What the problem's cases can test, as far as is known by now.
pub struct Coverage {
    pub tested: Tested,
    pub gaps: Vec<Warning>,
}

/// What the mutation operators may know of a problem.
#[derive(Clone, Default)]
pub struct Facts {
    pub modulus: Option<usize>,
    /// The largest sizes and values that an input can have.
    pub bounds: Vec<u64>,
}

pub trait Problem: Sync {
    /// Its number, or its folder's name.
    fn name(&self) -> String;

    /// It changes with anything that could change a case or its answer, but for the seed.
    fn key(&self) -> Key;

    fn limits(&self) -> Limits;

    /// Builds what later tiers will need. It may be stopped at any time, and errors can wait.
    fn get_ready(&self, _runner: &mut Runner) {}

    fn cases(&self, tier: Tier, pace: Pace, pool: &Pool) -> Result<Vec<Case>>;

    /// Small cases that are not in the test set, and if possible are like `failure`.
    fn fresh_cases(&self, failure: Option<&Case>, pool: &Pool) -> Result<Vec<Case>>;

    fn compare(&self, case: &Case, output: &Text, runner: &mut Runner) -> Result<Comparison>;

    /// Whether a failure on this case is the program's fault. It is asked only after a failure.
    fn is_sound(&self, _case: &Case, _pool: &Pool) -> Result<bool> {
        Ok(true)
    }

    fn coverage(&self) -> Coverage;

    /// Whether an output that differs from the answer can be right.
    fn has_checker(&self) -> bool {
        false
    }

    /// Its first numbers, if they are known without a run.
    fn size_of(&self, _case: &Case) -> Option<Size> {
        None
    }

    /// How far inputs like this one can be scaled, if they can.
    fn scale(&self, _like: &Case, _pool: &Pool) -> Result<Option<Scale>> {
        Ok(None)
    }

    /// An input like that one with this side. It need not have an answer.
    fn resized(&self, _like: &Case, _side: u64, _pool: &Pool) -> Result<Option<(Case, Size)>> {
        Ok(None)
    }

    /// Inputs of the size of one that `resized` gave, in other shapes.
    fn reshaped(&self, _like: &Case, _pool: &Pool) -> Result<Vec<Case>> {
        Ok(Vec::new())
    }

    /// Smaller versions of an input, the boldest first. Each pass has its own kind of cut, and after
    /// the last pass there are none.
    fn smaller(
        &self,
        _case: &Case,
        _pass: usize,
        _pool: &Pool,
    ) -> Result<Option<Vec<Candidate<'_>>>> {
        Ok(None)
    }

    fn features(&self, _case: &Case, _runner: &mut Runner) -> Result<Option<Vec<Feature>>> {
        Ok(None)
    }

    fn facts(&self, _pool: &Pool) -> Result<Facts> {
        Ok(Facts::default())
    }

    /// Pictures, named mistakes and named slow methods are the grids' own.
    fn as_grid(&self) -> Option<&GridProblem> {
        None
    }
}
