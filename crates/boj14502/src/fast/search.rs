//! Lists every cluster that a best placement can hold.
//!
//! Each node in turn is an anchor: the clusters that hold it are listed, and then it is exposed for
//! good, so that none is listed twice. A cluster grows by deciding each node that it borders: safe,
//! which raises the flow, or exposed. So the search is at most one level deep for each wall.

use std::ops::Range;

use super::cluster::{Clusters, Wall};
use super::flow::{Flow, State};
use super::graph::{Graph, Kind, NodeId, SOLID};

pub struct Search<'a> {
    graph: &'a Graph,
    budget: usize,
    flow: Flow<'a>,
    /// The nodes to decide. Each level of the search goes on from where the last one had got to.
    border: Vec<Candidate>,
    /// Exposed nodes beside safe ones.
    walls: Vec<NodeId>,
    /// Nodes that are exposed until the level that refused them returns.
    refused: Vec<NodeId>,
    found: Clusters,
}

#[derive(Clone, Copy)]
struct Candidate {
    node: NodeId,
    /// If not, it is beside a wall, which it could share.
    beside_safe: bool,
}

impl<'a> Search<'a> {
    /// Starts with the clusters that have no safe node: a wall at one of `nodes`, and its pocket.
    pub fn new(graph: &'a Graph, nodes: Range<NodeId>, budget: usize) -> Self {
        let mut found = Clusters::new(budget);
        for node in nodes {
            if found.wants(graph[node].pocket, 1) {
                found.add(graph[node].pocket, [Wall { node, guards: [false; 4] }].into_iter());
            }
        }
        let (border, walls, refused) = (Vec::with_capacity(64), Vec::new(), Vec::new());
        Self { graph, budget, flow: Flow::new(graph), border, walls, refused, found }
    }

    #[inline]
    pub fn is_open(&self, node: NodeId) -> bool {
        self.flow.state(node) == State::Open
    }

    /// Lists the clusters that hold an open node, and returns the work that took, in nodes visited.
    pub fn anchor(&mut self, node: NodeId) -> u64 {
        let work = self.flow.work();
        self.decide(node, 0);
        self.flow.work() - work
    }

    /// Exposes an anchor whose clusters another search lists.
    pub fn retire(&mut self, node: NodeId) {
        self.flow.refuse(node, self.flow.checkpoint());
    }

    pub fn into_clusters(self) -> Clusters {
        self.found
    }

    /// Makes an open node safe if that is free. Otherwise lists the clusters in which it is safe,
    /// deciding the border from `next` on, and then exposes it.
    fn decide(&mut self, node: NodeId, next: usize) {
        let (before, border, walls, refused) =
            (self.flow.checkpoint(), self.border.len(), self.walls.len(), self.refused.len());
        if self.flow.secure(node, self.budget) {
            for &safe in self.flow.safe_since(before) {
                let outside =
                    |&node: &NodeId| matches!(self.flow.state(node), State::Open | State::Exposed);
                let beside = self.graph.around(safe).into_iter().filter(outside);
                self.border.extend(beside.map(|node| Candidate { node, beside_safe: true }));
            }
            if self.flow.cost() == before.cost {
                return;
            }
            if self.decide_border(next) {
                self.record();
            }
        }
        self.flow.refuse(node, before);
        self.refused.drain(refused..).for_each(|node| self.flow.reopen(node));
        self.border.truncate(border);
        self.walls.truncate(walls);
    }

    /// Returns false as soon as the cluster has a wall that no best placement has.
    fn decide_border(&mut self, mut next: usize) -> bool {
        if self.walls.iter().any(|&wall| self.is_loose(wall)) {
            return false;
        }
        while let Some(&Candidate { node, beside_safe }) = self.border.get(next) {
            next += 1;
            if self.flow.state(node) == State::Open {
                self.decide(node, next);
                if self.flow.state(node) == State::Exposed {
                    self.refused.push(node);
                }
            }
            if beside_safe && self.flow.state(node) == State::Exposed && !self.walls.contains(&node)
            {
                if self.is_loose(node) {
                    return false;
                }
                self.walls.push(node);
                let behind = self
                    .graph
                    .around(node)
                    .into_iter()
                    .filter(|&n| self.flow.state(n) == State::Open);
                self.border.extend(behind.map(|node| Candidate { node, beside_safe: false }));
            }
        }
        true
    }

    /// Whether the wall has at most one way out, so that moving it there would save a cell more.
    fn is_loose(&self, wall: NodeId) -> bool {
        let is_safe = |node: NodeId| self.flow.state(node) == State::Safe;
        let leads_out = |&node: &NodeId| {
            node != SOLID && !is_safe(node) && !self.graph.around(node).into_iter().any(is_safe)
        };
        self.graph.kind(wall) != Kind::Exposed
            && self.graph.around(wall).into_iter().filter(leads_out).nth(1).is_none()
    }

    fn record(&mut self) {
        let pockets: u32 = self.walls.iter().map(|&wall| self.graph[wall].pocket).sum();
        let saved = self.flow.safe_weight() + pockets;
        if self.found.wants(saved, self.walls.len())
            && !self.walls.iter().any(|&wall| self.is_loose(wall))
        {
            let guards =
                |wall| self.graph.around(wall).map(|node| self.flow.state(node) == State::Safe);
            self.found
                .add(saved, self.walls.iter().map(|&node| Wall { node, guards: guards(node) }));
        }
    }
}
