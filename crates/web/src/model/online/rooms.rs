//! Taking in the server's word about rooms: seats to remember, events to announce, games to file.

use noughts_protocol::online::{self as wire, Command, EventKind, MAX_LISTED, Room, SeatKey};
use noughts_rules::Seat;

use super::{Seen, is_unfinished};
use crate::data::save::SavedSeat;
use crate::data::stored_game::{Ending, Help, Opponent, StoredGame};
use crate::data::to_json;
use crate::model::visit::Purpose;
use crate::model::{Cue, Effect, Model};
use crate::words;

/// The time left at which the player to move is warned, unless that is over half of the limit.
const WARNING_SECONDS: u32 = 10;
/// How often the lobby's list is refreshed.
const RELIST_MS: u64 = 15_000;

impl Model {
    /// `command` is the request of ours that this answers, if any.
    pub(super) fn room_changed(&mut self, room: Room, seat: Option<Seat>, command: Option<Command>) {
        match (command, seat) {
            (
                Some(
                    Command::Create { secret, .. }
                    | Command::Join { secret, .. }
                    | Command::Resume(SeatKey { secret, .. }),
                ),
                Some(seat),
            ) => {
                self.remember_seat(SeatKey { code: room.code.clone(), secret }, seat);
            }
            // A code typed loosely has turned out to name a room where we have a seat.
            (Some(Command::Watch(_)), _) if self.save.seat(&room.code).is_some() => {
                self.save.tab.room = Some(room.code);
                return self.ask_for_place();
            }
            _ => {}
        }
        self.save.tab.room = Some(room.code.clone());
        self.file_online(&room);

        let before = self.online.seen.take();
        let ours = self.online.hoped.as_ref().is_some_and(|hoped| hoped.moves() == room.game.moves());
        if before.as_ref().is_none_or(|before| before.room.game != room.game || before.room.end != room.end) {
            self.settle_hoped_move(&room);
        }
        self.online.waiting &= seat.and_then(|seat| room.occupant(seat.other())).is_some_and(|other| !other.present);
        let news = before.as_ref().is_some_and(|before| before.room.version != room.version);
        let host_has_played = room.number > 1 || room.game.moves().len() > room.starter as usize;
        let met = seat == Some(Seat::One)
            || room.host.present
            || host_has_played
            || before.as_ref().is_some_and(|before| before.met && before.seat.is_some());
        self.online.seen = Some(Seen { room, seat, at: self.now.time, met });
        // A game of ours must not go on out of sight, nor with the coach at hand.
        if self.is_playing_online() && self.purpose().is_some_and(|purpose| news || !matches!(purpose, Purpose::Link)) {
            self.visit = None;
        }
        if self.is_online() {
            self.announce(before.map(|before| before.room), ours);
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

    /// `ours` is whether the news is a move of ours, which was announced as it was made.
    fn announce(&mut self, before: Option<Room>, ours: bool) {
        let (Some(Seen { room, .. }), Some(before)) = (self.online.seen.clone(), before) else {
            if !self.said.shown {
                self.say("");
            }
            return;
        };
        let scene = self.scene();
        let mut news = Vec::new();
        let moved = room.number == before.number && room.game.moves().len() > before.game.moves().len();
        if moved && !ours {
            news.push(words::board::last_move(&scene));
        }
        if room.version != before.version {
            news.extend(words::online::event(&scene.cast, &room));
        }
        news.extend(words::online::comings_and_goings(&scene.cast, &before, &room));
        let asked = room.offer.is_some_and(|offer| scene.cast.you == Some(offer.by.other())) && room.end.is_none();
        if asked && moved && scene.open {
            news.push(words::online::ALSO_YOUR_TURN.to_owned());
        }
        // A question is put by the headline, and needs nothing said before it.
        if !news.is_empty() || (asked && room.offer != before.offer) {
            self.say(news.join(" "));
            // The board does not show who answered an offer, or how.
            let answered = matches!(room.event.kind, EventKind::Accepted | EventKind::Declined | EventKind::Withdrew);
            self.said.shown =
                answered && room.version != before.version && (room.end.is_none() || before.end.is_some());
        }

        let theirs = room.version != before.version && scene.cast.you != Some(room.event.seat);
        match room.end {
            Some(end) if before.end.is_none() => self.cue(scene.cast.ending_cue(end.winner, room.series.as_ref())),
            _ if moved && !ours => self.cue(Cue::Move(room.turn().unwrap_or_default().other())),
            _ if theirs && matches!(room.event.kind, EventKind::Joined | EventKind::Offered) => {
                self.cue(Cue::Attention)
            }
            _ => {}
        }
    }

    pub(super) fn warn_of_clock(&mut self) {
        let Some(seen) = self.online.seen.as_ref().filter(|seen| seen.seat.is_some() && seen.seat == seen.room.turn())
        else {
            return;
        };
        let warning = u64::from(WARNING_SECONDS.min(seen.room.terms.move_seconds.unwrap_or(0) / 2));
        if seen.seconds_left(seen.room.move_ms, self.now.time) == Some(warning) && self.online.hoped.is_none() {
            let aim = self.aim;
            self.say(words::online::time_left(warning) + ".");
            self.aim = aim;
            self.cue(Cue::Attention);
        }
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
        self.forget_seat(&key.code);
        self.save.seats.insert(0, SavedSeat { key, seat });
    }

    pub(super) fn forget_seat(&mut self, code: &str) {
        self.save.seats.retain(|seat| seat.key.code != code);
    }

    /// Adds the room's game to the history if it is not there, turned round so that ours is the first seat.
    fn file_online(&mut self, room: &Room) {
        let Some(saved) = self.save.seat(&room.code) else { return };
        let (Some(end), Some(own), Some(other)) =
            (room.end, room.occupant(saved.seat), room.occupant(saved.seat.other()))
        else {
            return;
        };

        let turned = |seat: Seat| if saved.seat == Seat::One { seat } else { seat.other() };
        let ending = match (end.how, end.winner.map(|winner| turned(winner.other()))) {
            (wire::Ending::Board, _) => None,
            (wire::Ending::Agreed, _) => Some(Ending::Agreed),
            (wire::Ending::TimedOut, Some(loser)) => Some(Ending::TimedOut(loser)),
            (wire::Ending::Abandoned, Some(loser)) => Some(Ending::Left(loser)),
            (wire::Ending::Resigned, Some(loser)) => Some(Ending::Resigned(loser)),
            (_, loser) => Some(Ending::Stopped(loser)),
        };
        let game = StoredGame {
            version: StoredGame::VERSION,
            id: format!("{}-{}", room.code, room.number),
            time: self.now.time,
            record: room.game.clone(),
            starter: turned(room.starter),
            opponent: Opponent::Online,
            players: [own.player.clone(), other.player.clone()],
            ending,
            help: Help { undo: room.taken_back, hint: false },
        };
        self.effects.push(Effect::AddRows(vec![(game.id.clone(), to_json(&game))], None));
    }
}
