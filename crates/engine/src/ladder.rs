//! The strength of each level, in games that are not solved. The twenty numbered ones are points on one path,
//! from a player who overlooks everything to one who thinks deeply, placed by matches so that the steps are even.

use noughts_rules::{Level, Position, Skill};

use crate::marks::marks;
use crate::method::Method;
use crate::search::{Score, UNIT};
use crate::strength::Strength;

/// Until so many marks are down, a level with a budget of its own misjudges moves by at least this much, so
/// that its games part ways early.
const OPENING: (usize, Score) = (12, UNIT);

const GREEDY: Strength = Strength { greedy: 100, ..Strength::EASY };

/// The path runs straight from each of these to the next.
const PATH: [Strength; 14] = [
    Strength { blunders: 100, ..GREEDY },
    Strength { blunders: 60, ..GREEDY },
    GREEDY,
    Strength::EASY,
    Strength::limited(35, 5, 2 * UNIT, 1_500),
    Strength::MEDIUM,
    Strength::limited(0, 18, 2 * UNIT / 3, 2_500),
    Strength::HARD,
    Strength::limited(0, 60, UNIT / 5, 5_000),
    Strength::limited(0, 120, UNIT / 10, 12_000),
    Strength::limited(0, 240, UNIT / 20, 30_000),
    Strength::limited(0, 480, UNIT / 40, 70_000),
    Strength::limited(0, 960, UNIT / 80, 160_000),
    Strength::limited(0, 960, UNIT / 80, 400_000),
];

/// Where levels 1 to 19 are on the path, in hundredths of the way from one of its points to the next.
const ULTIMATE: [usize; 19] =
    [35, 84, 124, 162, 200, 431, 491, 551, 611, 671, 731, 785, 826, 861, 915, 990, 1065, 1145, 1225];
const ROWS: [usize; 19] = [3, 8, 16, 30, 47, 70, 102, 133, 163, 201, 365, 459, 511, 576, 650, 748, 820, 960, 1120];

/// How a named or numbered level plays the next move.
pub(crate) fn strength(skill: Skill, position: &Position) -> Strength {
    let is_ultimate = Method::of(position.rules()) == Method::Ultimate;
    let strength = match skill {
        Skill::Named(Level::Easy) => Strength::EASY,
        Skill::Named(Level::Medium) => Strength::MEDIUM,
        Skill::Named(Level::Hard) => Strength::HARD,
        Skill::Numbered(level) => {
            let places = if is_ultimate { ULTIMATE } else { ROWS };
            places.get(usize::from(level.number()) - 1).map_or(Strength::BEST, |&place| at(place))
        }
        _ => Strength::BEST,
    };
    let varies = strength.nodes.is_some() && !is_ultimate && marks(position).count() < OPENING.0;
    Strength { error: strength.error.max(if varies { OPENING.1 } else { 0 }), ..strength }
}

fn at(place: usize) -> Strength {
    let (from, to, part) = (PATH[place / 100], PATH[place.div_ceil(100)], (place % 100) as i64);
    let mix = |of: fn(Strength) -> i64| of(from) + (of(to) - of(from)) * part / 100;
    Strength {
        blunders: mix(|it| it.blunders.into()) as u8,
        greedy: mix(|it| it.greedy.into()) as u8,
        depth: mix(|it| it.depth.into()) as i32,
        error: mix(|it| it.error.into()) as i32,
        nodes: Some(mix(|it| it.nodes.unwrap_or(0).cast_signed()).cast_unsigned()),
        avoided: None,
    }
}
