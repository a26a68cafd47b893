//! Settles a position without a search, where the opponent need only follow the mover.
//!
//! The follower pairs the empty cells of a column, and answers a move in the lower cell of a pair with the
//! upper one, so it *claims* every second row. A playable cell in such a row has no pair and is *spare*. While
//! the spares are even in number, a move in one is answered in another, and the follower never has to lead.

use super::board::Board;
use super::geometry::{Cells, Geometry, each, first, several};
use super::score::Score;

/// Whether following keeps the mover's score under `target`.
#[inline(always)]
pub(crate) fn falls_short<G: Geometry>(board: &Board<G>, target: Score) -> bool {
    let geometry = board.geometry;
    let from_top = geometry.alternate_rows();
    // A column ends at a threat of the follower's, so it can be paired from there instead of from the top.
    // That adds a spare or removes one.
    let threats = board.opponent_threats & !from_top & !board.playable();
    let column = |cells| geometry.column(geometry.column_of(cells));
    let rows = match (board.left.is_multiple_of(2), threats) {
        (false, 0) => return target > 0 && holds_one_column(board),
        (false, _) => from_top ^ column(threats),
        (true, 0) => from_top,
        (true, _) => match threats & !column(threats) {
            0 => from_top,
            others => from_top ^ column(threats) ^ column(others),
        },
    };
    follows(board, rows, target)
}

/// Whether claiming `rows`, in which the spares are even in number, keeps the mover's score under `target`.
#[inline(always)]
fn follows<G: Geometry>(board: &Board<G>, rows: Cells, target: Score) -> bool {
    let (geometry, empty) = (board.geometry, board.empty());
    let mut spares = rows & board.playable();
    let claimed = rows & empty & !spares;
    if target <= 0 {
        // The follower has to win, and soon enough. The cells above the winning one will still be empty.
        let low_enough = geometry.rows(geometry.height().saturating_sub(2 * target.unsigned_abs()));
        if !geometry.has_line(board.opponent | claimed & low_enough) {
            return false;
        }
    }
    let mut pair = None;
    all_lines(board, board.mover | empty & !claimed, &geometry.steps(), |needed| {
        // The follower may have a line of its own by the time that these cells can be played.
        let below = (1..geometry.height()).fold(needed, |cells, _| cells | cells >> 1 & empty);
        if pair.is_some_and(|pair| needed & pair == pair) || geometry.has_line(board.opponent | claimed & below) {
            return true;
        }
        let free = needed & spares;
        let two = first(free) | first(free ^ first(free));
        (pair, spares) = (Some(two), spares ^ two);
        several(two)
    })
}

/// Whether the mover can complete no line, when an odd number of cells is empty.
///
/// The follower will have to lead at some point, but can keep out of one column until the mover has filled
/// it, and so claim the rows there that are not paired from the top. In the others it only stops upright lines.
#[inline(always)]
fn holds_one_column<G: Geometry>(board: &Board<G>) -> bool {
    let geometry = board.geometry;
    let rows = geometry.all() & !geometry.alternate_rows();
    let spares = rows & board.playable();
    // Each column is named by the bit above it.
    let columns_of = |cells: Cells| (cells + geometry.all()) & !geometry.all();
    // A spare that made an upright threat would force the follower into its column.
    let upright = geometry.line_starts(board.mover | (spares | spares << 1) & geometry.all(), 1);
    let mut columns = columns_of(geometry.all()) & !columns_of(upright);
    all_lines(board, board.mover | board.empty(), &geometry.steps()[1..], |needed| {
        columns &= columns_of(needed & rows & !spares);
        columns != 0
    })
}

/// Whether `is_stopped` holds for the empty cells of each line within `cells` that runs by one of `steps`.
#[inline(always)]
fn all_lines<G: Geometry>(
    board: &Board<G>,
    cells: Cells,
    steps: &[u32],
    mut is_stopped: impl FnMut(Cells) -> bool,
) -> bool {
    for &step in steps {
        for start in each(board.geometry.line_starts(cells, step)) {
            if !is_stopped(board.geometry.lines_from(start, step) & board.empty()) {
                return false;
            }
        }
    }
    true
}
