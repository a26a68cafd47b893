//! Playing through the server. It decides everything; this keeps its latest word, and the requests
//! that it has yet to answer.

mod actions;
mod backoff;
mod connection;
mod filing;
mod news;
mod rooms;
mod scene;
mod seats;

pub use backoff::Backoff;
use noughts_protocol::online::{Occupant, Request, Room, Terms};
use noughts_rules::{Game, Seat, Standing};
pub use scene::Invite;

#[derive(Default)]
pub struct Online {
    /// What the next invite will offer.
    pub terms: Terms,
    line: Line,
    /// The server's reason for closing the socket, until it next accepts one.
    dismissal: Option<String>,
    /// The address that the server says links should use.
    base: Option<String>,
    /// Sent again after a reconnection.
    unanswered: Vec<Request>,
    requests: u32,
    seen: Option<Seen>,
    /// The game with our move on it, shown until the server agrees or refuses.
    hoped: Option<Game>,
    /// The rooms of our saved seats, for the lobby.
    listed: Vec<Room>,
    /// When to refresh the list, or to try for the room again after a refusal that will pass.
    ask_again_at: Option<u64>,
    /// Whether the player has chosen to wait for an absent opponent.
    waiting: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Line {
    #[default]
    Off,
    Connecting,
    Open,
    /// It was open, or could not be opened. The browser keeps trying.
    Lost,
}

/// The room as the server last described it.
#[derive(Clone, Debug)]
struct Seen {
    room: Room,
    /// `None` for a watcher.
    seat: Option<Seat>,
    at: u64,
    /// Whether the opponent has been at the game. A host who is still away after sending the link has
    /// not left it, and is waited for.
    met: bool,
}

impl Seen {
    fn after(before: Option<&Self>, room: Room, seat: Option<Seat>, at: u64) -> Self {
        let host_has_played = room.number > 1 || room.game.moves().len() > room.starter as usize;
        let met = seat == Some(Seat::One)
            || room.host.present
            || host_has_played
            || before.is_some_and(|before| before.met && before.seat.is_some());
        Self { room, seat, at, met }
    }

    fn opponent(&self) -> Option<&Occupant> {
        self.room.occupant(self.seat?.other())
    }

    /// What is left now of a duration in the room, in whole seconds, rounded up.
    fn seconds_left(&self, milliseconds: Option<u32>, now: u64) -> Option<u64> {
        Some(u64::from(milliseconds?).saturating_sub(now.saturating_sub(self.at)).div_ceil(1000))
    }

    /// How long until we may claim the game from an absent opponent.
    fn claim_seconds(&self, now: u64) -> Option<u64> {
        self.seconds_left(self.opponent()?.claim_ms.filter(|_| self.met), now)
    }
}

/// Whether a game, a series or an offer of a rematch is still open.
fn is_unfinished(room: &Room) -> bool {
    room.end.is_none()
        || room.offer.is_some()
        || room.series.as_ref().is_some_and(|series| series.standing() == Standing::Open)
}
