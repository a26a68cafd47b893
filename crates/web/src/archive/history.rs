use std::cmp::Reverse;

use serde::Deserialize;

use crate::profile::ReadError;
use crate::profile::stored_game::{Row, StoredGame};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    /// Newest first.
    pub games: Vec<StoredGame>,
    /// Those games and any from a later release, exactly as they were written.
    pub rows: Vec<Row>,
    /// Rows that are damaged or from a later release, and are left as they are. `None` if the
    /// history could not be reached at all.
    pub unreadable: Option<usize>,
}

impl History {
    pub fn read(texts: Option<Vec<String>>) -> Self {
        let (mut history, total) = (Self::default(), texts.as_ref().map(Vec::len));
        for text in texts.into_iter().flatten() {
            // A damaged row is counted below.
            let _ = history.add(text);
        }
        history.sort();
        Self { unreadable: total.map(|total| total - history.games.len()), ..history }
    }

    pub(super) fn add(&mut self, text: String) -> Result<(), String> {
        #[derive(Deserialize)]
        struct Named {
            id: String,
        }
        let id = match StoredGame::read(&text) {
            Ok(game) => {
                let id = game.id.clone();
                self.games.push(game);
                id
            }
            Err(ReadError::Newer) => serde_json::from_str::<Named>(&text).map_err(|error| error.to_string())?.id,
            Err(ReadError::Damaged(cause)) => return Err(cause),
        };
        self.rows.push((id, text));
        Ok(())
    }

    pub(super) fn sort(&mut self) {
        self.games.sort_unstable_by_key(|game| Reverse(game.time));
    }
}
