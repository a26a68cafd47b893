//! Fits the policy to samples with Adam, so that its first choice has a cheap proof.

use fastrand::Rng;

use super::samples::{Sample, Trial};
use crate::falling::features::{self, Moves, ROWS};
use crate::falling::geometry::{Four, Geometry};
use crate::falling::policy::HALF;

const PASSES: usize = 8;
const BATCH: usize = 512;
/// The rate of learning, which falls from this to nothing.
const RATE: f32 = 0.004;
const DECAY: f32 = 0.1;
/// A weight of one, in the file.
const ONE: f32 = 64.0;
/// The loss is the expected regret, and this much of the cross-entropy with the cheap moves.
const IMITATION: f32 = 0.1;
/// A sample counts by the nodes of its proof, raised to this power.
const EMPHASIS: f32 = 0.3;

type Row = [f32; HALF];
/// A row for the board as it is, and one for its mirror image.
type Views = [Row; 2];

/// The file of weights, and the mean regret of its first choices in the last pass.
pub(super) fn fit(samples: &mut [Sample], rng: &mut Rng) -> ([u8; ROWS * HALF], f32) {
    let mut model = Model::new(rng);
    let mut moments = vec![(0.0, 0.0); ROWS * HALF];
    let (steps, mut step, mut regret) = (PASSES * samples.len().div_ceil(BATCH), 0, 0.0);
    for _ in 0..PASSES {
        rng.shuffle(samples);
        regret = 0.0;
        for batch in samples.chunks(BATCH) {
            regret += batch.iter().map(|sample| model.learn(sample)).sum::<f32>();
            step += 1;
            let warmth = (step as f32 / 100.0).min(1.0);
            model.descend(&mut moments, RATE * warmth * (1.0 - step as f32 / steps as f32));
        }
    }
    let weights = model.weights.as_flattened();
    (std::array::from_fn(|index| ((weights[index] * ONE).round() as i8).cast_unsigned()), regret / samples.len() as f32)
}

struct Model {
    weights: Vec<Row>,
    gradients: Vec<Row>,
    /// Each row, and its mirror image.
    views: Vec<[usize; 2]>,
}

impl Model {
    fn new(rng: &mut Rng) -> Self {
        Self {
            weights: (0..ROWS).map(|_| std::array::from_fn(|_| (rng.f32() - 0.5) * 0.2)).collect(),
            gradients: vec![[0.0; HALF]; ROWS],
            views: (0..ROWS).map(|row| [row, features::mirror(row)]).collect(),
        }
    }

    /// Adds a sample's gradient, and returns the regret of the first choice.
    fn learn(&mut self, sample: &Sample) -> f32 {
        let board = &sample.board;
        let planes = features::planes(board).into_iter().enumerate();
        let mut inputs: Vec<_> = planes.flat_map(|(plane, cells)| features::of_plane(plane, cells)).collect();
        inputs.extend(features::of_target(board, sample.target));
        let hidden = self.sum(&inputs).map(|view| view.map(|unit| unit.max(0.0)));

        let (moves, mut choices) = (Moves::new(board), Vec::new());
        for (column, trial) in (0..).zip(sample.trials) {
            let Some(trial) = trial else { continue };
            let mut rows = Vec::with_capacity(16);
            moves.for_each_row(&board.after(board.playable() & Four.column(column)), |row| rows.push(row));
            let weights = self.sum(&rows);
            let promise = hidden.as_flattened().iter().zip(weights.as_flattened()).map(|(a, b)| a * b).sum();
            choices.push(Choice { rows, weights, promise, trial });
        }

        let mut hidden_slopes = [[0.0; HALF]; 2];
        for (choice, slope) in choices.iter().zip(slopes(&choices, sample.cheapest)) {
            add(hidden_slopes.as_flattened_mut(), choice.weights.as_flattened(), slope);
            self.blame(&choice.rows, &hidden, slope);
        }
        for (slope, unit) in hidden_slopes.as_flattened_mut().iter_mut().zip(hidden.as_flattened()) {
            *slope *= f32::from(*unit > 0.0);
        }
        self.blame(&inputs, &hidden_slopes, 1.0);

        let first = choices.iter().max_by(|a, b| a.promise.total_cmp(&b.promise));
        first.map_or(0.0, |choice| regret(choice.trial, sample.cheapest))
    }

    fn sum(&self, rows: &[usize]) -> Views {
        let mut sums = [[0.0; HALF]; 2];
        for &row in rows {
            for (sum, row) in sums.iter_mut().zip(self.views[row]) {
                add(sum, &self.weights[row], 1.0);
            }
        }
        sums
    }

    fn blame(&mut self, rows: &[usize], slopes: &Views, scale: f32) {
        for &row in rows {
            for (slopes, row) in slopes.iter().zip(self.views[row]) {
                add(&mut self.gradients[row], slopes, scale);
            }
        }
    }

    fn descend(&mut self, moments: &mut [(f32, f32)], rate: f32) {
        let limit = f32::from(i8::MAX) / ONE;
        let pairs = self.weights.as_flattened_mut().iter_mut().zip(self.gradients.as_flattened_mut());
        for ((weight, gradient), (mean, square)) in pairs.zip(moments) {
            // The small terms keep the moments of unused rows from becoming subnormal, which is slow.
            *mean = 0.9 * *mean + 0.1 * *gradient + 1e-20;
            *square = 0.99 * *square + 0.01 * *gradient * *gradient + 1e-12;
            *weight = (*weight * (1.0 - rate * DECAY) - rate * *mean / square.sqrt()).clamp(-limit, limit);
            *gradient = 0.0;
        }
    }
}

struct Choice {
    rows: Vec<usize>,
    weights: Views,
    promise: f32,
    trial: Trial,
}

/// The slope of the loss in each choice's promise.
fn slopes(choices: &[Choice], cheapest: u32) -> Vec<f32> {
    let top = choices.iter().map(|choice| choice.promise).fold(f32::MIN, f32::max);
    let chances = shares(choices.iter().map(|choice| (choice.promise - top).exp()));
    let regrets: Vec<f32> = choices.iter().map(|choice| regret(choice.trial, cheapest)).collect();
    let wanted =
        choices.iter().zip(&regrets).map(|(choice, regret)| f32::from(choice.trial.reaches) * (-2.0 * regret).exp());
    let expected: f32 = chances.iter().zip(&regrets).map(|(chance, regret)| chance * regret).sum();
    let emphasis = (cheapest as f32 + 1.0).powf(EMPHASIS);
    let slope = |((chance, wanted), regret): ((&f32, f32), &f32)| {
        emphasis * (chance * (regret - expected) + IMITATION * (chance - wanted))
    };
    chances.iter().zip(shares(wanted)).zip(&regrets).map(slope).collect()
}

/// The logarithm of what trying a move first costs, over what trying the best does. After a move that fails,
/// a proof is still needed, and may not be the cheapest.
fn regret(trial: Trial, cheapest: u32) -> f32 {
    let rest = if trial.reaches { 0.0 } else { 1.5 * cheapest as f32 };
    ((trial.nodes as f32 + rest + 1.0) / (cheapest as f32 + 1.0)).ln()
}

fn shares(amounts: impl Iterator<Item = f32> + Clone) -> Vec<f32> {
    let total: f32 = amounts.clone().sum();
    amounts.map(|amount| amount / total).collect()
}

#[inline(always)]
fn add(sums: &mut [f32], terms: &[f32], scale: f32) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += term * scale;
    }
}
