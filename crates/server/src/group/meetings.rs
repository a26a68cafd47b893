//! Who has played whom.

use super::{Group, Id};

/// How often each two of some members have met in this round, in games that counted.
pub(super) struct Meetings {
    /// Each member's row and column, if they are among those.
    places: Vec<Option<usize>>,
    counts: Vec<Vec<u16>>,
}

impl Meetings {
    pub fn among(members: &[Id], group: &Group) -> Self {
        let mut places = vec![None; group.roster.iter().count()];
        members.iter().enumerate().for_each(|(place, &id)| places[usize::from(id)] = Some(place));
        let mut counts = vec![vec![0; members.len()]; members.len()];
        for game in group.games[group.earlier..].iter().filter(|game| game.counts()) {
            if let [Some(a), Some(b)] = game.0.map(|id| places[usize::from(id)]) {
                counts[a][b] += 1;
                counts[b][a] += 1;
            }
        }
        Self { places, counts }
    }

    pub fn of(&self, a: Id, b: Id) -> u64 {
        self.places[usize::from(a)].zip(self.places[usize::from(b)]).map_or(0, |(a, b)| self.counts[a][b].into())
    }
}
