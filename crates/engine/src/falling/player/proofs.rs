//! What the solver has proved about the moves of one position, gathered cheapest first.
//!
//! Lengths are found by looking one ply further at a time, for all moves together. So a win or loss
//! whose length is unknown is at least as long as any whose length is known.

use noughts_rules::{Cell, Position};

use crate::Value;
use crate::budget::Meter;
use crate::falling::{Precision, Solver};
use crate::marks::after;
use crate::solved;
use crate::value::value_of;

/// Ends within so many plies cost next to nothing to find.
const NEAR: usize = 9;

/// A method that is given a meter returns `None` if it runs out, and can be asked again to carry on.
pub(super) struct Proofs<'a> {
    pub(super) solver: &'a mut Solver,
    pub(super) position: &'a Position,
    /// Every legal move, likeliest first. An estimate stands for whatever is not proved.
    pub(super) values: Vec<(Cell, Value)>,
    /// Every win and loss within so many plies has been found.
    horizon: usize,
}

impl<'a> Proofs<'a> {
    pub(super) fn new(solver: &'a mut Solver, position: &'a Position) -> Self {
        let value = |cell| match after(position, cell).outcome().map(|outcome| outcome.winner()) {
            Some(Some(_)) => Value::Win { plies: Some(1) },
            Some(None) => Value::Draw,
            None => Value::Estimate(0.5),
        };
        let values = solver.likely_moves(position).into_iter().map(|cell| (cell, value(cell))).collect();
        Self { solver, position, values, horizon: 1 }
    }

    /// How far to look whatever it costs. On a small board that is to the end.
    pub(super) fn near(&self) -> usize {
        Some(self.position.moves_left()).filter(|&left| left <= solved::MOST_CELLS).unwrap_or(NEAR)
    }

    /// The best of the values, among which an unproved one counts as a draw.
    pub(super) fn best(&self) -> Value {
        self.values.iter().map(|&(_, value)| value).max_by(|a, b| a.compare(*b)).unwrap_or(Value::Draw)
    }

    /// Looks further, up to `plies`, until it `is_enough`.
    pub(super) fn look(&mut self, plies: usize, meter: &Meter<'_>, is_enough: impl Fn(&Self) -> bool) -> Option<()> {
        while self.horizon < plies.min(self.position.moves_left()) && !is_enough(self) {
            self.find_ends(self.horizon as u16 + 1, meter)?;
            self.horizon += 1;
        }
        if self.horizon >= self.position.moves_left() {
            self.set_the_rest(Value::Draw);
        }
        Some(())
    }

    /// A game of an odd number of plies is won, and one of an even number lost.
    fn find_ends(&mut self, plies: u16, meter: &Meter<'_>) -> Option<()> {
        let wins = plies % 2 == 1;
        let ending = |plies| if wins { Value::Win { plies } } else { Value::Loss { plies } };
        for (cell, value) in self.values.iter_mut().filter(|(_, value)| !value.is_proved() || *value == ending(None)) {
            let ends_within = if wins { Solver::loses_within } else { Solver::wins_within };
            if ends_within(self.solver, &after(self.position, *cell), plies - 1, meter)? {
                *value = ending(Some(plies));
            }
        }
        Some(())
    }

    /// Proves the position's result, and a move that keeps it, after which that is the [best](Self::best).
    pub(super) fn prove_best(&mut self, meter: &Meter<'_>) -> Option<Value> {
        if !matches!(self.best(), Value::Win { .. }) && self.values.iter().any(|(_, value)| !value.is_proved()) {
            match self.solver.best_move(self.position, Precision::Result, meter)? {
                (_, lost @ Value::Loss { .. }) => self.set_the_rest(lost),
                (cell, value) => self.set(cell, value),
            }
        }
        let proved = self.values.iter().map(|&(_, value)| value).filter(|value| value.is_proved());
        proved.max_by(|a, b| a.compare(*b))
    }

    /// Proves the result of one move.
    pub(super) fn prove(&mut self, cell: Cell, meter: &Meter<'_>) -> Option<()> {
        if !value_of(&self.values, cell)?.is_proved() {
            let value = self.solver.move_value(self.position, cell, Precision::Result, meter)?;
            self.set(cell, value);
        }
        Some(())
    }

    /// Whether a move is as good as the position's `result`. That is about half the work of proving its own.
    pub(super) fn keeps(&mut self, cell: Cell, result: Value, meter: &Meter<'_>) -> Option<bool> {
        let (known, next) = (value_of(&self.values, cell)?, after(self.position, cell));
        match result {
            _ if known.is_proved() => Some(known.expected_score() >= result.expected_score()),
            Value::Win { .. } => self.solver.loses_within(&next, u16::MAX, meter),
            Value::Draw => Some(!self.solver.wins_within(&next, u16::MAX, meter)?),
            Value::Loss { .. } | Value::Estimate(_) => Some(true),
        }
    }

    /// The moves of which nothing is proved.
    pub(super) fn open(&self) -> Vec<Cell> {
        self.values.iter().filter(|(_, value)| !value.is_proved()).map(|&(cell, _)| cell).collect()
    }

    fn set(&mut self, cell: Cell, proved: Value) {
        self.values.iter_mut().filter(|(at, value)| *at == cell && !value.is_proved()).for_each(|it| it.1 = proved);
    }

    fn set_the_rest(&mut self, proved: Value) {
        self.open().into_iter().for_each(|cell| self.set(cell, proved));
    }
}
