//! Which lines a weak level fails to notice. It then plays as well as it can on a board without them.

use fastrand::Rng;
use noughts_rules::{Cell, Position};

use super::line_counts::LineCounts;
use crate::marks::mover;

/// How readily a line is overlooked, in percent of the level's own chance, which is for the opponent's rows.
const COLUMN: u32 = 40;
const DIAGONAL: u32 = 170;
const OWN: u32 = 60;
/// None of its discs is on top of a column, so nothing has happened there lately.
const BURIED: u32 = 150;
/// It cannot be completed yet. To miss such a line is to play under a winning cell.
const IN_THE_AIR: u32 = 200;

/// The board as it is seen on one turn, by a player who overlooks so many of the opponent's rows in 1,000.
pub(super) fn as_seen(position: &Position, overlooks: u16, rng: &mut Rng) -> LineCounts {
    let is_filled = |cell: Cell| position.mark_at(cell).is_some();
    let beside = |cell, rows| position.rules().step(cell, (0, rows));
    let is_on_top = |&cell: &Cell| is_filled(cell) && !beside(cell, 1).is_some_and(is_filled);
    let is_in_the_air = |&cell: &Cell| !beside(cell, -1).is_none_or(is_filled);
    LineCounts::new(position, |cells, (columns, rows)| {
        let factors = [
            (columns == 0, COLUMN),
            (columns != 0 && rows != 0, DIAGONAL),
            (!cells.iter().any(is_on_top), BURIED),
            (cells.iter().any(is_in_the_air), IN_THE_AIR),
        ];
        let applying = factors.into_iter().filter(|&(applies, _)| applies);
        let chance = applying.fold(u32::from(overlooks), |chance, (_, factor)| chance * factor / 100);
        [0, 1].map(|side| rng.u32(..1_000) >= if side == mover(position) { chance * OWN / 100 } else { chance })
    })
}

/// The board with every line on it.
pub(super) fn in_full(position: &Position) -> LineCounts {
    LineCounts::new(position, |_, _| [true; 2])
}
