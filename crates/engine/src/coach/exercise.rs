//! Marking a learner's move against a goal.

use noughts_rules::{Cell, Destination, Game, Level};

use super::forcing::{forcing_moves, is_lost, quickest_win, toughest_defence};
use super::idea::{Idea, board_winner, clearest};
use crate::{Budget, Engine, Value};

/// The longest win that is searched for.
const LONGEST_WIN: u8 = 5;

/// What a learner is asked to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Goal {
    /// Force a win within this many moves, as in a [`puzzle`](super::puzzle).
    WinIn(u8),
    /// Make a move that is not proved to lose.
    Hold,
    /// Send the opponent to this sub-board.
    SendTo(Cell),
    /// Leave the opponent no sub-board to win at once.
    KeepBoards,
}

/// How a move measured up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Attempt {
    /// Whether it meets the goal, or can still do so.
    pub sound: bool,
    /// The toughest defence to a sound move, or what punishes an unsound one. `None` once the game is over.
    pub reply: Option<Cell>,
}

/// Marks the last move of `game` against the goal that its player had.
pub fn attempt(engine: &mut Engine, game: &Game, goal: Goal, budget: Budget<'_>) -> Attempt {
    let mut before = game.clone();
    let Some(played) = before.undo() else { return Attempt { sound: false, reply: None } };
    let (sound, reply) = match goal {
        Goal::WinIn(moves) => {
            let left = moves.min(LONGEST_WIN).saturating_sub(1);
            let sound = moves > 0 && is_lost(game.position(), before.position(), left);
            // In a solved game the engine knows a better answer to a mistake than mere delay.
            let refuted = !sound && (left == 0 || game.rules().is_solved());
            (sound, if refuted { None } else { toughest_defence(game.position(), left) })
        }
        Goal::Hold => {
            let loses = |&(cell, value): &(Cell, Value)| cell == played && matches!(value, Value::Loss { .. });
            (!engine.analyse(&before, budget).iter().any(loses), None)
        }
        Goal::SendTo(board) => (before.view().destination(played) == Some(Destination::Board(board)), None),
        Goal::KeepBoards => {
            let taken = board_winner(game);
            (taken.is_none(), taken)
        }
    };
    Attempt { sound, reply: reply.or_else(|| engine.choose(game, Level::Best, budget).ok()) }
}

/// A move that forces the quickest win, if there is one within `moves` moves, and its idea.
pub fn solution(game: &Game, moves: u8) -> Option<(Cell, Idea)> {
    let quickest = quickest_win(game.position(), moves.min(LONGEST_WIN))?;
    let cells: Vec<Cell> = forcing_moves(game.position(), quickest).collect();
    Some(clearest(game, *cells.first()?, cells))
}
