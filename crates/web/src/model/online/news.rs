//! What is said and sounded as a room changes.

use noughts_protocol::online::{EventKind, Room};

use crate::model::{Cue, Model, Scene};
use crate::words;

/// The time left at which the player to move is warned, unless that is over half of the limit.
const WARNING_SECONDS: u32 = 10;

/// Two states of a room, one after the other.
#[derive(Clone, Copy)]
pub(super) struct Change<'a> {
    pub before: &'a Room,
    pub room: &'a Room,
    /// Whether the game is as our own move left it. That move was announced as it was made.
    pub ours: bool,
}

impl Change<'_> {
    /// Presence and durations change without one.
    fn has_event(self) -> bool {
        self.room.version != self.before.version
    }

    fn has_move(self) -> bool {
        self.room.number == self.before.number && self.room.game.moves().len() > self.before.game.moves().len()
    }

    fn cue(self, scene: &Scene) -> Option<Cue> {
        let Self { before, room, ours } = self;
        let theirs = self.has_event() && scene.cast.you != Some(room.event.seat);
        match room.end {
            Some(end) if before.end.is_none() => Some(scene.cast.ending_cue(end.winner, room.series.as_ref())),
            _ if self.has_move() && !ours => Some(Cue::Move(room.turn().unwrap_or_default().other())),
            _ if theirs && matches!(room.event.kind, EventKind::Joined | EventKind::Offered) => Some(Cue::Attention),
            _ => None,
        }
    }
}

impl Model {
    pub(super) fn announce(&mut self, change: Change) {
        let (Change { before, room, ours }, scene) = (change, self.scene());
        let mut news = Vec::new();
        if change.has_move() && !ours {
            news.push(words::board::last_move(&scene));
        }
        if change.has_event() {
            news.extend(words::online::event(&scene.cast, room));
        }
        news.extend(words::online::comings_and_goings(&scene.cast, before, room));
        let asked = room.offer.is_some_and(|offer| scene.cast.you == Some(offer.by.other())) && room.end.is_none();
        if asked && change.has_move() && scene.open {
            news.push(words::online::ALSO_YOUR_TURN.to_owned());
        }
        // A question is put by the headline, and needs nothing said before it.
        if !news.is_empty() || (asked && room.offer != before.offer) {
            // The board does not show who answered an offer, or how.
            let answered = matches!(room.event.kind, EventKind::Accepted | EventKind::Declined | EventKind::Withdrew);
            if answered && change.has_event() && (room.end.is_none() || before.end.is_some()) {
                self.tell(news.join(" "));
            } else {
                self.say(news.join(" "));
            }
        }
        if let Some(cue) = change.cue(&scene) {
            self.cue(cue);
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
}
