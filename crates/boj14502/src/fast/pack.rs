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
    drop_the_weak(&mut clusters.list, budget);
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

/// Drops those that fall short of the best single cluster, whatever they are packed with.
fn drop_the_weak(clusters: &mut Vec<Cluster>, budget: usize) {
    // The most that so many walls can save, if clusters could overlap and repeat.
    let mut most = vec![0_u64; budget + 1];
    for cluster in clusters.iter() {
        most[cluster.cost()] = most[cluster.cost()].max(cluster.saved.into());
    }
    let record = most.iter().copied().max().unwrap_or(0);
    for walls in 1..=budget {
        let split = (0..walls).map(|some| most[some] + most[walls - some]);
        most[walls] = split.fold(0, u64::max);
    }
    clusters.retain(|cluster| u64::from(cluster.saved) + most[budget - cluster.cost()] >= record);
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
        let mut rivals = Rivals::new(candidates.len(), budget);
        for (index, &cluster) in candidates.iter().enumerate() {
            if self.chosen.saved + bounds.at(index, budget) <= self.best.saved {
                return;
            }
            let budget = budget - cluster.cost();
            let bound = |budget: usize| bounds.at(index + 1, budget);
            if self.chosen.saved + cluster.saved + bound(budget) <= self.best.saved
                || rivals.of_cost[cluster.cost()] > budget
            {
                continue;
            }

            let (walls, taken) = (self.chosen.walls.len(), self.taken.len());
            self.choose(cluster);
            if bound(budget) > 0 {
                self.take_nodes(cluster);
                rivals.enlist(index, candidates, |other| self.is_clear(other));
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

/// Disjoint clusters of one cost that have been tried as the next choice.
///
/// A later cluster of that cost is no larger. What is packed after it overlaps a rival only by having
/// a wall in it. So once there are more rivals than walls left, one of them fits wherever the later
/// cluster does, and that need not be tried. Without this, equal clusters are tried in all pairs.
struct Rivals {
    of_cost: Vec<usize>,
    /// By candidate.
    overlaps_one: Vec<bool>,
}

impl Rivals {
    fn new(candidates: usize, budget: usize) -> Self {
        Self { of_cost: vec![0; budget + 1], overlaps_one: vec![false; candidates] }
    }

    /// Counts the candidate at `index`, unless it overlaps a rival.
    fn enlist(
        &mut self,
        index: usize,
        candidates: &[Cluster],
        is_clear_of_it: impl Fn(Cluster) -> bool,
    ) {
        let cost = candidates[index].cost();
        if !self.overlaps_one[index] {
            self.of_cost[cost] += 1;
            for (overlaps, &other) in self.overlaps_one.iter_mut().zip(candidates).skip(index + 1) {
                *overlaps |= other.cost() == cost && !is_clear_of_it(other);
            }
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
