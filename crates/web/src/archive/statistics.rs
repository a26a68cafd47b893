//! Figures derived from the history.

use std::collections::HashMap;

use noughts_rules::{RuleSet, Seat};

use crate::profile::help::Aids;
use crate::profile::history::{Who, who};
use crate::profile::people::Person;
use crate::profile::stored_game::{Opponent, StoredGame};
use crate::profile::to_json;

/// How one player has done in some games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
    /// Wins in which they used undo or hints.
    pub helped_wins: usize,
    /// Wins in a row, up to the latest game.
    pub streak: usize,
    pub best_streak: usize,
    pub series_won: usize,
    pub series_lost: usize,
}

/// The games between one pair under one rule set, whichever seats they had, from the first one's side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    pub opponent: Opponent,
    pub pair: [Who; 2],
    pub rules: RuleSet,
    pub record: Record,
}

/// Each person's record in all of their games, in the order of `people`. `games` are newest first.
pub fn totals(games: &[StoredGame], people: &[Person]) -> Vec<Record> {
    let mut records = vec![Record::default(); people.len()];
    for (game, seat) in games.iter().rev().flat_map(|game| [(game, Seat::One), (game, Seat::Two)]) {
        let who = who(game, seat, people);
        if let Some(place) = people.iter().position(|person| who == Who::Known(person.id)) {
            records[place].add(game, seat);
        }
    }
    records
}

/// `games` are newest first, and so are the tallies, by their latest games.
pub fn tallies(games: &[StoredGame], people: &[Person]) -> Vec<Tally> {
    let (mut tallies, mut places) = (Vec::<Tally>::new(), HashMap::new());
    let mut place_of = |game: &StoredGame| {
        let (pair, rules) = ([Seat::One, Seat::Two].map(|seat| who(game, seat, people)), game.record.rules());
        // A key of text makes a smaller page than a tuple does. No name has a line break.
        let [one, two] = pair.each_ref().map(|who| match who {
            Who::Known(id) => format!("{id}\n"),
            Who::Other(name, _) => format!("\n{}", name.as_str()),
        });
        let (one, two) = if game.opponent == Opponent::Person && two < one { (two, one) } else { (one, two) };
        let place = *places.entry(format!("{one}\n{two}\n{}{rules}", to_json(&game.opponent))).or_insert_with(|| {
            tallies.push(Tally { opponent: game.opponent, pair: pair.clone(), rules, record: Record::default() });
            tallies.len() - 1
        });
        (place, if tallies[place].pair[0] == pair[0] { Seat::One } else { Seat::Two })
    };
    let placed: Vec<_> = games.iter().map(|game| (place_of(game), game)).collect();
    for ((place, seat), game) in placed.into_iter().rev() {
        tallies[place].record.add(game, seat);
    }
    tallies
}

impl Record {
    pub fn games(&self) -> usize {
        self.wins + self.draws + self.losses
    }

    fn add(&mut self, game: &StoredGame, seat: Seat) {
        let won = game.winner() == Some(seat);
        match game.winner() {
            Some(_) if won => self.wins += 1,
            Some(_) => self.losses += 1,
            None => self.draws += 1,
        }
        let aids = game.help.by_seat(game.opponent).map_or(game.help.all(), |by| by[seat as usize]);
        self.helped_wins += usize::from(won && aids != Aids::NONE);
        self.streak = if won { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        self.series_won += usize::from(game.champion == Some(seat));
        self.series_lost += usize::from(game.champion == Some(seat.other()));
    }
}
