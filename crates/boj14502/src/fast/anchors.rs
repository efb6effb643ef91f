//! The order of the anchors, which decides the time and never the answer.
//!
//! An anchor beside exposed nodes is cheap, as its flow is close by. But behind a narrow pass each
//! such anchor would list the same huge cluster, a node smaller every time. So anchors spread from
//! seeds only for as long as that stays cheap, and the seeds come in ever denser levels,
//! which cut huge clusters down to size.
//!
//! Corridors come last. Both their ends are exposed by then, so no flow has far to go.

use std::ops::Range;

use super::cluster::Clusters;
use super::graph::{Graph, Kind, NodeId, SOLID};
use super::search::Search;

/// The work between two reports of progress, in nodes visited.
const WORK_PER_REPORT: u64 = 1 << 12;

/// It takes this many walls to ring a cell in open floor.
const RING: usize = 4;

/// The clusters whose first needed anchor is among `own`, and perhaps a few more.
pub fn clusters(
    graph: &Graph,
    own: Range<NodeId>,
    budget: usize,
    progress: &mut dyn FnMut(f64),
) -> Clusters {
    let mut anchors = Anchors::new(graph, own.clone(), budget, progress);
    for level in (0..=graph.ids().end.ilog2() / 2).rev() {
        for seed in seeds(own.clone(), 1 << (2 * level)) {
            if anchors.is_needed(seed) {
                anchors.spread_from(seed);
            }
        }
    }
    for corridor in own.filter(|&node| graph.is_corridor(node)) {
        anchors.anchor(corridor);
    }
    anchors.search.into_clusters()
}

/// One node out of each `stride`, at a fixed but random-looking place, so as to fit no pattern.
fn seeds(nodes: Range<NodeId>, stride: NodeId) -> impl Iterator<Item = NodeId> {
    let pick = move |first: NodeId| {
        let mixed = (first + stride).wrapping_mul(0x9E37_79B9);
        first + ((mixed ^ (mixed >> 15)).wrapping_mul(0x85EB_CA6B) >> 8) % stride
    };
    nodes.clone().step_by(stride as usize).map(pick).filter(move |node| nodes.contains(node))
}

struct Anchors<'a> {
    graph: &'a Graph,
    own: Range<NodeId>,
    budget: usize,
    search: Search<'a>,
    /// How many junctions and corridors must be anchors, and how many of those have been.
    needed: usize,
    corridors: usize,
    done: usize,
    /// Anchors whose neighbours are next, and nodes in open floor that can wait.
    front: Vec<NodeId>,
    postponed: Vec<NodeId>,
    progress: &'a mut dyn FnMut(f64),
    unreported_work: u64,
}

impl<'a> Anchors<'a> {
    fn new(
        graph: &'a Graph,
        own: Range<NodeId>,
        budget: usize,
        progress: &'a mut dyn FnMut(f64),
    ) -> Self {
        let (search, front, postponed) =
            (Search::new(graph, own.clone(), budget), Vec::new(), Vec::new());
        let mut anchors = Self {
            graph,
            own: own.clone(),
            budget,
            search,
            needed: 0,
            corridors: own.clone().filter(|&node| graph.is_corridor(node)).count(),
            done: 0,
            front,
            postponed,
            progress,
            unreported_work: 0,
        };
        for node in graph.ids().start..own.start {
            if anchors.is_needed(node) || graph.is_corridor(node) {
                anchors.search.retire(node);
            }
        }
        anchors.needed = own.filter(|&node| anchors.is_needed(node)).count();
        anchors
    }

    /// Whether it is a junction that must still be an anchor. With too few walls for a ring, every
    /// cluster leans on something solid, so those in open floor need not.
    fn is_needed(&self, node: NodeId) -> bool {
        let is_narrow =
            |next: NodeId| matches!(self.graph.kind(next), Kind::Solid | Kind::Corridor);
        self.search.is_open(node)
            && self.graph.kind(node) == Kind::Junction
            && (self.budget >= RING || self.graph.around(node).into_iter().any(is_narrow))
    }

    fn spread_from(&mut self, seed: NodeId) {
        // What an anchor may cost on average and still be cheap. It doubles with each wall.
        let allowance = 32_u64 << self.budget.min(16);
        self.front.clear();
        self.postponed.clear();
        // Spreading may overspend by what another seed would cost, so it can never do much harm.
        let most_credit = self.anchor(seed) + 4 * allowance;
        let mut credit = most_credit;
        self.front.push(seed);
        while self.done < self.needed {
            // Open floor is crossed only to get to more of the nodes that are needed.
            let (nodes, may_wait) = match (self.front.pop(), &mut self.postponed) {
                (Some(anchor), _) => {
                    (self.graph.around(anchor).map(|next| self.graph.beyond(anchor, next)), true)
                }
                (None, postponed) => match postponed.pop() {
                    Some(node) => ([node, SOLID, SOLID, SOLID], false),
                    None => return,
                },
            };
            for node in nodes {
                if !self.search.is_open(node) || !self.own.contains(&node) {
                    continue;
                }
                if may_wait && !self.is_needed(node) {
                    self.postponed.push(node);
                    continue;
                }
                let Some(left) = (credit + allowance).checked_sub(self.anchor(node)) else {
                    return;
                };
                credit = left.min(most_credit);
                self.front.push(node);
            }
        }
    }

    /// Returns the work that it took.
    fn anchor(&mut self, node: NodeId) -> u64 {
        self.done += usize::from(self.is_needed(node) || self.graph.is_corridor(node));
        let work = self.search.anchor(node);
        self.unreported_work += work;
        if self.unreported_work >= WORK_PER_REPORT {
            self.unreported_work = 0;
            (self.progress)(self.done as f64 / (self.needed + self.corridors) as f64);
        }
        work
    }
}
