//! Takes in the people of an imported save.

use noughts_rules::{RuleSet, Seat};

use super::backup::Backup;
use super::identity::Link;
use crate::profile::challenge::Challenge;
use crate::profile::history::History;
use crate::profile::opponent::Opponent;
use crate::profile::people::{Id, Pair, Person};
use crate::profile::save::Save;
use crate::profile::symbols;
use crate::seating;

/// Adds to those who are linked, and links the rest to new people, who take any seat that is empty here.
pub fn admit(save: &mut Save, here: &History, backup: &Backup, links: &mut Vec<Link>) {
    let theirs = &backup.save;
    let order = symbols::next_order(save);
    let is_wanted = |guest: &&Person| !guest.is_blank();
    for guest in theirs.people.iter().filter(is_wanted) {
        let guest = Person { symbol_order: guest.symbol_order.saturating_add(order), ..guest.clone() };
        let is_free = |&id: &Id| save.people.iter().all(|own| !own.has_id(id));
        let ids: Vec<Id> = guest.aliases.iter().copied().chain([guest.id]).filter(is_free).collect();
        match own_id(links, guest.id).and_then(|id| save.person_mut(id)) {
            Some(own) => {
                own.aliases.extend(ids);
                merge(own, here, guest, &backup.history);
            }
            None => {
                links.push((guest.id, guest.id));
                add(save, guest, theirs.seated);
            }
        }
    }
    if save.tab.computer.table.is_unused() {
        save.tab.computer.opponent = Opponent::Computer(save.sitter(Seat::One).level);
    }
    save.seat_games();
}

pub fn own_id(links: &[Link], theirs: Id) -> Option<Id> {
    links.iter().find(|link| link.0 == theirs).map(|link| link.1).or((theirs == Id::NOBODY).then_some(theirs))
}

/// `None` unless they are two people here.
pub fn own_pair(links: &[Link], Pair([one, two]): Pair) -> Option<Pair> {
    Some(Pair([own_id(links, one)?, own_id(links, two)?])).filter(|&pair| pair != pair.turned())
}

fn add(save: &mut Save, mut guest: Person, seated_there: Pair) {
    let seat = seated_there.seat_of(guest.id).filter(|&seat| save.sitter(seat).is_blank());
    // An empty seat gives up its number, so that everybody keeps theirs on a new device.
    let next = save.next_number().max(guest.number.saturating_add(1));
    match save.people.iter_mut().find(|own| own.number == guest.number) {
        Some(own) if own.is_blank() => own.number = next,
        Some(_) => guest.number = next,
        None => {}
    }
    let id = guest.id;
    save.people.push(guest);
    if let Some(seat) = seat {
        let blank = std::mem::replace(&mut save.seated.0[seat as usize], id);
        seating::remove(blank, save);
    }
}

/// What was chosen here stays.
fn merge(own: &mut Person, here: &History, guest: Person, there: &History) {
    let before = own.clone();
    own.progress.merge(&guest.progress, |rules| evidence(&guest, there, rules) > evidence(&before, here, rules));
    own.played |= guest.played;
    if own.has_plain_symbol() && !guest.has_plain_symbol() {
        (own.player.symbol, own.symbol_order) = (guest.player.symbol, guest.symbol_order);
    }
    if !own.is_named() {
        own.player.name = guest.player.name;
    }
    if own.level == Challenge::default() {
        own.level = guest.level;
    }
}

/// How many games lie behind a person's matched level, and when the latest ended.
fn evidence(person: &Person, history: &History, rules: RuleSet) -> (usize, Option<u64>) {
    let games = history.games.iter().filter(|game| game.people.0[0] == person.id && game.record.rules() == rules);
    let times: Vec<u64> = games.filter(|game| game.rung.is_some()).map(|game| game.time).collect();
    (times.len().max(person.progress.rating(rules).least_games()), times.first().copied())
}
