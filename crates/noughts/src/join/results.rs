//! What is printed of each game that counted.

use std::fmt;
use std::io::{self, Write};

use noughts_protocol::online::{Ending, Room};
use noughts_rules::{Game, Mark, Seat};
use serde::Serialize;

#[derive(Serialize)]
struct Played<'a> {
    id: String,
    record: &'a Game,
    side: Mark,
    result: &'static str,
    #[serde(skip)]
    how: Ending,
}

/// Prints nothing while the game is in play.
pub fn print(room: &Room, seat: Seat, json: bool) -> io::Result<()> {
    let Some(end) = room.end else { return Ok(()) };
    let result = end.winner.map_or("draw", |winner| if winner == seat { "win" } else { "loss" });
    let side = if seat == room.starter { Mark::X } else { Mark::O };
    let played = Played { id: room.game_id(), record: &room.game, side, result, how: end.how };
    writeln!(io::stdout(), "{}", if json { serde_json::to_string(&played)? } else { played.to_string() })
}

impl fmt::Display for Played<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let how = match self.how {
            Ending::Resigned => " by resignation",
            Ending::TimedOut => " on time",
            Ending::Abandoned => " by absence",
            _ => "",
        };
        write!(f, "A {}{how} as {}: {}", self.result, self.side, self.record)
    }
}
