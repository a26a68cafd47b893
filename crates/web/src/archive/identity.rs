//! Who of the people in an imported save is somebody here. Where only a name says so, the player is asked.

use std::collections::{HashMap, HashSet};

use super::backup::Backup;
use crate::profile::history::History;
use crate::profile::opponent::Opponent;
use crate::profile::people::{Id, Person};
use crate::profile::save::Save;

/// A person of the file's, and one of this device's.
pub type Link = (Id, Id);

/// Whether these two are one person.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub theirs: Person,
    pub own: Person,
    /// How many games each has played: theirs, then ours.
    pub games: [usize; 2],
}

impl Question {
    pub fn link(&self) -> Link {
        (self.theirs.id, self.own.id)
    }
}

/// The people whom both devices know by one id.
pub fn by_id(save: &Save, theirs: &Save) -> Vec<Link> {
    let own = |guest: &Person| {
        let is_alias = |own: &&Person| own.has_id(guest.id) || guest.aliases.iter().any(|&id| own.has_id(id));
        Some((guest.id, save.person(guest.id).or_else(|| save.people.iter().find(is_alias))?.id))
    };
    theirs.people.iter().filter_map(own).collect()
}

/// Everybody who is on both devices, or else the next question. `answers` are those given so far.
pub fn identify(
    save: &Save,
    here: &History,
    backup: &Backup,
    answers: &[(Link, bool)],
) -> Result<Vec<Link>, Box<Question>> {
    let mut links = by_id(save, &backup.save);
    let shared_seats = shared_seats(here, &backup.history);
    let answer = |link| answers.iter().find(|(asked, _)| *asked == link).map(|&(_, is_same)| is_same);
    let pairs = || backup.save.people.iter().flat_map(|guest| save.people.iter().map(move |own| (guest, own)));
    let are_free = |links: &[Link], (guest, own): Link| links.iter().all(|link| link.0 != guest && link.1 != own);

    for (guest, own) in pairs() {
        let link = (guest.id, own.id);
        let names_fit = !guest.is_named() || !own.is_named() || own.is_called(&guest.player.name);
        if are_free(&links, link) && answer(link).unwrap_or(names_fit && shared_seats.contains(&link)) {
            links.push(link);
        }
    }
    let is_in_doubt = |&(guest, own): &(&Person, &Person)| {
        let link = (guest.id, own.id);
        let both_unnamed = [guest, own].iter().all(|person| !person.is_named() && !person.is_blank());
        let look_alike = own.is_called(&guest.player.name) || (both_unnamed && guest.number == own.number);
        are_free(&links, link) && answer(link).is_none() && (look_alike || shared_seats.contains(&link))
    };
    let Some((theirs, own)) = pairs().find(is_in_doubt) else { return Ok(links) };
    let count = |history: &History, id| history.games.iter().filter(|game| game.seat_of(id).is_some()).count();
    let games = [count(&backup.history, theirs.id), count(here, own.id)];
    Err(Box::new(Question { theirs: theirs.clone(), own: own.clone(), games }))
}

/// Those who have the same seat in a game that both histories hold. Two devices that migrate one save, or its export,
/// give its people different ids. Online, each side of a game is somebody else's.
fn shared_seats(here: &History, there: &History) -> HashSet<Link> {
    let own: HashMap<_, _> = here.games.iter().map(|game| (game.identity(), game)).collect();
    let both = there.games.iter().filter_map(|theirs| Some((theirs, *own.get(&theirs.identity())?)));
    both.filter(|(theirs, own)| theirs.time == own.time || theirs.opponent == Opponent::Online)
        .flat_map(|(theirs, own)| theirs.people.0.into_iter().zip(own.people.0))
        .collect()
}
