//! The order of the anchors, which decides the time and never the answer.
//!
//! An anchor beside exposed nodes is cheap, as its flow is close by. But behind a narrow pass each
//! such anchor would list the same huge cluster, a node smaller every time. So anchors spread from
//! seeds only for as long as that stays cheap, and the seeds come in ever denser random levels,
//! which cut huge clusters down to size.

use super::cluster::Clusters;
use super::graph::{Graph, Kind, NodeId};
use super::search::Search;

/// The work between two reports of progress, in nodes visited.
const WORK_PER_REPORT: u64 = 1 << 12;

/// Makes every node an anchor, and returns the clusters that were found.
pub fn clusters(graph: &Graph, budget: usize, progress: &mut dyn FnMut(f64)) -> Clusters {
    let mut search = Search::new(graph, budget);
    let mut meter = Meter::new(graph, progress);
    // What an anchor may cost on average and still be cheap. It doubles with each wall.
    let allowance = 4_u64 << budget.min(16);
    let mut pending = Vec::with_capacity(64);

    for level in (0..=graph.ids().end.ilog2() / 2).rev() {
        for seed in graph.ids().filter(|&node| level_of(node) >= level) {
            let Some(work) = search.anchor(seed) else { continue };
            meter.count(work);
            // Spreading may cost what a few more seeds would, so it can never do much harm.
            let mut credit = 2 * work + 4 * allowance;
            pending.clear();
            pending.push(seed);
            'spread: while let Some(exposed) = pending.pop() {
                for next in graph.around(exposed) {
                    let Some(work) = search.anchor(next) else { continue };
                    meter.count(work);
                    let Some(left) = (credit + allowance).checked_sub(work) else { break 'spread };
                    credit = left;
                    pending.push(next);
                }
            }
        }
    }
    search.into_clusters()
}

/// A fixed, random-looking level. Each has a quarter as many nodes as the one below.
fn level_of(node: NodeId) -> u32 {
    let mixed = node.wrapping_mul(0x9E37_79B9);
    (mixed ^ (mixed >> 15)).wrapping_mul(0x85EB_CA6B).leading_zeros() / 2
}

/// Reports the share of the anchors that are done.
struct Meter<'a> {
    report: &'a mut dyn FnMut(f64),
    done: u32,
    anchors: usize,
    unreported_work: u64,
}

impl<'a> Meter<'a> {
    fn new(graph: &Graph, report: &'a mut dyn FnMut(f64)) -> Self {
        let anchors = graph.ids().filter(|&node| graph[node].kind != Kind::Exposed).count();
        Self { report, done: 0, anchors, unreported_work: 0 }
    }

    fn count(&mut self, work: u64) {
        self.done += 1;
        self.unreported_work += work;
        if self.unreported_work >= WORK_PER_REPORT {
            self.unreported_work = 0;
            (self.report)(f64::from(self.done) / self.anchors as f64);
        }
    }
}
