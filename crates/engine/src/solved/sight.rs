//! Weak play in solved games. A weak level errs as people do, by not looking far enough ahead.

use fastrand::Rng;
use noughts_rules::Level;

use crate::Value;

/// How many plies the player sees on this turn: 1 finds a win, 2 a block, 3 a fork of its own
/// and 4 the opponent's.
#[derive(Clone, Copy)]
pub(crate) struct Sight(u16);

impl Sight {
    /// Draws the sight for one turn, or `None` for a level that overlooks nothing.
    pub(crate) fn draw(level: Level, rng: &mut Rng) -> Option<Self> {
        let roll = rng.u8(0..100);
        let plies = match (level, roll) {
            (Level::Easy, 0..25) => 0,
            (Level::Easy, 25..75) | (Level::Medium, 0..6) => 1,
            (Level::Easy, _) | (Level::Medium, 6..70) | (Level::Hard, 0..12) => 2,
            (Level::Medium, _) | (Level::Hard, 12..40) => 4,
            (Level::Hard, _) => u16::MAX,
            _ => return None,
        };
        Some(Self(plies))
    }

    /// How a move looks: a result that is too far off seems to be a draw.
    pub(crate) fn perceive(self, value: Value) -> Value {
        match value {
            Value::Win { plies } | Value::Loss { plies } if plies.is_none_or(|plies| plies > self.0) => Value::Draw,
            seen => seen,
        }
    }
}
