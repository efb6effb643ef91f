//! Lists every cluster that a best placement can hold.
//!
//! Each node in turn is an anchor: the clusters that hold it are listed, and then it is exposed for
//! good, so that none is listed twice. A cluster grows by deciding each node that it borders: safe,
//! which raises the flow, or exposed. So the search is at most one level deep for each wall.

use super::cluster::{Clusters, Wall};
use super::flow::{Flow, State};
use super::graph::{Graph, Kind, NodeId, SOLID};

/// It takes four walls to ring a cell in open floor.
const RING: usize = 4;

/// How much searching, in nodes made safe or tried, lies between reports of progress.
const WORK_PER_REPORT: usize = 1 << 10;

pub fn clusters(graph: &Graph, budget: usize, progress: &mut dyn FnMut(f64)) -> Clusters {
    let mut search = Search {
        graph,
        budget,
        flow: Flow::new(graph),
        border: Vec::with_capacity(64),
        walls: Vec::with_capacity(budget),
        refused: Vec::with_capacity(16),
        found: Clusters::new(budget),
        progress: Progress { report: progress, done: 0.0, work: 0 },
    };
    for node in graph.ids() {
        if search.found.wants(graph[node].pocket, 1) {
            search.found.add(graph[node].pocket, [Wall { node, guards: [false; 4] }].into_iter());
        }
    }

    // Scattered anchors come first. They cut the lab into pieces, which keeps later searches short.
    let top = graph.ids().end.ilog2() / 2;
    for level in (0..=top).rev() {
        for node in graph.ids().filter(|&node| level_of(node) >= level) {
            let in_open_floor = || !graph.around(node).contains(&SOLID);
            if search.flow.state(node) == State::Open && (budget >= RING || !in_open_floor()) {
                let within_level = f64::from(node) / f64::from(graph.ids().end);
                search.progress.done = (f64::from(top - level) + within_level) / f64::from(top + 1);
                search.anchor(node);
            }
        }
    }
    search.found
}

/// A fixed, random-looking level. Each has a quarter as many nodes as the one below.
fn level_of(node: NodeId) -> u32 {
    let mixed = node.wrapping_mul(0x9E37_79B9);
    (mixed ^ (mixed >> 15)).wrapping_mul(0x85EB_CA6B).leading_zeros() / 2
}

struct Search<'a> {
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
    progress: Progress<'a>,
}

#[derive(Clone, Copy)]
struct Candidate {
    node: NodeId,
    /// If not, it is beside a wall, which it could share.
    beside_safe: bool,
}

impl Search<'_> {
    fn anchor(&mut self, node: NodeId) {
        self.try_safe(node, 0);
        self.flow.set_state(node, State::Exposed);
        // A cluster that holds either end of a corridor holds the corridor, so it is listed by now.
        if self.graph[node].kind == Kind::Corridor {
            for end in self.graph.around(node).into_iter().filter(|&end| end != SOLID) {
                self.flow.set_state(end, State::Exposed);
            }
        }
    }

    /// If `node` can be safe at no cost, makes it so and returns true. Otherwise lists the clusters
    /// in which it is safe, deciding the border from `next` on, and undoes it.
    fn try_safe(&mut self, node: NodeId, next: usize) -> bool {
        let (before, border) = (self.flow.checkpoint(), self.border.len());
        let affordable = self.flow.secure(node, self.budget);
        self.progress.count(1 + self.flow.safe().len() - before.safe);
        if affordable {
            for &safe in &self.flow.safe()[before.safe..] {
                let outside =
                    |&node: &NodeId| matches!(self.flow.state(node), State::Open | State::Exposed);
                let beside = self.graph.around(safe).into_iter().filter(outside);
                self.border.extend(beside.map(|node| Candidate { node, beside_safe: true }));
            }
            if self.flow.units() == before.units {
                return true;
            }
            self.grow(next);
        }
        self.flow.restore(before);
        self.border.truncate(border);
        false
    }

    fn grow(&mut self, next: usize) {
        let (walls, refused) = (self.walls.len(), self.refused.len());
        if self.decide_border(next) {
            self.record();
        }
        self.walls.truncate(walls);
        for node in self.refused.drain(refused..) {
            self.flow.set_state(node, State::Open);
        }
    }

    /// Returns false as soon as the cluster has a wall that no best placement has.
    fn decide_border(&mut self, mut next: usize) -> bool {
        if self.walls.iter().any(|&wall| self.is_loose(wall)) {
            return false;
        }
        while let Some(&Candidate { node, beside_safe }) = self.border.get(next) {
            next += 1;
            if self.flow.state(node) == State::Open && !self.try_safe(node, next) {
                self.flow.set_state(node, State::Exposed);
                self.refused.push(node);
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
        self.graph[wall].kind != Kind::Exposed
            && self.graph.around(wall).into_iter().filter(leads_out).count() <= 1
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

struct Progress<'a> {
    report: &'a mut dyn FnMut(f64),
    done: f64,
    work: usize,
}

impl Progress<'_> {
    fn count(&mut self, work: usize) {
        self.work += work;
        if self.work >= WORK_PER_REPORT {
            self.work = 0;
            (self.report)(self.done);
        }
    }
}
