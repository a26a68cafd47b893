use noughts_protocol::online::{MAX_LISTED, Room, SeatKey, Terms};
use noughts_rules::Standing;

use super::phrases;
use super::seen::Seen;
use crate::activity::Context;
use crate::phrase::Phrase;
use crate::profile::save::Save;

/// The series and the times for a move that the lobby offers.
pub const SERIES_LENGTHS: [Option<u8>; 5] = [None, Some(3), Some(5), Some(7), Some(9)];
pub const MOVE_SECONDS: [Option<u32>; 8] =
    [None, Some(10), Some(30), Some(60), Some(300), Some(3600), Some(86_400), Some(259_200)];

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

    pub(super) fn forget_rooms(&mut self) {
        self.rooms.clear();
    }

    pub fn listings(&self, cx: &Context) -> Vec<Listing> {
        let describe = |room: &Room| {
            let seen = Seen::new(room.clone(), cx.save.seat(&room.code)?.seat(), cx.now.time);
            Some(Listing { code: room.code.clone(), description: phrases::listing(&seen, cx) })
        };
        self.rooms.iter().filter(|room| is_open(room, &cx.save)).filter_map(describe).collect()
    }
}

/// Whether a game, a series or an offer is still open, or a result is yet to be seen.
fn is_open(room: &Room, save: &Save) -> bool {
    room.end.is_none()
        || room.offer.is_some()
        || room.series.as_ref().is_some_and(|series| series.standing() == Standing::Open)
        || save.seat(&room.code).is_some_and(|saved| saved.awaited || saved.seat().is_none())
}
