//! What the socket is for. It follows from the state, after every event.

use noughts_protocol::online::{Command, MAX_LISTED};

use crate::activity::Context;
use crate::profile::seat::SavedSeat;
use crate::profile::tab::Mode;
use crate::remote::connection::Connection;
use crate::remote::seen::Seen;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Errand {
    #[default]
    None,
    /// Listing the rooms of our seats.
    Lobby,
    /// Being in the room with this code.
    Room(String),
    /// Listing that room alone. We learn what happens there without counting as present, so no clock
    /// starts while the player is not looking, and the opponent is not left waiting on an empty chair.
    Mind(String),
}

impl Errand {
    pub fn code(&self) -> Option<&str> {
        match self {
            Self::Room(code) | Self::Mind(code) => Some(code),
            Self::None | Self::Lobby => None,
        }
    }
}

pub fn wanted(seen: Option<&Seen>, cx: &Context) -> Errand {
    let online = cx.save.tab.mode == Mode::Online && cx.save.tab.group.is_none();
    let Some(code) = cx.save.tab.room.clone() else { return if online { Errand::Lobby } else { Errand::None } };
    let seen = seen.filter(|seen| seen.room.code == code);
    match cx.save.seat(&code).filter(|seat| seat.seat().is_some()) {
        Some(seat) if seat.unsent.is_some() => Errand::Room(code),
        Some(_) if online && cx.page.hidden && seen.is_none_or(Seen::clock_waits_for_us) => Errand::Mind(code),
        _ if online => Errand::Room(code),
        Some(seat) if seat.awaited && seen.is_none_or(|seen| seen.room.end.is_none()) => Errand::Mind(code),
        _ => Errand::None,
    }
}

pub fn ask(errand: &Errand, connection: &mut Connection, cx: &mut Context) {
    let key = |seat: &SavedSeat| seat.key.clone();
    let commands: Vec<Command> = match errand {
        Errand::None => Vec::new(),
        Errand::Lobby => {
            cx.save.seats.chunks(MAX_LISTED).map(|seats| Command::List(seats.iter().map(key).collect())).collect()
        }
        Errand::Room(code) => vec![cx.save.seat(code).map(key).map_or(Command::Watch(code.clone()), Command::Resume)],
        Errand::Mind(code) => vec![Command::List(cx.save.seat(code).map(key).into_iter().collect())],
    };
    commands.into_iter().for_each(|command| connection.request(command, cx));
}
