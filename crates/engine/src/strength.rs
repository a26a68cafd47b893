//! The levels, in games that are not solved.

use fastrand::Rng;
use noughts_rules::{Cell, Level};

use crate::search::{Candidate, Score, Search, UNIT, best};

pub(crate) struct Strength {
    /// The percentage of moves made on impulse.
    lapses: u8,
    /// The most plies looked at beyond a move.
    depth: i32,
    /// The most by which a move is misjudged.
    error: Score,
    /// The most positions visited, or `None` to leave that to the caller.
    pub(crate) nodes: Option<u64>,
}

impl Strength {
    pub(crate) fn of(level: Level) -> Self {
        match level {
            Level::Easy => Self { lapses: 65, depth: 0, error: 3 * UNIT, nodes: Some(1_000) },
            Level::Medium => Self { lapses: 10, depth: 1, error: UNIT, nodes: Some(2_000) },
            Level::Hard => Self { lapses: 0, depth: 3, error: UNIT / 3, nodes: Some(3_000) },
            // Just enough error to vary between moves that are equal.
            _ => Self { lapses: 0, depth: i32::MAX, error: 2, nodes: None },
        }
    }

    pub(crate) fn choose(&self, search: &mut impl Search, rng: &mut Rng) -> Cell {
        if rng.u8(..100) < self.lapses {
            return search.impulse(rng);
        }
        let cells = search.candidates();
        self.choose_among(search, cells, rng)
    }

    /// As [`choose`](Self::choose), among the given moves and with no lapses.
    pub(crate) fn choose_among(&self, search: &mut impl Search, cells: Vec<Cell>, rng: &mut Rng) -> Cell {
        best(search, Candidate::all(cells, self.error, rng), self.depth).0
    }
}
