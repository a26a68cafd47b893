//! Games small enough that the value of every move is known.

mod classic;
mod lines;
mod lookahead;
mod prover;
mod vanishing;

use fastrand::Rng;
use noughts_rules::{Cell, Position, RuleSet, Skill};

use crate::budget::Meter;
use crate::{Budget, Value};
use classic::Classic;
use lookahead::Lookahead;
pub(crate) use prover::Prover;
use vanishing::Vanishing;

/// Best play varies among traps whose chances are this close to the best one's.
const TRAP_TOLERANCE: f32 = 0.01;

pub(crate) enum Solver {
    Classic(Classic),
    Vanishing(Vanishing),
    Board(Prover),
}

impl Solver {
    pub(crate) fn new(rules: RuleSet) -> Self {
        match rules {
            RuleSet::Vanishing => Self::Vanishing(Vanishing::default()),
            RuleSet::Classic | RuleSet::Misere => Self::Classic(Classic::new(rules)),
            RuleSet::Custom(_) if rules.area() == 9 => Self::Classic(Classic::new(rules)),
            RuleSet::Custom(_) => Self::Board(Prover::new(rules).expect("a solved board is small")),
            _ => unreachable!("no solver has been chosen for {rules}"),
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
        let (values, lookahead) = (self.values(position), Lookahead::draw(skill, position.rules(), rng));
        let mut cells =
            lookahead.map_or_else(|| crate::value::best_cells(&values), |lookahead| lookahead.choices(&values, rng));
        if lookahead.is_none() {
            let chances: Vec<f32> = cells.iter().map(|&cell| self.chance(position, cell)).collect();
            let bar = chances.iter().copied().fold(0.0, f32::max) - TRAP_TOLERANCE;
            cells = cells.into_iter().zip(chances).filter(|&(_, chance)| chance >= bar).map(|(cell, _)| cell).collect();
        }
        // Drawn as a u32 so that 32-bit and 64-bit builds agree.
        cells[rng.u32(..cells.len() as u32) as usize]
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
