//! Openings that are varied but fair. One that is already won would tell nothing about the players.

use fastrand::Rng;
use noughts_engine::{Budget, Engine};
use noughts_rules::{Cell, Game, RuleSet};

const MOVES: usize = 4;
/// The side of the square, placed at random, that holds an opening's marks on a large board.
const REGION: u8 = 9;
/// Each opening is the most even of so many random ones, as judged on this many nodes.
const TRIES: usize = 8;
const NODES: u64 = 20_000;

/// An endless supply. Solved games are short, so they start from the empty board.
pub fn openings(rules: RuleSet, seed: u64) -> impl Iterator<Item = Game> {
    let (mut rng, mut judge) = (Rng::with_seed(seed), Engine::new(seed));
    std::iter::from_fn(move || {
        if rules.is_solved() {
            return Some(Game::new(rules));
        }
        let rated = (0..TRIES).map(|_| {
            let game = random(rules, &mut rng);
            let values = judge.analyse(&game, Budget::nodes(NODES));
            let best = values.iter().map(|(_, value)| value.expected_score()).fold(0.0, f32::max);
            (game, (best - 0.5).abs())
        });
        rated.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(game, _)| game)
    })
}

fn random(rules: RuleSet, rng: &mut Rng) -> Game {
    let [columns, rows] = [rules.width(), rules.height()].map(|side| {
        let start = rng.u8(..=side.saturating_sub(REGION));
        start..start + REGION
    });
    let mut game = Game::new(rules);
    for _ in 0..MOVES {
        let inside = |cell: &Cell| columns.contains(&cell.column()) && rows.contains(&cell.row());
        let cells: Vec<Cell> = game.position().legal_moves().filter(inside).collect();
        game.play(rng.choice(cells).expect("no game is over so soon")).expect("the move is legal");
    }
    game
}
