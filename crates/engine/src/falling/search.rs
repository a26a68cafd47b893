//! The search, which asks only whether a score reaches a target.

use std::cmp::Reverse;

use super::board::Board;
use super::score::{Bounds, Score, win_now};
use super::shape::{Cells, Shape, each};
use super::table::Table;
use super::zugzwang;
use crate::budget::Meter;

const MOST_COLUMNS: usize = 16;

pub(crate) struct Search<'a, 'b> {
    pub(crate) table: &'a mut Table,
    pub(crate) meter: &'a Meter<'b>,
}

impl Search<'_, '_> {
    /// A bound on the score: a lower one if it reaches `target`, and otherwise an upper one.
    pub(crate) fn bound<S: Shape>(&mut self, board: &Board<S>, target: Score) -> Option<Score> {
        if board.winning_moves() != 0 {
            return Some(win_now(board.left));
        }
        self.visit(board, target)
    }

    fn visit<S: Shape>(&mut self, board: &Board<S>, target: Score) -> Option<Score> {
        if let Some(bound) = board.bounds().and(self.table.get(board.key())).settle(target) {
            return Some(bound);
        }
        if zugzwang::falls_short(board, target) {
            return Some(target - 1);
        }
        let start = self.meter.nodes();
        self.meter.tick()?;
        let mut moves = [(0, 0); MOST_COLUMNS];
        let mut count = 0;
        for cell in each(board.safe_moves()) {
            moves[count] = (promise(board, cell), cell);
            count += 1;
        }
        moves[..count].sort_by_key(|&(promise, _)| Reverse(promise));
        let mut best = Score::MIN;
        for &(_, cell) in &moves[..count] {
            best = best.max(-self.visit(&board.after(cell), 1 - target)?);
            if best >= target {
                break;
            }
        }
        self.table.put(board.key(), Bounds::found(best, target), self.meter.nodes() - start);
        Some(best)
    }
}

/// Moves that leave more threats come first, and then those nearer the middle.
pub(crate) fn promise<S: Shape>(board: &Board<S>, cell: Cells) -> i32 {
    let off_centre = (2 * board.shape.column_of(cell) + 1).abs_diff(board.shape.width());
    (32 * board.after(cell).opponent_threats.count_ones()).cast_signed() - off_centre.cast_signed()
}
