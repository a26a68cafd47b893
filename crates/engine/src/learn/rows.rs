//! Self-play at gomoku. Other boards use the same weights, as shapes mean the same on all of them.

use fastrand::Rng;
use noughts_rules::{Cell, Game, RuleSet};

use super::{Inputs, Subject, Turn, VARIETY, meter};
use crate::network::Layout;
use crate::rows::{HIDDEN, LAYOUT, POLICY_WEIGHTS, RowSearch, Shapes, Weights};
use crate::search::{Candidate, DECISIVE, Search, Table, best};

pub(super) struct Rows {
    weights: Weights,
    shapes: Shapes,
    /// The policy's weights in log-odds, which follow the search's choices move by move.
    policy: Vec<f32>,
}

/// One step of softmax regression towards the move that the search chose.
fn imitate(policy: &mut [f32], search: &RowSearch<'_>, chosen: Cell, rate: f32) {
    let moves: Vec<_> = search.candidates().into_iter().map(|cell| (cell, search.policy_terms(cell))).collect();
    let odds: Vec<f32> =
        moves.iter().map(|(_, terms)| terms.iter().map(|&term| policy[term]).sum::<f32>().exp()).collect();
    let total: f32 = odds.iter().sum();
    for ((cell, terms), odds) in moves.into_iter().zip(odds) {
        terms.into_iter().for_each(|term| policy[term] += rate * (f32::from(cell == chosen) - odds / total));
    }
}

impl Subject<HIDDEN> for Rows {
    const LAYOUT: Layout = LAYOUT;
    const BLANK_FEATURES: usize = 1;
    /// The context, and each feature above a bit for its side.
    type Example = (usize, Vec<u16>);

    fn new() -> Self {
        let weights = Weights::new(&[0; POLICY_WEIGHTS]);
        Self { weights, shapes: Shapes::new(RuleSet::Gomoku), policy: vec![0.0; POLICY_WEIGHTS] }
    }

    fn adopt(&mut self, mut file: Vec<u8>) -> Vec<u8> {
        file.extend(self.policy.iter().map(|weight| ((weight * 16.0).round() as i8).cast_unsigned()));
        self.weights = Weights::new(&file);
        file
    }

    /// A few marks close together, anywhere: near an edge the game is more even.
    fn opening(rng: &mut Rng) -> Game {
        let (mut game, spread, marks) = (Game::new(RuleSet::Gomoku), rng.u8(4..9), rng.u8(1..8));
        let (left, top) = (rng.u8(..=15 - spread), rng.u8(..=15 - spread));
        while game.moves().len() < marks.into() {
            let cell = Cell::new(left + rng.u8(..spread), top + rng.u8(..spread));
            if let Some(cell) = cell.filter(|&cell| game.position().mark_at(cell).is_none()) {
                game.play(cell).expect("the cell is empty");
            }
        }
        game
    }

    fn think(&mut self, game: &Game, table: &mut Table, progress: f32, rng: &mut Rng) -> Turn<Self::Example> {
        let meter = meter(progress);
        let mut search = RowSearch::new(game, &self.weights, &mut self.shapes, table, &meter);
        let candidates = Candidate::all(search.candidates(), VARIETY, rng);
        let (cell, score) = best(&mut search, candidates, i32::MAX);
        if score > -DECISIVE {
            imitate(&mut self.policy, &search, cell, 0.005 + 0.1 * (1.0 - progress).powi(2));
        }
        let pack = |(side, feature): (usize, usize)| (feature * 2 + side) as u16;
        let example =
            search.inputs().map(|inputs| (inputs.context, inputs.features.iter().copied().map(pack).collect()));
        Turn { cell, score, example }
    }

    fn inputs((context, features): &Self::Example, _: &mut Rng) -> Inputs {
        let features = features.iter().map(|&packed| (usize::from(packed % 2), usize::from(packed / 2))).collect();
        Inputs { context: *context, features }
    }
}
