//! Gradient descent on a network's weights, in floating point.

use fastrand::Rng;

use crate::network::{Layout, ON, OUTPUT_ONE};
use crate::ultimate::inputs::Inputs;

type Row<const H: usize> = [[f32; H]; 2];

/// Weights as they are stored, but not rounded, and the Adam optimiser's state.
pub(super) struct Trainer<const H: usize> {
    layout: Layout,
    weights: Vec<Row<H>>,
    gradient: Vec<Row<H>>,
    momentum: Vec<f32>,
    variance: Vec<f32>,
}

impl<const H: usize> Trainer<H> {
    pub(super) fn new(layout: Layout, rng: &mut Rng) -> Self {
        let zeros = vec![[[0.0; H]; 2]; layout.bias_row(layout.contexts)];
        let mut weights = zeros.clone();
        let mut noise = |size: f32| [(); 2].map(|()| [(); H].map(|()| (rng.f32() - 0.5) * size));
        weights[..layout.features].fill_with(|| noise(12.0));
        let output = noise(12.0);
        weights[layout.features..].chunks_mut(2).for_each(|rows| rows.copy_from_slice(&[[[40.0; H]; 2], output]));
        let flat = vec![0.0; zeros.len() * 2 * H];
        Self { layout, weights, gradient: zeros, momentum: flat.clone(), variance: flat }
    }

    /// The form that [`Network::new`](crate::network::Network::new) reads.
    pub(super) fn bytes(&self) -> Vec<u8> {
        self.weights.as_flattened().as_flattened().iter().map(|weight| (weight.round() as i8).cast_unsigned()).collect()
    }

    /// Adds one sample's share of the gradient of the cross-entropy, and returns its squared error.
    pub(super) fn backpropagate(&mut self, inputs: &Inputs, target: f32) -> f32 {
        let row = self.layout.bias_row(inputs.context);
        let full = f32::from(ON);
        let mut levels = self.weights[row];
        for &(side, feature) in &inputs.features {
            add(&mut levels, &self.weights[feature], side);
        }
        levels.as_flattened_mut().iter_mut().for_each(|level| *level = (*level / full).clamp(0.0, 1.0));

        let output = self.weights[row + 1];
        let units = || levels.as_flattened().iter().zip(output.as_flattened());
        let logit = units().map(|(level, weight)| level * level * weight).sum::<f32>() / OUTPUT_ONE as f32;
        let error = 1.0 / (1.0 + (-logit).exp()) - target;

        let mut slopes = [[0.0; H]; 2];
        let of_output = self.gradient[row + 1].as_flattened_mut();
        for ((slope, of_output), (&level, weight)) in slopes.as_flattened_mut().iter_mut().zip(of_output).zip(units()) {
            *of_output += error * level * level;
            *slope = if level < 1.0 { error * weight * 2.0 * level / full } else { 0.0 };
        }
        add(&mut self.gradient[row], &slopes, 0);
        for &(side, feature) in &inputs.features {
            add(&mut self.gradient[feature], &slopes, side);
        }
        error * error
    }

    /// Moves each weight by about `rate` against the gradient gathered since the last step.
    pub(super) fn step(&mut self, rate: f32) {
        let weights = self.weights.as_flattened_mut().as_flattened_mut().iter_mut();
        let gradient = self.gradient.as_flattened_mut().as_flattened_mut();
        for ((weight, slope), (momentum, variance)) in
            weights.zip(gradient).zip(self.momentum.iter_mut().zip(&mut self.variance))
        {
            // The small terms keep unused weights' state clear of subnormal numbers, which are slow.
            *momentum = 0.9 * *momentum + 0.1 * *slope + 1e-20;
            *variance = 0.995 * *variance + 0.005 * *slope * *slope + 1e-8;
            *weight = (*weight * (1.0 - rate * 1e-4) - rate * *momentum / variance.sqrt()).clamp(-127.0, 127.0);
            *slope = 0.0;
        }
    }
}

/// Adds one row to another, with the views swapped if `side` is 1.
fn add<const H: usize>(sums: &mut Row<H>, row: &Row<H>, side: usize) {
    for (view, sums) in sums.iter_mut().enumerate() {
        sums.iter_mut().zip(&row[(view ^ side) & 1]).for_each(|(sum, weight)| *sum += weight);
    }
}
