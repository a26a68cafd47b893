//! Games small enough that the value of every move is known.

mod classic;
mod lines;
mod lookahead;
mod prover;
mod vanishing;

use fastrand::Rng;
use noughts_rules::{Cell, Placement, Position, RuleSet, Skill};

use crate::budget::Meter;
use crate::value::{best_cells, nearly_best};
use crate::{Budget, Value};
use classic::Classic;
use lookahead::Lookahead;
pub(crate) use prover::Prover;
use vanishing::Vanishing;

/// A game with no more moves than this can be searched to its end.
pub(crate) const MOST_CELLS: usize = 16;

/// Best play varies among traps whose chances are this close to the best one's.
const TRAP_TOLERANCE: f32 = 0.01;

pub(crate) enum Small {
    Classic(Classic),
    Vanishing(Vanishing),
    Board(Prover),
}

impl Small {
    /// For a rule set whose [method](crate::method::Method) this is.
    pub(crate) fn new(rules: RuleSet) -> Self {
        match rules.placement() {
            Placement::Vanishing => Self::Vanishing(Vanishing::default()),
            _ if rules.area() == 9 => Self::Classic(Classic::new(rules)),
            _ => Self::Board(Prover::new(rules).expect("a solved board is small")),
        }
    }

    /// The value of each legal move, in reading order.
    pub(crate) fn values(&mut self, position: &Position) -> Vec<(Cell, Value)> {
        if let Self::Vanishing(solver) = self {
            solver.follow(position);
        }
        let endless = Meter::new(Budget::nodes(u64::MAX));
        let mut value = |cell| match self {
            Self::Classic(solver) => solver.value(position, cell),
            Self::Vanishing(solver) => solver.value(cell),
            Self::Board(prover) => prover.value(position, cell, &endless).expect("the budget has no end"),
        };
        position.legal_moves().map(|cell| (cell, value(cell))).collect()
    }

    /// A move in a game that is not over.
    pub(crate) fn choose(&mut self, position: &Position, skill: Skill, rng: &mut Rng) -> Cell {
        choose(&self.values(position), skill, position.rules(), rng, |cell| self.chance(position, cell))
    }

    /// A measure of how easily the opponent goes wrong after a move, which makes one safe move a
    /// better trap than another.
    fn chance(&mut self, position: &Position, cell: Cell) -> f32 {
        match self {
            Self::Classic(solver) => solver.chance(position, cell),
            Self::Vanishing(solver) => solver.chance(cell),
            Self::Board(_) => {
                // The share of the replies that lose to more than the next move.
                let mut next = position.clone();
                let replies = next.play(cell).map_or(Vec::new(), |()| self.values(&next));
                let slips = replies.iter().filter(|(_, value)| matches!(value, Value::Loss { plies: Some(3..) }));
                slips.count() as f32 / replies.len().max(1) as f32
            }
        }
    }
}

/// A level's move, given the exact value of each. `chance` tells how good a trap one of the best is.
pub(crate) fn choose(
    values: &[(Cell, Value)],
    skill: Skill,
    rules: RuleSet,
    rng: &mut Rng,
    chance: impl FnMut(Cell) -> f32,
) -> Cell {
    let cells = match Lookahead::draw(skill, rules, rng) {
        Some(lookahead) => lookahead.choices(values, rng),
        None => nearly_best(best_cells(values), TRAP_TOLERANCE, chance),
    };
    // Drawn as a u32 so that 32-bit and 64-bit builds agree.
    cells[rng.u32(..cells.len() as u32) as usize]
}
