//! Clusters, stored as their walls alone.

use super::graph::NodeId;

/// A wall of a cluster.
#[derive(Clone, Copy)]
pub struct Wall {
    pub node: NodeId,
    /// Which of its neighbours are in the cluster. A flood from those finds the rest.
    pub guards: [bool; 4],
}

/// Safe nodes that hang together by adjacency or by shared walls, or else one wall and its pocket.
#[derive(Clone, Copy)]
pub struct Cluster {
    /// The cells that it saves.
    pub saved: u32,
    cost: u32,
    first_wall: usize,
}

impl Cluster {
    /// The number of its walls.
    pub fn cost(self) -> usize {
        self.cost as usize
    }

    /// Its walls, out of [`Clusters::walls`].
    pub fn walls(self, all: &[Wall]) -> &[Wall] {
        &all[self.first_wall..][..self.cost()]
    }
}

pub struct Clusters {
    pub list: Vec<Cluster>,
    pub walls: Vec<Wall>,
    budget: usize,
    /// The most that one cluster saves.
    record: u32,
}

impl Clusters {
    pub fn new(budget: usize) -> Self {
        Self { list: Vec::new(), walls: Vec::new(), budget, record: 0 }
    }

    /// A cluster that takes every wall combines with none, so it only counts if it sets a record.
    pub fn wants(&self, saved: u32, cost: usize) -> bool {
        saved > 0 && (cost < self.budget || cost == self.budget && saved > self.record)
    }

    pub fn append(&mut self, other: Self) {
        let moved = |cluster: &Cluster| Cluster {
            first_wall: cluster.first_wall + self.walls.len(),
            ..*cluster
        };
        self.list.extend(other.list.iter().map(moved));
        self.walls.extend(other.walls);
    }

    pub fn add(&mut self, saved: u32, walls: impl ExactSizeIterator<Item = Wall>) {
        self.list.push(Cluster { saved, cost: walls.len() as u32, first_wall: self.walls.len() });
        self.walls.extend(walls);
        self.record = self.record.max(saved);
    }
}
