//! Results as numbers that do not depend on how a position was reached.

use crate::Value;

/// Zero for a draw. A win is worth the moves that the winner could still have made on the empty cells,
/// the winning one included, so a quicker win scores more. A loss is the opponent's win, negated.
pub(crate) type Score = i32;

/// The score of a win with the next move, when `empty` cells are left.
#[inline(always)]
pub(crate) fn win_now(empty: u32) -> Score {
    empty.div_ceil(2).cast_signed()
}

/// The score of the mover's slowest win that takes at most `plies`.
pub(crate) fn win_within(empty: u32, plies: u16) -> Score {
    (win_now(empty) + 1 - Score::from(plies.div_ceil(2))).max(1)
}

/// What an exact score says, when `empty` cells are left.
pub(crate) fn value(score: Score, empty: u32) -> Value {
    match score {
        0 => Value::Draw,
        1.. => Value::Win { plies: u16::try_from(2 * (win_now(empty) - score) + 1).ok() },
        ..0 => Value::Loss { plies: u16::try_from(2 * (win_now(empty - 1) + score) + 2).ok() },
    }
}

/// What the sign of a score says.
pub(crate) fn result(score: Score) -> Value {
    match score {
        0 => Value::Draw,
        1.. => Value::Win { plies: None },
        ..0 => Value::Loss { plies: None },
    }
}

/// What is known of a score: it lies between these two, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bounds {
    pub(crate) least: Score,
    pub(crate) most: Score,
}

impl Bounds {
    /// No board that fits has a score beyond these.
    pub(crate) const UNKNOWN: Self = Self { least: -31, most: 31 };

    #[inline(always)]
    pub(crate) fn exactly(score: Score) -> Self {
        Self { least: score, most: score }
    }

    /// What a search for `target` has shown by returning `bound`.
    #[inline(always)]
    pub(crate) fn found(bound: Score, target: Score) -> Self {
        if bound >= target { Self { least: bound, ..Self::UNKNOWN } } else { Self { most: bound, ..Self::UNKNOWN } }
    }

    #[inline(always)]
    pub(crate) fn and(self, other: Self) -> Self {
        Self { least: self.least.max(other.least), most: self.most.min(other.most) }
    }

    /// The bound that tells whether the score reaches `target`, if either does.
    #[inline(always)]
    pub(crate) fn settle(self, target: Score) -> Option<Score> {
        if self.least >= target { Some(self.least) } else { (self.most < target).then_some(self.most) }
    }
}
