//! What a search is told beyond the rules: which moves to try first, and what is already known.

use super::board::{Board, Node};
use super::book::Book;
use super::geometry::{Four, Geometry};
use super::policy::{Accumulator, Policy};
use super::score::{Bounds, Score};

pub(crate) trait Guide<G>: Copy {
    /// Work that is handed down from a position to those that follow it.
    type State: Default;

    /// Sets the promise of each child, for a mover who wants to reach `target`.
    fn rate(self, earlier: &Self::State, board: &Board<G>, target: Score, children: &mut [Node<G>]) -> Self::State;

    fn recall(self, _: &Node<G>) -> Bounds {
        Bounds::UNKNOWN
    }
}

/// For any board. Moves that leave more threats come first, and then those nearer the middle.
#[derive(Clone, Copy)]
pub(crate) struct ByThreats;

impl<G: Geometry> Guide<G> for ByThreats {
    type State = ();

    #[inline(always)]
    fn rate(self, (): &(), board: &Board<G>, _: Score, children: &mut [Node<G>]) {
        for child in children {
            let column = board.geometry.column_of(child.board.opponent ^ board.mover);
            let off_centre = (2 * column + 1).abs_diff(board.geometry.width());
            child.promise = (32 * child.board.opponent_threats.count_ones()).cast_signed() - off_centre.cast_signed();
        }
    }
}

/// For Four in a row.
#[derive(Clone, Copy)]
pub(crate) struct Learned<'a> {
    pub(crate) policy: &'a Policy,
    pub(crate) book: Option<&'a Book>,
}

impl Guide<Four> for Learned<'_> {
    type State = Accumulator;

    #[inline(always)]
    fn rate(
        self,
        earlier: &Accumulator,
        board: &Board<Four>,
        target: Score,
        children: &mut [Node<Four>],
    ) -> Accumulator {
        self.policy.rate(earlier, board, target, children)
    }

    #[inline(always)]
    fn recall(self, child: &Node<Four>) -> Bounds {
        match self.book {
            Some(book) if Book::covers(&child.board) => book.get(child.key),
            _ => Bounds::UNKNOWN,
        }
    }
}
