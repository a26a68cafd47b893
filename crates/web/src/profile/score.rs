//! Running scores. Each pair of people has one, and each person one against each level.

use noughts_rules::{Score, Seat};
use serde::{Deserialize, Serialize};

use super::people::Pair;
use super::stored_game::Opponent;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunningScore {
    pub opponent: Opponent,
    /// In the seats that the results name. Against the computer only the first matters.
    #[serde(default, skip_serializing_if = "Pair::is_first")]
    pub people: Pair,
    /// Since the score was last reset.
    pub results: Score,
    /// What that reset took away.
    #[serde(default)]
    pub reset: Score,
}

impl RunningScore {
    pub fn new(opponent: Opponent, people: Pair) -> Self {
        Self { opponent, people, results: Score::default(), reset: Score::default() }
    }

    pub fn is_between(&self, opponent: Opponent, people: Pair) -> bool {
        let are_the_same = match opponent {
            Opponent::Person => self.people == people || self.people == people.turned(),
            _ => self.people.0[0] == people.0[0],
        };
        self.opponent == opponent && are_the_same
    }

    /// Makes its results name the seats that its people are in.
    pub fn face(&mut self, people: Pair) {
        if self.people.0[0] != people.0[0] {
            (self.people, self.results, self.reset) = (people, turned(&self.results), turned(&self.reset));
        }
    }
}

pub fn turned(score: &Score) -> Score {
    score.results().iter().map(|winner| winner.map(Seat::other)).collect()
}
