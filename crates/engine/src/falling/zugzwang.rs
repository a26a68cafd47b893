//! Settles a position without a search, where the opponent need only follow the mover.
//!
//! The follower pairs the empty cells of each column from the top, and answers a move in the lower cell
//! of a pair with the upper one. A column with an odd number has a *spare* cell at the bottom, and a move
//! in one spare is answered in another. That fixes beforehand which cells each side can get.

use super::board::Board;
use super::score::Score;
use super::shape::{Cells, Shape, each, first, several};

/// Whether following keeps the mover's score under `target`.
#[inline(always)]
pub(crate) fn falls_short<S: Shape>(board: &Board<S>, target: Score) -> bool {
    let (shape, empty, playable) = (board.shape, board.empty(), board.playable());
    let mut upper = shape.alternate_rows();
    if board.left % 2 == 1 {
        // One spare would have no partner. But a column ends at a threat of the follower's, so it can be
        // paired from there instead, which adds a spare or removes one.
        let threats = board.opponent_threats & !upper & !playable;
        if threats == 0 {
            return false;
        }
        upper ^= shape.column(shape.column_of(threats));
    }
    let spares = upper & playable;
    let claimed = upper & empty & !spares;
    if target <= 0 {
        // The follower has to win, and soon enough: the cells above the last move stay empty.
        let rows = shape.height().saturating_sub(2 * target.unsigned_abs());
        if !shape.has_line(board.opponent | claimed & shape.rows(rows)) {
            return false;
        }
    }
    stops_every_line(board, claimed, spares)
}

/// Whether the mover can complete no line while the follower takes `claimed` and half of `spares`.
#[inline(always)]
fn stops_every_line<S: Shape>(board: &Board<S>, claimed: Cells, spares: Cells) -> bool {
    let (shape, empty) = (board.shape, board.empty());
    let reach = board.mover | empty & !claimed;
    let (mut unpaired, mut pair) = (spares, 0);
    for step in shape.steps() {
        for start in each(shape.line_starts(reach, step)) {
            let needed = shape.lines_from(start, step) & empty;
            if pair != 0 && needed & pair == pair {
                continue;
            }
            // The follower may have a line of its own by the time that these cells can be played.
            let below = (1..shape.height()).fold(needed, |cells, _| cells | cells >> 1 & empty);
            if shape.has_line(board.opponent | claimed & below) {
                continue;
            }
            let free = needed & unpaired;
            if !several(free) {
                return false;
            }
            pair = first(free) | first(free ^ first(free));
            unpaired ^= pair;
        }
    }
    true
}
