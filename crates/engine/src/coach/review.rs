//! Judging a move that was played.

use noughts_rules::{Cell, Game};

use super::idea::{Idea, clearest};
use crate::value::best_cells;
use crate::{Budget, Engine, Value};

/// A smaller loss of expected score than this is within the noise of a quick search.
const SLIP: f32 = 0.15;

/// A move, beside the best that there was. Values are from the mover's side.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Verdict {
    /// The value of the move played.
    pub played: Value,
    /// The value of the best move.
    pub best: Value,
    /// What was better and why, if the move changed the result or, by estimate, the chances.
    pub better: Option<(Cell, Idea)>,
}

/// Judges the last move of `game`; `None` if it has none.
pub fn judge(engine: &mut Engine, game: &Game, budget: Budget<'_>) -> Option<Verdict> {
    let mut before = game.clone();
    let cell = before.undo()?;
    let values = engine.analyse(&before, budget);
    let value_of = |wanted| values.iter().find(|&&(cell, _)| cell == wanted).map(|&(_, value)| value);
    let mut equals = best_cells(&values);
    // Working out an idea on a large board is slow, and a few tries are enough.
    equals.truncate(8);
    let first = *equals.first()?;
    let (played, best) = (value_of(cell)?, value_of(first)?);
    let slipped = best.expected_score() - played.expected_score() >= SLIP;
    Some(Verdict { played, best, better: slipped.then(|| clearest(&before, first, equals)) })
}
