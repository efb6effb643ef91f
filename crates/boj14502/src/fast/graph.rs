//! The cells that the virus can reach, as a graph of weighted nodes.

use std::ops::Index;

use gridcore::Position;

pub type NodeId = u32;

/// Stands for every neighbour that is missing, so that all nodes have four.
pub const SOLID: NodeId = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Solid,
    /// Beside a virus: it may become a wall, but never safe.
    Exposed,
    /// A cell with three or four ways out, or a whole corridor of cells with two.
    Inner,
}

#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub kind: Kind,
    /// The cells that are saved if it is safe.
    pub weight: u32,
    /// The cells that are saved if it is a wall: the dead ends behind it.
    pub pocket: u32,
    /// Where that wall stands, as an offset in the lab with a border round it.
    pub site: u32,
}

pub struct Graph {
    pub nodes: Vec<Node>,
    /// Apart from the nodes, as the flow's search reads nothing else.
    pub neighbours: Vec<[NodeId; 4]>,
    /// The length of a row with its border.
    pub stride: usize,
}

impl Graph {
    pub fn ids(&self) -> std::ops::Range<NodeId> {
        SOLID + 1..self.nodes.len() as NodeId
    }

    #[inline]
    pub fn around(&self, node: NodeId) -> [NodeId; 4] {
        self.neighbours[node as usize]
    }

    pub fn position(&self, node: NodeId) -> Position {
        let site = self[node].site as usize;
        Position::new(site / self.stride - 1, site % self.stride - 1)
    }

    /// The number of cells that the nodes stand for.
    pub fn cells(&self) -> usize {
        self.nodes.iter().map(|node| node.weight as usize).sum()
    }
}

impl Index<NodeId> for Graph {
    type Output = Node;

    #[inline]
    fn index(&self, node: NodeId) -> &Node {
        &self.nodes[node as usize]
    }
}
