//! Turns games into samples.

use std::collections::HashMap;

use fastrand::Rng;
use noughts_rules::{Placement, RuleSet};

use super::Transcript;
use crate::rows::Embeddings;
use crate::rows::features::{Features, Replay};
use crate::rows::pattern::PATTERNS;
use crate::search::{DECISIVE, expectation};

/// One position in so many is shown by its shapes alone, as on boards with other lengths of line.
const PLAIN: u8 = 16;

pub(super) struct Sample {
    /// In place of kinds of window, it has numbers in [`Dataset::pairs`].
    pub(super) features: Features,
    /// Whose weights are the mover's.
    pub(super) side: usize,
    /// The share of a point that the mover should get.
    pub(super) target: f32,
}

pub(super) struct Dataset {
    /// In the order of the games.
    pub(super) samples: Vec<Sample>,
    /// For each kind of line met, the mover's pattern and the opponent's, each after the side whose weights it has.
    pub(super) pairs: Vec<[(usize, usize); 2]>,
    /// For each side with weights, the plain pattern of each pattern met.
    pub(super) plain: Vec<Vec<Option<usize>>>,
}

impl Dataset {
    pub(super) fn new(rules: RuleSet, games: &[Transcript], lambda: f32, rng: &mut Rng) -> Self {
        let sides = if rules.placement() == Placement::Restricted { 2 } else { 1 };
        let (mut samples, mut pairs, mut plain) = (Vec::new(), Vec::new(), vec![vec![None; PATTERNS]; sides]);
        let (mut embeddings, mut numbers) = (Embeddings::new(rules), HashMap::new());
        // For each kind of window, mover, and degree of detail.
        let mut known = vec![[[None; 2]; 2]; 1 << 16];
        for game in games {
            let mut replay = Replay::new(&game.opening, &mut embeddings);
            for (turn, target) in game.turns.iter().zip(targets(game, lambda)) {
                let detail = usize::from(rng.u8(..PLAIN) > 0);
                if let Some(mut features) = replay.features((turn.score > -DECISIVE).then_some(turn.best)) {
                    let mover = features.mover;
                    for line in features.cells.as_flattened_mut() {
                        *line = *known[usize::from(*line)][mover][detail].get_or_insert_with(|| {
                            let patterns = replay.patterns_of(*line);
                            let pair = [mover, mover ^ 1].map(|owner| {
                                plain[owner % sides][patterns[detail][owner]] = Some(patterns[0][owner]);
                                (owner % sides, patterns[detail][owner])
                            });
                            *numbers.entry(pair).or_insert_with(|| {
                                pairs.push(pair);
                                (pairs.len() - 1) as u16
                            })
                        });
                    }
                    samples.push(Sample { features, side: mover % sides, target });
                }
                replay.play(turn.played);
            }
        }
        Self { samples, pairs, plain }
    }
}

fn targets(game: &Transcript, lambda: f32) -> Vec<f32> {
    let mut targets: Vec<f32> = game.turns.iter().map(|turn| expectation(turn.score)).collect();
    for (at, turn) in game.turns.iter().enumerate().rev().skip(1) {
        // What follows an exploratory move says nothing about the position before it.
        if turn.played == turn.best && turn.score.abs() < DECISIVE {
            targets[at] += lambda * (1.0 - targets[at + 1] - targets[at]);
        }
    }
    targets
}
