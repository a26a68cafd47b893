//! The seats that this device holds, and the lobby's list of their rooms.

use noughts_protocol::online::{Command, MAX_LISTED, Room, SeatKey};
use noughts_rules::Seat;

use super::is_unfinished;
use crate::data::link;
use crate::data::save::SavedSeat;
use crate::model::Model;
use crate::words;

/// How often the lobby's list is refreshed.
const RELIST_MS: u64 = 15_000;

impl Model {
    /// The server has answered a request of ours with a room.
    pub(super) fn admitted(&mut self, command: Command, room: Room, seat: Option<Seat>) {
        match (command, seat) {
            (
                Command::Create { secret, .. } | Command::Join { secret, .. } | Command::Resume(SeatKey { secret, .. }),
                Some(seat),
            ) => self.remember_seat(SeatKey { code: room.code.clone(), secret }, seat),
            // A code typed loosely has turned out to name a room where we have a seat.
            (Command::Watch(_), _) if self.save.seat(&room.code).is_some() => {
                self.save.tab.room = Some(room.code);
                return self.ask_for_place();
            }
            _ => {}
        }
        self.room_changed(room, seat);
    }

    pub(super) fn listed(&mut self, asked: &[SeatKey], rooms: Vec<Room>) {
        for key in asked.iter().filter(|key| rooms.iter().all(|room| room.code != key.code)) {
            self.forget_seat(&key.code);
        }
        self.online.listed.retain(|room| asked.iter().all(|key| key.code != room.code));
        self.online.ask_again_at = Some(self.now.time + RELIST_MS).filter(|_| self.save.tab.room.is_none());
        for room in rooms {
            self.file_online(&room);
            // Only the latest finished rooms are worth keeping for a rematch.
            if !is_unfinished(&room) && self.online.listed.len() >= MAX_LISTED {
                self.forget_seat(&room.code);
            } else {
                self.online.listed.push(room);
            }
        }
    }

    pub(super) fn cancelled(&mut self) {
        if let Some(code) = self.save.tab.room.clone() {
            self.forget_seat(&code);
        }
        self.change_place(None);
        self.say(words::online::CANCELLED);
    }

    pub(super) fn remember_seat(&mut self, key: SeatKey, seat: Seat) {
        // Any other key would make the whole save read as damaged.
        if link::is_well_formed(&key) {
            self.forget_seat(&key.code);
            self.save.seats.insert(0, SavedSeat { key, seat });
        }
    }

    pub(super) fn forget_seat(&mut self, code: &str) {
        self.save.seats.retain(|seat| seat.key.code != code);
    }
}
