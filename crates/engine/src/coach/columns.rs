//! Reading a board whose marks fall.
//!
//! A side's *winning cell* is an empty one that would complete a line for it, whether or not a disc can land there yet.

use noughts_rules::{Cell, Mark, Position, RuleSet};

use super::lines::lines_through;

pub(super) fn above(position: &Position, cell: Cell) -> Option<Cell> {
    position.rules().step(cell, (0, 1))
}

/// The line that makes a cell a winning cell for `side`.
pub(super) fn winning_line(position: &Position, cell: Cell, side: Mark) -> Option<Vec<Cell>> {
    lines_through(position, cell, side).find(|line| line.gaps == [cell]).map(|line| line.cells)
}

/// The winning cell of `side`'s that is directly above a cell, and its line.
pub(super) fn win_above(position: &Position, cell: Cell, side: Mark) -> Option<(Cell, Vec<Cell>)> {
    let upper = above(position, cell)?;
    Some((upper, winning_line(position, upper, side)?))
}

/// The legal moves that are directly under a winning cell of `side`'s.
pub(super) fn moves_under(position: &Position, side: Mark) -> Vec<Cell> {
    position.legal_moves().filter(|&cell| win_above(position, cell, side).is_some()).collect()
}

/// Whether `side` gets an empty cell by waiting: if the other columns fill up first, the opponent has to play
/// under it, and has no winning cell lower down.
pub(super) fn falls_to(position: &Position, cell: Cell, side: Mark) -> bool {
    let lower = (0..cell.row()).filter_map(|row| Cell::new(cell.column(), row));
    let mut to_fill = lower.filter(|&lower| position.mark_at(lower).is_none()).peekable();
    let moves_before = position.moves_left() - usize::from(position.rules().height() - cell.row());
    to_fill.peek().is_some()
        && moves_before.is_multiple_of(2) == (position.turn() == Some(side))
        && to_fill.all(|lower| winning_line(position, lower, side.other()).is_none())
}

/// Whether the opponent has a cell in another column for each move that it takes to fill a line.
pub(super) fn has_room(position: &Position, line: &[Cell]) -> bool {
    let empty = || position.rules().cells().filter(|&cell| position.mark_at(cell).is_none());
    let elsewhere = empty().filter(|cell| line.iter().all(|each| each.column() != cell.column()));
    elsewhere.count() >= empty().filter(|cell| line.contains(cell)).count()
}

/// How many columns lie between a cell's and the middle one or two.
pub(super) fn off_centre(rules: RuleSet, cell: Cell) -> u8 {
    (2 * cell.column() + 1).abs_diff(rules.width()) / 2
}
