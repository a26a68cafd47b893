//! Finished games on this device go into the score and the history, and an undo takes them out again.

use noughts_rules::Score;

use super::{Effect, Model};
use crate::data::stored_game::StoredGame;
use crate::data::table::{Filed, Table};
use crate::words;

/// A finished game left in one tab can still be taken off the score after this many more in others.
const UNDOABLE_GAMES: usize = 32;

impl Model {
    pub(super) fn file_result(&mut self) {
        let Some(winner) = self.save.tab.table().result() else { return };
        // The id is made now, not at the start, because two tabs can restore one unfinished game.
        let id = format!("{:016x}", self.now.random[0]);
        self.save.counted.insert(0, id.clone());
        self.save.counted.truncate(UNDOABLE_GAMES);
        self.save.tab.table_mut().filed = Some(Filed { id, time: self.now.time });
        self.save.change_score(self.save.tab.opponent(), |score| score.record(winner));
        self.effects.extend(self.row().map(|(id, row)| Effect::File { id, row }));
    }

    pub(super) fn unfile_result(&mut self) {
        let table = self.save.tab.table_mut();
        let (Some(Filed { id, .. }), Some(winner)) = (table.filed.take(), table.result()) else { return };
        if self.save.counted.contains(&id) {
            self.save.counted.retain(|counted| *counted != id);
            self.save.change_score(self.save.tab.opponent(), |score| score.retract(winner));
            self.effects.push(Effect::Unfile(id));
        }
    }

    /// The id and history row of the finished game on the table.
    pub(super) fn row(&self) -> Option<(String, String)> {
        let Table { game, starter, help, filed, .. } = self.save.tab.table().clone();
        let Filed { id, time } = filed.filter(|filed| self.save.counted.contains(&filed.id))?;
        let (opponent, players) = (self.save.tab.opponent(), self.save.settings.players.clone());
        let stored = StoredGame {
            version: StoredGame::VERSION,
            id,
            time,
            record: game,
            starter,
            opponent,
            players,
            ending: None,
            help,
        };
        stored.row()
    }

    pub(super) fn reset_score(&mut self) {
        self.save.change_score(self.save.tab.opponent(), |score| *score = Score::default());
        self.show(None);
        self.say(words::status::SCORE_RESET);
    }
}
