//! Self-play for both endings of Ultimate, which share one network.

mod fit;

use std::collections::VecDeque;

use fastrand::Rng;
use noughts_rules::{Game, RuleSet};

use super::Report;
use crate::Budget;
use crate::budget::Meter;
use crate::network::Network;
use crate::search::{Candidate, DECISIVE, Score, Search, Table, best, expectation};
use crate::ultimate::inputs::inputs;
use crate::ultimate::{Board, HIDDEN, LAYOUT, UltimateSearch};
use fit::Trainer;

/// New samples in each round.
const ROUND: usize = 10_000;
/// Steps of the optimiser in each round.
const STEPS: usize = 400;
/// Samples in each step of the optimiser.
const BATCH: usize = 500;
/// How much of a position's target comes from later in its game, not from its own search.
const TD_LAMBDA: f32 = 0.6;
/// The largest bias on a move, which keeps games varied.
const VARIETY: Score = 24;

/// Learns `ultimate.bin`.
pub fn ultimate(rounds: usize, report: Report<'_>) {
    let (mut rng, mut samples) = (Rng::with_seed(1), VecDeque::new());
    let mut trainer = Trainer::<HIDDEN>::new(LAYOUT, &mut rng);
    for round in 0..rounds {
        let (progress, wanted) = (round as f32 / rounds as f32, samples.len() + ROUND);
        // Later games deserve more thought.
        let (network, nodes) = (Network::new(LAYOUT, &trainer.bytes()), (400.0 * (1.0 + 3.0 * progress)) as u64);
        while samples.len() < wanted {
            samples.extend(self_play(&network, nodes, &mut rng));
        }
        // Early games were played badly, so only the later half is kept.
        samples.drain(..samples.len().saturating_sub(ROUND * (round / 2 + 1)));

        let mut error = 0.0;
        for _ in 0..STEPS {
            for _ in 0..BATCH {
                let (board, target) = &samples[rng.u32(..samples.len() as u32) as usize];
                error += trainer.backpropagate(&inputs(board, rng.u8(..8).into()), *target);
            }
            trainer.step(0.02 + 0.5 * (1.0 - progress).powi(2));
        }
        report(&trainer.bytes(), error / (STEPS * BATCH) as f32);
    }
}

fn opening(rng: &mut Rng) -> Game {
    let mut game = Game::new(if rng.u8(..4) == 0 { RuleSet::Ultimate } else { RuleSet::UltimateMost });
    for _ in 0..rng.u8(..14) {
        let moves: Vec<_> = game.position().legal_moves().collect();
        game.play(moves[rng.u32(..moves.len() as u32) as usize]).expect("the move is legal");
    }
    game
}

/// Plays until the result is known, and returns positions with the share of a point that each should get.
fn self_play(network: &Network<HIDDEN>, nodes: u64, rng: &mut Rng) -> Vec<(Board, f32)> {
    let (mut game, mut table, mut turns) = (opening(rng), Table::new(12), Vec::new());
    let mut decided = 0;
    while game.position().turn().is_some() && decided < 4 {
        let meter = Meter::new(Budget::nodes(nodes));
        let mut search = UltimateSearch::new(&game, network, &mut table, &meter);
        let candidates = Candidate::all(search.candidates(), VARIETY, rng);
        let (cell, score) = best(&mut search, candidates, i32::MAX);
        decided += usize::from(score.abs() > DECISIVE);
        turns.push((Board::of(&game), expectation(score)));
        game.play(cell).expect("a search plays legal moves");
    }
    for later in (1..turns.len()).rev() {
        turns[later - 1].1 += TD_LAMBDA * (1.0 - turns[later].1 - turns[later - 1].1);
    }
    turns
}
