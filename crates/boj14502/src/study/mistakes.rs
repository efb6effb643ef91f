//! Wrong solvers, each with one mistake from published solutions.

use gridcore::locale::Locale;
use gridcore::study::{Cells, Mistake, Model, Prediction, cells_of};

use super::bitboard::{
    Board, Boards, after, column_of, each, first_columns, infected, row_of, triples,
};
use crate::JUDGE_WALLS;
use crate::messages::MESSAGES;

pub fn all(locale: Locale) -> Vec<Mistake> {
    let advice = |id| MESSAGES.text(locale, id, &[]);
    vec![
        Mistake {
            id: "map-not-reset",
            advice: advice("map-not-reset"),
            example: cells_of("000/022/111"),
            models: Unreset::all().map(|program| model(move |lab| program.best(lab))).collect(),
        },
        Mistake {
            id: "last-cell-skipped",
            advice: advice("last-cell-skipped"),
            example: cells_of("000/022/111"),
            models: vec![model(|lab| {
                best(lab, triples(lab.empty ^ (1 << lab.empty.ilog2()), in_order))
            })],
        },
        Mistake {
            id: "counts-before-spread",
            advice: advice("counts-before-spread"),
            example: cells_of("002/200/111"),
            models: vec![model(|lab| Some(lab.empty.count_ones() - JUDGE_WALLS as u32))],
        },
        Mistake {
            id: "rows-for-columns",
            advice: advice("rows-for-columns"),
            example: cells_of("0000/2211/1111"),
            models: ShortLoops::models(),
        },
        Mistake {
            id: "fewer-than-three-walls",
            advice: advice("fewer-than-three-walls"),
            example: cells_of("000/221/111"),
            models: vec![
                model(|lab| best(lab, triples(lab.empty, |a, b| a <= b))),
                model(|lab| {
                    best(
                        lab,
                        triples(lab.empty, |a, b| a <= b).filter(|walls| walls.count_ones() > 1),
                    )
                }),
            ],
        },
        Mistake {
            id: "column-not-restarted",
            advice: advice("column-not-restarted"),
            example: cells_of("000/022/111"),
            models: vec![
                model(|lab| {
                    best(
                        lab,
                        triples(lab.empty, |a, b| {
                            row_of(b) >= row_of(a) && column_of(b) > column_of(a)
                        }),
                    )
                }),
                model(|lab| {
                    best(lab, triples(lab.empty, |a, b| b > a && column_of(b) >= column_of(a)))
                }),
            ],
        },
    ]
}

/// A program that makes no trial prints whatever its best started as.
fn prints(best: Option<u32>) -> Prediction {
    best.map_or(Prediction::Unknown, |best| Prediction::Prints(format!("{best}\n")))
}

fn model(solve: impl Fn(Boards) -> Option<u32> + 'static) -> Model {
    Box::new(move |cells| prints(solve(Boards::of(cells))))
}

fn in_order(a: Board, b: Board) -> bool {
    a < b
}

fn best(lab: Boards, placements: impl Iterator<Item = Board>) -> Option<u32> {
    placements.map(|walls| lab.safe_with(walls)).max()
}

/// A program that floods its only map.
#[derive(Clone, Copy)]
struct Unreset {
    picking: Picking,
    /// Whether it looks for the viruses anew in each trial, and so finds the infected cells too.
    rescans: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Picking {
    /// From a list of the cells that were empty at the start; walls are taken down after a trial.
    Listed,
    /// The same, but the walls stay.
    ListedAndKept,
    /// From the cells that are empty now, each after the last.
    LiveInOrder,
    /// The same, but in every order.
    LiveInAnyOrder,
}

impl Unreset {
    fn all() -> impl Iterator<Item = Self> {
        let pickings = [
            Picking::ListedAndKept,
            Picking::Listed,
            Picking::LiveInOrder,
            Picking::LiveInAnyOrder,
        ];
        pickings
            .into_iter()
            .flat_map(|picking| [true, false].map(|rescans| Self { picking, rescans }))
    }

    fn best(self, lab: Boards) -> Option<u32> {
        self.build(lab, &mut { lab }, lab.all, JUDGE_WALLS)
    }

    fn build(
        self,
        original: Boards,
        map: &mut Boards,
        sites: Board,
        missing: usize,
    ) -> Option<u32> {
        if missing == 0 {
            let spread =
                infected(map.empty, if self.rescans { map.viruses } else { original.viruses });
            (map.empty, map.viruses) = (map.empty & !spread, map.viruses | spread);
            return Some(map.empty.count_ones());
        }
        let is_listed = matches!(self.picking, Picking::Listed | Picking::ListedAndKept);
        let mut best = None;
        for wall in each(sites & original.empty) {
            let later = if self.picking == Picking::LiveInAnyOrder { sites } else { after(wall) };
            let makes_a_triple = (later & original.empty).count_ones() as usize >= missing - 1;
            let is_picked = if is_listed { makes_a_triple } else { map.empty & wall != 0 };
            if is_picked {
                (map.empty, map.viruses) = (map.empty & !wall, map.viruses & !wall);
                best = best.max(self.build(original, map, later, missing - 1));
                map.empty |= if self.picking == Picking::ListedAndKept { 0 } else { wall };
            }
        }
        best
    }
}

/// How a program finds the number of safe cells.
#[derive(Clone, Copy)]
enum Tally {
    Counts,
    Subtracts,
}

/// The set of loops that stop at column N.
#[derive(Clone, Copy)]
struct ShortLoops(u8);

impl ShortLoops {
    const READING: u8 = 1;
    const PICKING: u8 = 2;
    const COPYING: u8 = 4;
    const FINDING_VIRUSES: u8 = 8;
    const SPREADING: u8 = 16;
    const COUNTING: u8 = 32;
    const ALL: u8 = 63;

    /// Each set of loops in a program that counts its safe cells, the largest set first; and in one
    /// that subtracts the infected cells from its list of empty ones.
    fn models() -> Vec<Model> {
        let counting = (1..=Self::ALL).rev().map(|loops| (loops, Tally::Counts));
        let subtracting = (1..Self::COUNTING).map(|loops| (loops, Tally::Subtracts));
        let model =
            |(loops, tally)| Box::new(move |cells: &Cells| Self(loops).predict(cells, tally));
        counting.chain(subtracting).map(|program| model(program) as Model).collect()
    }

    fn predict(self, cells: &Cells, tally: Tally) -> Prediction {
        if cells.size().rows > cells.size().cols {
            return Prediction::LeavesTheGrid;
        }
        let lab = Boards::of(cells);
        let reach = |stage: u8| {
            if self.0 & stage == 0 { lab.all } else { lab.all & first_columns(cells.size().rows) }
        };
        // Cells that are never read, or never copied, stay 0.
        let (read, copied) = (reach(Self::READING), reach(Self::COPYING));
        let empty = lab.empty | (lab.all & !read);
        let viruses = lab.viruses & read & copied & reach(Self::FINDING_VIRUSES);
        let listed = empty & reach(Self::PICKING);
        let safe = |walls: Board| {
            let copy = (empty & !walls) | (lab.all & !copied);
            let infected = infected(copy & reach(Self::SPREADING), viruses);
            match tally {
                Tally::Counts => Some((copy & !infected & reach(Self::COUNTING)).count_ones()),
                Tally::Subtracts => {
                    (listed ^ walls).count_ones().checked_sub(infected.count_ones())
                }
            }
        };
        prints(triples(listed, in_order).filter_map(safe).max())
    }
}
