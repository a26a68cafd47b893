use noughts_protocol::online::SeatKey;
use noughts_rules::{Level, Score, Seat};
use serde::{Deserialize, Serialize};

use super::progress::Progress;
use super::settings::Settings;
use super::stored_game::Opponent;
use super::table::Table;
use super::{ReadError, add_new, link, read_versioned};

/// Everything that survives a reload, apart from the history.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Save {
    version: u32,
    pub settings: Settings,
    scores: Vec<RunningScore>,
    /// The ids of the latest games in the scores, newest first. Two tabs can show one finished game,
    /// and undoing it in both must take off only one point.
    pub counted: Vec<String>,
    /// Newest first.
    pub seats: Vec<SavedSeat>,
    pub progress: Progress,
    pub tab: Tab,
}

/// This device's place in an online room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedSeat {
    pub key: SeatKey,
    pub seat: Seat,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct RunningScore {
    opponent: Opponent,
    results: Score,
}

/// The part of the save that each tab keeps to itself. Each mode has its own table, so that
/// switching between them loses nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tab {
    pub mode: Mode,
    pub level: Level,
    pub two_players: Table,
    pub computer: Table,
    /// The code of the room that the online mode shows.
    pub room: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    #[default]
    TwoPlayers,
    Computer,
    Online,
}

impl Default for Save {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            settings: Settings::default(),
            scores: Vec::new(),
            counted: Vec::new(),
            seats: Vec::new(),
            progress: Progress::default(),
            tab: Tab::default(),
        }
    }
}

impl Save {
    const VERSION: u32 = 1;

    pub fn read(text: &str) -> Result<Self, ReadError> {
        let save: Self = read_versioned(text, Self::VERSION)?;
        if save.is_sound() { Ok(save) } else { Err(ReadError::Damaged(None)) }
    }

    pub(super) fn is_sound(&self) -> bool {
        let [one, two] = &self.settings.players;
        (1..=Self::VERSION).contains(&self.version)
            && !one.symbol.resembles(&two.symbol)
            && self.seats.iter().all(|seat| link::is_well_formed(&seat.key))
    }

    /// The results against this opponent since the score was last reset.
    pub fn score(&self, opponent: Opponent) -> Score {
        self.scores
            .iter()
            .find(|score| score.opponent == opponent)
            .map(|score| score.results.clone())
            .unwrap_or_default()
    }

    pub fn change_score(&mut self, opponent: Opponent, change: impl FnOnce(&mut Score)) {
        let mut results = self.score(opponent);
        change(&mut results);
        self.scores.retain(|score| score.opponent != opponent);
        self.scores.push(RunningScore { opponent, results });
    }

    pub fn seat(&self, code: &str) -> Option<&SavedSeat> {
        self.seats.iter().find(|seat| seat.key.code == code)
    }

    /// Takes from an imported save whatever is unused here, and overwrites nothing.
    pub fn fill_from(&mut self, mut other: Self) {
        self.settings.fill_from(other.settings);
        self.progress.merge(other.progress);
        add_new(&mut self.seats, other.seats, |a, b| a.key.code == b.key.code);
        let unused = |table: &Table| table.game.moves().is_empty() && table.series.is_none();
        if unused(&self.tab.two_players) && unused(&self.tab.computer) {
            let Tab { level, two_players, computer, .. } = other.tab;
            // A score of our own is kept, and has no point to give back if an imported game is undone.
            for (table, opponent) in [(&two_players, Opponent::Person), (&computer, Opponent::Computer(level))] {
                if let Some(filed) = &table.filed
                    && self.scores.iter().any(|own| own.opponent == opponent)
                {
                    other.counted.retain(|id| *id != filed.id);
                }
            }
            add_new(&mut self.counted, other.counted, String::eq);
            self.tab = Tab { level, two_players, computer, mode: self.tab.mode, room: self.tab.room.take() };
        }
        add_new(&mut self.scores, other.scores, |a, b| a.opponent == b.opponent);
    }
}

impl Tab {
    /// Takes only what changed from `before` to `after`, so that an idle tab does not put its old
    /// game over the one that another tab is playing.
    pub fn follow(&mut self, before: &Self, after: &Self) {
        if before.two_players != after.two_players {
            self.two_players = after.two_players.clone();
        }
        if (&before.computer, before.level) != (&after.computer, after.level) {
            (self.computer, self.level) = (after.computer.clone(), after.level);
        }
        if before != after {
            (self.mode, self.room) = (after.mode, after.room.clone());
        }
    }

    pub fn table(&self) -> &Table {
        if self.mode == Mode::Computer { &self.computer } else { &self.two_players }
    }

    pub fn table_mut(&mut self) -> &mut Table {
        if self.mode == Mode::Computer { &mut self.computer } else { &mut self.two_players }
    }

    pub fn opponent(&self) -> Opponent {
        if self.mode == Mode::Computer { Opponent::Computer(self.level) } else { Opponent::Person }
    }
}
