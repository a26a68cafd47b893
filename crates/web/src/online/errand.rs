//! What the socket is for. It follows from the state, after every event.

use noughts_protocol::online::group::Command::Host;
use noughts_protocol::online::{Command, MAX_LISTED};

use crate::activity::Context;
use crate::profile::seat::SavedSeat;
use crate::profile::tab::Mode;
use crate::remote::connection::Connection;
use crate::remote::outbox;
use crate::remote::seen::Seen;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Errand {
    #[default]
    None,
    /// Only emptying the outbox, which every other errand does too.
    Outbox,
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
            Self::None | Self::Outbox | Self::Lobby => None,
        }
    }
}

pub fn wanted(present: &Errand, connection: &Connection, seen: Option<&Seen>, cx: &Context) -> Errand {
    let is_making =
        connection.awaits(|command| matches!(command, Command::Create { .. } | Command::Group(Host { .. })));
    match for_screen(seen, cx) {
        // The socket is then the group's, and so is the outbox.
        errand if cx.save.tab.group.is_some() => errand,
        Errand::None if is_making => present.clone(),
        // A tab in the background opens no socket for each move that is made in another.
        Errand::None if !outbox::is_empty(&cx.save) && (!cx.page.hidden || *present != Errand::None) => Errand::Outbox,
        errand => errand,
    }
}

fn for_screen(seen: Option<&Seen>, cx: &Context) -> Errand {
    let online = cx.save.tab.mode == Mode::Online && cx.save.tab.group.is_none();
    let Some(code) = cx.save.tab.room.clone() else { return if online { Errand::Lobby } else { Errand::None } };
    let seen = seen.filter(|seen| seen.room.code == code);
    match cx.save.seat(&code).filter(|seat| seat.seat.is_some()) {
        Some(_) if online && cx.page.hidden && seen.is_none_or(Seen::clock_waits_for_us) => Errand::Mind(code),
        _ if online => Errand::Room(code),
        Some(seat) if seat.awaited && seen.is_none_or(|seen| seen.room.end.is_none()) => Errand::Mind(code),
        _ => Errand::None,
    }
}

pub fn ask(errand: &Errand, connection: &mut Connection, cx: &mut Context) {
    let key = |seat: &SavedSeat| seat.key.clone();
    let commands: Vec<Command> = match errand {
        Errand::None | Errand::Outbox => Vec::new(),
        Errand::Lobby => {
            cx.save.seats.chunks(MAX_LISTED).map(|seats| Command::List(seats.iter().map(key).collect())).collect()
        }
        Errand::Room(code) => vec![cx.save.seat(code).map(key).map_or(Command::Watch(code.clone()), Command::Resume)],
        Errand::Mind(code) => vec![Command::List(cx.save.seat(code).map(key).into_iter().collect())],
    };
    commands.into_iter().for_each(|command| connection.request(command, cx));
}
