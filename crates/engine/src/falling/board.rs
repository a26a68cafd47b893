//! A position as sets of cells, seen from the side to move.

use noughts_rules::Position;

use super::geometry::{Cells, Geometry, several};
use super::score::{Bounds, win_now};
use crate::marks::masks;

/// Nobody has a line yet. A *threat* is an empty cell that would complete one, whether or not it can be played.
#[derive(Clone, Copy)]
pub(crate) struct Board<G> {
    pub(crate) geometry: G,
    pub(crate) mover: Cells,
    pub(crate) opponent: Cells,
    pub(crate) mover_threats: Cells,
    pub(crate) opponent_threats: Cells,
    /// How many cells are empty.
    pub(crate) left: u32,
}

/// The same for two boards only if they have the same score.
pub(crate) type Key = u64;

impl<G: Geometry> Board<G> {
    pub(crate) fn new(geometry: G, mover: Cells, opponent: Cells) -> Self {
        let empty = geometry.all() ^ mover ^ opponent;
        let [mover_threats, opponent_threats] = [mover, opponent].map(|marks| geometry.completions(marks) & empty);
        Self { geometry, mover, opponent, mover_threats, opponent_threats, left: empty.count_ones() }
    }

    /// The board of a game that is not over.
    pub(crate) fn of(geometry: G, position: &Position) -> Self {
        let [mover, opponent] = masks(position, |cell| geometry.bit(cell));
        Self::new(geometry, mover, opponent)
    }

    #[inline(always)]
    pub(crate) fn taken(&self) -> Cells {
        self.mover | self.opponent
    }

    #[inline(always)]
    pub(crate) fn empty(&self) -> Cells {
        self.geometry.all() ^ self.taken()
    }

    #[inline(always)]
    pub(crate) fn playable(&self) -> Cells {
        (self.taken() + self.geometry.bottom()) & self.geometry.all()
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
            geometry: self.geometry,
            mover: self.opponent,
            opponent: marks,
            mover_threats: self.opponent_threats & !cell,
            opponent_threats: self.geometry.completions(marks) & (self.empty() ^ cell),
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
        let key = self.taken() + self.geometry.bottom() + self.mover;
        key.min(self.geometry.mirror(key))
    }
}

/// A board that is waiting to be searched.
pub(crate) struct Node<G> {
    pub(crate) board: Board<G>,
    pub(crate) key: Key,
    /// The higher, the sooner among its siblings.
    pub(crate) promise: i32,
}

impl<G: Geometry> Node<G> {
    #[inline(always)]
    pub(crate) fn new(board: Board<G>) -> Self {
        Self { board, key: board.key(), promise: 0 }
    }
}
