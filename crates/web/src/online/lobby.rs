use noughts_protocol::online::{Command, GameClock, MAX_LISTED, Room, SeatKey, Terms};
use noughts_rules::Standing;

use super::phrases;
use crate::activity::Context;
use crate::phrase::{Phrase, say};
use crate::profile::save::Save;
use crate::remote::outbox::Place;
use crate::remote::seen::Seen;

/// The series and the clocks that the lobby offers.
pub const SERIES_LENGTHS: [Option<u8>; 5] = [None, Some(3), Some(5), Some(7), Some(9)];
pub const MOVE_SECONDS: [Option<u32>; 8] =
    [None, Some(10), Some(30), Some(60), Some(300), Some(3600), Some(86_400), Some(259_200)];
pub const GAME_CLOCKS: [Option<GameClock>; 7] =
    [None, minutes(1, 0), minutes(3, 0), minutes(3, 2), minutes(5, 3), minutes(10, 5), minutes(15, 10)];

const fn minutes(minutes: u32, increment: u32) -> Option<GameClock> {
    Some(GameClock { seconds: minutes * 60, increment })
}

#[derive(Default)]
pub struct Lobby {
    /// What the next invite will offer, but for its rules, which are the picker's.
    pub terms: Terms,
    /// Kept until it leads to a room, so that a slip can be mended.
    pub typed: String,
    /// The code of the game that the player is being asked about.
    pub(super) removing: String,
    /// The rooms of our saved seats.
    rooms: Vec<Room>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub code: String,
    pub description: Phrase,
}

impl Lobby {
    /// Takes the answer to a list. Only the latest finished rooms are worth keeping for a rematch.
    pub(super) fn list(&mut self, asked: &[SeatKey], rooms: Vec<Room>, save: &mut Save) {
        self.rooms.retain(|room| asked.iter().all(|key| key.code != room.code));
        for room in rooms {
            if self.rooms.len() < MAX_LISTED || is_open(&room, save) {
                self.rooms.push(room);
            } else {
                save.forget_seat(&room.code);
            }
        }
    }

    pub(super) fn is_invite(&self, code: &str) -> bool {
        self.rooms.iter().any(|room| room.code == code && room.guest.is_none())
    }

    pub(super) fn forget_rooms(&mut self) {
        self.rooms.clear();
    }

    pub fn listings(&self, cx: &Context) -> Vec<Listing> {
        let describe = |room: &Room| {
            let seen = Seen::new(room.clone(), cx.save.seat(&room.code)?.seat, cx.now.time);
            Some(Listing { code: room.code.clone(), description: phrases::listing(&seen, cx) })
        };
        let groups = cx.save.groups.iter().filter(|group| group.listed).map(|group| &group.key.code);
        let groups = groups.map(|code| Listing { code: code.clone(), description: say::listed_group(code) });
        let is_removed = |room: &Room| Place::of(room).holds(|command| *command == Command::Cancel, &cx.save);
        groups
            .chain(self.rooms.iter().filter(|room| is_open(room, &cx.save) && !is_removed(room)).filter_map(describe))
            .collect()
    }
}

/// Whether a game, a series or an offer is still open, or a result is yet to be seen.
fn is_open(room: &Room, save: &Save) -> bool {
    room.end.is_none()
        || room.offer.is_some()
        || room.series.as_ref().is_some_and(|series| series.standing() == Standing::Open)
        || save.seat(&room.code).is_some_and(|saved| saved.awaited || saved.seat.is_none())
}
