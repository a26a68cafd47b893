//! Finished online games join this device's history.

use noughts_protocol::online::{self as wire, Room};
use noughts_rules::Seat;

use crate::data::stored_game::{Ending, Help, Opponent, StoredGame};
use crate::model::{Effect, Model};

impl Model {
    /// Adds the room's game to the history if it is not there, turned round so that ours is the first seat.
    pub(super) fn file_online(&mut self, room: &Room) {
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
        self.effects.extend(game.row().map(|row| Effect::AddRows(vec![row], None)));
    }
}
