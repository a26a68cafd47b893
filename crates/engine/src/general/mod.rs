//! Plays any rule set from its legal moves alone: alpha-beta search, with estimates learned from random games.

mod cell_scores;
mod search;

use fastrand::Rng;
use noughts_rules::{Cell, Position, RuleSet, Skill};

use crate::budget::Meter;
use crate::search::{Table, Wanted, prove, rank, rate, rate_exactly};
use crate::strategy::Strategy;
use crate::strength::Strength;
use crate::value::{best_first, unknown};
use crate::{Budget, Value, solved};
use cell_scores::CellScores;
use search::GeneralSearch;

/// 8 MiB for exact values, and 1 MiB for one search.
const EXACT_BITS: u32 = 19;
const SCRATCH_BITS: u32 = 16;

pub(crate) struct General {
    /// On a small board, the table of searches that went to the end of the game.
    exact: Option<Table>,
}

impl General {
    pub(crate) fn new(rules: RuleSet) -> Self {
        let is_small = rules.is_solved() && Position::new(rules).moves_left() <= solved::MOST_CELLS;
        Self { exact: is_small.then(|| Table::new(EXACT_BITS)) }
    }

    /// The value of every move, if the board is small.
    fn exact_values(&mut self, position: &Position) -> Option<Vec<(Cell, Value)>> {
        let (endless, mut values) = (Meter::new(Budget::nodes(u64::MAX)), unknown(position));
        let mut search = GeneralSearch::new(position, CellScores::default(), self.exact.as_mut()?, &endless);
        rate_exactly(&mut search, &mut values).and(Some(values))
    }
}

/// Estimates depend on the root, so each search starts with an empty table.
fn searching<T>(position: &Position, meter: &Meter<'_>, ask: impl FnOnce(&mut GeneralSearch<'_>) -> T) -> T {
    ask(&mut GeneralSearch::new(position, CellScores::learn(position, meter), &mut Table::new(SCRATCH_BITS), meter))
}

impl Strategy for General {
    fn choose(
        &mut self,
        position: &Position,
        skill: Skill,
        strength: &Strength,
        meter: &Meter<'_>,
        rng: &mut Rng,
    ) -> Cell {
        match self.exact_values(position) {
            Some(values) => solved::choose(&values, skill, position.rules(), rng, |_| 0.0),
            None => searching(position, meter, |search| strength.play(search, position, rng)),
        }
    }

    fn analyse(&mut self, position: &Position, meter: &Meter<'_>) -> Vec<(Cell, Value)> {
        self.exact_values(position).unwrap_or_else(|| {
            let mut values = unknown(position);
            searching(position, meter, |search| rate(search, &mut values));
            values
        })
    }

    /// It remembers only exact values.
    fn forget(&mut self) {}

    fn rank(&mut self, position: &Position, wanted: Wanted<'_>, meter: &Meter<'_>) -> Vec<(Cell, Value)> {
        match self.exact_values(position) {
            Some(values) => best_first(values),
            None => searching(position, meter, |search| rank(search, position, wanted)),
        }
    }

    fn best_move(&mut self, position: &Position, meter: &Meter<'_>) -> Option<(Cell, Value)> {
        match self.exact_values(position) {
            Some(values) => best_first(values).first().copied(),
            None => searching(position, meter, |search| prove(search, position)),
        }
    }
}
