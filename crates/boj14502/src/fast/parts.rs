//! Shares the anchors of a large graph among threads.
//!
//! An anchor leaves nothing behind but its own exposure. So a thread can start in the middle of the
//! order, with the anchors before its own exposed already.

use std::ops::Range;
use std::thread;

use super::anchors;
use super::cluster::Clusters;
use super::graph::{Graph, NodeId};

/// It does not depend on the machine, so that the same lab always gets the same placement.
const PARTS: NodeId = 4;
/// A smaller graph is done before threads would pay.
const MIN_NODES: usize = 20_000;

pub fn clusters(graph: &Graph, budget: usize, progress: &mut dyn FnMut(f64)) -> Clusters {
    clusters_in(if graph.nodes.len() < MIN_NODES { 1 } else { PARTS }, graph, budget, progress)
}

pub(super) fn clusters_in(
    parts: NodeId,
    graph: &Graph,
    budget: usize,
    progress: &mut dyn FnMut(f64),
) -> Clusters {
    let Range { start, end } = graph.ids();
    let part = |index: NodeId| {
        start + (end - start) * index / parts..start + (end - start) * (index + 1) / parts
    };
    thread::scope(|scope| {
        let spawn =
            |index| scope.spawn(move || anchors::clusters(graph, part(index), budget, &mut |_| {}));
        let others: Vec<_> = (1..parts).map(spawn).collect();
        // The parts take about equally long, so the first speaks for all.
        let mut all = anchors::clusters(graph, part(0), budget, progress);
        others
            .into_iter()
            .for_each(|other| all.append(other.join().expect("the search does not panic")));
        all
    })
}
