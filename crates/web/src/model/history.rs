//! The history of finished games, and moving it between devices.

use std::cmp::Reverse;

use super::{Effect, Model};
use crate::data::backup::{Backup, ImportError};
use crate::data::save::Save;
use crate::data::stored_game::StoredGame;
use crate::data::to_json;
use crate::words;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    /// Newest first.
    pub games: Vec<StoredGame>,
    /// Rows that are damaged or from a later release, and are left as they are. `None` if the
    /// history could not be reached at all.
    pub unreadable: Option<usize>,
}

impl History {
    pub(super) fn read(rows: Option<Vec<String>>) -> Self {
        let mut games: Vec<StoredGame> = rows.iter().flatten().filter_map(|row| StoredGame::read(row).ok()).collect();
        games.sort_unstable_by_key(|game| Reverse(game.time));
        Self { unreadable: rows.map(|rows| rows.len() - games.len()), games }
    }
}

impl Model {
    pub(super) fn export(&mut self, rows: Option<Vec<String>>) {
        let history = History::read(rows);
        self.note(words::history::exported(&history));
        self.effects.push(Effect::Download(Backup::new(self.save.clone(), history.games).write()));
    }

    pub(super) fn import(&mut self, bytes: Result<Vec<u8>, ImportError>) {
        match bytes.and_then(|bytes| Backup::read(&bytes)) {
            Ok(backup) => {
                let rows = backup.games.iter().map(|game| (game.id.clone(), to_json(game))).collect();
                self.note(words::history::IMPORTING);
                self.effects.push(Effect::AddRows(rows, Some(Box::new(backup.save))));
            }
            Err(error) => self.refuse(words::history::import_refused(error)),
        }
    }

    /// The save is taken only now that the games are in, so that a failed import changes nothing.
    pub(super) fn imported(&mut self, added: Result<usize, ImportError>, save: Save) {
        match added {
            Ok(added) => {
                let before = self.save.clone();
                self.save.fill_from(save);
                self.note(words::history::imported(added, self.save != before));
            }
            Err(error) => self.refuse(words::history::import_refused(error)),
        }
    }
}
