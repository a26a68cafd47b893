//! Running scores. Each pair of people has one, and each person one against each level.

use noughts_rules::{Score, Seat};
use serde::{Deserialize, Serialize};

use super::challenge::Rating;
use super::opponent::Opponent;
use super::people::Pair;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunningScore {
    pub opponent: Opponent,
    /// In the seats that the results name.
    pub people: Pair,
    /// Since the score was last reset.
    pub results: Results,
    /// What that reset took away.
    pub reset: Results,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Results {
    pub earlier: Score,
    /// Oldest first.
    pub latest: Vec<Counted>,
}

/// A game in a score. Its id lets it count once, however tabs and imports finish it, undo it and redo it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counted {
    pub game: String,
    pub winner: Option<Seat>,
    /// The player's, before and after, if the computer was matched to it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rating: Option<[Rating; 2]>,
}

impl RunningScore {
    /// How many of its latest games it knows by id. The save is written at every move, so it cannot name them all.
    pub const KNOWN_GAMES: usize = 100;

    pub fn new(opponent: Opponent, people: Pair) -> Self {
        Self { opponent, people, results: Results::default(), reset: Results::default() }
    }

    pub fn is_between(&self, opponent: Opponent, people: Pair) -> bool {
        self.opponent == opponent && self.people.is_same(people)
    }

    /// With the seats as `people` have them.
    pub fn shown(&self, people: Pair) -> Score {
        self.results.all().map(|winner| self.turn(winner, people)).collect()
    }

    /// The ids that it knows.
    pub fn games(&self) -> impl Iterator<Item = &str> {
        self.reset.latest.iter().chain(&self.results.latest).map(|counted| counted.game.as_str())
    }

    /// The game's winner is a seat as `people` had them.
    pub fn count(&mut self, game: Counted, people: Pair) {
        self.results.latest.push(Counted { winner: self.turn(game.winner, people), ..game });
    }

    /// Whether it counts this game with another winner, which is a seat as `people` have them.
    pub fn contradicts(&self, id: &str, winner: Option<Seat>, people: Pair) -> bool {
        let mut known = self.reset.latest.iter().chain(&self.results.latest);
        known.any(|counted| counted.game == id && counted.winner != self.turn(winner, people))
    }

    /// Takes a game out, even from what was reset.
    pub fn retract(&mut self, id: &str) -> Option<Counted> {
        [&mut self.results.latest, &mut self.reset.latest]
            .into_iter()
            .find_map(|latest| latest.iter().position(|counted| counted.game == id).map(|place| latest.remove(place)))
    }

    /// Puts a game's id to one of the results that have none, if there is one like it.
    pub fn identify(&mut self, game: Counted, people: Pair) {
        let winner = self.turn(game.winner, people);
        let is_known = self.games().any(|id| id == game.game);
        let mut both = [&mut self.results, &mut self.reset].into_iter();
        if let Some(results) = both.find(|results| !is_known && results.earlier.results().contains(&winner)) {
            results.earlier.retract(winner);
            results.latest.push(Counted { winner, ..game });
        }
    }

    /// Keeps the ids of the latest games, and of those that `can_be_undone`.
    pub fn forget_old_ids(&mut self, can_be_undone: &[String]) {
        let Results { earlier, latest } = &mut self.results;
        let old = ..latest.len().saturating_sub(Self::KNOWN_GAMES);
        latest.extract_if(old, |old| !can_be_undone.contains(&old.game)).for_each(|old| earlier.record(old.winner));
    }

    pub fn start_afresh(&mut self) {
        self.reset = std::mem::take(&mut self.results);
    }

    /// Games that another tab has finished since the reset stay in the score.
    pub fn restore(&mut self) {
        let Results { earlier, latest } = std::mem::take(&mut self.reset);
        self.results.earlier = earlier.results().iter().chain(self.results.earlier.results()).copied().collect();
        self.results.latest.splice(0..0, latest);
    }

    fn turn(&self, winner: Option<Seat>, people: Pair) -> Option<Seat> {
        if people == self.people { winner } else { winner.map(Seat::other) }
    }
}

impl Results {
    pub fn is_empty(&self) -> bool {
        self.all().next().is_none()
    }

    fn all(&self) -> impl Iterator<Item = Option<Seat>> {
        self.earlier.results().iter().copied().chain(self.latest.iter().map(|counted| counted.winner))
    }
}
