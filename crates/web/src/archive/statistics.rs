//! Figures derived from the history.

use std::collections::HashMap;

use noughts_protocol::player::Name;
use noughts_rules::{RuleSet, Seat};

use crate::profile::stored_game::{Help, Opponent, StoredGame};
use crate::profile::to_json;

/// The games between one pair of players under one rule set, from the first seat's side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    pub opponent: Opponent,
    /// Empty where the name does not tell pairs apart: the computer's, and your own against it
    /// or online.
    pub names: [Name; 2],
    pub nickname: Option<u16>,
    pub rules: RuleSet,
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
    /// Wins in games that used undo or hints.
    pub helped_wins: usize,
    /// Wins in a row, up to the latest game.
    pub streak: usize,
    pub best_streak: usize,
}

/// `games` are newest first, and so are the tallies, by their latest games.
pub fn tallies(games: &[StoredGame]) -> Vec<Tally> {
    let (mut tallies, mut places) = (Vec::new(), HashMap::new());
    let mut place_of = |game: &StoredGame| {
        let tally = Tally::empty(game);
        let [one, two] = tally.names.each_ref().map(Name::as_str);
        // A key of text makes a smaller page than a tuple does. No name has a line break.
        let key = format!("{one}\n{two}\n{}{}", to_json(&tally.opponent), tally.rules);
        *places.entry(key).or_insert_with(|| {
            tallies.push(tally);
            tallies.len() - 1
        })
    };
    let placed: Vec<_> = games.iter().map(|game| (place_of(game), game)).collect();
    for (place, game) in placed.into_iter().rev() {
        tallies[place].add(game);
    }
    tallies
}

impl Tally {
    /// The tally that this game belongs in, with nothing counted.
    fn empty(game: &StoredGame) -> Self {
        let [one, two] = game.players.each_ref().map(|player| player.name.clone());
        let names = match game.opponent {
            Opponent::Person => [one, two],
            Opponent::Online => [Name::default(), two],
            Opponent::Computer(_) => Default::default(),
        };
        let (opponent, nickname, rules) = (game.opponent, game.nickname, game.record.rules());
        Self {
            opponent,
            names,
            nickname,
            rules,
            wins: 0,
            draws: 0,
            losses: 0,
            helped_wins: 0,
            streak: 0,
            best_streak: 0,
        }
    }

    fn add(&mut self, game: &StoredGame) {
        let winner = game.winner();
        match winner {
            Some(Seat::One) => self.wins += 1,
            Some(Seat::Two) => self.losses += 1,
            None => self.draws += 1,
        }
        let won = winner == Some(Seat::One);
        self.helped_wins += usize::from(won && game.help != Help::default());
        self.streak = if won { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
    }
}
