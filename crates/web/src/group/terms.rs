//! The terms that a host is offered.

use noughts_protocol::online::GameClock;

/// A limit for each move, or a clock for the whole game.
pub const CLOCKS: [(Option<u32>, Option<GameClock>); 9] = [
    (Some(5), None),
    (Some(10), None),
    (Some(30), None),
    (Some(60), None),
    whole_game(1, 0),
    whole_game(1, 2),
    whole_game(3, 2),
    whole_game(5, 3),
    whole_game(10, 5),
];

/// In seconds. The last is until everyone has met.
pub const LENGTHS: [Option<u32>; 9] =
    [Some(60), Some(180), Some(300), Some(600), Some(900), Some(1200), Some(1800), Some(2700), None];

const fn whole_game(minutes: u32, increment: u32) -> (Option<u32>, Option<GameClock>) {
    (None, Some(GameClock { seconds: minutes * 60, increment }))
}
