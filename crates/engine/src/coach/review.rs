//! Judging the moves that were played.

use noughts_rules::{Cell, Game, Position};

use super::advice::clearest;
use super::evaluation::is_slip;
use super::{Idea, extended};
use crate::search::Wanted;
use crate::value::value_of;
use crate::{Budget, Engine, Value};

/// A move, beside the best that there was. Values are from the mover's side.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Verdict {
    /// The value of the move played.
    pub played: Value,
    /// The value of the best move.
    pub best: Value,
    /// What was better and why, if the move changed the result or, by estimate, the chances; or if it
    /// passed over a win at once, or needlessly allowed one.
    pub better: Option<(Cell, Idea)>,
}

/// Judges the last move of `game`; `None` if it has none. On a budget of nodes the verdict is always
/// the same, whatever the engine was asked before.
pub fn judge(engine: &mut Engine, game: &Game, budget: Budget<'_>) -> Option<Verdict> {
    let mut before = game.clone();
    let cell = before.undo()?;
    verdict(engine, &before, cell, budget)
}

/// Judges the moves of one game in order, without replaying it for each.
#[derive(Clone, Debug)]
pub struct Review<'a> {
    before: Position,
    rest: &'a [Cell],
}

impl<'a> Review<'a> {
    /// Starts after the first `judged` moves of `game`.
    pub fn new(game: &'a Game, judged: usize) -> Self {
        let (earlier, rest) = game.moves().split_at(judged.min(game.moves().len()));
        Self { before: extended(game.start(), earlier).expect("the moves were legal before"), rest }
    }

    /// Judges the next move as [`judge`] would; `None` once there is none left.
    pub fn judge_next(&mut self, engine: &mut Engine, budget: Budget<'_>) -> Option<Verdict> {
        let &cell = self.rest.split_off_first()?;
        let verdict = verdict(engine, &self.before, cell, budget);
        self.before.play(cell).ok().and(verdict)
    }
}

fn verdict(engine: &mut Engine, before: &Position, cell: Cell, budget: Budget<'_>) -> Option<Verdict> {
    engine.forget();
    let values = engine.rank(before, Wanted { best: 1, also: &[cell] }, budget);
    let (&(first, best), played) = (values.first()?, value_of(&values, cell)?);
    let better = is_slip(played.into(), best.into()).then(|| clearest(before, first, &values, Some(cell)));
    Some(Verdict { played, best, better })
}
