//! What keys and swipes mean on the board.

use noughts_rules::{Cell, RuleSet};

use crate::scene::action::{Action, REDO, UNDO};

/// A swipe that starts this near the side of the screen is the browser's back or forward gesture.
const EDGE_PX: i32 = 28;
const MIN_SWIPE_PX: i32 = 56;

/// Left undoes and right redoes. Points are `(x, y)` in CSS pixels.
pub fn swipe(from: (i32, i32), to: (i32, i32), screen_width: i32) -> Option<Action> {
    let (across, down) = (to.0 - from.0, to.1 - from.1);
    let deliberate = across.abs() >= MIN_SWIPE_PX && across.abs() >= 2 * down.abs();
    let clear_of_edges = (EDGE_PX..=screen_width - EDGE_PX).contains(&from.0);
    (deliberate && clear_of_edges).then_some(if across < 0 { UNDO } else { REDO })
}

/// Where a key takes the focus. With `control`, Home and End go to the corners.
pub fn step(rules: RuleSet, from: Cell, key: &str, control: bool) -> Option<Cell> {
    let (column, row) = (from.column(), from.row());
    let (right, bottom) = (rules.width() - 1, rules.height() - 1);
    let (column, row) = match key {
        "ArrowLeft" => (column.saturating_sub(1), row),
        "ArrowRight" => (column + 1, row),
        "ArrowUp" => (column, row.saturating_sub(1)),
        "ArrowDown" => (column, row + 1),
        "Home" => (0, if control { 0 } else { row }),
        "End" => (right, if control { bottom } else { row }),
        "PageUp" => (column, 0),
        "PageDown" => (column, bottom),
        _ => return None,
    };
    Cell::new(column.min(right), row.min(bottom))
}

/// The cell that a key from 1 to 9 plays, given nine cells in reading order.
pub fn numbered(cells: &[Cell], key: &str) -> Option<Cell> {
    match (cells.len(), key.as_bytes()) {
        (9, [digit @ b'1'..=b'9']) => Some(cells[usize::from(digit - b'1')]),
        _ => None,
    }
}
