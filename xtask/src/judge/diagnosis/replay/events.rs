//! The record that a recorder writes, with one event in JSON on each line, and its limits.
//!
//! At each mark, a recorder looks at every variable in sight, and first reports each container that
//! has changed. So a write is seen however it was made. Of a long sequence it reports the first items,
//! the last, and those whose indices the program has used on that *axis*: `dp` for `dp[i]`, and `dp[]`
//! for the second index of `dp[i][j]`.

use serde::{Deserialize, Serialize};

/// In the order in which the recorders take them.
pub const LIMITS: [usize; 10] =
    [RUNS, LATE_RUNS, WORK, STEP_WORK, VALUES, LONG_ROW, SHORT_ROW, INDICES, LETTERS, DEPTH];

/// Each mark is recorded so many times. A long loop thus loses its middle, and what follows is kept.
const RUNS: usize = 1000;
/// The same once the work is done, which is counted in values looked at and bytes written.
const LATE_RUNS: usize = 3;
const WORK: usize = 3_000_000;
const STEP_WORK: usize = 200;
/// The most keys that are reported for one step.
const VALUES: usize = 200;
/// How many items of a plain list are always reported, and how many of each dimension of a table.
const LONG_ROW: usize = 64;
pub const SHORT_ROW: usize = 12;
/// How many further indices each probe may add to a first axis. To a later one it adds two short rows.
const INDICES: usize = 100;
const LETTERS: usize = 1000;
/// How many containers deep a value is followed.
const DEPTH: usize = 24;

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RecordEvent {
    Container(Contents),
    /// A mark has been reached.
    Step(Snapshot),
    /// The same for the first of some marks that are not recorded.
    Skip(Snapshot),
    /// So many marks have not been recorded. None was in a call less deep than this.
    Gap {
        steps: u64,
        least_depth: usize,
        printed: usize,
    },
    /// A function returns.
    Leave(Snapshot),
    Value {
        probe: usize,
        call: usize,
        value: Option<Value>,
    },
    /// The program ends, in this call.
    End {
        call: usize,
    },
}

#[derive(Deserialize)]
pub struct Snapshot {
    pub mark: usize,
    /// Calls and containers are numbered together. Call 0 is the program itself.
    pub call: usize,
    pub depth: usize,
    /// The bytes of output so far.
    pub printed: usize,
    /// One for each variable of the mark. A function, or what has no value yet, gives none.
    pub values: Vec<Option<Value>>,
}

#[derive(Deserialize)]
pub struct Contents {
    pub number: usize,
    pub kind: ContainerKind,
    pub length: usize,
    /// Each key or index as a text, and its value.
    pub items: Vec<(String, Value)>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(untagged)]
pub enum Value {
    Container(usize),
    /// As a learner would write it, but with nothing escaped. What cannot be shown is in `<>`.
    Text(String),
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum ContainerKind {
    Array,
    List,
    Queue,
    Stack,
    /// Its items are in the order in which they come out.
    Heap,
    Set,
    Map,
    Object,
    /// The variables of one call, with their indices as keys.
    Variables,
}

impl ContainerKind {
    /// Whether it can be one dimension of a table.
    pub fn is_table(self) -> bool {
        matches!(self, Self::Array | Self::List)
    }

    /// Whether a loop over it takes its items by their indices.
    pub fn is_in_loop_order(self) -> bool {
        self.is_sequence() && self != Self::Heap
    }

    pub fn is_sequence(self) -> bool {
        matches!(self, Self::Array | Self::List | Self::Queue | Self::Stack | Self::Heap)
    }
}
