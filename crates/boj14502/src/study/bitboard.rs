//! A legal lab as sets of cells, so that a wrong solver tries all its triples in a moment.

use gridcore::study::Cells;

use super::{EMPTY, VIRUS};

/// Cell (row, col) is bit `8 * row + col`.
pub type Board = u64;

#[derive(Clone, Copy)]
pub struct Boards {
    pub all: Board,
    pub empty: Board,
    pub viruses: Board,
}

impl Boards {
    pub fn of(cells: &Cells) -> Self {
        let board = |is_in: &dyn Fn(u8) -> bool| {
            cells
                .size()
                .positions()
                .filter(|&at| is_in(cells[at]))
                .map(|at| 1 << (8 * at.row + at.col))
                .sum()
        };
        Self {
            all: board(&|_| true),
            empty: board(&|cell| cell == EMPTY),
            viruses: board(&|cell| cell == VIRUS),
        }
    }

    /// The safe cells once `walls` are built.
    pub fn safe_with(self, walls: Board) -> u32 {
        let empty = self.empty & !walls;
        (empty & !infected(empty, self.viruses)).count_ones()
    }
}

pub fn first_columns(count: usize) -> Board {
    ((1 << count) - 1) * 0x0101_0101_0101_0101
}

pub fn column_of(cell: Board) -> u32 {
    cell.trailing_zeros() % 8
}

pub fn row_of(cell: Board) -> u32 {
    cell.trailing_zeros() / 8
}

/// The cells of `empty` that `viruses` spread to.
pub fn infected(empty: Board, viruses: Board) -> Board {
    let (mut reached, mut front) = (0, viruses);
    while front != 0 {
        let sideways = ((front << 1) & !first_columns(1)) | ((front >> 1) & first_columns(7));
        front = (sideways | (front << 8) | (front >> 8)) & empty & !reached;
        reached |= front;
    }
    reached
}

/// Each cell on its own, in reading order.
pub fn each(mut board: Board) -> impl Iterator<Item = Board> {
    std::iter::from_fn(move || {
        let first = board & board.wrapping_neg();
        board ^= first;
        (first != 0).then_some(first)
    })
}

/// The cells that come after `cell` in reading order.
pub fn after(cell: Board) -> Board {
    !(cell | (cell - 1))
}

/// Each choice of three cells of `board`, of which each may follow the one before.
pub fn triples(board: Board, may_follow: fn(Board, Board) -> bool) -> impl Iterator<Item = Board> {
    let following = move |cell| each(board).filter(move |&next| may_follow(cell, next));
    each(board)
        .flat_map(move |a| following(a).flat_map(move |b| following(b).map(move |c| a | b | c)))
}
