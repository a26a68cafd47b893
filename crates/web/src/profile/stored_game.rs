use noughts_protocol::player::Player;
use noughts_rules::{Game, Rung, Seat, Series, Standing};
use serde::{Deserialize, Serialize};

use super::challenge::Challenge;
use super::help::Help;
use super::people::Pair;
use super::settings::players;
use super::tab::Mode;
use super::unknown::has_unknown_rules;
use super::{ReadError, read_versioned, to_json};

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
    #[serde(deserialize_with = "players")]
    pub players: [Player; 2],
    /// Present if the game ended before the board decided it.
    pub ending: Option<Ending>,
    pub help: Help,
    /// The opponent's, in a group where they typed no name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub nickname: Option<u16>,
    /// Only those who were at this device count.
    #[serde(default, skip_serializing_if = "Pair::is_first")]
    pub people: Pair,
    /// The computer's, if it was matched to the player.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rung: Option<Rung>,
    /// Who won a series with this game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub champion: Option<Seat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    /// Somebody at the same device.
    Person,
    Computer(Challenge),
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

/// A game's id and text, as the history holds it.
pub type Row = (String, String);

impl Opponent {
    pub fn mode(self) -> Mode {
        match self {
            Self::Person => Mode::TwoPlayers,
            Self::Computer(_) => Mode::Computer,
            Self::Online => Mode::Online,
        }
    }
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

    /// A game with rules, an opponent or an ending that this release lacks is newer, and not damaged.
    pub fn read(text: &str) -> Result<Self, ReadError> {
        let value = read_versioned(text, Self::VERSION.into())?;
        let unknown = has_unknown_rules(&value["record"])
            || value.get("opponent").is_some_and(|opponent| Opponent::deserialize(opponent).is_err())
            || Option::<Ending>::deserialize(&value["ending"]).is_err();
        match Self::deserialize(&value) {
            _ if unknown => Err(ReadError::Newer),
            Ok(game) if game.is_sound() => Ok(game),
            Ok(_) => Err(ReadError::damaged("an impossible ending, or no id")),
            Err(error) => Err(ReadError::damaged(error)),
        }
    }

    /// Whether the game has an id, and ended in exactly one way.
    fn is_sound(&self) -> bool {
        !self.id.is_empty() && self.ending.is_some() != self.record.position().outcome().is_some()
    }

    /// Its id and text for the history, unless it could not be read back.
    pub fn row(&self) -> Option<Row> {
        self.is_sound().then(|| (self.id.clone(), to_json(self)))
    }

    pub fn seat_of(&self, person: super::people::Id) -> Option<Seat> {
        [Seat::One, Seat::Two].into_iter().find(|&seat| self.people.0[seat as usize] == person)
    }

    pub fn winner(&self) -> Option<Seat> {
        match self.ending {
            Some(ending) => ending.winner(),
            None => self.record.position().outcome()?.winner().map(|mark| Seat::playing(mark, self.starter)),
        }
    }
}

/// Who has won a series, if anybody has.
pub fn champion(series: Option<&Series>) -> Option<Seat> {
    if let Standing::Won(seat) = series?.standing() { Some(seat) } else { None }
}
