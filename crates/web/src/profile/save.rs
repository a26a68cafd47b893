use noughts_protocol::player::Player;
use noughts_rules::Game;
use serde::{Deserialize, Serialize};

use super::people::{Id, Pair, Person};
use super::progress::Progress;
use super::score::RunningScore;
use super::seat::{SavedGroup, SavedSeat, is_well_formed};
use super::settings::Settings;
use super::stored_game::Opponent;
use super::tab::{Tab, shelve_unknown_tables};
use super::unknown::{Original, known_entries};
use super::{RELEASE, ReadError, read_versioned, to_json};

/// Rises only for a change that an earlier release would misread.
const VERSION: u64 = 1;
/// Past this the oldest seats are forgotten.
const MAX_SEATS: usize = 500;
const MAX_GROUPS: usize = 20;

/// Everything that survives a reload, apart from the history.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Save {
    pub settings: Settings,
    #[serde(deserialize_with = "known_entries")]
    pub scores: Vec<RunningScore>,
    /// The ids of the latest games in the scores, newest first. Two tabs can show one finished game,
    /// and it must count only once however they undo and redo it.
    pub counted: Vec<String>,
    /// Newest first.
    pub seats: Vec<SavedSeat>,
    /// Newest first.
    #[serde(default, deserialize_with = "known_entries", skip_serializing_if = "Vec::is_empty")]
    pub groups: Vec<SavedGroup>,
    /// Of the person in the first seat.
    pub progress: Progress,
    /// [`people::everyone`](super::people::everyone) brings these up to date.
    #[serde(default, deserialize_with = "known_entries", skip_serializing_if = "Vec::is_empty")]
    pub people: Vec<Person>,
    #[serde(default, skip_serializing_if = "Pair::is_first")]
    pub seated: Pair,
    /// The highest id of anybody who was removed.
    #[serde(default)]
    pub removed: Id,
    /// The latest games that the computer lost on boards that are not solved, newest first.
    #[serde(default, deserialize_with = "known_entries", skip_serializing_if = "Vec::is_empty")]
    pub defeats: Vec<Game>,
    /// Digests of the latest saves that were imported, so that none is taken twice.
    #[serde(default)]
    pub imported: Vec<String>,
    /// The latest analyses that have branches, newest first: the link to a game, and the link to its analysis.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub analyses: Vec<(String, String)>,
    pub tab: Tab,
    #[serde(skip)]
    original: Original,
}

impl Save {
    pub fn read(text: &str) -> Result<Self, ReadError> {
        let mut whole = read_versioned(text, VERSION)?;
        whole.get_mut("tab").map(shelve_unknown_tables);
        let mut save = Self::deserialize(&whole).map_err(ReadError::damaged)?;
        let [one, two] = &save.settings.players;
        if one.symbol.resembles(&two.symbol)
            || save.seated == save.seated.turned()
            || !save.seats.iter().all(|seat| is_well_formed(&seat.key))
        {
            return Err(ReadError::damaged("an impossible symbol or seat"));
        }
        (whole["version"], whole["release"]) = (VERSION.into(), RELEASE.into());
        save.original = Original::new(whole, &save.understood());
        Ok(save)
    }

    /// With whatever was read and not understood, and stamped by this release.
    pub fn write(&mut self) -> String {
        let understood = self.understood();
        self.original.restore(understood)
    }

    /// From now on, also keeps what was not understood in `other`.
    pub fn keep_unknown_parts_of(&mut self, other: &Self) {
        let whole = other.original.clone().restore(self.write());
        self.original = Original::new(whole.parse().unwrap_or_default(), &self.understood());
    }

    fn understood(&self) -> String {
        to_json(self).replacen('{', &format!(r#"{{"version":{VERSION},"release":"{RELEASE}","#), 1)
    }

    /// The person in the first seat, who plays the computer, studies and plays online.
    pub fn own_id(&self) -> Id {
        self.seated.0[0]
    }

    pub fn own_player(&self) -> &Player {
        &self.settings.players[0]
    }

    pub fn choose_own_symbol(&mut self, symbol: noughts_protocol::player::Symbol) {
        super::people::give_symbol(self, noughts_rules::Seat::One, symbol);
    }

    /// Of the two who are seated.
    pub fn players(&self) -> [Player; 2] {
        self.settings.players.clone()
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn progress_mut(&mut self) -> &mut Progress {
        &mut self.progress
    }

    /// Of the people who are seated.
    pub fn score(&self, opponent: Opponent) -> Option<RunningScore> {
        let mut score = self.scores.iter().find(|score| score.is_between(opponent, self.seated))?.clone();
        score.face(self.seated);
        Some(score)
    }

    pub fn score_mut(&mut self, opponent: Opponent, people: Pair) -> &mut RunningScore {
        let place = self.scores.iter().position(|score| score.is_between(opponent, people)).unwrap_or_else(|| {
            self.scores.push(RunningScore::new(opponent, people));
            self.scores.len() - 1
        });
        self.scores[place].face(people);
        &mut self.scores[place]
    }

    pub fn seat(&self, code: &str) -> Option<&SavedSeat> {
        self.seats.iter().find(|seat| seat.key.code == code)
    }

    pub fn seat_mut(&mut self, code: &str) -> Option<&mut SavedSeat> {
        self.seats.iter_mut().find(|seat| seat.key.code == code)
    }

    /// A seat already held in that room is kept. Returns whether this one was taken.
    pub fn add_seat(&mut self, seat: SavedSeat) -> bool {
        let wanted = is_well_formed(&seat.key) && self.seat(&seat.key.code).is_none();
        if wanted {
            self.seats.insert(0, seat);
            self.seats.truncate(MAX_SEATS);
        }
        wanted
    }

    pub fn group(&self, code: &str) -> Option<&SavedGroup> {
        self.groups.iter().find(|group| group.key.code == code)
    }

    pub fn group_mut(&mut self, code: &str) -> Option<&mut SavedGroup> {
        self.groups.iter_mut().find(|group| group.key.code == code)
    }

    /// As for a seat.
    pub fn add_group(&mut self, group: SavedGroup) -> bool {
        let wanted = is_well_formed(&group.key) && self.group(&group.key.code).is_none();
        if wanted {
            self.groups.insert(0, group);
            self.groups.truncate(MAX_GROUPS);
        }
        wanted
    }

    pub fn forget_group(&mut self, code: &str) {
        self.groups.retain(|group| group.key.code != code);
    }

    pub fn forget_seat(&mut self, code: &str) {
        self.seats.retain(|seat| seat.key.code != code);
    }
}
