//! The people of an imported save: who of them is somebody here, and who is new.

use noughts_rules::Seat;

use crate::profile::challenge::Challenge;
use crate::profile::people::{Id, MAX_PEOPLE, Pair, Person, arrange, everyone, recognise, unused_id};
use crate::profile::save::Save;

/// Their ids, each with ours for the same person.
pub struct Guests(Vec<(Id, Id)>);

impl Guests {
    /// Takes them in, with their progress. A device that has nobody of its own seats them as they were.
    pub fn admit(save: &mut Save, theirs: &Save) -> Self {
        let (mut people, mut ids) = (everyone(save), Vec::<(Id, Id)>::new());
        let was_empty = people.len() == 2 && people.iter().all(|person| person.player.name.as_str().is_empty());
        let mut guests = everyone(theirs);
        // Those who are known by name come first, so that nobody else is given their places.
        guests.sort_by_key(|guest| !people.iter().any(|own| own.is_called(&guest.player.name)));
        for guest in guests {
            let free: Vec<Person> =
                people.iter().filter(|own| ids.iter().all(|(_, id)| *id != own.id)).cloned().collect();
            let unnamed = free.iter().find(|own| own.id == guest.id && own.player.name.as_str().is_empty());
            let by_any_name = guest.former.iter().find_map(|name| recognise(&free, guest.id, name));
            let known = recognise(&free, guest.id, &guest.player.name).or(by_any_name).or(unnamed.map(|own| own.id));
            let is_full = people.len() >= MAX_PEOPLE;
            match people.iter_mut().find(|own| Some(own.id) == known) {
                Some(own) => {
                    ids.push((guest.id, own.id));
                    fill(own, guest, save.seated.0[0]);
                }
                None if is_full => {}
                None => {
                    let id = if people.iter().any(|own| own.id == guest.id) { unused_id(&people) } else { guest.id };
                    ids.push((guest.id, id));
                    people.push(Person { id, ..guest });
                }
            }
        }
        let guests = Self(ids);
        let seated = guests.pair(theirs.seated).filter(|_| was_empty && save.scores.is_empty()).unwrap_or(save.seated);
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
