//! What the judge asks of whatever makes a problem's inputs.

use std::collections::HashMap;

use anyhow::Result;

use super::case::Case;
use super::validator::Field;
use crate::judge::finding::{Feature, Gap, Size};
use crate::judge::languages::{Monitor, Pace};
use crate::judge::text::Digest;
use crate::process::{Pool, Runner};

pub trait InputMaker: Sync {
    /// Builds what later tiers will need. It may be stopped at any time, and errors can wait.
    fn get_ready(&self, _runner: &mut Runner) {}

    fn batch(&self, tier: Tier, pace: Pace, pool: &Pool) -> Result<Batch>;

    /// The sizes of these cases, if the problem's limits are known by now. It builds nothing.
    fn measure(&self, cases: &[Case], pool: &Pool) -> Result<Option<Sizes>>;

    /// Small cases with answers that are not in the test suite, and if possible are like `failure`.
    fn fresh_cases(&self, failure: Option<&Case>, pool: &Pool) -> Result<Vec<Case>>;

    /// Whether a failure on this case is the program's fault. It is asked only after a failure.
    fn is_sound(&self, _case: &Case, _pool: &Pool) -> Result<bool> {
        Ok(true)
    }

    /// Whether the sanitizers have nothing against the run that gave this case its answer.
    fn has_a_clean_answer(&self, _case: &Case, _runner: &mut Runner) -> Result<bool> {
        Ok(true)
    }

    /// What the largest legal input consists of, if one can be made.
    fn outline(&self, _pool: &Pool) -> Result<Option<InputFields>> {
        Ok(None)
    }

    /// There are none unless the input's format is known.
    fn variations(&self, pool: &Pool) -> Result<Option<&dyn Variations>>;
}

/// Other versions of an input, all of them legal.
pub trait Variations: Sync {
    /// Smaller versions, the boldest first. Each pass has its own kind of cut, and after the last
    /// pass there are none.
    fn smaller(&self, case: &Case, pass: usize, pool: &Pool) -> Result<Option<Vec<Candidate<'_>>>>;

    /// How far inputs like this one can be scaled, if they can.
    fn scale(&self, _like: &Case, _pool: &Pool) -> Result<Option<Scale>> {
        Ok(None)
    }

    /// An input like that one with this side. It has its size, and need not have an answer.
    fn resized(&self, _like: &Case, _side: u64, _pool: &Pool) -> Result<Option<Case>> {
        Ok(None)
    }

    /// Inputs of the size of one that `resized` gave, in other shapes.
    fn reshaped(&self, _like: &Case, _pool: &Pool) -> Result<Vec<Case>> {
        Ok(Vec::new())
    }

    /// Whether [`costliest`](Self::costliest) has shapes to choose from.
    fn has_shapes(&self) -> bool {
        false
    }

    /// A largest input that is made to give the monitor's program the most work.
    fn costliest(&self, _monitor: &Monitor, _pace: Pace, _pool: &Pool) -> Result<Vec<Case>> {
        Ok(Vec::new())
    }

    fn features(&self, _case: &Case, _runner: &mut Runner) -> Result<Option<Vec<Feature>>> {
        Ok(None)
    }

    fn facts(&self, _pool: &Pool) -> Result<Facts> {
        Ok(Facts::default())
    }
}

/// The parts of the test suite, in their order. Each is made only when a program gets that far.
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

/// Some cases, and what could not be made, with the cause.
#[derive(Clone, Default)]
pub struct Batch {
    pub cases: Vec<Case>,
    pub gaps: Vec<Gap>,
}

impl Batch {
    pub fn of(cases: impl IntoIterator<Item = Case>) -> Self {
        Self { cases: cases.into_iter().collect(), gaps: Vec::new() }
    }

    pub fn of_gap(gap: Gap) -> Self {
        Self { cases: Vec::new(), gaps: vec![gap] }
    }

    /// So the first that fails is the smallest.
    pub fn shortest_first(mut self) -> Self {
        self.cases.sort_by_key(|case| case.input.len());
        self
    }
}

impl FromIterator<Self> for Batch {
    fn from_iter<All: IntoIterator<Item = Self>>(batches: All) -> Self {
        let mut all = Self::default();
        for batch in batches {
            all.cases.extend(batch.cases);
            all.gaps.extend(batch.gaps);
        }
        all
    }
}

/// The sizes of a problem's inputs. Each list of values has the order of the limits.
#[derive(Clone, Default)]
pub struct Sizes {
    pub limits: Vec<SizeLimit>,
    /// By the digests of the inputs. One that could not be read has no entry.
    pub of_inputs: HashMap<Digest, Vec<i64>>,
    /// The values of the input with all its sizes as high as they can be together, if one was found.
    pub fullest: Option<Vec<i64>>,
}

#[derive(Clone)]
pub struct SizeLimit {
    pub name: String,
    /// There is none if the problem does not state it.
    pub limit: Option<i64>,
    /// The most that the other limits leave it, as in `A < B ≤ 100`.
    pub attainable: Option<i64>,
}

/// An input that may be smaller than a failing one. It is made only when its turn comes, and gives
/// nothing if it is not legal, not smaller, or has no answer.
pub type Candidate<'a> = Box<dyn Fn(&mut Runner) -> Result<Option<Case>> + Send + Sync + 'a>;

pub struct InputFields {
    pub fields: Vec<Field>,
    /// Each size of the fullest input, by its name.
    pub largest: Vec<(String, i64)>,
}

/// How far inputs like some case can be scaled.
pub struct Scale {
    pub least_side: u64,
    pub largest: Size,
    /// Whether the case itself cannot be resized, so that inputs of some other shape stand in for it.
    pub is_stand_in: bool,
}

/// What the mutation operators may know of a problem.
#[derive(Clone, Default)]
pub struct Facts {
    pub modulus: Option<usize>,
    /// The largest sizes and values that an input can have.
    pub bounds: Vec<u64>,
}
