use noughts_rules::Position;

use crate::solver::successors;

/// The number of ways to play exactly `depth` more moves. A game that ends sooner is not counted.
pub fn count(position: &Position, depth: u32) -> u64 {
    match depth {
        0 => 1,
        1 => position.legal_moves().count() as u64,
        _ => successors(position).map(|(_, next)| count(&next, depth - 1)).sum(),
    }
}
