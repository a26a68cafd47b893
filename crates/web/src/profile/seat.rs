use noughts_protocol::online::SeatKey;
use noughts_rules::Seat;
use serde::{Deserialize, Serialize};

use super::people::Id;

/// Longer than any code, however it is spaced.
pub const MAX_CODE_BYTES: usize = 40;

/// This device's place in an online room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedSeat {
    pub key: SeatKey,
    /// Whose games these are.
    #[serde(default)]
    pub person: Id,
    /// Meaningless while `unconfirmed`. Earlier releases need it all the same.
    seat: Seat,
    #[serde(default)]
    unconfirmed: bool,
    /// The last day on which a server knew the room, counted from 1970.
    pub heard: Option<u32>,
    /// Whether the room has a game whose result has yet to be shown here.
    #[serde(default)]
    pub awaited: bool,
    /// The number of the latest game that the opponent has been at.
    pub met: Option<u32>,
    /// A move that the server has not acknowledged, in a form that only online play reads.
    pub unsent: Option<String>,
}

impl SavedSeat {
    /// A key that the server has yet to accept.
    pub fn new(key: SeatKey, person: Id) -> Self {
        Self { key, person, seat: Seat::One, unconfirmed: true, heard: None, awaited: false, met: None, unsent: None }
    }

    /// Which seat the key opens, once the server has said.
    pub fn seat(&self) -> Option<Seat> {
        (!self.unconfirmed).then_some(self.seat)
    }

    pub fn confirm(&mut self, seat: Seat) {
        (self.seat, self.unconfirmed) = (seat, false);
    }
}

/// Whether the code and the secret have possible lengths. A save is damaged if it holds any other key.
pub fn is_well_formed(SeatKey { code, secret }: &SeatKey) -> bool {
    (1..=MAX_CODE_BYTES).contains(&code.len()) && (22..=64).contains(&secret.len())
}

/// This device's place in a group, as its host, a member, or both.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGroup {
    pub key: SeatKey,
    #[serde(default)]
    pub person: Id,
    pub host: bool,
    /// Whether the lobby offers the way back.
    pub listed: bool,
    /// Whether a game was in play when the server was last heard.
    pub playing: bool,
    /// How many of the member's games have been put in the history.
    pub filed: u32,
    /// As for a seat.
    pub unsent: Option<String>,
}

impl SavedGroup {
    pub fn new(key: SeatKey, person: Id) -> Self {
        Self { key, person, host: false, listed: true, playing: false, filed: 0, unsent: None }
    }
}
