//! Counts the walls that a growing safe area needs, as a maximum flow.
//!
//! The flow is kept as a matching. Each node has a slot, and each open node must hold one: its own
//! or a neighbour's. Exposed nodes need none. To make a node safe, it takes as many more slots as it
//! can, each by a chain of nodes that shift over until an exposed one gives way. In the end the safe
//! nodes hold their own slots and those of all their neighbours, so the extra ones count the walls.
//!
//! Chains are never shifted back. Any matching gives the same counts, and this one has its spare
//! slots where the search is, so that most chains are short.

use super::graph::{Graph, Kind, NodeId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Solid,
    /// Not decided yet.
    Open,
    /// Will not be safe, whether by the virus or by a choice of the search.
    Exposed,
    Safe,
}

pub struct Flow<'a> {
    graph: &'a Graph,
    /// One more than there are nodes: the last is `nobody`, who holds the free slots.
    states: Vec<State>,
    nobody: NodeId,
    /// Who holds each node's slot.
    holders: Vec<NodeId>,
    /// The safe nodes, oldest first.
    safe: Vec<NodeId>,
    safe_weight: u32,
    /// The walls that the safe nodes need.
    cost: usize,
    queue: Vec<Visit>,
    work: u64,
}

/// The search came to `node` because the visit with index `from` wants the `slot` that it holds.
#[derive(Clone, Copy)]
struct Visit {
    node: NodeId,
    slot: NodeId,
    from: u32,
}

/// A safe area to come back to.
#[derive(Clone, Copy)]
pub struct Checkpoint {
    pub cost: usize,
    safe: usize,
    safe_weight: u32,
}

impl<'a> Flow<'a> {
    pub fn new(graph: &'a Graph) -> Self {
        let states = graph.nodes.iter().map(|node| match node.kind {
            Kind::Solid => State::Solid,
            Kind::Exposed => State::Exposed,
            Kind::Inner => State::Open,
        });
        let nobody = graph.ids().end;
        Self {
            graph,
            states: states.chain([State::Exposed]).collect(),
            nobody,
            holders: (0..nobody).collect(),
            safe: Vec::with_capacity(64),
            safe_weight: 0,
            cost: 0,
            queue: Vec::with_capacity(64),
            work: 0,
        }
    }

    #[inline]
    pub fn state(&self, node: NodeId) -> State {
        self.states[node as usize]
    }

    pub fn safe_since(&self, checkpoint: Checkpoint) -> &[NodeId] {
        &self.safe[checkpoint.safe..]
    }

    pub fn safe_weight(&self) -> u32 {
        self.safe_weight
    }

    pub fn cost(&self) -> usize {
        self.cost
    }

    /// The number of nodes that all searches so far have visited.
    pub fn work(&self) -> u64 {
        self.work
    }

    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint { cost: self.cost, safe: self.safe.len(), safe_weight: self.safe_weight }
    }

    /// Makes an open node safe, with all that lies on its side of the nearest minimum cut.
    /// If that takes more than `budget` walls it returns false, and the node must be refused.
    pub fn secure(&mut self, node: NodeId, budget: usize) -> bool {
        while self.take_slot(node) {
            self.cost += 1;
            if self.cost > budget {
                return false;
            }
        }
        for visit in &self.queue {
            self.safe.push(visit.node);
            self.safe_weight += self.graph[visit.node].weight;
        }
        true
    }

    /// Goes back to the `checkpoint` from just before `node` was secured, and exposes it.
    pub fn refuse(&mut self, node: NodeId, checkpoint: Checkpoint) {
        for safe in self.safe.drain(checkpoint.safe..) {
            self.states[safe as usize] = State::Open;
        }
        (self.cost, self.safe_weight) = (checkpoint.cost, checkpoint.safe_weight);
        self.states[node as usize] = State::Exposed;
    }

    /// Opens a refused node again, with exactly one slot.
    pub fn reopen(&mut self, node: NodeId) {
        let mut has_slot = false;
        for slot in self.slots_in_reach(node) {
            if self.holders[slot as usize] == node && std::mem::replace(&mut has_slot, true) {
                self.holders[slot as usize] = self.nobody;
            }
        }
        self.states[node as usize] = State::Open;
        assert!(has_slot || self.take_slot(node), "there was a matching when it was last open");
    }

    #[inline]
    fn slots_in_reach(&self, node: NodeId) -> [NodeId; 5] {
        let [up, left, right, down] = self.graph.around(node);
        [up, left, right, down, node]
    }

    /// Gets `node` one more slot. If there is none, the queue's nodes are left marked as safe.
    #[inline]
    fn take_slot(&mut self, node: NodeId) -> bool {
        // Most often one is within reach, and no search need be set up.
        let is_spare = |&slot: &NodeId| self.state(self.holders[slot as usize]) == State::Exposed;
        let Some(slot) = self.slots_in_reach(node).into_iter().find(is_spare) else {
            return self.shift_chain(node);
        };
        self.holders[slot as usize] = node;
        self.work += 1;
        true
    }

    fn shift_chain(&mut self, node: NodeId) -> bool {
        let found = self.find_chain(node);
        self.work += self.queue.len() as u64;
        let Some(mut link) = found else {
            return false;
        };
        let states = &mut self.states[..];
        self.queue.iter().for_each(|visit| states[visit.node as usize] = State::Open);
        loop {
            let taker = self.queue[link.from as usize];
            self.holders[link.slot as usize] = taker.node;
            if link.from == 0 {
                return true;
            }
            link = taker;
        }
    }

    /// A breadth-first search for an exposed holder, which marks its visits as safe.
    fn find_chain(&mut self, start: NodeId) -> Option<Visit> {
        // As slices, these stay in registers while the queue grows.
        let (neighbours, holders) = (&self.graph.neighbours[..], &self.holders[..]);
        let (states, queue) = (&mut self.states[..], &mut self.queue);
        queue.clear();
        queue.push(Visit { node: start, slot: start, from: 0 });
        states[start as usize] = State::Safe;
        let mut from = 0;
        while let Some(&Visit { node, .. }) = queue.get(from as usize) {
            let [up, left, right, down] = neighbours[node as usize];
            for slot in [up, left, right, down, node] {
                let visit = Visit { node: holders[slot as usize], slot, from };
                let state = &mut states[visit.node as usize];
                if *state == State::Open {
                    *state = State::Safe;
                    queue.push(visit);
                } else if *state == State::Exposed {
                    return Some(visit);
                }
            }
            from += 1;
        }
        None
    }
}
