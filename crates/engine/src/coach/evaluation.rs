//! A value in whole numbers, for a program that shows values and never searches.

use crate::Value;

/// A smaller loss of expected score than this, in percent, is within the noise of a quick search.
pub(super) const SLIP: u8 = 15;

/// A move's [`Value`] to its player, as a person would say it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Evaluation {
    /// The expected score. If proved, it is 0, 50 or 100.
    pub percent: u8,
    /// Whether it is certain.
    pub proved: bool,
    /// The winner's moves to the end, this one included if it is theirs; where that is known.
    pub moves: Option<u16>,
}

impl Evaluation {
    /// An evaluation from its parts. A percentage above 100 counts as 100.
    pub fn new(percent: u8, proved: bool, moves: Option<u16>) -> Self {
        Self { percent: percent.min(100), proved, moves }
    }

    pub(super) fn is_win(self) -> bool {
        self.proved && self.percent == 100
    }

    pub(super) fn is_loss(self) -> bool {
        self.proved && self.percent == 0
    }

    /// Whether the move ends the game in victory.
    pub fn wins_at_once(self) -> bool {
        self.is_win() && self.moves == Some(1)
    }

    /// Whether the move ends the game in defeat, or lets the reply do so.
    pub fn loses_at_once(self) -> bool {
        self.is_loss() && matches!(self.moves, Some(0 | 1))
    }
}

impl From<Value> for Evaluation {
    fn from(value: Value) -> Self {
        // The mover makes the odd plies, and the opponent the even ones.
        let moves = match value {
            Value::Win { plies } => plies.map(|plies| plies.div_ceil(2)),
            Value::Loss { plies } => plies.map(|plies| plies / 2),
            _ => None,
        };
        Self::new((value.expected_score() * 100.0).round() as u8, value.is_proved(), moves)
    }
}

/// Whether a move changed the result or the chances.
pub(super) fn is_costly(played: Evaluation, best: Evaluation) -> bool {
    best.percent.saturating_sub(played.percent) >= SLIP
}

/// Whether a move gives up a result or chances that the best one keeps.
pub(super) fn gives_up(played: Evaluation, best: Evaluation) -> bool {
    is_costly(played, best) || played.loses_at_once() && !best.is_loss()
}

/// Whether a move is worth a remark.
pub(super) fn is_slip(played: Evaluation, best: Evaluation) -> bool {
    is_costly(played, best)
        || played.loses_at_once() && !best.loses_at_once()
        || best.wins_at_once() && !played.wins_at_once()
}
