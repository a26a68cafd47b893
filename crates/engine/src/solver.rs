//! Exact values for games small enough to search to the end.

use std::collections::HashMap;

use noughts_rules::{Cell, Mark, Position};

use crate::Value;

/// Remembers every position that it has solved.
#[derive(Default)]
pub(crate) struct Solver {
    values: HashMap<Position, Value>,
    chances: HashMap<(Position, Mark), f32>,
}

/// Each legal move with the position that it leads to.
pub(crate) fn successors(position: &Position) -> impl Iterator<Item = (Cell, Position)> {
    position.legal_moves().filter_map(|cell| {
        let mut next = position.clone();
        next.play(cell).ok().map(|()| (cell, next))
    })
}

impl Solver {
    /// The value of each legal move, in reading order.
    pub(crate) fn values(&mut self, position: &Position) -> Vec<(Cell, Value)> {
        successors(position).map(|(cell, next)| (cell, self.value_of_reaching(&next))).collect()
    }

    /// The moves of the best value, each with its chance of winning if the opponent goes on to
    /// play at random. That chance is what makes one safe move a better trap than another.
    pub(crate) fn best_moves(&mut self, position: &Position) -> Vec<(Cell, f32)> {
        let Some(mover) = position.turn() else { return Vec::new() };
        let best = self.values(position).iter().map(|(_, value)| value.rank()).max();
        let rate = |(cell, next)| {
            (Some(self.value_of_reaching(&next).rank()) == best).then(|| (cell, self.chance(&next, mover)))
        };
        successors(position).filter_map(rate).collect()
    }

    /// The value of the move that led to `position`.
    fn value_of_reaching(&mut self, position: &Position) -> Value {
        if let Some(outcome) = position.outcome() {
            return outcome.winner().map_or(Value::Draw, |_| Value::Win { plies: 1 });
        }
        if let Some(&known) = self.values.get(position) {
            return known;
        }
        let replies = self.values(position).into_iter().map(|(_, value)| value);
        let value = replies.max_by_key(|value| value.rank()).map_or(Value::Draw, Value::before);
        self.values.insert(position.clone(), value);
        value
    }

    /// How often `side`, playing only best moves, beats random play from `position`.
    fn chance(&mut self, position: &Position, side: Mark) -> f32 {
        if let Some(outcome) = position.outcome() {
            return f32::from(outcome.winner() == Some(side));
        }
        let key = (position.clone(), side);
        if let Some(&known) = self.chances.get(&key) {
            return known;
        }
        let chance = if position.turn() == Some(side) {
            self.best_moves(position).iter().map(|&(_, chance)| chance).fold(0.0, f32::max)
        } else {
            let chances: Vec<f32> = successors(position).map(|(_, next)| self.chance(&next, side)).collect();
            chances.iter().sum::<f32>() / chances.len() as f32
        };
        self.chances.insert(key, chance);
        chance
    }
}
