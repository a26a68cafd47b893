//! The finished games, and who played them.

use std::cmp::Reverse;

use noughts_protocol::player::Name;
use noughts_rules::Seat;
use serde::Deserialize;

use super::ReadError;
use super::people::{Id, Person, recognise};
use super::stored_game::{Opponent, Row, StoredGame};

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
    pub fn of(save: &super::save::Save, texts: Option<Vec<String>>) -> Self {
        let (mut history, people) = (Self::read(texts), super::people::everyone(save));
        for game in &mut history.games {
            game.people.0 = [Seat::One, Seat::Two].map(|seat| match who(game, seat, &people) {
                Who::Known(id) => id,
                Who::Other(..) => Id::MAX,
            });
        }
        history
    }

    pub fn read(texts: Option<Vec<String>>) -> Self {
        let (mut history, total) = (Self::default(), texts.as_ref().map(Vec::len));
        for text in texts.into_iter().flatten() {
            // A damaged row is counted below.
            let _ = history.add(text);
        }
        history.sort();
        Self { unreadable: total.map(|total| total - history.games.len()), ..history }
    }

    pub fn add(&mut self, text: String) -> Result<(), String> {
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

    pub fn sort(&mut self) {
        self.games.sort_unstable_by_key(|game| Reverse(game.time));
    }
}

/// One side of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Who {
    Known(Id),
    /// Somebody elsewhere or no longer here, by their name or nickname. The computer has neither.
    Other(Name, Option<u16>),
}

pub fn who(game: &StoredGame, seat: Seat, people: &[Person]) -> Who {
    let (id, name) = (game.people.0[seat as usize], game.players[seat as usize].name.clone());
    match (game.opponent, seat) {
        (Opponent::Computer(_), Seat::Two) => Who::Other(Name::default(), None),
        (Opponent::Online, Seat::Two) => Who::Other(name, game.nickname),
        // In a group the name was only a nickname.
        (Opponent::Online, Seat::One) => recognise(people, id, &name)
            .or(recognise(people, id, &Name::default()))
            .map_or(Who::Other(name, None), Who::Known),
        _ => recognise(people, id, &name).map_or(Who::Other(name, None), Who::Known),
    }
}
