//! Figures derived from the history.

use noughts_protocol::player::Name;
use noughts_rules::{RuleSet, Seat};

use super::stored_game::{Help, Opponent, StoredGame};

/// The games between one pair of players under one rule set, from the first seat's side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    pub opponent: Opponent,
    /// Empty where the name does not tell pairs apart: the computer's, and your own against it
    /// or online.
    pub names: [Name; 2],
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
    let mut tallies: Vec<Tally> = Vec::new();
    for game in games.iter().rev() {
        let [one, two] = game.players.each_ref().map(|player| player.name.clone());
        let names = match game.opponent {
            Opponent::Person => [one, two],
            Opponent::Online => [Name::default(), two],
            Opponent::Computer(_) => Default::default(),
        };
        let (opponent, rules) = (game.opponent, game.record.rules());
        let known =
            tallies.iter().position(|tally| (tally.opponent, tally.rules) == (opponent, rules) && tally.names == names);
        let mut tally = match known {
            Some(index) => tallies.remove(index),
            None => Tally {
                opponent,
                names,
                rules,
                wins: 0,
                draws: 0,
                losses: 0,
                helped_wins: 0,
                streak: 0,
                best_streak: 0,
            },
        };
        tally.add(game);
        tallies.insert(0, tally);
    }
    tallies
}

impl Tally {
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
