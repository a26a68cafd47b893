//! The twenty levels, in games that are not solved. They are points on one path, from a player who
//! overlooks everything to one who thinks deeply, placed by matches so that the steps are even.

use noughts_rules::{RuleSet, Rung};

use crate::method::Method;
use crate::search::UNIT;
use crate::strength::Strength;

const CARELESS: Strength = Strength { lapses: 100, ..Strength::EASY };

/// The path runs straight from each of these to the next.
const PATH: [Strength; 14] = [
    Strength { idle: 100, ..CARELESS },
    Strength { idle: 60, ..CARELESS },
    CARELESS,
    Strength::EASY,
    Strength::fallible(35, 5, 2 * UNIT, 1_500),
    Strength::MEDIUM,
    Strength::fallible(0, 18, 2 * UNIT / 3, 2_500),
    Strength::HARD,
    Strength::fallible(0, 60, UNIT / 5, 5_000),
    Strength::fallible(0, 120, UNIT / 10, 12_000),
    Strength::fallible(0, 240, UNIT / 20, 30_000),
    Strength::fallible(0, 480, UNIT / 40, 70_000),
    Strength::fallible(0, 960, UNIT / 80, 160_000),
    Strength::fallible(0, 960, UNIT / 80, 400_000),
];

/// Where levels 1 to 19 are on the path, in hundredths of the way from one of its points to the next.
const ULTIMATE: [usize; 19] =
    [35, 84, 124, 162, 200, 431, 491, 551, 611, 671, 731, 785, 826, 861, 915, 990, 1065, 1145, 1225];
const ROWS: [usize; 19] = [3, 8, 16, 30, 47, 70, 102, 133, 163, 201, 365, 459, 511, 576, 650, 748, 820, 960, 1120];

/// `None` for the top rung, which is the best level.
pub(crate) fn strength(rung: Rung, rules: RuleSet) -> Option<Strength> {
    let places = if Method::of(rules) == Method::Ultimate { ULTIMATE } else { ROWS };
    places.get(usize::from(rung.number()) - 1).map(|&place| at(place))
}

fn at(place: usize) -> Strength {
    let (from, to, part) = (PATH[place / 100], PATH[place.div_ceil(100)], (place % 100) as i64);
    let mix = |of: fn(Strength) -> i64| of(from) + (of(to) - of(from)) * part / 100;
    Strength {
        idle: mix(|it| it.idle.into()) as u8,
        lapses: mix(|it| it.lapses.into()) as u8,
        depth: mix(|it| it.depth.into()) as i32,
        error: mix(|it| it.error.into()) as i32,
        nodes: Some(mix(|it| it.nodes.unwrap_or(0).cast_signed()).cast_unsigned()),
        shunned: None,
    }
}
