//! Counts the walls that a growing safe area needs, as a maximum flow that can be undone.
//!
//! The flow is kept as a matching: every node is held by one node, itself at first. A unit of flow
//! is a chain in which each node holds the next, from a safe node to an exposed one. A node can be
//! held only once, so the chains are disjoint, and each must be cut by a wall of its own.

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
    states: Vec<State>,
    holders: Vec<NodeId>,
    /// The safe nodes, oldest first.
    safe: Vec<NodeId>,
    safe_weight: u32,
    /// The units of flow, which is the number of walls needed.
    units: usize,
    /// Changes of holder, to undo.
    trail: Vec<Handover>,
    queue: Vec<Visit>,
}

#[derive(Clone, Copy)]
struct Handover {
    node: NodeId,
    previous_holder: NodeId,
}

/// The search came to `node` because the visit with index `from` wants what it holds, `via`.
#[derive(Clone, Copy)]
struct Visit {
    node: NodeId,
    via: NodeId,
    from: u32,
}

/// A state of the flow to come back to.
#[derive(Clone, Copy)]
pub struct Checkpoint {
    pub safe: usize,
    pub units: usize,
    safe_weight: u32,
    trail: usize,
}

impl<'a> Flow<'a> {
    pub fn new(graph: &'a Graph) -> Self {
        let states = graph.nodes.iter().map(|node| match node.kind {
            Kind::Solid => State::Solid,
            Kind::Exposed => State::Exposed,
            Kind::Corridor | Kind::Junction => State::Open,
        });
        Self {
            graph,
            states: states.collect(),
            holders: (0..graph.ids().end).collect(),
            safe: Vec::with_capacity(64),
            safe_weight: 0,
            units: 0,
            trail: Vec::with_capacity(64),
            queue: Vec::with_capacity(64),
        }
    }

    #[inline]
    pub fn state(&self, node: NodeId) -> State {
        self.states[node as usize]
    }

    /// Moves a node between open and exposed.
    pub fn set_state(&mut self, node: NodeId, state: State) {
        self.states[node as usize] = state;
    }

    pub fn safe(&self) -> &[NodeId] {
        &self.safe
    }

    pub fn safe_weight(&self) -> u32 {
        self.safe_weight
    }

    pub fn units(&self) -> usize {
        self.units
    }

    pub fn checkpoint(&self) -> Checkpoint {
        let Self { units, safe_weight, .. } = *self;
        Checkpoint { safe: self.safe.len(), units, safe_weight, trail: self.trail.len() }
    }

    pub fn restore(&mut self, checkpoint: Checkpoint) {
        for node in self.safe.drain(checkpoint.safe..) {
            self.states[node as usize] = State::Open;
        }
        for Handover { node, previous_holder } in self.trail.drain(checkpoint.trail..).rev() {
            self.holders[node as usize] = previous_holder;
        }
        (self.units, self.safe_weight) = (checkpoint.units, checkpoint.safe_weight);
    }

    /// Makes an open node safe, with all that lies on its side of the nearest minimum cut.
    /// If that takes more than `budget` walls it returns false, and the flow must be restored.
    pub fn secure(&mut self, node: NodeId, budget: usize) -> bool {
        while let Some(last) = self.find_path(node) {
            self.queue.iter().for_each(|visit| self.states[visit.node as usize] = State::Open);
            self.units += 1;
            if self.units > budget {
                return false;
            }
            self.hand_over(last);
        }
        for visit in &self.queue {
            self.safe.push(visit.node);
            self.safe_weight += self.graph[visit.node].weight;
        }
        true
    }

    /// A breadth-first search for an exposed holder. It marks its visits as safe, which they are
    /// if it finds none.
    fn find_path(&mut self, start: NodeId) -> Option<Visit> {
        self.queue.clear();
        self.queue.push(Visit { node: start, via: start, from: 0 });
        self.states[start as usize] = State::Safe;
        let mut from = 0;
        while let Some(&Visit { node, .. }) = self.queue.get(from as usize) {
            let [up, left, right, down] = self.graph.around(node);
            for via in [up, left, right, down, node] {
                let visit = Visit { node: self.holders[via as usize], via, from };
                match self.states[visit.node as usize] {
                    State::Exposed => return Some(visit),
                    State::Open => {
                        self.states[visit.node as usize] = State::Safe;
                        self.queue.push(visit);
                    }
                    State::Solid | State::Safe => {}
                }
            }
            from += 1;
        }
        None
    }

    /// Along the path back to the start, each node takes over what the next one held.
    fn hand_over(&mut self, mut visit: Visit) {
        loop {
            let taker = self.queue[visit.from as usize];
            self.trail.push(Handover { node: visit.via, previous_holder: visit.node });
            self.holders[visit.via as usize] = taker.node;
            if visit.from == 0 {
                return;
            }
            visit = taker;
        }
    }
}
