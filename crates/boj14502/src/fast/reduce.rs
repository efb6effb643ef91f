//! Builds the graph of a lab, without the cells where no best wall can stand.
//!
//! ```text
//! V E c c c J . .      E  exposed
//! # # p # # . . .      p  a dead end, saved by a wall at its mouth: that cell's pocket
//! # # p p # # # #      c  a corridor, which becomes one node
//! ```
//!
//! A wall inside a dead end does better at its mouth. A wall in a corridor with safe cells on one
//! side does better a step towards the other. That leaves only the wall that guards a pocket.

use super::graph::{Graph, Kind, Node, NodeId, SOLID};
use crate::{Cell, Lab};

pub fn graph_of(lab: &Lab) -> Graph {
    let mut floor = Floor::reached_in(lab);
    floor.fold_dead_ends();
    floor.into_graph()
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Ground {
    /// A wall, a virus, the border, or a folded dead end.
    Blocked,
    Unreached,
    Inner,
    Exposed,
}

/// The lab with a border, so that every cell has four neighbours.
struct Floor {
    stride: usize,
    ground: Vec<Ground>,
    pockets: Vec<u32>,
}

impl Floor {
    fn reached_in(lab: &Lab) -> Self {
        let size = lab.grid().size();
        let stride = size.cols + 2;
        let sites = (size.rows + 2) * stride;
        let mut floor =
            Self { stride, ground: vec![Ground::Blocked; sites], pockets: vec![0; sites] };
        let mut front = Vec::new();
        for (row, cells) in lab.grid().rows().enumerate() {
            for (site, &cell) in ((row + 1) * stride + 1..).zip(cells) {
                floor.ground[site] =
                    if cell == Cell::Empty { Ground::Unreached } else { Ground::Blocked };
                if cell == Cell::Virus {
                    front.push(site);
                }
            }
        }

        // The first wave of the flood is what lies beside a virus.
        let (mut ground, mut next_front) = (Ground::Exposed, Vec::new());
        while !front.is_empty() {
            for site in front.drain(..) {
                for next in floor.around(site) {
                    if floor.ground[next] == Ground::Unreached {
                        floor.ground[next] = ground;
                        next_front.push(next);
                    }
                }
            }
            std::mem::swap(&mut front, &mut next_front);
            ground = Ground::Inner;
        }
        floor
    }

    fn around(&self, site: usize) -> [usize; 4] {
        [site - self.stride, site - 1, site + 1, site + self.stride]
    }

    fn exits(&self, site: usize) -> impl Iterator<Item = usize> + '_ {
        self.around(site).into_iter().filter(|&next| self.ground[next] != Ground::Blocked)
    }

    fn is_inner_with(&self, exits: usize, site: usize) -> bool {
        self.ground[site] == Ground::Inner && self.exits(site).count() == exits
    }

    fn fold_dead_ends(&mut self) {
        for mut site in 0..self.ground.len() {
            while self.is_inner_with(1, site) {
                let mouth = self.exits(site).next().expect("it has one exit");
                self.pockets[mouth] += 1 + self.pockets[site];
                self.ground[site] = Ground::Blocked;
                site = mouth;
            }
        }
    }

    fn into_graph(self) -> Graph {
        let mut ids = vec![SOLID; self.ground.len()];
        let mut nodes = Vec::with_capacity(self.ground.len().min(1 << 10));
        // The sites of each node's neighbours, until all have ids. Site 0 is in the border.
        let mut links = Vec::with_capacity(nodes.capacity());
        nodes.push(Node { weight: 0, pocket: 0, site: 0 });
        links.push([0; 4]);
        let mut kinds = vec![Kind::Solid];

        for site in 0..ids.len() {
            let kind = match self.ground[site] {
                Ground::Exposed => Kind::Exposed,
                Ground::Inner if ids[site] != SOLID => continue,
                Ground::Inner if self.is_inner_with(2, site) => Kind::Corridor,
                Ground::Inner => Kind::Junction,
                Ground::Blocked | Ground::Unreached => continue,
            };
            ids[site] = nodes.len() as NodeId;
            let pocket = self.pockets[site];
            let mut node = Node { weight: 1 + pocket, pocket, site: site as u32 };
            let mut beside = self.around(site);
            if kind == Kind::Corridor {
                beside = beside.map(|next| self.follow_corridor(site, next, &mut node, &mut ids));
            }
            nodes.push(node);
            kinds.push(kind);
            links.push(beside.map(|site| site as u32));
        }
        links.iter_mut().flatten().for_each(|link| *link = ids[*link as usize]);
        Graph { nodes, kinds, neighbours: links, stride: self.stride }
    }

    /// Adds the corridor's cells from `site` on to `node`, and returns the site just past them.
    fn follow_corridor(
        &self,
        mut from: usize,
        mut site: usize,
        node: &mut Node,
        ids: &mut [NodeId],
    ) -> usize {
        while self.is_inner_with(2, site) {
            ids[site] = ids[from];
            node.weight += 1 + self.pockets[site];
            if self.pockets[site] > node.pocket {
                (node.pocket, node.site) = (self.pockets[site], site as u32);
            }
            let onward = self.exits(site).find(|&next| next != from).expect("it has two exits");
            (from, site) = (site, onward);
        }
        site
    }
}
