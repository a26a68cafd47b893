use fastrand::Rng;
use noughts_rules::{Cell, Level, Position, RuleSet, Skill};

use crate::budget::Meter;
use crate::search::Wanted;
use crate::strategy::{self, BoxedStrategy, Strategy};
use crate::strength::Strength;
use crate::{Budget, Value, ladder};

/// A computer player for every rule set. Keep one for a whole game: it remembers what it has
/// worked out until the rule set changes. It holds no more than 32 MiB.
pub struct Engine {
    rng: Rng,
    new_strategy: fn(RuleSet) -> BoxedStrategy,
    strategy: Option<(RuleSet, BoxedStrategy)>,
    nodes: u64,
}

/// There is no move to choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the game is over, so there is no move to make")]
#[non_exhaustive]
pub struct GameOver;

impl Engine {
    /// An engine whose choices follow from `seed` and the nodes that it is allowed, on every platform.
    pub fn new(seed: u64) -> Self {
        Self::with_strategy(seed, strategy::any)
    }

    /// An engine that links only the [strategy] which `new_strategy` makes, and so plays only
    /// that strategy's rule sets. It is not a stable interface.
    #[doc(hidden)]
    pub fn with_strategy(seed: u64, new_strategy: fn(RuleSet) -> BoxedStrategy) -> Self {
        Self { rng: Rng::with_seed(seed), new_strategy, strategy: None, nodes: 0 }
    }

    /// Picks a move for the side to move. Levels below the best have small budgets of nodes of
    /// their own and ignore `budget`, so they play alike on every device.
    pub fn choose(&mut self, position: &Position, level: Level, budget: Budget<'_>) -> Result<Cell, GameOver> {
        self.choose_at(position, level.into(), budget)
    }

    /// As [`choose`](Self::choose), at a level that has a name or a number.
    pub fn choose_at(&mut self, position: &Position, skill: Skill, budget: Budget<'_>) -> Result<Cell, GameOver> {
        self.choose_avoiding(position, skill, None, budget)
    }

    /// As [`choose_at`](Self::choose_at), but it plays `avoided` only if every other move is clearly
    /// worse. It is not a stable interface.
    #[doc(hidden)]
    pub fn choose_avoiding(
        &mut self,
        position: &Position,
        skill: Skill,
        avoided: Option<Cell>,
        budget: Budget<'_>,
    ) -> Result<Cell, GameOver> {
        let strength = Strength { avoided, ..ladder::strength(skill, position) };
        self.choose_with(position, skill, &strength, strength.nodes.map_or(budget, Budget::nodes))
    }

    /// As [`choose_at`](Self::choose_at), but the budget cuts every level short, as a clock must.
    pub fn choose_within(&mut self, position: &Position, skill: Skill, budget: Budget<'_>) -> Result<Cell, GameOver> {
        let strength = ladder::strength(skill, position);
        self.choose_with(position, skill, &strength, strength.nodes.map_or(budget, |nodes| budget.at_most(nodes)))
    }

    fn choose_with(
        &mut self,
        position: &Position,
        skill: Skill,
        strength: &Strength,
        budget: Budget<'_>,
    ) -> Result<Cell, GameOver> {
        position.turn().ok_or(GameOver)?;
        let meter = Meter::new(budget);
        let strategy = strategy_for(&mut self.strategy, self.new_strategy, position.rules());
        let cell = strategy.choose(position, skill, strength, &meter, &mut self.rng);
        self.nodes += meter.nodes();
        Ok(cell)
    }

    /// The value of every legal move, in reading order. It returns early once all are proved.
    pub fn analyse(&mut self, position: &Position, budget: Budget<'_>) -> Vec<(Cell, Value)> {
        self.values(position, budget, |strategy, meter| strategy.analyse(position, meter))
    }

    /// The values of at least the wanted moves, best first. It looks deeper than `analyse` can in the same time.
    pub(crate) fn rank(&mut self, position: &Position, wanted: Wanted<'_>, budget: Budget<'_>) -> Vec<(Cell, Value)> {
        self.values(position, budget, |strategy, meter| strategy.rank(position, wanted, meter))
    }

    fn values(
        &mut self,
        position: &Position,
        budget: Budget<'_>,
        ask: impl FnOnce(&mut dyn Strategy, &Meter<'_>) -> Vec<(Cell, Value)>,
    ) -> Vec<(Cell, Value)> {
        if position.turn().is_none() {
            return Vec::new();
        }
        let meter = Meter::new(budget);
        let values = ask(strategy_for(&mut self.strategy, self.new_strategy, position.rules()), &meter);
        self.nodes += meter.nodes();
        values
    }

    /// Forgets earlier searches, so that the next value depends only on its position and its budget of nodes.
    pub fn forget(&mut self) {
        if let Some((_, strategy)) = &mut self.strategy {
            strategy.0.forget();
        }
    }

    /// The nodes that this engine has charged to budgets so far. Solved games cost none.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }
}

/// The strategy for a rule set, which replaces that for any other.
fn strategy_for(
    strategy: &mut Option<(RuleSet, BoxedStrategy)>,
    new_strategy: fn(RuleSet) -> BoxedStrategy,
    rules: RuleSet,
) -> &mut dyn Strategy {
    strategy.take_if(|(held, _)| *held != rules);
    &mut *strategy.get_or_insert_with(|| (rules, new_strategy(rules))).1.0
}
