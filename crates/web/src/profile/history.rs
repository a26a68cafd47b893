//! The finished games.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::people::find;
use super::read::{self, ReadError};
use super::save::Save;
use super::stored_game::StoredGame;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    /// Newest first, with the ids that the save's people have here.
    pub games: Vec<StoredGame>,
    /// Rows that are damaged or from a later release, and are left as they are. `None` if the
    /// history could not be reached at all.
    pub unreadable: Option<usize>,
}

impl History {
    /// The history that goes with this save.
    pub fn of(save: &Save, texts: Option<Vec<String>>) -> Self {
        let mut history = Self::default();
        history.unreadable = texts.map(|texts| texts.iter().filter(|text| history.add(save, text).is_err()).count());
        history.sort();
        history
    }

    pub fn add(&mut self, save: &Save, text: &str) -> Result<(), ReadError> {
        let mut game = read::game(text, save.origin.as_ref())?;
        game.people.0 = game.people.0.map(|id| find(&save.people, id).map_or(id, |person| person.id));
        self.games.push(game);
        Ok(())
    }

    /// Puts the newest first, and keeps each game once.
    pub fn sort(&mut self) {
        self.games.sort_by_key(|game| Reverse(game.time));
        let mut seen = HashSet::new();
        self.games.retain(|game| seen.insert((game.id.clone(), game.identity().1)));
    }
}
