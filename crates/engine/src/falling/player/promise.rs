//! Where perfect play is promised, whatever the budget.

use noughts_rules::{Cell, Mark, Position};

use super::line_counts::SIDE;
use crate::marks::marks;

/// With no more empty cells than this, a proof takes seconds at worst. With more it needs the opening book.
const WITHOUT_BOOK: usize = 33;

/// The book holds only what play can reach. From any other start that is so empty, a proof can take minutes.
pub(super) fn is_promised(position: &Position) -> bool {
    position.rules().is_solved() && (position.moves_left() <= WITHOUT_BOOK || could_be_played(position))
}

fn could_be_played(position: &Position) -> bool {
    let mut heights = [0; SIDE];
    marks(position).for_each(|(cell, _)| heights[usize::from(cell.column())] += 1);
    position.turn().is_some_and(|turn| can_be_taken_back(position, heights, turn.other()))
}

/// Whether the sides could take their discs off the tops of these columns in turn, starting with `last`.
fn can_be_taken_back(position: &Position, heights: [u8; SIDE], last: Mark) -> bool {
    let from = |column: usize| {
        let mut lower = heights;
        lower[column] -= 1;
        Cell::new(column as u8, lower[column]).and_then(|top| position.mark_at(top)) == Some(last)
            && can_be_taken_back(position, lower, last.other())
    };
    heights == [0; SIDE] || (0..SIDE).filter(|&column| heights[column] > 0).any(from)
}
