use noughts_protocol::player::Player;
use noughts_rules::{Game, RuleSet, Seat};
use serde::{Deserialize, Serialize};

use super::opponent::{Mode, Opponent};
use super::origin::Origin;
use super::people::{Id, Pair, Person, plain_players};
use super::progress::Progress;
use super::score::RunningScore;
use super::seat::{SavedGroup, SavedSeat, is_well_formed};
use super::settings::Settings;
use super::tab::{LocalGame, Tab};
use super::table::Table;
use super::{RELEASE, to_json};

/// Rises with any change between releases, since a release writes back only what it understands.
pub(super) const VERSION: u32 = 2;
/// Past this the oldest seats are forgotten.
const MAX_SEATS: usize = 500;
const MAX_GROUPS: usize = 200;

/// Everything that survives a reload, apart from the history.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Save {
    pub settings: Settings,
    pub people: Vec<Person>,
    /// Always two of `people`. The first plays the computer, studies and plays online.
    pub seated: Pair,
    pub scores: Vec<RunningScore>,
    /// Newest first.
    pub seats: Vec<SavedSeat>,
    /// Newest first.
    pub groups: Vec<SavedGroup>,
    /// The latest games that the computer lost on boards that are not solved, newest first.
    pub defeats: Vec<Game>,
    /// Hashes of the latest saves that were imported, so that none is taken twice.
    pub imported: Vec<String>,
    /// The latest analyses that have branches, newest first: the link to a game, and the link to its analysis.
    pub analyses: Vec<(String, String)>,
    /// Present if the save began as version 1.
    pub origin: Option<Origin>,
    pub tab: Tab,
}

impl Save {
    /// With two people who have no names. Their ids follow from `seed`, which is to be random.
    pub fn new(seed: Id) -> Self {
        let person = |(number, player): (u16, Player)| Person::new(seed.derive(&number.to_string()), number, player);
        let people: Vec<Person> = (1..).zip(plain_players()).map(person).collect();
        let seated = Pair([people[0].id, people[1].id]);
        let (settings, scores, seats, groups, defeats, imported, analyses, origin) = Default::default();
        let tab = Tab::new(seated);
        Self { settings, people, seated, scores, seats, groups, defeats, imported, analyses, origin, tab }
    }

    pub(super) fn is_sound(&self) -> bool {
        self.seated != self.seated.turned()
            && self.seated.0.iter().all(|&id| self.person(id).is_some())
            && Tab::LOCAL_MODES.iter().all(|&mode| self.tab.game(mode).mode() == mode)
            && self.tab.games().all(|game| game.mode() != Mode::Online)
            && self.seats.iter().all(|seat| is_well_formed(&seat.key))
    }

    pub fn write(&self) -> String {
        to_json(self).replacen('{', &format!(r#"{{"version":{VERSION},"release":"{RELEASE}","#), 1)
    }

    pub fn person(&self, id: Id) -> Option<&Person> {
        self.people.iter().find(|person| person.id == id)
    }

    pub fn person_mut(&mut self, id: Id) -> Option<&mut Person> {
        self.people.iter_mut().find(|person| person.id == id)
    }

    pub fn sitter(&self, seat: Seat) -> &Person {
        self.person(self.seated.0[seat as usize]).expect("only the save's people are seated")
    }

    pub fn sitter_mut(&mut self, seat: Seat) -> &mut Person {
        self.person_mut(self.seated.0[seat as usize]).expect("only the save's people are seated")
    }

    /// For somebody new.
    pub fn next_number(&self) -> u16 {
        self.people.iter().map(|person| person.number.saturating_add(1)).max().unwrap_or(1)
    }

    /// The person in the first seat.
    pub fn own_id(&self) -> Id {
        self.seated.0[0]
    }

    pub fn own_player(&self) -> &Player {
        &self.sitter(Seat::One).player
    }

    pub fn progress(&self) -> &Progress {
        &self.sitter(Seat::One).progress
    }

    pub fn progress_mut(&mut self) -> &mut Progress {
        &mut self.sitter_mut(Seat::One).progress
    }

    /// An empty board for whoever is seated, at their own level.
    pub fn fresh_game(&self, mode: Mode, rules: RuleSet) -> LocalGame {
        let table = Table::new(rules, self.settings.start(mode).fixed().unwrap_or_default());
        let (people, opponent) = match mode {
            Mode::Computer => (Pair::alone(self.own_id()), Opponent::Computer(self.sitter(Seat::One).level)),
            _ => (self.seated, Opponent::Person),
        };
        LocalGame { people, opponent, table }
    }

    /// Gives each board to those who are seated now. Returns whether a game in progress left the one on show.
    pub fn seat_games(&mut self) -> bool {
        let mut waits = false;
        for mode in Tab::LOCAL_MODES {
            let fresh = self.fresh_game(mode, self.tab.game(mode).rules());
            let is_awaited = self.tab.shelf.iter().any(|game| game.is_like(&fresh));
            let shown = self.tab.game_mut(mode);
            let keeps_board = match shown.table.is_unused() {
                true => shown.people == fresh.people && !is_awaited,
                false => shown.people.is_same(fresh.people),
            };
            if keeps_board {
                shown.face(fresh.people);
            } else {
                waits |= self.tab.switch_to(fresh) && mode == self.tab.mode;
            }
        }
        let is_here = |id: &Id| *id == Id::NOBODY || self.people.iter().any(|person| person.id == *id);
        self.tab.shelf.retain(|game| game.people.0.iter().all(is_here));
        waits
    }

    pub fn score(&self, opponent: Opponent, people: Pair) -> Option<&RunningScore> {
        self.scores.iter().find(|score| score.is_between(opponent, people))
    }

    pub fn score_mut(&mut self, opponent: Opponent, people: Pair) -> &mut RunningScore {
        let place = self.scores.iter().position(|score| score.is_between(opponent, people)).unwrap_or_else(|| {
            self.scores.push(RunningScore::new(opponent, people));
            self.scores.len() - 1
        });
        &mut self.scores[place]
    }

    pub fn forget_old_ids(&mut self) {
        let on_tables: Vec<String> = self.tab.games().filter_map(|game| Some(game.table.filed.clone()?.id)).collect();
        self.scores.iter_mut().for_each(|score| score.forget_old_ids(&on_tables));
    }

    /// Takes off the tables each finished game that has since been given another ending, in another tab or on another device.
    pub fn discard_replaced_endings(&mut self) {
        self.tab.discard(&self.settings, |LocalGame { opponent, people, table }| {
            let mut scores = self.scores.iter().filter(|score| score.is_between(*opponent, *people));
            let finished = table.filed.as_ref().zip(table.result());
            finished.is_some_and(|(filed, winner)| scores.any(|score| score.contradicts(&filed.id, winner, *people)))
        });
    }

    pub fn note_played(&mut self, people: Pair) {
        self.people.iter_mut().for_each(|person| person.played |= people.seat_of(person.id).is_some());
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
            self.note_played(Pair::alone(seat.person));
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
            self.note_played(Pair::alone(group.person));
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
