//! A position as sets of cells, seen from the side to move.

use noughts_rules::Position;

use super::score::{Bounds, win_now};
use super::shape::{Cells, Shape, several};

/// Nobody has a line yet. A *threat* is an empty cell that would complete one, whether or not it can be played.
#[derive(Clone, Copy)]
pub(crate) struct Board<S> {
    pub(crate) shape: S,
    pub(crate) mover: Cells,
    pub(crate) opponent: Cells,
    pub(crate) mover_threats: Cells,
    pub(crate) opponent_threats: Cells,
    /// How many cells are empty.
    pub(crate) left: u32,
}

/// The same for two boards only if they have the same score.
pub(crate) type Key = u64;

impl<S: Shape> Board<S> {
    pub(crate) fn new(shape: S, mover: Cells, opponent: Cells) -> Self {
        let empty = shape.all() ^ mover ^ opponent;
        let [mover_threats, opponent_threats] = [mover, opponent].map(|marks| shape.completions(marks) & empty);
        Self { shape, mover, opponent, mover_threats, opponent_threats, left: empty.count_ones() }
    }

    /// The board of a game that is not over.
    pub(crate) fn of(shape: S, position: &Position) -> Self {
        let mut marks = [0, 0];
        for cell in position.rules().cells() {
            if let Some(mark) = position.mark_at(cell) {
                marks[usize::from(Some(mark) != position.turn())] |= shape.cell(cell);
            }
        }
        Self::new(shape, marks[0], marks[1])
    }

    #[inline(always)]
    pub(crate) fn taken(&self) -> Cells {
        self.mover | self.opponent
    }

    #[inline(always)]
    pub(crate) fn empty(&self) -> Cells {
        self.shape.all() ^ self.taken()
    }

    #[inline(always)]
    pub(crate) fn playable(&self) -> Cells {
        (self.taken() + self.shape.bottom()) & self.shape.all()
    }

    #[inline(always)]
    pub(crate) fn winning_moves(&self) -> Cells {
        self.playable() & self.mover_threats
    }

    /// The moves after which the opponent cannot win at once.
    #[inline(always)]
    pub(crate) fn safe_moves(&self) -> Cells {
        let blocks = self.playable() & self.opponent_threats;
        let moves = if blocks == 0 { self.playable() } else { blocks };
        if several(blocks) { 0 } else { moves & !(self.opponent_threats >> 1) }
    }

    /// The board after a move that does not win.
    #[inline(always)]
    pub(crate) fn after(&self, cell: Cells) -> Self {
        let marks = self.mover | cell;
        Self {
            shape: self.shape,
            mover: self.opponent,
            opponent: marks,
            mover_threats: self.opponent_threats & !cell,
            opponent_threats: self.shape.completions(marks) & (self.empty() ^ cell),
            left: self.left - 1,
        }
    }

    /// What the next two plies show, given that the mover cannot win at once.
    #[inline(always)]
    pub(crate) fn bounds(&self) -> Bounds {
        let win_after = |plies| win_now(self.left.saturating_sub(plies));
        if self.safe_moves() == 0 {
            Bounds::exactly(-win_after(1))
        } else {
            Bounds { least: -win_after(3), most: win_after(2) }
        }
    }

    /// In each column, the mover's marks under a bit that gives the height. A mirror image has the same key.
    #[inline(always)]
    pub(crate) fn key(&self) -> Key {
        let key = self.taken() + self.shape.bottom() + self.mover;
        key.min(self.shape.mirror(key))
    }
}

/// A board that is waiting to be searched.
pub(crate) struct Node<S> {
    pub(crate) board: Board<S>,
    pub(crate) key: Key,
    /// The higher, the sooner among its siblings.
    pub(crate) promise: i32,
}

impl<S: Shape> Node<S> {
    #[inline(always)]
    pub(crate) fn new(board: Board<S>) -> Self {
        Self { board, key: board.key(), promise: 0 }
    }
}
