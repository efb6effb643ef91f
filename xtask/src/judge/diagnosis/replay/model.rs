//! A replay: the steps of one run, with what each read and wrote.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::Serialize;

use super::events::Value;
use super::memory::{Address, Memory, Splice, Writer};

#[derive(Serialize)]
pub struct Replay {
    pub steps: Vec<Step>,
    /// By their numbers, which are also those of their variables' containers.
    pub calls: BTreeMap<usize, Call>,
    pub variables: Vec<NamedVariable>,
    /// The lines whose statements never ran.
    pub idle_lines: Vec<usize>,
    /// For each long sequence, the indices of the part that the run touched.
    pub touched: BTreeMap<usize, Vec<usize>>,
    pub has_crashed: bool,
    /// The lines that pick one of many values, as `max` does.
    #[serde(skip)]
    pub picking_lines: Vec<usize>,
}

#[derive(Serialize)]
pub struct NamedVariable {
    pub name: String,
    /// Where it is declared.
    pub line: usize,
    /// The lines that assign to it, or to a part of it.
    #[serde(skip)]
    pub assigned_on: Vec<usize>,
}

#[derive(Serialize)]
pub struct Call {
    /// Such as `dfs(3, 1)`. The program itself has none.
    pub title: String,
    pub depth: usize,
    pub caller: Option<usize>,
    /// The step that made the call.
    pub called_at: Option<usize>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum StepKind {
    /// What is there before the first statement.
    #[default]
    Start,
    Statement,
    /// A loop's head.
    Loop,
    /// The rest of a statement, after a call in it has returned.
    Resumed,
    Call,
    /// It stands for a part of the run that was not recorded.
    Gap,
}

#[derive(Default, Serialize)]
pub struct Step {
    pub kind: StepKind,
    /// The start and a gap have line 0.
    pub line: usize,
    pub call: usize,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub reads: Vec<Access>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub writes: Vec<Access>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub test: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub returned: Option<String>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub output: String,
    /// The test or the call that let it run.
    pub because: Option<usize>,
    /// The first and the last line of the innermost loop around it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub in_loop: Option<[usize; 2]>,
    /// How many steps a gap stands for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub skipped: Option<u64>,
    /// They lead from the memory of the step before to its own.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub splices: Vec<Splice>,
}

/// A value that a step has read or written.
#[derive(Clone, PartialEq, Serialize)]
pub struct Access {
    /// Such as `dp[4]`.
    pub label: String,
    pub preview: String,
    pub writer: Writer,
    /// A call's result is in no cell.
    pub address: Option<Address>,
    /// For an index that is out of range, the length of the sequence.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub beyond: Option<usize>,
    #[serde(skip)]
    pub value: Option<Value>,
    /// The variable that the label starts with.
    #[serde(skip)]
    pub variable: Option<usize>,
    /// Whether it only served to pick a cell.
    #[serde(skip)]
    pub is_index: bool,
}

impl Step {
    /// Among the reads, an index out of range says most, then a cell, a variable, and at last an index.
    pub fn add(&mut self, reads: Vec<Access>, writes: Vec<Access>) {
        let rank =
            |read: &Access| (read.beyond.is_none(), read.is_index, !read.is_cell_or_result());
        let reads = self.reads.drain(..).chain(reads).sorted_by_key(rank);
        self.reads = reads.unique_by(|it| (it.label.clone(), it.writer)).collect();
        self.writes =
            self.writes.drain(..).chain(writes).unique_by(|it| it.address.clone()).collect();
    }

    pub fn is_eventful(&self) -> bool {
        !self.writes.is_empty()
            || !self.output.is_empty()
            || self.test.is_some()
            || self.returned.is_some()
    }
}

impl Access {
    pub fn is_cell_or_result(&self) -> bool {
        self.label.ends_with([']', ')'])
    }
}

impl Replay {
    /// The values once this step has run.
    pub fn memory_at(&self, step: usize) -> Memory {
        let mut memory = Memory::default();
        for splice in self.steps[..=step].iter().flat_map(|step| &step.splices) {
            memory.apply(splice);
        }
        memory
    }

    pub fn skipped_steps(&self) -> u64 {
        self.steps.iter().filter_map(|step| step.skipped).sum()
    }
}
