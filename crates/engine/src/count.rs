//! Counting sequences of moves, which checks a move generator against published figures.

use fastrand::Rng;
use noughts_rules::Position;

use crate::method::Method;
use crate::ultimate;

/// The most positions that a count may be expected to visit.
const MAX_POSITIONS: u64 = 100_000_000;
/// Ultimate is counted on bit boards, which are faster by more than this.
const ULTIMATE_ALLOWANCE: u64 = 5;
/// Random games played to estimate the work.
const PROBES: u32 = 200;

/// A count was refused because it would take minutes or more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there are too many sequences to count; from this position the greatest depth is {greatest}")]
#[non_exhaustive]
pub struct TooDeep {
    /// The greatest depth that would be counted.
    pub greatest: u32,
}

/// The number of ways to play exactly `depth` more moves. A game that ends sooner is not counted.
pub fn count(position: &Position, depth: u32) -> Result<u64, TooDeep> {
    if depth as usize > position.moves_left() {
        return Ok(0);
    }
    let is_ultimate = Method::of(position.rules()) == Method::Ultimate;
    match greatest_depth(position, MAX_POSITIONS * if is_ultimate { ULTIMATE_ALLOWANCE } else { 1 }) {
        Some(greatest) if depth > greatest => Err(TooDeep { greatest }),
        _ if is_ultimate && depth > 0 => Ok(ultimate::Board::of(position).count(depth)),
        _ => Ok(sequences(position, depth)),
    }
}

fn sequences(position: &Position, depth: u32) -> u64 {
    let after = |cell| {
        let mut next = position.clone();
        next.play(cell).map_or(0, |()| sequences(&next, depth - 1))
    };
    match depth {
        0 => 1,
        1 => position.legal_moves().count() as u64,
        _ => position.legal_moves().map(after).sum(),
    }
}

/// The depth beyond which a count would visit more than `limit` positions, if there is one.
/// By Knuth's estimate, each random game stands for as many as the product of its choices.
fn greatest_depth(position: &Position, limit: u64) -> Option<u32> {
    let (mut rng, mut probes) = (Rng::with_seed(0), vec![(position.clone(), 1.0); PROBES as usize]);
    let (mut depth, mut visited) = (0, 0.0);
    while visited <= limit as f64 {
        probes.retain_mut(|(position, weight)| {
            let moves: Vec<_> = position.legal_moves().collect();
            *weight *= moves.len() as f64;
            !moves.is_empty() && position.play(moves[rng.u32(..moves.len() as u32) as usize]).is_ok()
        });
        if probes.is_empty() {
            return None;
        }
        visited += probes.iter().map(|&(_, weight)| weight).sum::<f64>() / f64::from(PROBES);
        depth += 1;
    }
    Some(depth)
}
