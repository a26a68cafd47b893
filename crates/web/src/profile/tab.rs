use noughts_rules::RuleSet;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::challenge::Challenge;
use super::people::Pair;
use super::stored_game::Opponent;
use super::table::Table;
use super::unknown::{has_unknown_rules, known_entries, or_default};

/// Past this the game that has waited longest is dropped. It takes that many sizes of custom board.
const MAX_SHELVED: usize = 100;

/// The part of the save that each tab keeps to itself. Each mode has its own table, and each game in
/// progress under other rules waits on the shelf, so that switching loses nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tab {
    #[serde(deserialize_with = "or_default")]
    pub mode: Mode,
    #[serde(deserialize_with = "or_default")]
    pub level: Challenge,
    #[serde(default)]
    pub two_players: Table,
    #[serde(default)]
    pub computer: Table,
    /// Newest first.
    #[serde(default, deserialize_with = "known_entries")]
    pub shelf: Vec<Shelved>,
    /// The code of the room that the online mode shows.
    pub room: Option<String>,
    /// The code of the group that it shows instead.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub group: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shelved {
    pub opponent: Opponent,
    pub table: Table,
    /// Whose it is, if they have left their seats.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub owners: Option<Pair>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    #[default]
    TwoPlayers,
    Computer,
    Online,
}

impl Tab {
    pub const LOCAL_MODES: [Mode; 2] = [Mode::TwoPlayers, Mode::Computer];

    pub fn table(&self) -> &Table {
        self.table_for(self.mode)
    }

    pub fn table_mut(&mut self) -> &mut Table {
        self.table_for_mut(self.mode)
    }

    pub fn table_for(&self, mode: Mode) -> &Table {
        if mode == Mode::Computer { &self.computer } else { &self.two_players }
    }

    pub fn table_for_mut(&mut self, mode: Mode) -> &mut Table {
        if mode == Mode::Computer { &mut self.computer } else { &mut self.two_players }
    }

    pub fn show_group(&mut self, code: String) {
        (self.mode, self.room, self.group) = (Mode::Online, None, Some(code));
    }

    pub fn opponent(&self) -> Opponent {
        self.opponent_for(self.mode)
    }

    pub fn opponent_for(&self, mode: Mode) -> Opponent {
        if mode == Mode::Computer { Opponent::Computer(self.level) } else { Opponent::Person }
    }

    /// Whether a game is in progress in this mode under these rules, on its table or on the shelf.
    pub fn has_game(&self, mode: Mode, rules: RuleSet) -> bool {
        let table = self.table_for(mode);
        (table.in_progress() && table.game.rules() == rules) || self.place_on_shelf(mode, rules).is_some()
    }

    pub fn shelve(&mut self, shelved: Shelved) {
        self.shelf.insert(0, shelved);
        self.shelf.truncate(MAX_SHELVED);
    }

    /// Gives a mode the game that it last had under these rules, at the level that it had, or else `fresh`.
    pub fn change_table(&mut self, mode: Mode, fresh: Table) {
        let waiting = self.place_on_shelf(mode, fresh.game.rules()).map(|place| self.shelf.remove(place));
        let opponent = self.opponent_for(mode);
        if let Some(Shelved { opponent: Opponent::Computer(level), .. }) = waiting {
            self.level = level;
        }
        let table = std::mem::replace(self.table_for_mut(mode), waiting.map_or(fresh, |waiting| waiting.table));
        if table.in_progress() {
            self.shelve(Shelved { opponent, table, owners: None });
        }
    }

    fn place_on_shelf(&self, mode: Mode, rules: RuleSet) -> Option<usize> {
        self.shelf.iter().position(|shelved| {
            shelved.owners.is_none() && shelved.opponent.mode() == mode && shelved.table.game.rules() == rules
        })
    }

    /// Takes only what changed from `before` to `after`, so that an idle tab does not put its old
    /// game over the one that another tab is playing.
    pub fn follow(&mut self, before: &Self, after: &Self) {
        if before.two_players != after.two_players {
            self.two_players = after.two_players.clone();
        }
        if (&before.computer, before.level) != (&after.computer, after.level) {
            (self.computer, self.level) = (after.computer.clone(), after.level);
        }
        self.shelf.retain(|shelved| after.shelf.contains(shelved) || !before.shelf.contains(shelved));
        for shelved in after.shelf.iter().rev().filter(|shelved| !before.shelf.contains(shelved)) {
            self.shelf.retain(|other| other != shelved);
            self.shelve(shelved.clone());
        }
        if before != after {
            (self.mode, self.room, self.group) = (after.mode, after.room.clone(), after.group.clone());
        }
    }
}

/// A game under rules or at a level that this release lacks waits on the shelf, whole, for one that has them.
pub(super) fn shelve_unknown_tables(tab: &mut Value) {
    let unknown_level = Challenge::deserialize(&tab["level"]).is_err();
    let computer = json!({ "computer": tab["level"] });
    for (name, opponent, unknown) in [("two_players", json!("person"), false), ("computer", computer, unknown_level)] {
        let record = &tab[name]["game"]["record"];
        let has_moves = record.as_str().is_some_and(|record| record.contains(' '));
        if ((unknown && has_moves) || has_unknown_rules(record))
            && let Some(fields) = tab.as_object_mut()
            && let table = fields.remove(name)
            && let Some(shelf) = fields.entry("shelf").or_insert(json!([])).as_array_mut()
        {
            shelf.insert(0, json!({ "opponent": opponent, "table": table }));
        }
    }
}
