//! Chooses the phrases for statistics, past games, export and import.

use noughts_rules::{NumberedLevel, RuleSet, Seat};

use super::backup::{ImportError, MAX_ENTRIES, MAX_MEGABYTES, MAX_SAVE_MEGABYTES};
use super::identity::Question;
use super::merge::Taken;
use super::statistics::{Record, Tally, Who, who};
use crate::board::Participants;
use crate::describe::games;
use crate::describe::players::{level, nickname, numbered, person};
use crate::phrase::{Phrase, say};
use crate::profile::help::Aids;
use crate::profile::history::History;
use crate::profile::opponent::Opponent;
use crate::profile::people::{MAX_PEOPLE, Person};
use crate::profile::stored_game::{Ending, StoredGame};

const SEATS: [Seat; 2] = [Seat::One, Seat::Two];

fn name(who: &Who, opponent: Opponent, people: &[Person]) -> Phrase {
    let known = people.iter().find(|known| *who == Who::Known(known.id));
    match (known, who, opponent) {
        // The one player of a device that has never had another.
        (Some(known), _, Opponent::Computer(_) | Opponent::Online) if !known.is_named() && known.number == 1 => {
            say::you()
        }
        (Some(known), ..) => person(known, people),
        (_, Who::Other(_, Some(number)), _) => nickname(*number),
        (_, Who::Removed(_, name), _) if people.iter().any(|known| known.is_called(name)) => {
            numbered(name.as_str(), people.iter().filter(|known| known.is_called(name)).count())
        }
        (_, Who::Other(name, _) | Who::Removed(_, name), _) if !name.as_str().is_empty() => {
            say::verbatim(name.as_str())
        }
        (_, Who::Removed(..), _) => say::guest(),
        (.., Opponent::Computer(_)) => say::the_computer(),
        _ => say::your_friend(),
    }
}

fn names(game: &StoredGame, people: &[Person]) -> [Phrase; 2] {
    SEATS.map(|seat| name(&who(game, seat, people), game.opponent, people))
}

fn pairing(
    [first, second]: [Phrase; 2],
    opponent: Opponent,
    matched_level: Option<NumberedLevel>,
    rules: RuleSet,
) -> Phrase {
    let pairing = match opponent {
        Opponent::Computer(chosen) => say::pairing_computer(first, level(chosen, matched_level, rules)),
        Opponent::Online => say::pairing_online(first, second),
        Opponent::Person => say::pairing(first, second),
    };
    pairing.beside(games::name(rules))
}

/// Says all that the chart beside it shows.
pub fn record(player: Phrase, record: &Record) -> Phrase {
    let &Record { best_streak, draws, helped_wins, losses, streak, wins, series_won, series_lost } = record;
    let series = (series_won + series_lost > 0).then(|| say::tally_series(series_lost, series_won));
    say::tally(best_streak, draws, helped_wins, losses, player, streak, wins).then(series)
}

/// Where a person has got to against the matched computer.
pub fn levels(person: &Person) -> Option<Phrase> {
    let ratings = person.progress.ratings().iter();
    ratings
        .map(|(rules, rating)| say::level_in(games::name(*rules), rating.rung.number().into()))
        .reduce(Phrase::beside)
}

/// A title, and the record of its first player.
pub fn tally(tally: &Tally, people: &[Person]) -> (Phrase, Phrase) {
    let names = tally.pair.each_ref().map(|who| name(who, tally.opponent, people));
    (pairing(names.clone(), tally.opponent, None, tally.rules), record(names[0].clone(), &tally.record))
}

pub fn participants(game: &StoredGame, people: &[Person]) -> Participants {
    let number = |seat: usize| people.iter().find(|known| known.id == game.people.0[seat]).map(|known| known.number);
    let numbers = [number(0).unwrap_or(1), number(1).unwrap_or(2)];
    let titles = [None, game.nickname.map(nickname)];
    Participants {
        titles,
        numbers,
        matched_level: game.rung,
        ..Participants::against(game.opponent, game.players.clone())
    }
}

pub fn result(game: &StoredGame, people: &[Person]) -> Phrase {
    let names = names(game, people);
    let kind = match game.ending {
        Some(Ending::Resigned(_)) => "resigned",
        Some(Ending::TimedOut(_)) => "time",
        Some(_) => "default",
        None => "other",
    };
    let result = match game.winner() {
        Some(winner) => say::result_won(kind, names[winner as usize].clone()),
        None if game.ending == Some(Ending::Agreed) => say::by_agreement(),
        None => say::result_drawn(),
    };
    let used = |aids| match aids {
        Aids::NONE => None,
        Aids::UNDO => Some("undo"),
        Aids::HINT => Some("hints"),
        _ => Some("other"),
    };
    match game.help.by_seat(game.opponent) {
        Some(by) => by
            .into_iter()
            .zip(names)
            .fold(result, |said, (aids, name)| said.beside(used(aids).map(|kind| say::help_used_by(kind, name)))),
        None => result.beside(used(game.help.all()).map(say::help_used)),
    }
}

pub fn occasion(game: &StoredGame, people: &[Person]) -> Phrase {
    pairing(names(game, people), game.opponent, game.rung, game.record.rules()).beside(say::date(game.time))
}

/// Whatever is missing from the statistics.
pub fn gaps(history: &History) -> Option<Phrase> {
    history
        .unreadable
        .map_or(Some(say::history_unreachable()), |count| (count > 0).then(|| say::history_unreadable(count)))
}

pub(super) fn exported(history: &History, files: usize) -> Phrase {
    say::exported(history.games.len()).then((files > 1).then(|| say::exported_in_files(files))).then(gaps(history))
}

/// A question, and what is known of each of its two people.
pub fn same_person(question: &Question, people: &[Person]) -> [Phrase; 3] {
    let (theirs, own) = (person(&question.theirs, &[]), person(&question.own, people));
    [say::same_person_title(), say::person_in_file(question.games[0], theirs), say::person_here(question.games[1], own)]
}

pub(super) fn imported(taken: &Taken) -> Phrase {
    let parts = [
        taken.settings.then(say::imported_settings),
        taken.people.then(say::imported_people),
        taken.scores.then(say::imported_scores),
        taken.progress.then(say::imported_progress),
        taken.seats.then(say::imported_seats),
        taken.tables.then(say::imported_tables),
    ];
    match (taken.games, parts.into_iter().flatten().collect::<Vec<_>>()) {
        (games, parts) if !parts.is_empty() => say::imported_with(games, parts),
        (0, _) => say::imported_nothing(),
        (games, _) => say::imported(games),
    }
}

pub(super) fn import_refused(error: &ImportError) -> Phrase {
    let brief = |cause: &String| format!("{cause:.160}");
    let cause = match error {
        ImportError::Empty => say::import_empty(),
        ImportError::TooLarge => say::import_too_large(MAX_MEGABYTES),
        ImportError::SaveTooLarge => say::import_too_many(MAX_ENTRIES, MAX_SAVE_MEGABYTES),
        ImportError::Unreadable => say::import_unreadable(),
        ImportError::NotAnExport => say::import_foreign(),
        ImportError::Encoding => say::import_encoding(),
        ImportError::Newer => say::import_newer(),
        &ImportError::Syntax(line, column) => say::import_syntax(column, line),
        &ImportError::CutShort(line, column) => say::import_cut_short(column, line),
        ImportError::Save(cause) => say::import_bad_save(&brief(cause)),
        ImportError::Game(number, cause) => say::import_bad_game(*number, &brief(cause)),
        ImportError::TooManyPeople => say::import_too_many_people(MAX_PEOPLE),
        ImportError::Storage => say::import_storage(),
    };
    cause.then(say::nothing_changed())
}
