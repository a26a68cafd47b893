use fastrand::Rng;
use noughts_rules::{Cell, Game, Level};

use crate::sight::Sight;
use crate::solver::Solver;
use crate::{Budget, Value};

/// Best play varies among traps whose chances are this close to the best one's.
const TRAP_TOLERANCE: f32 = 0.01;

/// A computer player. Keep one for a whole game: it remembers what it has worked out.
pub struct Engine {
    rng: Rng,
    solver: Solver,
}

/// There is no move to choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the game is over, so there is no move to make")]
#[non_exhaustive]
pub struct GameOver;

impl Engine {
    /// An engine whose choices follow from `seed` alone, on every platform.
    pub fn new(seed: u64) -> Self {
        Self { rng: Rng::with_seed(seed), solver: Solver::default() }
    }

    /// Picks a move for the side to move.
    pub fn choose(&mut self, game: &Game, level: Level, _budget: Budget<'_>) -> Result<Cell, GameOver> {
        let mut candidates: Vec<Cell> = Vec::new();
        if let Some(sight) = Sight::draw(level, &mut self.rng) {
            let values = self.solver.values(game.position());
            let rank = |value| sight.perceive(value).rank();
            let best = values.iter().map(|&(_, value)| rank(value)).max();
            candidates.extend(values.iter().filter(|&&(_, value)| Some(rank(value)) == best).map(|&(cell, _)| cell));
        } else {
            let moves = self.solver.best_moves(game.position());
            let bar = moves.iter().map(|&(_, chance)| chance).fold(0.0, f32::max) - TRAP_TOLERANCE;
            candidates.extend(moves.iter().filter(|&&(_, chance)| chance >= bar).map(|&(cell, _)| cell));
        }
        if candidates.is_empty() {
            return Err(GameOver);
        }
        // Drawn as a u32 so that 32-bit and 64-bit builds agree.
        Ok(candidates[self.rng.u32(..candidates.len() as u32) as usize])
    }

    /// The value of every legal move, in reading order.
    pub fn analyse(&mut self, game: &Game, _budget: Budget<'_>) -> Vec<(Cell, Value)> {
        self.solver.values(game.position())
    }
}
