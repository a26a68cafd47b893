//! Openings that are varied but fair. One that is already won would tell nothing about the players.

use fastrand::Rng;
use noughts_engine::coach::study;
use noughts_engine::{Budget, Engine};
use noughts_rules::{Cell, Game, RuleSet};

/// An opening is so many random moves, and the reply that leaves the game most even.
const RANDOM_MOVES: usize = 3;
const REPLY_NODES: u64 = 5_000;
/// The side of the square, placed at random, that holds an opening's marks on a large board.
const REGION: u8 = 9;
/// An opening is even if its expected score is this near to a half.
const TOLERANCE: f32 = 0.06;
/// It must seem so to searches of each of these sizes. Most gomoku openings are wins, and many only the last can tell.
const NODES: [u64; 2] = [20_000, 200_000];
/// Some games have no even opening, so after this many the nearest is taken.
const TRIES: usize = 100;

/// An endless supply. Solved games have no estimates to be even by, so they start from the empty board.
pub fn openings(rules: RuleSet, seed: u64) -> impl Iterator<Item = Game> {
    let (mut rng, mut judge) = (Rng::with_seed(seed), Engine::new(seed));
    std::iter::repeat_with(move || {
        let mut nearest = (f32::MAX, Game::new(rules));
        for _ in 0..TRIES {
            if rules.is_solved() || nearest.0 <= TOLERANCE {
                break;
            }
            let mut game = random(rules, &mut rng);
            let off = even_out(&mut judge, &mut game);
            if off < nearest.0 {
                nearest = (off, game);
            }
        }
        nearest.1
    })
}

/// Plays the reply, and returns how far from a half that leaves the score. Only a near one is searched further.
fn even_out(judge: &mut Engine, game: &mut Game) -> f32 {
    let replies = judge.analyse(game, Budget::nodes(REPLY_NODES));
    let replies = replies.into_iter().map(|(cell, value)| (cell, (value.expected_score() - 0.5).abs()));
    let (reply, mut off) = replies.min_by(|a, b| a.1.total_cmp(&b.1)).expect("no game is over so soon");
    game.play(reply).expect("the move is legal");
    for nodes in NODES {
        if off <= TOLERANCE {
            off = (expected_score(judge, game, nodes) - 0.5).abs();
        }
    }
    off
}

fn expected_score(judge: &mut Engine, game: &Game, nodes: u64) -> f32 {
    study(judge, game, 1, Budget::nodes(nodes)).moves.first().map_or(0.0, |(_, value)| value.expected_score())
}

fn random(rules: RuleSet, rng: &mut Rng) -> Game {
    let [columns, rows] = [rules.width(), rules.height()].map(|side| {
        let start = rng.u8(..=side.saturating_sub(REGION));
        start..start + REGION
    });
    let mut game = Game::new(rules);
    for _ in 0..RANDOM_MOVES {
        let inside = |cell: &Cell| columns.contains(&cell.column()) && rows.contains(&cell.row());
        let mut cells: Vec<Cell> = rules.cells().filter(inside).map(|cell| game.target(cell)).collect();
        cells.retain(|cell| game.legal_moves().any(|legal| legal == *cell));
        game.play(rng.choice(cells).expect("no game is over so soon")).expect("the move is legal");
    }
    game
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gomoku_openings_are_still_open_to_a_deeper_search() {
        for game in openings(RuleSet::Gomoku, 7).take(4) {
            let score = expected_score(&mut Engine::new(0), &game, 500_000);
            assert!((0.35..0.65).contains(&score), "{game}: {score}");
        }
    }
}
