//! Statistics, past games, export and import.

use noughts_protocol::player::{Player, Symbol};
use noughts_rules::{RuleSet, Seat};

use super::players::{level, name};
use super::{counted, games};
use crate::data::ReadError;
use crate::data::backup::{ImportError, MAX_MEGABYTES};
use crate::data::statistics::Tally;
use crate::data::stored_game::{Ending, Opponent, StoredGame};
use crate::model::{Cast, History};

pub const IMPORTING: &str = "Importing…";

fn pairing(cast: &Cast, rules: RuleSet) -> String {
    let other = match cast.opponent {
        Opponent::Computer(chosen) => format!("Computer ({})", level(chosen, rules)),
        Opponent::Online => format!("{} (online)", name(cast, Seat::Two)),
        Opponent::Person => name(cast, Seat::Two),
    };
    format!("{} v {other} · {}", name(cast, Seat::One), games::name(rules))
}

fn tally_cast(tally: &Tally) -> Cast {
    let [one, two] = tally.names.clone();
    Cast::against(
        tally.opponent,
        [Player { name: one, symbol: Symbol::cross() }, Player { name: two, symbol: Symbol::nought() }],
    )
}

pub fn tally_title(tally: &Tally) -> String {
    pairing(&tally_cast(tally), tally.rules)
}

/// Says all that the chart beside it shows.
pub fn tally_text(tally: &Tally) -> String {
    let helped =
        if tally.helped_wins > 0 { format!(" ({} with undo or hints)", tally.helped_wins) } else { String::new() };
    format!(
        "{}: {}{helped}, {}, {}. Winning streak {}, best {}.",
        name(&tally_cast(tally), Seat::One),
        counted(tally.wins, "win"),
        counted(tally.draws, "draw"),
        counted(tally.losses, "loss"),
        tally.streak,
        tally.best_streak,
    )
}

pub fn result(game: &StoredGame) -> String {
    let Some(winner) = game.winner() else {
        return if game.ending == Some(Ending::Agreed) { "Drawn by agreement" } else { "Drawn" }.to_owned();
    };
    let how = match game.ending {
        Some(Ending::Resigned(_)) => " by resignation",
        Some(Ending::TimedOut(_)) => " on time",
        Some(_) => " by default",
        None => "",
    };
    let help = match (game.help.undo, game.help.hint) {
        (true, true) => ", with undo and hints",
        (true, false) => ", with undo",
        (false, true) => ", with hints",
        (false, false) => "",
    };
    format!("{} won{how}{help}", name(&Cast::against(game.opponent, game.players.clone()), winner))
}

pub fn occasion(game: &StoredGame, date: &str) -> String {
    format!("{} · {date}", pairing(&Cast::against(game.opponent, game.players.clone()), game.record.rules()))
}

pub fn step(played: usize, total: usize) -> String {
    if played == 0 {
        format!("Before the first of {}", counted(total, "move"))
    } else {
        format!("Move {played} of {total}")
    }
}

/// Whatever is missing from the history.
pub fn gaps(history: &History) -> String {
    match history.unreadable {
        None => "The browser would not open your history.".to_owned(),
        Some(0) => String::new(),
        Some(count) => format!("{} could not be read.", counted(count, "game")),
    }
}

pub fn exported(history: &History) -> String {
    format!("Exported your settings and {}. {}", counted(history.games.len(), "game"), gaps(history))
}

pub fn imported(added: usize, settings: bool) -> String {
    match (added, settings) {
        (0, false) => "Nothing new: every game in that file is already here.".to_owned(),
        (_, false) => format!("Imported {}.", counted(added, "game")),
        (_, true) => format!("Imported {}, with settings and scores.", counted(added, "game")),
    }
}

pub fn import_refused(error: ImportError) -> String {
    let cause = match error {
        ImportError::Empty => "That file is empty".to_owned(),
        ImportError::TooLarge => format!("That file is larger than the limit of {MAX_MEGABYTES} MB"),
        ImportError::Unreadable => "The browser could not open that file".to_owned(),
        ImportError::NotAnExport => "That file is not a Noughts export".to_owned(),
        ImportError::Encoding => "That file’s text is not UTF-8 or UTF-16. Save it as UTF-8 and try again".to_owned(),
        ImportError::Read(ReadError::Newer) => {
            "That file is from a newer Noughts. Update this one, then try again".to_owned()
        }
        ImportError::Read(ReadError::Damaged(None)) => "That file is damaged or cut short".to_owned(),
        ImportError::Read(ReadError::Damaged(Some(cause))) => format!("That file is damaged: {cause:.160}"),
        ImportError::Unsound => "That file is damaged: it holds an impossible game or setting".to_owned(),
        ImportError::Storage => "The browser would not store the games; its storage may be full or blocked".to_owned(),
    };
    format!("{cause}. Nothing was changed.")
}
