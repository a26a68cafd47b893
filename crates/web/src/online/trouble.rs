//! What the lobby and a room say while the connection is lost.

use noughts_protocol::online::{Command, group};

use crate::activity::Context;
use crate::phrase::{Phrase, say};
use crate::remote::connection::{Connection, ConnectionState};

pub fn trouble(connection: &Connection, cx: &Context) -> Option<Phrase> {
    match connection.state() {
        ConnectionState::Lost(Some(reason)) => Some(reason.clone()),
        ConnectionState::Lost(None) if cx.save.tab.room.is_some() => Some(say::reconnecting()),
        ConnectionState::Lost(None) if connection.awaits(|command| matches!(command, Command::Create { .. })) => {
            Some(say::offline_invite())
        }
        ConnectionState::Lost(None)
            if connection.awaits(|command| matches!(command, Command::Group(group::Command::Host { .. }))) =>
        {
            Some(say::offline_group())
        }
        ConnectionState::Lost(None) => Some(say::offline_in_lobby()),
        ConnectionState::Connecting | ConnectionState::Open => None,
    }
}
