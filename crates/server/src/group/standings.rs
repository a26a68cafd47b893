//! What a round's games come to for each member.

use std::cmp::Reverse;
use std::ops::Index;

use super::{Format, Group, Id, Pairing, Round};
use crate::room::Outcome;

/// By member.
pub(super) struct Standings(Vec<Record>);

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Record {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
    /// Games that counted, in every round.
    pub ever: u32,
    /// How many more games they have started than not.
    pub starts: i32,
    pub latest: Option<Latest>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Latest {
    pub number: u32,
    pub opponent: Id,
    pub started: bool,
    pub in_play: bool,
}

impl Standings {
    pub fn of(group: &Group, round: &Round) -> Self {
        let mut records = vec![Record::default(); group.roster.iter().count()];
        let scores_against_all = round.terms.is_none_or(|terms| Format::of(terms).scores_against_unlisted());
        let mut scores_against = vec![scores_against_all; records.len()];
        round.members.iter().for_each(|&id| scores_against[usize::from(id)] = true);
        for (place, &game @ Pairing([first, second], outcome)) in group.games.iter().enumerate() {
            for (player, opponent, started) in [(first, second, true), (second, first, false)] {
                let record = &mut records[usize::from(player)];
                record.ever += u32::from(game.counts());
                if round.games.contains(&place) {
                    record.latest =
                        Some(Latest { number: place as u32 + 1, opponent, started, in_play: outcome.is_none() });
                    record.count(outcome.filter(|_| scores_against[usize::from(opponent)]), started);
                }
            }
        }
        Self(records)
    }

    /// Best first. Whoever has not played comes after those who have.
    pub fn rank(&self, members: &[Id]) -> Vec<Id> {
        let mut table = members.to_vec();
        table.sort_by_key(|&id| Reverse((self[id].points(), self[id].played() > 0)));
        table
    }
}

impl Index<Id> for Standings {
    type Output = Record;

    fn index(&self, id: Id) -> &Record {
        &self.0[usize::from(id)]
    }
}

impl Record {
    pub fn points(&self) -> u32 {
        2 * self.won + self.drawn
    }

    pub fn played(&self) -> u32 {
        self.won + self.drawn + self.lost
    }

    pub fn is_playing(&self) -> bool {
        self.latest.is_some_and(|latest| latest.in_play)
    }

    fn count(&mut self, outcome: Option<Outcome>, started: bool) {
        match (outcome, started) {
            (None | Some(Outcome::Void), _) => return,
            (Some(Outcome::Drawn), _) => self.drawn += 1,
            (Some(Outcome::FirstWon), true) | (Some(Outcome::SecondWon), false) => self.won += 1,
            _ => self.lost += 1,
        }
        self.starts += if started { 1 } else { -1 };
    }
}
