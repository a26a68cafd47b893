//! Marking a learner's move against a goal.

use noughts_rules::{Cell, Destination, Game, Level, Mark};

use super::boards::board_winner;
use super::forcing::{forcing_moves, is_lost, quickest_win, toughest_defence};
use super::fours::Fours;
use super::hint::clearest;
use super::mistake::stops;
use super::tactics::threats;
use super::{Idea, explain, successors, winning_moves};
use crate::search::Wanted;
use crate::value::value_of;
use crate::{Budget, Engine, Value};

/// The longest win that is searched for.
const LONGEST_WIN: u8 = 5;
/// The nodes spent on what a wrong answer leads to. A count gives the same verdict on every device.
const FAULT_NODES: u64 = 10_000;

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
    /// Leave the opponent no forced win within this many moves.
    Stop(u8),
    /// Win within this many moves, making a four with each but the last, as in a [`puzzle_of_fours`](super::puzzle_of_fours).
    Fours(u8),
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
    /// What an unsound move leads to, if the goal was to win or to hold.
    #[cfg_attr(feature = "serde", serde(default))]
    pub fault: Option<Fault>,
    /// A move that would have won at once, if the one played did not.
    #[cfg_attr(feature = "serde", serde(default))]
    pub missed_win: Option<Cell>,
    /// How many cells, counted up to two, the player now threatens to win with. Always 0 among sub-boards.
    #[cfg_attr(feature = "serde", serde(default))]
    pub threats: u8,
}

/// What a move that misses its goal leads to with best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Fault {
    /// It forces a win, but in more moves than were asked.
    Slower,
    /// Neither side can force a win after it.
    Draws,
    /// The opponent can force a win, or has won.
    Loses,
    /// It does not force a win in the moves that were asked, and nothing more is proved.
    NotInTime,
}

/// Marks the last move of `game` against the goal that its player had.
pub fn attempt(engine: &mut Engine, game: &Game, goal: Goal, budget: Budget<'_>) -> Attempt {
    let mut before = game.clone();
    let Some(played) = before.undo() else {
        return Attempt { sound: false, reply: None, fault: None, missed_win: None, threats: 0 };
    };
    let won = game.position().outcome().is_some_and(|outcome| outcome.winner() == before.position().turn());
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
        Goal::Stop(moves) => {
            let sound = stops(game.position(), before.position(), moves.min(LONGEST_WIN));
            (sound, solution(game, moves).map(|(cell, _)| cell))
        }
        Goal::Fours(moves) => {
            let (mut fours, attacker) = (Fours::of(game.position()), before.position().turn().unwrap_or(Mark::X));
            (won || fours.runs_on(attacker, moves.saturating_sub(1)), fours.forced_reply(attacker).filter(|_| !won))
        }
        Goal::KeepBoards => {
            let taken = board_winner(game);
            (taken.is_none(), taken)
        }
    };
    let fault = match goal {
        Goal::WinIn(_) if !sound => Some(fault_of(engine, &before, played)),
        Goal::Hold | Goal::Stop(_) if !sound => Some(Fault::Loses),
        Goal::Fours(_) if !sound => Some(Fault::NotInTime),
        _ => None,
    };
    Attempt {
        sound,
        reply: reply.or_else(|| engine.choose(game, Level::Best, budget).ok()),
        fault,
        missed_win: winning_moves(before.position()).next().filter(|_| !won),
        threats: if game.view().lines_name_boards() { 0 } else { threats(game.position()).take(2).count() as u8 },
    }
}

fn fault_of(engine: &mut Engine, before: &Game, played: Cell) -> Fault {
    let values = engine.rank(before, Wanted { best: 0, also: Some(played) }, Budget::nodes(FAULT_NODES));
    match value_of(&values, played) {
        Some(Value::Win { .. }) => Fault::Slower,
        Some(Value::Draw) => Fault::Draws,
        Some(Value::Loss { .. }) => Fault::Loses,
        _ => Fault::NotInTime,
    }
}

/// A move that forces the quickest win, if there is one within `moves` moves, and its idea.
pub fn solution(game: &Game, moves: u8) -> Option<(Cell, Idea)> {
    let quickest = quickest_win(game.position(), moves.min(LONGEST_WIN))?;
    let cells: Vec<Cell> = forcing_moves(game.position(), quickest).collect();
    let won: Vec<_> = cells.iter().map(|&cell| (cell, Value::Win { plies: None })).collect();
    Some(clearest(game, *cells.first()?, &won))
}

/// A move that meets a goal which counts moves, and its idea.
pub fn solution_to(game: &Game, goal: Goal) -> Option<(Cell, Idea)> {
    let position = game.position();
    match goal {
        Goal::WinIn(moves) => solution(game, moves),
        Goal::Fours(moves) => {
            Fours::of(position).shortest_run(position.turn()?, moves).map(|(_, cell)| (cell, explain(game, cell)))
        }
        Goal::Stop(moves) => {
            let safe = successors(position).filter(|(_, next)| stops(next, position, moves.min(LONGEST_WIN)));
            safe.min_by_key(|(_, next)| threats(next).next().is_some()).map(|(cell, _)| (cell, explain(game, cell)))
        }
        Goal::Hold | Goal::SendTo(_) | Goal::KeepBoards => None,
    }
}
