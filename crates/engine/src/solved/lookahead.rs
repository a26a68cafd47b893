//! Weak play in solved games. A weak level errs as people do, by not looking far enough ahead.

use fastrand::Rng;
use noughts_rules::{Cell, Level, Mark, Objective, Placement, RuleSet, Skill};

use crate::Value;
use crate::value::best_cells;

/// How far a player looks on one turn.
#[derive(Clone, Copy)]
pub(crate) enum Lookahead {
    /// Misses a win or a block that even a random move might have found.
    Blunder,
    /// So many plies: 1 finds a win, 2 a block, 3 a fork of its own and 4 the opponent's.
    Plies(u16),
}

/// The numbered levels lie along this path. Between two of its points, a turn is like one or the other.
/// Beyond its end is best play, which also sets traps.
const PATH: [Lookahead; 6] = [
    Lookahead::Blunder,
    Lookahead::Plies(0),
    Lookahead::Plies(1),
    Lookahead::Plies(2),
    Lookahead::Plies(4),
    Lookahead::Plies(u16::MAX),
];

/// Where levels 1 to 19 are on the path, in hundredths of the way from one of its points to the next.
const CLASSIC: [usize; 19] = [0, 33, 65, 94, 124, 152, 196, 218, 234, 248, 261, 273, 283, 293, 324, 377, 420, 446, 473];
const MISERE: [usize; 19] = [0, 25, 52, 77, 98, 125, 148, 174, 197, 258, 318, 351, 373, 399, 441, 460, 474, 484, 493];
const VANISHING: [usize; 19] =
    [0, 13, 28, 61, 103, 134, 185, 230, 260, 280, 297, 329, 366, 402, 426, 441, 457, 475, 487];

/// A blunder is the worst of so many random moves.
const BLUNDER_SAMPLES: usize = 4;

impl Lookahead {
    /// Draws the lookahead for one turn, or `None` if nothing is overlooked.
    pub(crate) fn draw(skill: Skill, rules: RuleSet, rng: &mut Rng) -> Option<Self> {
        let roll = rng.u8(0..100);
        match skill {
            Skill::Named(level) => named(level, roll).map(Self::Plies),
            Skill::Numbered(level) => {
                let places = match (rules.placement(), rules.objective(Mark::X)) {
                    (_, Objective::AvoidLine) => MISERE,
                    (Placement::Vanishing, _) => VANISHING,
                    _ => CLASSIC,
                };
                PATH.get((places.get(usize::from(level.number()) - 1)? + usize::from(roll)) / 100).copied()
            }
        }
    }

    /// The moves that such a player might make.
    pub(crate) fn choices(self, values: &[(Cell, Value)], rng: &mut Rng) -> Vec<Cell> {
        let seen = |plies| values.iter().map(|&(cell, value)| (cell, within_horizon(value, plies))).collect::<Vec<_>>();
        match self {
            Self::Plies(plies) => best_cells(&seen(plies)),
            Self::Blunder => {
                let seen = seen(2);
                let samples = (0..BLUNDER_SAMPLES).map(|_| seen[rng.u32(..seen.len() as u32) as usize]);
                samples.min_by(|(_, a), (_, b)| a.compare(*b)).map(|(cell, _)| cell).into_iter().collect()
            }
        }
    }
}

fn named(level: Level, roll: u8) -> Option<u16> {
    Some(match (level, roll) {
        (Level::Easy, 0..25) => 0,
        (Level::Easy, 25..75) | (Level::Medium, 0..6) => 1,
        (Level::Easy, _) | (Level::Medium, 6..70) | (Level::Hard, 0..12) => 2,
        (Level::Medium, _) | (Level::Hard, 12..40) => 4,
        (Level::Hard, _) => u16::MAX,
        _ => return None,
    })
}

/// How a move looks: a result that is too far off seems to be a draw.
fn within_horizon(value: Value, lookahead: u16) -> Value {
    match value {
        Value::Win { plies } | Value::Loss { plies } if plies.is_none_or(|plies| plies > lookahead) => Value::Draw,
        seen => seen,
    }
}
