//! Iterative deepening over the moves of the root.

use fastrand::Rng;
use noughts_rules::Cell;

use super::{DECISIVE, PROVED, Score, Search, UNIT, WIN, reduction, to_value};
use crate::Value;

/// Deeper than any search gets in a game that is still open.
pub(super) const MAX_DEPTH: i32 = 96;

/// A move of the root, with a bias that makes play varied or, if large, weak.
#[derive(Clone, Copy)]
pub(crate) struct Candidate {
    pub(crate) cell: Cell,
    pub(crate) bias: Score,
}

impl Candidate {
    /// Some moves, each with a random bias of up to `spread` either way.
    pub(crate) fn all(cells: Vec<Cell>, spread: Score, rng: &mut Rng) -> Vec<Self> {
        cells.into_iter().map(|cell| Self { cell, bias: rng.i32(-spread..=spread) }).collect()
    }
}

/// The best of some candidates and its score, looking no more than `limit` plies beyond the move.
pub(crate) fn best(search: &mut impl Search, mut candidates: Vec<Candidate>, limit: i32) -> (Cell, Score) {
    let mut score = 0;
    for depth in 0..=limit.min(search.exact_depth().unwrap_or(MAX_DEPTH)) {
        let mut width = if depth < 4 { 2 * WIN } else { UNIT / 4 };
        // A narrow window round the last score is quick, and is widened when the score leaves it.
        loop {
            let (alpha, beta) = ((score - width).max(-WIN), (score + width).min(WIN));
            let Some(found) = search_root(search, &mut candidates, depth, alpha, beta) else {
                return (candidates[0].cell, score);
            };
            score = found;
            if alpha < score && score < beta {
                break;
            }
            width *= 3;
        }
        if score.abs() > PROVED && WIN - score.abs() <= depth + 3 || candidates.len() == 1 && depth >= 2 {
            break;
        }
    }
    (candidates[0].cell, score)
}

/// Scores the candidates once, moving each new best to the front.
fn search_root<S: Search>(
    search: &mut S,
    candidates: &mut [Candidate],
    depth: i32,
    alpha: Score,
    beta: Score,
) -> Option<Score> {
    let selective = search.exact_depth().is_none_or(|exact| depth < exact);
    let mut best = -WIN;
    for index in 0..candidates.len() {
        let Candidate { cell, bias } = candidates[index];
        // Proofs are left as they are, so that no bias prefers a slow win to a quick one.
        let add = |score: Score, bias: Score| if score.abs() < DECISIVE { score + bias } else { score };
        let mut biased =
            |depth, low, high| Some(add(search.score(cell, depth, add(low, -bias), add(high, -bias))?, bias));
        let bar = alpha.max(best);
        let cut = if selective && bar > -DECISIVE { reduction(depth, index, S::REDUCTION_DIVISOR) } else { 0 };
        let mut score = biased(depth - cut, bar, if index == 0 { beta } else { bar + 1 })?;
        if score > bar && cut > 0 {
            score = biased(depth, bar, bar + 1)?;
        }
        if score > bar {
            candidates[..=index].rotate_right(1);
            if index > 0 && score < beta {
                score = biased(depth, bar, beta)?;
            }
        }
        best = best.max(score);
        if best >= beta {
            break;
        }
    }
    Some(best)
}

/// Improves the estimates among `values` until the budget runs out or all are proved.
pub(crate) fn rate(search: &mut impl Search, values: &mut [(Cell, Value)]) -> Option<()> {
    (0..=MAX_DEPTH).try_for_each(|depth| rate_at(search, values, depth))
}

/// Proves all of `values` in one search to the end of the game.
pub(crate) fn rate_exactly(search: &mut impl Search, values: &mut [(Cell, Value)]) -> Option<()> {
    rate_at(search, values, search.exact_depth()?)
}

fn rate_at(search: &mut impl Search, values: &mut [(Cell, Value)], depth: i32) -> Option<()> {
    let exact = search.exact_depth().is_some_and(|exact| depth >= exact);
    for (cell, value) in values.iter_mut().filter(|(_, value)| !value.is_proved()) {
        *value = to_value(search.score(*cell, depth, -WIN, WIN)?, exact, search.sure_plies());
    }
    Some(())
}
