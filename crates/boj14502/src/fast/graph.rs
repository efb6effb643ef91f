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
    /// A cell with three or four ways out.
    Junction,
    /// A whole line of cells with two ways out.
    Corridor,
}

#[derive(Clone, Copy, Debug)]
pub struct Node {
    /// The cells that are saved if it is safe.
    pub weight: u32,
    /// The cells that are saved if it is a wall: the dead ends behind it.
    pub pocket: u32,
    /// Where that wall stands, as an offset in the lab with a border round it.
    pub site: u32,
}

pub struct Graph {
    pub nodes: Vec<Node>,
    /// These two are apart from the nodes, as the search reads little else.
    pub kinds: Vec<Kind>,
    pub neighbours: Vec<[NodeId; 4]>,
    /// The length of a row with its border.
    pub stride: usize,
}

impl Graph {
    pub fn ids(&self) -> std::ops::Range<NodeId> {
        SOLID + 1..self.nodes.len() as NodeId
    }

    #[inline]
    pub fn kind(&self, node: NodeId) -> Kind {
        self.kinds[node as usize]
    }

    #[inline]
    pub fn is_corridor(&self, node: NodeId) -> bool {
        self.kind(node) == Kind::Corridor
    }

    #[inline]
    pub fn around(&self, node: NodeId) -> [NodeId; 4] {
        self.neighbours[node as usize]
    }

    /// Where a step `from` a node `to` its neighbour ends, if it goes on through a corridor.
    #[inline]
    pub fn beyond(&self, from: NodeId, to: NodeId) -> NodeId {
        let is_onward = |&node: &NodeId| node != SOLID && node != from;
        if self.is_corridor(to) {
            self.around(to).into_iter().find(is_onward).unwrap_or(from)
        } else {
            to
        }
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
