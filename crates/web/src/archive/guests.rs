//! The people of an imported save: who of them is somebody here, and who is new.

use noughts_rules::Seat;

use crate::profile::challenge::Challenge;
use crate::profile::people::{Id, MAX_PEOPLE, Pair, Person, arrange, everyone, has_played, recognise, unused_id};
use crate::profile::save::Save;
use crate::profile::stored_game::{Opponent, StoredGame};
use crate::profile::to_json;

/// Stands for somebody who has games there, and is no longer one of its people.
const NOBODY: Id = Id::MAX;

/// Their ids, each with ours for the same person.
pub struct Guests(Vec<(Id, Id)>);

impl Guests {
    /// Takes them in, with their progress. A device that has nobody of its own seats them as they were.
    /// `share_games` is whether the two histories overlap, as they do if the save is a backup of this one.
    pub fn admit(save: &mut Save, theirs: &Save, share_games: bool) -> Self {
        let (mut people, mut ids) = (everyone(save), Vec::<(Id, Id)>::new());
        let is_unnamed = |person: &Person| person.player.name.as_str().is_empty();
        let is_new = people.len() == 2 && people.iter().all(is_unnamed) && save.scores.is_empty();
        let mut guests = everyone(theirs);
        // Those who are known by name come first, so that nobody else is given their places.
        guests.sort_by_key(|guest| !people.iter().any(|own| own.is_called(&guest.player.name)));
        for guest in guests {
            let free: Vec<Person> =
                people.iter().filter(|own| ids.iter().all(|(_, id)| *id != own.id)).cloned().collect();
            let unnamed = free.iter().find(|own| own.id == guest.id && is_unnamed(own));
            let by_any_name = guest.former.iter().find_map(|name| recognise(&free, guest.id, name));
            // An id alone says nothing about a stranger's device.
            let is_stranger = is_unnamed(&guest) && has_played(&guest, theirs) && !share_games;
            let by_name = recognise(&free, guest.id, &guest.player.name).filter(|_| !is_stranger);
            let known = by_name.or(by_any_name).or(unnamed.map(|own| own.id));
            let is_full = people.len() >= MAX_PEOPLE;
            match people.iter_mut().find(|own| Some(own.id) == known) {
                Some(own) => {
                    ids.push((guest.id, own.id));
                    if is_new && !theirs.seated.0.contains(&guest.id) {
                        (own.player.symbol, own.level) = (guest.player.symbol.clone(), guest.level);
                    }
                    fill(own, guest, save.seated.0[0]);
                }
                None if is_full => {}
                None => {
                    let id = unused_id(&people, save).max(guest.id);
                    ids.push((guest.id, id));
                    people.push(Person { id, ..guest });
                }
            }
        }
        let guests = Self(ids);
        let seated = guests.pair(theirs.seated).filter(|_| is_new).unwrap_or(save.seated);
        if (&people, seated) != (&everyone(save), save.seated) {
            arrange(save, people, seated);
        }
        guests
    }

    pub fn one(&self, theirs: Id) -> Option<Id> {
        self.0.iter().find(|(id, _)| *id == theirs).map(|&(_, own)| own)
    }

    pub fn pair(&self, Pair([one, two]): Pair) -> Option<Pair> {
        Some(Pair([self.one(one)?, self.one(two)?]))
    }

    /// A finished game's row, with our ids for its people. Whatever else it holds is left as it is.
    pub fn adopt(&self, row: &str, game: &StoredGame) -> Option<String> {
        let (mut people, present) = (game.people, 1 + usize::from(game.opponent == Opponent::Person));
        people.0[..present].iter_mut().for_each(|id| *id = self.one(*id).unwrap_or(NOBODY));
        let mut whole: serde_json::Value = (people != game.people).then_some(row)?.parse().ok()?;
        whole.as_object_mut()?.insert("people".to_owned(), people.0.to_vec().into());
        Some(to_json(&whole))
    }

    /// Whether the same person has this seat on both devices.
    pub fn share(&self, seat: Seat, own: &Save, theirs: &Save) -> bool {
        self.one(theirs.seated.0[seat as usize]) == Some(own.seated.0[seat as usize])
    }
}

/// The level of whoever is `first` is the tab's, which may have a game at it.
fn fill(own: &mut Person, guest: Person, first: Id) {
    own.progress.merge(&guest.progress);
    if own.player.name.as_str().is_empty() {
        (own.player.name, own.former) = (guest.player.name, guest.former);
    }
    if own.level == Challenge::default() && own.id != first {
        own.level = guest.level;
    }
}
