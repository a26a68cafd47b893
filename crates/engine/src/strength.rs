//! How a level plays, where it searches.

use fastrand::Rng;
use noughts_rules::{Cell, Position};

use crate::marks::touches_a_mark;
use crate::method::Method;
use crate::search::{Candidate, Score, Search, UNIT, WIN, best};

/// How much worse a move may be than one that has lost before, and still be preferred.
const AVOIDED_PENALTY: Score = 3 * UNIT / 2;
/// A blunder is the worst of so many random moves.
const BLUNDER_SAMPLES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Strength {
    /// The percentage of moves that overlook what is there for the taking.
    pub(crate) blunders: u8,
    /// The percentage of the rest that are made without searching.
    pub(crate) greedy: u8,
    /// The most plies looked at beyond a move, in tenths. A fraction is the chance of one more.
    pub(crate) depth: i32,
    /// The most by which a move is misjudged.
    pub(crate) error: Score,
    /// The most positions visited, or `None` to leave that to the caller.
    pub(crate) nodes: Option<u64>,
    /// A move that is played only if every other is clearly worse.
    pub(crate) avoided: Option<Cell>,
    pub(crate) sight: Sight,
}

/// What a level notices where marks fall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sight {
    /// Of 1,000 of the opponent's rows, how many it overlooks. Other lines are overlooked in proportion.
    pub(crate) overlooks: u16,
    /// The percentage of their true weight that it gives to odd and even rows.
    pub(crate) parity: u8,
    /// The percentage of moves that it checks with the solver, as far as its nodes last.
    pub(crate) checks: u8,
}

impl Strength {
    pub(crate) const EASY: Self = Self::limited(65, 0, 3 * UNIT, 1_000);
    pub(crate) const MEDIUM: Self = Self::limited(10, 10, UNIT, 2_000);
    pub(crate) const HARD: Self = Self::limited(0, 30, UNIT / 3, 3_000);
    /// Just enough error to vary between moves that are equal.
    pub(crate) const BEST: Self = Self { nodes: None, ..Self::limited(0, 10_000, 2, 0) };

    pub(crate) const fn limited(greedy: u8, depth: i32, error: Score, nodes: u64) -> Self {
        Self {
            blunders: 0,
            greedy,
            depth,
            error,
            nodes: Some(nodes),
            avoided: None,
            sight: Sight { overlooks: 0, parity: 100, checks: 0 },
        }
    }

    pub(crate) const fn seeing(self, overlooks: u16, parity: u8, checks: u8) -> Self {
        Self { sight: Sight { overlooks, parity, checks }, ..self }
    }

    /// A blunder or else a choice.
    pub(crate) fn play(&self, search: &mut impl Search, position: &Position, rng: &mut Rng) -> Cell {
        self.blunder(search, position, rng).unwrap_or_else(|| self.choose(search, rng))
    }

    /// A blunder, if this move is to be one. It is still near the play.
    pub(crate) fn blunder(&self, search: &mut impl Search, position: &Position, rng: &mut Rng) -> Option<Cell> {
        (self.blunders > 0 && rng.u8(..100) < self.blunders).then_some(())?;
        let is_ultimate = Method::of(position.rules()) == Method::Ultimate;
        let is_near = |&cell: &Cell| is_ultimate || touches_a_mark(position, cell);
        let cells: Vec<Cell> = position.legal_moves().filter(is_near).collect();
        let samples =
            (0..BLUNDER_SAMPLES).filter(|_| !cells.is_empty()).map(|_| cells[rng.u32(..cells.len() as u32) as usize]);
        samples.min_by_key(|&cell| search.score(cell, 0, -WIN, WIN))
    }

    pub(crate) fn choose(&self, search: &mut impl Search, rng: &mut Rng) -> Cell {
        if rng.u8(..100) < self.greedy {
            return search.greedy_move(rng);
        }
        let cells = search.candidates();
        self.choose_among(search, cells, rng)
    }

    /// As [`choose`](Self::choose), among the given moves and always by searching.
    pub(crate) fn choose_among(&self, search: &mut impl Search, cells: Vec<Cell>, rng: &mut Rng) -> Cell {
        let mut candidates = Candidate::all(cells, self.error, rng);
        candidates.iter_mut().filter(|it| Some(it.cell) == self.avoided).for_each(|it| it.bias -= AVOIDED_PENALTY);
        let further = self.depth % 10 > 0 && rng.i32(0..10) < self.depth % 10;
        best(search, candidates, self.depth / 10 + i32::from(further)).0
    }
}
