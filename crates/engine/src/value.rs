use std::cmp::Ordering;

use noughts_rules::{Cell, Position};

/// What a move leads to with best play, from the side of the player who makes it.
///
/// `plies` counts both players' moves to the end, this one included, when the winner hurries and
/// the loser holds out. It is `None` when the result is proved but its exact length is not.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// The mover can force a win.
    Win {
        /// Moves to the end.
        plies: Option<u16>,
    },
    /// Neither side can force a win.
    Draw,
    /// The opponent can force a win.
    Loss {
        /// Moves to the end.
        plies: Option<u16>,
    },
    /// Nothing is proved. This is the expected score, from 0 to 1.
    Estimate(f32),
}

impl Value {
    /// Whether the value is certain.
    pub fn is_proved(self) -> bool {
        !matches!(self, Self::Estimate(_))
    }

    /// The expected score: 1 for a win, 0.5 for a draw and 0 for a loss.
    pub fn expected_score(self) -> f32 {
        match self {
            Self::Win { .. } => 1.0,
            Self::Draw => 0.5,
            Self::Loss { .. } => 0.0,
            Self::Estimate(score) => score,
        }
    }

    /// Orders values from worst to best for the mover: quick losses first, quick wins last.
    pub fn compare(self, other: Self) -> Ordering {
        let haste = |value| match value {
            Self::Win { plies } => i32::MAX - i32::from(plies.unwrap_or(u16::MAX)),
            Self::Loss { plies } => i32::MIN + i32::from(plies.unwrap_or(u16::MAX)),
            _ => 0,
        };
        haste(self).cmp(&haste(other)).then(self.expected_score().total_cmp(&other.expected_score()))
    }

    /// Whether it is a draw, or a win or loss of known length.
    pub(crate) fn is_exact(self) -> bool {
        matches!(self, Self::Draw | Self::Win { plies: Some(_) } | Self::Loss { plies: Some(_) })
    }

    /// The value of the best reply to a move of this value, which does not end the game.
    pub(crate) fn after(self) -> Self {
        match self {
            Self::Win { plies } => Self::Loss { plies: plies.map(|plies| plies - 1) },
            Self::Loss { plies } => Self::Win { plies: plies.map(|plies| plies - 1) },
            Self::Draw | Self::Estimate(_) => self.before(),
        }
    }

    /// The value of the move before this one, if this is the best reply to it.
    pub(crate) fn before(self) -> Self {
        match self {
            Self::Win { plies } => Self::Loss { plies: plies.map(|plies| plies + 1) },
            Self::Draw => Self::Draw,
            Self::Loss { plies } => Self::Win { plies: plies.map(|plies| plies + 1) },
            Self::Estimate(score) => Self::Estimate(1.0 - score),
        }
    }
}

/// Every legal move, with nothing known about it.
pub(crate) fn unknown(position: &Position) -> Vec<(Cell, Value)> {
    position.legal_moves().map(|cell| (cell, Value::Estimate(0.5))).collect()
}

/// Sorts moves by value, leaving equals in their order.
pub(crate) fn best_first(mut values: Vec<(Cell, Value)>) -> Vec<(Cell, Value)> {
    values.sort_by(|(_, a), (_, b)| b.compare(*a));
    values
}

/// The value of one of the moves.
pub(crate) fn value_of(values: &[(Cell, Value)], wanted: Cell) -> Option<Value> {
    values.iter().find(|&&(cell, _)| cell == wanted).map(|&(_, value)| value)
}

/// The moves that share the best value.
pub(crate) fn best_cells(values: &[(Cell, Value)]) -> Vec<Cell> {
    let best = values.iter().map(|&(_, value)| value).max_by(|a, b| a.compare(*b));
    values
        .iter()
        .filter(|(_, value)| best.is_some_and(|best| value.compare(best).is_eq()))
        .map(|&(cell, _)| cell)
        .collect()
}

/// The cells whose `merit`, which is not negative, is within `tolerance` of the greatest.
pub(crate) fn nearly_best(cells: Vec<Cell>, tolerance: f32, merit: impl FnMut(Cell) -> f32) -> Vec<Cell> {
    let merits: Vec<f32> = cells.iter().copied().map(merit).collect();
    let bar = merits.iter().copied().fold(0.0, f32::max) - tolerance;
    cells.into_iter().zip(merits).filter(|&(_, merit)| merit >= bar).map(|(cell, _)| cell).collect()
}
