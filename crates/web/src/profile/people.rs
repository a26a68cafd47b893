//! The people who have played on this device, and who of them is in each seat.
//!
//! A save has always held two players, and one set of progress. Those fields now describe whoever is
//! seated, and `people` holds the rest, so a save in which nobody has changed places is as it ever was.

use noughts_protocol::player::{Name, Player, Symbol};
use noughts_rules::Seat;
use serde::{Deserialize, Serialize};

use super::challenge::Challenge;
use super::progress::Progress;
use super::save::Save;
use super::score::RunningScore;
use super::settings::{Settings, player};
use super::stored_game::Opponent;
use super::unknown::or_default;

pub const MAX_PEOPLE: usize = 40;
const MAX_FORMER_NAMES: usize = 8;

/// Tells people apart on this device.
pub type Id = u16;

/// Who is in each seat. The first two people begin in the seats of their own numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pair(pub [Id; 2]);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub id: Id,
    #[serde(deserialize_with = "player")]
    pub player: Player,
    /// Stored games have the names of their time.
    pub former: Vec<Name>,
    #[serde(deserialize_with = "or_default")]
    pub level: Challenge,
    pub progress: Progress,
}

impl Default for Pair {
    fn default() -> Self {
        Self([0, 1])
    }
}

impl Pair {
    /// For a game against the computer, or against somebody elsewhere.
    pub fn alone(person: Id) -> Self {
        Self([person, 1])
    }

    pub fn is_first(&self) -> bool {
        *self == Self::default()
    }

    pub fn turned(self) -> Self {
        Self([self.0[1], self.0[0]])
    }
}

impl Person {
    /// With the plain symbol of a seat.
    pub fn new(id: Id, seat: Seat) -> Self {
        let player = Settings::default().player(seat).clone();
        Self { id, player, former: Vec::new(), level: Challenge::default(), progress: Progress::default() }
    }

    pub fn is_called(&self, name: &Name) -> bool {
        // Unicode's own table of cases would add kilobytes to the first load.
        let small = |letter: char| {
            u32::from(letter) + 32 * u32::from(matches!(letter, 'A'..='Z' | 'À'..='Þ' | 'Α'..='Ω' | 'А'..='Я'))
        };
        !name.as_str().is_empty() && self.player.name.as_str().chars().map(small).eq(name.as_str().chars().map(small))
    }

    pub fn rename(&mut self, name: Name) {
        let old = std::mem::replace(&mut self.player.name, name);
        if !old.as_str().is_empty() && !self.former.contains(&old) {
            self.former.insert(0, old);
            self.former.truncate(MAX_FORMER_NAMES);
        }
    }
}

/// Who is meant by an id and a name from a stored game or another device. Ids alone can mislead, since
/// each device has its own and an earlier release had none. So can names, since two people can share one.
pub fn recognise(people: &[Person], id: Id, name: &Name) -> Option<Id> {
    let was_called = |person: &&Person| person.is_called(name) || person.former.contains(name);
    let same = people.iter().find(|person| person.id == id && (name.as_str().is_empty() || was_called(person)));
    let namesake = || people.iter().find(|person| person.is_called(name)).or(people.iter().find(was_called));
    same.or_else(namesake).map(|person| person.id)
}

/// Everyone, as they are now.
pub fn everyone(save: &Save) -> Vec<Person> {
    let mut people = save.people.clone();
    for seat in [Seat::One, Seat::Two] {
        let (id, shown) = (save.seated.0[seat as usize], save.settings.player(seat).clone());
        let known = people.iter().position(|person| person.id == id);
        people.extend(known.is_none().then(|| Person::new(id, seat)));
        let place = known.unwrap_or(people.len() - 1);
        let person = &mut people[place];
        // Somebody whose symbol the other player has is only borrowing another.
        if known.is_none() || !person.player.symbol.resembles(&save.settings.player(seat.other()).symbol) {
            person.player.symbol = shown.symbol;
        }
        person.player.name = shown.name;
        if seat == Seat::One {
            (person.level, person.progress) = (save.tab.level, save.progress.clone());
        }
    }
    people
}

/// Stores what [`everyone`] returned, however it has been changed, with these two in the seats.
pub fn arrange(save: &mut Save, mut people: Vec<Person>, seated: Pair) {
    // Whoever has just sat down gives way if the two symbols are alike.
    let newcomer = usize::from(seated.0[0] == save.seated.0[0]);
    for person in &mut people {
        let Some(seat) = seated.0.iter().position(|&id| id == person.id) else { continue };
        save.settings.players[seat] = person.player.clone();
        if seat == 0 {
            (save.tab.level, save.progress) = (person.level, std::mem::take(&mut person.progress));
        }
    }
    let players = &mut save.settings.players;
    if players[0].symbol.resembles(&players[1].symbol) {
        players[newcomer].symbol = players[1 - newcomer].symbol.plain_opposite();
    }
    (save.people, save.seated) = (people, seated);
}

/// Not that of anybody who was removed either, since their games still have it.
pub fn unused_id(people: &[Person], save: &Save) -> Id {
    people.iter().map(|person| person.id).fold(save.removed, Id::max).wrapping_add(1)
}

/// Whether they have a result or any progress to their name.
pub fn has_played(person: &Person, save: &Save) -> bool {
    let includes = |score: &RunningScore| {
        score.people.0[..1 + usize::from(score.opponent == Opponent::Person)].contains(&person.id)
    };
    person.progress != Progress::default()
        || save.scores.iter().any(includes)
        || save.seats.iter().any(|seat| seat.person == person.id && seat.met.is_some())
        || save.groups.iter().any(|group| group.person == person.id && group.filed > 0)
}

/// As [`Settings::give_symbol`], and the symbols that change stay with their owners.
pub fn give_symbol(save: &mut Save, seat: Seat, symbol: Symbol) -> bool {
    let swapped = save.settings.give_symbol(seat, symbol);
    for person in &mut save.people {
        if let Some(place) =
            save.seated.0.iter().position(|&id| id == person.id).filter(|&place| swapped || place == seat as usize)
        {
            person.player.symbol = save.settings.players[place].symbol.clone();
        }
    }
    swapped
}

/// Changes a name, and nothing else.
pub fn rename(save: &mut Save, id: Id, name: Name) {
    let mut people = everyone(save);
    people.iter_mut().filter(|person| person.id == id).for_each(|person| person.rename(name.clone()));
    let shown = save.settings.players.each_ref().map(|player| player.symbol.clone());
    arrange(save, people, save.seated);
    save.settings.players.iter_mut().zip(shown).for_each(|(player, symbol)| player.symbol = symbol);
}
