//! Self-play for both endings of Ultimate, which share one network.

use fastrand::Rng;
use noughts_rules::{Game, RuleSet};

use super::{Inputs, Subject, Turn, VARIETY, meter};
use crate::network::{Layout, Network};
use crate::search::{Candidate, Search, Table, best};
use crate::ultimate::{Board, HIDDEN, LAYOUT, UltimateSearch, inputs};

pub(super) struct Ultimate {
    network: Network<HIDDEN>,
}

impl Subject<HIDDEN> for Ultimate {
    const LAYOUT: Layout = LAYOUT;
    type Example = Board;

    fn new() -> Self {
        Self { network: Network::new(LAYOUT, &[]) }
    }

    fn adopt(&mut self, network: Vec<u8>) -> Vec<u8> {
        self.network = Network::new(LAYOUT, &network);
        network
    }

    fn opening(rng: &mut Rng) -> Game {
        let mut game = Game::new(if rng.u8(..4) == 0 { RuleSet::Ultimate } else { RuleSet::UltimateMost });
        for _ in 0..rng.u8(..14) {
            let moves: Vec<_> = game.position().legal_moves().collect();
            game.play(moves[rng.u32(..moves.len() as u32) as usize]).expect("the move is legal");
        }
        game
    }

    fn think(&mut self, game: &Game, table: &mut Table, progress: f32, rng: &mut Rng) -> Turn<Board> {
        let meter = meter(progress);
        let mut search = UltimateSearch::new(game, &self.network, table, &meter);
        let candidates = Candidate::all(search.candidates(), VARIETY, rng);
        let (cell, score) = best(&mut search, candidates, i32::MAX);
        Turn { cell, score, example: Some(Board::of(game)) }
    }

    fn inputs(board: &Board, rng: &mut Rng) -> Inputs {
        inputs(board, rng.u8(..8).into())
    }
}
