//! Finished games go into the score and the history, and an undo takes them out again.

use std::cmp::Ordering;

use noughts_rules::Seat;

use crate::activity::{Context, Effect, Tone};
use crate::phrase::say;
use crate::profile::challenge::Challenge;
use crate::profile::digest;
use crate::profile::help::Aids;
use crate::profile::stored_game::{Opponent, StoredGame, champion};
use crate::profile::table::{Filed, Table};

/// How many lost games the computer takes care not to play again.
const DEFEATS: usize = 8;
/// A finished game left in one tab can still be taken off the score after this many more in others.
const UNDOABLE_GAMES: usize = 32;

pub fn file(winner: Option<Seat>, cx: &mut Context) {
    let (opponent, table) = (cx.save.tab.opponent(), cx.save.tab.table_mut());
    // Two tabs can restore one game and end it in different ways, so the moves are part of the id.
    let game = table.id.get_or_insert_with(|| format!("{:016x}", cx.now.random[0]));
    let id = format!("{game}-{}", digest(&table.game.to_string()));
    let (people, game, was_helped) = (cx.save.seated, table.game.clone(), table.help.all() != Aids::NONE);
    let rating = (opponent == Opponent::Computer(Challenge::Matched)).then(|| cx.save.progress.rating(game.rules()));
    table.filed = Some(Filed { id: id.clone(), time: cx.now.time, people, rating });
    if cx.save.counted.contains(&id) {
        return;
    }
    cx.save.counted.insert(0, id);
    cx.save.counted.truncate(UNDOABLE_GAMES);
    cx.save.score_mut(opponent, people).results.record(winner);
    write_row(cx);
    if let Some(rating) = rating {
        let result = match winner {
            Some(Seat::One) if !was_helped => Ordering::Greater,
            Some(Seat::Two) => Ordering::Less,
            _ => Ordering::Equal,
        };
        cx.save.progress.set_rating(game.rules(), rating.after(result));
    }
    if opponent != Opponent::Person && winner == Some(Seat::One) && !game.rules().is_solved() {
        cx.save.defeats.retain(|defeat| *defeat != game);
        cx.save.defeats.insert(0, game);
        cx.save.defeats.truncate(DEFEATS);
    }
}

pub fn unfile(winner: Option<Seat>, cx: &mut Context) {
    let (opponent, table) = (cx.save.tab.opponent(), cx.save.tab.table_mut());
    let Some(Filed { id, people, rating, .. }) = table.filed.take() else { return };
    table.id.get_or_insert_with(|| id.clone());
    if cx.save.counted.contains(&id) {
        cx.save.counted.retain(|counted| *counted != id);
        // Another tab may have seated somebody else since.
        if let Some(rating) = rating.filter(|_| people.0[0] == cx.save.seated.0[0]) {
            cx.save.progress.set_rating(table.game.rules(), rating);
        }
        cx.save.score_mut(opponent, people).results.retract(winner);
        cx.effect(Effect::Unfile(id));
    }
}

/// Puts the game on the table in the history, if it is over and counted.
pub fn write_row(cx: &mut Context) {
    let champion = champion(cx.save.tab.table().series_now().as_ref());
    let Table { game, starter, help, filed, .. } = cx.save.tab.table().clone();
    let Some(Filed { id, time, people, rating }) = filed.filter(|filed| cx.save.counted.contains(&filed.id)) else {
        return;
    };
    let stored = StoredGame {
        version: StoredGame::VERSION,
        id,
        time,
        record: game,
        starter,
        opponent: cx.save.tab.opponent(),
        players: cx.save.settings.players.clone(),
        ending: None,
        help,
        nickname: None,
        people,
        rung: rating.map(|rating| rating.rung),
        champion,
    };
    stored.row().into_iter().for_each(|row| cx.effect(Effect::File(row)));
}

pub fn reset_score(cx: &mut Context) {
    let score = cx.save.score_mut(cx.save.tab.opponent(), cx.save.seated);
    score.reset = std::mem::take(&mut score.results);
    cx.say(Tone::News, say::score_reset());
}

/// Games that another tab has finished since the reset stay in the score.
pub fn restore_score(cx: &mut Context) {
    let score = cx.save.score_mut(cx.save.tab.opponent(), cx.save.seated);
    score.results = std::mem::take(&mut score.reset).results().iter().chain(score.results.results()).copied().collect();
    cx.say(Tone::News, say::score_restored());
}
