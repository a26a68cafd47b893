//! Correction history: what one search has learned of the network's errors. It tends to misjudge a move
//! in the same way wherever in the tree that move was the last.

use super::places::PLACES;
use super::pruning::{Node, PLY};
use crate::search::{DECISIVE, Score};

/// Errors are kept in these parts of a point of score.
const PARTS: i32 = 256;
/// The largest error that one position can teach.
const LIMIT: Score = 200;

/// For each side and last move, a running mean of how far the search's result was above the estimate.
pub(super) struct Correction([[i32; PLACES]; 2]);

impl Correction {
    pub(super) fn new() -> Self {
        Self([[0; PLACES]; 2])
    }

    /// An estimate, with three quarters of the usual error taken out.
    pub(super) fn of(&self, estimate: Score, ply: i32, last: usize) -> Score {
        estimate + self.0[(ply & 1) as usize][last] * 3 / (4 * PARTS)
    }

    /// Learns from a search's result, and more from a deeper one. A bound that the estimate keeps teaches nothing.
    pub(super) fn learn(&mut self, node: &Node, last: usize, estimate: Score, found: Score) {
        if found.abs() < DECISIVE && (found < node.beta || found > estimate) && (found > node.alpha || found < estimate)
        {
            let mean = &mut self.0[(node.ply & 1) as usize][last];
            *mean += ((found - estimate).clamp(-LIMIT, LIMIT) * PARTS - *mean) * (node.depth / PLY + 1).min(16) / 128;
        }
    }
}
