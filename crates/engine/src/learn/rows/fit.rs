//! Gradient descent with the Adam optimiser.

use fastrand::Rng;
use fearless_simd::{Level, dispatch};

use noughts_rules::RuleSet;

use super::Transcript;
use super::dataset::{Dataset, Sample};
use super::model::{Errors, Model, Row, Side};
use crate::rows::pattern::PLAIN_PATTERNS;
use crate::rows::weights::{Part, UNITS};

const BATCH: usize = 512;
/// The share of a weight that fades for each byte of a step.
const DECAY: f32 = 3e-4;
/// The last of so many parts of the samples is only used to measure the errors.
const PARTS: usize = 40;

/// Each part of the file, and the spread of its first weights.
const FILE: [(Part, f32); 9] = [
    (Part::PATTERNS, 0.0),
    (Part::HIDDEN, 0.06),
    (Part::HIDDEN_BIAS, 0.2),
    (Part::DEEP, 0.4),
    (Part::DEEP_BIAS, 0.2),
    (Part::SCORE, 0.2),
    (Part::POLICY, 0.05),
    (Part::POLICY_BIAS, 0.3),
    (Part::TERMS, 0.0),
];

/// The file of a network that knows nothing.
pub fn untrained(seed: u64) -> Vec<u8> {
    let (mut weights, mut rng) = (vec![0.0; Part::TERMS.end], Rng::with_seed(seed));
    FILE.into_iter().for_each(|(part, spread)| weights[part.range()].fill_with(|| (rng.f32() - 0.5) * spread));
    weights[UNITS..PLAIN_PATTERNS * UNITS].fill_with(|| (rng.f32() - 0.5) * 0.6);
    write(&Side(weights)).collect()
}

/// How a network learns from some games.
#[derive(Clone, Copy, Debug)]
pub struct Descent {
    /// How many times it goes through them.
    pub passes: usize,
    /// The first step's size in bytes of the file. It falls evenly to nothing.
    pub rate: f32,
    /// How much of a position's target comes from later in its game, not from its own search, as in TD(λ).
    pub lambda: f32,
    pub seed: u64,
}

/// Trains a network further on games of gomoku or Renju. It returns the new file, and the errors on positions that it did
/// not learn from. Under Renju each side has its own weights, and a file with one set is the start of both.
pub fn fit(rules: RuleSet, file: &[u8], games: &[Transcript], descent: Descent) -> (Vec<u8>, Errors) {
    let mut rng = Rng::with_seed(descent.seed);
    let dataset = Dataset::new(rules, games, descent.lambda, &mut rng);
    let mut start: Vec<_> = file.chunks(Part::TERMS.end).cycle().take(dataset.plain.len()).map(read).collect();
    for (side, pattern, plain) in detailed_patterns(&dataset) {
        let rows = start[side].rows_mut::<UNITS>(Part::PATTERNS);
        // A pattern that is met for the first time starts as its plain one.
        if rows[pattern] != [0.0; UNITS] {
            (0..UNITS).for_each(|unit| rows[pattern][unit] -= rows[plain][unit]);
        }
    }
    descend(Trainer::new(&dataset, start), descent, &mut rng)
}

fn read(file: &[u8]) -> Side {
    let weights =
        |part: Part| file[part.range()].iter().map(move |byte| f32::from(byte.cast_signed()) / part.one as f32);
    Side(FILE.into_iter().flat_map(|(part, _)| weights(part)).collect())
}

fn write(Side(weights): &Side) -> impl Iterator<Item = u8> {
    let bytes = |part: Part| weights[part.range()].iter().map(move |weight| (weight * part.one as f32).round() as i8);
    FILE.into_iter().flat_map(move |(part, _)| bytes(part)).map(i8::cast_unsigned)
}

fn descend(mut trainer: Trainer<'_>, Descent { passes, rate, .. }: Descent, rng: &mut Rng) -> (Vec<u8>, Errors) {
    let (samples, level) = (&trainer.dataset.samples, Level::new());
    let (training, validation) = samples.split_at(samples.len() - samples.len() / PARTS);
    let mut training: Vec<_> = training.iter().collect();
    let (steps, mut step, mut scratch) = (passes * training.len().div_ceil(BATCH), 0, Vec::new());
    for _ in 0..passes {
        rng.shuffle(&mut training);
        for batch in training.chunks(BATCH) {
            // Reading a batch ahead lets its misses in the cache overlap.
            let cells =
                batch.iter().flat_map(|sample| sample.features.cells.iter().chain(&sample.features.moves).step_by(8));
            std::hint::black_box(cells.fold(0, |all, numbers| all ^ numbers[0]));
            step += 1;
            dispatch!(level, _ => {
                for sample in batch {
                    trainer.model.backpropagate(sample, &mut trainer.gradient, &mut scratch);
                }
                trainer.step(rate * (1.0 - step as f32 / steps as f32).min(step as f32 / 100.0));
            });
        }
    }
    (trainer.model.sides.iter().flat_map(write).collect(), trainer.errors(validation))
}

/// Each detailed pattern that was met, between its side and its plain pattern.
fn detailed_patterns(dataset: &Dataset) -> impl Iterator<Item = (usize, usize, usize)> {
    dataset.plain.iter().enumerate().flat_map(|(side, plain)| {
        let detailed = plain.iter().enumerate().skip(PLAIN_PATTERNS);
        detailed.filter_map(move |(pattern, plain)| Some((side, pattern, (*plain)?)))
    })
}

struct Trainer<'a> {
    dataset: &'a Dataset,
    /// As the model's, but a detailed pattern holds only its difference from its plain one, so rare ones start well.
    free: Vec<Side>,
    model: Model,
    gradient: Model,
    momentum: Vec<Side>,
    variance: Vec<Side>,
}

impl<'a> Trainer<'a> {
    fn new(dataset: &'a Dataset, free: Vec<Side>) -> Self {
        let zeros = vec![Side(vec![0.0; Part::TERMS.end]); free.len()];
        let model = Model { sides: zeros.clone(), lines: vec![Row([0.0; UNITS]); dataset.pairs.len()] };
        let mut trainer =
            Self { dataset, free, gradient: model.clone(), model, momentum: zeros.clone(), variance: zeros };
        trainer.derive();
        trainer
    }

    /// Makes the model from the free weights. A pattern with no shape may not raise a unit, so that empty regions
    /// count for nothing on a board of any size.
    #[inline(always)]
    fn derive(&mut self) {
        for (Side(model), Side(free)) in self.model.sides.iter_mut().zip(&mut self.free) {
            free[..UNITS].iter_mut().for_each(|weight| *weight = weight.min(0.0));
            model.copy_from_slice(free);
        }
        let limit = 127.0 / Part::PATTERNS.one as f32;
        for (side, pattern, plain) in detailed_patterns(self.dataset) {
            let (Side(model), Side(free)) = (&mut self.model.sides[side], &mut self.free[side]);
            for unit in 0..UNITS {
                let (at, base) = (pattern * UNITS + unit, free[plain * UNITS + unit]);
                model[at] = (free[at] + base).clamp(-limit, if plain == 0 { 0.0 } else { limit });
                free[at] = model[at] - base;
            }
        }
        // It learns with the weights that the file will hold, and so makes up for their rounding.
        for Side(model) in &mut self.model.sides {
            for (part, _) in FILE {
                let (one, byte) = (part.one as f32, 1.0 / part.one as f32);
                for weight in &mut model[part.range()] {
                    *weight = (*weight * one).round_ties_even() * byte;
                }
            }
        }
        let weights = |(side, pattern): (usize, usize)| &self.model.sides[side].rows(Part::PATTERNS)[pattern];
        for (Row(line), &[own, other]) in self.model.lines.iter_mut().zip(&self.dataset.pairs) {
            *line = *weights(own);
            add_swapped(line, weights(other));
        }
    }

    #[inline(always)]
    fn step(&mut self, rate: f32) {
        let Model { sides: slopes, lines } = &mut self.gradient;
        for (Row(line), &[(side, own), (other_side, other)]) in lines.iter_mut().zip(&self.dataset.pairs) {
            let sums = &mut slopes[side].rows_mut::<UNITS>(Part::PATTERNS)[own];
            sums.iter_mut().zip(&*line).for_each(|(sum, slope)| *sum += slope);
            add_swapped(&mut slopes[other_side].rows_mut(Part::PATTERNS)[other], line);
            line.fill(0.0);
        }
        for (side, pattern, plain) in detailed_patterns(self.dataset) {
            let patterns = slopes[side].rows_mut::<UNITS>(Part::PATTERNS);
            (0..UNITS).for_each(|unit| patterns[plain][unit] += patterns[pattern][unit]);
        }
        for (side, Side(slopes)) in slopes.iter_mut().enumerate() {
            for (part, _) in FILE {
                let (byte, range) = (1.0 / part.one as f32, || part.range());
                let state = self.momentum[side].0[range()].iter_mut().zip(&mut self.variance[side].0[range()]);
                let weights = self.free[side].0[range()].iter_mut().zip(&mut slopes[range()]);
                for ((weight, slope), (momentum, variance)) in weights.zip(state) {
                    // The small terms keep unused weights' state clear of subnormal numbers, which are slow.
                    *momentum = 0.9 * *momentum + 0.1 * *slope + 1e-20;
                    *variance = 0.995 * *variance + 0.005 * *slope * *slope + 1e-8;
                    let moved = *weight * (1.0 - rate * DECAY) - rate * byte * *momentum / variance.sqrt();
                    (*weight, *slope) = (moved.clamp(-127.0 * byte, 127.0 * byte), 0.0);
                }
            }
        }
        self.derive();
    }

    /// The model's mean errors on some samples.
    fn errors(&self, samples: &[Sample]) -> Errors {
        let (mut unused, mut scratch, share) = (self.gradient.clone(), Vec::new(), 1.0 / samples.len() as f32);
        samples.iter().fold(Errors::default(), |all, sample| {
            let one = self.model.backpropagate(sample, &mut unused, &mut scratch);
            Errors { score: all.score + one.score * share, policy: all.policy + one.policy * share }
        })
    }
}

/// Adds a row with its two views swapped.
#[inline(always)]
fn add_swapped(sums: &mut [f32; UNITS], row: &[f32; UNITS]) {
    let (front, back) = sums.split_at_mut(UNITS / 2);
    front.iter_mut().zip(&row[UNITS / 2..]).for_each(|(sum, value)| *sum += value);
    back.iter_mut().zip(row).for_each(|(sum, value)| *sum += value);
}
