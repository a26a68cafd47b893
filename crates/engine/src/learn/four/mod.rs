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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::falling::board::Board;
    use crate::falling::geometry::Four;
    use crate::falling::search::Search;
    use crate::falling::table::Table;

    #[test]
    fn the_book_carries_on_where_it_stopped() {
        let whole = include_bytes!("../../../weights/four-book.bin");
        let mut saved = (Vec::new(), usize::MAX);
        let save = |file: &[u8], remaining| {
            saved = (file.to_vec(), remaining);
            Ok::<(), ()>(())
        };
        book(&whole[..whole.len() - 3], 0, save).unwrap();
        assert!(saved == (whole.to_vec(), 0));
    }

    #[test]
    fn a_fitted_policy_shortens_a_proof() {
        let mut rng = Rng::with_seed(1);
        let mut samples = samples::collect(ByThreats, 5_000_000, &mut rng);
        let board = Board::of(Four, &"four b f d a d d a e f c e".parse().unwrap());
        let [untaught, taught] = [1, samples.len()].map(|count| {
            let policy = Policy::new(&fit::fit(&mut samples[..count], &mut rng).0);
            let (mut memory, meter) = (Table::memory(0), Meter::new(Budget::nodes(5_000_000)));
            let guide = Learned { policy: &policy, book: None };
            Search { table: Table::new(memory.words()), guide, meter: &meter }.bound(&board, 1);
            meter.nodes()
        });
        assert!(2 * taught < untaught, "the nodes went from {untaught} to {taught}");
    }
}
