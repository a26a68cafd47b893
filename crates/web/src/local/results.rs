//! Finished games go into the score and the history, and an undo takes them out again.

use noughts_rules::Seat;

use crate::activity::{Context, Effect, Tone};
use crate::phrase::say;
use crate::profile::digest;
use crate::profile::stored_game::StoredGame;
use crate::profile::table::{Filed, Table};

/// A finished game left in one tab can still be taken off the score after this many more in others.
const UNDOABLE_GAMES: usize = 32;

pub fn file(winner: Option<Seat>, cx: &mut Context) {
    let (opponent, table) = (cx.save.tab.opponent(), cx.save.tab.table_mut());
    // Two tabs can restore one game and end it in different ways, so the moves are part of the id.
    let game = table.id.get_or_insert_with(|| format!("{:016x}", cx.now.random[0]));
    let id = format!("{game}-{}", digest(&table.game.to_string()));
    table.filed = Some(Filed { id: id.clone(), time: cx.now.time });
    if !cx.save.counted.contains(&id) {
        cx.save.counted.insert(0, id);
        cx.save.counted.truncate(UNDOABLE_GAMES);
        cx.save.score_mut(opponent).results.record(winner);
        write_row(cx);
    }
}

pub fn unfile(winner: Option<Seat>, cx: &mut Context) {
    let (opponent, table) = (cx.save.tab.opponent(), cx.save.tab.table_mut());
    let Some(Filed { id, .. }) = table.filed.take() else { return };
    table.id.get_or_insert_with(|| id.clone());
    if cx.save.counted.contains(&id) {
        cx.save.counted.retain(|counted| *counted != id);
        cx.save.score_mut(opponent).results.retract(winner);
        cx.effect(Effect::Unfile(id));
    }
}

/// Puts the game on the table in the history, if it is over and counted.
pub fn write_row(cx: &mut Context) {
    let Table { game, starter, help, filed, .. } = cx.save.tab.table().clone();
    let Some(Filed { id, time }) = filed.filter(|filed| cx.save.counted.contains(&filed.id)) else { return };
    let (version, opponent, players) = (StoredGame::VERSION, cx.save.tab.opponent(), cx.save.settings.players.clone());
    let stored =
        StoredGame { version, id, time, record: game, starter, opponent, players, ending: None, help, nickname: None };
    stored.row().into_iter().for_each(|row| cx.effect(Effect::File(row)));
}

pub fn reset_score(cx: &mut Context) {
    let score = cx.save.score_mut(cx.save.tab.opponent());
    score.reset = std::mem::take(&mut score.results);
    cx.say(Tone::News, say::score_reset());
}

/// Games that another tab has finished since the reset stay in the score.
pub fn restore_score(cx: &mut Context) {
    let score = cx.save.score_mut(cx.save.tab.opponent());
    score.results = std::mem::take(&mut score.reset).results().iter().chain(score.results.results()).copied().collect();
    cx.say(Tone::News, say::score_restored());
}
