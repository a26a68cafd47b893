use noughts_protocol::player::Player;
use noughts_rules::{Game, Level, Seat};
use serde::{Deserialize, Serialize};

use super::{ReadError, read_versioned};

/// A finished game: one row of the history. The first seat is always the player at this device.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredGame {
    pub version: u32,
    pub id: String,
    /// When it ended, in milliseconds since 1970.
    pub time: u64,
    pub record: Game,
    pub starter: Seat,
    pub opponent: Opponent,
    pub players: [Player; 2],
    /// Present if the game ended before the board decided it.
    pub ending: Option<Ending>,
    pub help: Help,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    /// Somebody at the same device.
    Person,
    Computer(Level),
    Online,
}

/// The seat named is the one that lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Agreed,
    Resigned(Seat),
    TimedOut(Seat),
    Left(Seat),
    /// By the server, for any other reason.
    Stopped(Option<Seat>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Help {
    pub undo: bool,
    pub hint: bool,
}

impl Ending {
    pub fn winner(self) -> Option<Seat> {
        match self {
            Self::Agreed => None,
            Self::Stopped(loser) => loser.map(Seat::other),
            Self::Resigned(loser) | Self::TimedOut(loser) | Self::Left(loser) => Some(loser.other()),
        }
    }
}

impl StoredGame {
    pub const VERSION: u32 = 1;

    pub fn read(text: &str) -> Result<Self, ReadError> {
        let game: Self = read_versioned(text, Self::VERSION)?;
        if game.is_sound() { Ok(game) } else { Err(ReadError::Damaged(None)) }
    }

    /// Whether the game has an id, and ended in exactly one way.
    pub fn is_sound(&self) -> bool {
        (1..=Self::VERSION).contains(&self.version)
            && !self.id.is_empty()
            && self.ending.is_some() != self.record.position().outcome().is_some()
    }

    /// Its id and text for the history, unless it could not be read back.
    pub fn row(&self) -> Option<(String, String)> {
        self.is_sound().then(|| (self.id.clone(), super::to_json(self)))
    }

    pub fn winner(&self) -> Option<Seat> {
        match self.ending {
            Some(ending) => ending.winner(),
            None => self.record.position().outcome()?.winner().map(|mark| Seat::playing(mark, self.starter)),
        }
    }
}
