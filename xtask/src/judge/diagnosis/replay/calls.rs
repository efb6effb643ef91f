//! The calls of a run, and what each is in the middle of.

use std::collections::{BTreeMap, HashMap};

use itertools::Itertools;

use super::events::Value;
use super::marks::Mark;
use super::model::{Access, Call};
use crate::judge::syntax::Node;

/// The number of the call that stands for the program itself.
pub const PROGRAM: usize = 0;
/// A comprehension may read thousands of cells in one step.
const MOST_READS: usize = 24;

pub struct Calls<'a> {
    pub all: BTreeMap<usize, Call>,
    frames: HashMap<usize, Frame<'a>>,
    /// The one that was last seen to run.
    pub active: usize,
}

#[derive(Default)]
pub struct Frame<'a> {
    pub function: Option<Node<'a>>,
    pub open: Option<OpenStatement<'a>>,
    /// The latest step of each statement, by the byte where that starts.
    pub latest: HashMap<usize, usize>,
    /// For each loop over a sequence, that sequence and the number of its next turn.
    pub loops: HashMap<usize, (Access, usize)>,
}

/// A statement that has started, and has not been seen to end.
pub struct OpenStatement<'a> {
    pub mark: &'a Mark<'a>,
    /// Its latest step. It gets another after each call that it makes.
    pub step: usize,
    pub reads: Vec<Access>,
    /// By the index of their path.
    pub keys: HashMap<usize, Vec<String>>,
    pub does_test_hold: bool,
    pub returned: Option<Value>,
}

impl<'a> OpenStatement<'a> {
    pub fn new(mark: &'a Mark<'a>, step: usize) -> Self {
        let returned = mark.literal.map(|text| Value::Text(text.to_owned()));
        Self {
            mark,
            step,
            reads: Vec::new(),
            keys: HashMap::new(),
            does_test_hold: false,
            returned,
        }
    }

    pub fn add_read(&mut self, read: Access) {
        let is_news = !self.reads.contains(&read) && read.writer != Some(self.step);
        if is_news && self.reads.len() < MOST_READS {
            self.reads.push(read);
        }
    }
}

impl<'a> Calls<'a> {
    pub fn new() -> Self {
        let program = Call { title: String::new(), depth: 0, caller: None, called_at: None };
        let frames = HashMap::from([(PROGRAM, Frame::default())]);
        Self { all: BTreeMap::from([(PROGRAM, program)]), frames, active: PROGRAM }
    }

    /// Gives its caller. After a gap, that is the nearest one that has been seen.
    pub fn add(&mut self, number: usize, depth: usize, function: Option<Node<'a>>) -> usize {
        let caller =
            self.stack(self.active).find(|call| self.all[call].depth < depth).unwrap_or(PROGRAM);
        let title = format!("{}(…)", name_of(function));
        self.all.insert(number, Call { title, depth, caller: Some(caller), called_at: None });
        self.frames.insert(number, Frame { function, ..Frame::default() });
        caller
    }

    pub fn frame(&mut self, call: usize) -> &mut Frame<'a> {
        self.frames.entry(call).or_default()
    }

    pub fn function_of(&self, call: usize) -> Option<Node<'a>> {
        self.frames.get(&call)?.function
    }

    pub fn open(&self, call: usize) -> Option<&OpenStatement<'a>> {
        self.frames.get(&call)?.open.as_ref()
    }

    /// For the calls whose statements have gone on unseen.
    pub fn forget_from(&mut self, depth: usize) {
        for call in
            self.stack(self.active).take_while(|call| self.all[call].depth >= depth).collect_vec()
        {
            let frame = self.frame(call);
            *frame = Frame { function: frame.function, ..Frame::default() };
        }
    }

    /// The call of `function` whose variables are seen from `call`. A closure may have outlived it.
    pub fn nearest_of(&self, function: Node, call: usize) -> Option<usize> {
        let mut calls = self.stack(call).chain(self.all.keys().rev().copied());
        calls.find(|&call| self.function_of(call) == Some(function))
    }

    /// A call, then its caller, and so on.
    fn stack(&self, call: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(call), |call| self.all[call].caller)
    }
}

pub fn name_of(function: Option<Node<'_>>) -> &str {
    function.and_then(Node::function_name).unwrap_or("λ")
}
