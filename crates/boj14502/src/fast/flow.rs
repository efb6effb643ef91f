//! Counts the walls that a growing safe area needs, by [bipartite matching] with augmenting paths.
//!
//! The fewest walls that cut the safe nodes off from the exposed ones are as many as the paths
//! between the two that share no other node ([Menger's theorem]): each path needs a wall of its own.
//! Such paths are a matching. Every node stands on both sides of a bipartite graph, on the left as a
//! *holder* and on the right as a *slot*. A holder may be matched to its own slot or a neighbour's.
//!
//! - An open node holds exactly one slot. If that is a neighbour's, a path goes on from it to there.
//! - An exposed node needs none, so a path can end at its slot.
//! - A safe node holds as many as it can. Each one beyond its own starts a path.
//!
//! To get one more slot, a safe node looks for an *augmenting path*: it takes a slot, whose holder
//! takes another, and so on until the holder who loses one is exposed. Take this lab, in which `s`
//! is to be safe and `E` and `F` are exposed:
//!
//! ```text
//! s a b E      At first each node holds its own slot.
//! # c d F      s takes slot a, a takes b, and b takes E. That is one path, and one wall.
//!              s has no other neighbour, so the next search ends at once, and a wall at a will do.
//! ```
//!
//! If `a` is then to be safe too, it takes slot c, c takes d, and d takes F: a second path, and so
//! two walls. When a search finds no path, the nodes that it has visited hold the slots of all their
//! neighbours. They are the safe side of the nearest minimum cut, and become safe at no cost.
//!
//! A path is never undone. Every matching gives the same counts, and this one has its spare slots
//! where the search is, so that most paths are short.
//!
//! [bipartite matching]: https://en.wikipedia.org/wiki/Maximum_cardinality_matching
//! [Menger's theorem]: https://en.wikipedia.org/wiki/Menger%27s_theorem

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
        let states = graph.kinds.iter().map(|kind| match kind {
            Kind::Solid => State::Solid,
            Kind::Exposed => State::Exposed,
            Kind::Junction | Kind::Corridor => State::Open,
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
            return self.augment(node);
        };
        self.holders[slot as usize] = node;
        self.work += 1;
        true
    }

    fn augment(&mut self, node: NodeId) -> bool {
        let found = self.find_path(node);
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
    fn find_path(&mut self, start: NodeId) -> Option<Visit> {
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

#[cfg(test)]
mod tests {
    use super::Flow;
    use crate::Lab;
    use crate::fast::reduce::graph_of;

    #[test]
    fn each_augmenting_path_is_a_wall() {
        let graph = graph_of(&Lab::read("3 5\n00002\n00002\n00002\n".as_bytes()).unwrap());
        let (mut flow, corner) = (Flow::new(&graph), graph.ids().start);
        assert!(flow.secure(corner, 9) && flow.cost() == 2);
        assert!(flow.secure(corner + 1, 9) && flow.cost() == 3);
        assert!(!Flow::new(&graph).secure(corner, 1));
    }
}
