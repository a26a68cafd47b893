//! Taking in the server's word about the room that this tab is in.

use noughts_protocol::online::{self as wire, Command, Room};
use noughts_rules::Seat;

use super::Seen;
use super::news::Change;
use crate::model::visit::Purpose;
use crate::model::{Model, Tone};

impl Model {
    pub(super) fn room_changed(&mut self, room: Room, seat: Option<Seat>) {
        self.save.tab.room = Some(room.code.clone());
        self.file_online(&room);

        let seen = Seen::after(self.online.seen.as_ref(), room.clone(), seat, self.now.time);
        self.online.waiting &= seen.opponent().is_some_and(|opponent| !opponent.present);
        let before = self.online.seen.replace(seen).map(|before| before.room);
        let ours = self.online.hoped.as_ref().is_some_and(|hoped| hoped.moves() == room.game.moves());
        if before.as_ref().is_none_or(|before| before.game != room.game || before.end != room.end) {
            self.settle_hoped_move(&room);
        }
        self.reclaim_board(before.as_ref().is_some_and(|before| before.version != room.version));

        match &before {
            Some(before) if self.is_online() => self.announce(Change { before, room: &room, ours }),
            None if self.is_online() && self.said.tone == Tone::Spoken => self.say(""),
            _ => {}
        }
    }

    /// The game has moved on, so our move is either in it or about to be refused.
    fn settle_hoped_move(&mut self, room: &Room) {
        if self.online.hoped.take().is_some_and(|hoped| room.game.moves().starts_with(hoped.moves())) {
            // If it was sent again after a reconnection, the answer to that is of no interest.
            self.online
                .unanswered
                .retain(|request| !matches!(request.command, Command::Act { action: wire::Action::Move(_), .. }));
        }
    }

    /// A game of ours must not go on out of sight, nor with the coach at hand.
    fn reclaim_board(&mut self, has_event: bool) {
        let intruding = self.purpose().is_some_and(|purpose| has_event || !matches!(purpose, Purpose::Link));
        if intruding && self.is_playing_online() {
            self.visit = None;
        }
    }
}
