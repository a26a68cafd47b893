//! Puzzles from a player's own games.

use noughts_rules::{Cell, Game, Mark, Position};

use super::forcing::{is_lost, quickest_win};
use super::tactics::threats;
use super::{Goal, after, successors};

/// How many plies back from the end are looked at.
const RECENT: usize = 40;

/// The latest position in which `side` let a short win slip or needlessly allowed one, and what
/// they should have done there. Like a puzzle, it rests on a full search.
pub fn mistake(game: &Game, side: Mark) -> Option<(Game, Goal)> {
    let (mut game, reach) = (game.clone(), if game.rules().area() <= 9 { 3 } else { 2 });
    for _ in 0..RECENT {
        let played = game.undo()?;
        if let Some(goal) =
            (game.position().turn() == Some(side)).then(|| missed(game.position(), played, reach)).flatten()
        {
            // Read back from its record, it no longer holds the moves that were undone.
            return Some((game.to_string().parse().ok()?, goal));
        }
    }
    None
}

fn missed(position: &Position, played: Cell, reach: u8) -> Option<Goal> {
    let next = after(position, played)?;
    if let Some(moves) = quickest_win(position, reach) {
        // A slower win is no mistake, unless there was one at once.
        return (!is_lost(&next, position, if moves == 1 { 0 } else { reach })).then_some(Goal::WinIn(moves));
    }
    // On a large board a threat of one's own can put a loss off without being any defence.
    let defends = |next: &Position| stops(next, position, reach) && (reach > 2 || threats(next).next().is_none());
    (!stops(&next, position, reach) && successors(position).any(|(_, next)| defends(&next)))
        .then_some(Goal::Stop(reach))
}

/// Whether the move from `before` to `position` leaves the opponent no win within so many moves.
pub(super) fn stops(position: &Position, before: &Position, moves: u8) -> bool {
    !super::is_own_defeat(before, position) && quickest_win(position, moves).is_none()
}
