//! Openings that are varied but fair. One that is already won would tell nothing about the players.

use fastrand::Rng;
use noughts_engine::coach::study;
use noughts_engine::{Budget, Engine};
use noughts_rules::{Cell, Game, RuleSet};

/// An opening is so many random moves, and the reply that leaves the game most even.
const RANDOM_MOVES: usize = 3;
const REPLY_NODES: u64 = 600_000;
/// The side of the square, placed at random, that holds an opening's marks on a large board.
const REGION: u8 = 9;
/// An opening is even if its expected score is this near to a half.
const TOLERANCE: f32 = 0.06;
/// A search that picks the most even of many replies sometimes picks one that it misjudges. So a fresh one, of so many
/// nodes, has to find the opening at least this near.
const SECOND_LOOK: (u64, f32) = (500_000, 0.1);
/// Some games have no even opening, so after this many the nearest is taken.
const TRIES: usize = 20;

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
            let (reply, mut off) = judge.even_move(&game, Budget::nodes(REPLY_NODES)).expect("no game is over so soon");
            game.play(reply).expect("the move is legal");
            if off <= TOLERANCE {
                let again = unevenness(&game, SECOND_LOOK.0);
                off = if again > SECOND_LOOK.1 { again } else { off };
            }
            if off < nearest.0 {
                nearest = (off, game);
            }
        }
        nearest.1
    })
}

/// How far from a half a fresh search puts the expected score.
fn unevenness(game: &Game, nodes: u64) -> f32 {
    (study(&mut Engine::new(0), game, 1, Budget::nodes(nodes)).moves[0].1.expected_score() - 0.5).abs()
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
    fn gomoku_and_renju_openings_are_still_open_to_a_deeper_search() {
        for game in [RuleSet::Gomoku, RuleSet::Renju].into_iter().flat_map(|rules| openings(rules, 7).take(2)) {
            let off = unevenness(&game, 2 * SECOND_LOOK.0);
            assert!(off < 0.15, "{game}: {off}");
        }
    }
}
