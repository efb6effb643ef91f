//! Picks the disjoint clusters that save the most within the budget, by branch and bound.

use std::cmp::Reverse;

use super::cluster::{Cluster, Clusters, Wall};
use super::graph::{Graph, NodeId, SOLID};

#[derive(Clone, Default)]
pub struct Packing {
    pub saved: u32,
    pub walls: Vec<NodeId>,
}

pub fn best(graph: &Graph, mut clusters: Clusters, budget: usize) -> Packing {
    clusters.list.sort_by_key(|cluster| Reverse(cluster.saved));
    let mut packer = Packer {
        graph,
        walls: &clusters.walls,
        is_taken: vec![false; graph.nodes.len()],
        taken: Vec::new(),
        chosen: Packing::default(),
        best: Packing::default(),
    };
    packer.extend(&clusters.list, budget);
    packer.best
}

struct Packer<'a> {
    graph: &'a Graph,
    walls: &'a [Wall],
    /// The nodes and walls of the chosen clusters, as flags and as a stack.
    is_taken: Vec<bool>,
    taken: Vec<NodeId>,
    chosen: Packing,
    best: Packing,
}

impl Packer<'_> {
    /// Tries to add `candidates`: largest first, all affordable and clear of the chosen clusters.
    fn extend(&mut self, candidates: &[Cluster], budget: usize) {
        let bounds = Bounds::new(candidates, budget);
        for (index, &cluster) in candidates.iter().enumerate() {
            if self.chosen.saved + bounds.at(index, budget) <= self.best.saved {
                return;
            }
            let budget = budget - cluster.cost();
            let bound = |budget: usize| bounds.at(index + 1, budget);
            if self.chosen.saved + cluster.saved + bound(budget) <= self.best.saved {
                continue;
            }

            let (walls, taken) = (self.chosen.walls.len(), self.taken.len());
            self.choose(cluster);
            if bound(budget) > 0 {
                self.take_nodes(cluster);
                let missing = self.best.saved - self.chosen.saved;
                let could_help = |other: &Cluster| {
                    other.cost() <= budget && other.saved + bound(budget - other.cost()) > missing
                };
                let rest = candidates[index + 1..].iter().copied().filter(could_help);
                let rest: Vec<Cluster> = rest.filter(|&other| self.is_clear(other)).collect();
                self.extend(&rest, budget);
            }
            self.taken.drain(taken..).for_each(|node| self.is_taken[node as usize] = false);
            self.chosen.walls.truncate(walls);
            self.chosen.saved -= cluster.saved;
        }
    }

    fn choose(&mut self, cluster: Cluster) {
        self.chosen.saved += cluster.saved;
        self.chosen.walls.extend(cluster.walls(self.walls).iter().map(|wall| wall.node));
        if self.chosen.saved > self.best.saved {
            self.best = self.chosen.clone();
        }
    }

    /// Its walls are enough to look at: being no larger, it cannot hold a chosen cluster whole.
    fn is_clear(&self, cluster: Cluster) -> bool {
        cluster.walls(self.walls).iter().all(|wall| !self.is_taken[wall.node as usize])
    }

    fn take_nodes(&mut self, cluster: Cluster) {
        let walls = cluster.walls(self.walls);
        walls.iter().for_each(|wall| self.take(wall.node));
        let mut next = self.taken.len();
        for wall in walls {
            let sides = self.graph.around(wall.node).into_iter().zip(wall.guards);
            sides.filter(|&(_, guarded)| guarded).for_each(|(node, _)| self.take(node));
        }
        while let Some(&node) = self.taken.get(next) {
            self.graph.around(node).into_iter().for_each(|node| self.take(node));
            next += 1;
        }
    }

    fn take(&mut self, node: NodeId) {
        if node != SOLID && !std::mem::replace(&mut self.is_taken[node as usize], true) {
            self.taken.push(node);
        }
    }
}

/// A knapsack for each suffix of the candidates. It ignores overlap, so it is an upper bound.
struct Bounds {
    table: Vec<u32>,
    stride: usize,
}

impl Bounds {
    fn new(candidates: &[Cluster], budget: usize) -> Self {
        let stride = budget + 1;
        let mut table = vec![0; (candidates.len() + 1) * stride];
        for (index, cluster) in candidates.iter().enumerate().rev() {
            let (row, without) = table[index * stride..].split_at_mut(stride);
            for (budget, bound) in row.iter_mut().enumerate() {
                let with =
                    budget.checked_sub(cluster.cost()).map(|rest| cluster.saved + without[rest]);
                *bound = without[budget].max(with.unwrap_or(0));
            }
        }
        Self { table, stride }
    }

    fn at(&self, first_candidate: usize, budget: usize) -> u32 {
        self.table[first_candidate * self.stride + budget]
    }
}
