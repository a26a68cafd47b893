//! The game tree of classic, counted afresh each time.

use std::collections::HashMap;

use noughts_rules::{Cell, Mark, Position};

use super::kind::Kind;
use super::successors;

/// A move, and the complete games that follow it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Branch {
    /// The move, then the moves that are the same but for turning or flipping the board.
    pub cells: Vec<Cell>,
    /// The games after any one of `cells` that X wins, that are drawn, and that O wins.
    pub games: [u32; 3],
    /// Who wins after the move if both sides play their best; `None` for a draw.
    #[cfg_attr(feature = "serde", serde(default))]
    pub winner: Option<Mark>,
}

/// The counts of games from a position, and its winner with best play.
type Subtree = ([u32; 3], Option<Mark>);

/// The moves from a position of classic, in reading order, with symmetric ones folded together.
/// A rule set that is played in another way, or on a bigger board, gets none.
pub fn branches(position: &Position) -> Vec<Branch> {
    if Kind::of(position.rules()) != Kind::Lines || position.rules().area() > 9 {
        return Vec::new();
    }
    let mut known = HashMap::new();
    let mut folded: Vec<(Position, Branch)> = Vec::new();
    for (cell, next) in successors(position) {
        match folded.iter_mut().find(|(earlier, _)| are_symmetric(earlier, &next)) {
            Some((_, branch)) => branch.cells.push(cell),
            None => {
                let (games, winner) = subtree(&next, &mut known);
                folded.push((next, Branch { cells: vec![cell], games, winner }));
            }
        }
    }
    folded.into_iter().map(|(_, branch)| branch).collect()
}

fn subtree(position: &Position, known: &mut HashMap<Position, Subtree>) -> Subtree {
    if let Some(&found) = known.get(position) {
        return found;
    }
    let (mut counts, mut winners) = ([0; 3], Vec::new());
    if let Some(outcome) = position.outcome() {
        counts[outcome.winner().map_or(1, |mark| 2 * mark as usize)] = 1;
        winners.push(outcome.winner());
    }
    for (_, next) in successors(position) {
        let (below, winner) = subtree(&next, known);
        counts = [0, 1, 2].map(|result| counts[result] + below[result]);
        winners.push(winner);
    }
    let winner = winners.into_iter().max_by_key(|&winner| (winner == position.turn(), winner.is_none())).flatten();
    known.insert(position.clone(), (counts, winner));
    (counts, winner)
}

fn are_symmetric(one: &Position, other: &Position) -> bool {
    let rules = one.rules();
    rules
        .symmetries()
        .any(|symmetry| rules.cells().all(|cell| one.mark_at(cell) == other.mark_at(symmetry.apply(cell))))
}
