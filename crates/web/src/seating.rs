//! People take seats and leave them, and their games go with them.

use noughts_protocol::player::Name;
use noughts_rules::Seat;

use crate::activity::{Context, Tone};
use crate::describe::players::person;
use crate::phrase::say;
use crate::profile::people::{self, Id, MAX_PEOPLE, Pair, Person, arrange, everyone, has_played, unused_id};
use crate::profile::save::Save;
use crate::profile::stored_game::Opponent;
use crate::profile::tab::{Mode, Shelved, Tab};
use crate::profile::table::Table;

/// A name typed over that of somebody who has played is somebody else's, so that nobody inherits a score.
pub fn type_name(seat: Seat, name: Name, cx: &mut Context) {
    let (all, seated) = (everyone(&cx.save), cx.save.seated.0);
    let Some(sitter) = all.iter().find(|person| person.id == seated[seat as usize]) else { return };
    let is_somebody = !sitter.player.name.as_str().is_empty() && has_played(sitter, &cx.save);
    // Two players can share a name, but that of somebody who has played means them.
    let is_meant = |person: &&Person| {
        person.is_called(&name)
            && !sitter.is_called(&name)
            && (!seated.contains(&person.id) || has_played(person, &cx.save))
    };
    match all.iter().find(is_meant) {
        Some(known) => sit(seat, known.id, cx),
        None if is_somebody && !sitter.is_called(&name) => welcome(seat, name, cx),
        None => people::rename(&mut cx.save, sitter.id, name),
    }
}

/// Whoever was made by typing the right name over the wrong one, and has not played yet, gives the seat back.
pub fn correct_name(id: Id, name: Name, cx: &mut Context) {
    let (all, seated) = (everyone(&cx.save), cx.save.seated.0);
    let twin = all
        .iter()
        .find(|twin| !seated.contains(&id) && twin.is_called(&name) && twin.id != id && !has_played(twin, &cx.save));
    people::rename(&mut cx.save, id, name);
    if let Some(twin) = twin {
        [Seat::One, Seat::Two]
            .into_iter()
            .filter(|&seat| seated[seat as usize] == twin.id)
            .for_each(|seat| sit(seat, id, cx));
        remove(twin.id, &mut cx.save);
    }
}

pub fn welcome(seat: Seat, name: Name, cx: &mut Context) {
    let mut all = everyone(&cx.save);
    if all.len() >= MAX_PEOPLE {
        return cx.refuse(say::too_many_people(MAX_PEOPLE));
    }
    let mut newcomer = Person::new(unused_id(&all, &cx.save), seat);
    newcomer.player.name = name;
    let id = newcomer.id;
    all.push(newcomer);
    change_seats(all, seat, id, cx);
}

/// Somebody who is in the other seat changes places.
pub fn sit(seat: Seat, id: Id, cx: &mut Context) {
    change_seats(everyone(&cx.save), seat, id, cx);
}

fn change_seats(mut all: Vec<Person>, seat: Seat, id: Id, cx: &mut Context) {
    let (before, Some(arrival)) = (cx.save.seated, all.iter().find(|person| person.id == id).map(person)) else {
        return;
    };
    let mut after = if before.0[seat.other() as usize] == id { before.turned() } else { before };
    after.0[seat as usize] = id;
    // Somebody who had neither a name nor a game was nobody.
    all.retain(|person| {
        after.0.contains(&person.id) || !person.player.name.as_str().is_empty() || has_played(person, &cx.save)
    });
    let mut tab = cx.save.tab.clone();
    arrange(&mut cx.save, all, after);
    follow(&mut tab, before, &cx.save);
    cx.save.tab = tab;
    cx.say(Tone::News, say::sat_down(arrival));
}

/// Gives a tab that had `before` in its seats the games and the level of those who are seated in `now`.
pub fn follow(tab: &mut Tab, before: Pair, now: &Save) {
    let after = now.seated;
    if before != after {
        put_aside(tab, Mode::TwoPlayers, before, after);
        bring_back(tab, Mode::TwoPlayers, after);
    }
    if before.0[0] != after.0[0] {
        put_aside(tab, Mode::Computer, before, after);
        tab.level = now.tab.level;
        bring_back(tab, Mode::Computer, after);
    }
}

/// A single game between two people goes on with whoever takes over. Any other waits for its own players.
fn put_aside(tab: &mut Tab, mode: Mode, before: Pair, after: Pair) {
    for shelved in tab.shelf.iter_mut().filter(|shelved| shelved.opponent.mode() == mode) {
        shelved.owners.get_or_insert(before);
    }
    let (opponent, table) = (tab.opponent_for(mode), tab.table_for_mut(mode));
    if mode == Mode::TwoPlayers && after == before.turned() {
        table.turn_round();
    } else if mode == Mode::Computer || table.series.is_some() || table.turn().is_none() {
        let table = std::mem::replace(table, Table::new(table.game.rules(), Seat::One));
        if table.in_progress() {
            tab.shelve(Shelved { opponent, table, owners: Some(before) });
        }
    }
}

fn bring_back(tab: &mut Tab, mode: Mode, seated: Pair) {
    for Shelved { table, owners, .. } in tab.shelf.iter_mut().filter(|shelved| shelved.opponent.mode() == mode) {
        if mode == Mode::TwoPlayers && *owners == Some(seated.turned()) {
            table.turn_round();
            *owners = None;
        }
        owners.take_if(|owners| *owners == seated || (mode == Mode::Computer && owners.0[0] == seated.0[0]));
    }
    let table = tab.table_for(mode);
    if !table.in_progress() {
        tab.change_table(mode, table.clone());
    }
}

/// Their games stay in the history, under their name.
pub fn remove(id: Id, save: &mut Save) {
    if !save.seated.0.contains(&id) {
        let includes =
            |people: Pair, opponent| people.0[0] == id || (opponent == Opponent::Person && people.0[1] == id);
        save.people.retain(|person| person.id != id);
        save.removed = save.removed.max(id);
        save.scores.retain(|score| !includes(score.people, score.opponent));
        save.tab.shelf.retain(|shelved| shelved.owners.is_none_or(|owners| !includes(owners, shelved.opponent)));
    }
}
