//! What an import takes: whatever is new, field by field, and never in place of the player's own choice.

use std::collections::{HashMap, HashSet};

use noughts_rules::Seat;

use super::backup::Backup;
use super::guests::Guests;
use crate::profile::challenge::Challenge;
use crate::profile::history::{History, Who, who};
use crate::profile::people::{Pair, everyone};
use crate::profile::save::Save;
use crate::profile::settings::Settings;
use crate::profile::stored_game::{Opponent, Row, StoredGame};
use crate::profile::tab::{Mode, Shelved, Tab};
use crate::profile::table::Table;

const REMEMBERED_IMPORTS: usize = 32;

#[derive(Debug, Default)]
pub struct Taken {
    pub games: usize,
    pub settings: bool,
    pub people: bool,
    pub scores: bool,
    pub progress: bool,
    pub seats: bool,
    pub tables: bool,
}

fn ids(history: &History) -> HashSet<&str> {
    history.rows.iter().map(|(id, _)| id.as_str()).collect()
}

fn admit(save: &mut Save, backup: &Backup, here: &History) -> Guests {
    Guests::admit(save, &backup.save, !ids(here).is_disjoint(&ids(&backup.history)))
}

pub fn new_rows(save: &Save, backup: &Backup, here: &History) -> Vec<Row> {
    let (mut known, guests) = (ids(here), admit(&mut save.clone(), backup, here));
    let games: HashMap<&str, &StoredGame> = backup.history.games.iter().map(|game| (game.id.as_str(), game)).collect();
    let adopt = |(id, row): &Row| {
        (id.clone(), games.get(id.as_str()).and_then(|game| guests.adopt(row, game)).unwrap_or_else(|| row.clone()))
    };
    backup.history.rows.iter().filter(|(id, _)| known.insert(id)).map(adopt).collect()
}

/// `here` is the history as it was before the import.
pub fn merge(save: &mut Save, backup: &Backup, here: &History) -> Taken {
    let (before, theirs) = (save.clone(), &backup.save);
    let mut taken = Taken { games: ids(&backup.history).difference(&ids(here)).count(), ..Taken::default() };
    // What a save held may since have been played out, changed or removed here, and must not come back.
    if !save.imported.contains(&backup.digest) {
        save.imported.insert(0, backup.digest.clone());
        save.imported.truncate(REMEMBERED_IMPORTS);
        let guests = admit(save, backup, here);
        let shared = [Seat::One, Seat::Two].map(|seat| guests.share(seat, save, theirs));
        settings(&mut save.settings, &theirs.settings, shared);
        taken.people = everyone(save).len() > everyone(&before).len();
        let own_id = |id| guests.one(id).unwrap_or(before.seated.0[0]);
        for mut seat in theirs.seats.iter().rev().cloned() {
            seat.person = own_id(seat.person);
            taken.seats |= save.add_seat(seat);
        }
        for mut group in theirs.groups.iter().rev().cloned() {
            group.person = own_id(group.person);
            taken.seats |= save.add_group(group);
        }
        taken.scores = scores(save, backup, here, &guests);
        if shared[0] && save.tab.level == Challenge::default() && is_unused(&save.tab.computer) {
            save.tab.level = theirs.tab.level;
        }
        taken.settings = (&save.settings, save.tab.level) != (&before.settings, before.tab.level);
        taken.tables = tables(&mut save.tab, backup, here, &guests, save.seated);
        save.keep_unknown_parts_of(theirs);
    }
    let progress = |save: &Save| {
        everyone(save)
            .into_iter()
            .map(|person| person.progress)
            .filter(|it| *it != Default::default())
            .collect::<Vec<_>>()
    };
    Taken { progress: progress(save) != progress(&before), ..taken }
}

/// `shared` is whether each seat has the same person in both.
fn settings(own: &mut Settings, theirs: &Settings, shared: [bool; 2]) {
    fn fill<T: PartialEq + Clone>(own: &mut T, default: &T, theirs: &T) {
        if own == default {
            own.clone_from(theirs);
        }
    }
    let (default, chosen) = (Settings::default(), own.clone());
    let has_chosen_symbol = |seat| chosen.player(seat).symbol != default.player(seat).symbol;
    for seat in [Seat::One, Seat::Two].into_iter().filter(|&seat| shared[seat as usize]) {
        let wanted = theirs.player(seat);
        let clashes = has_chosen_symbol(seat.other()) && wanted.symbol.resembles(&chosen.player(seat.other()).symbol);
        if !has_chosen_symbol(seat) && !clashes {
            own.give_symbol(seat, wanted.symbol.clone());
        }
    }
    for mode in Tab::LOCAL_MODES {
        if own.start(mode) == default.start(mode) && own.start(mode) != theirs.start(mode) {
            own.choose_start(mode, theirs.start(mode));
        }
    }
    fill(&mut own.theme, &default.theme, &theirs.theme);
    fill(&mut own.language, &default.language, &theirs.language);
    fill(&mut own.muted, &default.muted, &theirs.muted);
}

/// A score is the results of its opponent's latest games, so those that are new here are added to ours.
/// Results with no game behind them cannot be told from our own, and are taken only where we have none.
fn scores(save: &mut Save, backup: &Backup, here: &History, guests: &Guests) -> bool {
    let (counted, mut known, mut changed) = (save.counted.clone(), ids(here), false);
    known.extend(counted.iter().map(String::as_str));
    let their_people = everyone(&backup.save);
    for theirs in &backup.save.scores {
        let (opponent, results) = (theirs.opponent, theirs.results.results());
        let Some(people) = owners(theirs.people, opponent, guests, save.seated) else { continue };
        // A name that is nobody's now was typed over, which an earlier release took for the same player.
        let pair_of = |game: &StoredGame| {
            Pair([Seat::One, Seat::Two].map(|seat| match who(game, seat, &their_people) {
                Who::Known(id) => id,
                Who::Other(..) => game.people.0[seat as usize],
            }))
        };
        let games = backup
            .history
            .games
            .iter()
            .filter(|game| theirs.is_between(game.opponent, pair_of(game)))
            .take(results.len());
        let result = |game: &StoredGame| {
            game.winner().map(|seat| if pair_of(game).0[0] == theirs.people.0[0] { seat } else { seat.other() })
        };
        let new = match save.scores.iter().any(|score| score.is_between(opponent, people)) {
            true => games.filter(|game| !known.contains(game.id.as_str())).map(result).collect(),
            false => results.iter().rev().copied().collect::<Vec<_>>(),
        };
        if !new.is_empty() {
            let own = &mut save.score_mut(opponent, people).results;
            (*own, changed) = (new.iter().rev().chain(own.results()).copied().collect(), true);
        }
    }
    changed
}

/// Their pair as it is known here. Against the computer, the second seat is of no account.
fn owners(theirs: Pair, opponent: Opponent, guests: &Guests, seated: Pair) -> Option<Pair> {
    if opponent == Opponent::Person { guests.pair(theirs) } else { Some(Pair([guests.one(theirs.0[0])?, seated.0[1]])) }
}

fn is_unused(table: &Table) -> bool {
    !table.in_progress() && table.game.moves().is_empty()
}

/// Unfinished games go on the shelf, or on the table if that changes nothing that was chosen here.
fn tables(tab: &mut Tab, backup: &Backup, here: &History, guests: &Guests, seated: Pair) -> bool {
    let (theirs, exported) = (&backup.save.tab, ids(&backup.history));
    let untouched = Tab::LOCAL_MODES.iter().all(|&mode| *tab.table_for(mode) == Table::default());
    let shown = Tab::LOCAL_MODES.map(|mode| (true, theirs.opponent_for(mode), theirs.table_for(mode), None));
    let shelved = theirs.shelf.iter().map(|Shelved { opponent, table, owners }| (false, *opponent, table, *owners));
    let was_finished_here = |opponent: Opponent, table: &Table| {
        let since = here.games.iter().filter(|game| game.opponent == opponent && !exported.contains(game.id.as_str()));
        let (rules, moves) = (table.game.rules(), table.game.moves());
        since.into_iter().any(|game| game.record.rules() == rules && game.record.moves().starts_with(moves))
    };
    let mut changed = false;
    for (was_shown, opponent, table, whose) in shown.into_iter().chain(shelved) {
        // A single game between two people is anybody's to finish.
        let is_owned = whose.is_some() || table.series.is_some() || opponent != Opponent::Person;
        let owners = owners(whose.unwrap_or(backup.save.seated), opponent, guests, seated)
            .filter(|&pair| is_owned && pair != seated);
        let (mode, rules) = (opponent.mode(), table.game.rules());
        let is_waiting = |own: &Shelved| {
            let whose =
                |pair: Option<Pair>| pair.map(|Pair([one, two])| (one, (mode == Mode::TwoPlayers).then_some(two)));
            (whose(own.owners), own.opponent.mode(), own.table.game.rules()) == (whose(owners), mode, rules)
        };
        if mode == Mode::Online
            || tab.shelf.iter().any(is_waiting)
            || !table.in_progress()
            || (owners.is_none() && tab.has_game(mode, rules))
            || was_finished_here(opponent, table)
        {
            continue;
        }
        let own = tab.table_for(mode);
        let fits = owners.is_none()
            && opponent == tab.opponent_for(mode)
            && ((untouched && was_shown) || (is_unused(own) && own.game.rules() == rules));
        let table = Table { replaced: None, ..table.clone() };
        if fits {
            *tab.table_for_mut(mode) = table
        } else {
            tab.shelve(Shelved { opponent, table, owners })
        }
        changed = true;
    }
    changed
}
