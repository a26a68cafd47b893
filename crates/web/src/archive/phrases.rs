//! Chooses the phrases for statistics, past games, export and import.

use noughts_protocol::player::{Player, Symbol};
use noughts_rules::{RuleSet, Seat};

use super::History;
use super::backup::{ImportError, MAX_ENTRIES, MAX_MEGABYTES, MAX_SAVE_MEGABYTES};
use super::merge::Taken;
use super::statistics::Tally;
use crate::board::Cast;
use crate::describe::games;
use crate::describe::players::{level, nickname, player};
use crate::phrase::{Phrase, say};
use crate::profile::stored_game::{Ending, Opponent, StoredGame};

fn pairing(cast: &Cast, rules: RuleSet) -> Phrase {
    let (first, second) = (player(cast, Seat::One), player(cast, Seat::Two));
    let pairing = match cast.opponent {
        Opponent::Computer(chosen) => say::pairing_computer(first, level(chosen, rules)),
        Opponent::Online => say::pairing_online(first, second),
        Opponent::Person => say::pairing(first, second),
    };
    pairing.beside(games::name(rules))
}

/// A title, and a sentence that says all that the chart beside it shows.
pub fn tally(tally: &Tally) -> (Phrase, Phrase) {
    let [one, two] = tally.names.clone();
    let players = [Player { name: one, symbol: Symbol::cross() }, Player { name: two, symbol: Symbol::nought() }];
    let (cast, &Tally { best_streak, draws, helped_wins, losses, streak, wins, .. }) =
        (Cast { titles: [None, tally.nickname.map(nickname)], ..Cast::against(tally.opponent, players) }, tally);
    (
        pairing(&cast, tally.rules),
        say::tally(best_streak, draws, helped_wins, losses, player(&cast, Seat::One), streak, wins),
    )
}

pub fn cast(game: &StoredGame) -> Cast {
    Cast { titles: [None, game.nickname.map(nickname)], ..Cast::against(game.opponent, game.players.clone()) }
}

pub fn result(game: &StoredGame) -> Phrase {
    let Some(winner) = game.winner() else {
        return if game.ending == Some(Ending::Agreed) { say::by_agreement() } else { say::result_drawn() };
    };
    let kind = match game.ending {
        Some(Ending::Resigned(_)) => "resigned",
        Some(Ending::TimedOut(_)) => "time",
        Some(_) => "default",
        None => "other",
    };
    let won = say::result_won(kind, player(&cast(game), winner));
    match (game.help.undo, game.help.hint) {
        (true, true) => say::result_with_both(won),
        (true, false) => say::result_with_undo(won),
        (false, true) => say::result_with_hints(won),
        (false, false) => won,
    }
}

pub fn occasion(game: &StoredGame) -> Phrase {
    pairing(&cast(game), game.record.rules()).beside(say::date(game.time))
}

/// Whatever is missing from the statistics.
pub fn gaps(history: &History) -> Option<Phrase> {
    history
        .unreadable
        .map_or(Some(say::history_unreachable()), |count| (count > 0).then(|| say::history_unreadable(count)))
}

pub(super) fn exported(history: &History, files: usize) -> Phrase {
    say::exported(history.rows.len()).then((files > 1).then(|| say::exported_in_files(files))).then(gaps(history))
}

pub(super) fn imported(taken: &Taken) -> Phrase {
    let parts = [
        taken.settings.then(say::imported_settings),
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
        ImportError::Storage => say::import_storage(),
    };
    cause.then(say::nothing_changed())
}
