//! The network of [`crate::rows::weights`] in floating point, and its gradient.

use std::array::from_fn;

use super::dataset::Sample;
use crate::rows::weights::{CONTEXTS, DEEP, HIDDEN, Part, UNITS};

/// How much the choice of move counts beside the score.
const POLICY_SHARE: f32 = 0.12;

type Units = [f32; UNITS];
type Hidden = [f32; HIDDEN];

/// Kept on a cache line's boundary, which halves the work of reading it.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Row(pub(super) Units);

/// Weights, or their gradient.
#[derive(Clone)]
pub(super) struct Model {
    /// One for both sides, or one for each.
    pub(super) sides: Vec<Side>,
    /// Stands in for the patterns' part: what each pair of patterns adds to a cell's units.
    pub(super) lines: Vec<Row>,
}

/// Numbers laid out as one side's weights are in the file.
#[derive(Clone)]
pub(super) struct Side(pub(super) Vec<f32>);

/// How wrong a network is, on average.
#[derive(Clone, Copy, Debug, Default)]
pub struct Errors {
    /// The squared error of the expected share of a point.
    pub score: f32,
    /// The cross-entropy of the best move.
    pub policy: f32,
}

impl Side {
    pub(super) fn rows<const N: usize>(&self, part: Part) -> &[[f32; N]] {
        self.0[part.range()].as_chunks().0
    }

    pub(super) fn rows_mut<const N: usize>(&mut self, part: Part) -> &mut [[f32; N]] {
        self.0[part.range()].as_chunks_mut().0
    }

    /// The error of the score, and the slope of the loss for the first hidden layer. The rest is added to `gradient`.
    #[inline(always)]
    fn score_loss(&self, first: &Hidden, context: usize, target: f32, gradient: &mut Self) -> (f32, Hidden) {
        let (mut layers, row) = ([*first; 1 + DEEP], |layer: usize| layer * CONTEXTS + context);
        let weights = |layer: usize| &self.rows::<HIDDEN>(Part::DEEP)[layer * HIDDEN..][..HIDDEN];
        for at in 0..DEEP {
            layers[at + 1] = forward(weights(at), &self.rows(Part::DEEP_BIAS)[row(at)], &layers[at]);
        }
        let mut logit = 0.0;
        for (at, layer) in layers.iter().enumerate() {
            logit += dot(&self.rows(Part::SCORE)[row(at)], layer);
        }
        let (error, mut slopes) = (1.0 / (1.0 + (-logit).exp()) - target, [0.0; HIDDEN]);
        for (at, layer) in layers.iter().enumerate().rev() {
            add(&mut slopes, &self.rows(Part::SCORE)[row(at)], error);
            add(&mut gradient.rows_mut(Part::SCORE)[row(at)], layer, error);
            if let Some(below) = at.checked_sub(1) {
                let of_sums = through_relu(layer, &slopes);
                add(&mut gradient.rows_mut(Part::DEEP_BIAS)[row(below)], &of_sums, 1.0);
                let of_weights = &mut gradient.rows_mut(Part::DEEP)[below * HIDDEN..];
                slopes = backward(weights(below), &layers[below], &of_sums, of_weights);
            }
        }
        (error, slopes)
    }

    /// The slope of the loss for each move's log-odds, and the cross-entropy of the first move.
    #[inline(always)]
    fn policy_loss(&self, moves: &[[u16; 4]], cells: &[Row], policy_weights: &Units) -> (Vec<f32>, f32) {
        let plain =
            |terms: &[u16; 4]| terms.iter().map(|&term| self.0[Part::TERMS.range()][usize::from(term)]).sum::<f32>();
        let mut odds: Vec<f32> =
            moves.iter().zip(cells).map(|(terms, Row(units))| plain(terms) + dot(units, policy_weights)).collect();
        let top = odds.iter().copied().fold(f32::MIN, f32::max);
        // The floor keeps clear of subnormal numbers, which are slow.
        odds.iter_mut().for_each(|odds| *odds = (*odds - top).max(-20.0).exp());
        let sum: f32 = odds.iter().sum();
        let entropy = odds.first().map_or(0.0, |first| (sum / first).ln());
        odds.iter_mut().enumerate().for_each(|(at, odds)| *odds = POLICY_SHARE * (*odds / sum - f32::from(at == 0)));
        (odds, entropy)
    }
}

impl Model {
    /// Adds a sample's share to the gradient of the cross-entropies. `cells` is a scratch buffer.
    #[inline(always)]
    pub(super) fn backpropagate(&self, sample: &Sample, gradient: &mut Self, cells: &mut Vec<Row>) -> Errors {
        let (features, context, mut total) = (&sample.features, sample.features.context, [0.0; UNITS]);
        let (own, of_own) = (&self.sides[sample.side], &mut gradient.sides[sample.side]);
        cells.clear();
        for lines in &features.cells {
            let [a, b, c, d] = lines.map(|line| &self.lines[usize::from(line)].0);
            let units = from_fn(|unit| (a[unit] + b[unit] + c[unit] + d[unit]).max(0.0));
            add(&mut total, &units, 1.0);
            cells.push(Row(units));
        }
        let hidden = forward(own.rows(Part::HIDDEN), &own.rows(Part::HIDDEN_BIAS)[context], &total);
        let (error, mut of_hidden) = own.score_loss(&hidden, context, sample.target, of_own);

        let (to_policy, bias) = (own.rows(Part::POLICY), &own.rows::<UNITS>(Part::POLICY_BIAS)[context]);
        let policy_weights: Units = from_fn(|unit| dot(&to_policy[unit], &hidden) + bias[unit]);
        let (of_moves, entropy) = own.policy_loss(&features.moves, cells, &policy_weights);
        let mut of_policy = [0.0; UNITS];
        for ((terms, Row(units)), &slope) in features.moves.iter().zip(&*cells).zip(&of_moves) {
            terms.iter().for_each(|&term| of_own.0[Part::TERMS.range().start + usize::from(term)] += slope);
            add(&mut of_policy, units, slope);
        }
        add(&mut of_own.rows_mut(Part::POLICY_BIAS)[context], &of_policy, 1.0);
        add(&mut of_hidden, &backward(to_policy, &hidden, &of_policy, of_own.rows_mut(Part::POLICY)), 1.0);

        let of_sums = through_relu(&hidden, &of_hidden);
        add(&mut of_own.rows_mut(Part::HIDDEN_BIAS)[context], &of_sums, 1.0);
        let of_total = backward(own.rows(Part::HIDDEN), &total, &of_sums, of_own.rows_mut(Part::HIDDEN));
        for (at, (lines, Row(units))) in features.cells.iter().zip(&*cells).enumerate() {
            let (mut slopes, of_move) = ([0.0; UNITS], of_moves.get(at).copied().unwrap_or(0.0));
            for unit in 0..UNITS {
                let slope = of_total[unit] + policy_weights[unit] * of_move;
                slopes[unit] = if units[unit] > 0.0 { slope } else { 0.0 };
            }
            lines.iter().for_each(|&line| add(&mut gradient.lines[usize::from(line)].0, &slopes, 1.0));
        }
        Errors { score: error * error, policy: entropy }
    }
}

/// A hidden layer, with what is below zero cut off.
#[inline(always)]
fn forward<const N: usize>(weights: &[[f32; N]], bias: &Hidden, inputs: &[f32; N]) -> Hidden {
    let mut outputs = *bias;
    for (output, weights) in outputs.iter_mut().zip(weights) {
        *output = (*output + dot(weights, inputs)).max(0.0);
    }
    outputs
}

/// From the slopes for a layer's outputs, those for its sums before they were cut off.
#[inline(always)]
fn through_relu(outputs: &Hidden, slopes: &Hidden) -> Hidden {
    from_fn(|unit| if outputs[unit] > 0.0 { slopes[unit] } else { 0.0 })
}

/// From the slopes for a layer's sums, those for its inputs. Those for its weights are added to `of_weights`.
#[inline(always)]
fn backward<const N: usize>(
    weights: &[[f32; N]],
    inputs: &[f32; N],
    of_sums: &[f32],
    of_weights: &mut [[f32; N]],
) -> [f32; N] {
    let mut of_inputs = [0.0; N];
    for ((weights, of_weights), &slope) in weights.iter().zip(of_weights).zip(of_sums) {
        add(of_weights, inputs, slope);
        add(&mut of_inputs, weights, slope);
    }
    of_inputs
}

#[inline(always)]
fn add<const N: usize>(sums: &mut [f32; N], row: &[f32; N], times: f32) {
    sums.iter_mut().zip(row).for_each(|(sum, value)| *sum += value * times);
}

/// Summed in lanes, which the compiler may not do unasked.
#[inline(always)]
fn dot<const N: usize>(left: &[f32; N], right: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 16];
    for (left, right) in left.as_chunks::<16>().0.iter().zip(right.as_chunks::<16>().0) {
        (0..16).for_each(|lane| lanes[lane] += left[lane] * right[lane]);
    }
    // Seeing the last sums, the compiler would give up the wide vectors above.
    let lanes = std::hint::black_box(lanes);
    let quarter: [f32; 4] = from_fn(|lane| (lanes[lane] + lanes[lane + 8]) + (lanes[lane + 4] + lanes[lane + 12]));
    (quarter[0] + quarter[2]) + (quarter[1] + quarter[3])
}
