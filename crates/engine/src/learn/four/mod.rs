//! Makes the policy and the opening book of Four in a row, and measures the solver. The `four` example runs it.

mod book;
mod fit;
mod samples;

use fastrand::Rng;
use noughts_rules::{Position, RuleSet};

pub use book::book;

use crate::budget::Meter;
use crate::falling::guide::{ByThreats, Learned};
use crate::falling::policy::Policy;
use crate::falling::{Precision, Solver};
use crate::{Budget, Value};

/// The nodes that each round spends on samples. The first has no policy yet to order its moves.
const ROUNDS: [u64; 3] = [200_000_000, 800_000_000, 2_000_000_000];

/// Learns the policy from the solver's own proofs. After each round, `report` hears the file and its regret: the
/// mean logarithm of the cost of its first choice over that of the best.
pub fn policy(report: super::Report<'_>) {
    let (mut rng, mut samples, mut policy) = (Rng::with_seed(4), Vec::new(), None);
    for nodes in ROUNDS {
        samples.extend(match &policy {
            None => samples::collect(ByThreats, nodes, &mut rng),
            Some(policy) => samples::collect(Learned { policy, book: None }, nodes, &mut rng),
        });
        let (file, regret) = fit::fit(&mut samples, &mut rng);
        report(&file, regret);
        policy = Some(Policy::new(&file));
    }
}

/// The solver without its book.
pub struct Bench(Solver);

impl Bench {
    /// `None` if the solver cannot take the board.
    pub fn new(rules: RuleSet, table_bytes: usize) -> Option<Self> {
        let mut solver = Solver::new(rules, table_bytes)?;
        solver.use_book(false);
        Some(Self(solver))
    }

    pub fn forget(&mut self) {
        self.0.forget();
    }

    /// The exact value of a game that is not over, and the nodes that it took.
    pub fn solve(&mut self, position: &Position) -> (Option<Value>, u64) {
        let meter = Meter::new(Budget::nodes(u64::MAX));
        (self.0.value(position, Precision::Plies, &meter), meter.nodes())
    }
}
