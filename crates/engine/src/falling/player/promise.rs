//! Where perfect play is promised, whatever the budget.

use noughts_rules::Position;

/// With no more empty cells than this, a proof takes seconds at worst. With more it needs the opening book.
const WITHOUT_BOOK: usize = 33;

/// The book holds only what play can reach. From any other start that is so empty, a proof can take minutes.
pub(super) fn is_promised(position: &Position) -> bool {
    position.rules().is_solved() && position.moves_left() <= WITHOUT_BOOK
}
