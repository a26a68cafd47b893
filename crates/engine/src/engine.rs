use fastrand::Rng;
use noughts_rules::{Cell, Game, Level, RuleSet};

use crate::budget::Meter;
use crate::large::Large;
use crate::search::{Table, rate};
use crate::solved::Solver;
use crate::strength::Strength;
use crate::ultimate::{NETWORK, UltimateSearch};
use crate::value::unknown;
use crate::{Budget, Value};

/// The table that the best level and analysis keep from move to move has 8 MiB.
const TABLE_BITS: u32 = 19;
/// A lower level starts each move with a small empty table, so nothing earlier makes it stronger.
const SCRATCH_BITS: u32 = 10;

/// A computer player for every rule set. Keep one for a whole game: it remembers what it has
/// worked out until the rule set changes. It holds no more than 32 MiB.
pub struct Engine {
    rng: Rng,
    memory: Option<(RuleSet, Memory)>,
    nodes: u64,
}

enum Memory {
    Solved(Solver),
    Ultimate(Table),
    Large(Large, Table),
}

/// There is no move to choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the game is over, so there is no move to make")]
#[non_exhaustive]
pub struct GameOver;

impl Engine {
    /// An engine whose choices follow from `seed` and the nodes that it is allowed, on every platform.
    pub fn new(seed: u64) -> Self {
        Self { rng: Rng::with_seed(seed), memory: None, nodes: 0 }
    }

    /// Picks a move for the side to move. Levels below the best have small budgets of nodes of
    /// their own and ignore `budget`, so they play alike on every device.
    pub fn choose(&mut self, game: &Game, level: Level, budget: Budget<'_>) -> Result<Cell, GameOver> {
        game.position().turn().ok_or(GameOver)?;
        let (strength, rng) = (Strength::of(level), &mut self.rng);
        let meter = Meter::new(strength.nodes.map_or(budget, Budget::nodes));
        let mut scratch = strength.nodes.map(|_| Table::new(SCRATCH_BITS));
        let cell = match (recall(&mut self.memory, game.rules()), &mut scratch) {
            (Memory::Solved(solver), _) => solver.choose(game, level, rng),
            (Memory::Ultimate(_), Some(table)) | (Memory::Ultimate(table), None) => {
                strength.choose(&mut UltimateSearch::new(game, &NETWORK, table, &meter), rng)
            }
            (Memory::Large(large, _), Some(table)) => strength.choose(&mut large.search(game, table, &meter), rng),
            (Memory::Large(large, table), None) => large.choose_best(game, &strength, table, &meter, rng),
        };
        self.nodes += meter.nodes();
        Ok(cell)
    }

    /// The value of every legal move, in reading order. It returns early once all are proved.
    pub fn analyse(&mut self, game: &Game, budget: Budget<'_>) -> Vec<(Cell, Value)> {
        if game.position().turn().is_none() {
            return Vec::new();
        }
        let meter = Meter::new(budget);
        let values = match recall(&mut self.memory, game.rules()) {
            Memory::Solved(solver) => solver.values(game),
            Memory::Ultimate(table) => {
                let mut values = unknown(game);
                rate(&mut UltimateSearch::new(game, &NETWORK, table, &meter), &mut values);
                values
            }
            Memory::Large(large, table) => large.analyse(game, table, &meter),
        };
        self.nodes += meter.nodes();
        values
    }

    /// The nodes that this engine has charged to budgets so far. Solved games cost none.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }
}

/// The memory for a rule set, which replaces that for any other.
fn recall(memory: &mut Option<(RuleSet, Memory)>, rules: RuleSet) -> &mut Memory {
    memory.take_if(|(held, _)| *held != rules);
    let fresh = || match rules {
        _ if rules.is_solved() => Memory::Solved(Solver::new(rules)),
        RuleSet::Ultimate | RuleSet::UltimateMost => Memory::Ultimate(Table::new(TABLE_BITS)),
        _ => Memory::Large(Large::new(rules), Table::new(TABLE_BITS)),
    };
    &mut memory.get_or_insert_with(|| (rules, fresh())).1
}
