//! Learns `rows.bin` from games of five in a row. Other boards use the same weights, as shapes mean the same on all.
//!
//! Playing and fitting are separate steps with text between them, so that games can be played on many cores and kept.

mod dataset;
mod fit;
mod model;
mod play;
mod transcript;

pub use fit::fit;
pub use play::games;
pub use transcript::Transcript;

use super::Report;

/// New games in each round, and the nodes for each of their moves.
const GAMES: usize = 4_000;
const NODES: u64 = 3_000;
const PASSES: usize = 8;

/// Learns `rows.bin` from random weights. Each round plays games, then fits a new network to the later half of all.
pub fn rows(rounds: usize, report: Report<'_>) {
    let (mut file, mut played) = (fit(&[], 0, &mut |_| ()).0, Vec::new());
    for round in 0..rounds {
        played.extend(games(&file, NODES, round as u64).expect("a fit gives a whole file").take(GAMES));
        let error;
        (file, error) = fit(&played[GAMES * round / 2..], PASSES, &mut |_| ());
        report(&file, error.score);
    }
}
