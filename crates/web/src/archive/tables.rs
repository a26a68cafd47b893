//! Unfinished games in an import. A game or a series that is on both devices goes on from wherever it got further.

use super::identity::Link;
use super::people::own_pair;
use crate::profile::save::Save;
use crate::profile::stored_game::StoredGame;
use crate::profile::tab::{LocalGame, Tab};
use crate::profile::table::Table;

/// The finished games of one device, with the ids that their people have here.
pub struct Finished<'a> {
    pub all: &'a [StoredGame],
    /// Those that the other device lacks.
    pub news: Vec<&'a StoredGame>,
}

impl Finished<'_> {
    /// Whether the other device's game has been finished on this one, or its series has gone on.
    pub fn outdates(&self, game: &LocalGame) -> bool {
        let Table { id, game: moves, series, .. } = &game.table;
        let is_open = game.table.turn().is_some();
        if let Some(id) = id {
            return self.all.iter().any(|over| (is_open && over.id == *id) || game.table.is_before(&over.id));
        }
        // A game from a save of version 1 has no id, and is known by its players and its moves.
        let share_a_past = self.news.len() < self.all.len();
        let is_its_sequel = |over: &&StoredGame| match is_open && !moves.moves().is_empty() {
            true => over.record.moves().starts_with(moves.moves()),
            false => series.is_some() && share_a_past,
        };
        let is_theirs = |over: &&StoredGame| {
            over.people.is_same(game.people) && (over.opponent, over.record.rules()) == (game.opponent, game.rules())
        };
        self.news.iter().copied().filter(is_theirs).any(|over| is_its_sequel(&over))
    }
}

/// Returns whether any was taken. They wait on the shelf for their players.
pub fn take(Save { tab, settings, .. }: &mut Save, theirs: &Tab, links: &[Link], here: &Finished) -> bool {
    let mut taken = false;
    for game in theirs.games().filter(|game| game.table.in_progress()) {
        let Some(people) = own_pair(links, game.people) else { continue };
        let game = LocalGame { people, opponent: game.opponent, table: Table { replaced: None, ..game.table.clone() } };
        if here.outdates(&game) {
            continue;
        }
        tab.discard(settings, |own| {
            is_further(&game.table, &own.table) || (own.is_like(&game) && !own.table.in_progress())
        });
        if !tab.has_game_like(&game) {
            tab.shelve(game);
            taken = true;
        }
    }
    taken
}

fn is_further(theirs: &Table, own: &Table) -> bool {
    let (moves, own_moves) = (theirs.game.moves(), own.game.moves());
    let has_more_moves = theirs.id == own.id && moves.len() > own_moves.len() && moves.starts_with(own_moves);
    theirs.id.as_ref().is_some_and(|id| has_more_moves || own.is_before(id))
}
